//! The length of a road (B57), counted as a trade route where there are ships (S21).

use super::awards::{self, Contest};
use crate::collections::sift;
use crate::piece::Footing;
use crate::referee::Play;
use crate::{Award, Corner, Corners, Edge, Edges, Piece, Place, Seat, Seats, State, Tally};

pub(super) const CONTEST: Contest = Contest {
    rivals: |state| state.rules.colors,
    least: 5,
    score: |state, seat| state.tallies[seat][Tally::RouteLength],
};

/// Counts anew only what the new piece can have changed. So a rule that takes an edge away must
/// [`recount`] before it places another, unless the decision says that the piece has left one.
pub(crate) fn after_placing(play: &mut Play<'_>, seat: Seat, piece: Piece, place: Place) {
    if !play.rules.awards.contains(Award::LongestRoad) {
        return;
    }
    match place {
        Place::Edge(_) if play.answering.is_some_and(|(ask, _)| ask.vacated().is_some()) => {
            recount(play, Seats::of(seat))
        }
        Place::Edge(edge) if piece.footing() == Footing::Route => {
            let length = Search::new(play, seat).with_new(edge, play.tallies[seat][Tally::RouteLength]);
            debug_assert_eq!(length, Search::new(play, seat).longest_walk());
            play.set_tally(Some(seat), Tally::RouteLength, length);
            awards::reassign(play, Award::LongestRoad);
        }
        Place::Corner(corner) => {
            let edges = corner.edges();
            let mut passing = play.rules.colors.filter(|seat| (play.pieces.edges_of(seat) & edges).len() > 1);
            if !passing.is_empty() {
                // Its owner's line changes only where a road meets a ship.
                passing.set(seat, passing.contains(seat) && play.pieces.edges_of(seat) != play.pieces.roads(seat));
                recount(play, passing);
            }
        }
        _ => {}
    }
}

pub(crate) fn recount(play: &mut Play<'_>, seats: Seats) {
    if play.rules.awards.contains(Award::LongestRoad) {
        for seat in seats {
            play.set_tally(Some(seat), Tally::RouteLength, Search::new(play, seat).longest_walk());
        }
        awards::reassign(play, Award::LongestRoad);
    }
}

/// A search through one seat's edges, on the grid itself.
struct Search {
    edges: Edges,
    roads: Edges,
    doubled: Edges,
    obstacles: Corners,
    /// Only here may a walk change between road and ship.
    buildings: Corners,
    /// The edges of the walk in progress.
    used: Edges,
    /// The edges of all walks so far.
    walked: Edges,
    has_loop: bool,
    /// The most that two walks from one corner have come to.
    joined: u16,
}

impl Search {
    fn new(state: &State, seat: Seat) -> Self {
        let pieces = &state.pieces;
        Self {
            edges: pieces.edges_of(seat),
            roads: pieces.roads(seat),
            doubled: state.rules.hooks.doubled_edges.iter().fold(Edges::EMPTY, |all, more| all | more(state)),
            obstacles: pieces.obstacles(seat),
            buildings: pieces.buildings_of(seat),
            used: Edges::EMPTY,
            walked: Edges::EMPTY,
            has_loop: false,
            joined: 0,
        }
    }

    /// The longest walk, given the longest that does without one edge.
    fn with_new(mut self, edge: Edge, without: u16) -> u16 {
        let [north, south] = self.both_ways(edge);
        if north == 0 || south == 0 || !self.has_loop {
            without.max(north + self.length(edge) + south)
        } else {
            self.longest_of_all()
        }
    }

    fn longest_walk(mut self) -> u16 {
        // In a tree a longest walk joins the two deepest branches of some corner, which one search finds.
        for edge in self.edges {
            if !self.walked.contains(edge) {
                let [north, south] = self.both_ways(edge);
                self.joined = self.joined.max(north + self.length(edge) + south);
            }
        }
        if self.has_loop { self.longest_of_all() } else { self.joined }
    }

    /// A longest walk begins at a dead end or a fork, unless it is a plain ring, which has neither.
    fn longest_of_all(&mut self) -> u16 {
        self.walked = Edges::EMPTY;
        let mut longest = 0;
        for edge in self.edges {
            for start in edge.ends() {
                if start.each_edge().into_iter().filter(|&next| self.links(edge, start, next)).count() != 1 {
                    longest = longest.max(self.along(edge, start));
                }
            }
        }
        for edge in self.edges {
            if !self.walked.contains(edge) {
                longest = longest.max(self.along(edge, edge.ends()[0]));
            }
        }
        longest
    }

    #[inline(always)]
    fn length(&self, edge: Edge) -> u16 {
        1 + u16::from(self.doubled.contains(edge))
    }

    /// Whether a walk may go on from one edge to another at the corner that they share.
    #[inline(always)]
    fn links(&self, edge: Edge, corner: Corner, next: Edge) -> bool {
        // No `&&`: none of these branches could be predicted.
        let is_passable = (self.roads.contains(next) == self.roads.contains(edge)) | self.buildings.contains(corner);
        (next != edge) & self.edges.contains(next) & !self.obstacles.contains(corner) & is_passable
    }

    /// How far a walk can go on from each end of an edge.
    fn both_ways(&mut self, edge: Edge) -> [u16; 2] {
        self.used.insert(edge);
        let depths = edge.ends().map(|end| self.deepest(edge, end));
        self.used.remove(edge);
        depths
    }

    /// The longest walk that begins at a corner with this edge.
    #[inline]
    fn along(&mut self, edge: Edge, start: Corner) -> u16 {
        let [north, south] = edge.ends();
        self.used.insert(edge);
        self.walked.insert(edge);
        let length = self.length(edge) + self.deepest(edge, if start == north { south } else { north });
        self.used.remove(edge);
        length
    }

    /// The most edges by which a walk can go on from the corner that `edge` has brought it to.
    fn deepest(&mut self, edge: Edge, corner: Corner) -> u16 {
        let mut deepest = 0;
        for next in sift(corner.each_edge(), |next| self.links(edge, corner, next)) {
            if self.used.contains(next) {
                self.has_loop = true;
            } else {
                let depth = self.along(next, corner);
                self.joined = self.joined.max(deepest + depth);
                deepest = deepest.max(depth);
            }
        }
        deepest
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{Event, Hex, Hexes, Rules};

    fn longest(roads: Edges) -> u16 {
        let mut state = State::new(Arc::new(Rules::new("base".parse().unwrap(), 3, &[]).unwrap()));
        for edge in roads {
            state.apply(&Event::PiecePlaced { piece: Piece::Road, place: edge.into(), owner: Some(Seat::FIRST) });
        }
        Search::new(&state, Seat::FIRST).longest_walk()
    }

    #[test]
    fn a_route_is_counted_whole_however_long_it_is() {
        let map: Hexes = (-7..=8).flat_map(|q| (-7..=7).filter_map(move |r| Hex::at(q, r))).collect();
        let coast = map.edges() - map.inner_edges();
        assert_eq!((coast.len(), longest(coast)), (122, 122));
        assert_eq!(longest(coast.without(coast.first().unwrap())), 121);
    }
}
