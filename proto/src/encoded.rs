//! A message that is in its wire form already, so that many readers can share the work.

use std::marker::PhantomData;

use prost::bytes::{Buf, BufMut, Bytes};
use prost::encoding::{DecodeContext, WireType, encode_key, encode_varint, skip_field};
use prost::{DecodeError, Message};

/// The bytes of an `M`. It is only ever sent.
#[derive(Debug, Default)]
pub struct Encoded<M>(pub Bytes, PhantomData<M>);

impl<M> Encoded<M> {
    /// The caller vouches for what the bytes are.
    pub fn new(bytes: impl Into<Bytes>) -> Self {
        Self(bytes.into(), PhantomData)
    }
}

impl<M: Message> From<M> for Encoded<M> {
    fn from(message: M) -> Self {
        Self::new(message.encode_to_vec())
    }
}

impl<M: Message> Message for Encoded<M> {
    fn encode_raw(&self, out: &mut impl BufMut) {
        out.put_slice(&self.0);
    }

    fn merge_field(
        &mut self,
        number: u32,
        wire_type: WireType,
        input: &mut impl Buf,
        context: DecodeContext,
    ) -> Result<(), DecodeError> {
        skip_field(wire_type, number, input, context)
    }

    fn encoded_len(&self) -> usize {
        self.0.len()
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}

/// Appends a field that holds a message. Encoded parts, one after another, are their union.
pub fn put_field(out: &mut Vec<u8>, number: u32, parts: &[&[u8]]) {
    let length: usize = parts.iter().map(|part| part.len()).sum();
    out.reserve(length + 8);
    encode_key(number, WireType::LengthDelimited, out);
    encode_varint(length as u64, out);
    parts.iter().for_each(|part| out.extend_from_slice(part));
}
