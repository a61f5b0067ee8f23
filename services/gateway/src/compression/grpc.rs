//! gRPC's gzip, which compresses each message by itself.
//!
//! Only a client that compresses its own messages is answered so. Most offer to take gzip unasked,
//! and a move's few hundred bytes are not worth the time.

use std::io::Read;

use axum::{body::Body, response::Response};
use bytes::Bytes;
use flate2::read::GzDecoder;
use hexhall_proto::Error;
use http::{HeaderMap, HeaderValue};
use http_body_util::{BodyExt, StreamBody};
use hyper::body::Frame;

use super::{Crowd, Gzip, MIN_BYTES, Secret};
use crate::{body, wire};

const ENCODING: &str = "grpc-encoding";

/// Whether a request is in gzip, which the handlers then need not know.
pub(crate) fn take_encoding(request: &mut HeaderMap) -> bool {
    request.get(ENCODING).is_some_and(|name| name == "gzip") && request.remove(ENCODING).is_some()
}

/// A framed message, uncompressed.
pub(crate) fn inflate(frame: Bytes, most: usize) -> Result<Bytes, Error> {
    let [wire::COMPRESSED, _, _, _, _, packed @ ..] = &frame[..] else { return Ok(frame) };
    let mut plain = Vec::new();
    (GzDecoder::new(packed).take(most as u64 + 1).read_to_end(&mut plain))
        .map_err(|why| Error::invalid("MALFORMED_MESSAGE", format!("The request is not valid gzip: {why}.")))?;
    if plain.len() > most { Err(body::too_large(most)) } else { Ok(wire::frame(0, &plain)) }
}

pub(crate) fn apply(is_wanted: bool, mut response: Response) -> Response {
    if !is_wanted || response.extensions().get::<Secret>().is_some() || response.headers().contains_key("grpc-status") {
        return response;
    }
    response.headers_mut().insert(ENCODING, HeaderValue::from_static("gzip"));
    let crowd = response.extensions().get::<Crowd>().copied();
    response.map(|mut body| {
        Body::new(StreamBody::new(async_stream::stream! {
            while let Some(frame) = body.frame().await {
                yield match frame.map(Frame::into_data) {
                    Ok(Ok(messages)) => deflate(crowd, messages).await.map(Frame::data),
                    Ok(Err(trailers)) => Ok(trailers),
                    Err(error) => Err(Error::internal(error)),
                };
            }
        }))
    })
}

/// A handler's frames hold whole messages.
async fn deflate(crowd: Option<Crowd>, mut frames: Bytes) -> Result<Bytes, Error> {
    let mut out = Vec::new();
    while let Some(frame) = wire::take_frame(&mut frames) {
        if frame.len() < MIN_BYTES {
            out.extend_from_slice(&frame);
        } else {
            let packed = Gzip::whole(crowd, wire::payload(&frame)).await?;
            out.extend_from_slice(&wire::frame(wire::COMPRESSED, &packed));
        }
    }
    Ok(out.into())
}
