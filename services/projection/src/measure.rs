//! How far the read models are behind.

use hexhall_proto::Error;
use hexhall_store::{Database, outbox};
use hexhall_telemetry::{gauge, metric};

use crate::checkpoints;

/// Sets the projection's gauges from the database. No worker need run on this node.
pub async fn measure(database: &Database) -> Result<(), Error> {
    let mut connection = database.pool().acquire().await?;
    let (records, oldest) = outbox::backlog(&mut *connection).await?;
    gauge!(metric::PROJECTION_BACKLOG).set(records as f64);
    gauge!(metric::PROJECTION_LAG).set(oldest);
    gauge!(metric::GAMES_SET_ASIDE).set(checkpoints::count_failures(&mut connection).await? as f64);
    Ok(())
}
