//! The one task per node and lane that writes to the log. While it waits for a commit, the next batch
//! gathers, so batches grow with the load and an idle node adds no delay.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use hexhall_telemetry::{counter, histogram, metric};
use sqlx::pool::PoolConnection;
use sqlx::{PgPool, Postgres};
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::{sleep_until, timeout};
use uuid::Uuid;

use super::format::Writer;
use super::stall::Attempts;
use super::{Append, Appended, LONGEST_WAIT, to_sql};
use crate::{Lane, Lanes, Signals, StoreError, Topic, lock};

const MAX_BATCH: usize = 512;
/// A commit costs far more than a row, so a busy node lets its batches fill a little.
const BUSY_BATCH: usize = 4;
const BUSY_PERIOD: Duration = Duration::from_millis(2);
/// A busy writer keeps its connection, because the pool pings each one that comes back.
const KEEP_CONNECTION: Duration = Duration::from_millis(500);

/// An append and its caller. Dropping it tells the caller that the outcome is unknown.
pub(super) struct Waiting {
    pub(super) append: Append,
    pub(super) since: Instant,
    pub(super) traceparent: Option<String>,
    pub(super) reply: oneshot::Sender<Appended>,
}

/// The way to one lane's writer.
pub(super) struct Queue {
    sender: mpsc::Sender<Waiting>,
    health: Arc<Health>,
}

/// Trials are counted apart, since an empty batch fits on a full disk.
#[derive(Default)]
struct Health {
    appends: Mutex<Attempts>,
    trials: Mutex<Attempts>,
    wants_trial: Notify,
}

impl Queue {
    pub(super) fn start(lane: Lane, capacity: usize, pool: PgPool, signals: Signals) -> Self {
        let ((sender, receiver), health) = (mpsc::channel(capacity), Arc::<Health>::default());
        tokio::spawn(run(lane, pool, signals, receiver, health.clone()));
        Self { sender, health }
    }

    pub(super) fn add(&self, waiting: Waiting) -> Result<(), StoreError> {
        self.sender.try_send(waiting).map_err(|_| StoreError::Overloaded)
    }

    /// How long the lane has been stalled, if it is. Once idle, its writer will try an empty batch.
    pub(super) fn check(&self) -> Option<Duration> {
        self.health.wants_trial.notify_one();
        let now = Instant::now();
        [&self.health.appends, &self.health.trials].into_iter().filter_map(|tries| lock(tries).stalled_for(now)).max()
    }
}

async fn next_append(
    lane: Lane,
    pool: &PgPool,
    queue: &mut mpsc::Receiver<Waiting>,
    health: &Health,
) -> Option<Waiting> {
    loop {
        tokio::select! {
            biased;
            next = queue.recv() => return next,
            () = health.wants_trial.notified() => {}
        }
        lock(&health.trials).begin(Instant::now());
        let trial = sqlx::query!(
            "SELECT append_to_lane($1, 0::smallint, '{}', '{}', '{}', '{}', '{}', '{}', '{}', '{}', '{}', NULL)",
            lane
        );
        let worked = trial.fetch_one(pool).await.is_ok();
        lock(&health.trials).end(worked, Instant::now());
    }
}

async fn run(lane: Lane, pool: PgPool, signals: Signals, mut queue: mpsc::Receiver<Waiting>, health: Arc<Health>) {
    let (mut connection, mut writer) = (None, None);
    let mut waiting = Vec::new();
    loop {
        if waiting.is_empty() {
            let next = match timeout(KEEP_CONNECTION, queue.recv()).await {
                Ok(next) => next,
                Err(_) => {
                    connection = None;
                    next_append(lane, &pool, &mut queue, &health).await
                }
            };
            let Some(next) = next else { return };
            waiting.push(next);
        }
        while waiting.len() < MAX_BATCH
            && let Ok(next) = queue.try_recv()
        {
            waiting.push(next);
        }

        // What was decided before a stall, such as a timeout, must be decided again after it.
        waiting.retain(|next| next.since.elapsed() < LONGEST_WAIT);
        if waiting.is_empty() {
            continue;
        }

        // A second record for the same game waits for the next batch.
        let mut games = HashSet::with_capacity(waiting.len());
        let batch: Vec<Waiting> = waiting.extract_if(.., |next| games.insert(next.append.entry.game)).collect();

        let began = Instant::now();
        lock(&health.appends).begin(began);
        let outcome = commit(lane, &pool, &mut connection, &mut writer, &batch).await;
        lock(&health.appends).end(outcome.is_ok(), Instant::now());
        measure(&batch, began);
        let is_busy = batch.len() >= BUSY_BATCH;
        match outcome {
            Ok(stored) => acknowledge(lane, batch, stored, &signals),
            Err(error) => {
                tracing::warn!(%error, lane, records = batch.len(), "an append failed");
                connection = None;
            }
        }
        if is_busy && began.elapsed() < BUSY_PERIOD {
            sleep_until((began + BUSY_PERIOD).into()).await;
        }
    }
}

async fn commit(
    lane: Lane,
    pool: &PgPool,
    connection: &mut Option<PoolConnection<Postgres>>,
    writer: &mut Option<Writer>,
    batch: &[Waiting],
) -> sqlx::Result<Vec<Uuid>> {
    fn column<'a, T>(batch: &'a [Waiting], field: impl Fn(&'a Append) -> T) -> Vec<T> {
        batch.iter().map(|waiting| field(&waiting.append)).collect()
    }
    let connection = match connection {
        Some(connection) => connection,
        None => connection.insert(pool.acquire().await?),
    };
    let writer = match writer {
        Some(writer) => writer,
        None => {
            let format = sqlx::query_scalar!("SELECT format FROM log_format").fetch_one(&mut **connection).await?;
            writer.insert(Writer::new(format)?)
        }
    };
    let bodies = batch.iter().map(|waiting| writer.write(&waiting.append.entry)).collect::<Result<Vec<_>, _>>()?;
    let milestones = batch.iter().filter(|waiting| waiting.append.milestone);
    let traceparents: Vec<Option<&str>> = batch.iter().map(|waiting| waiting.traceparent.as_deref()).collect();
    sqlx::query_scalar!(
        r#"SELECT append_to_lane($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) AS "games!""#,
        lane,
        writer.format(),
        &column(batch, |a| a.entry.game),
        &column(batch, |a| to_sql(a.entry.version)),
        &column(batch, |a| a.actor),
        &column(batch, |a| a.command_id.as_deref().map(str::as_bytes)) as _,
        &column(batch, |a| a.entry.seed.as_ref().map(|seed| &seed[..])) as _,
        &column(batch, |a| &a.previous_link[..]) as _,
        &column(batch, |a| &a.entry.link[..]) as _,
        &bodies.iter().map(|body| &body[..]).collect::<Vec<_>>() as _,
        &milestones.map(|waiting| waiting.append.entry.game).collect::<Vec<_>>(),
        traceparents.iter().any(Option::is_some).then_some(traceparents) as _,
    )
    .fetch_one(&mut **connection)
    .await
}

fn measure(batch: &[Waiting], began: Instant) {
    histogram!(metric::APPEND_DURATION).record(began.elapsed());
    histogram!(metric::BATCH_SIZE).record(batch.len() as f64);
    let waits = histogram!(metric::APPEND_WAIT);
    batch.iter().for_each(|waiting| waits.record(began.duration_since(waiting.since)));
}

fn acknowledge(lane: Lane, batch: Vec<Waiting>, mut stored: Vec<Uuid>, signals: &Signals) {
    counter!(metric::RECORDS).increment(stored.len() as u64);
    counter!(metric::CONFLICTS).increment(batch.len().saturating_sub(stored.len()) as u64);
    stored.sort_unstable();
    let mut milestone = false;
    for Waiting { append, reply, .. } in batch {
        let outcome = if stored.binary_search(&append.entry.game).is_ok() {
            milestone |= append.milestone;
            signals.send(Topic::Record, append.entry.game);
            Appended::Stored
        } else {
            Appended::Conflict
        };
        // The caller may have gone; the record stands all the same.
        let _ = reply.send(outcome);
    }
    if milestone {
        signals.send(Topic::Milestone, Lanes::signal_id(lane));
    }
}
