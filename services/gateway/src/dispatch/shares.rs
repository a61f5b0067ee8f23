//! Each caller's share of the node's work.
//!
//! Exports, reports and pages of updates are bulky: they take long to make, and much memory until
//! they are read. A caller gets one made at a time, and none while much of the earlier ones is
//! unread. So callers take turns, however many calls each has waiting.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use axum::{body::Body, response::Response};
use bytes::Bytes;
use hexhall_proto::Error;
use http_body_util::{BodyExt, StreamBody};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit, watch};

use super::MAX_CALLS_IN_FLIGHT;
use crate::{Config, auth::Holder};

const MAX_CALLS: usize = MAX_CALLS_IN_FLIGHT / 4;
/// More than the export of a long game, so that a caller can leave one unread and ask for more.
const MAX_UNREAD_BYTES: usize = 32 << 20;
/// The bulky replies that a node makes at once.
const MAX_TURNS: usize = 8;

pub(super) struct Shares {
    max_calls: usize,
    turns: Arc<Semaphore>,
    in_use: Mutex<HashMap<Holder, Weak<Share>>>,
}

pub(super) struct Share {
    shares: Arc<Shares>,
    holder: Holder,
    calls: Semaphore,
    turn: Arc<Semaphore>,
    unread_bytes: watch::Sender<usize>,
}

/// The right to make one bulky reply.
pub(super) struct Turn {
    share: Arc<Share>,
    _permits: [OwnedSemaphorePermit; 2],
}

/// Rides with a bulky response until it is in its protocol's form, and its size is known.
#[derive(Clone)]
pub(super) enum Bulky {
    Reply(Arc<Turn>),
    /// Each item takes a turn of its own.
    Stream(Arc<Share>),
}

/// Bytes that count against a share until they are written.
struct Unread {
    bytes: Bytes,
    share: Arc<Share>,
}

impl Shares {
    pub(super) fn new(config: &Config) -> Arc<Self> {
        let max_calls = if config.rate_limits.is_some() { MAX_CALLS } else { Semaphore::MAX_PERMITS };
        Arc::new(Self { max_calls, turns: Arc::new(Semaphore::new(MAX_TURNS)), in_use: Mutex::default() })
    }

    pub(super) fn of(self: &Arc<Self>, holder: Holder) -> Arc<Share> {
        let mut in_use = self.lock();
        in_use.get(&holder).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (calls, turn) = (Semaphore::new(self.max_calls), Arc::new(Semaphore::new(1)));
            let share = Arc::new(Share { shares: self.clone(), holder, calls, turn, unread_bytes: Default::default() });
            in_use.insert(holder, Arc::downgrade(&share));
            share
        })
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Holder, Weak<Share>>> {
        self.in_use.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Share {
    pub(super) fn begin_call(&self) -> Result<SemaphorePermit<'_>, Error> {
        self.calls.try_acquire().map_err(|_| {
            let message = format!("You may have {MAX_CALLS} calls under way at once. Wait for their replies.");
            Error::exhausted("RATE_LIMITED", message).with_retry_after(Duration::from_secs(1))
        })
    }

    pub(super) async fn turn(self: &Arc<Self>) -> Result<Turn, Error> {
        let own = self.turn.clone().acquire_owned().await.map_err(Error::internal)?;
        self.unread_bytes.subscribe().wait_for(|&bytes| bytes < MAX_UNREAD_BYTES).await.map_err(Error::internal)?;
        let nodes = self.shares.turns.clone().acquire_owned().await.map_err(Error::internal)?;
        Ok(Turn { share: self.clone(), _permits: [own, nodes] })
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut in_use = self.shares.lock();
        // The holder may have a new share by now.
        if in_use.get(&self.holder).is_some_and(|share| share.strong_count() == 0) {
            in_use.remove(&self.holder);
        }
    }
}

impl Turn {
    fn end_with(&self, bytes: Bytes) -> Bytes {
        self.share.unread_bytes.send_modify(|unread| *unread += bytes.len());
        Bytes::from_owner(Unread { bytes, share: self.share.clone() })
    }
}

impl AsRef<[u8]> for Unread {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Drop for Unread {
    fn drop(&mut self) {
        self.share.unread_bytes.send_modify(|unread| *unread -= self.bytes.len());
    }
}

/// Counts a bulky response against its caller's share. Any other passes as it is.
pub(crate) fn pace(mut response: Response) -> Response {
    match response.extensions_mut().remove() {
        None => response,
        Some(Bulky::Reply(turn)) => response.map(|body| pace_reply(body, turn)),
        Some(Bulky::Stream(share)) => response.map(|body| pace_stream(body, share)),
    }
}

/// The first frame holds the whole message.
fn pace_reply(body: Body, turn: Arc<Turn>) -> Body {
    let mut turn = Some(turn);
    Body::new(body.map_frame(move |frame| match turn.take() {
        Some(turn) => frame.map_data(|bytes| turn.end_with(bytes)),
        None => frame,
    }))
}

fn pace_stream(mut body: Body, share: Arc<Share>) -> Body {
    Body::new(StreamBody::new(async_stream::stream! {
        while let Ok(turn) = share.turn().await {
            let Some(frame) = body.frame().await else { break };
            let frame = frame.map(|frame| frame.map_data(|bytes| turn.end_with(bytes)));
            drop(turn);
            yield frame;
        }
    }))
}

#[cfg(test)]
mod tests {
    use std::{num::NonZeroU32, pin::pin};

    use futures::{FutureExt, poll};

    use super::*;
    use crate::RateLimits;

    fn two_callers() -> (Arc<Shares>, [Arc<Share>; 2]) {
        let rate_limits = Some(RateLimits::new(NonZeroU32::MIN, NonZeroU32::MIN));
        let shares = Shares::new(&Config { rate_limits, ..Config::default() });
        let callers = [1, 2].map(|host| shares.of(Holder::Address([192, 0, 2, host].into())));
        (shares, callers)
    }

    #[tokio::test]
    async fn a_caller_waits_for_their_own_turn_and_unread_replies_and_for_nobody_elses() {
        let (_, [ann, bob]) = two_callers();
        let first = ann.turn().await.unwrap();
        let mut second = pin!(ann.turn());
        assert!(poll!(&mut second).is_pending());

        let unread = first.end_with(vec![0; MAX_UNREAD_BYTES].into());
        drop(first);
        assert!(poll!(&mut second).is_pending());
        assert!(bob.turn().now_or_never().is_some());
        drop(unread);
        assert!(poll!(&mut second).is_ready());
    }

    #[test]
    fn one_caller_cannot_take_all_of_a_nodes_calls_and_is_forgotten_after_the_last() {
        let (shares, [ann, bob]) = two_callers();
        let calls: Vec<_> = (0..MAX_CALLS_IN_FLIGHT).filter_map(|_| ann.begin_call().ok()).collect();
        assert_eq!(calls.len(), MAX_CALLS);
        assert_eq!(shares.of(ann.holder).begin_call().unwrap_err().reason(), "RATE_LIMITED");
        assert!(bob.begin_call().is_ok());
        drop(calls);
        drop((ann, bob));
        assert!(shares.lock().is_empty());
    }
}
