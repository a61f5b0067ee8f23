//! Ships, the pirate, foreign islands and the fog.

use hexhall_rules::action::*;
use hexhall_rules::{
    Award, Corner, Corners, Edge, Edges, Feature, Hex, Piece, Place, Rules, Seat, Tally, Terrain, View, Viewer,
};

use super::Lore;
use super::base::{score_route, theft_worth, wish_for_route};
use crate::medium::goals::{CARD, Goals};
use crate::medium::mind::best;
use crate::medium::route::Route;
use crate::medium::{Features, Mind, NEVER};

/// What it is worth to reach a face-down hex, counted like a site.
const DISCOVERY: f32 = 1.8;

pub(super) struct Seafarers;

impl Lore for Seafarers {
    fn applies(&self, rules: &Rules) -> bool {
        rules.stock(Piece::Ship) > 0 && !rules.has(Verb::AttackFortress)
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        Some(match *action {
            Action::BuildShip(BuildShip { edge }) => score_route(mind, Piece::Ship, voyage(mind), edge, action),
            Action::MoveShip(MoveShip { from, to }) => score_move(mind, from, to, action),
            Action::MovePirate(MovePirate { hex, victim }) => pirate_worth(mind, hex) + theft_worth(mind, victim),
            Action::ChasePirate(_) => super::knights::score_chase(mind, relief(mind)),
            _ => return None,
        })
    }

    fn wish(&self, mind: &Mind<'_>, goals: &mut Goals) {
        wish_for_route(mind, Piece::Ship, voyage(mind), open_water(&mind.view), goals);
    }

    /// The first settlement in a foreign area scores more, where there are special points.
    fn site_bonus(&self, mind: &Mind<'_>, corner: Corner) -> f32 {
        let (board, settled) = (mind.view.board(), mind.view.pieces().buildings_of(mind.seat).hexes());
        if !mind.view.rules().has_tally(Tally::SpecialPoints) || mind.in_setup() {
            return 0.0;
        }
        let area = (board.land() - board.all(Terrain::Desert)).joined_to(corner.hexes());
        if area.is_empty() || area.meets(settled) { 0.0 } else { 2.0 }
    }

    fn describe(&self, mind: &Mind<'_>, features: &mut Features) {
        let (view, water) = (&mind.view, open_water(&mind.view));
        let (sites, obstacles) = (view.open_corners(mind.seat), view.pieces().obstacles(mind.seat));
        let (mut ring, mut price) = (mind.heads(Piece::Ship), mind.cost(Piece::Settlement));
        let mut seen = ring;
        for _ in 0..4 {
            (ring, price) = ((ring.edges() & water).corners() - seen - obstacles, price + mind.cost(Piece::Ship));
            seen |= ring;
            let worth = best(sites & ring, |site| mind.site_worth(site));
            features.put(0.3 * worth);
            features.put(if worth > 0.0 { worth * mind.nearness(price) } else { 0.0 });
            features.put(best(sites & ring, |site| self.site_bonus(mind, site)) / 2.0);
        }
        features.put(voyage(mind).map_or(0.0, |route| route.worth));
        features.put(mind.nearness(mind.cost(Piece::Ship)));
        features.put(best(mind.ready_sites(), |site| self.site_bonus(mind, site)) / 2.0);
        features.flag(relief(mind) > 0.0);
    }

    fn assets(&self, view: &View<'_>, seat: Seat) -> f32 {
        CARD * f32::from(view.pieces().count(seat, Piece::Ship))
    }
}

pub(super) fn open_water(view: &View<'_>) -> Edges {
    let blockade = view.pieces().marker(Piece::Pirate).map(Hex::edges).unwrap_or_default();
    view.board().waters() - view.pieces().occupied_edges() - blockade
}

/// The best route by ship to a new site, into the fog, or to what a scenario has laid out.
fn voyage(mind: &Mind<'_>) -> Option<Route> {
    *mind.voyage.get_or_init(|| {
        let sites = mind.view.open_corners(mind.seat) - mind.ready_sites();
        let fog = mind.view.board().all(Terrain::Unexplored).corners();
        let lures = lures(mind);
        let worth = |site| match lures.iter().find(|(corners, _)| corners.contains(site)) {
            Some(&(_, worth)) => worth,
            None if fog.contains(site) => DISCOVERY,
            None => mind.site_worth(site),
        };
        let goals = lures.iter().fold(sites | fog, |goals, &(corners, _)| goals | corners);
        mind.route(Piece::Ship, open_water(&mind.view), goals, worth)
    })
}

fn lures(mind: &Mind<'_>) -> Vec<(Corners, f32)> {
    let lure = |feature: &Feature| {
        let corners = match feature.place {
            Place::Corner(corner) => Corners::of(corner),
            Place::Edge(edge) if !edge.corners().meets(mind.heads(Piece::Ship)) => edge.corners(),
            _ => return None,
        };
        Some((corners, mind.lore().map(|lore| lore.lure(mind, feature)).sum())).filter(|&(_, worth)| worth > 0.0)
    };
    mind.view.board().features().iter().filter_map(lure).collect()
}

/// A ship that leads nowhere saves building the next one.
fn score_move(mind: &Mind<'_>, from: Edge, to: Edge, action: &Action) -> f32 {
    let Some(route) = voyage(mind).filter(|route| route.next.contains(to)) else { return NEVER };
    let holder = |view: View<'_>| view.holder(Award::LongestRoad);
    let keeps_award = || {
        holder(mind.view) != Some(mind.seat)
            || mind.imagine(action).is_some_and(|state| holder(state.view(Viewer::Spectator)) == Some(mind.seat))
    };
    if !from.corners().meets(mind.ready_sites()) && keeps_award() { route.worth + 2.0 * CARD } else { NEVER }
}

pub(super) fn pirate_worth(mind: &Mind<'_>, hex: Hex) -> f32 {
    relief(mind) + blockade_worth(mind, hex)
}

/// What it is worth to get the pirate away from where it is.
fn relief(mind: &Mind<'_>) -> f32 {
    mind.view.pieces().marker(Piece::Pirate).map_or(0.0, |hex| -blockade_worth(mind, hex))
}

/// What it is worth to have the pirate on a hex, where it stops lines of ships from growing.
fn blockade_worth(mind: &Mind<'_>, hex: Hex) -> f32 {
    let pieces = mind.view.pieces();
    let is_stopped = |seat| (pieces.routes(seat, Piece::Ship).corners() - pieces.buildings()).meets(hex.corners());
    let weight = |seat| if seat == mind.seat { -1.0 } else { mind.threat(seat) };
    3.0 * CARD * mind.view.rules().seats().filter(is_stopped).into_iter().map(weight).sum::<f32>()
}
