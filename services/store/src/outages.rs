//! The times at which moves could not be stored.

use std::ops::Range;
use std::time::Duration;

use sqlx::PgExecutor;
use time::OffsetDateTime;

use crate::StoreError;

/// A longer gap between beats is an outage.
#[doc(hidden)]
pub const LONGEST_GAP: Duration = Duration::from_secs(2);

/// Notes that the service is up. If the last such note by any node is older than `longest_gap`,
/// the time between becomes an outage.
pub async fn beat(executor: impl PgExecutor<'_>, longest_gap: Duration) -> Result<(), StoreError> {
    beat_or_hold(executor, longest_gap, None).await
}

/// A [`beat`], unless the log is locked or this node's appends have stalled. Then no node's beat
/// counts until that is over.
#[doc(hidden)]
pub async fn beat_or_hold(
    executor: impl PgExecutor<'_>,
    longest_gap: Duration,
    stalled_for: Option<Duration>,
) -> Result<(), StoreError> {
    sqlx::query!(
        "SELECT FROM beat_or_hold($1 * interval '1 second', $2 * interval '1 second')",
        longest_gap.as_secs_f64(),
        stalled_for.map(|span| span.as_secs_f64()),
    )
    .execute(executor)
    .await?;
    Ok(())
}

/// The outages that ended after a time, in order.
pub async fn since(
    executor: impl PgExecutor<'_>,
    time: OffsetDateTime,
) -> Result<Vec<Range<OffsetDateTime>>, StoreError> {
    let outages = sqlx::query!("SELECT start_time, end_time FROM outages WHERE end_time > $1 ORDER BY end_time", time);
    Ok(outages.map(|row| row.start_time..row.end_time).fetch_all(executor).await?)
}

/// How things stand.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Present {
    /// The start of an outage that has not ended.
    pub down_since: Option<OffsetDateTime>,
    /// Whether the connection that asked can only read.
    pub read_only: bool,
}

/// Whether moves are being stored, by any node.
#[doc(hidden)]
pub async fn present(executor: impl PgExecutor<'_>) -> Result<Present, StoreError> {
    let present = sqlx::query_as!(
        Present,
        r#"SELECT CASE WHEN held_until > now() OR time < now() - $1 * interval '1 second' THEN time END AS down_since,
             current_setting('transaction_read_only')::boolean AS "read_only!"
         FROM heartbeat"#,
        LONGEST_GAP.as_secs_f64(),
    );
    Ok(present.fetch_one(executor).await?)
}
