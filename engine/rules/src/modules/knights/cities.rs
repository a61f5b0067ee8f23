//! What counts as a city, and what becomes of a pillaged one (K42, K43).

use crate::referee::{At, Play};
use crate::refusal::{Checked, ensure};
use crate::{Corner, Corners, Piece, Seat, State, Track};

/// Everyone's cities.
pub(crate) fn all(state: &State) -> Corners {
    let kinds = state.rules.buildings.iter().filter(|building| building.is_city);
    kinds.fold(Corners::EMPTY, |cities, building| cities | state.pieces.all(building.piece))
}

pub(crate) fn of(state: &State, seat: Seat) -> Corners {
    all(state) & state.pieces.corners_of(seat)
}

fn metropolises(state: &State) -> Corners {
    Track::ALL.iter().fold(Corners::EMPTY, |corners, track| corners | state.pieces.all(track.metropolis()))
}

/// The seat's cities without a metropolis.
pub(crate) fn plain(state: &State, seat: Seat) -> Corners {
    of(state, seat) - metropolises(state)
}

pub(crate) fn check_plain(at: At<'_>, corner: Corner) -> Checked {
    ensure!(plain(&at, at.seat).contains(corner), NoSuchPiece, "you have no city without a metropolis at {}", corner);
    Ok(())
}

/// The cities that have a wall.
pub(crate) fn walled(state: &State) -> Corners {
    state.pieces.all(Piece::Wall)
}

/// A reduced city is upgraded before any settlement.
pub(super) fn upgradable(state: &State, seat: Seat) -> Piece {
    if state.pieces.count(seat, Piece::ReducedCity) > 0 { Piece::ReducedCity } else { Piece::Settlement }
}

/// What a pillaged city becomes.
pub(crate) fn remains(state: &State, seat: Seat, _city: Piece) -> Piece {
    if state.supply(seat, Piece::Settlement) > 0 { Piece::Settlement } else { Piece::ReducedCity }
}

pub(super) fn pillage(play: &mut Play<'_>, seat: Seat, corner: Corner) {
    let Some(city) = play.pieces.occupant(corner) else { return };
    if walled(play).contains(corner) {
        play.remove(seat, Piece::Wall, corner);
    }
    let remains = remains(play, seat, city);
    play.remove(seat, city, corner);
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
