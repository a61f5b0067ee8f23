//! The pirate ship (E9, E27, E28, E30, EK9, EK16).

use super::sailing::{add_to, has_moved, is_in};
use super::scenario::island;
use super::waters::{check_touches, friends, shift};
use super::{BISHOP_ROBS_ALL, PIRATE_SAME_HEX};
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::lists::records::Memo;
use crate::modules::coins::gold;
use crate::modules::knights::adapted::Adaptation;
use crate::modules::knights::barbarians;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Berth, Cause, Hex, Hexes, Piece, Reason, Rules, Seat, Seats, State, Terrain, Village};

pub(super) fn install(rules: &mut Rules) {
    rules.shared_pieces.insert(Piece::Pirate);
    rules.course.on_seven.push(Job::SummonPirate.into());
    rules.allow(AskKind::PlacePirate, [Verb::PlacePirateShip]);
    rules.allow(AskKind::Sail, [Verb::ChasePirateShip]);
}

pub(crate) fn summon(play: &mut Play<'_>, seat: Seat) {
    if !play.rules.terms::<Adaptation>().villains_sleep || barbarians::have_landed(play) {
        play.then(seat, Ask::PlacePirate);
    }
}

fn hunting_grounds(state: &State) -> Hexes {
    (state.board.all(Terrain::Sea) | state.board.all(Terrain::Shoal)) - (island() & state.board.land()).grown()
}

fn sites(at: At<'_>) -> Hexes {
    let may_stay = at.pieces.controller(Piece::Pirate) != Some(at.seat) && at.rules.options.is_on(&PIRATE_SAME_HEX);
    hunting_grounds(at) - at.pieces.marker(Piece::Pirate).filter(|_| !may_stay).into_iter().collect()
}

/// The opponents with a ship on a side of the hex.
fn exposed(state: &State, thief: Seat, hex: Hex) -> Seats {
    state
        .voyage()
        .ships()
        .filter(|&(seat, _, edge)| seat != thief && hex.edges().contains(edge))
        .map(|(seat, ..)| seat)
        .collect()
}

fn robs_all(state: &State, ask: Ask) -> bool {
    ask == Ask::Bishop && state.rules.options.is_on(&BISHOP_ROBS_ALL)
}

/// Places or moves one's pirate ship, and may steal. The Bishop names no victim, and robs all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacePirateShip {
    /// Where.
    pub hex: Hex,
    /// Whom to rob.
    pub victim: Option<Seat>,
}

impl Rule for PlacePirateShip {
    const VETTED: bool = true;

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        sites(at).into_iter().flat_map(move |hex| {
            let victims = if robs_all(at, at.ask) { Seats::EMPTY } else { exposed(at, at.seat, hex) };
            victims.into_iter().map(Some).chain([None]).map(move |victim| Self { hex, victim })
        })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(
            hunting_grounds(at).contains(self.hex),
            WrongTerrain,
            "a pirate ship needs open sea or a shoal, away from the starting island"
        );
        ensure!(sites(at).contains(self.hex), MustMove, "the pirate ship must go to another hex");
        let Some(victim) = self.victim else { return Ok(()) };
        ensure!(!robs_all(at, at.ask), InvalidVictim, "name no victim for the Bishop");
        ensure!(exposed(at, at.seat, self.hex).contains(victim), InvalidVictim, "seat {} has no ship there", victim);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let (seat, shoal) = (cue.seat, Berth::Hex(self.hex));
        if play.pieces.controller(Piece::Pirate) != Some(seat) {
            play.remove_marker(Piece::Pirate);
        }
        play.move_marker(Piece::Pirate, self.hex, Some(seat));
        play.voyage().hold(shoal).iter().for_each(|haul| shift(play, seat, haul, shoal, Berth::Stock));
        match self.victim {
            None if robs_all(play, cue.ask) => play.rob_all(seat, exposed(play, seat, self.hex)),
            None => {}
            Some(victim) if play.card_count(victim) == 0 && play.goods[victim].covers(gold(1)) => {
                play.transfer(Some(victim), Some(seat), gold(1), Cause::Villain);
            }
            Some(victim) => play.steal(seat, victim),
        }
    }
}

/// Rolls a die to chase the opposing pirate ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChasePirateShip {
    /// The ship's number.
    pub ship: u8,
}

impl Rule for ChasePirateShip {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.state.voyage().ships_of(at.seat).map(|(ship, _)| Self { ship })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let pirate = at.pieces.marker(Piece::Pirate).filter(|_| at.pieces.controller(Piece::Pirate) != Some(at.seat));
        check_touches(
            at,
            self.ship,
            pirate.ok_or(Reason::NoSuchPiece.because("no opposing pirate ship is on the board"))?,
        )?;
        ensure!(!has_moved(at, at.seat, self.ship), TooSoon, "only a ship that has not moved this turn can chase");
        ensure!(!is_in(at, at.seat, Memo::ShipsChased, self.ship), OncePerTurn, "that ship has given chase this turn");
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        add_to(play, cue.seat, Memo::ShipsChased, self.ship);
        let face = play.one_die(cue.seat);
        if face == 6
            || friends(play, cue.seat, Village::PirateBonus).into_iter().any(|hex| play.voyage().face(hex) == face)
        {
            play.then(cue.seat, Ask::PlacePirate);
        }
    }
}
