//! When the server must next act in each game. The projection sets alarms, and any node that
//! takes commands answers those that nobody has dealt with.

use sqlx::{PgConnection, PgExecutor};
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use crate::StoreError;
use crate::log::to_sql;

/// One game's next duty.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Alarm {
    /// The game.
    pub game: Uuid,
    /// The version that the duty follows from.
    pub version: u32,
    /// When it is due, or nothing if the game needs no alarm.
    pub due: Option<OffsetDateTime>,
}

impl Alarm {
    /// The alarm that follows from one version of a game.
    pub fn new(game: Uuid, version: u32, due: Option<OffsetDateTime>) -> Self {
        Self { game, version, due }
    }
}

/// Replaces these games' alarms.
pub async fn set(connection: &mut PgConnection, alarms: &[Alarm]) -> Result<(), StoreError> {
    sqlx::query!(
        "WITH new AS (
             SELECT * FROM unnest($1::uuid[], $2::integer[], $3::timestamptz[]) AS n (game_id, version, due_time)),
         silenced AS (DELETE FROM alarms WHERE game_id = ANY (ARRAY(SELECT game_id FROM new WHERE due_time IS NULL)))
         INSERT INTO alarms SELECT * FROM new WHERE due_time IS NOT NULL
         ON CONFLICT (game_id) DO UPDATE SET version = excluded.version, due_time = excluded.due_time",
        &alarms.iter().map(|alarm| alarm.game).collect::<Vec<_>>(),
        &alarms.iter().map(|alarm| to_sql(alarm.version)).collect::<Vec<_>>(),
        &alarms.iter().map(|alarm| alarm.due).collect::<Vec<_>>() as _,
    )
    .execute(connection)
    .await?;
    Ok(())
}

/// Takes up to `limit` games whose alarms were due before `cutoff`. Each rings again `lease`
/// later, unless the game has moved on by then.
pub async fn claim(
    executor: impl PgExecutor<'_>,
    cutoff: OffsetDateTime,
    lease: Duration,
    limit: u16,
) -> Result<Vec<Uuid>, StoreError> {
    let games = sqlx::query_scalar!(
        "UPDATE alarms SET due_time = $2 WHERE game_id = ANY (ARRAY(
             SELECT game_id FROM alarms WHERE due_time < $1 ORDER BY due_time LIMIT $3 FOR UPDATE SKIP LOCKED))
         RETURNING game_id",
        cutoff,
        cutoff + lease,
        i64::from(limit),
    );
    Ok(games.fetch_all(executor).await?)
}

/// Moves an alarm that rang early, unless the game has moved on or the projection has its row.
pub async fn postpone(
    executor: impl PgExecutor<'_>,
    game: Uuid,
    version: u32,
    due: OffsetDateTime,
) -> Result<(), StoreError> {
    sqlx::query!(
        "UPDATE alarms SET due_time = $3 WHERE game_id = (
             SELECT game_id FROM alarms WHERE game_id = $1 AND version = $2 FOR UPDATE SKIP LOCKED)",
        game,
        to_sql(version),
        due,
    )
    .execute(executor)
    .await?;
    Ok(())
}
