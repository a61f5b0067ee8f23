//! What differs between two encoded messages, as a JSON Patch (RFC 6902) of their JSON forms.

use std::fmt::Write;

use prost::encoding::{double, string};
use prost_reflect::{Kind, MessageDescriptor};
use serde_json::Value;

use super::layout::{Field, LAYOUTS, Layout, Shape};
use super::raw::{self, Numbered};
use super::write::field_to_json;
use crate::Error;
use crate::encoded::put_field;

/// A message below this size is replaced whole, since the paths into it would be longer.
const SMALL_BYTES: usize = 80;

/// Appends the `Change`s that turn `old` into `new`, each as the field `number`.
pub fn patch(message: &MessageDescriptor, old: &[u8], new: &[u8], number: u32, out: &mut Vec<u8>) -> Result<(), Error> {
    let mut patcher = Patcher { path: String::new(), number, out };
    (LAYOUTS.index_by_name.get(message.full_name()).and_then(|&layout| fields_of(layout)))
        .and_then(|fields| patcher.object(fields, old, new))
        .ok_or_else(|| Error::internal(format!("two of {} cannot be compared", message.full_name())))
}

fn fields_of(layout: usize) -> Option<&'static [Field]> {
    match &LAYOUTS.messages[layout] {
        Layout::Fields(fields) => Some(fields),
        _ => None,
    }
}

struct Patcher<'a> {
    path: String,
    number: u32,
    out: &'a mut Vec<u8>,
}

impl Patcher<'_> {
    fn object(&mut self, fields: &[Field], old: &[u8], new: &[u8]) -> Option<()> {
        let (mut olds, mut news) = (Vec::with_capacity(64), Vec::with_capacity(64));
        raw::split(old, &mut olds)?;
        raw::split(new, &mut news)?;
        for field in fields {
            let (old, new) = (values_of(field, &olds), values_of(field, &news));
            if old != new {
                self.at(field.name(), |this| this.field(field, old, new))?;
            }
        }
        Some(())
    }

    fn field(&mut self, field: &Field, old: &[Numbered], new: &[Numbered]) -> Option<()> {
        match (field.shape, old, new) {
            (Shape::Optional, _, []) => self.change("remove", None),
            (Shape::Optional, [], _) => self.set("add", field, Shape::Optional, new),
            (Shape::Optional, [.., old], [.., new]) => self.item(field, old, new),
            (Shape::List, ..) if matches!(field.kind, Kind::Message(_)) => self.list(field, old, new),
            _ => self.set("replace", field, field.shape, new),
        }
    }

    fn item(&mut self, field: &Field, old: &Numbered, new: &Numbered) -> Option<()> {
        match (inner_fields(field, new), old.1.bytes, new.1.bytes) {
            (Some(fields), Some(old), Some(new)) => self.object(fields, old, new),
            _ => self.set("replace", field, Shape::Optional, &[*new]),
        }
    }

    fn list(&mut self, field: &Field, all_old: &[Numbered], all_new: &[Numbered]) -> Option<()> {
        let start = all_old.iter().zip(all_new).take_while(|(old, new)| old == new).count();
        let (old, new) = (&all_old[start..], &all_new[start..]);
        let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
        let (old, new) = (&old[..old.len() - same_end], &new[..new.len() - same_end]);

        let paired = old.len().min(new.len());
        let differing = || (start..).zip(old.iter().zip(new)).filter(|(_, (old, new))| old != new);
        let small = differing().filter(|(_, (_, new))| inner_fields(field, new).is_none()).count();
        // Each step costs about as much as a small item does.
        if 2 * (small + old.len().abs_diff(new.len())) > all_new.len() + 1 {
            return self.set("replace", field, Shape::List, all_new);
        }
        for (index, (old, new)) in differing() {
            self.at(index, |this| this.item(field, old, new))?;
        }
        for _ in paired..old.len() {
            self.at(start + paired, |this| this.change("remove", None))?;
        }
        for (index, new) in (start..).zip(new).skip(paired) {
            self.at(index, |this| this.set("add", field, Shape::Optional, &[*new]))?;
        }
        Some(())
    }

    fn at(&mut self, step: impl std::fmt::Display, work: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let length = self.path.len();
        write!(self.path, "/{step}").ok()?;
        work(self)?;
        self.path.truncate(length);
        Some(())
    }

    fn set(&mut self, op: &str, field: &Field, shape: Shape, values: &[Numbered]) -> Option<()> {
        let value = serde_json::from_str(&field_to_json(field, shape, values)?).ok()?;
        self.change(op, Some(&encode(&value)))
    }

    fn change(&mut self, op: &str, value: Option<&[u8]>) -> Option<()> {
        let mut change = Vec::new();
        put_field(&mut change, 1, &[op.as_bytes()]);
        put_field(&mut change, 2, &[self.path.as_bytes()]);
        value.into_iter().for_each(|value| put_field(&mut change, 3, &[value]));
        put_field(self.out, self.number, &[&change]);
        Some(())
    }
}

fn values_of<'a, 'b>(field: &Field, all: &'a [Numbered<'b>]) -> &'a [Numbered<'b>] {
    let after = |number| all.partition_point(|&(other, _)| other < number);
    &all[after(field.number)..after(field.number + 1)]
}

/// The fields of a message that is worth looking into.
fn inner_fields(field: &Field, (_, value): &Numbered) -> Option<&'static [Field]> {
    let is_large = matches!(field.kind, Kind::Message(_)) && value.bytes?.len() >= SMALL_BYTES;
    fields_of(field.message).filter(|_| is_large)
}

/// As a `google.protobuf.Value`. prost's own would sort the keys, and a client asks for an action's
/// fields in their order.
fn encode(value: &Value) -> Vec<u8> {
    let mut out = Vec::new();
    match value {
        Value::Null => prost::encoding::int32::encode(1, &0, &mut out),
        Value::Number(number) => double::encode(2, &number.as_f64().unwrap_or_default(), &mut out),
        Value::String(text) => string::encode(3, text, &mut out),
        Value::Bool(flag) => prost::encoding::bool::encode(4, flag, &mut out),
        Value::Object(object) => {
            let mut entries = Vec::new();
            for (key, value) in object {
                let mut entry = Vec::new();
                string::encode(1, key, &mut entry);
                put_field(&mut entry, 2, &[&encode(value)]);
                put_field(&mut entries, 1, &[&entry]);
            }
            put_field(&mut out, 5, &[&entries]);
        }
        Value::Array(items) => {
            let mut list = Vec::new();
            items.iter().for_each(|item| put_field(&mut list, 1, &[&encode(item)]));
            put_field(&mut out, 6, &[&list]);
        }
    }
    out
}
