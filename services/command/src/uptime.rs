//! Knows when moves could not be stored, so that no clock counts that time.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Mutex;

use hexhall_proto::Error;
use hexhall_store::outages::{self, LONGEST_GAP};
use hexhall_store::{Database, Lane};
use hexhall_table::Table;
use time::{Duration, OffsetDateTime};

use crate::lock;
use crate::settle::wait_for;

pub(crate) const BEAT_EVERY: std::time::Duration = std::time::Duration::from_secs(1);
/// Longer than any clock can run.
const REMEMBER: Duration = Duration::days(365);
/// How long clients get to try again once their last call has failed.
const TIME_TO_RETRY: Duration = Duration::seconds(5);
const LONGEST_RESPITE: Duration = Duration::minutes(1);

pub(crate) struct Uptime {
    database: Database,
    known: Mutex<Known>,
    reading: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Known {
    read_at: Option<OffsetDateTime>,
    /// Another Postgres may have other outages.
    succession: u64,
    /// The end of the latest outage that has been read, in any lane.
    last_end: Option<OffsetDateTime>,
    lanes: HashMap<Lane, Outages>,
}

#[derive(Default)]
struct Outages {
    past: Vec<Range<OffsetDateTime>>,
    down_since: Option<OffsetDateTime>,
}

/// The outages as of one moment.
pub(crate) struct Downtime {
    pub(crate) now: OffsetDateTime,
    /// How much of the time that was asked about they took.
    pub(crate) length: Duration,
    /// Until then nobody is timed out: a call may still hang, and its client has yet to try again.
    pub(crate) respite_until: OffsetDateTime,
}

impl Uptime {
    pub(crate) fn new(database: Database) -> Self {
        Self { database, known: Mutex::default(), reading: tokio::sync::Mutex::default() }
    }

    /// The downtime of a game's lane since its last record.
    pub(crate) async fn downtime_of(&self, table: &Table) -> Result<Downtime, Error> {
        self.downtime_since(self.database.lanes().of(table.id()), table.update_time()).await
    }

    pub(crate) async fn downtime_since(&self, lane: Lane, time: OffsetDateTime) -> Result<Downtime, Error> {
        // A timer that wakes after an outage must not fire before the outage is known.
        if self.is_stale() {
            let _alone = wait_for(&self.reading).await?;
            if self.is_stale() {
                Box::pin(self.read()).await?;
            }
        }
        let (now, mut known) = (self.database.now(), lock(&self.known));
        let Outages { past, down_since } = known.lanes.entry(lane).or_default();
        let latest_first = || down_since.map(|start| start..now).into_iter().chain(past.iter().rev().cloned());
        let recent = latest_first().take_while(|outage| outage.end > time);
        let length: Duration = recent.map(|outage| (outage.end - outage.start.max(time)).max(Duration::ZERO)).sum();
        let respite = (TIME_TO_RETRY + self.database.timeout()).min(LONGEST_RESPITE);
        Ok(Downtime {
            now,
            length: Duration::milliseconds(length.whole_milliseconds() as i64),
            respite_until: latest_first().next().map_or(time, |outage| outage.end + respite),
        })
    }

    /// Tells the other nodes whether this one can store moves, and learns what they have told.
    pub(crate) async fn beat(&self) -> Result<(), Error> {
        outages::beat_or_hold(self.database.pool(), LONGEST_GAP, &self.database.log().stalls()).await?;
        self.read().await
    }

    async fn read(&self) -> Result<(), Error> {
        let mut connection = self.database.pool().acquire().await?;
        let (now, succession) = (self.database.now(), *self.database.successions().borrow());
        let after =
            Some(lock(&self.known)).filter(|known| known.succession == succession).and_then(|known| known.last_end);
        // In this order, an outage that ends in between is seen twice rather than missed.
        let down = outages::present(&mut *connection).await?.down;
        let new = outages::by_lane(&mut *connection, after.unwrap_or(now - REMEMBER)).await?;

        let known = &mut *lock(&self.known);
        known.last_end = new.last().map(|(_, outage)| outage.end).or(after);
        for lane in known.lanes.values_mut() {
            lane.past.retain(|outage| Some(outage.end) <= after);
            lane.down_since = None;
        }
        new.into_iter().for_each(|(lane, outage)| known.lanes.entry(lane).or_default().past.push(outage));
        for (lane, start) in down {
            let lane = known.lanes.entry(lane).or_default();
            lane.down_since = Some(start).filter(|&start| lane.past.last().is_none_or(|outage| outage.end <= start));
        }
        (known.read_at, known.succession) = (Some(now), succession);
        Ok(())
    }

    /// What was read within the longest gap between beats lacks no outage.
    fn is_stale(&self) -> bool {
        lock(&self.known).read_at.is_none_or(|read_at| (self.database.now() - read_at).abs() > LONGEST_GAP)
    }
}
