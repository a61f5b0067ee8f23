//! Explorers & Pirates in a sandbox.

use super::lairs::CREWS_TO_CAPTURE;
use super::waters::{crowded, routes};
use super::yard::{SHIPS, stock};
use crate::modules::base::turn;
use crate::name::spells;
use crate::referee::Play;
use crate::refusal::{Checked, ensure};
use crate::sandbox::check_seat;
use crate::{Ask, Berth, Cargo, Event, Piece, Position, Reason, Seat, State, Terrain, TurnKind};

pub(super) fn arrange(play: &mut Play<'_>, position: &mut Position) -> Checked {
    for (seat, ship, edge) in position.ships.drain(..) {
        check_seat(play, seat)?;
        ensure!(
            ship < SHIPS && play.voyage().ship(seat, ship).is_none(),
            InvalidSandbox,
            "a seat's ships are 0, 1 and 2, each once"
        );
        ensure!(
            (routes(play) - crowded(play, None)).contains(edge),
            InvalidSandbox,
            "{} is no sea route with room for a ship",
            edge
        );
        play.emit(Event::ShipSailed { seat, ship, from: None, to: Some(edge) });
    }
    for (hex, face, village) in position.sites.drain(..) {
        let fits = match play.board.terrain(hex) {
            Some(Terrain::Shoal) => (1..=6).contains(&face) && village.is_none(),
            Some(Terrain::Spice) => face <= 6 && village.is_some(),
            Some(Terrain::Gold) => face <= 12 && village.is_none(),
            _ => false,
        };
        ensure!(
            fits,
            InvalidSandbox,
            "{} must be a gold field, a shoal with a face from 1 to 6, or a spice hex with a village",
            hex
        );
        play.emit(Event::SiteMarked { hex, face, village });
    }
    for (berth, cargo, owner) in position.cargo.drain(..) {
        let seat = holder(play, berth, cargo, owner)?;
        ensure!(
            stock(play, seat, cargo) > 0,
            NoPiecesLeft,
            "the position has more of the cargo {} than there is",
            cargo.name()
        );
        play.emit(Event::CargoMoved { cargo, owner: cargo.owner(seat), from: Berth::Stock, to: berth });
    }
    Ok(())
}

/// Who would have the cargo, if it can lie there.
fn holder(state: &State, berth: Berth, cargo: Cargo, owner: Option<Seat>) -> Checked<Seat> {
    let hold = state.voyage().hold(berth);
    let seat = match berth {
        Berth::Ship(seat, ship) => state.voyage().ship(seat, ship).map(|_| seat).filter(|_| hold.has_room_for(cargo)),
        Berth::Basin(corner) if state.pieces.all(Piece::HarborSettlement).contains(corner) => {
            state.pieces.corner_owner(corner).filter(|_| hold.has_room_for(cargo))
        }
        Berth::Hex(hex) => match (state.board.terrain(hex), cargo) {
            (Some(Terrain::Gold), Cargo::Crew) => owner.filter(|_| hold.count(cargo) < CREWS_TO_CAPTURE),
            (Some(Terrain::Spice), Cargo::Crew) => owner.filter(|&seat| state.voyage().crews(hex, seat) == 0),
            (Some(Terrain::Spice), Cargo::Spice) => Some(Seat::FIRST),
            (Some(Terrain::Shoal), Cargo::Fish) => Some(Seat::FIRST).filter(|_| hold.count(cargo) == 0),
            _ => None,
        },
        Berth::Basin(_) | Berth::Stock => None,
    };
    let seat = seat.filter(|&seat| state.seats().contains(seat));
    seat.ok_or(Reason::InvalidSandbox.because("a {} lies where it cannot, or has no room").about(cargo.name()))
}

pub(super) fn resume(play: &mut Play<'_>, position: &Position) -> Checked {
    if position.phase.is_empty() {
        return turn::resume(play, position);
    }
    ensure!(spells(&position.phase, Ask::Sail.name()), InvalidSandbox, "the phase must be sail, or left out");
    play.emit(Event::TurnBegan { seat: position.active, kind: TurnKind::Regular, number: 1 });
    play.then(position.active, Ask::Sail);
    Ok(())
}
