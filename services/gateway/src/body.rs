//! Reading a request's body, within limits of size and time.

use std::{sync::Arc, time::Duration};

use axum::body::Body;
use bytes::{Bytes, BytesMut};
use hexhall_proto::Error;
use http_body_util::{BodyExt, Limited};
use tokio::time::timeout;

use crate::{
    budget::{Charge, Peer},
    compression,
    server::STREAM_WINDOW_BYTES,
};

pub(crate) const TOO_LARGE: &str = "BODY_TOO_LARGE";

const MAX_BYTES: usize = 128 * 1024;

/// A client that is cut off while sending sees a reset and not the error, so this much is read.
const MAX_DRAINED_BYTES: usize = 16 * 1024 * 1024;

/// A message of many small fields takes this many times its bytes once it is decoded.
const DECODED_FACTOR: usize = 16;

const TIME_LIMIT: Duration = Duration::from_secs(30);

/// Reads a whole body, and keeps `charge` at the memory that it takes.
pub(crate) async fn read(body: Body, charge: &mut Charge) -> Result<Bytes, Error> {
    let late = |_| Err(incomplete(&format!("within {} seconds", TIME_LIMIT.as_secs())));
    timeout(TIME_LIMIT, collect(body, charge)).await.unwrap_or_else(late)
}

/// The same for a gRPC message that may be compressed.
pub(crate) async fn read_gzip(body: Body, charge: &mut Charge) -> Result<Bytes, Error> {
    let frame = compression::grpc::inflate(read(body, charge).await?, MAX_BYTES)?;
    charge.set(frame.len() * DECODED_FACTOR);
    Ok(frame)
}

/// Limits a body that its service reads at its own pace, and charges the most that it can hold.
pub(crate) fn stream(body: Body, peer: &Arc<Peer>) -> Body {
    peer.charge(MAX_BYTES + STREAM_WINDOW_BYTES as usize).until_dropped(Body::new(Limited::new(body, MAX_BYTES)))
}

async fn collect(mut body: Body, charge: &mut Charge) -> Result<Bytes, Error> {
    let (mut kept, mut length) = (BytesMut::new(), 0);
    while length <= MAX_DRAINED_BYTES
        && let Some(frame) = body.frame().await
    {
        let data = frame.map_err(|_| incomplete("whole"))?.into_data().unwrap_or_default();
        length += data.len();
        if length <= MAX_BYTES {
            kept.extend_from_slice(&data);
            charge.set(kept.capacity());
        }
    }
    if length > MAX_BYTES {
        return Err(too_large(MAX_BYTES));
    }
    charge.set(length * DECODED_FACTOR);
    Ok(kept.freeze())
}

pub(crate) fn too_large(limit: usize) -> Error {
    Error::invalid(TOO_LARGE, format!("The request's body is too large. The limit is {limit} bytes."))
}

pub(crate) fn incomplete(how: &str) -> Error {
    Error::invalid("BODY_INCOMPLETE", format!("The request's body did not arrive {how}."))
}
