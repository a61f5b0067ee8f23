//! Puts each game's next duty where any node can find it.

use async_trait::async_trait;
use hexhall_proto::Error;
use hexhall_store::alarms::{self, Alarm};
use sqlx::PgConnection;

use super::column;
use crate::{Batch, Change, ReadModel};

pub(super) struct Alarms;

#[async_trait]
impl ReadModel for Alarms {
    async fn project(&self, batch: &mut Batch<'_>) -> Result<(), Error> {
        let alarms = column(batch.changes, |Change { after, .. }| {
            Alarm::new(after.id(), after.version(), after.next_duty().map(|(due, _)| due))
        });
        Ok(alarms::set(batch.connection, &alarms).await?)
    }

    /// Each game's alarm is replaced in its turn, and can ring until then.
    async fn clear(&self, _: &mut PgConnection) -> Result<(), Error> {
        Ok(())
    }
}
