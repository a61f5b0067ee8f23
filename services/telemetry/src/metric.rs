//! Every metric that a node serves, and their text for Prometheus.

use std::{sync::OnceLock, time::Duration};

use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge};
use metrics_exporter_prometheus::{BuildError, Matcher, PrometheusBuilder, PrometheusHandle};

use crate::StartError;

/// Gives each name a constant, whose doc comment is also its help text.
macro_rules! catalogue {
    ($(#[doc = $help:literal] $describe:ident $constant:ident = $name:literal;)*) => {
        $(#[doc = $help] pub const $constant: &str = $name;)*

        fn describe() {
            $($describe!($name, $help.trim());)*
        }
    };
}

catalogue! {
    /// Calls answered over any protocol, by method and gRPC code.
    describe_counter CALLS = "hexhall_calls_total";
    /// Time until a reply, or until a stream opens, by method.
    describe_histogram CALL_DURATION = "hexhall_call_duration_seconds";
    /// Streams open on this node.
    describe_gauge OPEN_STREAMS = "hexhall_open_streams";
    /// Games in this node's memory.
    describe_gauge GAMES_IN_MEMORY = "hexhall_games_in_memory";
    /// Records that this node has stored.
    describe_counter RECORDS = "hexhall_records_total";
    /// Records that the log refused, because another came first or the command was a repeat.
    describe_counter CONFLICTS = "hexhall_conflicts_total";
    /// Time that a record waited for its batch to begin.
    describe_histogram APPEND_WAIT = "hexhall_append_wait_seconds";
    /// Time that a batch took to commit.
    describe_histogram APPEND_DURATION = "hexhall_append_duration_seconds";
    /// Records in a batch.
    describe_histogram BATCH_SIZE = "hexhall_append_batch_size";
    /// Whether the database answered this scrape. If not, the gauges read from it are old.
    describe_gauge DATABASE_UP = "hexhall_database_up";
    /// Whether moves can be stored. While they cannot, no clock runs.
    describe_gauge TAKING_MOVES = "hexhall_taking_moves";
    /// Whether this node's connections reach a database that is read-only.
    describe_gauge DATABASE_READ_ONLY = "hexhall_database_read_only";
    /// Connections to the database that this node dropped because they had gone silent.
    describe_counter SILENT_CONNECTIONS = "hexhall_silent_connections_total";
    /// Games of which this node knew more than the log has, or something else.
    describe_counter ROLLBACKS = "hexhall_rollbacks_total";
    /// How far this node's wall clock is ahead of the database's.
    describe_gauge CLOCK_OFFSET = "hexhall_clock_offset_seconds";
    /// Age of the oldest record that the read models lack.
    describe_gauge PROJECTION_LAG = "hexhall_projection_lag_seconds";
    /// Records that the read models lack.
    describe_gauge PROJECTION_BACKLOG = "hexhall_projection_backlog";
    /// Games that could not be projected.
    describe_gauge GAMES_SET_ASIDE = "hexhall_games_set_aside";
    /// Tickets waiting, by queue.
    describe_gauge QUEUE_LENGTH = "hexhall_queue_length";
    /// Age of the oldest waiting ticket, by queue.
    describe_gauge QUEUE_LONGEST_WAIT = "hexhall_queue_longest_wait_seconds";
    /// Time that a ticket waited for its match, by queue.
    describe_histogram QUEUE_WAIT = "hexhall_queue_wait_seconds";
    /// Attempts to deliver a webhook, by outcome: delivered, retrying or abandoned.
    describe_counter WEBHOOK_ATTEMPTS = "hexhall_webhook_attempts_total";
    /// Time that a webhook's receiver took.
    describe_histogram WEBHOOK_DURATION = "hexhall_webhook_duration_seconds";
    /// Deliveries that are due and have not begun.
    describe_gauge WEBHOOK_BACKLOG = "hexhall_webhook_backlog";
}

const SECONDS: [f64; 12] = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 2.5, 10.0];
const QUEUE_SECONDS: [f64; 9] = [1.0, 5.0, 15.0, 30.0, 60.0, 120.0, 300.0, 900.0, 3600.0];
const SIZES: [f64; 10] = [1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0, 256.0, 512.0];
/// Samples wait in memory until they are put in their buckets, and nobody may be scraping.
const UPKEEP_EVERY: Duration = Duration::from_secs(2);

static RECORDER: OnceLock<PrometheusHandle> = OnceLock::new();

/// Every metric in Prometheus's text format. It is empty until telemetry has started.
pub fn render() -> String {
    RECORDER.get().map(PrometheusHandle::render).unwrap_or_default()
}

pub(crate) fn start() -> Result<(), StartError> {
    let recorder = install().map_err(|error| StartError(format!("cannot keep metrics: {error}")))?;
    let recorder = RECORDER.get_or_init(|| recorder);
    describe();
    start_at_zero();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP_EVERY).await;
            recorder.run_upkeep();
        }
    });
    Ok(())
}

fn install() -> Result<PrometheusHandle, BuildError> {
    PrometheusBuilder::new()
        .set_buckets(&SECONDS)?
        .set_buckets_for_metric(Matcher::Full(QUEUE_WAIT.into()), &QUEUE_SECONDS)?
        .set_buckets_for_metric(Matcher::Full(BATCH_SIZE.into()), &SIZES)?
        .install_recorder()
}

/// Prometheus would miss the first rise of a counter that appears only then.
fn start_at_zero() {
    gauge!(OPEN_STREAMS).set(0);
    gauge!(DATABASE_READ_ONLY).set(0);
    counter!(RECORDS).absolute(0);
    counter!(CONFLICTS).absolute(0);
    counter!(SILENT_CONNECTIONS).absolute(0);
    counter!(ROLLBACKS).absolute(0);
    for outcome in ["delivered", "retrying", "abandoned"] {
        counter!(WEBHOOK_ATTEMPTS, "outcome" => outcome).absolute(0);
    }
}
