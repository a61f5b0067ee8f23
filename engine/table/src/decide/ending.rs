//! Every way for a game to end.

use hexhall_proto::Error;
use hexhall_proto::v1::table_event::Kind;
use hexhall_proto::v1::{self as pb, AbortCause, Controller, GameResult, GameStatus, Resignation};
use hexhall_rules::Seat;

use super::{Draft, game_over, not_seated};
use crate::chair::Leaving;
use crate::table::{Stage, number};
use crate::{Chair, Table, standings};

impl Table {
    /// What would follow if the seat's player resigned now.
    pub(crate) fn resignation(&self, seat: Seat) -> Option<Resignation> {
        let plays = |chair: &Chair| chair.controller() == Controller::Player;
        let state = self.state().filter(|_| !self.is_over() && self.chairs.get(seat.index()).is_some_and(plays))?;
        Some(if state.in_setup() && !self.terms().stand_ins() {
            Resignation::CallsOff
        } else if self.terms().sandbox || !self.seats().any(|(other, chair)| other != seat && plays(chair)) {
            Resignation::EndsGame
        } else {
            Resignation::BotTakesOver
        })
    }
}

impl Draft {
    /// Ends the game if the rules say that it is over.
    pub(super) fn finish_if_decided(&mut self) -> Result<(), Error> {
        let Some(ending) = self.table.state().and_then(|state| state.ending()) else {
            return Ok(());
        };
        let winners: Vec<Seat> = ending.winners.into_iter().collect();
        self.finish(ending.reason.name(), &winners)
    }

    /// A bot takes the seat, so that the others can finish, unless there is nothing to finish.
    pub(super) fn depart(&mut self, seat: Seat, cause: Leaving, in_setup: bool) -> Result<(), Error> {
        self.emit(Kind::PlayerLeft(pb::PlayerLeft { seat: number(seat), reason: cause.name().into() }))?;
        self.go_on_without(in_setup)
    }

    fn go_on_without(&mut self, in_setup: bool) -> Result<(), Error> {
        if in_setup && !self.table.terms().stand_ins() {
            self.stop_play()?;
            let standings = standings::abandoned_in_setup(&self.table);
            return self.end(
                GameStatus::Aborted,
                GameResult { reason: "abandoned".into(), standings, ..GameResult::default() },
            );
        }
        let anyone_left = self.table.chairs.iter().any(|chair| chair.controller() == Controller::Player);
        if anyone_left && !self.table.terms().sandbox { Ok(()) } else { self.finish("abandoned", &[]) }
    }

    pub(super) fn claim_win(&mut self) -> Result<(), Error> {
        let claimant = self.table.seat_of(self.player()?).ok_or_else(not_seated)?;
        if self.table.result().is_some_and(|result| result.reason == "claimed" && result.winners == [number(claimant)])
        {
            return Ok(());
        }
        self.require_playing()?;
        let people: Vec<_> = self.table.seats().filter(|(_, chair)| chair.player.is_some()).collect();
        if people.len() < 2 || people.iter().any(|(seat, chair)| chair.has_left() == (*seat == claimant)) {
            let message = "You can claim the win only as the last person in a game that others have left.";
            return Err(Error::refused("NOT_LAST_PLAYER", message));
        }
        self.finish("claimed", &[claimant])
    }

    pub(super) fn expire(&mut self) -> Result<(), Error> {
        self.require_server()?;
        match self.table.stage {
            Stage::Waiting { expires } if expires <= self.table.time => {
                let absent = self.table.seats().filter(|(_, chair)| chair.controller() == Controller::Reserved);
                let absent: Vec<Seat> = absent.map(|(seat, _)| seat).collect();
                if self.table.terms().stand_ins() && !self.table.terms().manual_start {
                    return self.start_without(&absent, Leaving::NoShow, "expired");
                }
                self.call_off("expired")
            }
            _ if self.table.resumes.is_some_and(|time| time <= self.table.time) => self.suspend(false),
            _ if self.table.paused_until().is_some_and(|until| until <= self.table.time) => {
                self.go_on_without(self.in_setup())
            }
            _ => Err(Error::refused("NOT_DUE", "The game has not waited too long.")),
        }
    }

    pub(super) fn abort(&mut self, cause: i32) -> Result<(), Error> {
        let reason = match AbortCause::try_from(cause) {
            Ok(AbortCause::Unspecified) => "moderated",
            Ok(AbortCause::RolledBack) => "rolled_back",
            Ok(AbortCause::Cancelled) if self.table.play.is_some() => return Ok(()),
            Ok(AbortCause::Cancelled) => "cancelled",
            Ok(AbortCause::Stopped) => return self.stop(),
            Err(_) => return Err(Error::invalid("INVALID_FIELD", format!("{cause} is no cause to abort a game."))),
        };
        self.require_server()?;
        match self.table.status() {
            GameStatus::Aborted => Ok(()),
            GameStatus::Finished => Err(game_over()),
            _ => self.call_off(reason),
        }
    }

    /// A host may stop only a game in which nobody, the host included, has a result at stake.
    fn stop(&mut self) -> Result<(), Error> {
        self.require_host()?;
        if !self.table.terms().sandbox && self.table.chairs.iter().any(|chair| chair.player.is_some()) {
            let message = "Only a sandbox, or a game in which no person has a seat, can be stopped. Leave or resign.";
            return Err(Error::refused("PEOPLE_SEATED", message));
        }
        if self.table.is_over() { Ok(()) } else { self.call_off("stopped") }
    }

    pub(super) fn void(&mut self) -> Result<(), Error> {
        self.require_server()?;
        match self.table.result() {
            Some(result) if result.voided => return Ok(()),
            Some(_) => {}
            None => self.call_off("moderated")?,
        }
        self.emit(Kind::GameVoided(pb::GameVoided {}))
    }

    /// Aborts the game, with no standings.
    pub(super) fn call_off(&mut self, reason: &str) -> Result<(), Error> {
        self.stop_play()?;
        self.end(GameStatus::Aborted, GameResult { reason: reason.into(), ..GameResult::default() })
    }

    fn finish(&mut self, reason: &str, winners: &[Seat]) -> Result<(), Error> {
        self.stop_play()?;
        let standings = standings::finished(&self.table, winners);
        let first = standings.iter().filter(|standing| standing.place == 1 && !standing.left);
        let winners = first.map(|standing| standing.seat).collect();
        self.end(GameStatus::Finished, GameResult { winners, reason: reason.into(), standings, voided: false })
    }

    fn stop_play(&mut self) -> Result<(), Error> {
        self.run_rules(|play, events| {
            if play.state.ending().is_none() {
                play.state.stop(events);
            }
            Ok(())
        })
    }

    fn end(&mut self, status: GameStatus, result: GameResult) -> Result<(), Error> {
        self.emit(Kind::GameEnded(pb::GameEnded { status: status.into(), result: Some(result) }))
    }
}
