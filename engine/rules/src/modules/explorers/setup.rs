//! Setup (E47 to E49, EK3).

use super::scenario::island;
use super::{CITY_FIRST, FREE_SETUP, yard};
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::modules::base::building::{check_new_site, open_corners};
use crate::modules::base::setup::pay_starting_cards;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::rules::{Round, Steps};
use crate::{Ask, Corner, Corners, Edge, Hex, Piece, Rules, Seat, State};

/// For each colour: its settlement and road, then its harbour settlement and ship.
const PRESET: [[&str; 4]; 4] = [
    ["0,-3,S", "0,-2,NW", "-2,3,N", "-2,3,NE"],
    ["-3,3,N", "-3,3,NE", "1,-3,S", "1,-2,NW"],
    ["-3,0,N", "-3,0,NE", "-1,0,N", "-1,0,NE"],
    ["-3,1,N", "-3,1,NE", "-1,0,S", "-1,1,NW"],
];

/// `home` asks for the building that is not the harbour settlement.
pub(super) fn install(rules: &mut Rules, home: Ask) {
    let has_neutrals = rules.players() == 2;
    if has_neutrals {
        rules.colors = (0..4).filter_map(Seat::new).collect();
    }
    rules.course.setup.clear();
    if rules.expedition().missions.is_empty() && !rules.options.is_on(&FREE_SETUP) {
        return rules.course.after_setup.push(Job::PlaceFirstVoyagePieces.into());
    }

    let mut rounds: [(Steps, Piece); 2] = [
        (vec![Ask::SetupHarbor.into()], Piece::HarborSettlement),
        (vec![home.into(), Job::PayStartingCards.into()], Piece::Settlement),
    ];
    if rules.options.is_on(&CITY_FIRST) {
        rounds.reverse();
    }
    for ((steps, piece), reversed) in rounds.into_iter().zip([false, true]) {
        rules.course.setup.push(Round { reversed, steps });
        rules.course.setup.extend(has_neutrals.then(|| Round { reversed, steps: vec![Ask::Neutral { piece }.into()] }));
    }
    rules.course.setup.push(Round { reversed: false, steps: vec![Job::CallHomeRoad.into(), Ask::SetupShip.into()] });
    rules.allow(AskKind::SetupHarbor, [Verb::PlaceHarborSettlement]);
    rules.allow(AskKind::HomeRoad, [Verb::BuildRoad]);
    rules.allow(AskKind::SetupShip, [Verb::LaunchShip]);
    if has_neutrals {
        rules.allow(AskKind::Neutral, [Verb::BuildNeutral]);
    }
}

/// The free north-east and south-east corners of each row's easternmost island hex.
pub(crate) fn harbor_spots(state: &State, seat: Seat) -> Corners {
    let island = island();
    let east_side = |hex: Hex| {
        let (q, r) = hex.coordinates();
        let beyond = Hex::at(q + 1, r).filter(|&beyond| !island.contains(beyond));
        beyond.map_or(Corners::EMPTY, |beyond| hex.corners() & beyond.corners())
    };
    island.into_iter().fold(Corners::EMPTY, |spots, hex| spots | east_side(hex)) & open_corners(state, seat)
}

/// Places a starting harbour settlement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaceHarborSettlement {
    /// Where.
    pub corner: Corner,
}

impl Rule for PlaceHarborSettlement {
    const VETTED: bool = true;

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        harbor_spots(at, at.seat).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_new_site(at, self.corner)?;
        ensure!(
            harbor_spots(at, at.seat).contains(self.corner),
            Closed,
            "a starting harbour settlement stands on the island's east coast"
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.place(cue.seat, Piece::HarborSettlement, self.corner);
    }
}

pub(crate) fn call_home_road(play: &mut Play<'_>, seat: Seat) {
    if let Some(corner) = (play.pieces.buildings_of(seat) - play.pieces.all(Piece::HarborSettlement)).first() {
        play.then(seat, Ask::HomeRoad { corner });
    }
}

/// Neutral colours get their buildings and roads, and no ships.
pub(crate) fn place_preset(play: &mut Play<'_>, _: Seat) {
    for (seat, [home, road, harbor, ship]) in play.rules.colors.into_iter().zip(PRESET) {
        let corners = home.parse::<Corner>().ok().zip(harbor.parse::<Corner>().ok());
        let Some(((home, harbor), (road, ship))) = corners.zip(road.parse::<Edge>().ok().zip(ship.parse().ok())) else {
            continue;
        };
        play.place(seat, Piece::HarborSettlement, harbor);
        play.place(seat, Piece::Settlement, home);
        play.place(seat, Piece::Road, road);
        if play.seats().contains(seat) {
            pay_starting_cards(play, seat);
            yard::launch(play, seat, ship);
        }
    }
}
