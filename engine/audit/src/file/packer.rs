//! Takes an export's records and their events out of its JSON as each is parsed, and encodes them.

use std::io::{BufWriter, Write};

use hexhall_proto::json;
use hexhall_proto::v1::{Event, Export, ExportedRecord, Record};
use prost::{Message, Name};
use prost_reflect::DynamicMessage;
use serde_json::Value;
use tempfile::SpooledTempFile;

use super::packed::{Packed, no_spool};
use super::too_large;
use crate::export::FORMAT;
use crate::verify::RawRecord;
use crate::{Check, Failure};

/// Encoded records beyond this go to a temporary file. Hardly any game has so many.
const MAX_SPOOLED_BYTES: usize = 8 << 20;
const MAX_HEADING_BYTES: usize = 64 << 10;

pub(super) struct Packer {
    record_bytes: usize,
    spool: BufWriter<SpooledTempFile>,
    count: u32,
    /// The events so far of the record that is being parsed, encoded as a record.
    events: Vec<u8>,
    /// After the first, the rest of the export is only skipped.
    failure: Option<Failure>,
}

impl Packer {
    pub(super) fn new(record_bytes: usize) -> Self {
        let spool = BufWriter::new(SpooledTempFile::new(MAX_SPOOLED_BYTES));
        Self { record_bytes, spool, count: 0, events: Vec::new(), failure: None }
    }

    pub(super) fn sift(&mut self, path: &[String], item: Value) -> Option<Value> {
        let take = match path {
            _ if leads_to(path, &["records"]) => Self::take_record,
            _ if leads_to(path, &["records", "record", "events"]) => Self::take_event,
            _ => return Some(item),
        };
        if self.failure.is_none() {
            self.failure = take(self, &item).err().map(|failure| failure.at(self.count + 1));
        }
        None
    }

    /// `rest` is what is left of the export's JSON.
    pub(super) fn finish(self, mut rest: Value) -> Result<Packed, Failure> {
        if rest.as_object().is_some_and(|object| object.len() == 1)
            && let Some(inner) = rest.get_mut(WRAPPER)
        {
            rest = inner.take();
        }
        check_format(&rest)?;
        let heading: Export = json::from_value(&rest).map_err(|error| Check::Format.failed(error.message()))?;
        if heading.encoded_len() > MAX_HEADING_BYTES {
            let most = MAX_HEADING_BYTES >> 10;
            return Err(Check::Format.failed(format!("besides its records, an export may have {most} KiB")));
        }
        if let Some(failure) = self.failure {
            return Err(failure);
        }
        let spool = self.spool.into_inner().map_err(|error| no_spool(error.into_error()))?;
        Ok(Packed { heading, spool, count: self.count })
    }

    fn take_event(&mut self, item: &Value) -> Result<(), Failure> {
        let events = vec![convert::<Event>(item)?];
        self.events.extend(Record { events, ..Record::default() }.encode_to_vec());
        // They encode to about as much as the `body`, which base64 makes a third longer.
        if self.events.len() > self.record_bytes / 4 * 3 { Err(too_large()) } else { Ok(()) }
    }

    fn take_record(&mut self, item: &Value) -> Result<(), Failure> {
        let mut record = RawRecord::from(convert::<ExportedRecord>(item)?);
        if record.body.is_empty() {
            return Err(Check::Format.failed("it has no `body`"));
        }
        if let Some(readable) = &mut record.readable {
            // Encodings of one message merge when they are joined.
            self.events.append(readable);
            *readable = std::mem::take(&mut self.events);
        }
        let encoded = record.encode_to_vec();
        let length = u32::try_from(encoded.len()).map_err(|_| too_large())?;
        self.spool.write_all(&length.to_le_bytes()).and_then(|()| self.spool.write_all(&encoded)).map_err(no_spool)?;
        self.count += 1;
        Ok(())
    }
}

/// A gRPC client saves the response around the export.
const WRAPPER: &str = "export";

fn leads_to(path: &[String], fields: &[&str]) -> bool {
    let path = match path {
        [first, rest @ ..] if first == WRAPPER => rest,
        _ => path,
    };
    path.len() == fields.len() && path.iter().zip(fields).all(|(key, field)| key.eq_ignore_ascii_case(field))
}

fn convert<M: Name + Default>(item: &Value) -> Result<M, Failure> {
    json::from_value(item).or_else(|error| canonical(item).ok_or_else(|| Check::Format.failed(error.message())))
}

/// The API's reader refuses some text, such as NUL, that a gRPC client can put where a sandbox ignores it.
fn canonical<M: Name + Default>(item: &Value) -> Option<M> {
    let descriptor = hexhall_proto::descriptors().get_message_by_name(&M::full_name())?;
    DynamicMessage::deserialize(descriptor, item).ok()?.transcode_to().ok()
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
