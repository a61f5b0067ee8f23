//! How far each game has been projected.

use sqlx::{PgConnection, Result};
use uuid::Uuid;

/// The advisory lock that workers share and a rebuild takes alone: "project" in ASCII.
const PROJECTION_LOCK: i64 = 0x0070_726f_6a65_6374;

/// Joins the other workers for this transaction, unless a rebuild is running or waiting.
pub(crate) async fn try_share(transaction: &mut PgConnection) -> Result<bool> {
    // Postgres overrates the read of many games' new records, and would spend far longer compiling it.
    let share = sqlx::query_scalar("SELECT pg_try_advisory_xact_lock_shared($1), set_config('jit', 'off', true)");
    share.bind(PROJECTION_LOCK).fetch_one(transaction).await
}

/// Waits for the workers to finish, and keeps them out for this transaction.
pub(crate) async fn exclude_workers(transaction: &mut PgConnection) -> Result<()> {
    sqlx::query("SELECT pg_advisory_xact_lock($1)").bind(PROJECTION_LOCK).execute(transaction).await.map(drop)
}

/// Locks the checkpoints of games that are given in order, and reads them. It waits for another
/// worker rather than skipping, since that one may have read the log before the latest record.
pub(crate) async fn lock(transaction: &mut PgConnection, games: &[Uuid]) -> Result<Vec<(Uuid, u32)>> {
    sqlx::query("INSERT INTO checkpoints (game_id) SELECT unnest($1::uuid[]) ON CONFLICT DO NOTHING")
        .bind(games)
        .execute(&mut *transaction)
        .await?;
    let rows: Vec<(Uuid, i32)> =
        sqlx::query_as("SELECT game_id, version FROM checkpoints WHERE game_id = ANY ($1) ORDER BY game_id FOR UPDATE")
            .bind(games)
            .fetch_all(transaction)
            .await?;
    Ok(rows.into_iter().map(|(game, version)| (game, version.unsigned_abs())).collect())
}

pub(crate) async fn advance(transaction: &mut PgConnection, reached: impl Iterator<Item = (Uuid, u32)>) -> Result<()> {
    let (games, versions): (Vec<Uuid>, Vec<i64>) = reached.map(|(game, version)| (game, i64::from(version))).unzip();
    sqlx::query(
        "INSERT INTO checkpoints (game_id, version) SELECT * FROM unnest($1::uuid[], $2::bigint[])
         ON CONFLICT (game_id) DO UPDATE SET version = excluded.version, failure = NULL",
    )
    .bind(games)
    .bind(versions)
    .execute(transaction)
    .await
    .map(drop)
}

/// Notes why a game cannot be projected. Its next record, or a rebuild, tries it again.
pub(crate) async fn set_aside(transaction: &mut PgConnection, game: Uuid, failure: &str) -> Result<()> {
    tracing::error!(%game, failure, "a game cannot be projected, and is set aside");
    sqlx::query("UPDATE checkpoints SET failure = $2 WHERE game_id = $1")
        .bind(game)
        .bind(failure.replace('\0', ""))
        .execute(transaction)
        .await
        .map(drop)
}

/// Puts these games back before their first record.
pub(crate) async fn reset(transaction: &mut PgConnection, games: &[Uuid]) -> Result<()> {
    sqlx::query("UPDATE checkpoints SET version = 0, failure = NULL WHERE game_id = ANY ($1)")
        .bind(games)
        .execute(transaction)
        .await
        .map(drop)
}

pub(crate) async fn failures(connection: &mut PgConnection) -> Result<Vec<(Uuid, String)>> {
    sqlx::query_as("SELECT game_id, failure FROM checkpoints WHERE failure IS NOT NULL ORDER BY game_id")
        .fetch_all(connection)
        .await
}

pub(crate) async fn count_failures(connection: &mut PgConnection) -> Result<i64> {
    sqlx::query_scalar("SELECT count(*) FROM checkpoints WHERE failure IS NOT NULL").fetch_one(connection).await
}
