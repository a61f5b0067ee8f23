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

use super::fields::invalid;

const MAX_SECONDS: i32 = 300;

type Items<T> = BoxStream<'static, Result<T, Status>>;

/// The heartbeats that a reader asked for. One who did not ask may not know the item, and gets none.
pub(super) struct Heartbeats {
    silence: Option<Duration>,
    clock: Database,
}

impl Heartbeats {
    pub(super) fn after(seconds: i32, clock: &Database) -> Result<Self, Error> {
        if !(0..=MAX_SECONDS).contains(&seconds) {
            let message = format!("heartbeatSeconds is {seconds}, and must be from 1 to {MAX_SECONDS}, or unset.");
            return Err(invalid("heartbeatSeconds", message));
        }
        let silence = (seconds > 0).then(|| Duration::from_secs(seconds.unsigned_abs().into()));
        Ok(Self { silence, clock: clock.clone() })
    }

    /// Fills each silence of `items` with a heartbeat.
    pub(super) fn fill<T: 'static>(self, items: Items<T>, item: fn(Heartbeat) -> T) -> Items<T> {
        let Some(silence) = self.silence else {
            return items;
        };
        let next = move |(mut items, clock): (Items<T>, Database)| async move {
            let beat = |_| Some(Ok(item(Heartbeat { server_time: Some(to_timestamp(clock.now())) })));
            let next = timeout(silence, items.next()).await.unwrap_or_else(beat)?;
            Some((next, (items, clock)))
        };
        stream::unfold((items, self.clock), next).boxed()
    }
}
