//! What the server must do for a game without being asked. It follows from the log alone, so any
//! node can take it up.

use hexhall_proto::v1::{self as pb, Controller, MoveCommand, Mover};
use hexhall_rules::{Action, Seat, State, View, Viewer};
use time::OffsetDateTime;

use crate::table::{Stage, number};
use crate::{Command, Table};

/// Something that the server must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Duty {
    /// Let the seat's bot move.
    BotMove(Seat),
    /// Move for a player whose time has run out.
    Timeout(Seat),
    /// End a wait that has lasted too long: for the start, for a lone person to come back, or in a pause.
    Expire,
    /// Pass for a player who has asked for that.
    AutoPass(Seat),
}

impl Table {
    /// The server's next duty, and when it is due unless the service is down before then.
    pub fn next_duty(&self) -> Option<(OffsetDateTime, Duty)> {
        let state = match self.stage {
            Stage::Waiting { expires } => return Some((expires, Duty::Expire)),
            Stage::Playing => self.state()?,
            Stage::Ended { .. } => return None,
        };
        if let Some(until) = self.resumes.or_else(|| self.paused_until()) {
            return Some((until, Duty::Expire));
        }
        let duties = self.seats().filter_map(|(seat, chair)| match chair.controller() {
            Controller::Bot => Some((self.bot_due(state, seat)?, Duty::BotMove(seat))),
            _ if self.passes_unasked(seat) => Some((self.time, Duty::AutoPass(seat))),
            _ => Some((chair.deadline()?, Duty::Timeout(seat))),
        });
        // Bots answer an offer before the awaited one plays on.
        duties.min_by_key(|&(due, duty)| (due, matches!(duty, Duty::BotMove(seat) if self.decision(seat).is_some())))
    }

    fn bot_due(&self, state: &State, seat: Seat) -> Option<OffsetDateTime> {
        if self.decision(seat).is_none() {
            return state.view(Viewer::Seat(seat)).has_move().then_some(self.time);
        }
        Some(self.bots_patience(seat).unwrap_or(self.time))
    }

    /// The command that does a duty. For a bot's move, `choose` is given the seat's own view and
    /// some randomness; if it chooses nothing, the least harmful move is made.
    pub fn command_for(&self, duty: Duty, choose: impl FnOnce(&View<'_>, u64) -> Option<Action>) -> Option<Command> {
        let (seat, mover) = match duty {
            Duty::Expire => return Some(Command::Expire(pb::ExpireCommand {})),
            Duty::Timeout(seat) if self.would_pause_for(seat) => {
                return Some(Command::AwaitReturn(pb::AwaitReturnCommand { seat: number(seat) }));
            }
            Duty::Timeout(seat) => (seat, Mover::Timeout),
            Duty::AutoPass(seat) => (seat, Mover::AutoPass),
            Duty::BotMove(seat) => (seat, Mover::Bot),
        };
        let view = self.state()?.view(Viewer::Seat(seat));
        let chosen = (mover == Mover::Bot).then(|| choose(&view, self.origin.seed.bot_seed(self.version)));
        let action = chosen.flatten().or_else(|| view.fallback());
        // Only the answer to an offer has no fallback.
        let action = action.or_else(|| view.legal_actions().pop())?;
        Some(Command::Move(MoveCommand {
            seat: number(seat),
            action: Some(hexhall_wire::action_to(&action)),
            mover: mover.into(),
            outcome: None,
        }))
    }
}
