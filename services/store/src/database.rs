mod clock;
mod pool;
mod pooler;
pub(crate) mod startup;
pub(crate) mod url;
mod vitals;
mod watchdog;

use std::sync::Arc;
use std::time::Duration;

use sqlx::PgPool;
use time::OffsetDateTime;
use tokio::sync::watch;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use self::pool::Retirement;
use self::url::parse_url;
use self::vitals::Vitals;
use crate::{Lanes, Log, Signals, StoreError};

/// How long connections get to say goodbye.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

/// How to connect.
#[derive(Clone)]
#[non_exhaustive]
pub struct DatabaseOptions {
    /// The size of the pool. One more connection listens for wake-ups, and each lane after the first adds one.
    pub max_connections: u32,
    /// A direct URL for `LISTEN`, where the main one goes through a transaction pooler.
    pub listen_url: Option<String>,
    /// A connection on which the database says nothing for this long is dropped. A statement may
    /// take four fifths of it, and wait for a lock for one fifth. The default, ten minutes, suits a
    /// tool; a server needs seconds.
    pub timeout: Duration,
}

impl Default for DatabaseOptions {
    fn default() -> Self {
        Self { max_connections: 16, listen_url: None, timeout: Duration::from_mins(10) }
    }
}

/// A migrated database. Clones share one pool.
#[derive(Clone)]
pub struct Database {
    pool: PgPool,
    log: Log,
    signals: Signals,
    vitals: Arc<Vitals>,
    timeout: Duration,
    closing: CancellationToken,
}

impl Database {
    /// Connects and brings the schema up to date. Any number of nodes may do so at once.
    pub async fn connect(url: &str, options: &DatabaseOptions) -> Result<Self, StoreError> {
        let target = parse_url(url)?;
        let listen_target = parse_url(options.listen_url.as_deref().unwrap_or(url))?;
        let (keeps_sessions, lanes) = startup::prepare(&target, options.timeout).await?;
        let can_listen = startup::can_listen(&listen_target).await?;

        let closing = CancellationToken::new();
        let unless_connected = closing.clone().drop_guard();
        let watched = |target| watchdog::start(target, options.timeout, &closing).map_err(sqlx::Error::Io);
        let retirement = Retirement::default();
        let pool = pool::open(watched(target)?, options, &lanes, keeps_sessions, retirement.clone());
        let vitals = Vitals::start(pool.clone(), retirement, lanes.clone(), &closing).await?;
        let signals = Signals::start(pool.clone(), can_listen.then(|| watched(listen_target)).transpose()?, &closing);
        let log = Log::start(pool.clone(), signals.clone(), lanes);
        unless_connected.disarm();
        Ok(Self { pool, log, signals, vitals, timeout: options.timeout, closing })
    }

    /// The pool, for a service's own tables.
    pub fn pool(&self) -> &PgPool {
        &self.pool
    }

    /// The event log.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The lanes that its games are divided into.
    #[doc(hidden)]
    pub fn lanes(&self) -> &Lanes {
        &self.log.lanes
    }

    /// Wake-ups between tasks and nodes.
    pub fn signals(&self) -> &Signals {
        &self.signals
    }

    /// The time by the database's clock, which all nodes share. It costs no query.
    pub fn now(&self) -> OffsetDateTime {
        self.vitals.clock.now()
    }

    /// Counts how often another Postgres has begun to answer: after a restart, a failover or a
    /// restore. Each time, the log may have gone back.
    #[doc(hidden)]
    pub fn successions(&self) -> watch::Receiver<u64> {
        self.vitals.successions.subscribe()
    }

    /// The [`DatabaseOptions::timeout`] that it was opened with.
    #[doc(hidden)]
    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    /// Checks that the database answers.
    pub async fn ping(&self) -> Result<(), StoreError> {
        sqlx::query!("SELECT 1 AS one").fetch_one(&self.pool).await?;
        Ok(())
    }

    /// Stops listening and closes every connection.
    pub async fn close(&self) {
        let _ = timeout(CLOSE_TIMEOUT, self.pool.close()).await;
        self.closing.cancel();
    }
}
