//! Just enough of gRPC's framing and protobuf's encoding to take a message apart.

use axum::body::Body;
use bytes::{Buf, Bytes, BytesMut};
use http_body_util::BodyExt;
use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};
use tonic::{Code, Status};

use crate::body;

const HEADER_BYTES: usize = 5;
/// A frame's first byte, if its message is compressed.
pub(crate) const COMPRESSED: u8 = 1;

/// A message in gRPC's framing.
pub(crate) fn frame(flag: u8, message: &[u8]) -> Bytes {
    [&[flag][..], &(message.len() as u32).to_be_bytes(), message].concat().into()
}

pub(crate) fn payload(frame: &Bytes) -> Bytes {
    frame.slice(HEADER_BYTES.min(frame.len())..)
}

/// Takes the first frame off some bytes, if all of it is there.
pub(crate) fn take_frame(bytes: &mut Bytes) -> Option<Bytes> {
    let length = HEADER_BYTES + announced(bytes)?;
    // An empty rest would keep the whole buffer.
    (bytes.len() >= length).then(|| if bytes.len() == length { std::mem::take(bytes) } else { bytes.split_to(length) })
}

fn announced(frame: &[u8]) -> Option<usize> {
    Some(frame.get(1..HEADER_BYTES)?.get_u32() as usize)
}

/// The messages in a gRPC body.
pub(crate) struct Messages {
    body: Body,
    buffer: Bytes,
}

impl Messages {
    pub(crate) fn new(body: Body) -> Self {
        Self { body, buffer: Bytes::new() }
    }

    /// The next message, or `None` at a clean end. Safe to cancel.
    pub(crate) async fn next(&mut self) -> Result<Option<Bytes>, Status> {
        Ok(self.next_frame(usize::MAX).await?.as_ref().map(payload))
    }

    /// The next message in its framing, unless it has more than `most` bytes.
    pub(crate) async fn next_frame(&mut self, most: usize) -> Result<Option<Bytes>, Status> {
        loop {
            if announced(&self.buffer).is_some_and(|length| length > most) {
                return Err(body::too_large(most).into());
            }
            if let Some(frame) = take_frame(&mut self.buffer) {
                return Ok(Some(frame));
            }
            let Some(frame) = self.body.frame().await else {
                return Ok(None);
            };
            match frame.map_err(|_| body::incomplete("whole"))?.into_data() {
                // A frame holds whole messages as a rule, and those are not copied.
                Ok(data) if self.buffer.is_empty() => self.buffer = data,
                Ok(data) => {
                    let mut joined = BytesMut::from(std::mem::take(&mut self.buffer));
                    joined.extend_from_slice(&data);
                    self.buffer = joined.freeze();
                }
                Err(trailers) => {
                    let status = trailers.trailers_ref().and_then(Status::from_header_map);
                    return status.filter(|status| status.code() != Code::Ok).map_or(Ok(None), Err);
                }
            }
        }
    }
}

/// A field that holds a message, a string or bytes.
pub(crate) fn bytes_field(message: &[u8], number: u32) -> Option<&[u8]> {
    let mut rest = seek(message, number, WireType::LengthDelimited)?;
    let length = usize::try_from(decode_varint(&mut rest).ok()?).ok()?;
    rest.get(..length)
}

/// A field that holds a number that is not negative.
pub(crate) fn number_field(message: &[u8], number: u32) -> u64 {
    let rest = seek(message, number, WireType::Varint);
    rest.and_then(|mut rest| decode_varint(&mut rest).ok()).unwrap_or_default()
}

/// What follows the key of a field.
fn seek(mut message: &[u8], number: u32, wire_type: WireType) -> Option<&[u8]> {
    while !message.is_empty() {
        let key = decode_key(&mut message).ok()?;
        if key == (number, wire_type) {
            return Some(message);
        }
        skip_field(key.1, key.0, &mut message, DecodeContext::default()).ok()?;
    }
    None
}
