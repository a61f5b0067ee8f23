//! The movement phase of Explorers & Pirates. A ship's cargo decides its errands.

use hexhall_rules::action::*;
use hexhall_rules::{
    Award, Berth, Cargo, Corners, Edges, Good, Hex, Hexes, Hold, Piece, Rules, Seat, Tally, Terrain, View,
};

use super::Lore;
use super::base::theft_worth;
use crate::medium::course::{Course, Errand, frontier};
use crate::medium::goals::CARD;
use crate::medium::{FIRST, Mind, NEVER};

const CREWS_TO_CAPTURE: u8 = 3;
/// The last step of the lair and fish tracks.
const LAST_STEP: u16 = 7;
/// The movement points that a wool buys.
const BOOST: usize = 2;

pub(super) struct Sailing;

impl Lore for Sailing {
    fn applies(&self, rules: &Rules) -> bool {
        rules.stock(Piece::HarborSettlement) > 0
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        let voyage = mind.view.voyage();
        let only_if = |is_sound: bool, score: f32| if is_sound { score } else { NEVER };
        Some(match *action {
            Action::SetSail(_) => only_if(voyage.ships_of(mind.seat).next().is_some(), 0.001),
            // These two are open only before a ship moves.
            Action::RollForFish(_) | Action::ChasePirateShip(_) => 2.0 * FIRST,
            Action::DeliverCargo(_) => FIRST,
            Action::LandSettler(LandSettler { ship, corner }) => {
                only_if(course(mind, ship).is_none_or(|course| course.length() == 0), FIRST + mind.site_worth(corner))
            }
            Action::LandCrew(LandCrew { hex, .. }) => FIRST + landing_worth(mind, hex),
            Action::LoadCargo(LoadCargo { hex, .. }) => {
                let is_haul = voyage.hold(Berth::Hex(hex)).count(Cargo::Fish) > 0;
                only_if(is_useful(mind, if is_haul { Cargo::Fish } else { Cargo::Crew }), FIRST)
            }
            // Cargo only ever goes on board, so none is shuffled back and forth.
            Action::TransferCargo(TransferCargo { ship, hold, .. }) => {
                let aboard = voyage.hold(Berth::Ship(mind.seat, ship));
                let loads = aboard.beyond(hold) == Hold::default();
                only_if(loads && hold.beyond(aboard).iter().all(|cargo| is_useful(mind, cargo)), FIRST)
            }
            Action::BoostShip(BoostShip { ship }) => only_if(is_worth_a_wool(mind, ship), 3.0),
            // The ship that is under way goes first, since it cannot resume.
            Action::SailShip(SailShip { ship, to }) => match course(mind, ship).and_then(|way| way.left_from(to)) {
                Some(left) => 2.0 - 0.2 * f32::from(mind.view.moves_left(ship)) - 0.005 * left as f32,
                None => NEVER,
            },
            Action::PlacePirateShip(PlacePirateShip { hex, victim }) => {
                let near = voyage.ships().filter(|&(seat, _, edge)| seat != mind.seat && hex.edges().contains(edge));
                theft_worth(mind, victim) + near.map(|(seat, ..)| CARD * mind.threat(seat)).sum::<f32>()
            }
            _ => return None,
        })
    }
}

fn course<'a>(mind: &'a Mind<'_>, ship: u8) -> Option<&'a Course> {
    let plot = || {
        let voyage = mind.view.voyage();
        let (mut taken, mut crowded) = (Edges::EMPTY, Edges::EMPTY);
        for (.., edge) in voyage.ships().filter(|&(seat, other, _)| (seat, other) != (mind.seat, ship)) {
            crowded |= taken & Edges::of(edge);
            taken.insert(edge);
        }
        let mut errands = errands(mind, voyage.hold(Berth::Ship(mind.seat, ship)));
        errands.iter_mut().for_each(|(edges, _)| *edges -= crowded);
        Course::plot(&mind.view, voyage.ship(mind.seat, ship)?, &errands)
    };
    mind.courses.get(usize::from(ship))?.get_or_init(plot).as_ref()
}

fn errands(mind: &Mind<'_>, hold: Hold) -> Vec<Errand> {
    let (view, voyage) = (&mind.view, mind.view.voyage());
    if hold.count(Cargo::Settler) > 0 {
        let sites = landing_sites(mind).into_iter().map(|site| (site.edges(), mind.site_worth(site)));
        return sites.chain([(frontier(view), 1.2 + 6.0 * mind.dot)]).collect();
    }
    let beside = |hex: Hex| hex.corners().edges();
    let mut errands = vec![(frontier(view), 0.55)];
    let goods = hold.count(Cargo::Fish) * 2 + hold.count(Cargo::Spice);
    if goods > 0 {
        errands.push((docks(view).edges(), 0.4 + 0.6 * f32::from(goods)));
    }
    if hold.count(Cargo::Crew) > 0 {
        errands.extend(crew_targets(mind).into_iter().map(|hex| (beside(hex), landing_worth(mind, hex))));
    }
    let harbors = view.pieces().own(mind.seat, Piece::HarborSettlement);
    let can_fetch = |&(_, cargo, _): &(Berth, Cargo, _)| hold.has_room_for(cargo) && is_useful(mind, cargo);
    errands.extend(voyage.cargo().filter(can_fetch).filter_map(|(berth, cargo, owner)| match (berth, cargo) {
        (Berth::Basin(corner), _) if harbors.contains(corner) => {
            Some((corner.edges(), 0.4 * f32::from(cargo.size()) + 0.4))
        }
        (Berth::Hex(hex), Cargo::Fish) => Some((beside(hex), 1.0)),
        (Berth::Hex(hex), Cargo::Crew) if owner == Some(mind.seat) && is_won(view, hex) => Some((beside(hex), 0.7)),
        _ => None,
    }));
    // With nothing else to do, it waits where the next cargo may turn up.
    let shoals = view.board().all(Terrain::Shoal);
    let can_fish = hold == Hold::default() && is_useful(mind, Cargo::Fish);
    errands.extend(can_fish.then(|| (shoals.corners().edges(), 0.15)));
    errands.push((harbors.edges(), 0.1));
    errands
}

fn is_worth_a_wool(mind: &Mind<'_>, ship: u8) -> bool {
    let (left, points) = (course(mind, ship).map_or(0, Course::length), usize::from(mind.view.moves_left(ship)));
    let spare = (mind.hand - mind.plan().first.map(|goal| goal.price).unwrap_or_default())[Good::Wool];
    left > points && spare > u16::from(left > points + BOOST)
}

/// The Council's north and south corners.
fn docks(view: &View<'_>) -> Corners {
    let of = |council: Hex| council.corners().filter(|corner| corner.position().0 == council.position().0);
    view.board().all(Terrain::Council).into_iter().flat_map(of).collect()
}

pub(super) fn is_won(view: &View<'_>, hex: Hex) -> bool {
    view.board().terrain(hex) == Some(Terrain::Gold) && view.board().number(hex) > 0
}

/// Where a settler could land.
pub(super) fn landing_sites(mind: &Mind<'_>) -> Corners {
    mind.view.open_corners(mind.seat) & mind.view.sea_routes().corners()
}

/// How many crews of a seat's a hex can still take.
pub(super) fn crews_wanted(view: &View<'_>, seat: Seat, hex: Hex) -> u8 {
    let there = view.voyage().hold(Berth::Hex(hex));
    match view.board().terrain(hex) {
        Some(Terrain::Spice) => u8::from(there.count(Cargo::Spice) > 0 && view.voyage().crews(hex, seat) == 0),
        Some(Terrain::Gold) if !is_won(view, hex) => CREWS_TO_CAPTURE.saturating_sub(there.count(Cargo::Crew)),
        _ => 0,
    }
}

/// The lairs and villages where a crew would advance the seat.
pub(super) fn crew_targets(mind: &Mind<'_>) -> Hexes {
    let (view, board) = (&mind.view, mind.view.board());
    let is_done = view.tally(Some(mind.seat), Tally::LairsMission) >= LAST_STEP;
    let lairs = if is_done { Hexes::EMPTY } else { board.all(Terrain::Gold) };
    (lairs | board.all(Terrain::Spice)).filter(|hex| crews_wanted(view, mind.seat, hex) > 0)
}

/// A lair pays only once it is captured, so the fullest comes first.
fn landing_worth(mind: &Mind<'_>, hex: Hex) -> f32 {
    1.5 - 0.25 * f32::from(crews_wanted(&mind.view, mind.seat, hex))
}

/// Whether a kind of cargo can still earn the seat anything.
pub(super) fn is_useful(mind: &Mind<'_>, cargo: Cargo) -> bool {
    let view = &mind.view;
    let (awards, has_fog) = (view.rules().awards(), !view.board().all(Terrain::Unexplored).is_empty());
    match cargo {
        Cargo::Settler => has_fog || !landing_sites(mind).is_empty(),
        Cargo::Crew => has_fog || !crew_targets(mind).is_empty(),
        Cargo::Fish => {
            awards.contains(Award::FishLeader) && view.tally(Some(mind.seat), Tally::FishMission) < LAST_STEP
        }
        _ => true,
    }
}
