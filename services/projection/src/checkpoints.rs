//! How far each game has been projected. The games of one call are of one lane.

use std::time::Duration;

use sqlx::{PgConnection, PgPool, Result};
use uuid::Uuid;

/// The advisory lock that workers share and a rebuild takes alone: "project" in ASCII.
const PROJECTION_LOCK: i64 = 0x0070_726f_6a65_6374;

/// Joins the other workers for this transaction, unless a rebuild is running or waiting.
pub(crate) async fn try_share(transaction: &mut PgConnection) -> Result<bool> {
    // Postgres overrates statements over many games, and would spend far longer compiling them.
    let share = sqlx::query!(
        r#"SELECT pg_try_advisory_xact_lock_shared($1) AS "granted!", set_config('jit', 'off', true)"#,
        PROJECTION_LOCK,
    );
    Ok(share.fetch_one(transaction).await?.granted)
}

/// Ends the transactions of workers that Postgres has waited for this long, and counts them. Its own
/// timeouts miss one that froze while it was being sent rows, or that is behind a pooler.
pub(crate) async fn end_frozen_workers(pool: &PgPool, patience: Duration) -> Result<usize> {
    let ended = sqlx::query!(
        "SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
         WHERE locktype = 'advisory' AND mode = 'ShareLock' AND (classid::bigint << 32 | objid::bigint) = $1
           AND datname = current_database() AND wait_event_type = 'Client'
           AND state_change < now() - $2 * interval '1 second'",
        PROJECTION_LOCK,
        patience.as_secs_f64(),
    );
    Ok(ended.fetch_all(pool).await?.len())
}

/// Waits for the workers to finish, and keeps them out for this transaction.
pub(crate) async fn exclude_workers(transaction: &mut PgConnection) -> Result<()> {
    // A role's timeouts are made for servers, and a rebuild empties whole tables.
    sqlx::query!("SELECT FROM set_config('statement_timeout', '0', true) s, set_config('lock_timeout', '0', true) l")
        .execute(&mut *transaction)
        .await?;
    sqlx::query!("SELECT FROM pg_advisory_xact_lock($1)", PROJECTION_LOCK).execute(transaction).await.map(drop)
}

/// Locks the checkpoints of games that are given in order, and reads them. It waits for another
/// worker rather than skipping, since that one may have read the log before the latest record.
/// From here on, what the transaction writes in the lane and outside it commits together.
pub(crate) async fn lock(transaction: &mut PgConnection, games: &[Uuid]) -> Result<Vec<(Uuid, u32)>> {
    sqlx::query!("DELETE FROM coordinator_writes").execute(&mut *transaction).await?;
    sqlx::query!(
        "INSERT INTO checkpoints (lane, game_id)
         SELECT lane, game FROM lanes, unnest($1::uuid[]) AS game WHERE lane = lane_of($1[1]) ON CONFLICT DO NOTHING",
        games,
    )
    .execute(&mut *transaction)
    .await?;
    let rows = sqlx::query!(
        "SELECT game_id, version FROM checkpoints
         WHERE lane = lane_of(($1::uuid[])[1]) AND game_id = ANY ($1) ORDER BY game_id FOR UPDATE",
        games,
    )
    .fetch_all(transaction)
    .await?;
    Ok(rows.into_iter().map(|row| (row.game_id, row.version.unsigned_abs())).collect())
}

pub(crate) async fn advance(transaction: &mut PgConnection, reached: impl Iterator<Item = (Uuid, u32)>) -> Result<()> {
    let (games, versions): (Vec<Uuid>, Vec<i64>) = reached.map(|(game, version)| (game, i64::from(version))).unzip();
    sqlx::query!(
        "INSERT INTO checkpoints (lane, game_id, version)
         SELECT lane, new.* FROM lanes, unnest($1::uuid[], $2::bigint[]) AS new WHERE lane = lane_of($1[1])
         ON CONFLICT ON CONSTRAINT checkpoints_pkey DO UPDATE SET version = excluded.version, failure = NULL",
        &games,
        &versions,
    )
    .execute(transaction)
    .await
    .map(drop)
}

/// Notes why a game cannot be projected. Its next record, or a rebuild, tries it again.
pub(crate) async fn set_aside(transaction: &mut PgConnection, game: Uuid, failure: &str) -> Result<()> {
    tracing::error!(%game, failure, "a game cannot be projected, and is set aside");
    sqlx::query!(
        "UPDATE checkpoints SET failure = $2 WHERE lane = lane_of($1) AND game_id = $1",
        game,
        failure.replace('\0', "")
    )
    .execute(transaction)
    .await
    .map(drop)
}

/// Puts these games back before their first record.
pub(crate) async fn reset(transaction: &mut PgConnection, games: &[Uuid]) -> Result<()> {
    sqlx::query!("UPDATE checkpoints SET version = 0, failure = NULL WHERE lane = lane_of(($1::uuid[])[1]) AND game_id = ANY ($1)", games)
        .execute(transaction)
        .await
        .map(drop)
}

pub(crate) async fn failures(connection: &mut PgConnection) -> Result<Vec<(Uuid, String)>> {
    sqlx::query!(r#"SELECT game_id, failure AS "failure!" FROM checkpoints WHERE failure IS NOT NULL ORDER BY game_id"#)
        .map(|row| (row.game_id, row.failure))
        .fetch_all(connection)
        .await
}

pub(crate) async fn count_failures(connection: &mut PgConnection) -> Result<i64> {
    sqlx::query_scalar!(r#"SELECT count(*) AS "count!" FROM checkpoints WHERE failure IS NOT NULL"#)
        .fetch_one(connection)
        .await
}
