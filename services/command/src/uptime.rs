//! Knows when the service was down, so that no clock counts that time.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use hexhall_proto::Error;
use hexhall_store::{Database, outages};
use time::{Duration, OffsetDateTime};

use crate::lock;

pub(crate) const BEAT_EVERY: std::time::Duration = std::time::Duration::from_secs(1);
/// A longer gap between beats is an outage. What was read this recently therefore lacks none.
const LONGEST_GAP: Duration = Duration::seconds(2);
/// Longer than any clock can run.
const REMEMBER: Duration = Duration::days(365);

pub(crate) struct Uptime {
    database: Database,
    /// Whether this node takes commands, and so counts as the service being up.
    beating: AtomicBool,
    known: Mutex<Known>,
    refreshing: tokio::sync::Mutex<()>,
}

struct Known {
    /// By the wall clock, which unlike a monotonic one goes on while the machine sleeps.
    read_at: OffsetDateTime,
    outages: Vec<Range<OffsetDateTime>>,
}

impl Uptime {
    pub(crate) fn new(database: Database) -> Self {
        let known = Known { read_at: OffsetDateTime::UNIX_EPOCH, outages: Vec::new() };
        Self {
            database,
            beating: AtomicBool::new(false),
            known: Mutex::new(known),
            refreshing: tokio::sync::Mutex::default(),
        }
    }

    pub(crate) fn start_beating(&self) {
        self.beating.store(true, Ordering::Relaxed);
    }

    pub(crate) async fn downtime_since(&self, time: OffsetDateTime) -> Result<Duration, Error> {
        // A timer that wakes after an outage must not fire before the outage is on record.
        if self.is_stale() {
            Box::pin(self.refresh(false)).await?;
        }
        let known = lock(&self.known);
        let recent = known.outages.iter().rev().take_while(|outage| outage.end > time);
        let downtime: Duration = recent.map(|outage| outage.end - outage.start.max(time)).sum();
        Ok(Duration::milliseconds(downtime.whole_milliseconds() as i64))
    }

    pub(crate) async fn beat(&self) -> Result<(), Error> {
        self.refresh(true).await
    }

    async fn refresh(&self, even_if_fresh: bool) -> Result<(), Error> {
        // The connection comes first, so that callers do not queue up to wait for a dead database.
        let mut connection = self.database.pool().acquire().await?;
        let _only_one = self.refreshing.lock().await;
        if !even_if_fresh && !self.is_stale() {
            return Ok(());
        }
        let now = OffsetDateTime::now_utc();
        if self.beating.load(Ordering::Relaxed) {
            outages::beat(&mut *connection, LONGEST_GAP.unsigned_abs()).await?;
        }
        let latest = lock(&self.known).outages.last().map_or(now - REMEMBER, |outage| outage.end);
        let new = outages::since(&mut *connection, latest).await?;
        let mut known = lock(&self.known);
        known.outages.extend(new);
        known.read_at = now;
        Ok(())
    }

    fn is_stale(&self) -> bool {
        OffsetDateTime::now_utc() - lock(&self.known).read_at > LONGEST_GAP
    }
}
