//! The one task per node that writes to the log. While it waits for a commit, the next batch
//! gathers, so batches grow with the load and an idle node adds no delay.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use hexhall_telemetry::{counter, histogram, metric};
use sqlx::pool::PoolConnection;
use sqlx::{PgPool, Postgres};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep_until, timeout};
use uuid::Uuid;

use super::format::Writer;
use super::stall::Attempts;
use super::{Append, Appended, LONGEST_WAIT, to_sql};
use crate::{Signals, Topic, lock};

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

pub(super) async fn run(
    pool: PgPool,
    signals: Signals,
    mut queue: mpsc::Receiver<Waiting>,
    attempts: Arc<Mutex<Attempts>>,
) {
    let (mut connection, mut writer) = (None, None);
    let mut waiting = Vec::new();
    loop {
        if waiting.is_empty() {
            let next = match timeout(KEEP_CONNECTION, queue.recv()).await {
                Ok(next) => next,
                Err(_) => {
                    connection = None;
                    queue.recv().await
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
        lock(&attempts).begin(began);
        let outcome = commit(&pool, &mut connection, &mut writer, &batch).await;
        lock(&attempts).end(outcome.is_ok(), Instant::now());
        measure(&batch, began);
        let is_busy = batch.len() >= BUSY_BATCH;
        match outcome {
            Ok(stored) => acknowledge(batch, stored, &signals),
            Err(error) => {
                tracing::warn!(%error, records = batch.len(), "an append failed");
                connection = None;
            }
        }
        if is_busy && began.elapsed() < BUSY_PERIOD {
            sleep_until((began + BUSY_PERIOD).into()).await;
        }
    }
}

async fn commit(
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
        r#"SELECT append_records($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) AS "game!""#,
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
    .fetch_all(&mut **connection)
    .await
}

fn measure(batch: &[Waiting], began: Instant) {
    histogram!(metric::APPEND_DURATION).record(began.elapsed());
    histogram!(metric::BATCH_SIZE).record(batch.len() as f64);
    let waits = histogram!(metric::APPEND_WAIT);
    batch.iter().for_each(|waiting| waits.record(began.duration_since(waiting.since)));
}

fn acknowledge(batch: Vec<Waiting>, mut stored: Vec<Uuid>, signals: &Signals) {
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
        signals.send(Topic::Milestone, Uuid::nil());
    }
}
