//! The length of a road (B57), counted as a trade route where there are ships (S21).

use arrayvec::ArrayVec;

use super::awards;
use crate::grid::ByCorner;
use crate::piece::Footing;
use crate::referee::Play;
use crate::{Award, Corner, Corners, Piece, Place, Seat, Seats, State, Tally};

/// More edges than any seat owns pieces for.
const MOST_EDGES: usize = 32;

/// Recounts the seats whose line the new piece can have changed.
pub(crate) fn after_placing(play: &mut Play<'_>, seat: Seat, piece: Piece, place: Place) {
    match place {
        Place::Edge(_) if piece.footing() == Footing::Route => recount(play, Seats::of(seat)),
        Place::Corner(corner) => {
            let edges = corner.edges();
            recount(play, play.rules.colors.filter(|seat| (play.pieces.edges_of(seat) & edges).len() > 1));
        }
        _ => {}
    }
}

pub(crate) fn recount(play: &mut Play<'_>, seats: Seats) {
    if play.rules.awards.contains(Award::LongestRoad) && !seats.is_empty() {
        for seat in seats {
            play.set_tally(Some(seat), Tally::RouteLength, longest_walk(play, seat));
        }
        awards::reassign(play, Award::LongestRoad);
    }
}

/// A seat's edges. End `2e` of edge `e` is its north corner and end `2e + 1` its south corner, and
/// a `u64` is a set of ends.
struct Network {
    corners: ArrayVec<Corner, { 2 * MOST_EDGES }>,
    /// The ends at each corner that no opponent holds.
    ends_at: ByCorner<u64>,
    road_ends: u64,
    /// Only here may a walk change between road and ship.
    buildings: Corners,
}

/// What the walks so far have found.
#[derive(Default)]
struct Found {
    walked: u64,
    has_loop: bool,
    /// The most that two walks from one corner have come to.
    joined: u16,
}

fn longest_walk(state: &State, seat: Seat) -> u16 {
    let pieces = &state.pieces;
    let (roads, obstacles) = (pieces.routes(seat, Piece::Road), pieces.obstacles(seat));
    let mut network = Network {
        corners: ArrayVec::new(),
        ends_at: ByCorner::default(),
        road_ends: 0,
        buildings: pieces.buildings_of(seat),
    };
    for edge in pieces.edges_of(seat).into_iter().take(MOST_EDGES) {
        for corner in edge.ends() {
            let end = network.corners.len();
            network.corners.push(corner);
            network.ends_at[corner] |= u64::from(!obstacles.contains(corner)) << end;
            network.road_ends |= u64::from(roads.contains(edge)) << end;
        }
    }
    network.longest_walk()
}

impl Network {
    /// The other ends at the corner of `end` through which a walk may go on.
    #[inline]
    fn links(&self, end: usize) -> u64 {
        let Some(&corner) = self.corners.get(end) else { return 0 };
        let alike = if self.road_ends >> end & 1 == 1 { self.road_ends } else { !self.road_ends };
        let passable = if self.buildings.contains(corner) { u64::MAX } else { alike };
        self.ends_at[corner] & passable & !(1 << end)
    }

    fn longest_walk(&self) -> u16 {
        let (ends, mut found) = (0..self.corners.len(), Found::default());
        // In a tree a longest walk joins the two deepest branches of some corner, which one search finds.
        while let end = found.walked.trailing_ones() as usize
            && ends.contains(&end)
        {
            self.deepest(self.links(end) | 1 << end, 0, &mut found);
        }
        if !found.has_loop {
            return found.joined;
        }
        // Otherwise it begins at a dead end or a fork, unless it is a plain ring, which has neither.
        found.walked = 0;
        let mut longest = 0;
        for end in ends.clone().filter(|&end| self.links(end).count_ones() != 1) {
            longest = longest.max(self.deepest(1 << end, 0, &mut found));
        }
        for end in ends {
            if found.walked >> end & 1 == 0 {
                longest = longest.max(self.deepest(1 << end, 0, &mut found));
            }
        }
        longest
    }

    /// The longest walk that enters an edge at one of `starts` and avoids the `used` ends.
    fn deepest(&self, mut starts: u64, used: u64, found: &mut Found) -> u16 {
        let mut deepest = 0;
        while starts != 0 {
            let end = starts.trailing_zeros() as usize;
            starts &= starts - 1;
            let (used, links) = (used | 0b11 << (end & !1), self.links(end ^ 1));
            found.walked |= used;
            found.has_loop |= links & used != 0;
            let depth = 1 + if links & !used == 0 { 0 } else { self.deepest(links & !used, used, found) };
            found.joined = found.joined.max(deepest + depth);
            deepest = deepest.max(depth);
        }
        deepest
    }
}
