//! The memory that a node spends on its connections: requests until they are answered, and replies
//! until they are read.
//!
//! Nobody is refused for want of it, since whoever filled the budget would then shut out the rest.
//! When it is overdrawn, those who hold the most lose their connections.

mod peer;
mod reply;
mod sweep;
#[cfg(test)]
mod tests;

use std::{
    net::IpAddr,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError, Weak,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};

pub(crate) use self::{
    peer::{Charge, Peer},
    reply::Metered,
    sweep::STALL_LIMIT,
};
use crate::Config;

const MAX_BYTES: usize = 192 << 20;
/// Of one player or key, or of one address without a token.
const MAX_CONNECTIONS: usize = 2048;

const SWEEP_EVERY: Duration = Duration::from_secs(5);
const SWEEP_EVERY_CONNECTIONS: usize = 256;
/// Lets the connections that were cut give their memory back.
const PAUSE_AFTER_SWEEP: Duration = Duration::from_millis(5);

pub(crate) struct Budget {
    max_bytes: usize,
    max_connections: usize,
    held: AtomicUsize,
    peers: Mutex<Vec<Weak<Peer>>>,
    sweep_now: Notify,
}

impl Budget {
    pub(crate) fn new(config: &Config) -> Arc<Self> {
        Self::with_limits(MAX_BYTES, if config.rate_limits.is_some() { MAX_CONNECTIONS } else { usize::MAX })
    }

    fn with_limits(max_bytes: usize, max_connections: usize) -> Arc<Self> {
        let (held, peers, sweep_now) = Default::default();
        Arc::new(Self { max_bytes, max_connections, held, peers, sweep_now })
    }

    /// Counts a new connection.
    pub(crate) fn connect(self: &Arc<Self>, address: IpAddr) -> Arc<Peer> {
        let peer = Arc::new(Peer::new(self.clone(), address));
        let mut peers = self.peers();
        peers.push(Arc::downgrade(&peer));
        if peers.len().is_multiple_of(SWEEP_EVERY_CONNECTIONS) {
            self.sweep_now.notify_one();
        }
        peer
    }

    /// Cuts the connections that are beyond a limit. It never returns.
    pub(crate) async fn enforce(self: Arc<Self>) {
        loop {
            timeout(SWEEP_EVERY, self.sweep_now.notified()).await.ok();
            self.sweep(Instant::now());
            sleep(PAUSE_AFTER_SWEEP).await;
        }
    }

    fn take(&self, bytes: usize) {
        if self.held.fetch_add(bytes, Relaxed) + bytes > self.max_bytes {
            self.sweep_now.notify_one();
        }
    }

    fn give_back(&self, bytes: usize) {
        self.held.fetch_sub(bytes, Relaxed);
    }

    fn peers(&self) -> MutexGuard<'_, Vec<Weak<Peer>>> {
        self.peers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
