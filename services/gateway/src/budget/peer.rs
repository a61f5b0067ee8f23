//! One connection, and the bytes that are held for it.

use std::{
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use axum::body::Body;
use http::Request;
use http_body_util::BodyExt;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::Budget;
use crate::auth::{Admitted, Holder};

/// What a call needs besides its head and body: its task, its future and its HTTP/2 stream.
const CALL_BYTES: usize = 8 * 1024;
const HEADER_BYTES: usize = 128;

/// The other end of a connection.
pub(crate) struct Peer {
    /// Where the connection comes from, which may be a proxy.
    pub(crate) address: IpAddr,
    /// Cancelled once the connection is to close, or has closed.
    pub(crate) cut: CancellationToken,
    /// The WebSocket that the connection has become, which outlives its HTTP.
    pub(crate) upgrades: TaskTracker,
    budget: Arc<Budget>,
    usage: Mutex<Usage>,
}

#[derive(Clone, Copy)]
pub(super) struct Usage {
    /// The client who called last, and answers for all that the connection holds.
    pub(super) client: IpAddr,
    pub(super) holder: Holder,
    pub(super) has_called: bool,
    pub(super) bytes: usize,
    /// How many parts of replies wait to be read.
    pub(super) unread: usize,
    /// When the peer last took something, or was last owed nothing.
    pub(super) waiting_since: Instant,
}

/// Bytes that count against a connection until this is dropped.
pub(crate) struct Charge {
    pub(super) peer: Arc<Peer>,
    bytes: usize,
}

impl Peer {
    pub(super) fn new(budget: Arc<Budget>, address: IpAddr) -> Self {
        let client = crate::dispatch::subscriber(address);
        let holder = Holder::Address(client);
        let usage = Usage { client, holder, has_called: false, bytes: 0, unread: 0, waiting_since: Instant::now() };
        Self { address, cut: CancellationToken::new(), upgrades: TaskTracker::new(), budget, usage: Mutex::new(usage) }
    }

    /// Charges for a call whose head has arrived.
    pub(crate) fn begin_call<B>(self: &Arc<Self>, request: &Request<B>) -> Charge {
        self.usage().has_called = true;
        let target = request.uri().path_and_query().map_or(0, |target| target.as_str().len());
        let headers = request.headers().iter().map(|(name, value)| HEADER_BYTES + name.as_str().len() + value.len());
        self.charge(CALL_BYTES + target + headers.sum::<usize>())
    }

    pub(crate) fn belongs_to(&self, admitted: &Admitted) {
        let mut usage = self.usage();
        (usage.client, usage.holder) = (admitted.address, admitted.holder());
    }

    pub(crate) fn charge(self: &Arc<Self>, bytes: usize) -> Charge {
        let mut charge = Charge { peer: self.clone(), bytes: 0 };
        charge.set(bytes);
        charge
    }

    pub(super) fn usage(&self) -> MutexGuard<'_, Usage> {
        self.usage.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Charge {
    /// Keeps the charge for as long as the body lives.
    pub(crate) fn until_dropped(self, body: Body) -> Body {
        Body::new(body.map_err(move |error| {
            let _kept = &self;
            error
        }))
    }

    pub(crate) fn set(&mut self, bytes: usize) {
        let budget = &self.peer.budget;
        // Even a game whose export is larger than the budget must be able to leave the node.
        let bytes = bytes.min(budget.max_bytes / 3);
        if bytes == self.bytes {
            return;
        }
        let mut usage = self.peer.usage();
        if usage.bytes == 0 {
            usage.waiting_since = Instant::now();
        }
        usage.bytes = usage.bytes - self.bytes + bytes;
        match bytes.checked_sub(self.bytes) {
            Some(more) => budget.take(more),
            None => budget.give_back(self.bytes - bytes),
        }
        self.bytes = bytes;
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.set(0);
    }
}
