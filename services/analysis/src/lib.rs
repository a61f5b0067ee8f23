//! The queue in which ended games are analysed, and what it has found.
//!
//! Only the server uses this crate. Its items are hidden, and no promise covers them.

#![doc(hidden)]

mod worker;

use hexhall_audit::analysis::{self, METHOD};
use hexhall_command::Commands;
use hexhall_proto::Error;
use hexhall_proto::v1::{Analysis, GameAccuracy};
use hexhall_store::Database;
use hexhall_table::{Table, to_timestamp};
use prost::Message;
use sqlx::PgPool;
use uuid::Uuid;

type Result<T> = std::result::Result<T, Error>;

/// How many games may wait in all.
const LONGEST_QUEUE: i64 = 10_000;
/// How many of a player's games are listed.
const ACCURACIES: i64 = 200;

/// How many games one requester may ask for.
#[derive(Clone, Copy)]
pub struct Quota {
    waiting: i64,
    a_day: i64,
}

impl Quota {
    /// A player's.
    pub const PLAYER: Self = Self { waiting: 3, a_day: 40 };
    /// An API key's.
    pub const KEY: Self = Self { waiting: 100, a_day: 5000 };
}

/// The analysis service. Any number may work on one database.
#[derive(Clone)]
pub struct Analyses {
    database: Database,
    commands: Commands,
}

impl Analyses {
    /// A service that takes requests. They are worked off only where one is [`run`](Self::run).
    pub fn new(database: Database, commands: Commands) -> Self {
        Self { database, commands }
    }

    fn pool(&self) -> &PgPool {
        self.database.pool()
    }

    /// Queues a game, unless it is waiting or has been analysed by today's method.
    pub async fn request(&self, table: &Table, requester: Uuid, quota: Quota) -> Result<Analysis> {
        analysis::check(table)?;
        let mut transaction = self.pool().begin().await?;
        let lock = sqlx::query!("SELECT pg_advisory_xact_lock(uuid_hash_extended($1, 1))", requester);
        lock.execute(&mut *transaction).await?;
        let queued = sqlx::query!(
            r#"WITH own AS (
                   SELECT count(*) FILTER (WHERE result IS NULL) AS waiting, count(*) AS today FROM analyses
                   WHERE requester = $2 AND create_time > now() - interval '1 day'
               ), queued AS (
                   INSERT INTO analyses AS a (game_id, requester, place) SELECT $1, $2, waiting FROM own
                   ON CONFLICT (game_id) DO UPDATE SET requester = $2, place = excluded.place, create_time = DEFAULT,
                       attempts = DEFAULT, lease_until = DEFAULT, progress = DEFAULT, method = NULL, result = NULL
                   WHERE a.result IS NOT NULL AND coalesce(a.method, 0) < $3
                   RETURNING game_id)
               SELECT waiting AS "waiting!", today AS "today!", (SELECT count(*) FROM analyses WHERE result IS NULL) AS "all!"
               FROM own, queued"#,
            table.id(),
            requester,
            METHOD,
        );
        if let Some(before) = queued.fetch_optional(&mut *transaction).await? {
            let Quota { waiting, a_day } = quota;
            if before.waiting >= waiting || before.today >= a_day {
                let message = format!("You may have {waiting} games waiting for analysis, and ask for {a_day} a day.");
                return Err(Error::exhausted("TOO_MANY_ANALYSES", message));
            }
            if before.all >= LONGEST_QUEUE {
                return Err(Error::exhausted(
                    "TOO_MANY_ANALYSES",
                    "Too many games wait for analysis. Ask again later.",
                ));
            }
        }
        transaction.commit().await?;
        self.read(table).await
    }

    /// A game's analysis, or how far it has come.
    pub async fn read(&self, table: &Table) -> Result<Analysis> {
        analysis::check_over(table)?;
        let row = sqlx::query!("SELECT progress, result FROM analyses WHERE game_id = $1", table.id());
        let unasked = Analysis { game_id: table.id().to_string(), ..Analysis::default() };
        let Some(row) = row.fetch_optional(self.pool()).await? else { return Ok(unasked) };
        match row.result {
            Some(result) => Analysis::decode(&result[..]).map_err(Error::internal),
            None => Ok(Analysis { requested: true, progress: row.progress, ..unasked }),
        }
    }

    /// A player's accuracy in their latest analysed games, newest first.
    pub async fn accuracies(&self, player: Uuid) -> Result<Vec<GameAccuracy>> {
        let rows = sqlx::query!(
            "SELECT game_id, end_time, ruleset, method, accuracy, decisions FROM accuracies
             WHERE player_id = $1 ORDER BY end_time DESC LIMIT $2",
            player,
            ACCURACIES,
        );
        let games = rows.map(|row| GameAccuracy {
            game_id: row.game_id.to_string(),
            end_time: Some(to_timestamp(row.end_time)),
            ruleset: row.ruleset,
            method: row.method,
            accuracy: row.accuracy,
            decisions: row.decisions,
        });
        Ok(games.fetch_all(self.pool()).await?)
    }
}
