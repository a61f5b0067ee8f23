//! Adds to a view what the log does not hold: players' names, and the time since its last record.

use std::sync::Arc;

use hexhall_identity::Caller;
use hexhall_proto::Error;
use hexhall_proto::v1 as pb;
use hexhall_table::{Audience, Table, from_timestamp, to_timestamp};
use hexhall_words::Language;
use prost_types::Timestamp;
use uuid::Uuid;

use super::access;
use crate::{Services, language};

/// Adds what the viewer may not do. A spectator is told nothing.
pub(super) fn explained(table: &Table, you: &mut Option<pb::You>, language: &Language) {
    you.iter_mut().for_each(|you| table.explain(you, language));
}

impl Services {
    /// A game as it was when its version was made. The same version always gives the same view.
    pub(super) async fn game_then(
        &self,
        table: &Table,
        audience: Audience,
        language: &Language,
    ) -> Result<pb::Game, Error> {
        let mut game = table.game_in(audience, language);
        self.name_seats(game.seats.iter_mut()).await?;
        Ok(game)
    }

    /// A game at its latest version, as it is now.
    pub(super) async fn game_now(&self, mut game: pb::Game) -> Result<pb::Game, Error> {
        self.name_seats(game.seats.iter_mut()).await?;
        if game.result.is_none() {
            self.credit_downtime(&game.id, game.update_time, &mut game.deadlines, &mut game.expire_time).await?;
            game.server_time = Some(to_timestamp(self.database.now().truncate_to_millisecond()));
        }
        Ok(game)
    }

    /// The latest version that the caller may see, as it is now. Behind a delay, "now" is when it was made.
    pub(super) async fn latest_view(
        &self,
        table: &Table,
        caller: &Caller,
        audience: Audience,
    ) -> Result<pb::Game, Error> {
        let language = language::current();
        let is_late = table.start_time().is_some() && table.delay_for(access::live_reader(caller)).is_some();
        let mut game = match is_late {
            true => self.game_then(table, audience, &language).await?,
            false => self.game_now(table.game_in(audience, &language)).await?,
        };
        if access::is_own_app(table.terms(), caller) {
            game.invite_code = table.invite_code().unwrap_or_default();
        }
        Ok(game)
    }

    /// The reply to a player's or an app's command.
    pub(super) async fn game_for(&self, table: Arc<Table>, caller: &Caller) -> Result<Option<pb::Game>, Error> {
        let table = self.games.behind_delay(table, caller).await?;
        self.latest_view(&table, caller, access::audience(&table, caller, None, false)?).await.map(Some)
    }

    pub(super) async fn update(
        &self,
        table: &Table,
        audience: Audience,
        with_game: bool,
        explain: bool,
        language: &Language,
    ) -> Result<pb::Update, Error> {
        let mut update = table.update_in(audience, language);
        if with_game {
            update.game = Some(Box::new(Box::pin(self.game_then(table, audience, language)).await?));
        }
        if explain {
            explained(table, update.game.as_mut().map_or(&mut update.you, |game| &mut game.you), language);
        }
        Ok(update)
    }

    /// The deadlines of a game that is being followed, unless they cannot be told just now.
    pub(super) async fn clocks(&self, game: Uuid, reader: Option<Uuid>) -> Option<pb::Clocks> {
        let pb::GameSummary { id, version, mut deadlines, mut expire_time, update_time, .. } =
            self.games.tables().cached(game).filter(|table| table.delay_for(reader).is_none())?.summary();
        self.credit_downtime(&id, update_time, &mut deadlines, &mut expire_time).await.ok()?;
        Some(pb::Clocks { version, deadlines, expire_time })
    }

    /// Completes stored summaries.
    pub(crate) async fn present_summaries(&self, games: &mut [pb::GameSummary]) -> Result<(), Error> {
        let seats: Vec<&mut pb::Seat> = games.iter_mut().flat_map(|game| &mut game.seats).collect();
        self.name_seats(seats.into_iter()).await?;
        for game in games.iter_mut().filter(|game| game.result.is_none()) {
            self.credit_downtime(&game.id, game.update_time, &mut game.deadlines, &mut game.expire_time).await?;
        }
        Ok(())
    }

    async fn name_seats(&self, seats: impl Iterator<Item = &mut pb::Seat>) -> Result<(), Error> {
        let players: Vec<&mut pb::Player> = seats.filter_map(|seat| seat.player.as_mut()).collect();
        self.name_players(players).await
    }

    pub(super) async fn name_players(&self, players: Vec<&mut pb::Player>) -> Result<(), Error> {
        let ids: Vec<Uuid> = players.iter().map(|player| player.id.parse().unwrap_or_default()).collect();
        let known = Box::pin(self.identity.players(&ids)).await?;
        for (player, id) in players.into_iter().zip(&ids) {
            if let Some(known) = known.get(id) {
                player.clone_from(known);
            }
        }
        Ok(())
    }

    /// The game's next record will note the downtime. Until then, its deadlines are moved here.
    async fn credit_downtime(
        &self,
        game: &str,
        updated: Option<Timestamp>,
        deadlines: &mut [pb::Deadline],
        expiry: &mut Option<Timestamp>,
    ) -> Result<(), Error> {
        let Some(updated) = updated.as_ref().and_then(from_timestamp) else {
            return Ok(());
        };
        let downtime = self.games.commands.downtime_of(game.parse().unwrap_or_default(), updated).await?;
        for time in deadlines.iter_mut().map(|deadline| &mut deadline.time).chain([expiry]) {
            *time = time.as_ref().and_then(from_timestamp).map(|time| to_timestamp(time.saturating_add(downtime)));
        }
        Ok(())
    }
}
