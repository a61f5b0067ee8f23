//! Brings a match's tickets up to date with its game. The log is the truth, and a ticket's state
//! only moves on, so any node may do this at any time.

use std::{collections::HashMap, sync::Arc, time::Duration};

use hexhall_proto::{
    Error, ErrorKind,
    v1::{Controller, CreateCommand, GameStatus, Record, TableEvent, event, table_event},
};
use hexhall_table::{Chair, Order, Table};
use prost::Message;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{
    Matchmaker, Result,
    tickets::{State, lock_tickets},
};

const CHECK_CONFIRMATIONS: Duration = Duration::from_secs(1);
/// A player who wants to queue again has their game looked at then. This only tidies up.
const CHECK_PLAY: Duration = Duration::from_hours(1);

impl Matchmaker {
    /// Catches up with a player's match that has yet to start, since the start ends their other searches.
    pub(crate) async fn follow_matches_of(&self, player: Uuid) -> Result<()> {
        let games = sqlx::query_scalar!(
            r#"SELECT game_id AS "game!" FROM tickets WHERE player_id = $1 AND state IN ('paired', 'confirming')"#,
            player,
        );
        for game in games.fetch_all(self.pool()).await? {
            self.follow_match(game).await?;
        }
        Ok(())
    }

    pub(crate) async fn follow_match(&self, game: Uuid) -> Result<()> {
        let table = self.game_of_match(game).await?;
        let departures = self.departures(&table).await?;
        let (mut players, mut states, mut faults, mut times) = (vec![], vec![], vec![], vec![]);
        for (seat, chair) in (0..).zip(table.chairs()) {
            let state = state_of(&table, chair);
            players.push(chair.player());
            states.push(state);
            faults.push(state == State::Missed || chair.has_left());
            times.push(departures.get(&seat).copied().unwrap_or(table.update_time()));
        }

        let mut transaction = self.pool().begin().await?;
        lock_tickets(&mut transaction, &table.members()).await?;
        if table.start_time().is_some() {
            sqlx::query!(
                "UPDATE tickets SET state = 'cancelled', update_time = now()
                 WHERE state = 'waiting' AND expire_time > now()
                     AND player_id IN (SELECT player_id FROM tickets WHERE game_id = $1 AND state < 'playing')",
                game,
            )
            .execute(&mut *transaction)
            .await?;
        }
        sqlx::query!(
            "WITH moving AS (
                 SELECT id, seat.state, seat.at_fault, seat.time FROM tickets t
                 JOIN unnest($2::uuid[], $3::ticket_state[], $4::bool[], $5::timestamptz[])
                     AS seat (player_id, state, at_fault, time) USING (player_id)
                 WHERE game_id = $1 AND t.state <= 'playing' AND (t.state < seat.state OR seat.state = 'waiting'))
             UPDATE tickets t SET
                 state = moving.state, at_fault = moving.at_fault, update_time = moving.time,
                 game_id = CASE WHEN moving.state <> 'waiting' THEN game_id END,
                 expire_time = now() + lifetime
             FROM moving WHERE t.id = moving.id",
            game,
            players as _,
            &states as _,
            &faults,
            &times,
        )
        .execute(&mut *transaction)
        .await?;
        let schedule = match next_check(&table, self.now()) {
            Some(wait) => {
                sqlx::query!("UPDATE matches SET check_time = now() + $1 WHERE game_id = $2", wait as _, game)
            }
            None => sqlx::query!("DELETE FROM matches WHERE game_id = $1", game),
        };
        schedule.execute(&mut *transaction).await?;
        transaction.commit().await?;

        if states.contains(&State::Waiting) || states.contains(&State::Missed) {
            self.wake_workers();
        }
        Ok(())
    }

    /// When each seat's player left. A cooldown runs from then, however late it is noticed.
    async fn departures(&self, table: &Table) -> Result<HashMap<i32, OffsetDateTime>> {
        let mut times = HashMap::new();
        if !table.chairs().iter().any(Chair::has_left) {
            return Ok(times);
        }
        for entry in self.database.log().read(table.id(), 0).await? {
            let record = Record::decode(entry.body.as_slice()).map_err(Error::internal)?;
            for event in &record.events {
                if let Some(event::Kind::Table(TableEvent { kind: Some(table_event::Kind::PlayerLeft(left)) })) =
                    &event.kind
                {
                    times.insert(left.seat, Order::of(&record)?.time);
                }
            }
        }
        Ok(times)
    }

    /// Creates the game if nobody has yet.
    async fn game_of_match(&self, game: Uuid) -> Result<Arc<Table>> {
        match self.tables.latest(game).await {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            found => return found,
        }
        let command = sqlx::query_scalar!("SELECT command FROM matches WHERE game_id = $1", game);
        match command.fetch_optional(self.pool()).await? {
            Some(command) => {
                let command = CreateCommand::decode(command.as_slice()).map_err(Error::internal)?;
                self.lobby.assign(game, command).await
            }
            // It was created and called off in the meantime.
            None => self.tables.latest(game).await,
        }
    }
}

fn state_of(table: &Table, chair: &Chair) -> State {
    match (table.start_time(), table.result()) {
        (None, None) => State::Confirming,
        // One player's refusal ends the match early, and then the others are not late.
        (None, Some(result)) => {
            let late = result.reason == "expired" && chair.controller() == Controller::Reserved;
            if late || chair.has_left() { State::Missed } else { State::Waiting }
        }
        (Some(_), None) if !chair.has_left() => State::Playing,
        (Some(_), Some(result)) if !result.standings.is_empty() => State::Finished,
        (Some(_), _) => State::Released,
    }
}

fn next_check(table: &Table, now: OffsetDateTime) -> Option<Duration> {
    match table.status() {
        GameStatus::Waiting => Some(CHECK_CONFIRMATIONS),
        GameStatus::Playing => {
            let age = (now - table.create_time()).whole_seconds();
            Some(CHECK_PLAY.max(Duration::from_secs(age.unsigned_abs())))
        }
        _ => None,
    }
}
