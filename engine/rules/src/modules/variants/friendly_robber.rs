//! The friendly robber (T1, T2).

use super::FRIENDLY_MAX_VP;
use crate::referee::{At, Play};
use crate::{Ask, Corners, Hexes, Piece, Rules, Seat, State, Terrain};

pub(super) fn install(rules: &mut Rules) {
    rules.hooks.shelters.push(protected);
    rules.hooks.closed_hexes.push(closed);
    rules.hooks.when_unanswerable.push(leave_board);
    rules.hooks.primers.push(&super::catalog::FRIENDLY_ROBBER);
}

fn protected(state: &State, seat: Seat) -> Corners {
    let is_weak = state.public_points(seat) <= state.rules.options.number(&FRIENDLY_MAX_VP).into();
    if is_weak { state.pieces.buildings_of(seat) } else { Corners::EMPTY }
}

/// Where that would leave no hex at all, the desert stays open.
fn closed(at: At<'_>) -> Hexes {
    let closed = at.opponents(at.seat).into_iter().fold(Hexes::EMPTY, |all, seat| all | protected(at, seat).hexes());
    if (at.board.land() - at.blocked() - closed).is_empty() { closed - at.board.all(Terrain::Desert) } else { closed }
}

fn leave_board(play: &mut Play<'_>, ask: Ask) {
    if ask == Ask::MoveRobber && play.board.all(Terrain::Desert).is_empty() {
        play.remove_marker(Piece::Robber);
    }
}
