//! Claims the deliveries that are due, and tries them.
//!
//! Each webhook has lanes of its own, so a slow receiver holds up only its own deliveries. A claim
//! is a lease: if this node dies during an attempt, any node tries again when it runs out.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use hexhall_telemetry::{counter, gauge, histogram, metric};
use sqlx::FromRow;
use time::OffsetDateTime;
use tokio::{
    task::{self, JoinSet},
    time::{MissedTickBehavior, interval},
};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{Result, Webhooks, send::Sender};

const LANES: i64 = 8;
const POLL_EVERY: Duration = Duration::from_millis(500);
const SWEEP_EVERY: Duration = Duration::from_mins(10);
const LEASE_MARGIN: Duration = Duration::from_secs(5);
const MAX_TIMEOUT: Duration = Duration::from_mins(10);
const MAX_BACKOFF: Duration = Duration::from_hours(1);

/// With the backoff, these take three days. Time during which the server is down uses up none.
const MAX_ATTEMPTS: i32 = 84;

#[derive(FromRow)]
pub(crate) struct Job {
    pub(crate) id: Uuid,
    webhook_id: Uuid,
    attempts: i32,
    pub(crate) url: String,
    pub(crate) secret: Vec<u8>,
    pub(crate) event: i32,
    pub(crate) event_time: OffsetDateTime,
    pub(crate) game: Option<Vec<u8>>,
    pub(crate) players: Vec<Uuid>,
    pub(crate) deadline: Option<OffsetDateTime>,
}

impl Webhooks {
    /// Delivers until `shutdown`, giving each receiver `timeout` to answer.
    pub async fn run(self, timeout: Duration, shutdown: CancellationToken) {
        let timeout = timeout.min(MAX_TIMEOUT);
        let sender = Arc::new(Sender::new(self.guard.clone(), timeout));
        let (mut polls, mut sweeps) = (interval(POLL_EVERY), interval(SWEEP_EVERY));
        polls.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut attempts = JoinSet::new();
        let mut busy: HashMap<task::Id, Uuid> = HashMap::new();
        loop {
            tokio::select! {
                () = shutdown.cancelled() => break,
                _ = polls.tick() => {}
                _ = sweeps.tick() => report(self.sweep().await),
                Some(done) = attempts.join_next_with_id() => {
                    busy.remove(&done.map_or_else(|error| error.id(), |(id, ())| id));
                }
            }
            let claimed = self.claim(busy.values().copied().collect(), timeout + LEASE_MARGIN);
            for job in report(claimed.await) {
                let (webhook, this, sender) = (job.webhook_id, self.clone(), sender.clone());
                let attempt = attempts.spawn(async move { report(this.attempt(&sender, &job).await) });
                busy.insert(attempt.id(), webhook);
            }
        }
        while attempts.join_next().await.is_some() {}
    }

    /// Sets the backlog's gauge from the database.
    pub async fn measure(&self) -> Result<()> {
        let due: i64 = sqlx::query_scalar("SELECT count(*) FROM webhook_deliveries WHERE next_attempt_time <= now()")
            .fetch_one(&self.pool)
            .await?;
        gauge!(metric::WEBHOOK_BACKLOG).set(due as f64);
        Ok(())
    }

    /// Leases what is due for each webhook's free lanes. `busy` has one entry for each taken lane.
    async fn claim(&self, busy: Vec<Uuid>, lease: Duration) -> Result<Vec<Job>> {
        let query = sqlx::query_as(
            "WITH due AS MATERIALIZED (
                 SELECT next.id, w.url, w.secret FROM webhooks w, LATERAL (
                     SELECT id FROM webhook_deliveries
                     WHERE webhook_id = w.id AND next_attempt_time <= now()
                     ORDER BY next_attempt_time
                     LIMIT $1 - cardinality(array_positions($2::uuid[], w.id))
                     FOR UPDATE SKIP LOCKED) AS next)
             UPDATE webhook_deliveries d
             SET attempts = attempts + 1, attempt_time = now(), next_attempt_time = now() + $3
             FROM due WHERE d.id = due.id
             RETURNING d.*, due.url, due.secret",
        );
        Ok(query.bind(LANES).bind(busy).bind(lease).fetch_all(&self.pool).await?)
    }

    async fn attempt(&self, sender: &Sender, job: &Job) -> Result<()> {
        let (payload, began) = (self.payload(job).await?, Instant::now());
        let answer = sender.send(job, payload).await;
        histogram!(metric::WEBHOOK_DURATION).record(began.elapsed());
        let error = match &answer {
            Ok(status) if status.is_success() => None,
            Ok(status) if status.is_redirection() => Some("redirects are not followed".to_owned()),
            Ok(status) => Some(format!("the receiver answered {status}")),
            Err(error) => Some(error.replace('\0', "")),
        };
        let retry = error.as_ref().and(backoff(job.attempts));
        let outcome = match (&error, retry) {
            (None, _) => "delivered",
            (Some(_), Some(_)) => "retrying",
            (Some(_), None) => "abandoned",
        };
        counter!(metric::WEBHOOK_ATTEMPTS, "outcome" => outcome).increment(1);
        sqlx::query(
            "UPDATE webhook_deliveries
             SET delivered = $2 IS NULL, error = coalesce($2, ''), response_status = $3,
                 next_attempt_time = now() + $4 * (0.9 + random() / 5)
             WHERE id = $1 AND NOT delivered",
        )
        .bind(job.id)
        .bind(&error)
        .bind(answer.ok().map(|status| i32::from(status.as_u16())))
        .bind(retry)
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    async fn sweep(&self) -> Result<()> {
        sqlx::query(
            "DELETE FROM webhook_deliveries
             WHERE next_attempt_time IS NULL AND attempt_time < now() - interval '7 days'",
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }
}

/// The wait after this many failed attempts, or `None` to give up.
fn backoff(attempts: i32) -> Option<Duration> {
    let doubled = Duration::from_secs(1 << (attempts - 1).clamp(0, 20));
    (attempts < MAX_ATTEMPTS).then_some(doubled.min(MAX_BACKOFF))
}

/// Logs a failure. The work is still in the table, and is found there again.
fn report<T: Default>(outcome: Result<T>) -> T {
    outcome.unwrap_or_else(|error| {
        tracing::warn!(%error, "could not work on webhooks");
        T::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attempts_start_a_second_apart_and_go_on_for_three_days() {
        let waits: Vec<Duration> = (1..).map_while(backoff).collect();
        assert_eq!(waits[..3], [1, 2, 4].map(Duration::from_secs));
        assert_eq!(waits.iter().sum::<Duration>().as_secs() / 3600, 72);
    }
}
