//! The times at which no node was taking commands.

use std::ops::Range;
use std::time::Duration;

use sqlx::PgExecutor;
use time::OffsetDateTime;

use crate::StoreError;

/// Notes that the service is up. If the last such note by any node is older than `longest_gap`,
/// the time between becomes an outage.
pub async fn beat(executor: impl PgExecutor<'_>, longest_gap: Duration) -> Result<(), StoreError> {
    sqlx::query("SELECT beat($1)").bind(longest_gap).execute(executor).await?;
    Ok(())
}

/// The outages that ended after a time, in order.
pub async fn since(
    executor: impl PgExecutor<'_>,
    time: OffsetDateTime,
) -> Result<Vec<Range<OffsetDateTime>>, StoreError> {
    let outages: Vec<(OffsetDateTime, OffsetDateTime)> =
        sqlx::query_as("SELECT start_time, end_time FROM outages WHERE end_time > $1 ORDER BY end_time")
            .bind(time)
            .fetch_all(executor)
            .await?;
    Ok(outages.into_iter().map(|(start, end)| start..end).collect())
}
