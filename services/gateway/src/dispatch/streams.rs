//! The open streams: how many each caller has, and ending them from outside.

use std::{
    collections::HashMap,
    pin::pin,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use axum::body::Body;
use bytes::Bytes;
use hexhall_identity::{Caller, Revocation};
use hexhall_proto::Error;
use hexhall_telemetry::{gauge, metric};
use http::HeaderMap;
use http_body_util::{BodyExt, StreamBody};
use hyper::body::Frame;
use tokio::sync::{
    broadcast::{self, error::RecvError},
    oneshot,
};
use tokio_util::sync::CancellationToken;
use tonic::Status;

use crate::{
    Config,
    auth::{Admitted, Holder},
    budget::Charge,
};

/// An API key or an address stands for many people.
const CROWD_FACTOR: usize = 10;
/// Up to here, the cap on streams is limit enough.
const USUAL_FRAME_BYTES: usize = 64 * 1024;

pub(super) struct Streams {
    per_player: usize,
    limits_addresses: bool,
    open: Mutex<HashMap<Holder, Vec<OpenStream>>>,
    next_id: AtomicU64,
    shutdown: CancellationToken,
}

struct OpenStream {
    id: u64,
    caller: Caller,
    is_connection: bool,
    end: oneshot::Sender<Error>,
}

/// One stream's place under its holder's cap, given back on drop.
pub(crate) struct StreamPermit {
    streams: Arc<Streams>,
    holder: Holder,
    id: u64,
    ended: oneshot::Receiver<Error>,
}

impl Streams {
    pub(super) fn start(
        config: &Config,
        revocations: broadcast::Receiver<Revocation>,
        shutdown: &CancellationToken,
    ) -> Arc<Self> {
        let this = Arc::new(Self {
            per_player: config.max_streams,
            limits_addresses: config.rate_limits.is_some(),
            open: Mutex::default(),
            next_id: AtomicU64::default(),
            shutdown: shutdown.clone(),
        });
        tokio::spawn(this.clone().end_when_due(revocations));
        this
    }

    /// Connections are counted apart from the streams, which they carry.
    pub(super) fn open(
        self: &Arc<Self>,
        admitted: Admitted,
        is_connection: bool,
        replaced: Option<&StreamPermit>,
    ) -> Result<StreamPermit, Error> {
        let (caller, holder) = (admitted.caller, admitted.holder());
        let cap = match caller {
            Caller::Player(_) => self.per_player,
            Caller::Nobody if !self.limits_addresses => usize::MAX,
            _ => self.per_player.saturating_mul(CROWD_FACTOR),
        };
        let mut open = self.lock();
        if self.shutdown.is_cancelled() {
            return Err(shutting_down());
        }
        let counts = |stream: &&OpenStream| {
            stream.is_connection == is_connection && replaced.is_none_or(|old| old.id != stream.id)
        };
        if open.get(&holder).is_some_and(|streams| streams.len() >= cap && streams.iter().filter(counts).count() >= cap)
            || cap == 0
        {
            let what = if is_connection { "connections" } else { "streams" };
            let message = format!("You may have {cap} {what} open at once. Close one first.");
            let error = Error::exhausted("TOO_MANY_STREAMS", message);
            return Err(error.with_retry_after(Duration::from_secs(15)));
        }
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        let (end, ended) = oneshot::channel();
        open.entry(holder).or_default().push(OpenStream { id, caller, is_connection, end });
        gauge!(metric::OPEN_STREAMS).increment(1);
        Ok(StreamPermit { streams: self.clone(), holder, id, ended })
    }

    async fn end_when_due(self: Arc<Self>, mut revocations: broadcast::Receiver<Revocation>) {
        while let Some(heard) = self.shutdown.run_until_cancelled(revocations.recv()).await {
            match heard {
                Ok(revocation) => {
                    let holder = Holder::Owner(revocation.owner_id());
                    for stream in self.take(holder, |stream| revocation.ends(&stream.caller)) {
                        let message = "This stream's token no longer works.";
                        stream.end.send(Error::unauthenticated("INVALID_TOKEN", message)).ok();
                    }
                }
                // Whose tokens were revoked is unknown, so everyone must show theirs again.
                Err(RecvError::Lagged(_)) => self.end_all(&Error::unavailable(
                    "OVERLOADED",
                    "The server is overloaded. Reconnect, and resume where you were.",
                )),
                Err(RecvError::Closed) => break,
            }
        }
        self.end_all(&shutting_down());
    }

    fn end_all(&self, error: &Error) {
        for stream in self.lock().drain().flat_map(|(_, streams)| streams) {
            stream.end.send(error.clone()).ok();
        }
    }

    fn take(&self, holder: Holder, which: impl Fn(&OpenStream) -> bool) -> Vec<OpenStream> {
        let mut open = self.lock();
        let Some(streams) = open.get_mut(&holder) else {
            return Vec::new();
        };
        let taken = streams.extract_if(.., |stream| which(stream)).collect();
        if streams.is_empty() {
            open.remove(&holder);
        }
        taken
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Holder, Vec<OpenStream>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl StreamPermit {
    /// Waits until the stream must end. Safe to cancel.
    pub(crate) async fn ended(&mut self) -> Error {
        (&mut self.ended).await.unwrap_or_else(|_| shutting_down())
    }

    /// Passes a gRPC body on until it ends, or is ended. tonic's frames hold whole messages, so
    /// trailers can follow any of them.
    pub(super) fn guard(self, body: tonic::body::Body, mut buffer: Charge) -> Body {
        Body::new(StreamBody::new(async_stream::stream! {
            let (mut permit, mut body) = (self, pin!(body));
            let mut largest = USUAL_FRAME_BYTES;
            loop {
                tokio::select! {
                    biased;
                    error = permit.ended() => {
                        let mut trailers = HeaderMap::new();
                        yield Status::from(error).add_header(&mut trailers).map(|()| Frame::trailers(trailers));
                        break;
                    }
                    frame = body.frame() => match frame {
                        Some(frame) => {
                            // tonic keeps a buffer as large as the stream's largest frame.
                            let size = frame.as_ref().ok().and_then(Frame::data_ref).map_or(0, Bytes::len);
                            if size > largest {
                                largest = size;
                                buffer.set(size);
                            }
                            yield frame;
                        }
                        None => break,
                    },
                }
            }
        }))
    }
}

impl Drop for StreamPermit {
    fn drop(&mut self) {
        self.streams.take(self.holder, |stream| stream.id == self.id);
        gauge!(metric::OPEN_STREAMS).decrement(1);
    }
}

fn shutting_down() -> Error {
    let message = "This node is shutting down. Reconnect, and resume where you were.";
    Error::unavailable("SHUTTING_DOWN", message).with_retry_after(Duration::from_secs(1))
}
