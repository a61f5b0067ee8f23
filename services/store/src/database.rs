mod pooler;
mod url;

use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool};
use tokio_util::sync::CancellationToken;

use self::url::parse_url;
use crate::{Log, Signals, StoreError};

/// How long a request waits for a free connection before it is refused.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(10);
/// A connection that was in use this recently is trusted without a ping.
const TRUSTED_FOR: Duration = Duration::from_secs(1);
/// The advisory lock under which nodes migrate: "hexhall" in ASCII.
const MIGRATION_LOCK: i64 = 0x0068_6578_6861_6c6c;

/// How to connect.
#[derive(Clone)]
#[non_exhaustive]
pub struct DatabaseOptions {
    /// The size of the pool. One more connection listens for wake-ups.
    pub max_connections: u32,
    /// A direct URL for `LISTEN`, where the main one goes through a transaction pooler.
    pub listen_url: Option<String>,
}

impl Default for DatabaseOptions {
    fn default() -> Self {
        Self { max_connections: 16, listen_url: None }
    }
}

/// A migrated database. Clones share one pool.
#[derive(Clone)]
pub struct Database {
    pool: PgPool,
    log: Log,
    signals: Signals,
    closing: CancellationToken,
}

impl Database {
    /// Connects and brings the schema up to date. Any number of nodes may do so at once.
    pub async fn connect(url: &str, options: &DatabaseOptions) -> Result<Self, StoreError> {
        let target = parse_url(url)?;
        let listen_target = parse_url(options.listen_url.as_deref().unwrap_or(url))?;

        // A pool would hide the cause of a failed connection behind its timeout.
        let mut pair = connect_twice(&target).await?;
        pooler::check_statements(&mut pair).await?;
        migrate(&mut pair[0]).await?;
        close(pair).await?;
        let listen_target = if_fit_to_listen(listen_target).await?;

        let pool = PgPoolOptions::new()
            .max_connections(options.max_connections)
            .acquire_timeout(ACQUIRE_TIMEOUT)
            // An overloaded node would log every call.
            .acquire_slow_threshold(ACQUIRE_TIMEOUT)
            .test_before_acquire(false)
            .before_acquire(|connection, about| {
                Box::pin(async move {
                    if about.idle_for > TRUSTED_FOR {
                        connection.ping().await?;
                    }
                    Ok(true)
                })
            })
            .connect_lazy_with(target);
        let closing = CancellationToken::new();
        let signals = Signals::start(pool.clone(), listen_target, &closing);
        let log = Log::start(pool.clone(), signals.clone());
        Ok(Self { pool, log, signals, closing })
    }

    /// The pool, for a service's own tables.
    pub fn pool(&self) -> &PgPool {
        &self.pool
    }

    /// The event log.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// Wake-ups between tasks and nodes.
    pub fn signals(&self) -> &Signals {
        &self.signals
    }

    /// Checks that the database answers.
    pub async fn ping(&self) -> Result<(), StoreError> {
        sqlx::query("SELECT 1").execute(&self.pool).await?;
        Ok(())
    }

    /// Stops listening and closes every connection.
    pub async fn close(&self) {
        self.closing.cancel();
        self.pool.close().await;
    }
}

async fn connect_twice(target: &PgConnectOptions) -> Result<[PgConnection; 2], StoreError> {
    Ok([target.connect().await?, target.connect().await?])
}

async fn close(pair: [PgConnection; 2]) -> Result<(), StoreError> {
    for connection in pair {
        connection.close().await?;
    }
    Ok(())
}

/// Through a transaction pooler, `LISTEN` would stay behind on a backend that others use.
async fn if_fit_to_listen(target: PgConnectOptions) -> Result<Option<PgConnectOptions>, StoreError> {
    let mut pair = connect_twice(&target).await?;
    let fit = pooler::keeps_sessions(&mut pair).await?;
    close(pair).await?;
    if !fit {
        tracing::warn!(
            "a pooler in transaction mode cannot carry LISTEN, so this node polls for what other nodes do; \
             point --database-listen-url straight at Postgres"
        );
    }
    Ok(fit.then_some(target))
}

/// Migrates in one transaction, since a session's lock would not survive a transaction pooler.
async fn migrate(connection: &mut PgConnection) -> Result<(), StoreError> {
    let mut transaction = connection.begin().await?;
    sqlx::query("SELECT pg_advisory_xact_lock($1), set_config('client_min_messages', 'warning', true)")
        .bind(MIGRATION_LOCK)
        .execute(&mut *transaction)
        .await?;
    let mut migrator = hexhall_migrations::migrator();
    // During a rolling upgrade, an older node restarts on a newer schema.
    migrator.set_locking(false).set_ignore_missing(true);
    migrator.run_direct(None, &mut *transaction, false).await?;
    Ok(transaction.commit().await?)
}
