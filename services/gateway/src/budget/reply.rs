//! A reply's body, charged to its connection until the socket has taken it.

use std::{
    pin::Pin,
    sync::Arc,
    task::{Context, Poll, ready},
    time::Instant,
};

use axum::body::Body;
use bytes::Bytes;
use hyper::body::{Body as HttpBody, Frame, SizeHint};

use super::{Charge, Peer};

/// A large frame goes out in slices, so that a slow reader can be told from a stalled one.
pub(super) const SLICE_BYTES: usize = 32 * 1024;
/// What a queued frame needs besides its bytes.
const FRAME_BYTES: usize = 256;

pub(crate) struct Metered {
    body: Body,
    peer: Arc<Peer>,
    /// What hyper has not been given yet of the latest frame.
    rest: Bytes,
}

/// A frame's bytes. hyper drops them once they are written, which may be long after it took them.
struct Unread {
    bytes: Bytes,
    charge: Charge,
}

impl Peer {
    pub(crate) fn meter(self: Arc<Self>, body: Body) -> Metered {
        Metered { body, peer: self, rest: Bytes::new() }
    }
}

impl HttpBody for Metered {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Self::Error>>> {
        if self.rest.is_empty() {
            let Some(frame) = ready!(Pin::new(&mut self.body).poll_frame(context)?) else {
                return Poll::Ready(None);
            };
            match frame.into_data() {
                Ok(bytes) => self.rest = Bytes::from_owner(Unread::new(bytes, &self.peer)),
                Err(trailers) => return Poll::Ready(Some(Ok(trailers))),
            }
        } else {
            self.peer.usage().waiting_since = Instant::now();
        }
        let slice = match self.rest.len() {
            ..=SLICE_BYTES => std::mem::take(&mut self.rest),
            _ => self.rest.split_to(SLICE_BYTES),
        };
        Poll::Ready(Some(Ok(Frame::data(slice))))
    }

    fn is_end_stream(&self) -> bool {
        self.rest.is_empty() && self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        let exact = self.body.size_hint().exact();
        exact.map_or_else(SizeHint::new, |size| SizeHint::with_exact(size + self.rest.len() as u64))
    }
}

impl Unread {
    fn new(bytes: Bytes, peer: &Arc<Peer>) -> Self {
        let charge = peer.charge(FRAME_BYTES + bytes.len());
        let mut usage = peer.usage();
        if usage.unread == 0 {
            usage.waiting_since = Instant::now();
        }
        usage.unread += 1;
        Self { bytes, charge }
    }
}

impl AsRef<[u8]> for Unread {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Drop for Unread {
    fn drop(&mut self) {
        let mut usage = self.charge.peer.usage();
        usage.unread -= 1;
        usage.waiting_since = Instant::now();
    }
}
