//! Works off the queue, one game at a time and behind all play.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use hexhall_audit::analysis;
use hexhall_proto::Error;
use hexhall_proto::v1::{Analysis, Record};
use hexhall_table::Table;
use prost::Message;
use tokio::sync::{oneshot, watch};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use crate::{Analyses, Result};

/// How often an idle worker looks for a game, and a busy one reports its progress.
const PACE: Duration = Duration::from_secs(1);
/// A game whose worker has been silent for this long goes to another.
const LEASE: Duration = Duration::from_secs(15);
const ATTEMPTS: i32 = 5;
/// On a busy core it gets about a tenth of what play gets, and so still finishes.
#[cfg(target_os = "linux")]
const NICENESS: i32 = 10;

impl Analyses {
    /// Analyses the games that are waiting. It never returns, and may be dropped at any time.
    pub async fn run(self) {
        loop {
            let was_busy = self.take_one().await.unwrap_or_else(|error| {
                tracing::warn!(%error, "could not analyse a game, and will try again");
                false
            });
            if !was_busy {
                sleep(PACE).await;
            }
        }
    }

    async fn take_one(&self) -> Result<bool> {
        let claim = sqlx::query!(
            "UPDATE analyses SET lease_until = now() + $1, attempts = attempts + 1 WHERE game_id = (
                 SELECT game_id FROM analyses WHERE result IS NULL AND lease_until < now()
                 ORDER BY place, create_time LIMIT 1 FOR UPDATE SKIP LOCKED)
             RETURNING game_id, attempts",
            LEASE as _,
        );
        let Some(job) = claim.fetch_optional(self.pool()).await? else { return Ok(false) };
        if job.attempts > ATTEMPTS {
            tracing::error!(game = %job.game_id, "gave up on analysing a game");
            let failed = Analysis {
                game_id: job.game_id.to_string(),
                requested: true,
                done: true,
                failed: true,
                ..Analysis::default()
            };
            sqlx::query!("UPDATE analyses SET result = $2 WHERE game_id = $1", job.game_id, failed.encode_to_vec())
                .execute(self.pool())
                .await?;
        } else {
            let table = self.commands.tables().latest(job.game_id).await?;
            self.store(&table, &self.analyse(table.clone()).await?).await?;
        }
        Ok(true)
    }

    async fn analyse(&self, table: Arc<Table>) -> Result<Analysis> {
        let (game, log) = (table.id(), self.database.log());
        let records =
            log.read_range(game, 0, table.version()).await?.into_iter().map(|entry| Record::decode(&entry.body[..]));
        let records: Vec<Record> = records.collect::<std::result::Result<_, _>>().map_err(Error::internal)?;
        let ((tell, progress), (finish, mut outcome)) = (watch::channel(0.0), oneshot::channel());
        // A thread of its own, since a thread cannot raise its priority again.
        let work = move || {
            #[cfg(target_os = "linux")]
            rustix::process::setpriority_process(None, NICENESS).ok();
            finish.send(analysis::of_records(&table, &records, |share| tell.send(share).is_ok())).ok();
        };
        thread::Builder::new().name("analysis".into()).spawn(work).map_err(Error::internal)?;
        loop {
            if let Ok(outcome) = timeout(PACE, &mut outcome).await {
                return outcome.map_err(Error::internal)?;
            }
            let share = *progress.borrow();
            self.report(game, share).await?;
        }
    }

    async fn report(&self, game: Uuid, progress: f64) -> Result<()> {
        let renewal = sqlx::query!(
            "UPDATE analyses SET lease_until = now() + $2, progress = $3 WHERE game_id = $1",
            game,
            LEASE as _,
            progress
        );
        Ok(renewal.execute(self.pool()).await.map(drop)?)
    }

    async fn store(&self, table: &Table, analysis: &Analysis) -> Result<()> {
        let people =
            table.chairs().iter().zip(&analysis.seats).filter(|(_, seat)| seat.decisions > 0 && !table.terms().sandbox);
        let (players, (accuracies, decisions)): (Vec<Uuid>, (Vec<f64>, Vec<i32>)) =
            people.filter_map(|(chair, seat)| Some((chair.player()?, (seat.accuracy, seat.decisions)))).collect();
        sqlx::query!(
            "WITH stored AS (UPDATE analyses SET method = $2, result = $3 WHERE game_id = $1)
             INSERT INTO accuracies (game_id, method, end_time, ruleset, player_id, accuracy, decisions)
             SELECT $1, $2, $4, $5, * FROM unnest($6::uuid[], $7::float8[], $8::integer[])
             ON CONFLICT (player_id, end_time, game_id)
             DO UPDATE SET method = $2, accuracy = excluded.accuracy, decisions = excluded.decisions",
            table.id(),
            analysis.method,
            analysis.encode_to_vec(),
            table.end_time(),
            table.ruleset(),
            &players,
            &accuracies,
            &decisions,
        )
        .execute(self.pool())
        .await?;
        Ok(())
    }
}
