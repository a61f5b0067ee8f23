//! Points and the end of the game (A30, A33 to A36).

use super::options::{OVERFLOW_PENALTY, PENALTY_TIMING, WIN_CHECK};
use crate::modules::base::awards::best;
use crate::{Corners, Seat, Seats, State, Tally, TurnKind};

/// The most buildings of the seat's that are linked, each at most two edges from the next.
pub(super) fn largest_network(state: &State, seat: Seat) -> u16 {
    let board = state.board.corners();
    let near = |corners: Corners| corners | (corners.neighbors() & board);
    let (mut left, mut largest) = (state.pieces.buildings_of(seat), 0);
    while let Some(start) = left.first() {
        let mut network = Corners::of(start);
        while left.meets(network) {
            left -= network;
            network |= near(near(network)) & left;
        }
        largest = largest.max(network.len() as u16);
    }
    largest
}

pub(super) fn penalty(state: &State, seat: Seat) -> i32 {
    i32::from(state.tallies[seat][Tally::Overflow]) * i32::from(state.rules.options.number(&OVERFLOW_PENALTY))
}

pub(super) fn has_target(state: &State, seat: Seat) -> bool {
    let excused = if state.rules.options.name(&PENALTY_TIMING) == "always" { 0 } else { penalty(state, seat) };
    state.points(seat) + excused >= state.target(seat)
}

pub(super) fn wins_at_once(state: &State, seat: Seat) -> bool {
    has_target(state, seat) && state.rules.options.name(&WIN_CHECK) == "immediate"
}

pub(super) fn victor(state: &State) -> Option<Seat> {
    Some(state.turn.active).filter(|&seat| state.turn.kind == TurnKind::Round && wins_at_once(state, seat))
}

/// The highest net score, then the most different rows, then the least overflow.
pub(super) fn leaders(state: &State) -> Seats {
    let rank = |seat| {
        (state.points(seat), state.workshop().completed_rows(seat), -i32::from(state.tallies[seat][Tally::Overflow]))
    };
    best(state.seats(), (i32::MIN, 0, 0), rank)
}
