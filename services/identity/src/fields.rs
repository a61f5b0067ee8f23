//! The kinds of field that many requests share.

use std::time::{Duration, SystemTime};

use hexhall_proto::Error;
use prost_types::Timestamp;
use sha2::{Digest, Sha256};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::Result;

const MAX_REQUEST_ID_CHARS: usize = 128;
const DEFAULT_GRACE: Duration = Duration::from_hours(24);
const MAX_GRACE_DAYS: u64 = 30;

/// Reads the id in the field that the JSON calls `field`.
pub fn parse_id(field: &str, text: &str) -> Result<Uuid> {
    text.trim().parse().map_err(|_| {
        let message = format!("Expected an id (a UUID) for {field}, but got \"{text:.60}\".");
        invalid(field, message)
    })
}

/// [`parse_id`] for a field that may be empty.
pub fn parse_optional_id(field: &str, text: &str) -> Result<Option<Uuid>> {
    (!text.trim().is_empty()).then(|| parse_id(field, text)).transpose()
}

/// What a repeat of a request is recognised by: its `requestId`, if it has one, within `context`.
pub fn request_key(request_id: &str, context: &[&[u8]]) -> Result<Option<[u8; 32]>> {
    if text("requestId", request_id, MAX_REQUEST_ID_CHARS)?.is_empty() {
        return Ok(None);
    }
    let mut hasher = Sha256::new();
    for part in context.iter().chain([&request_id.as_bytes()]) {
        hasher.update((part.len() as u64).to_be_bytes());
        hasher.update(part);
    }
    Ok(Some(hasher.finalize().into()))
}

/// A time from the database, for a reply.
pub fn timestamp(time: OffsetDateTime) -> Timestamp {
    SystemTime::from(time).into()
}

/// How long a key or a secret outlives its rotation, in whole seconds.
#[doc(hidden)]
pub fn grace(asked: Option<prost_types::Duration>) -> Result<Duration> {
    let grace = asked.map_or(Ok(DEFAULT_GRACE), |span| duration("grace", span, MAX_GRACE_DAYS))?;
    Ok(Duration::from_secs(grace.as_secs()))
}

pub(crate) fn show(id: Option<Uuid>) -> String {
    id.map(|id| id.to_string()).unwrap_or_default()
}

/// Free text, trimmed.
pub(crate) fn text<'a>(field: &str, text: &'a str, max_chars: usize) -> Result<&'a str> {
    let text = text.trim();
    if text.chars().count() > max_chars {
        return Err(invalid(field, format!("{field} may have at most {max_chars} characters.")));
    }
    Ok(text)
}

pub(crate) fn required_text<'a>(field: &str, value: &'a str, max_chars: usize) -> Result<&'a str> {
    match text(field, value, max_chars)? {
        "" => Err(invalid(field, format!("{field} may not be empty."))),
        value => Ok(value),
    }
}

pub(crate) fn duration(field: &str, span: prost_types::Duration, max_days: u64) -> Result<Duration> {
    let max = Duration::from_hours(24 * max_days);
    Duration::try_from(span)
        .ok()
        .filter(|span| *span <= max)
        .ok_or_else(|| invalid(field, format!("{field} must be from 0 to {max_days} days.")))
}

pub(crate) fn invalid(field: &str, message: String) -> Error {
    Error::invalid("INVALID_FIELD", message).with_metadata("field", field)
}
