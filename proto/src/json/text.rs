//! Bytes to a JSON tree.

use std::{borrow::Cow, fmt};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::Error;

/// Protobuf decoders stop at 100 levels, and each level of a `Struct` costs them three.
const MAX_DEPTH: u32 = 24;

/// Parses JSON in UTF-8 or UTF-16, with or without a byte-order mark. Empty input is `{}`.
///
/// A key that appears twice is refused, since either reading of it could be the wrong one.
pub fn parse(bytes: &[u8]) -> Result<Value, Error> {
    let text = decode(bytes)?;
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Ok(Value::Object(Map::new()));
    }
    let mut parser = serde_json::Deserializer::from_str(text);
    Tree { depth: 0 }
        .deserialize(&mut parser)
        .and_then(|value| parser.end().map(|()| value))
        .map_err(|error| malformed(format!("The JSON is malformed: {error}.{}", hint(text, &error))))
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

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    // JSON starts with an ASCII character, so a zero byte beside it also gives UTF-16 away.
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => {
            return str::from_utf8(bytes).map(Cow::Borrowed).map_err(|error| {
                let at = error.valid_up_to();
                malformed(format!("Byte {at} is not UTF-8. Encode the JSON as UTF-8."))
            });
        }
    };
    let (pairs, rest) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<String, _>>()
        .ok()
        .filter(|_| rest.is_empty())
        .map(Cow::Owned)
        .ok_or_else(|| malformed("The text is broken UTF-16. Encode the JSON as UTF-8.".into()))
}

fn malformed(message: String) -> Error {
    Error::invalid("MALFORMED_JSON", message)
}

#[derive(Clone, Copy)]
struct Tree {
    depth: u32,
}

impl Tree {
    fn child<E: de::Error>(self) -> Result<Self, E> {
        if self.depth == MAX_DEPTH {
            return Err(E::custom(format!("it nests deeper than {MAX_DEPTH} levels")));
        }
        Ok(Self { depth: self.depth + 1 })
    }
}

impl<'de> DeserializeSeed<'de> for Tree {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! leaves {
    ($($visit:ident: $type:ty),*) => {$(
        fn $visit<E>(self, value: $type) -> Result<Value, E> {
            Ok(value.into())
        }
    )*};
}

impl<'de> Visitor<'de> for Tree {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    leaves!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let child = self.child()?;
        let mut items = Vec::new();
        while let Some(item) = access.next_element_seed(child)? {
            items.push(item);
        }
        Ok(Value::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let child = self.child()?;
        let mut object = Map::new();
        while let Some(key) = access.next_key::<String>()? {
            if object.contains_key(&key) {
                return Err(de::Error::custom(format!("the key {key:?} appears twice")));
            }
            object.insert(key, access.next_value_seed(child)?);
        }
        Ok(Value::Object(object))
    }
}
