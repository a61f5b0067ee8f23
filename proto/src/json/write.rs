//! Encoded protobuf straight to JSON text.
//!
//! Going through prost-reflect's `DynamicMessage` would build a tree for every reply, shuffle the
//! keys of maps, and write the option `10` as `10.0`. The tests hold this writer to its output.

use std::fmt::{Display, Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use prost::encoding::{WireType, decode_key};
use prost_reflect::{DynamicMessage, Kind, MessageDescriptor};

use super::{
    layout::{Field, LAYOUTS, Layout, Shape},
    raw::{self, Numbered, Raw},
    structs,
};
use crate::Error;

/// Appends the JSON form of `bytes`, a message that this API encoded, to `out`.
pub fn write(message: &MessageDescriptor, bytes: &[u8], out: &mut String) -> Result<(), Error> {
    let mut writer = Writer { layouts: &LAYOUTS.messages, found: Vec::new(), out };
    let name = message.full_name();
    (LAYOUTS.index_by_name.get(name))
        .and_then(|&layout| writer.message(layout, bytes))
        .ok_or_else(|| Error::internal(format!("a {name} has no JSON form")))
}

/// The JSON of one field's values, or with `Shape::Optional` of one item of a list.
pub(super) fn field_to_json(field: &Field, shape: Shape, values: &[Numbered]) -> Option<String> {
    let mut out = String::new();
    Writer { layouts: &LAYOUTS.messages, found: values.to_vec(), out: &mut out }.field(
        field,
        shape,
        0,
        values.len(),
    )?;
    Some(out)
}

struct Writer<'a> {
    layouts: &'static [Layout],
    /// The numbered values of every message that is being written, innermost last.
    found: Vec<Numbered<'a>>,
    out: &'a mut String,
}

impl<'a> Writer<'a> {
    fn message(&mut self, layout: usize, bytes: &'a [u8]) -> Option<()> {
        match &self.layouts[layout] {
            Layout::Fields(fields) => self.object(fields, bytes),
            Layout::Struct => self.members(bytes),
            Layout::Value => self.any(bytes),
            Layout::WellKnown(descriptor) => {
                let message = DynamicMessage::decode(descriptor.clone(), bytes).ok()?;
                self.show(serde_json::to_string(&message).ok()?)
            }
        }
    }

    /// A `google.protobuf.Struct`, with its keys in the order in which they were written.
    fn members(&mut self, bytes: &'a [u8]) -> Option<()> {
        self.each(bytes, ['{', '}'], |this, member| {
            let [key, value] = raw::entry(member)?;
            this.string(str::from_utf8(key.bytes.unwrap_or_default()).ok()?)?;
            this.out.push(':');
            this.any(value.bytes.unwrap_or_default())
        })
    }

    /// A `google.protobuf.Value`.
    fn any(&mut self, mut bytes: &'a [u8]) -> Option<()> {
        let Ok((kind, wire_type)) = decode_key(&mut bytes) else { return self.show("null") };
        let Raw { bits, bytes } = Raw::take(wire_type, &mut bytes)?;
        match kind {
            2 => self.show(structs::number(f64::from_bits(bits))),
            3 => self.string(str::from_utf8(bytes?).ok()?),
            4 => self.show(bits != 0),
            5 => self.members(bytes?),
            6 => self.each(bytes?, ['[', ']'], Self::any),
            _ => self.show("null"),
        }
    }

    /// The messages in a message's one repeated field.
    fn each(
        &mut self,
        mut bytes: &'a [u8],
        [opening, closing]: [char; 2],
        write: impl Fn(&mut Self, &'a [u8]) -> Option<()>,
    ) -> Option<()> {
        self.out.push(opening);
        while let Ok((_, wire_type)) = decode_key(&mut bytes) {
            write(self, Raw::take(wire_type, &mut bytes)?.bytes?)?;
            self.out.push(',');
        }
        self.close(closing);
        Some(())
    }

    fn object(&mut self, fields: &[Field], bytes: &'a [u8]) -> Option<()> {
        let start = self.found.len();
        raw::split(bytes, &mut self.found)?;
        let (mut next, end) = (start, self.found.len());

        self.out.push('{');
        for field in fields {
            while next < end && self.found[next].0 < field.number {
                next += 1;
            }
            let first = next;
            while next < end && self.found[next].0 == field.number {
                next += 1;
            }
            if first < next || field.shape != Shape::Optional {
                self.out.push_str(&field.key);
                self.field(field, field.shape, first, next)?;
                self.out.push(',');
            }
        }
        self.close('}');
        self.found.truncate(start);
        Some(())
    }

    /// Writes a field whose values are `found[first..end]`.
    fn field(&mut self, field: &Field, shape: Shape, first: usize, end: usize) -> Option<()> {
        match shape {
            Shape::Plain | Shape::Optional if first == end => self.value(field, Raw::default())?,
            Shape::Plain | Shape::Optional => self.value(field, self.found[end - 1].1)?,
            Shape::List => {
                self.out.push('[');
                for index in first..end {
                    self.items(field, self.found[index].1)?;
                }
                self.close(']');
            }
            Shape::Map => {
                self.out.push('{');
                for index in first..end {
                    self.entry(field, self.found[index].1.bytes?)?;
                }
                self.close('}');
            }
        }
        Some(())
    }

    fn items(&mut self, field: &Field, raw: Raw<'a>) -> Option<()> {
        let wire_type = field.kind.wire_type();
        match raw.bytes {
            Some(mut packed) if wire_type != WireType::LengthDelimited => {
                while !packed.is_empty() {
                    self.value(field, Raw::take(wire_type, &mut packed)?)?;
                    self.out.push(',');
                }
            }
            _ => {
                self.value(field, raw)?;
                self.out.push(',');
            }
        }
        Some(())
    }

    fn entry(&mut self, map: &Field, bytes: &'a [u8]) -> Option<()> {
        let Layout::Fields(fields) = &self.layouts[map.message] else {
            return None;
        };
        let [key, value] = fields.as_slice() else {
            return None;
        };
        let (raws, start) = (raw::entry(bytes)?, self.out.len());
        self.value(key, raws[0])?;
        if !self.out.ends_with('"') {
            self.out.insert(start, '"');
            self.out.push('"');
        }
        self.out.push(':');
        self.value(value, raws[1])?;
        self.out.push(',');
        Some(())
    }

    fn value(&mut self, field: &Field, raw: Raw<'a>) -> Option<()> {
        let (bits, bytes) = (raw.bits, raw.bytes.unwrap_or_default());
        let zigzag = (bits >> 1) as i64 ^ -((bits & 1) as i64);
        match &field.kind {
            Kind::Message(_) => self.message(field.message, bytes),
            Kind::String => self.string(str::from_utf8(bytes).ok()?),
            Kind::Bytes => self.quote(BASE64_STANDARD.encode(bytes)),
            Kind::Bool => self.show(bits != 0),
            Kind::Int32 | Kind::Sfixed32 => self.show(bits as i32),
            Kind::Uint32 | Kind::Fixed32 => self.show(bits as u32),
            Kind::Sint32 => self.show(zigzag),
            Kind::Int64 | Kind::Sfixed64 => self.quote(bits as i64),
            Kind::Uint64 | Kind::Fixed64 => self.quote(bits),
            Kind::Sint64 => self.quote(zigzag),
            Kind::Float => self.float(f32::from_bits(bits as u32)),
            Kind::Double => self.float(f64::from_bits(bits)),
            Kind::Enum(values) => match values.get_value(bits as i32) {
                Some(value) => self.quote(value.name()),
                None => self.show(bits as i32),
            },
        }
    }

    fn float(&mut self, number: impl Into<f64> + Display + Copy) -> Option<()> {
        match number.into() {
            f64::INFINITY => self.quote("Infinity"),
            f64::NEG_INFINITY => self.quote("-Infinity"),
            wide if wide.is_nan() => self.quote("NaN"),
            _ => self.show(number),
        }
    }

    fn string(&mut self, text: &str) -> Option<()> {
        if text.bytes().any(|byte| matches!(byte, ..0x20 | b'"' | b'\\')) {
            return self.show(serde_json::Value::from(text));
        }
        self.out.push('"');
        self.out.push_str(text);
        self.out.push('"');
        Some(())
    }

    fn show(&mut self, value: impl Display) -> Option<()> {
        write!(self.out, "{value}").ok()
    }

    fn quote(&mut self, value: impl Display) -> Option<()> {
        write!(self.out, "\"{value}\"").ok()
    }

    fn close(&mut self, bracket: char) {
        if self.out.ends_with(',') {
            self.out.pop();
        }
        self.out.push(bracket);
    }
}
