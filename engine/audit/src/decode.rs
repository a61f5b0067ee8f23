//! Decoding within a limit of memory. Two bytes on the wire can stand for hundreds.

use hexhall_proto::v1::Event;
use prost::Name;
use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};

use crate::{Check, Failure};

/// prost decodes no deeper.
const MAX_DEPTH: u32 = 100;

/// A list or a map makes room for several items at its first.
const FIRST_ITEM_BYTES: usize = 512;
const MAP_ENTRY_BYTES: usize = 96;
const ALLOCATION_BYTES: usize = 16;

/// The bytes of memory that are left for decoded messages.
pub(crate) struct Room(pub(crate) usize);

impl Room {
    pub(crate) fn decode<M: Name + Default>(&mut self, bytes: &[u8]) -> Result<M, Failure> {
        let message = hexhall_proto::descriptors().get_message_by_name(&M::full_name());
        let needed = size_of::<M>() + message.map_or(0, |message| weight(&message, bytes, 0));
        self.0 = self.0.checked_sub(needed).ok_or_else(|| Check::Format.failed("it would take too much memory"))?;
        M::decode(bytes).map_err(|why| Check::Format.failed(why))
    }
}

/// An estimate of what a message allocates, up to where a decoder would fail.
fn weight(message: &MessageDescriptor, mut bytes: &[u8], depth: u32) -> usize {
    let (mut total, mut previous) = (0, 0);
    while depth <= MAX_DEPTH
        && let Some((number, content)) = next_field(&mut bytes)
    {
        let Some(field) = message.get_field(number) else { continue };
        total += weight_of_place(&field, number != previous);
        total += match field.kind() {
            Kind::Message(message) => weight(&message, content, depth + 1),
            Kind::String | Kind::Bytes => ALLOCATION_BYTES + content.len(),
            _packed_numbers => size_of::<u64>() * content.len(),
        };
        previous = number;
    }
    total
}

fn weight_of_place(field: &FieldDescriptor, is_first: bool) -> usize {
    match field.kind() {
        _ if !field.is_list() && !field.is_map() => 0,
        _ if is_first => FIRST_ITEM_BYTES,
        _ if field.is_map() => MAP_ENTRY_BYTES,
        Kind::Message(_) => size_of::<Event>(),
        _ => size_of::<String>(),
    }
}

/// Takes a field off the wire: its number, and its bytes if it has a length.
pub(crate) fn next_field<'a>(bytes: &mut &'a [u8]) -> Option<(u32, &'a [u8])> {
    if bytes.is_empty() {
        return None;
    }
    let (number, wire_type) = decode_key(bytes).ok()?;
    if wire_type != WireType::LengthDelimited {
        return skip_field(wire_type, number, bytes, DecodeContext::default()).ok().map(|()| (number, &[][..]));
    }
    let length = usize::try_from(decode_varint(bytes).ok()?).ok()?;
    Some((number, bytes.split_off(..length)?))
}
