//! Where ships go, what they touch, and where nobody may build yet (E3, E11).

use crate::referee::{At, Play};
use crate::refusal::{Checked, ensure};
use crate::{Berth, Cargo, Corner, Edge, Edges, Event, Hex, Hexes, Piece, Reason, Seat, State, Terrain, Village};

/// The edges with water, or the frame, on at least one side.
pub(crate) fn routes(state: &State) -> Edges {
    state.board.edges() - (state.board.land() | state.board.all(Terrain::Unexplored)).inner_edges()
}

/// The edges from which a ship touches a face-down hex.
pub(super) fn frontier(state: &State) -> Edges {
    state.board.all(Terrain::Unexplored).corners().edges()
}

/// The edges on which two ships stand, not counting `except`.
pub(super) fn crowded(state: &State, except: Option<(Seat, u8)>) -> Edges {
    let (mut once, mut twice) = (Edges::EMPTY, Edges::EMPTY);
    for (.., edge) in state.voyage().ships().filter(|&(seat, ship, _)| Some((seat, ship)) != except) {
        twice |= once & Edges::of(edge);
        once.insert(edge);
    }
    twice
}

/// The gold fields whose lair has not been resolved.
pub(super) fn lairs(state: &State) -> Hexes {
    state.board.all(Terrain::Gold) & state.board.numbered(0)
}

pub(super) fn closed_hexes(state: &State, seat: Seat) -> Hexes {
    let strangers = state.board.all(Terrain::Spice).filter(|hex| state.voyage().crews(hex, seat) == 0);
    state.board.all(Terrain::Unexplored) | lairs(state) | strangers
}

/// The villages of one kind that the seat has befriended.
pub(super) fn friends(state: &State, seat: Seat, village: Village) -> Hexes {
    state
        .board
        .all(Terrain::Spice)
        .filter(|hex| state.voyage().village(hex) == Some(village) && state.voyage().crews(hex, seat) > 0)
}

pub(super) fn own_ship(at: At<'_>, ship: u8) -> Checked<Edge> {
    at.voyage().ship(at.seat, ship).ok_or(Reason::NoSuchPiece.because("you have no ship {} on the board").about(ship))
}

pub(super) fn check_touches(at: At<'_>, ship: u8, hex: Hex) -> Checked {
    ensure!(own_ship(at, ship)?.corners().hexes().contains(hex), OutOfReach, "that ship does not touch {}", hex);
    Ok(())
}

/// The seat's harbour settlements at the ends of an edge.
pub(super) fn moorings(state: &State, seat: Seat, edge: Edge) -> impl Iterator<Item = Corner> + Clone + use<> {
    (edge.corners() & state.pieces.own(seat, Piece::HarborSettlement)).into_iter()
}

/// Each of the seat's ships with each hex that it touches.
pub(super) fn touched(at: At<'_>) -> impl Iterator<Item = (u8, Hex)> {
    at.state
        .voyage()
        .ships_of(at.seat)
        .flat_map(|(ship, edge)| edge.corners().hexes().into_iter().map(move |hex| (ship, hex)))
}

pub(super) fn shift(play: &mut Play<'_>, seat: Seat, cargo: Cargo, from: Berth, to: Berth) {
    play.emit(Event::CargoMoved { cargo, owner: cargo.owner(seat), from, to });
}

/// Takes a ship off the board, with its cargo.
pub(super) fn scrap(play: &mut Play<'_>, seat: Seat, ship: u8) {
    let berth = Berth::Ship(seat, ship);
    play.voyage().hold(berth).iter().for_each(|cargo| shift(play, seat, cargo, berth, Berth::Stock));
    play.emit(Event::ShipSailed { seat, ship, from: play.voyage().ship(seat, ship), to: None });
}
