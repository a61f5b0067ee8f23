//! The two neutral colours of Catan for Two (T8, T10, TK4).

use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::modules::base::{building, road};
use crate::modules::explorers::setup::harbor_spots;
use crate::modules::knights::training;
use crate::referee::{At, Cue, Moment, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Corner, Corners, Edges, Piece, Place, Rules, Seat, Seats, State};

const STARTS: [&str; 2] = ["1,-2,S", "-1,2,N"];

pub(super) fn install(rules: &mut Rules) {
    rules.colors = (0..4).filter_map(Seat::new).collect();
    rules.course.before_setup.push(Job::SeatNeutrals.into());
    rules.hooks.after_placing.push(after_placing);
    rules.allow(AskKind::Neutral, [Verb::BuildNeutral]);
}

pub(crate) fn colors(state: &State) -> Seats {
    state.rules.colors - state.seats()
}

pub(crate) fn seat(play: &mut Play<'_>, _: Seat) {
    for (color, start) in colors(play).into_iter().zip(STARTS) {
        // A sandbox's own map may lack the corner.
        if let Some(corner) =
            start.parse::<Corner>().ok().filter(|&corner| building::open_corners(play, color).contains(corner))
        {
            play.put(color, Piece::Settlement, corner);
        }
    }
}

fn after_placing(play: &mut Play<'_>, seat: Seat, piece: Piece, _: Place) {
    let is_moved = matches!(play.answering, Some((Ask::ReplaceRoad { .. }, _)));
    if play.in_setup() || is_moved || !play.seats().contains(seat) {
        return;
    }
    let wishes: &[Piece] = match piece {
        Piece::Road | Piece::Bridge | Piece::PlazaRoad => &[Piece::Road],
        Piece::StrongKnight => &[piece],
        Piece::Settlement | Piece::BasicKnight => &[piece, Piece::Road],
        _ => &[],
    };
    if let Some(ask) = wishes.iter().map(|&piece| Ask::Neutral { piece }).find(|&ask| play.could_answer(seat, ask)) {
        play.then(seat, ask);
    }
}

/// Where a colour can get the piece that the decision names.
fn sites(at: At<'_>, color: Seat) -> impl Iterator<Item = Place> + use<> {
    let as_color = &Moment { seat: color, ..*at };
    let (corners, edges) = match at.ask {
        Ask::Neutral { piece } if at.supply(color, piece) == 0 => (Corners::EMPTY, Edges::EMPTY),
        Ask::Neutral { piece: Piece::Settlement } => (building::new_sites(as_color), Edges::EMPTY),
        Ask::Neutral { piece: Piece::HarborSettlement } => (harbor_spots(at, color), Edges::EMPTY),
        Ask::Neutral { piece: Piece::BasicKnight } => (training::sites(at, color), Edges::EMPTY),
        Ask::Neutral { piece: Piece::StrongKnight } => (at.pieces.own(color, Piece::BasicKnight), Edges::EMPTY),
        _ => (Corners::EMPTY, road::sites(as_color)),
    };
    corners.into_iter().map(Place::from).chain(edges.into_iter().map(Place::from))
}

/// Builds or promotes the piece that the decision names for a neutral colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildNeutral {
    /// The neutral colour.
    pub owner: Seat,
    /// Where.
    pub place: Place,
}

impl Rule for BuildNeutral {
    const VETTED: bool = true;

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        colors(at).into_iter().flat_map(move |owner| sites(at, owner).map(move |place| Self { owner, place }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(colors(at).contains(self.owner), InvalidVictim, "{} is not a neutral colour", self.owner);
        ensure!(
            sites(at, self.owner).any(|site| site == self.place),
            NotConnected,
            "that colour cannot have this piece at {}",
            self.place
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        match (cue.ask, self.place) {
            (Ask::Neutral { piece: Piece::StrongKnight }, Place::Corner(corner)) => training::promote(play, corner),
            (Ask::Neutral { piece }, place) => play.place(self.owner, piece, place),
            _ => {}
        }
    }
}
