//! Each seat's one line of ships, and its warships (S63 to S66).

use std::iter::successors;

use crate::modules::base::building::open_corners;
use crate::referee::{At, Play};
use crate::refusal::{Checked, ensure};
use crate::{Action, Corner, Corners, Edge, Edges, Feature, FeatureKind, Mark, Piece, Seat, State};

pub(super) fn station(state: &State, seat: Seat, kind: FeatureKind) -> Option<Feature> {
    state.board.features_of(kind).find(|station| station.seats.contains(seat))
}

pub(super) fn foothold(state: &State, seat: Seat) -> Corners {
    station(state, seat, FeatureKind::Foothold).and_then(|foothold| foothold.place.corner()).into_iter().collect()
}

/// The corners that are 0, 1 and more ships from `goal` on the empty map.
fn rings(waters: Edges, goal: Corner) -> Vec<Corners> {
    let mut seen = Corners::of(goal);
    let wider = move |ring: &Corners| {
        let next = (ring.edges() & waters).corners() - seen;
        seen |= next;
        (!next.is_empty()).then_some(next)
    };
    successors(Some(Corners::of(goal)), wider).collect()
}

fn distance(rings: &[Corners], corner: Corner) -> Option<usize> {
    rings.iter().position(|ring| ring.contains(corner))
}

/// How far a line has come.
#[derive(Default)]
pub(super) struct Line {
    /// From its start.
    pub(super) ships: Vec<Edge>,
    /// Where the next may go.
    onward: Edges,
    pub(super) is_whole: bool,
}

/// The edge of the seat's first ship, and the end of it that lies further from the outpost.
fn start(state: &State, seat: Seat) -> Option<(Edge, Corner)> {
    let first = station(state, seat, FeatureKind::Anchorage)?.place.edge()?;
    let rings = rings(state.board.waters(), foothold(state, seat).first()?);
    Some((first, first.ends().into_iter().max_by_key(|&end| distance(&rings, end))?))
}

fn follow(state: &State, seat: Seat, ships: Edges) -> Option<Line> {
    let (first, home) = start(state, seat)?;
    if !ships.contains(first) {
        return Some(Line { onward: Edges::of(first), ..Line::default() });
    }
    let (waters, mut end, mut line) = (state.board.waters(), first.across(home), Line::default());
    line.ships.push(first);
    for kind in [FeatureKind::Foothold, FeatureKind::Stronghold] {
        let rings = rings(waters, station(state, seat, kind)?.place.corner()?);
        for nearer in rings[..distance(&rings, end)?].iter().rev() {
            let onward = end.edges() & nearer.edges() & waters;
            let Some(ship) = (onward & ships).first() else { return Some(Line { onward, ..line }) };
            line.ships.push(ship);
            end = ship.across(end);
        }
    }
    Some(Line { is_whole: true, ..line })
}

pub(super) fn of(state: &State, seat: Seat) -> Line {
    follow(state, seat, state.pieces.routes(seat, Piece::Ship)).unwrap_or_default()
}

pub(super) fn extensions(state: &State, seat: Seat, ships: Edges) -> Edges {
    follow(state, seat, ships).unwrap_or_default().onward
}

pub(crate) fn place_first(play: &mut Play<'_>, first: Seat) {
    for seat in play.clockwise(first) {
        let is_free = |&(_, home): &(Edge, Corner)| open_corners(play, seat).contains(home);
        if let Some((ship, home)) = start(play, seat).filter(is_free) {
            play.put(seat, Piece::Settlement, home);
            play.put(seat, Piece::Ship, ship);
        }
    }
}

pub(super) fn warships(state: &State, seat: Seat) -> u8 {
    (state.pieces.routes(seat, Piece::Ship) & state.pieces.marked_edges(Mark::Warship)).len() as u8
}

fn first_plain_ship(state: &State, seat: Seat) -> Option<Edge> {
    of(state, seat).ships.into_iter().find(|&ship| !state.pieces.marked_edges(Mark::Warship).contains(ship))
}

pub(super) fn check_plain_ship(at: At<'_>, action: &Action) -> Checked {
    let is_vain = matches!(action, Action::PlayKnight(_)) && first_plain_ship(at, at.seat).is_none();
    ensure!(!is_vain, NoEffect, "all your ships are warships");
    Ok(())
}

pub(crate) fn arm(play: &mut Play<'_>, seat: Seat) {
    if let Some(ship) = first_plain_ship(play, seat) {
        play.mark(ship, Mark::Warship, true);
    }
}
