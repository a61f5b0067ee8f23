//! Reading exports from a file, however it was saved.

mod split;

use std::io::{BufReader, Cursor, Read};

use flate2::read::MultiGzDecoder;
use hexhall_proto::json;
use hexhall_proto::v1::{Export, ExportedRecord};
use prost::Name;
use prost_reflect::DynamicMessage;
use serde_json::Value;

use self::split::Objects;
use crate::export::FORMAT;
use crate::{Check, Failure};

const GZIP: [u8; 2] = [0x1f, 0x8b];

/// The exports in a file: one, JSON Lines or a list; in UTF-8 or UTF-16; plain or gzipped. Only
/// one is held at a time, and it may have 256 MiB. A file without any gives a failure.
pub fn read<'a>(file: impl Read + 'a) -> impl Iterator<Item = Result<Export, Failure>> + 'a {
    let (mut objects, failure) = match open(file) {
        Ok(objects) => (Some(objects), None),
        Err(error) => (None, Some(Err(unreadable(error)))),
    };
    failure.into_iter().chain(std::iter::from_fn(move || Some(objects.as_mut()?.next()?.and_then(|text| parse(&text)))))
}

fn open<'a>(file: impl Read + 'a) -> std::io::Result<Objects<BufReader<Box<dyn Read + 'a>>>> {
    let (start, file) = peek(file)?;
    let (start, text) = if start == GZIP { peek(MultiGzDecoder::new(file))? } else { (start, file) };
    Ok(Objects::new(&start, BufReader::new(text)))
}

/// The first two bytes, and the whole stream again.
fn peek<'a>(mut stream: impl Read + 'a) -> std::io::Result<(Vec<u8>, Box<dyn Read + 'a>)> {
    let mut start = Vec::new();
    stream.by_ref().take(2).read_to_end(&mut start)?;
    Ok((start.clone(), Box::new(Cursor::new(start).chain(stream))))
}

fn unreadable(error: std::io::Error) -> Failure {
    Check::Format.failed(format!("the file cannot be read: {error}"))
}

fn parse(text: &[u8]) -> Result<Export, Failure> {
    let malformed = |error: hexhall_proto::Error| Check::Format.failed(error.message());
    let mut tree = json::parse(text).map_err(malformed)?;
    // A gRPC client saves the response around the export.
    if tree.as_object().is_some_and(|object| object.len() == 1)
        && let Some(inner) = tree.get_mut("export")
    {
        tree = inner.take();
    }
    check_format(&tree)?;

    // Apart from the rest, so that a failure names its record.
    let records = tree.get_mut("records").and_then(Value::as_array_mut).map(std::mem::take);
    let mut export: Export = json::from_value(&tree).map_err(malformed)?;
    for (place, record) in (1..).zip(records.unwrap_or_default()) {
        let record = json::from_value(&record).or_else(|error| canonical(&record).ok_or(error));
        export.records.push(record.map_err(|error| malformed(error).at(place))?);
    }
    Ok(export)
}

/// The API's reader refuses some text, such as NUL, that a gRPC client can put where a sandbox ignores it.
fn canonical(record: &Value) -> Option<ExportedRecord> {
    let descriptor = hexhall_proto::descriptors().get_message_by_name(&ExportedRecord::full_name())?;
    DynamicMessage::deserialize(descriptor, record).ok()?.transcode_to().ok()
}

fn check_format(tree: &Value) -> Result<(), Failure> {
    let format = tree.as_object().into_iter().flatten().find(|(key, _)| key.eq_ignore_ascii_case("format"));
    let detail = match (format.and_then(|(_, format)| format.as_str()), tree["error"]["message"].as_str()) {
        (Some(FORMAT), _) => return Ok(()),
        (Some(other), _) => format!("the format is {other:.40}, and this program reads {FORMAT}: use a newer hexhall"),
        (None, Some(message)) => format!("this is the server's error, not an export: {message:.300}"),
        (None, None) => "this is not an export; get one from GET /v1/games/{id}/export".to_owned(),
    };
    Err(Check::Format.failed(detail))
}
