//! The times at which moves could not be stored.

use std::ops::Range;
use std::time::Duration;

use sqlx::PgExecutor;
use time::OffsetDateTime;

use crate::{Lane, StoreError};

/// A longer gap between beats is an outage.
#[doc(hidden)]
pub const LONGEST_GAP: Duration = Duration::from_secs(2);

/// Notes that the service is up. If the last such note by any node is older than `longest_gap`,
/// the time between becomes an outage.
pub async fn beat(executor: impl PgExecutor<'_>, longest_gap: Duration) -> Result<(), StoreError> {
    beat_or_hold(executor, longest_gap, &[]).await
}

/// A [`beat`], but for the lanes in which this node's appends have stalled. There no node's beat
/// counts until that is over.
#[doc(hidden)]
pub async fn beat_or_hold(
    executor: impl PgExecutor<'_>,
    longest_gap: Duration,
    stalls: &[(Lane, Duration)],
) -> Result<(), StoreError> {
    let (lanes, seconds): (Vec<Lane>, Vec<f64>) = stalls.iter().map(|(lane, span)| (lane, span.as_secs_f64())).unzip();
    sqlx::query!(
        "SELECT FROM beat_or_hold($1 * interval '1 second', $2, $3)",
        longest_gap.as_secs_f64(),
        &lanes,
        &seconds
    )
    .execute(executor)
    .await?;
    Ok(())
}

/// The outages that ended after a time, in order. In a distributed database, those of any lane.
pub async fn since(
    executor: impl PgExecutor<'_>,
    time: OffsetDateTime,
) -> Result<Vec<Range<OffsetDateTime>>, StoreError> {
    let mut outages: Vec<_> = by_lane(executor, time).await?.into_iter().map(|(_, outage)| outage).collect();
    outages.dedup();
    Ok(outages)
}

/// The same, each with its lane.
#[doc(hidden)]
pub async fn by_lane(
    executor: impl PgExecutor<'_>,
    time: OffsetDateTime,
) -> Result<Vec<(Lane, Range<OffsetDateTime>)>, StoreError> {
    let outages =
        sqlx::query!("SELECT lane, start_time, end_time FROM outages WHERE end_time > $1 ORDER BY end_time", time);
    Ok(outages.map(|row| (row.lane, row.start_time..row.end_time)).fetch_all(executor).await?)
}

/// How things stand.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Present {
    /// Each lane with an outage that has not ended, and its start.
    pub down: Vec<(Lane, OffsetDateTime)>,
    /// Whether the connection that asked can only read.
    pub read_only: bool,
}

/// Whether moves are being stored, by any node.
#[doc(hidden)]
pub async fn present(executor: impl PgExecutor<'_>) -> Result<Present, StoreError> {
    let lanes = sqlx::query!(
        r#"SELECT lane, CASE WHEN held_until > now() OR time < now() - $1 * interval '1 second' THEN time END AS down_since,
             current_setting('transaction_read_only')::boolean AS "read_only!"
         FROM heartbeat"#,
        LONGEST_GAP.as_secs_f64(),
    )
    .fetch_all(executor)
    .await?;
    let down = lanes.iter().filter_map(|row| Some((row.lane, row.down_since?))).collect();
    Ok(Present { down, read_only: lanes.iter().any(|row| row.read_only) })
}
