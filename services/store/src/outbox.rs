//! The games whose read models are behind their log.

use std::time::Duration;

use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::{Lane, StoreError};

/// Which rows to claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// Only those of records that should be projected at once.
    Milestones,
    /// Any.
    All,
}

/// What a worker took from the outbox.
#[derive(Debug)]
#[non_exhaustive]
pub struct Claim {
    /// The games, in order, each once.
    pub games: Vec<Uuid>,
    /// The games whose records were traced, each with the `traceparent`s of those appends.
    pub traced: Vec<(Uuid, Vec<String>)>,
    /// Whether the limit was reached, so that more rows may be waiting.
    pub more: bool,
}

/// Deletes up to `limit` rows that no other worker holds: milestones first, and the oldest first.
/// They come back if the transaction rolls back. Of a distributed database it reads only the first lane.
pub async fn claim(transaction: &mut PgConnection, scope: Scope, limit: u16) -> Result<Claim, StoreError> {
    claim_in(transaction, 0, scope, limit).await
}

/// [`claim`] in one lane.
#[doc(hidden)]
pub async fn claim_in(
    transaction: &mut PgConnection,
    lane: Lane,
    scope: Scope,
    limit: u16,
) -> Result<Claim, StoreError> {
    let counts = sqlx::query!(
        r#"SELECT game_id AS "game!", count(*) AS "rows!",
             array_agg(traceparent) FILTER (WHERE traceparent IS NOT NULL) AS traceparents
         FROM claim_from_lane($1, $2, $3) GROUP BY game_id ORDER BY game_id"#,
        lane,
        scope == Scope::Milestones,
        i32::from(limit),
    )
    .fetch_all(transaction)
    .await?;
    Ok(Claim {
        more: counts.iter().map(|count| count.rows).sum::<i64>() >= i64::from(limit),
        games: counts.iter().map(|count| count.game).collect(),
        traced: counts.into_iter().filter_map(|count| Some((count.game, count.traceparents?))).collect(),
    })
}

/// Whether every record has been projected.
pub async fn is_empty(executor: impl PgExecutor<'_>) -> Result<bool, StoreError> {
    let first = sqlx::query_scalar!("SELECT milestone FROM outbox ORDER BY milestone DESC, create_time LIMIT 1");
    Ok(first.fetch_optional(executor).await?.is_none())
}

/// How long the oldest record has waited to be projected. Unlike [`backlog`], it reads two rows of each lane.
#[doc(hidden)]
pub async fn lag(executor: impl PgExecutor<'_>) -> Result<Duration, StoreError> {
    let seconds = sqlx::query_scalar!(
        "SELECT extract(epoch FROM now() - least(
             (SELECT min(create_time) FROM outbox WHERE milestone), (SELECT min(create_time) FROM outbox WHERE NOT milestone)))::float8",
    )
    .fetch_one(executor)
    .await?;
    Ok(span(seconds))
}

/// How many records wait to be projected, and how long the oldest has.
pub async fn backlog(executor: impl PgExecutor<'_>) -> Result<(u64, Duration), StoreError> {
    let backlog = sqlx::query!(
        r#"SELECT count(*) AS "records!", extract(epoch FROM now() - min(create_time))::float8 AS seconds FROM outbox"#
    )
    .fetch_one(executor)
    .await?;
    Ok((backlog.records.unsigned_abs(), span(backlog.seconds)))
}

/// Those of these games that have rows. Unless there are no games, this reads the whole table.
pub async fn pending(executor: impl PgExecutor<'_>, games: &[Uuid]) -> Result<Vec<Uuid>, StoreError> {
    if games.is_empty() {
        return Ok(Vec::new());
    }
    let pending = sqlx::query_scalar!("SELECT DISTINCT game_id FROM outbox WHERE game_id = ANY ($1)", games);
    Ok(pending.fetch_all(executor).await?)
}

fn span(seconds: Option<f64>) -> Duration {
    Duration::try_from_secs_f64(seconds.unwrap_or(0.0)).unwrap_or_default()
}
