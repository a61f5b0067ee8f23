//! The JSON form of the API's messages.
//!
//! Output is canonical proto3 JSON with default values written out. Input is read as people send
//! it: with a byte-order mark, with names in any case, with enum values lacking their prefix, with
//! numbers in quotes. What cannot be read is refused with the path to the field.

mod layout;
mod patch;
mod raw;
mod read;
mod scalar;
mod structs;
mod text;
mod tree;
mod write;

use prost::{Message, Name};
use prost_reflect::MessageDescriptor;
use serde_json::Value;

use crate::{Error, descriptors};

#[doc(hidden)]
pub use patch::patch;
pub use read::{find_field, read};
pub use structs::{struct_to_value, value_to_struct};
pub use text::parse;
#[doc(hidden)]
pub use text::text;
#[doc(hidden)]
pub use tree::{Sieve, SiftError, sift};
pub use write::write;

/// A message of `hexhall.v1` as JSON text. Anything else gives `null`.
pub fn to_string<M: Name>(message: &M) -> String {
    let mut out = String::new();
    match descriptor::<M>().and_then(|of| write(&of, &message.encode_to_vec(), &mut out)) {
        Ok(()) => out,
        Err(_) => Value::Null.to_string(),
    }
}

/// [`to_string`], as a tree.
pub fn to_value<M: Name>(message: &M) -> Value {
    serde_json::from_str(&to_string(message)).unwrap_or_default()
}

/// Reads a message from the bytes of a file or a request body.
pub fn from_slice<M: Name + Default>(bytes: &[u8]) -> Result<M, Error> {
    from_value(&parse(bytes)?)
}

/// Reads a message from a JSON tree.
pub fn from_value<M: Name + Default>(value: &Value) -> Result<M, Error> {
    let bytes = read(&descriptor::<M>()?, value)?.encode_to_vec();
    M::decode(bytes.as_slice()).map_err(|error| Error::invalid("MALFORMED_JSON", error.to_string()))
}

fn descriptor<M: Name>() -> Result<MessageDescriptor, Error> {
    let name = M::full_name();
    descriptors()
        .get_message_by_name(&name)
        .ok_or_else(|| Error::internal(format!("{name} is not a message of the API")))
}

#[cfg(test)]
mod tests;
