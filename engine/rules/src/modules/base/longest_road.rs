//! The length of a road (B57), counted as a trade route where there are ships (S21).

use arrayvec::ArrayVec;

use super::awards;
use crate::collections::Indexed;
use crate::piece::Footing;
use crate::referee::Play;
use crate::{Award, Corner, Piece, Place, Seat, Seats, State, Tally};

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
            play.set_tally(Some(seat), Tally::RouteLength, Network::of(play, seat).longest_walk());
        }
        awards::reassign(play, Award::LongestRoad);
    }
}

/// A seat's edges. End `2e` of edge `e` is its north corner and end `2e + 1` its south corner.
struct Network {
    /// For each end, the other ends at its corner through which a walk may go on.
    links: ArrayVec<u64, { 2 * MOST_EDGES }>,
}

impl Network {
    fn of(state: &State, seat: Seat) -> Self {
        let pieces = &state.pieces;
        let (roads, buildings, obstacles) =
            (pieces.routes(seat, Piece::Road), pieces.buildings_of(seat), pieces.obstacles(seat));
        let mut ends = ArrayVec::<(Corner, bool), { 2 * MOST_EDGES }>::new();
        for edge in pieces.edges_of(seat).into_iter().take(MOST_EDGES) {
            ends.extend(edge.ends().map(|corner| (corner, roads.contains(edge))));
        }

        let mut ends_at = [0u64; 256];
        let mut road_ends = 0;
        for (end, &(corner, is_road)) in ends.iter().enumerate() {
            ends_at[corner.index()] |= 1 << end;
            road_ends |= u64::from(is_road) << end;
        }
        let links = ends.iter().enumerate().map(|(end, &(corner, is_road))| {
            let passable = match () {
                () if obstacles.contains(corner) => 0,
                () if buildings.contains(corner) => u64::MAX,
                () if is_road => road_ends,
                () => !road_ends,
            };
            ends_at[corner.index()] & passable & !(1 << end)
        });
        Self { links: links.collect() }
    }

    /// A longest walk begins at a dead end or a fork, unless it is a plain ring, which has neither.
    fn longest_walk(&self) -> u16 {
        let mut seen = 0;
        let mut longest = 0;
        for end in (0..self.links.len()).filter(|&end| self.links[end].count_ones() != 1) {
            longest = longest.max(self.walk(end, 0, &mut seen));
        }
        for end in 0..self.links.len() {
            if seen >> end & 1 == 0 {
                longest = longest.max(self.walk(end, 0, &mut seen));
            }
        }
        longest
    }

    /// The longest walk that enters an edge at `end` and avoids the `used` ends.
    fn walk(&self, end: usize, used: u64, seen: &mut u64) -> u16 {
        let used = used | 0b11 << (end & !1);
        *seen |= used;
        let mut onward = self.links.get(end ^ 1).map_or(0, |links| links & !used);
        let mut longest = 0;
        while onward != 0 {
            longest = longest.max(self.walk(onward.trailing_zeros() as usize, used, seen));
            onward &= onward - 1;
        }
        1 + longest
    }
}
