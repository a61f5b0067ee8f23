//! The movement phase (E6, E17 to E20, E29).

use std::iter::once;

use super::exploring;
use super::waters::{crowded, friends, frontier, own_ship, routes};
use crate::lists::records::Memo;
use crate::modules::base::turn::EndTurn;
use crate::modules::coins::gold;
use crate::referee::{At, Cue, Flow, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Cause, Edge, Edges, Event, Good, Hex, Piece, Reason, Seat, State, Village};

const POINTS: u16 = 4;
const BOOST: u16 = 2;

/// Whether a ship is in one of the sets that a turn keeps.
pub(super) fn is_in(state: &State, seat: Seat, set: Memo, ship: u8) -> bool {
    state.memos[seat][set].checked_shr(ship.into()).is_some_and(|bits| bits & 1 == 1)
}

pub(super) fn add_to(play: &mut Play<'_>, seat: Seat, set: Memo, ship: u8) {
    play.set_memo(seat, set, play.memos[seat][set] | 1u16.checked_shl(ship.into()).unwrap_or(0));
}

/// The ship that is in the middle of its move.
fn under_way(state: &State, seat: Seat) -> Option<u8> {
    state.memos[seat][Memo::Sailing].checked_sub(1).map(|ship| ship as u8)
}

pub(super) fn has_moved(state: &State, seat: Seat, ship: u8) -> bool {
    under_way(state, seat) == Some(ship) || is_in(state, seat, Memo::ShipsFinished, ship)
}

/// Ends the move of the ship that is under way.
pub(super) fn drop_anchor(play: &mut Play<'_>, seat: Seat) {
    if let Some(ship) = under_way(play, seat) {
        add_to(play, seat, Memo::ShipsFinished, ship);
        play.set_memo(seat, Memo::Sailing, 0);
        play.set_memo(seat, Memo::Steps, 0);
    }
}

pub(crate) fn moves_left(state: &State, seat: Seat, ship: u8) -> u16 {
    if is_in(state, seat, Memo::ShipsFinished, ship) {
        return 0;
    }
    let boost = if is_in(state, seat, Memo::ShipsBoosted, ship) { BOOST } else { 0 };
    let taken = if under_way(state, seat) == Some(ship) { state.memos[seat][Memo::Steps] } else { 0 };
    (POINTS + friends(state, seat, Village::SwiftVoyage).len() as u16 + boost).saturating_sub(taken)
}

/// The edges on which a step costs this ship tribute.
fn tolled(state: &State, seat: Seat, ship: u8) -> Edges {
    let is_due = state.pieces.controller(Piece::Pirate) != Some(seat) && !is_in(state, seat, Memo::TributePaid, ship);
    state.pieces.marker(Piece::Pirate).filter(|_| is_due).map(Hex::edges).unwrap_or_default()
}

/// The edges that a ship reaches with 1, 2 and more steps, never on or off `barred`. A step that
/// explores is the last.
fn waves(state: &State, seat: Seat, ship: u8, barred: Edges) -> impl Iterator<Item = Edges> + use<> {
    let (open, frontier) = (routes(state) - barred, frontier(state));
    let mut seen: Edges = state.voyage().ship(seat, ship).into_iter().collect();
    let mut front = seen - barred;
    (0..moves_left(state, seat, ship)).map(move |_| {
        let wave = (front.corners().edges() & open) - seen;
        seen |= wave;
        front = wave - frontier;
        wave
    })
}

/// The ways open to a ship: without tribute, and then with it if the seat can pay.
fn ways(state: &State, seat: Seat, ship: u8) -> impl Iterator<Item = (bool, u16, Edges)> + use<> {
    let tolled = tolled(state, seat, ship);
    let paying =
        (!tolled.is_empty() && state.goods[seat].covers(gold(1))).then(|| waves(state, seat, ship, Edges::EMPTY));
    let free = (1..).zip(waves(state, seat, ship, tolled)).map(|(steps, wave)| (false, steps, wave));
    free.chain((1..).zip(paying.into_iter().flatten()).map(|(steps, wave)| (true, steps, wave)))
}

fn stops(state: &State, seat: Seat, ship: u8) -> Edges {
    ways(state, seat, ship).fold(Edges::EMPTY, |all, (.., wave)| all | wave) - crowded(state, None)
}

fn check_unfinished(at: At<'_>, ship: u8) -> Checked {
    own_ship(at, ship)?;
    ensure!(!is_in(at, at.seat, Memo::ShipsFinished, ship), OncePerTurn, "that ship has finished its move");
    Ok(())
}

/// Ends the action phase, and begins the movement phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetSail;

impl Rule for SetSail {
    const FLOW: Flow = Flow::Concludes;

    fn ready(at: At<'_>) -> Checked {
        EndTurn::ready(at)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.lapse_offers(|_| true);
        play.then(cue.seat, Ask::Sail);
    }
}

/// Sails a ship one step or several: the shortest way that avoids tribute, or else the shortest.
/// Moving another ship ends this one's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SailShip {
    /// The ship's number.
    pub ship: u8,
    /// The sea route where it stops.
    pub to: Edge,
}

impl Rule for SailShip {
    const VETTED: bool = true;

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.state
            .voyage()
            .ships_of(at.seat)
            .flat_map(move |(ship, _)| stops(at, at.seat, ship).into_iter().map(move |to| Self { ship, to }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_unfinished(at, self.ship)?;
        if stops(at, at.seat, self.ship).contains(self.to) {
            return Ok(());
        }
        ensure!(routes(at).contains(self.to), WrongTerrain, "{} is not a sea route", self.to);
        ensure!(own_ship(at, self.ship)? != self.to, MustMove, "the ship stands there already");
        ensure!(!crowded(at, None).contains(self.to), Occupied, "two ships stand on {}", self.to);
        let is_near = waves(at, at.seat, self.ship, Edges::EMPTY).any(|wave| wave.contains(self.to));
        ensure!(!is_near, NotEnoughCards, "passing the pirate costs {}", gold(1));
        Err(Reason::OutOfReach
            .because("that ship cannot get there with its {} points")
            .about(moves_left(at, at.seat, self.ship)))
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let (seat, Self { ship, to }) = (cue.seat, self);
        let Some((pays, steps, _)) = ways(play, seat, ship).find(|(.., wave)| wave.contains(to)) else { return };
        if under_way(play, seat) != Some(ship) {
            drop_anchor(play, seat);
        }
        if pays {
            add_to(play, seat, Memo::TributePaid, ship);
            play.transfer(Some(seat), None, gold(1), Cause::Tribute);
        }
        play.set_memo(seat, Memo::Sailing, u16::from(ship) + 1);
        play.set_memo(seat, Memo::Steps, play.memos[seat][Memo::Steps] + steps);
        play.emit(Event::ShipSailed { seat, ship, from: play.voyage().ship(seat, ship), to: Some(to) });
        if frontier(play).contains(to) {
            drop_anchor(play, seat);
            exploring::explore(play, seat, to);
        }
    }
}

/// Pays a wool for two more movement points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoostShip {
    /// The ship's number.
    pub ship: u8,
}

impl Rule for BoostShip {
    fn ready(at: At<'_>) -> Checked {
        at.holds(Good::Wool.into())
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.state.voyage().ships_of(at.seat).map(|(ship, _)| Self { ship })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_unfinished(at, self.ship)?;
        ensure!(
            !is_in(at, at.seat, Memo::ShipsBoosted, self.ship),
            OncePerTurn,
            "that ship has had its extra points this turn"
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay(cue.seat, Good::Wool.into());
        add_to(play, cue.seat, Memo::ShipsBoosted, self.ship);
    }
}
