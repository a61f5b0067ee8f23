//! Moves a locked tournament on: takes in results, starts it, seats a round, or ends it.

use std::collections::HashSet;

use hexhall_proto::Error;
use hexhall_proto::v1::{EntryStatus, Stage, TournamentStatus, WebhookEvent};
use sha2::{Digest, Sha256};
use sqlx::PgConnection;
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use crate::arena::{self, Free};
use crate::championship::{self, Next};
use crate::create::LONGEST_WAIT;
use crate::field::{Field, Seating};
use crate::{Past, Result, Tournament, seat_round, standings};

/// An arena seats no further round once it has had so many.
const MOST_TABLES: usize = 10_000;

pub(crate) struct Turn<'a> {
    pub(crate) db: &'a mut PgConnection,
    pub(crate) tournament: &'a mut Tournament,
    pub(crate) now: OffsetDateTime,
}

impl Turn<'_> {
    /// Returns the field afterwards, and when there is next something to do unless a game ends first.
    pub(crate) async fn take(&mut self) -> Result<(Field, Option<OffsetDateTime>)> {
        self.take_in_results().await?;
        let mut field = Field::read(self.db, self.tournament.id()).await?;
        if self.tournament.status == TournamentStatus::Open {
            let row = &self.tournament.row;
            match row.start_time.unwrap_or(row.create_time + LONGEST_WAIT) {
                due if due > self.now => return Ok((field, Some(due))),
                _ if row.start_time.is_some() && field.can_start(self.tournament) => self.tournament.begin(self.now),
                _ => self.tournament.end(self.db, TournamentStatus::Cancelled, self.now).await?,
            }
        }
        match self.tournament.status {
            TournamentStatus::Running if self.tournament.is_arena() => self.run_arena(&mut field).await?,
            TournamentStatus::Running if field.in_play().next().is_none() => self.run_championship(&mut field).await?,
            _ => {}
        }
        Ok((field, self.tournament.row.next_round_time))
    }

    /// Frees the players of the games that have ended. An arena pauses those who were not there,
    /// unless they have joined it again since.
    async fn take_in_results(&mut self) -> Result<()> {
        let id = self.tournament.id();
        let news =
            sqlx::query!("DELETE FROM tournament_wakeups WHERE tournament_id = $1", id).execute(&mut *self.db).await?;
        let freed = sqlx::query!(
            "WITH ended AS (
                 UPDATE tournament_tables t SET settled = true FROM tournament_results r
                 WHERE tournament_id = $1 AND NOT settled AND r.game_id = t.game_id
                 RETURNING t.players, absent, create_time)
             UPDATE entrants SET free_time = now(),
                 status = CASE WHEN $2 AND status = $3 AND player_id = ANY (absent) AND free_time <= create_time THEN $4 ELSE status END
             FROM ended, unnest(players) AS seated WHERE tournament_id = $1 AND player_id = seated",
            id,
            self.tournament.is_arena(),
            i32::from(EntryStatus::Active),
            i32::from(EntryStatus::Withdrawn),
        )
        .execute(&mut *self.db)
        .await?;
        if news.rows_affected() + freed.rows_affected() == 0 {
            return Ok(());
        }
        self.tournament.tell_app(self.db, WebhookEvent::TournamentStandings).await
    }

    async fn run_championship(&mut self, field: &mut Field) -> Result<()> {
        let preliminaries_left = self.tournament.row.round < self.tournament.plan.rounds;
        let next = championship::next(field, &self.ranking(field), preliminaries_left);
        let break_ends = self.now + self.pause();
        let (stage, tables) = match next {
            Next::End => return self.tournament.end(self.db, TournamentStatus::Finished, self.now).await,
            _ if *self.tournament.row.next_round_time.get_or_insert(break_ends) > self.now => return Ok(()),
            Next::Knockout(stage, tables) => (stage, tables),
            Next::Preliminary(players) => (Stage::Preliminary, self.draw(field, players).await?),
        };
        self.tournament.row.next_round_time = None;
        self.store_round(field, stage, tables).await
    }

    async fn draw(&mut self, field: &Field, mut players: Vec<Uuid>) -> Result<Vec<Vec<Uuid>>> {
        let mut past = Past::default();
        field.tables.iter().for_each(|table| past.add(&table.players));
        self.blocks(&players).await?.into_iter().for_each(|(one, other)| past.keep_apart(one, other));
        players.sort_unstable();
        let row = &self.tournament.row;
        let seed = Sha256::new().chain_update(&row.seed).chain_update(row.round.to_be_bytes()).finalize().into();
        tokio::task::spawn_blocking(move || seat_round(&players, &past, seed)).await.map_err(Error::internal)
    }

    async fn run_arena(&mut self, field: &mut Field) -> Result<()> {
        let closes = self.tournament.row.end_time.unwrap_or(self.now);
        if closes <= self.now || field.tables.len() >= MOST_TABLES {
            self.tournament.row.next_round_time = None;
            return match field.in_play().next() {
                None => self.tournament.end(self.db, TournamentStatus::Finished, self.now).await,
                Some(_) => Ok(()),
            };
        }
        if self.tournament.row.next_round_time.is_some_and(|time| time > self.now) {
            return Ok(());
        }
        let pause = self.pause().max(Duration::SECOND);
        self.tournament.row.next_round_time = Some(closes.min(self.now + pause));

        let seated: HashSet<Uuid> = field.in_play().flat_map(|table| table.players.iter().copied()).collect();
        let free = self.ranking(field).into_iter().enumerate().filter_map(|(rank, player)| {
            let entrant = field.entrants.get(&player).filter(|entrant| entrant.status == EntryStatus::Active)?;
            (!seated.contains(&player)).then_some(Free { player, rank, since: entrant.free_time })
        });
        let free: Vec<Free> = free.collect();
        let blocks = self.blocks(&Vec::from_iter(free.iter().map(|free| free.player))).await?;
        self.store_round(field, Stage::Preliminary, arena::seat(free, &blocks, self.now - pause)).await
    }

    async fn store_round(&mut self, field: &mut Field, stage: Stage, tables: Vec<Vec<Uuid>>) -> Result<()> {
        self.tournament.row.round += i32::from(!tables.is_empty());
        for (number, players) in (1..).zip(tables) {
            let table = Seating {
                round: self.tournament.row.round,
                number,
                stage,
                game: Uuid::now_v7(),
                players,
                ..Seating::default()
            };
            sqlx::query!(
                "INSERT INTO tournament_tables VALUES ($1, $2, $3, $4, $5, $6)",
                self.tournament.id(),
                table.round,
                number,
                i32::from(stage),
                table.game,
                &table.players,
            )
            .execute(&mut *self.db)
            .await?;
            field.tables.push(table);
        }
        Ok(())
    }

    async fn blocks(&mut self, players: &[Uuid]) -> Result<HashSet<(Uuid, Uuid)>> {
        Ok(hexhall_identity::blocks_among(&mut *self.db, players).await?.into_iter().collect())
    }

    fn ranking(&self, field: &Field) -> Vec<Uuid> {
        let lines = standings::rank(field, &self.tournament.row.seed, self.tournament.is_arena());
        lines.into_iter().map(|(player, _)| player).collect()
    }

    fn pause(&self) -> Duration {
        Duration::seconds(self.tournament.plan.break_seconds.into())
    }
}
