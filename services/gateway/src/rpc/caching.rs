//! Replies that a client may keep, and ask about again by their `etag`.

use std::hash::{DefaultHasher, Hasher};

use prost::Message;
use tonic::Response;
use tonic::metadata::MetadataValue;

/// What is the same for everyone, and changes only with a release or the operator's texts.
pub(super) fn shared<M: Message>(message: M) -> Response<M> {
    tagged(message, "public, max-age=300")
}

/// What one caller sees of an ended game. A name in it may change, or a moderator void it.
pub(super) fn private<M: Message>(message: M) -> Response<M> {
    tagged(message, "private, no-cache")
}

fn tagged<M: Message>(message: M, terms: &'static str) -> Response<M> {
    let mut hasher = DefaultHasher::new();
    hasher.write(&message.encode_to_vec());
    let mut response = Response::new(message);
    if let Ok(tag) = format!("W/\"{:016x}\"", hasher.finish()).parse() {
        response.metadata_mut().insert("etag", tag);
        response.metadata_mut().insert("cache-control", MetadataValue::from_static(terms));
    }
    response
}
