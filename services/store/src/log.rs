//! The append-only log of every game.

mod group_commit;

use std::time::Instant;

use hexhall_telemetry::trace;
use sqlx::postgres::PgRow;
use sqlx::{PgExecutor, PgPool, Row};
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

use self::group_commit::Waiting;
use crate::{Signals, StoreError};

/// How record bodies are encoded: as the protobuf message `hexhall.v1.Record`.
const FORMAT: i16 = 1;
/// Appends that may wait for the database before further ones are refused.
const MAX_WAITING: usize = 8192;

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
    queue: mpsc::Sender<Waiting>,
}

impl Log {
    pub(crate) fn start(pool: PgPool, signals: Signals) -> Self {
        let (queue, waiting) = mpsc::channel(MAX_WAITING);
        tokio::spawn(group_commit::run(pool.clone(), signals, waiting));
        Self { pool, queue }
    }

    /// Stores a record, in one commit with whatever other games have waiting.
    #[tracing::instrument(skip_all, fields(version = append.entry.version, otel.kind = "client", db.system.name = "postgresql"))]
    pub async fn append(&self, append: Append) -> Result<Appended, StoreError> {
        let (reply, outcome) = oneshot::channel();
        let waiting = Waiting { append, since: Instant::now(), traceparent: trace::traceparent(), reply };
        self.queue.try_send(waiting).map_err(|_| StoreError::Overloaded)?;
        outcome.await.map_err(|_| StoreError::Unconfirmed)
    }

    /// A game's entries after a version, in order.
    pub async fn read(&self, game: Uuid, after: u32) -> Result<Vec<Entry>, StoreError> {
        self.read_range(game, after, u32::MAX).await
    }

    /// A game's entries after one version and up to another, in order.
    pub async fn read_range(&self, game: Uuid, after: u32, until: u32) -> Result<Vec<Entry>, StoreError> {
        let rows = sqlx::query(
            "SELECT game_id, version, format, body, link, seed FROM records
             WHERE game_id = $1 AND version > $2 AND version <= $3 ORDER BY version",
        )
        .bind(game)
        .bind(to_sql(after))
        .bind(to_sql(until))
        .fetch_all(&self.pool)
        .await?;
        rows.iter().map(entry).collect()
    }

    /// For each game, its entries after the given version; ordered by game, then version.
    pub async fn read_many(executor: impl PgExecutor<'_>, cursors: &[(Uuid, u32)]) -> Result<Vec<Entry>, StoreError> {
        let (games, versions): (Vec<Uuid>, Vec<i32>) =
            cursors.iter().map(|&(game, after)| (game, to_sql(after))).unzip();
        // `OFFSET 0` keeps the planner to one index scan per game.
        let rows = sqlx::query(
            "SELECT r.* FROM unnest($1::uuid[], $2::integer[]) AS c (game_id, after), LATERAL (
                 SELECT game_id, version, format, body, link, seed FROM records
                 WHERE game_id = c.game_id AND version > c.after OFFSET 0) r",
        )
        .bind(games)
        .bind(versions)
        .fetch_all(executor)
        .await?;
        let mut entries = rows.iter().map(entry).collect::<Result<Vec<_>, _>>()?;
        entries.sort_by_key(|entry| (entry.game, entry.version));
        Ok(entries)
    }

    /// A game's latest version, or 0 if there is no such game.
    pub async fn head(&self, game: Uuid) -> Result<u32, StoreError> {
        let head: Option<i32> = sqlx::query_scalar("SELECT max(version) FROM records WHERE game_id = $1")
            .bind(game)
            .fetch_one(&self.pool)
            .await?;
        Ok(head.map_or(0, i32::unsigned_abs))
    }

    /// The version that an actor's command made, if it was stored.
    pub async fn find_command(&self, game: Uuid, actor: Uuid, command_id: &str) -> Result<Option<u32>, StoreError> {
        let version: Option<i32> =
            sqlx::query_scalar("SELECT version FROM records WHERE game_id = $1 AND actor = $2 AND command_id = $3")
                .bind(game)
                .bind(actor)
                .bind(command_id.as_bytes())
                .fetch_optional(&self.pool)
                .await?;
        Ok(version.map(i32::unsigned_abs))
    }

    /// Up to `limit` game ids above `after`, in order. Start from the nil UUID.
    pub async fn games(executor: impl PgExecutor<'_>, after: Uuid, limit: u32) -> Result<Vec<Uuid>, StoreError> {
        // Hops from game to game along the primary key, without reading their records.
        let games = sqlx::query_scalar(
            "WITH RECURSIVE hop (game_id) AS (
                 SELECT $1::uuid UNION ALL
                 SELECT (SELECT r.game_id FROM records r WHERE r.game_id > hop.game_id
                         ORDER BY r.game_id LIMIT 1)
                 FROM hop WHERE hop.game_id IS NOT NULL)
             SELECT game_id FROM hop WHERE game_id > $1 LIMIT $2",
        );
        Ok(games.bind(after).bind(i64::from(limit)).fetch_all(executor).await?)
    }
}

pub(crate) fn to_sql(version: u32) -> i32 {
    i32::try_from(version).unwrap_or(i32::MAX)
}

fn entry(row: &PgRow) -> Result<Entry, StoreError> {
    let format: i16 = row.try_get(2)?;
    if format != FORMAT {
        return Err(StoreError::UnknownFormat(format));
    }
    Ok(Entry {
        game: row.try_get(0)?,
        version: row.try_get::<i32, _>(1)?.unsigned_abs(),
        body: row.try_get(3)?,
        link: row.try_get(4)?,
        seed: row.try_get(5)?,
    })
}
