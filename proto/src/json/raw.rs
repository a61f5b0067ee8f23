//! The fields of an encoded message, without decoding them.

use prost::encoding::{WireType, decode_key, decode_varint};

/// One value on the wire, as a number or as bytes. The default is every type's default.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Raw<'a> {
    pub(super) bits: u64,
    pub(super) bytes: Option<&'a [u8]>,
}

impl<'a> Raw<'a> {
    pub(super) fn take(wire_type: WireType, input: &mut &'a [u8]) -> Option<Self> {
        let (bits, bytes) = match wire_type {
            WireType::Varint => (decode_varint(input).ok()?, None),
            WireType::ThirtyTwoBit => {
                let bits = u32::from_le_bytes(input.split_off(..4)?.try_into().ok()?);
                (bits.into(), None)
            }
            WireType::SixtyFourBit => {
                let bits = u64::from_le_bytes(input.split_off(..8)?.try_into().ok()?);
                (bits, None)
            }
            WireType::LengthDelimited => {
                let length = usize::try_from(decode_varint(input).ok()?).ok()?;
                (0, Some(input.split_off(..length)?))
            }
            WireType::StartGroup | WireType::EndGroup => return None,
        };
        Some(Self { bits, bytes })
    }
}

/// A value with its field's number.
pub(super) type Numbered<'a> = (u32, Raw<'a>);

/// Appends a message's values in the order of their numbers.
pub(super) fn split<'a>(mut bytes: &'a [u8], found: &mut Vec<Numbered<'a>>) -> Option<()> {
    let start = found.len();
    while !bytes.is_empty() {
        let (number, wire_type) = decode_key(&mut bytes).ok()?;
        found.push((number, Raw::take(wire_type, &mut bytes)?));
    }
    found[start..].sort_by_key(|&(number, _)| number);
    Some(())
}

/// The key and the value of a map's entry.
pub(super) fn entry(mut bytes: &[u8]) -> Option<[Raw<'_>; 2]> {
    let mut raws = [Raw::default(); 2];
    while !bytes.is_empty() {
        let (number, wire_type) = decode_key(&mut bytes).ok()?;
        raws[usize::from(number == 2)] = Raw::take(wire_type, &mut bytes)?;
    }
    Some(raws)
}
