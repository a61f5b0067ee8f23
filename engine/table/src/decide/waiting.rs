//! The commands that change how long a game [waits](crate::waiting) for a person.

use hexhall_proto::Error;
use hexhall_proto::v1::table_event::Kind;
use hexhall_proto::v1::{self as pb, AutoPass};
use hexhall_rules::{Seat, Viewer};

use super::{Draft, not_seated};
use crate::Chair;
use crate::chair::Leaving;
use crate::waiting::standing_choice;

/// Each change is a record, so this bounds the log.
const MOST_AUTO_PASS_CHANGES: u8 = 200;

impl Draft {
    /// The player leaves as after any third timeout, but nothing is played without them.
    pub(super) fn pause(&mut self, number: i32) -> Result<(), Error> {
        self.require_server()?;
        self.require_playing()?;
        let (seat, chair) = self.table.seat(number).ok_or_else(|| self.table.no_such_seat(number))?;
        if !(chair.deadline().is_some_and(|deadline| deadline <= self.table.time) && self.table.would_pause_for(seat)) {
            return Err(Error::refused("NOT_DUE", "The game has no lone player whose time has run out for good."));
        }
        self.emit(Kind::TimeRanOut(pb::TimeRanOut { seat: number }))?;
        self.emit(Kind::PlayerLeft(pb::PlayerLeft { seat: number, reason: Leaving::TimedOut.name().into() }))
    }

    /// Whether the choice is a new one, and so needs a record.
    pub(super) fn changes_auto_pass(&self, set: &pb::SetAutoPassCommand) -> Result<bool, Error> {
        let when = AutoPass::try_from(set.when).map_err(|_| {
            Error::invalid("INVALID_FIELD", format!("{} is no value of when.", set.when)).with_metadata("field", "when")
        })?;
        let (_, chair) = self.own_chair()?;
        if self.table.terms().sandbox {
            return Err(Error::invalid("INVALID_SANDBOX", "The server makes no moves in a sandbox."));
        }
        if chair.auto_pass == standing_choice(when) {
            return Ok(false);
        }
        // It can always be turned off.
        if chair.auto_pass_changes >= MOST_AUTO_PASS_CHANGES && standing_choice(when).is_some() {
            let message = format!("The automatic pass can be changed {MOST_AUTO_PASS_CHANGES} times in one game.");
            return Err(Error::refused("ACTION_LIMIT_REACHED", message));
        }
        Ok(true)
    }

    /// Whether asking to think an offer over adds time. It does so once, and only with a bot.
    pub(super) fn gains_time(&self, id: i32) -> Result<bool, Error> {
        let (seat, chair) = self.own_chair()?;
        let offers = self.table.state().map_or(&[][..], |state| state.view(Viewer::Spectator).offers());
        let offer = offers.iter().find(|offer| i64::from(offer.id) == i64::from(id));
        let offer = offer.ok_or_else(|| Error::refused("OFFER_NOT_OPEN", format!("Offer {id} is not open.")))?;
        if !offer.pending().contains(seat) {
            return Err(Error::refused("NOT_YOUR_OFFER", format!("Offer {id} does not wait for your answer.")));
        }
        Ok(self.table.bots_patience(offer.seat).is_some() && chair.considering.is_none_or(|(last, _)| last < id))
    }

    fn own_chair(&self) -> Result<(Seat, &Chair), Error> {
        let seat = self.table.seat_of(self.player()?).ok_or_else(not_seated)?;
        self.require_playing()?;
        let chair = &self.table.chairs[seat.index()];
        if chair.has_left() { Err(self.table.seat_lost(chair)) } else { Ok((seat, chair)) }
    }
}
