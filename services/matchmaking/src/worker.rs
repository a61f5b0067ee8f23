//! The matchmaking role: pairs the queues, looks after matches, and sleeps when nobody queues.

use std::time::Duration;

use futures::{StreamExt, stream};
use hexhall_proto::v1 as pb;
use hexhall_store::Topic;
use hexhall_telemetry::{gauge, metric};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{Matchmaker, Result, queue::WEEK};

/// The pause between rounds, in which further tickets gather.
const PAUSE: Duration = Duration::from_millis(50);
/// How often widened windows are tried.
const WHILE_WAITING: Duration = Duration::from_secs(1);
/// How soon this node notices the work of one that died without a signal.
const WHILE_IDLE: Duration = Duration::from_secs(10);
const TIDY_EVERY: Duration = Duration::from_hours(1);
/// How long a node has to itself for a match that it claimed.
const LEASE: Duration = Duration::from_secs(5);
const MATCHES_PER_ROUND: i64 = 128;
const MATCHES_AT_ONCE: usize = 4;

/// Who is waiting in one queue.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Backlog {
    /// The queue's id.
    pub queue: String,
    /// How many tickets are waiting.
    pub waiting: usize,
    /// For how long the oldest has.
    pub longest_wait: Duration,
}

impl Matchmaker {
    /// Pairs players, until `shutdown`.
    pub async fn run(self, shutdown: CancellationToken) {
        let mut signals = self.database.signals().watch(Topic::Tickets, Uuid::nil());
        let pair = async {
            loop {
                let rest = self.round().await.unwrap_or_else(|error| {
                    tracing::warn!(%error, "a round of matchmaking failed, and will be repeated");
                    WHILE_WAITING
                });
                sleep(PAUSE).await;
                timeout(rest, signals.changed()).await.ok();
            }
        };
        let tidy = async {
            loop {
                if let Err(error) = self.tidy().await {
                    tracing::warn!(%error, "could not delete old tickets");
                }
                sleep(TIDY_EVERY).await;
            }
        };
        shutdown.run_until_cancelled(async { tokio::join!(pair, tidy) }).await;
    }

    /// The backlog of each queue in which anyone is waiting, across all nodes.
    pub async fn backlogs(&self) -> Result<Vec<Backlog>> {
        let backlogs = sqlx::query!(
            r#"SELECT queue, count(*) AS "waiting!", extract(epoch FROM now() - min(create_time))::float8 AS "seconds!"
               FROM tickets WHERE state = 'waiting' AND expire_time > now() GROUP BY queue"#,
        )
        .map(|row| Backlog {
            queue: row.queue,
            waiting: row.waiting as usize,
            longest_wait: Duration::try_from_secs_f64(row.seconds).unwrap_or_default(),
        });
        Ok(backlogs.fetch_all(self.pool()).await?)
    }

    /// Sets each queue's gauges from the database.
    pub async fn measure(&self) -> Result<()> {
        let backlogs = self.backlogs().await?;
        for queue in &self.current().await?.queues {
            let backlog = backlogs.iter().find(|backlog| backlog.queue == queue.id());
            let (waiting, longest) = backlog.map(|backlog| (backlog.waiting, backlog.longest_wait)).unwrap_or_default();
            gauge!(metric::QUEUE_LENGTH, "queue" => queue.id().to_owned()).set(waiting as f64);
            gauge!(metric::QUEUE_LONGEST_WAIT, "queue" => queue.id().to_owned()).set(longest);
        }
        Ok(())
    }

    /// The shared queues and those of `app`.
    pub async fn queues(&self, app: Option<Uuid>) -> Result<Vec<pb::Queue>> {
        let (config, backlogs) = (self.current().await?, self.backlogs().await?);
        let shown = config.queues.iter().filter(|queue| queue.app.is_none() || queue.app == app).map(|queue| {
            let backlog = backlogs.iter().find(|backlog| backlog.queue == queue.id());
            let waiting = backlog.map_or(0, |backlog| backlog.waiting as i32);
            pb::Queue { waiting, open: queue.is_open(self.now()), ..queue.shown.clone() }
        });
        Ok(shown.collect())
    }

    /// Returns how long the next round can wait.
    async fn round(&self) -> Result<Duration> {
        let mut rest = WHILE_IDLE;
        for backlog in self.backlogs().await? {
            let config = self.current().await?;
            match config.queue(&backlog.queue) {
                // This node may have yet to hear that it has opened.
                Some(queue) if !queue.is_open(self.now()) => {
                    let latest = self.latest(&mut *self.pool().acquire().await?).await?;
                    if latest.queue(queue.id()).is_some_and(|queue| !queue.is_open(self.now())) {
                        self.empty_queue(queue.id()).await?;
                    }
                    rest = WHILE_WAITING;
                }
                Some(queue) if backlog.waiting < queue.seats => {}
                Some(queue) => {
                    self.pair_queue(queue, &config.seasons.of_app(queue.app)).await?;
                    rest = WHILE_WAITING;
                }
                None => rest = WHILE_WAITING,
            }
        }
        let due = sqlx::query_scalar!("SELECT extract(epoch FROM min(check_time) - now())::float8 FROM matches");
        let due = due.fetch_one(self.pool()).await?;
        let due_in = due.map_or(rest, |seconds| Duration::try_from_secs_f64(seconds).unwrap_or_default());
        if due_in.is_zero() {
            self.follow_due_matches().await?;
        }
        Ok(rest.min(due_in))
    }

    async fn follow_due_matches(&self) -> Result<()> {
        let games = sqlx::query_scalar!(
            "UPDATE matches SET check_time = now() + $1 WHERE game_id = ANY (ARRAY(
                 SELECT game_id FROM matches WHERE check_time <= now()
                 ORDER BY check_time LIMIT $2 FOR UPDATE SKIP LOCKED))
             RETURNING game_id",
            LEASE as _,
            MATCHES_PER_ROUND,
        )
        .fetch_all(self.pool())
        .await?;
        let follow = |game| async move {
            if let Err(error) = self.follow_match(game).await {
                tracing::warn!(%error, %game, "could not follow a match, and will try again");
            }
        };
        stream::iter(games).for_each_concurrent(MATCHES_AT_ONCE, follow).await;
        Ok(())
    }

    /// Readers go by a ticket's time, so marking it as expired only keeps the queue's index small.
    async fn tidy(&self) -> Result<()> {
        sqlx::query!(
            "UPDATE tickets SET state = 'expired', update_time = expire_time WHERE id IN (
                 SELECT id FROM tickets WHERE state = 'waiting' AND expire_time <= now() FOR UPDATE SKIP LOCKED)",
        )
        .execute(self.pool())
        .await?;
        sqlx::query!(
            "DELETE FROM tickets WHERE id IN (
                 SELECT id FROM tickets WHERE state > 'playing' AND update_time < now() - $1 * interval '1s'
                 FOR UPDATE SKIP LOCKED)",
            f64::from(WEEK),
        )
        .execute(self.pool())
        .await?;
        Ok(())
    }
}
