//! Reads the fields that several requests share.

use hexhall_identity::parse_id;
use hexhall_proto::Error;
use hexhall_rules::Ruleset;
use uuid::Uuid;

const MAX_REQUEST_ID_BYTES: usize = 128;

pub(super) fn invalid(field: &str, message: impl Into<String>) -> Error {
    Error::invalid("INVALID_FIELD", message).with_metadata("field", field)
}

/// What is no id names no game.
pub(super) fn game_id(text: &str) -> Result<Uuid, Error> {
    parse_id("id", text).map_err(|why| Error::not_found("GAME_NOT_FOUND", why.message()))
}

pub(super) fn request_id(text: &str) -> Result<Option<&str>, Error> {
    if text.len() > MAX_REQUEST_ID_BYTES {
        return Err(invalid("requestId", format!("requestId may have at most {MAX_REQUEST_ID_BYTES} bytes.")));
    }
    Ok(Some(text).filter(|id| !id.is_empty()))
}

/// The id of a game to create. A repeated request names the same game.
pub(super) fn new_game_id(creator: Uuid, request: &str) -> Result<Uuid, Error> {
    Ok(request_id(request)?.map_or_else(Uuid::now_v7, |id| Uuid::new_v5(&creator, id.as_bytes())))
}

pub(crate) fn page_size(size: i32, default: u16, most: u16) -> Result<u16, Error> {
    match size {
        0 => Ok(default),
        1.. => Ok(u16::try_from(size).map_or(most, |size| size.min(most))),
        _ => Err(invalid("pageSize", "pageSize may not be negative.")),
    }
}

/// Where a numbered list goes on: after the page token's number, or else after `after`.
pub(crate) fn cursor(field: &str, after: i32, page_token: &str) -> Result<u32, Error> {
    if page_token.trim().is_empty() {
        return u32::try_from(after).map_err(|_| invalid(field, format!("{field} may not be negative.")));
    }
    let number = page_token.trim().parse::<i32>().ok().and_then(|number| u32::try_from(number).ok());
    number.ok_or_else(|| invalid("pageToken", "pageToken must be the nextPageToken of the page before."))
}

/// An invite code as people copy or hear it, in its printed form.
pub(crate) fn invite_code(text: &str) -> String {
    let digits = text.chars().filter(char::is_ascii_alphanumeric).map(|digit| match digit.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        digit => digit,
    });
    let mut code: String = digits.take(32).collect();
    code.insert(code.len().min(5), '-');
    code
}

/// A ruleset's id as it is stored, or nothing.
pub(super) fn optional_ruleset(text: &str) -> Result<&'static str, Error> {
    if text.trim().is_empty() {
        return Ok("");
    }
    let ruleset = text.parse::<&Ruleset>().map_err(|why| Error::invalid("UNKNOWN_RULESET", why.to_string()))?;
    Ok(ruleset.id())
}
