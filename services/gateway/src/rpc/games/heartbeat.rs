//! Heartbeats on idle streams. A proxy ends a stream on which nothing has passed for a while, and
//! a client's HTTP/2 pings get no further than the proxy.

use std::time::Duration;

use futures::stream::{self, BoxStream, StreamExt};
use hexhall_proto::Error;
use hexhall_proto::v1::Heartbeat;
use hexhall_store::Database;
use hexhall_table::to_timestamp;
use tokio::time::timeout;
use tonic::Status;
use uuid::Uuid;

use super::fields::invalid;
use crate::Services;

const MAX_SECONDS: i32 = 300;

type Items<T> = BoxStream<'static, Result<T, Status>>;

/// The heartbeats that a reader asked for. One who did not ask may not know the item, and gets none.
pub(crate) struct Heartbeats {
    silence: Option<Duration>,
    clock: Database,
    game: Option<(Services, Uuid, Option<Uuid>)>,
}

impl Heartbeats {
    pub(crate) fn after(seconds: i32, clock: &Database) -> Result<Self, Error> {
        if !(0..=MAX_SECONDS).contains(&seconds) {
            let message = format!("heartbeatSeconds is {seconds}, and must be from 1 to {MAX_SECONDS}, or unset.");
            return Err(invalid("heartbeatSeconds", message));
        }
        let silence = (seconds > 0).then(|| Duration::from_secs(seconds.unsigned_abs().into()));
        Ok(Self { silence, clock: clock.clone(), game: None })
    }

    /// Lets each heartbeat tell a game's deadlines, which downtime moves without a version.
    pub(super) fn with_clocks(self, services: &Services, game: Uuid, reader: Option<Uuid>) -> Self {
        Self { game: self.silence.map(|_| (services.clone(), game, reader)), ..self }
    }

    /// Fills each silence of `items` with a heartbeat.
    pub(crate) fn fill<T: Send + 'static>(self, items: Items<T>, item: fn(Heartbeat) -> T) -> Items<T> {
        let Some(silence) = self.silence else {
            return items;
        };
        let next = move |(mut items, this): (Items<T>, Self)| async move {
            let next = match timeout(silence, items.next()).await {
                Ok(next) => next?,
                Err(_) => Ok(item(this.beat().await)),
            };
            Some((next, (items, this)))
        };
        stream::unfold((items, self), next).boxed()
    }

    async fn beat(&self) -> Heartbeat {
        let clocks = match &self.game {
            Some((services, game, reader)) => Box::pin(services.clocks(*game, *reader)).await,
            None => None,
        };
        Heartbeat { server_time: Some(to_timestamp(self.clock.now())), clocks }
    }
}
