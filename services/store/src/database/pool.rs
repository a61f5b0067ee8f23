//! Which connections the pool hands out, and the limits that Postgres holds them to.

use std::io;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use hexhall_telemetry::{counter, metric};
use sqlx::pool::PoolConnectionMetadata;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{Connection, PgConnection, PgPool};
use tokio::time::timeout;

use super::DatabaseOptions;
use crate::{Lanes, lock};

/// How long a request waits for a free connection before it is refused.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(10);
/// A connection that was in use this recently is trusted without a ping.
const TRUSTED_FOR: Duration = Duration::from_secs(1);
const PING_TIMEOUT: Duration = Duration::from_secs(2);
const LIFETIME: Duration = Duration::from_mins(30);
/// More than these would come round too seldom to stay open.
const MOST_IDLE: usize = 16;

/// Connections that were opened before this time are not handed out again.
#[derive(Clone, Default)]
pub(super) struct Retirement(Arc<Mutex<Option<Instant>>>);

impl Retirement {
    /// Retires those that are open now, each once its work is done.
    pub(super) fn retire_all(&self) {
        let before = &mut *lock(&self.0);
        *before = Some(Instant::now()).max(*before);
    }

    /// The same, and for this long each new one serves only once.
    pub(super) fn retire_all_for(&self, span: Duration) {
        *lock(&self.0) = Some(Instant::now() + span);
    }

    fn covers(&self, age: Duration) -> bool {
        age > LIFETIME || lock(&self.0).is_some_and(|before| Instant::now() < before + age)
    }
}

pub(super) fn open(
    target: PgConnectOptions,
    options: &DatabaseOptions,
    lanes: &Lanes,
    keeps_sessions: bool,
    retirement: Retirement,
) -> PgPool {
    let limit = options.timeout;
    let mut pool = PgPoolOptions::new()
        // Each lane has a writer.
        .max_connections(options.max_connections.saturating_add(lanes.all().len() as u32 - 1))
        .acquire_timeout(ACQUIRE_TIMEOUT)
        // An overloaded node would log every call.
        .acquire_slow_threshold(ACQUIRE_TIMEOUT)
        // sqlx's sweep for these resets the idle time of each connection that it spares.
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
        .before_acquire(move |connection, about| Box::pin(is_fit(connection, about, limit, retirement.clone())));
    // Behind a transaction pooler the limits would fall on a backend that others use.
    if keeps_sessions {
        pool = pool.after_connect(move |connection, _| Box::pin(set_limits(connection, limit)));
    }
    pool.connect_lazy_with(target)
}

/// Closes one connection, if a burst has left too many.
pub(super) fn trim(pool: &PgPool, lanes: &Lanes) {
    if pool.num_idle() >= MOST_IDLE + lanes.all().len()
        && let Some(mut spare) = pool.try_acquire()
    {
        spare.close_on_drop();
    }
}

async fn is_fit(
    connection: &mut PgConnection,
    about: PoolConnectionMetadata,
    limit: Duration,
    retirement: Retirement,
) -> sqlx::Result<bool> {
    if retirement.covers(about.age) || about.idle_for > limit * 4 / 5 {
        return Ok(false);
    }
    if about.idle_for > TRUSTED_FOR {
        let Ok(answer) = timeout(PING_TIMEOUT, connection.ping()).await else {
            // What silenced this one has most likely silenced the others.
            retirement.retire_all();
            counter!(metric::SILENT_CONNECTIONS).increment(1);
            return Err(io::Error::new(io::ErrorKind::TimedOut, "the connection is silent").into());
        };
        answer?;
    }
    Ok(true)
}

/// Postgres gives up before the watchdog does, so that it is not left with abandoned statements, and
/// it ends the transaction of a node that has frozen. Limits that the operator has set stand.
async fn set_limits(connection: &mut PgConnection, limit: Duration) -> sqlx::Result<()> {
    let names = ["lock_timeout", "statement_timeout", "idle_in_transaction_session_timeout"].map(String::from);
    let values = [limit / 5, limit * 4 / 5, limit].map(|span| span.as_millis().min(i32::MAX as u128).to_string());
    sqlx::query!(
        "SELECT set_config(name, value, false) FROM unnest($1::text[], $2::text[]) AS limits (name, value)
         WHERE current_setting(name) = '0'",
        &names[..],
        &values[..],
    )
    .fetch_all(connection)
    .await
    .map(drop)
}
