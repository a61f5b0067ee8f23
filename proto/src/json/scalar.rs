//! The leaves of a JSON tree, in every spelling that has one meaning.

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};
use prost_reflect::{DynamicMessage, EnumDescriptor, EnumValueDescriptor, Kind, MessageDescriptor, Value as Proto};
use serde_json::Value;

/// A name without its case and separators.
pub(super) fn fold(name: &str) -> String {
    name.replace(['_', '-', ' '], "").to_ascii_lowercase()
}

pub(super) fn read(kind: &Kind, value: &Value) -> Option<Proto> {
    Some(match kind {
        Kind::Int32 | Kind::Sint32 | Kind::Sfixed32 => Proto::I32(integer(value)?),
        Kind::Int64 | Kind::Sint64 | Kind::Sfixed64 => Proto::I64(integer(value)?),
        Kind::Uint32 | Kind::Fixed32 => Proto::U32(integer(value)?),
        Kind::Uint64 | Kind::Fixed64 => Proto::U64(integer(value)?),
        Kind::Float => Proto::F32(float(value)? as f32),
        Kind::Double => Proto::F64(float(value)?),
        Kind::Bool => Proto::Bool(boolean(value)?),
        Kind::String => Proto::String(string(value)?),
        Kind::Bytes => Proto::Bytes(bytes(value.as_str()?)?.into()),
        Kind::Enum(values) => Proto::EnumNumber(enum_value(values, value)?.number()),
        Kind::Message(_) => return None,
    })
}

/// What [`read`] accepts, to follow "Expected".
pub(super) fn describe(kind: &Kind) -> String {
    match kind {
        Kind::Int32 | Kind::Sint32 | Kind::Sfixed32 => "a whole number of 32 bits".into(),
        Kind::Int64 | Kind::Sint64 | Kind::Sfixed64 => "a whole number of 64 bits".into(),
        Kind::Uint32 | Kind::Fixed32 => format!("a whole number from 0 to {}", u32::MAX),
        Kind::Uint64 | Kind::Fixed64 => format!("a whole number from 0 to {}", u64::MAX),
        Kind::Float | Kind::Double => "a number".into(),
        Kind::Bool => "true or false".into(),
        Kind::String => "a string (without NUL characters)".into(),
        Kind::Bytes => "a base64 string".into(),
        Kind::Enum(values) => {
            let names: Vec<String> = values.values().map(|v| v.name().to_owned()).collect();
            format!("one of {}", names.join(", "))
        }
        Kind::Message(_) => "an object".into(),
    }
}

/// Reads one of protobuf's own types, or says what was expected.
pub(super) fn read_well_known(descriptor: &MessageDescriptor, value: &Value) -> Result<DynamicMessage, &'static str> {
    let read = |value: &Value| DynamicMessage::deserialize(descriptor.clone(), value).ok();
    match descriptor.name() {
        "Timestamp" => read(value)
            .or_else(|| read(&rfc3339(value.as_str()?)?.into()))
            .ok_or("a date, or a time with its zone like \"2030-01-31T12:00:00Z\""),
        "Duration" => match read(value).or_else(|| read(&format!("{}s", float(value)?).into())) {
            Some(span) => Ok(span),
            None => {
                let span = crate::span::parse(value.as_str().unwrap_or_default())?;
                read(&format!("{}s", span.as_secs_f64()).into()).ok_or("a shorter time")
            }
        },
        "Struct" | "Empty" => read(value).ok_or("an object"),
        _ => read(value).ok_or("a value of its type"),
    }
}

/// Mends a space for the `T`, a zone written `+01`, `+0100` or `UTC`, and a `+` that a query string
/// turned into a space. A date is its first moment in UTC. A time without a zone is ambiguous, and
/// stays refused.
fn rfc3339(text: &str) -> Option<String> {
    let text = text.trim().to_ascii_uppercase().replace("UTC", "Z");
    let (date, rest) = text.split_once(['T', ' ']).unwrap_or((&text, "00:00:00Z"));
    let (time, zone) = rest.split_at(rest.find(['Z', '+', '-', ' '])?);
    let sign = if zone.contains('-') { '-' } else { '+' };
    let digits = zone.trim_start_matches([' ', '+', '-']).replace(':', "");
    let zone = match digits.split_at_checked(2) {
        None if digits == "Z" => digits,
        Some((hours, "")) => format!("{sign}{hours}:00"),
        Some((hours, minutes)) => format!("{sign}{hours}:{minutes}"),
        None => return None,
    };
    Some(format!("{date}T{time}{zone}"))
}

fn integer<T: TryFrom<i128>>(value: &Value) -> Option<T> {
    let exact = match value {
        Value::Number(number) => number.as_i128(),
        _ => value.as_str()?.trim().parse().ok(),
    };
    // "1.000" is a thousand to some people, so only an unquoted number may have a zero fraction.
    let whole = || value.as_f64().filter(|n| n.fract() == 0.0).map(|n| n as i128);
    exact.or_else(whole)?.try_into().ok()
}

fn float(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}

fn boolean(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| match fold(value.as_str()?).as_str() {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ => None,
    })
}

fn string(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.contains('\0') => Some(text.clone()),
        // Ids that a client makes up are often counters.
        Value::Number(number) if !number.is_f64() => Some(number.to_string()),
        _ => None,
    }
}

fn bytes(text: &str) -> Option<Vec<u8>> {
    let text = text.trim().trim_end_matches('=');
    let url_safe = |_| BASE64_STANDARD_NO_PAD.decode(text.replace('-', "+").replace('_', "/"));
    BASE64_STANDARD_NO_PAD.decode(text).or_else(url_safe).ok()
}

fn enum_value(values: &EnumDescriptor, value: &Value) -> Option<EnumValueDescriptor> {
    if let Some(number) = integer(value) {
        return values.get_value(number);
    }
    let short = fold(value.as_str()?);
    let full = fold(values.name()) + &short;
    values.values().find(|candidate| {
        let name = fold(candidate.name());
        name == short || name == full
    })
}
