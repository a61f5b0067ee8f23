//! What a ship does where it stands, at no cost in movement (E21, E25, E32, E34, E37, E39).

use super::lairs::CREWS_TO_CAPTURE;
use super::waters::{check_touches, lairs, moorings, own_ship, scrap, shift, touched};
use crate::modules::base::building::{check_new_site, open_corners};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Berth, Cargo, Corner, Hex, Hold, Piece, Reason, Seat, State, Terrain};

fn check_carries(at: At<'_>, ship: u8, cargo: Cargo) -> Checked {
    own_ship(at, ship)?;
    ensure!(
        at.voyage().hold(Berth::Ship(at.seat, ship)).count(cargo) > 0,
        NoSuchCargo,
        "that ship carries no {}",
        cargo.name()
    );
    Ok(())
}

/// Every hold that fits a ship.
fn holds() -> impl Iterator<Item = Hold> {
    use Cargo::{Crew, Fish, Settler, Spice};
    let all: [&[Cargo]; 8] =
        [&[], &[Settler], &[Fish], &[Crew], &[Spice], &[Crew, Crew], &[Crew, Spice], &[Spice, Spice]];
    all.into_iter().map(|cargo| cargo.iter().copied().collect())
}

/// Loads, unloads or swaps cargo at a harbour settlement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TransferCargo {
    /// The ship's number.
    pub ship: u8,
    /// The harbour settlement.
    pub corner: Corner,
    /// All that the ship carries afterwards.
    pub hold: Hold,
}

impl Rule for TransferCargo {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let moored = at
            .state
            .voyage()
            .ships_of(at.seat)
            .flat_map(move |(ship, edge)| moorings(at, at.seat, edge).map(move |corner| (ship, corner)));
        moored.flat_map(|(ship, corner)| holds().map(move |hold| Self { ship, corner, hold }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        let is_moored = moorings(at, at.seat, own_ship(at, self.ship)?).any(|corner| corner == self.corner);
        ensure!(is_moored, OutOfReach, "that ship does not touch a harbour settlement of yours at {}", self.corner);
        let aboard = at.voyage().hold(Berth::Ship(at.seat, self.ship));
        let all: Hold = aboard.iter().chain(at.voyage().hold(Berth::Basin(self.corner)).iter()).collect();
        ensure!(self.hold.beyond(all) == Hold::default(), NoSuchCargo, "the ship and the basin don't hold that cargo");
        ensure!(self.hold.fits() && all.beyond(self.hold).fits(), NoRoom, "a ship and a basin each have two slots");
        ensure!(self.hold != aboard, NoEffect, "the ship carries that already");
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let (ship, basin) = (Berth::Ship(cue.seat, self.ship), Berth::Basin(self.corner));
        let aboard = play.voyage().hold(ship);
        aboard.beyond(self.hold).iter().for_each(|cargo| shift(play, cue.seat, cargo, ship, basin));
        self.hold.beyond(aboard).iter().for_each(|cargo| shift(play, cue.seat, cargo, basin, ship));
    }
}

/// Founds a settlement from a ship, which leaves the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LandSettler {
    /// The ship's number.
    pub ship: u8,
    /// Where.
    pub corner: Corner,
}

impl Rule for LandSettler {
    fn ready(at: At<'_>) -> Checked {
        at.has_spare(Piece::Settlement)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.state
            .voyage()
            .ships_of(at.seat)
            .flat_map(|(ship, edge)| edge.corners().into_iter().map(move |corner| Self { ship, corner }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_carries(at, self.ship, Cargo::Settler)?;
        ensure!(
            own_ship(at, self.ship)?.corners().contains(self.corner),
            OutOfReach,
            "that ship does not touch {}",
            self.corner
        );
        // It needs no road, so only a corner that is not open has anything to explain.
        if open_corners(at, at.seat).contains(self.corner) { Ok(()) } else { check_new_site(at, self.corner) }
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        scrap(play, cue.seat, self.ship);
        play.place(cue.seat, Piece::Settlement, self.corner);
    }
}

/// Puts a crew on a pirate lair, or on a spice village for a sack of spice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LandCrew {
    /// The ship's number.
    pub ship: u8,
    /// Which.
    pub hex: Hex,
}

impl Rule for LandCrew {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        touched(at).map(|(ship, hex)| Self { ship, hex })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_carries(at, self.ship, Cargo::Crew)?;
        check_touches(at, self.ship, self.hex)?;
        let there = at.voyage().hold(Berth::Hex(self.hex));
        if at.board.terrain(self.hex) == Some(Terrain::Spice) {
            ensure!(at.voyage().crews(self.hex, at.seat) == 0, AtMaximum, "you have befriended that village");
            ensure!(there.count(Cargo::Spice) > 0, NoSuchCargo, "that village has no spice left");
        } else {
            ensure!(lairs(at).contains(self.hex), WrongTerrain, "{} has no pirate lair and no village", self.hex);
            ensure!(there.count(Cargo::Crew) < CREWS_TO_CAPTURE, NoRoom, "that lair has been captured");
        }
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let (ship, hex) = (Berth::Ship(cue.seat, self.ship), Berth::Hex(self.hex));
        shift(play, cue.seat, Cargo::Crew, ship, hex);
        if play.board.terrain(self.hex) == Some(Terrain::Spice) {
            shift(play, cue.seat, Cargo::Spice, hex, ship);
        }
    }
}

/// What waits for the seat on a hex: a haul, or its crew on a gold field that has been won.
fn waiting(state: &State, seat: Seat, hex: Hex) -> Option<Cargo> {
    let is_won = state.board.terrain(hex) == Some(Terrain::Gold) && !lairs(state).contains(hex);
    let haul = (state.voyage().hold(Berth::Hex(hex)).count(Cargo::Fish) > 0).then_some(Cargo::Fish);
    haul.or((is_won && state.voyage().crews(hex, seat) > 0).then_some(Cargo::Crew))
}

/// Takes a fish haul, or a crew that has captured a lair, on board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoadCargo {
    /// The ship's number.
    pub ship: u8,
    /// From where.
    pub hex: Hex,
}

impl Rule for LoadCargo {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        touched(at).map(|(ship, hex)| Self { ship, hex })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_touches(at, self.ship, self.hex)?;
        let cargo = waiting(at, at.seat, self.hex)
            .ok_or(Reason::NoSuchCargo.because("nothing on {} can be loaded").about(self.hex))?;
        ensure!(
            at.voyage().hold(Berth::Ship(at.seat, self.ship)).has_room_for(cargo),
            NoRoom,
            "that ship has no room for a {}",
            cargo.name()
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if let Some(cargo) = waiting(play, cue.seat, self.hex) {
            shift(play, cue.seat, cargo, Berth::Hex(self.hex), Berth::Ship(cue.seat, self.ship));
        }
    }
}
