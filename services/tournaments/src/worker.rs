//! Looks after each tournament that is due, and makes its games agree with what it has stored.

use futures::{StreamExt, TryStreamExt, stream};
use hexhall_proto::v1::{
    self as pb, AbortCause, Controller, CreateCommand, EntryStatus, Occupant, Stage, TournamentStatus, WebhookEvent,
};
use hexhall_proto::{Error, ErrorKind};
use hexhall_store::Topic;
use hexhall_table::Command;
use prost::Message;
use time::Duration;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::field::{Field, Seating};
use crate::rounds::Turn;
use crate::{Result, Tournament, Tournaments};

/// The pause in which further work gathers.
const PAUSE: Duration = Duration::milliseconds(100);
/// How long a node has to itself for a tournament, and how soon it notices one that another node left.
const LEASE: Duration = Duration::seconds(5);
/// A rebuild stores results and wakes nobody.
const WHILE_PLAYING: Duration = Duration::minutes(1);
const TOURNAMENTS_AT_ONCE: usize = 2;
const GAMES_AT_ONCE: usize = 8;
/// It fills a table of two.
const THIRD_PLAYER: &str = "medium";

impl Tournaments {
    /// Runs tournaments, until `shutdown`.
    pub async fn run(self, shutdown: CancellationToken) {
        let mut signals = self.database.signals().watch(Topic::Tournament, Uuid::nil());
        let work = async {
            loop {
                let rest = self.tend_all().await.unwrap_or_else(|error| {
                    tracing::warn!(%error, "could not look for tournaments that are due");
                    LEASE
                });
                sleep(PAUSE.unsigned_abs()).await;
                timeout(rest.try_into().unwrap_or_default(), signals.changed()).await.ok();
            }
        };
        shutdown.run_until_cancelled(work).await;
    }

    /// Returns how long the next look can wait.
    async fn tend_all(&self) -> Result<Duration> {
        let due = sqlx::query_scalar!(
            "UPDATE tournaments SET check_time = $2 WHERE id = ANY (ARRAY(
                 SELECT id FROM tournaments WHERE id = ANY (ARRAY(
                     (SELECT id FROM tournaments WHERE check_time <= $1 ORDER BY check_time LIMIT 16)
                     UNION (SELECT DISTINCT tournament_id FROM tournament_wakeups LIMIT 16)))
                 FOR NO KEY UPDATE SKIP LOCKED))
             RETURNING id",
            self.database.now(),
            self.database.now() + LEASE,
        )
        .fetch_all(self.pool())
        .await?;
        let tend = |tournament| async move {
            if let Err(error) = self.tend(tournament).await {
                tracing::warn!(%error, %tournament, "could not move a tournament on, and will try again");
            }
        };
        let was_busy = !due.is_empty();
        stream::iter(due).for_each_concurrent(TOURNAMENTS_AT_ONCE, tend).await;
        let next = sqlx::query_scalar!("SELECT min(check_time) FROM tournaments").fetch_one(self.pool()).await?;
        Ok(if was_busy { Duration::ZERO } else { next.map_or(LEASE, |time| LEASE.min(time - self.database.now())) })
    }

    async fn tend(&self, id: Uuid) -> Result<()> {
        let (mut transaction, mut tournament) = self.lock(id).await?;
        let now = self.database.now();
        let (field, due) = Turn { db: &mut transaction, tournament: &mut tournament, now }.take().await?;
        // If this node dies before the games agree, another takes over when the lease ends.
        self.commit_until(transaction, &mut tournament, Some(now + LEASE)).await?;

        self.open_tables(&tournament, &field).await?;
        for table in field.in_play() {
            self.clear_table(&tournament, &field, table).await?;
        }
        let due = due.into_iter().chain(field.in_play().next().map(|_| now + WHILE_PLAYING)).min();
        sqlx::query!(
            "UPDATE tournaments SET check_time = $3 WHERE id = $1 AND revision = $2",
            id,
            tournament.row.revision,
            due
        )
        .execute(self.pool())
        .await?;
        Ok(())
    }

    /// Creates the games that are missing, and only then shows their tables.
    async fn open_tables(&self, tournament: &Tournament, field: &Field) -> Result<()> {
        let missing: Vec<Seating> = field.tables.iter().filter(|table| table.invite_code.is_none()).cloned().collect();
        if missing.is_empty() {
            return Ok(());
        }
        let stored = sqlx::query_scalar!("SELECT command FROM tournaments WHERE id = $1", tournament.id());
        let blueprint = &CreateCommand::decode(&stored.fetch_one(self.pool()).await?[..]).map_err(Error::internal)?;
        let open = |table: Seating| async move {
            let game = self.lobby.assign(table.game, command(blueprint, tournament, &table)).await?;
            Ok::<_, Error>((table.game, game.invite_code().unwrap_or_default()))
        };
        let (games, codes): (Vec<Uuid>, Vec<String>) =
            stream::iter(missing).map(open).buffer_unordered(GAMES_AT_ONCE).try_collect().await?;

        let (mut transaction, mut tournament) = self.lock(tournament.id()).await?;
        let shown = sqlx::query!(
            "UPDATE tournament_tables SET invite_code = code FROM unnest($2::uuid[], $3::text[]) AS opened (game, code)
             WHERE tournament_id = $1 AND game_id = game AND invite_code IS NULL",
            tournament.id(),
            &games,
            &codes,
        )
        .execute(&mut *transaction)
        .await?;
        if shown.rows_affected() > 0 {
            tournament.tell_app(&mut transaction, WebhookEvent::TournamentRound).await?;
        }
        self.commit(transaction, &mut tournament).await
    }

    /// Takes those who are out from a table, so that nobody waits for them.
    async fn clear_table(&self, tournament: &Tournament, field: &Field, table: &Seating) -> Result<()> {
        let mut orders = Vec::new();
        if tournament.status == TournamentStatus::Cancelled {
            orders.push((None, Command::Abort(pb::AbortCommand { cause: AbortCause::Cancelled.into() })));
        }
        for &player in &table.players {
            match field.status_of(player) {
                EntryStatus::Disqualified => {
                    orders.push((None, Command::Dismiss(pb::DismissCommand { player_id: player.to_string() })));
                }
                EntryStatus::Withdrawn => {
                    let game = self.commands.tables().latest(table.game).await?;
                    let mut kept = game.chairs().iter().filter(|chair| chair.controller() == Controller::Reserved);
                    if kept.any(|chair| chair.player() == Some(player)) {
                        orders.push((Some(player), Command::Leave(pb::LeaveCommand {})));
                    }
                }
                _ => {}
            }
        }
        for (actor, command) in orders {
            match self.commands.submit(table.game, actor, command, "").await {
                // The game has moved on meanwhile.
                Err(error) if error.kind() == ErrorKind::Refused => {}
                outcome => drop(outcome?),
            }
        }
        Ok(())
    }
}

fn command(blueprint: &CreateCommand, tournament: &Tournament, table: &Seating) -> CreateCommand {
    let keep = |player: &Uuid| Occupant { player_id: player.to_string(), reserved: true, ..Occupant::default() };
    let mut occupants: Vec<Occupant> = table.players.iter().map(keep).collect();
    occupants.resize(occupants.len().max(3), Occupant { bot: THIRD_PLAYER.into(), ..Occupant::default() });
    let is_knockout = table.stage != Stage::Preliminary;
    let terms = pb::Terms {
        tournament_id: Some(tournament.id().to_string()),
        stand_ins: Some(true),
        keep_seat_order: !tournament.is_arena() && !is_knockout,
        choose_seats: is_knockout.then_some(true),
        ..blueprint.terms.clone().unwrap_or_default()
    };
    CreateCommand {
        players: occupants.len() as i32,
        occupants,
        terms: Some(terms),
        wait_seconds: tournament.plan.confirm_seconds,
        ..blueprint.clone()
    }
}
