//! What a spectator may know of a running game that is shown late.

use hexhall_proto::v1::{Controller, GameStatus, GameSummary, Seat, Terms};
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use crate::Table;

/// The delay under these terms, if there is one.
pub fn of(terms: &Terms) -> Option<Duration> {
    terms.spectator_delay_seconds.filter(|&seconds| seconds > 0).map(|seconds| Duration::seconds(seconds.into()))
}

impl Table {
    /// How late a reader sees the game at this version. Its members see it at once, and so does
    /// everyone once it has ended.
    #[doc(hidden)]
    pub fn delay_for(&self, reader: Option<Uuid>) -> Option<Duration> {
        of(self.terms()).filter(|_| !self.is_over() && !reader.is_some_and(|reader| self.is_member(reader)))
    }

    /// When a delayed spectator may see this version. The lobby, and the board at the start, are no secret.
    #[doc(hidden)]
    pub fn release_time(&self, with_hands: bool) -> OffsetDateTime {
        let is_start = self.play.as_ref().is_some_and(|play| play.first_version == self.version);
        let delay = of(self.terms()).filter(|_| self.play.is_some() && (with_hands || !is_start));
        self.time.saturating_add(delay.unwrap_or_default())
    }
}

/// Takes all that has changed since the start out of a summary, if its reader sees the game late.
pub fn veil(game: &mut GameSummary, reader: Option<Uuid>) {
    let is_reader = |id: &str| reader.is_some() && id.parse().ok() == reader;
    let mut players = game.seats.iter().filter_map(|seat| seat.player.as_ref());
    let is_member = is_reader(&game.host_id) || players.any(|player| is_reader(&player.id));
    if is_member || game.status() != GameStatus::Playing || game.terms.as_ref().and_then(of).is_none() {
        return;
    }
    let GameSummary { id, ruleset, status, seats, terms, host_id, create_time, .. } = std::mem::take(game);
    let seats = seats.into_iter().map(|Seat { seat, player, bot, color, entropy, .. }| {
        let controller = if player.is_some() { Controller::Player } else { Controller::Bot };
        Seat { seat, player, controller: controller.into(), bot, color, entropy, ..Seat::default() }
    });
    let (seats, update_time, delayed) = (seats.collect(), create_time, Some(true));
    *game = GameSummary {
        id,
        ruleset,
        status,
        seats,
        terms,
        host_id,
        create_time,
        update_time,
        delayed,
        ..GameSummary::default()
    };
}
