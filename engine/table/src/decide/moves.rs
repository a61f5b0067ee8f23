//! Moves by players, bots and the clock; resigning and coming back.

use hexhall_proto::Error;
use hexhall_proto::v1::table_event::Kind;
use hexhall_proto::v1::{self as pb, Controller, GameStatus, MoveCommand, Mover, action};
use hexhall_rules::Seat;
use uuid::Uuid;

use super::{Draft, game_over, not_seated};
use crate::chair::Leaving;
use crate::table::number;
use crate::waiting::TIMEOUTS_TO_LEAVE;
use crate::{Chair, Table};

impl Table {
    /// The seat that a player's move is for: the one named, or else their own.
    pub fn moving_seat(&self, player: Uuid, named: Option<i32>) -> Result<i32, Error> {
        let own = self.seat_of(player).ok_or_else(not_seated)?;
        let Some(named) = named else {
            return Ok(number(own));
        };
        let (_, chair) = self.seat(named).ok_or_else(|| self.no_such_seat(named))?;
        if chair.player != Some(player) {
            return Err(Error::denied("NOT_YOUR_SEAT", format!("You have seat {own}, not seat {named}.")));
        }
        Ok(named)
    }

    /// Whether a seat has this decision open.
    pub fn is_deciding(&self, seat: i32, decision: i32) -> bool {
        let open = self.seat(seat).and_then(|(seat, _)| self.decision(seat));
        open.is_some_and(|open| i64::from(open) == i64::from(decision))
    }

    /// Respells a move as it is stored, so that two spellings of one move compare equal.
    pub fn canonical(made: &MoveCommand) -> Result<MoveCommand, Error> {
        let action = match action_of(made.action.as_ref())? {
            None => made.action.clone(),
            Some(action) => Some(hexhall_wire::action_to(&action)),
        };
        Ok(MoveCommand { action, outcome: made.outcome.clone(), ..*made })
    }

    /// Checks that a seat's player could make a move, were it their turn.
    pub(crate) fn require_in_charge(&self, chair: &Chair) -> Result<(), Error> {
        self.require_playing()?;
        match chair.controller() {
            Controller::Player => Ok(()),
            _ => Err(self.seat_lost(chair)),
        }
    }

    pub(crate) fn require_unpaused(&self) -> Result<(), Error> {
        self.resumes.map_or(Ok(()), |_| Err(Error::refused("GAME_PAUSED", "The game is paused.")))
    }

    pub(super) fn seat_lost(&self, chair: &Chair) -> Error {
        let message = match self.may_reclaim(chair) {
            true => "You lost your seat after your timeouts. Reclaim it first.",
            false => "You have left this game, and a bot has your seat for good.",
        };
        Error::refused("SEAT_LOST", message)
    }

    fn require_playing(&self) -> Result<(), Error> {
        match self.status() {
            GameStatus::Playing => Ok(()),
            GameStatus::Waiting => Err(Error::refused("GAME_NOT_STARTED", "The game is still waiting to start.")),
            _ => Err(game_over()),
        }
    }

    fn may_reclaim(&self, chair: &Chair) -> bool {
        let timed_out = chair.departure.is_some_and(|departure| departure.cause == Leaving::TimedOut);
        timed_out && !self.is_competitive()
    }

    pub(crate) fn no_such_seat(&self, seat: i32) -> Error {
        let last = self.chairs.len().saturating_sub(1);
        Error::invalid("NO_SUCH_SEAT", format!("There is no seat {seat}; the seats are 0 to {last}."))
    }
}

/// The move for the rules, or nothing for a resignation, which is the table's business.
pub(crate) fn action_of(action: Option<&pb::Action>) -> Result<Option<hexhall_rules::Action>, Error> {
    match action {
        Some(pb::Action { kind: Some(action::Kind::Resign(_)) }) => Ok(None),
        Some(action) => hexhall_wire::action_from(action).map(Some),
        None => Err(Error::invalid("MISSING_ACTION", "`action` is required. Send an entry of `you.legalActions`.")),
    }
}

fn is_pass(made: &MoveCommand) -> bool {
    matches!(made.action, Some(pb::Action { kind: Some(action::Kind::Pass(_)) }))
}

impl Draft {
    pub(super) fn make_move(&mut self, made: &mut MoveCommand) -> Result<(), Error> {
        let action = action_of(made.action.as_ref())?;
        if made.outcome.is_some() && !self.table.terms().sandbox {
            return Err(Error::invalid("SANDBOX_ONLY", "Only a sandbox game takes an `outcome`."));
        }
        let seat = self.authorize(made)?;
        let Some(action) = action else {
            self.player()?;
            return self.depart(seat, Leaving::Resigned, self.in_setup());
        };
        self.table.require_unpaused()?;
        made.action = Some(hexhall_wire::action_to(&action));
        let outcome = made.outcome.as_ref().map(hexhall_wire::outcome_from).transpose()?;

        let in_setup = self.in_setup();
        if made.mover() == Mover::Timeout {
            self.emit(Kind::TimeRanOut(pb::TimeRanOut { seat: made.seat }))?;
        }
        self.run_rules(|play, events| {
            let checked = play.state.check(seat, &action).map_err(hexhall_wire::refused)?;
            match &outcome {
                Some(outcome) => {
                    play.state.play_fixed(checked, outcome, &mut play.draws, events).map_err(hexhall_wire::refused)?
                }
                None => play.state.play(checked, &mut play.draws, events),
            }
            Ok(())
        })?;
        self.finish_if_decided()?;

        let absent = made.mover() == Mover::Timeout && self.table.chairs[seat.index()].timeouts >= TIMEOUTS_TO_LEAVE;
        if absent && !self.table.is_over() {
            self.depart(seat, Leaving::TimedOut, in_setup)?;
        }
        Ok(())
    }

    /// Checks that the mover may move for the seat now.
    fn authorize(&self, made: &MoveCommand) -> Result<Seat, Error> {
        let table = &self.table;
        let (seat, chair) = table.seat(made.seat).ok_or_else(|| table.no_such_seat(made.seat))?;
        match made.mover() {
            Mover::Player => drop(table.moving_seat(self.player()?, Some(made.seat))?),
            _ => self.require_server()?,
        }
        self.require_playing()?;
        match (made.mover(), chair.controller()) {
            (Mover::Player, _) => table.require_in_charge(chair).map(|()| seat),
            (Mover::Bot, Controller::Bot) if table.paused_until().is_none() => Ok(seat),
            (Mover::Timeout, _) if chair.deadline().is_some_and(|deadline| deadline <= table.time) => Ok(seat),
            (Mover::AutoPass, _) if table.passes_unasked(seat) && is_pass(made) => Ok(seat),
            _ => Err(Error::refused("NOT_DUE", "The seat's player still has time to move.")),
        }
    }

    pub(super) fn take_back(&mut self, version: i32) -> Result<(), Error> {
        let seat = self.table.seat_of(self.player()?).ok_or_else(not_seated)?;
        self.table.require_in_charge(&self.table.chairs[seat.index()])?;
        self.table.require_unpaused()?;
        let last = self.table.takeback(seat)?;
        if last != version {
            let message = format!("The move that you can take back is version {last}, not {version}.");
            return Err(Error::conflict("STALE_VERSION", message).with_metadata("version", self.table.version - 1));
        }
        self.emit(Kind::MoveTakenBack(pb::MoveTakenBack { seat: number(seat), version }))
    }

    pub(super) fn reclaim(&mut self) -> Result<(), Error> {
        let seat = self.table.seat_of(self.player()?).ok_or_else(not_seated)?;
        self.require_playing()?;
        match &self.table.chairs[seat.index()] {
            chair if !chair.has_left() => Ok(()),
            chair if self.table.may_reclaim(chair) => {
                self.emit(Kind::PlayerReturned(pb::PlayerReturned { seat: number(seat) }))
            }
            chair => Err(self.table.seat_lost(chair)),
        }
    }

    pub(super) fn in_setup(&self) -> bool {
        self.table.state().is_some_and(|state| state.in_setup())
    }

    pub(super) fn require_playing(&self) -> Result<(), Error> {
        self.table.require_playing()
    }
}
