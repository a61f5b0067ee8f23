//! A JSON tree to a message.

use std::{collections::HashMap, fmt};

use prost_reflect::{DynamicMessage, FieldDescriptor, Kind, MessageDescriptor, Value as Proto};
use serde_json::Value;

use super::scalar;
use crate::Error;

/// Reads `value` as a message of the given type.
pub fn read(message: &MessageDescriptor, value: &Value) -> Result<DynamicMessage, Error> {
    read_message(message, value, &Path::Root)
}

/// The field that a person means by `name`, in `camelCase`, `snake_case` or any other case.
pub fn find_field(message: &MessageDescriptor, name: &str) -> Option<FieldDescriptor> {
    message.get_field_by_json_name(name).or_else(|| {
        let name = scalar::fold(name);
        message.fields().find(|field| scalar::fold(field.name()) == name)
    })
}

/// Where a value is, for error messages.
enum Path<'a> {
    Root,
    Key(&'a Path<'a>, &'a str),
    Index(&'a Path<'a>, usize),
}

impl fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Path::Root => f.write_str("the request"),
            Path::Key(Path::Root, key) => write!(f, "{key:.60}"),
            Path::Key(parent, key) => write!(f, "{parent}.{key:.60}"),
            Path::Index(parent, index) => write!(f, "{parent}[{index}]"),
        }
    }
}

impl Path<'_> {
    fn error(&self, reason: &'static str, message: String) -> Error {
        let error = Error::invalid(reason, message);
        match self {
            Path::Root => error,
            _ => error.with_metadata("field", self),
        }
    }

    fn expected(&self, what: &str, found: &Value) -> Error {
        let found = found.to_string();
        let message = format!("Expected {what} for {self}, but got {found:.60}.");
        self.error("INVALID_FIELD", message)
    }
}

fn read_message(descriptor: &MessageDescriptor, value: &Value, path: &Path) -> Result<DynamicMessage, Error> {
    if descriptor.package_name() == "google.protobuf" {
        return scalar::read_well_known(descriptor, value).map_err(|what| path.expected(what, value));
    }
    let object = value.as_object().ok_or_else(|| path.expected("an object", value))?;
    let mut message = DynamicMessage::new(descriptor.clone());
    let mut given: Vec<(FieldDescriptor, &str)> = Vec::new();
    for (key, value) in object {
        let here = Path::Key(path, key);
        let field = find_field(descriptor, key).ok_or_else(|| unknown(descriptor, &here))?;
        if value.is_null() {
            continue;
        }
        if let Some((_, earlier)) = given.iter().find(|(other, _)| exclusive(other, &field)) {
            let message = format!("Give only one of {earlier} and {key:.60} in {path}.");
            return Err(here.error("INVALID_FIELD", message));
        }
        let value = read_field(&field, value, &here)?;
        message.try_set_field(&field, value).map_err(Error::internal)?;
        given.push((field, key));
    }
    Ok(message)
}

fn exclusive(a: &FieldDescriptor, b: &FieldDescriptor) -> bool {
    a == b || a.containing_oneof().is_some_and(|oneof| b.containing_oneof() == Some(oneof))
}

fn unknown(descriptor: &MessageDescriptor, path: &Path) -> Error {
    let known: Vec<String> = descriptor.fields().map(|f| f.json_name().to_owned()).collect();
    let message = match known.as_slice() {
        [] => format!("Unknown field {path}. Its parent takes no fields."),
        _ => format!("Unknown field {path}. The fields there are {}.", known.join(", ")),
    };
    path.error("UNKNOWN_FIELD", message)
}

fn read_field(field: &FieldDescriptor, value: &Value, path: &Path) -> Result<Proto, Error> {
    match field.kind() {
        Kind::Message(entry) if field.is_map() => read_map(&entry, value, path),
        kind if field.is_list() => {
            let items = value.as_array().ok_or_else(|| path.expected("a list", value))?;
            let read = |(index, item)| read_value(&kind, item, &Path::Index(path, index));
            let items: Result<_, _> = items.iter().enumerate().map(read).collect();
            items.map(Proto::List)
        }
        kind => read_value(&kind, value, path),
    }
}

fn read_map(entry: &MessageDescriptor, value: &Value, path: &Path) -> Result<Proto, Error> {
    let object = value.as_object().ok_or_else(|| path.expected("an object", value))?;
    let key_kind = entry.map_entry_key_field().kind();
    let value_kind = entry.map_entry_value_field().kind();
    let mut map = HashMap::new();
    for (key, value) in object {
        let here = Path::Key(path, key);
        let key = read_value(&key_kind, &key.as_str().into(), &here)?.into_map_key();
        let key = key.ok_or_else(|| Error::internal("a map has an impossible key type"))?;
        map.insert(key, read_value(&value_kind, value, &here)?);
    }
    Ok(Proto::Map(map))
}

fn read_value(kind: &Kind, value: &Value, path: &Path) -> Result<Proto, Error> {
    match kind {
        Kind::Message(descriptor) => read_message(descriptor, value, path).map(Proto::Message),
        _ => scalar::read(kind, value).ok_or_else(|| path.expected(&scalar::describe(kind), value)),
    }
}
