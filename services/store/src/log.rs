//! The append-only log of every game.

mod format;
mod group_commit;
mod stall;
#[doc(hidden)]
pub mod tail;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hexhall_telemetry::trace;
use sqlx::{PgExecutor, PgPool};
use tokio::sync::{Semaphore, SemaphorePermit, oneshot};
use tokio::time::timeout;
use uuid::Uuid;

use self::group_commit::{Queue, Waiting};
use self::tail::{Cursor, Reach, Tail};
use crate::{Lane, Lanes, Signals, StoreError};

/// Appends that may wait for the database before further ones are refused.
const MAX_WAITING: usize = 8192;
/// How long a read or an append may wait to begin.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// One stored record.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The game.
    pub game: Uuid,
    /// Its place in the game's log, from 1.
    pub version: u32,
    /// The record's bytes, exactly as they were chained.
    pub body: Vec<u8>,
    /// The chain's link over this record and all before it.
    pub link: [u8; 32],
    /// The game's secret seed. Only the first entry has it.
    pub seed: Option<[u8; 32]>,
}

impl Entry {
    /// An entry without a seed.
    pub fn new(game: Uuid, version: u32, body: Vec<u8>, link: [u8; 32]) -> Self {
        Self { game, version, body, link, seed: None }
    }
}

/// A record to store.
#[non_exhaustive]
pub struct Append {
    /// The record.
    pub entry: Entry,
    /// The link it was built on. It is stored only on top of that one.
    pub previous_link: [u8; 32],
    /// The player who sent the command, or the nil UUID for the server.
    pub actor: Uuid,
    /// The actor's name for the command, unique within the game.
    pub command_id: Option<String>,
    /// Whether the read models should follow at once.
    pub milestone: bool,
}

impl Append {
    /// A record of the server's, with no command id, that is no milestone.
    pub fn new(entry: Entry, previous_link: [u8; 32]) -> Self {
        Self { entry, previous_link, actor: Uuid::nil(), command_id: None, milestone: false }
    }
}

/// What became of an append.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appended {
    /// It is committed and durable.
    Stored,
    /// The log had moved on, or already has this command id. Nothing was stored.
    Conflict,
}

/// The event log.
#[derive(Clone)]
pub struct Log {
    pool: PgPool,
    pub(crate) lanes: Lanes,
    queues: Arc<BTreeMap<Lane, Queue>>,
    /// Reads get half of the pool, so that a locked log leaves the rest for other tables.
    readers: Arc<Semaphore>,
}

impl Log {
    pub(crate) fn start(pool: PgPool, signals: Signals, lanes: Lanes) -> Self {
        let count = lanes.all().len();
        let queue = |&lane| (lane, Queue::start(lane, MAX_WAITING / count, pool.clone(), signals.clone()));
        let shared = pool.options().get_max_connections() as usize + 1 - count;
        Self {
            queues: Arc::new(lanes.all().iter().map(queue).collect()),
            readers: Arc::new(Semaphore::new(shared.div_ceil(2))),
            pool,
            lanes,
        }
    }

    /// Stores a record, in one commit with whatever other games of its lane have waiting.
    #[tracing::instrument(skip_all, fields(version = append.entry.version, otel.kind = "client", db.system.name = "postgresql"))]
    pub async fn append(&self, append: Append) -> Result<Appended, StoreError> {
        let (reply, outcome) = oneshot::channel();
        let queue = self.queues.get(&self.lanes.of(append.entry.game)).ok_or(StoreError::Overloaded)?;
        let waiting = Waiting { append, since: Instant::now(), traceparent: trace::traceparent(), reply };
        queue.add(waiting)?;
        outcome.await.map_err(|_| StoreError::Unconfirmed)
    }

    /// The lanes in which this node's appends have been failing or waiting, each with for how long.
    /// An idle lane is tried out for the next call.
    #[doc(hidden)]
    pub fn stalls(&self) -> Vec<(Lane, Duration)> {
        self.queues.iter().filter_map(|(&lane, queue)| Some((lane, queue.check()?))).collect()
    }

    /// What lies beyond each cursor. The reach holds for each lane.
    #[doc(hidden)]
    pub async fn tails(&self, cursors: &[Cursor], reach: Reach) -> Result<Vec<Tail>, StoreError> {
        let mut tails = Vec::with_capacity(cursors.len());
        for group in self.lanes.group(cursors.iter().enumerate(), |(_, cursor)| cursor.game).into_values() {
            let (places, cursors): (Vec<usize>, Vec<Cursor>) = group.into_iter().unzip();
            let _reader = self.reader(cursors[0].game).await?;
            tails.extend(places.into_iter().zip(tail::read(&self.pool, &cursors, reach).await?));
        }
        tails.sort_by_key(|&(place, _)| place);
        Ok(tails.into_iter().map(|(_, tail)| tail).collect())
    }

    /// A game's entries after a version, in order.
    pub async fn read(&self, game: Uuid, after: u32) -> Result<Vec<Entry>, StoreError> {
        self.read_range(game, after, u32::MAX).await
    }

    /// A game's entries after one version and up to another, in order.
    pub async fn read_range(&self, game: Uuid, after: u32, until: u32) -> Result<Vec<Entry>, StoreError> {
        let _reader = self.reader(game).await?;
        let rows = sqlx::query_as!(
            Stored,
            "SELECT game_id, version, format, body, link, seed FROM records
             WHERE lane = lane_of($1) AND game_id = $1 AND version > $2 AND version <= $3 ORDER BY version",
            game,
            to_sql(after),
            to_sql(until),
        )
        .fetch_all(&self.pool)
        .await?;
        rows.into_iter().map(Entry::try_from).collect()
    }

    /// For each game, its entries after the given version; ordered by game, then version.
    pub async fn read_many(executor: impl PgExecutor<'_>, cursors: &[(Uuid, u32)]) -> Result<Vec<Entry>, StoreError> {
        let (games, versions): (Vec<Uuid>, Vec<i32>) =
            cursors.iter().map(|&(game, after)| (game, to_sql(after))).unzip();
        let rows = sqlx::query_as!(
            Stored,
            r#"SELECT game AS "game_id!", version AS "version!", format AS "format!", body AS "body!", link AS "link!", seed
             FROM unnest($1::uuid[], $2::integer[]) AS c (game, after), read_tails(ARRAY[game], ARRAY[after], $3, $3)
             WHERE version > after"#,
            &games,
            &versions,
            i32::MAX,
        )
        .fetch_all(executor)
        .await?;
        let mut entries = rows.into_iter().map(Entry::try_from).collect::<Result<Vec<_>, _>>()?;
        entries.sort_by_key(|entry| (entry.game, entry.version));
        Ok(entries)
    }

    /// A game's latest version, or 0 if there is no such game.
    pub async fn head(&self, game: Uuid) -> Result<u32, StoreError> {
        let _reader = self.reader(game).await?;
        let head =
            sqlx::query_scalar!("SELECT max(version) FROM records WHERE lane = lane_of($1) AND game_id = $1", game)
                .fetch_one(&self.pool)
                .await?;
        Ok(head.map_or(0, i32::unsigned_abs))
    }

    /// The version that an actor's command made, if it was stored.
    pub async fn find_command(&self, game: Uuid, actor: Uuid, command_id: &str) -> Result<Option<u32>, StoreError> {
        let _reader = self.reader(game).await?;
        let version = sqlx::query_scalar!(
            "SELECT version FROM records WHERE lane = lane_of($1) AND game_id = $1 AND actor = $2 AND command_id = $3",
            game,
            actor,
            command_id.as_bytes(),
        )
        .fetch_optional(&self.pool)
        .await?;
        Ok(version.map(i32::unsigned_abs))
    }

    /// Up to `limit` game ids above `after`, in order. Start from the nil UUID.
    pub async fn games(executor: impl PgExecutor<'_>, after: Uuid, limit: u32) -> Result<Vec<Uuid>, StoreError> {
        let games = sqlx::query_scalar!(
            "SELECT game_id FROM records WHERE game_id > $1 AND version = 1 ORDER BY game_id LIMIT $2",
            after,
            i64::from(limit),
        );
        Ok(games.fetch_all(executor).await?)
    }

    async fn reader(&self, game: Uuid) -> Result<SemaphorePermit<'_>, StoreError> {
        if self.lanes.is_down(self.lanes.of(game)) {
            return Err(StoreError::LaneDown);
        }
        timeout(LONGEST_WAIT, self.readers.acquire()).await.ok().and_then(Result::ok).ok_or(StoreError::Overloaded)
    }
}

pub(crate) fn to_sql(version: u32) -> i32 {
    i32::try_from(version).unwrap_or(i32::MAX)
}

/// A row of `records`.
struct Stored {
    game_id: Uuid,
    version: i32,
    format: i16,
    body: Vec<u8>,
    link: Vec<u8>,
    seed: Option<Vec<u8>>,
}

impl TryFrom<Stored> for Entry {
    type Error = StoreError;

    fn try_from(Stored { game_id, version, format, body, link, seed }: Stored) -> Result<Self, StoreError> {
        let hash = |bytes: Vec<u8>| bytes.try_into().map_err(|_| StoreError::Malformed(version));
        Ok(Self {
            game: game_id,
            version: version.unsigned_abs(),
            body: format::read(format, game_id, version, body)?,
            link: hash(link)?,
            seed: seed.map(hash).transpose()?,
        })
    }
}
