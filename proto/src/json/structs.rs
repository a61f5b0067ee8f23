//! `google.protobuf.Struct` to and from plain JSON.

use prost_types::{ListValue, Struct, value::Kind};
use serde_json::{Map, Value};

/// The largest whole number that a double holds exactly.
const MAX_EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

/// A `Struct` as a JSON object, with whole numbers as integers.
pub fn struct_to_value(object: &Struct) -> Value {
    let fields = object.fields.iter();
    Value::Object(fields.map(|(key, value)| (key.clone(), to_json(value))).collect())
}

/// A JSON object as a `Struct`.
pub fn value_to_struct(object: &Map<String, Value>) -> Struct {
    let fields = object.iter();
    Struct { fields: fields.map(|(key, value)| (key.clone(), from_json(value))).collect() }
}

pub(super) fn number(double: f64) -> Value {
    if double.fract() == 0.0 && double.abs() <= MAX_EXACT { (double as i64).into() } else { double.into() }
}

fn to_json(value: &prost_types::Value) -> Value {
    match &value.kind {
        None | Some(Kind::NullValue(_)) => Value::Null,
        Some(Kind::BoolValue(flag)) => (*flag).into(),
        Some(Kind::NumberValue(double)) => number(*double),
        Some(Kind::StringValue(text)) => text.as_str().into(),
        Some(Kind::ListValue(list)) => list.values.iter().map(to_json).collect(),
        Some(Kind::StructValue(object)) => struct_to_value(object),
    }
}

fn from_json(value: &Value) -> prost_types::Value {
    let kind = match value {
        Value::Null => Kind::NullValue(0),
        Value::Bool(flag) => Kind::BoolValue(*flag),
        Value::Number(number) => Kind::NumberValue(number.as_f64().unwrap_or(f64::NAN)),
        Value::String(text) => Kind::StringValue(text.clone()),
        Value::Array(items) => Kind::ListValue(ListValue { values: items.iter().map(from_json).collect() }),
        Value::Object(object) => Kind::StructValue(value_to_struct(object)),
    };
    prost_types::Value { kind: Some(kind) }
}
