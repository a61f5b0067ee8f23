//! Bytes to JSON.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::{Map, Value};

use super::tree;
use crate::Error;

/// Text in UTF-8 or UTF-16, with or without a byte-order mark, as UTF-8 without one.
pub fn text(mut bytes: impl Read) -> io::Result<impl Read> {
    let mut start = Vec::new();
    bytes.by_ref().take(2).read_to_end(&mut start)?;
    // JSON begins with ASCII, so a zero gives away UTF-16 that has no mark.
    let unmarked = match start[..] {
        [1..=0x7f, 0] => Some(UTF_16LE),
        [0, 1..=0x7f] => Some(UTF_16BE),
        _ => None,
    };
    let bytes = Cursor::new(start).chain(bytes);
    Ok(DecodeReaderBytesBuilder::new().encoding(unmarked).utf8_passthru(true).strip_bom(true).build(bytes))
}

/// Parses JSON in UTF-8 or UTF-16, with or without a byte-order mark. Empty input is `{}`.
///
/// A key that appears twice is refused, since either reading of it could be the wrong one.
pub fn parse(bytes: &[u8]) -> Result<Value, Error> {
    let mut utf8 = Vec::with_capacity(bytes.len());
    text(bytes).and_then(|mut text| text.read_to_end(&mut utf8)).map_err(Error::internal)?;
    let text = str::from_utf8(&utf8).map_err(|error| {
        let at = error.valid_up_to();
        malformed(format!("Byte {at} is not UTF-8. Encode the JSON as UTF-8."))
    })?;
    if text.trim().is_empty() {
        return Ok(Value::Object(Map::new()));
    }
    tree::whole(text).map_err(|error| malformed(format!("The JSON is malformed: {error}.{}", hint(text, &error))))
}

/// Names the usual slips, which the parser reports only as an unexpected character.
fn hint(text: &str, error: &serde_json::Error) -> &'static str {
    let line = text.lines().nth(error.line().saturating_sub(1));
    let rest = line.and_then(|line| line.get(error.column().saturating_sub(1)..));
    match rest.and_then(|rest| rest.chars().next()).filter(|_| error.is_syntax()) {
        Some('/' | '#') => " JSON has no comments.",
        Some('`') => " Remove the code fence around it.",
        Some('\'' | '‘' | '“' | '„') => " Use straight double quotes.",
        _ if !text.trim_start().starts_with(['{', '[']) => r#" Send an object, like {"name": "value"}."#,
        _ => "",
    }
}

fn malformed(message: String) -> Error {
    Error::invalid("MALFORMED_JSON", message)
}
