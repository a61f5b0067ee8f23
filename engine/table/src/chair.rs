//! A seat as the table knows it: who has it, and who moves for it.

use std::sync::Arc;

use hexhall_proto::v1::{AutoPass, Controller, Occupant, SeatRating};
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use crate::clock::Clock;

/// The colours that a seat can have, in the order in which they are dealt.
pub const COLORS: &[&str] = &["red", "blue", "white", "orange", "green", "brown", "purple", "black"];

/// One seat at the table. What the seat owns in the game is the rules' business.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chair {
    pub(crate) occupant: Option<Arc<Occupant>>,
    pub(crate) player: Option<Uuid>,
    pub(crate) departure: Option<Departure>,
    /// Timeouts since the player's last move.
    pub(crate) timeouts: u8,
    pub(crate) clock: Option<Clock>,
    pub(crate) awaited_since: Option<u32>,
    /// The whole game waits until then for its player to come back.
    pub(crate) paused_until: Option<OffsetDateTime>,
    pub(crate) auto_pass: Option<AutoPass>,
    pub(crate) auto_pass_changes: u8,
    pub(crate) takebacks: u8,
    /// The latest offer that its player asked to think over, and until when they may.
    pub(crate) considering: Option<(i32, OffsetDateTime)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Departure {
    pub(crate) cause: Leaving,
    pub(crate) version: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaving {
    Resigned,
    TimedOut,
    NoShow,
    Removed,
}

impl Leaving {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Resigned => "resigned",
            Self::TimedOut => "timed_out",
            Self::NoShow => "no_show",
            Self::Removed => "removed",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        [Self::Resigned, Self::TimedOut, Self::NoShow, Self::Removed].into_iter().find(|cause| cause.name() == name)
    }
}

impl Chair {
    /// The player whose seat it is, even if they have yet to join or have left.
    pub fn player(&self) -> Option<Uuid> {
        self.player
    }

    /// The kind of bot whose seat it is. A bot that stands in for a player has none.
    pub fn bot(&self) -> Option<&str> {
        Some(self.occupant.as_ref()?.bot.as_str()).filter(|bot| !bot.is_empty())
    }

    /// Who moves for it.
    pub fn controller(&self) -> Controller {
        match &self.occupant {
            None => Controller::Open,
            Some(occupant) if occupant.reserved => Controller::Reserved,
            Some(_) if self.player.is_some() && !self.has_left() => Controller::Player,
            Some(_) => Controller::Bot,
        }
    }

    /// Whether its player resigned, timed out of the game, turned the match down, failed to join or was removed.
    pub fn has_left(&self) -> bool {
        self.departure.is_some()
    }

    /// Its player's rating and K before the game, if the game is ranked.
    pub fn rating(&self) -> Option<SeatRating> {
        self.occupant.as_ref()?.rating
    }

    /// When its player's time runs out, if their clock is running.
    pub fn deadline(&self) -> Option<OffsetDateTime> {
        self.clock?.deadline()
    }

    /// The version since which the game has waited for its player without a break. A new value
    /// means "your turn".
    pub fn awaited_since(&self) -> Option<u32> {
        self.awaited_since
    }

    pub(crate) fn color(&self) -> &str {
        self.occupant.as_ref().map_or("", |occupant| &occupant.color)
    }

    pub(crate) fn preferred_seats(&self) -> &[i32] {
        self.occupant.as_ref().map_or(&[], |occupant| &occupant.preferred_seats)
    }

    pub(crate) fn entropy(&self) -> &str {
        self.occupant.as_ref().map_or("", |occupant| &occupant.entropy)
    }

    /// Gives back time during which the service was down.
    pub(crate) fn credit(&mut self, downtime: Duration) {
        if let Some(clock) = &mut self.clock {
            clock.credit(downtime);
        }
        for until in self.paused_until.iter_mut().chain(self.considering.as_mut().map(|(_, until)| until)) {
            *until = until.saturating_add(downtime);
        }
    }

    /// Whether somebody is ready to play it.
    pub(crate) fn is_ready(&self) -> bool {
        matches!(self.controller(), Controller::Player | Controller::Bot)
    }
}
