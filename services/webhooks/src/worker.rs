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
use reqwest::StatusCode;
use time::OffsetDateTime;
use tokio::{
    task::{self, JoinSet},
    time::{MissedTickBehavior, interval},
};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{Result, Webhooks, schedule::backoff, send::Sender};

const LANES: i64 = 8;
const POLL_EVERY: Duration = Duration::from_millis(500);
const SWEEP_EVERY: Duration = Duration::from_mins(10);
const LEASE_MARGIN: Duration = Duration::from_secs(5);
const MAX_TIMEOUT: Duration = Duration::from_mins(10);

pub(crate) struct Job {
    pub(crate) id: Uuid,
    webhook_id: Uuid,
    attempts: i32,
    pub(crate) url: String,
    /// The webhook's secret, and during a rotation the old one too.
    pub(crate) secrets: Vec<Vec<u8>>,
    pub(crate) event: i32,
    pub(crate) event_time: OffsetDateTime,
    pub(crate) game: Option<Vec<u8>>,
    pub(crate) players: Vec<Uuid>,
    pub(crate) deadline: Option<OffsetDateTime>,
    pub(crate) report_id: Option<Uuid>,
    pub(crate) tournament_id: Option<Uuid>,
    pub(crate) round: Option<i32>,
    /// When it was claimed, by the database's clock: receivers refuse a timestamp that is off.
    pub(crate) time: OffsetDateTime,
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
        let due = sqlx::query_scalar!(
            r#"SELECT count(*) AS "due!" FROM webhook_deliveries JOIN webhooks w ON w.id = webhook_id
               WHERE next_attempt_time <= now() AND disable_time IS NULL"#,
        )
        .fetch_one(&self.pool)
        .await?;
        gauge!(metric::WEBHOOK_BACKLOG).set(due as f64);
        Ok(())
    }

    /// Leases what is due for each webhook's free lanes. `busy` has one entry for each taken lane.
    async fn claim(&self, busy: Vec<Uuid>, lease: Duration) -> Result<Vec<Job>> {
        let jobs = sqlx::query_as!(
            Job,
            r#"WITH due AS MATERIALIZED (
                   SELECT next.id, w.url, w.secret, CASE WHEN old_secret_expire_time > now() THEN old_secret END AS was
                   FROM webhooks w, LATERAL (
                       SELECT id FROM webhook_deliveries
                       WHERE webhook_id = w.id AND next_attempt_time <= now()
                       ORDER BY next_attempt_time
                       LIMIT $1::bigint - cardinality(array_positions($2::uuid[], w.id))
                       FOR UPDATE SKIP LOCKED) AS next
                   WHERE w.disable_time IS NULL)
               UPDATE webhook_deliveries d
               SET attempts = attempts + 1, attempt_time = now(), next_attempt_time = now() + $3
               FROM due WHERE d.id = due.id
               RETURNING d.id, webhook_id, attempts, url, array_remove(ARRAY[secret, was], NULL) AS "secrets!",
                   event, event_time, game, players, deadline, report_id, tournament_id, round, now() AS "time!""#,
            LANES,
            &busy,
            lease as _,
        );
        Ok(jobs.fetch_all(&self.pool).await?)
    }

    async fn attempt(&self, sender: &Sender, job: &Job) -> Result<()> {
        let (payload, began) = (self.payload(job).await?, Instant::now());
        let answer = sender.send(job, payload).await;
        histogram!(metric::WEBHOOK_DURATION).record(began.elapsed());
        let error = match answer.as_ref().map(|answer| answer.status) {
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

        let answer = answer.ok();
        if answer.is_some_and(|answer| answer.status == StatusCode::GONE) {
            self.disable(job.webhook_id).await?;
        }
        // The backoff is spread by a tenth each way, but never ends before the time that was asked for.
        let asked = retry.and(answer).and_then(|answer| answer.retry_after);
        sqlx::query!(
            "UPDATE webhook_deliveries
             SET delivered = $2::text IS NULL, error = coalesce($2, ''), response_status = $3,
                 next_attempt_time = now() + make_interval(secs => greatest($4 * (0.9 + random() / 5), $5))
             WHERE id = $1 AND NOT delivered",
            job.id,
            error,
            answer.map(|answer| i32::from(answer.status.as_u16())),
            retry.map(|wait| wait.as_secs_f64()),
            asked.map(|wait| wait.as_secs_f64()),
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    async fn disable(&self, webhook: Uuid) -> Result<()> {
        let query =
            sqlx::query!("UPDATE webhooks SET disable_time = now() WHERE id = $1 AND disable_time IS NULL", webhook);
        if query.execute(&self.pool).await?.rows_affected() > 0 {
            tracing::info!(%webhook, "disabled a webhook whose receiver answered 410");
        }
        Ok(())
    }

    /// Forgets expired secrets, and deliveries that have been finished or held back for a week.
    async fn sweep(&self) -> Result<()> {
        sqlx::query!(
            "UPDATE webhooks SET old_secret = NULL, old_secret_expire_time = NULL WHERE old_secret_expire_time < now()"
        )
        .execute(&self.pool)
        .await?;
        sqlx::query!(
            "DELETE FROM webhook_deliveries
             WHERE webhook_id IN (SELECT id FROM webhooks WHERE disable_time < now() - interval '7 days')"
        )
        .execute(&self.pool)
        .await?;
        sqlx::query!(
            "DELETE FROM webhook_deliveries
             WHERE next_attempt_time IS NULL AND attempt_time < now() - interval '7 days'",
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }
}

/// Logs a failure. The work is still in the table, and is found there again.
fn report<T: Default>(outcome: Result<T>) -> T {
    outcome.unwrap_or_else(|error| {
        tracing::warn!(%error, "could not work on webhooks");
        T::default()
    })
}
