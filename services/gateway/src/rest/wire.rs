//! Just enough of gRPC's framing and protobuf's encoding to take a reply apart.

use axum::body::Body;
use bytes::{Buf, Bytes, BytesMut};
use hexhall_proto::Error;
use http_body_util::BodyExt;
use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};
use tonic::{Code, Status};

const HEADER_BYTES: usize = 5;

/// The messages in the body of a gRPC response.
pub(super) struct Messages {
    body: Body,
    buffer: Bytes,
}

impl Messages {
    pub(super) fn new(body: Body) -> Self {
        Self { body, buffer: Bytes::new() }
    }

    /// The next message, or `None` at a clean end. Safe to cancel.
    pub(super) async fn next(&mut self) -> Result<Option<Bytes>, Status> {
        loop {
            if let Some(mut header) = self.buffer.get(1..HEADER_BYTES) {
                let length = HEADER_BYTES + header.get_u32() as usize;
                if self.buffer.len() >= length {
                    return Ok(Some(self.buffer.split_to(length).slice(HEADER_BYTES..)));
                }
            }
            let Some(frame) = self.body.frame().await else {
                return Ok(None);
            };
            match frame.map_err(Error::internal)?.into_data() {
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
pub(super) fn bytes_field(message: &[u8], number: u32) -> Option<&[u8]> {
    let mut rest = seek(message, number, WireType::LengthDelimited)?;
    let length = usize::try_from(decode_varint(&mut rest).ok()?).ok()?;
    rest.get(..length)
}

/// A field that holds a number that is not negative.
pub(super) fn number_field(message: &[u8], number: u32) -> u64 {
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
