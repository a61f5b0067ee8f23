//! Records whose events are decoded one at a time. A fork's first holds all of its parent's.

use hexhall_proto::v1::{Event, ExportedRecord, Record};
use prost::Message;

use super::difference::{Difference, difference, event_difference};
use crate::decode::{Room, next_field};
use crate::{Check, Failure};

/// The number of `Record.events`.
const EVENTS: u32 = 7;
/// For a record without the events that it inherits. A game's start takes a tenth of this.
const MAX_DECODED_BYTES: usize = 4 << 20;

/// An [`ExportedRecord`], alike on the wire, with its readable form left encoded.
#[derive(Message)]
pub(crate) struct RawRecord {
    #[prost(bytes, optional, tag = "1")]
    pub(crate) readable: Option<Vec<u8>>,
    #[prost(bytes, tag = "2")]
    pub(crate) body: Vec<u8>,
    #[prost(string, tag = "3")]
    pub(crate) link: String,
}

impl From<ExportedRecord> for RawRecord {
    fn from(ExportedRecord { record, body, link }: ExportedRecord) -> Self {
        Self { readable: record.map(|record| record.encode_to_vec()), body, link }
    }
}

pub(super) struct Encoded<'a> {
    bytes: &'a [u8],
    /// All of the record but its events.
    pub(super) rest: Record,
}

impl<'a> Encoded<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Result<Self, Failure> {
        let (mut rest, mut unread) = (Vec::new(), bytes);
        while !unread.is_empty() {
            let start = unread;
            let (number, _) = next_field(&mut unread).ok_or_else(|| Check::Format.failed("its bytes are no record"))?;
            if number != EVENTS {
                rest.extend_from_slice(&start[..start.len() - unread.len()]);
            }
        }
        Ok(Self { bytes, rest: Room(MAX_DECODED_BYTES).decode(&rest)? })
    }

    /// The record with its events up to the first that `is_own` refuses.
    pub(super) fn own_part(&self, is_own: impl Fn(&Event) -> bool) -> Result<Record, Failure> {
        let mut room = Room(MAX_DECODED_BYTES);
        let events = self.encoded_events().map(|bytes| room.decode(bytes));
        let events = events.take_while(|event| event.as_ref().map_or(true, &is_own));
        Ok(Record { events: events.collect::<Result<_, _>>()?, ..self.rest.clone() })
    }

    pub(super) fn events(&self) -> impl Iterator<Item = Result<Event, Failure>> {
        self.encoded_events().map(decode_event)
    }

    /// The first event in which this record is not as expected, or else the first other field.
    pub(super) fn difference(&self, expected: &Encoded) -> Result<Option<Difference>, Failure> {
        let (mut ours, mut theirs) = (self.encoded_events(), expected.encoded_events());
        let pairs = std::iter::from_fn(|| Some((ours.next(), theirs.next())).filter(|&pair| pair != (None, None)));
        for (index, (found, expected)) in pairs.enumerate().filter(|(_, (found, expected))| found != expected) {
            let (found, expected) = (found.map(decode_event).transpose()?, expected.map(decode_event).transpose()?);
            if let Some(first) = event_difference(index, found.as_ref(), expected.as_ref()) {
                return Ok(Some(first));
            }
        }
        Ok(difference(&self.rest, &expected.rest))
    }

    fn encoded_events(&self) -> impl Iterator<Item = &'a [u8]> {
        let mut unread = self.bytes;
        let fields = std::iter::from_fn(move || next_field(&mut unread));
        fields.filter_map(|(number, content)| (number == EVENTS).then_some(content))
    }
}

fn decode_event(bytes: &[u8]) -> Result<Event, Failure> {
    Room(MAX_DECODED_BYTES).decode(bytes)
}
