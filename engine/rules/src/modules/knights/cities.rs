//! What counts as a city, and what becomes of a pillaged one (K42, K43).

use crate::referee::{At, Play};
use crate::refusal::{Checked, ensure};
use crate::{Corner, Corners, Piece, Seat, State, Track};

const WALLS: [Piece; 2] = [Piece::Wall, Piece::TokenWall];

/// Everyone's cities.
pub(crate) fn all(state: &State) -> Corners {
    let kinds = state.rules.buildings.iter().filter(|building| building.is_city);
    kinds.fold(Corners::EMPTY, |cities, building| cities | state.pieces.all(building.piece))
}

pub(crate) fn of(state: &State, seat: Seat) -> Corners {
    all(state) & state.pieces.corners_of(seat)
}

pub(crate) fn metropolises(state: &State) -> Corners {
    Track::ALL.iter().fold(Corners::EMPTY, |corners, track| corners | state.pieces.all(track.metropolis()))
}

/// The seat's cities without a metropolis.
pub(crate) fn plain(state: &State, seat: Seat) -> Corners {
    of(state, seat) - metropolises(state)
}

pub(crate) fn check_plain(at: At<'_>, corner: Corner) -> Checked {
    ensure!(plain(at, at.seat).contains(corner), NoSuchPiece, "you have no city without a metropolis at {}", corner);
    Ok(())
}

/// The cities that have a wall.
pub(crate) fn walled(state: &State) -> Corners {
    WALLS.into_iter().fold(Corners::EMPTY, |walled, wall| walled | state.pieces.all(wall))
}

/// A reduced city is upgraded before any settlement.
pub(super) fn upgradable(state: &State, seat: Seat) -> Piece {
    if state.pieces.count(seat, Piece::ReducedCity) > 0 { Piece::ReducedCity } else { Piece::Settlement }
}

pub(super) fn pillage(play: &mut Play<'_>, seat: Seat, corner: Corner) {
    let remains = if play.supply(seat, Piece::Settlement) > 0 { Piece::Settlement } else { Piece::ReducedCity };
    lower(play, seat, corner, remains);
}

/// Destroys a city's wall, and leaves a lesser building in its place.
pub(crate) fn lower(play: &mut Play<'_>, seat: Seat, corner: Corner, remains: Piece) {
    let lost =
        WALLS.into_iter().filter(|&wall| play.pieces.all(wall).contains(corner)).chain(play.pieces.occupant(corner));
    for piece in lost.collect::<Vec<_>>() {
        play.remove(seat, piece, corner);
    }
    play.put(seat, remains, corner);
}

pub(super) fn audit(state: &State) -> Checked {
    let crowned = metropolises(state);
    ensure!(((crowned | walled(state)) - all(state)).is_empty(), InvalidSandbox, "walls and metropolises need a city");
    let count: usize = Track::ALL.iter().map(|track| state.pieces.all(track.metropolis()).len()).sum();
    ensure!(count == crowned.len(), InvalidSandbox, "a city holds one metropolis at most");
    let is_ownerless =
        state.pieces.marker(Piece::Merchant).is_some() && state.pieces.controller(Piece::Merchant).is_none();
    ensure!(!is_ownerless, InvalidSandbox, "the merchant needs an owner");
    Ok(())
}
