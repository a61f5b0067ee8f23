//! Building ships, settlers and crews (E2, E14 to E16).

use super::waters::{self, crowded, frontier, moorings, own_ship, routes, shift};
use crate::Good::{Brick, Grain, Lumber, Ore, Wool};
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::modules::base::building::check_own;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Berth, Cargo, Corner, Edge, Edges, Event, Goods, Piece, Reason, Rules, Seat, State};

pub(super) const SHIPS: u8 = 3;
pub(super) const SHIP_PRICE: Goods = Goods::of(1, Lumber).and(1, Wool);

pub(super) fn install(rules: &mut Rules) {
    rules.services.push(("ship", SHIP_PRICE));
    for &cargo in Cargo::ALL {
        rules.services.extend(price(rules, cargo).map(|price| (cargo.name(), price)));
    }
    rules.allow(AskKind::Act, [Verb::LaunchShip, Verb::BuildCargo, Verb::JettisonCargo]);
    rules.allow(AskKind::Sail, [Verb::JettisonCargo]);
}

/// The first scenario has no crews.
pub(super) fn price(rules: &Rules, cargo: Cargo) -> Option<Goods> {
    match cargo {
        Cargo::Settler => Some(Goods::of(1, Brick).and(1, Lumber).and(1, Wool).and(1, Grain)),
        Cargo::Crew if !rules.expedition().missions.is_empty() => Some(Goods::of(1, Wool).and(1, Ore)),
        _ => None,
    }
}

/// How many of a kind exist: each seat's, or for fish and spice everyone's.
pub(super) fn copies(rules: &Rules, cargo: Cargo) -> u8 {
    match cargo {
        Cargo::Settler => 2,
        _ if rules.expedition().missions.is_empty() => 0,
        Cargo::Crew => 9,
        Cargo::Fish => 6,
        Cargo::Spice => 24,
    }
}

/// How many of a kind are off the board: the seat's own, or for fish and spice everyone's.
pub(crate) fn stock(state: &State, seat: Seat, cargo: Cargo) -> u8 {
    copies(&state.rules, cargo).saturating_sub(
        state.voyage().cargo().filter(|&(_, kind, owner)| (kind, owner) == (cargo, cargo.owner(seat))).count() as u8,
    )
}

pub(crate) fn spare_ships(state: &State, seat: Seat) -> u8 {
    SHIPS.saturating_sub(state.voyage().ships_of(seat).count() as u8)
}

fn spare_ship(state: &State, seat: Seat) -> Option<u8> {
    (0..SHIPS).find(|&ship| state.voyage().ship(seat, ship).is_none())
}

/// A starting ship comes with a settler.
pub(super) fn launch(play: &mut Play<'_>, seat: Seat, edge: Edge) {
    let Some(ship) = spare_ship(play, seat) else { return };
    play.emit(Event::ShipSailed { seat, ship, from: None, to: Some(edge) });
    if play.in_setup() {
        shift(play, seat, Cargo::Settler, Berth::Stock, Berth::Ship(seat, ship));
    }
}

fn slipways(at: At<'_>) -> Edges {
    at.pieces.own(at.seat, Piece::HarborSettlement).edges() & routes(at)
}

/// Builds a ship at a harbour settlement, or places the starting one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LaunchShip {
    /// Where.
    pub edge: Edge,
    /// The ship to remove first, when all three are on the board.
    pub scrap: Option<u8>,
}

impl Rule for LaunchShip {
    fn ready(at: At<'_>) -> Checked {
        if at.ask.is_phase() { at.affords(SHIP_PRICE) } else { Ok(()) }
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        slipways(at)
            .into_iter()
            .flat_map(|edge| (0..SHIPS).map(Some).chain([None]).map(move |scrap| Self { edge, scrap }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        match (self.scrap, spare_ship(at, at.seat)) {
            (Some(ship), None) => drop(own_ship(at, ship)?),
            (Some(_), Some(_)) => {
                return Err(Reason::NoEffect.because("a ship is scrapped only when all three are on the board"));
            }
            (None, spare) => {
                ensure!(spare.is_some(), NoPiecesLeft, "all your ships are on the board: name one to scrap")
            }
        }
        ensure!(
            slipways(at).contains(self.edge),
            NotConnected,
            "a ship is built on a sea route at your harbour settlement"
        );
        ensure!(!frontier(at).contains(self.edge), Closed, "a ship on {} would touch a face-down hex", self.edge);
        ensure!(
            !crowded(at, self.scrap.map(|ship| (at.seat, ship))).contains(self.edge),
            Occupied,
            "two ships stand on {}",
            self.edge
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if cue.ask.is_phase() {
            play.pay(cue.seat, SHIP_PRICE);
        }
        if let Some(ship) = self.scrap {
            waters::scrap(play, cue.seat, ship);
        }
        launch(play, cue.seat, self.edge);
    }
}

/// The seat's ships and basins, as the two fields that name one.
fn berths(at: At<'_>) -> impl Iterator<Item = (Option<u8>, Option<Corner>)> {
    let ships = at.state.voyage().ships_of(at.seat).map(|(ship, _)| (Some(ship), None));
    ships.chain(at.pieces.own(at.seat, Piece::HarborSettlement).into_iter().map(|corner| (None, Some(corner))))
}

fn own_berth(at: At<'_>, ship: Option<u8>, corner: Option<Corner>) -> Checked<Berth> {
    match (ship, corner) {
        (Some(ship), None) => own_ship(at, ship).map(|_| Berth::Ship(at.seat, ship)),
        (None, Some(corner)) => check_own(at, Piece::HarborSettlement, corner).map(|()| Berth::Basin(corner)),
        _ => Err(Reason::NoSuchPiece.because("name either a ship or a harbour settlement")),
    }
}

/// Builds a settler or a crew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildCargo {
    /// Which.
    pub cargo: Cargo,
    /// The ship, unless `corner` is given.
    pub ship: Option<u8>,
    /// The harbour settlement, unless `ship` is given.
    pub corner: Option<Corner>,
}

impl Rule for BuildCargo {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        berths(at).flat_map(|(ship, corner)| [Cargo::Settler, Cargo::Crew].map(|cargo| Self { cargo, ship, corner }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        at.affords(
            price(&at.rules, self.cargo)
                .ok_or(Reason::WrongKind.because("a {} cannot be built").about(self.cargo.name()))?,
        )?;
        ensure!(stock(at, at.seat, self.cargo) > 0, NoPiecesLeft, "you have no {} left", self.cargo.name());
        let berth = own_berth(at, self.ship, self.corner)?;
        if let Some(ship) = self.ship {
            ensure!(
                moorings(at, at.seat, own_ship(at, ship)?).next().is_some(),
                OutOfReach,
                "that ship is not at your harbour settlement"
            );
        }
        ensure!(
            at.voyage().hold(berth).has_room_for(self.cargo),
            NoRoom,
            "there is no room for a {} there",
            self.cargo.name()
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let Ok(berth) = own_berth(&play.at(cue), self.ship, self.corner) else { return };
        play.pay(cue.seat, price(&play.rules, self.cargo).unwrap_or_default());
        shift(play, cue.seat, self.cargo, Berth::Stock, berth);
    }
}

/// Returns a piece of cargo to the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JettisonCargo {
    /// Which.
    pub cargo: Cargo,
    /// The ship, unless `corner` is given.
    pub ship: Option<u8>,
    /// The harbour settlement, unless `ship` is given.
    pub corner: Option<Corner>,
}

impl Rule for JettisonCargo {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        berths(at).flat_map(|(ship, corner)| Cargo::ALL.iter().map(move |&cargo| Self { cargo, ship, corner }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(
            at.voyage().hold(own_berth(at, self.ship, self.corner)?).count(self.cargo) > 0,
            NoSuchCargo,
            "there is no {} there",
            self.cargo.name()
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if let Ok(berth) = own_berth(&play.at(cue), self.ship, self.corner) {
            shift(play, cue.seat, self.cargo, berth, Berth::Stock);
        }
    }
}
