//! A REST request's path, query and body, gathered into one message.

use std::borrow::Cow;

use bytes::Bytes;
use hexhall_proto::{Error, json};
use http::HeaderValue;
use prost::Message;
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};
use serde_json::{Map, Value};

use super::route::{Route, Variables};
use crate::wire;

pub(crate) const STREAM_TOKEN: &str = "streamToken";
pub(crate) const LANGUAGE: &str = "language";
pub(crate) const LAST_EVENT_ID: &str = "Last-Event-ID";

type Object = Map<String, Value>;

pub(super) struct Query<'a> {
    fields: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    pub(super) stream_token: Option<Cow<'a, str>>,
}

impl<'a> Query<'a> {
    pub(super) fn parse(route: &Route, text: &'a str) -> Self {
        let is_token = |name: &str| matches!(name, STREAM_TOKEN | "stream_token");
        let (mut tokens, fields): (Vec<_>, _) = url::form_urlencoded::parse(text.as_bytes())
            .filter(|(name, _)| name != LANGUAGE)
            .partition(|(name, _)| route.rpc.is_server_streaming() && is_token(name));
        Self { fields, stream_token: tokens.pop().map(|(_, token)| token).filter(|token| !token.is_empty()) }
    }
}

/// Every route takes it, though no message has it as a field.
pub(crate) fn asked_language(query: &str) -> Option<Cow<'_, str>> {
    url::form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == LANGUAGE).map(|(_, language)| language)
}

/// The request's message, in gRPC's framing.
pub(super) fn frame(
    route: &Route,
    variables: Variables,
    query: &Query,
    last_event_id: Option<HeaderValue>,
    body: &[u8],
) -> Result<Bytes, Error> {
    let input = route.rpc.input();
    let mut request = json::parse(body)?;
    if let Value::Object(object) = &mut request {
        for (name, value) in &query.fields {
            add_parameter(object, &input, name, value)?;
        }
        for (field, value) in variables {
            add_variable(object, field, value)?;
        }
        if let (Some(field), Some(id)) = (route.cursor(), last_event_id.filter(|id| !id.is_empty())) {
            replace(object, &field, String::from_utf8_lossy(id.as_bytes()).into());
        }
    }
    Ok(wire::frame(0, &json::read(&input, &request)?.encode_to_vec()))
}

fn add_parameter(object: &mut Object, message: &MessageDescriptor, name: &str, value: &str) -> Result<(), Error> {
    let Some(field) = json::find_field(message, name) else {
        // The reader refuses it by name, with the fields that there are.
        object.insert(name.to_owned(), value.into());
        return Ok(());
    };
    if value.is_empty() && field.kind() != Kind::String {
        return Ok(());
    }
    let slot = object.entry(field.json_name()).or_insert(Value::Null);
    if field.is_list() && slot.is_null() {
        *slot = Value::Array(Vec::new());
    }
    match slot {
        Value::Null => *slot = value.into(),
        Value::Array(items) if field.is_list() => items.extend(value.split(',').map(Value::from)),
        _ => return Err(given_twice(&field)),
    }
    Ok(())
}

/// Generated clients often repeat a path's field in the body, which is fine if the two agree.
fn add_variable(object: &mut Object, field: &FieldDescriptor, value: String) -> Result<(), Error> {
    let agrees = match replace(object, field, value.as_str().into()) {
        None | Some(Value::Null) => true,
        Some(Value::String(other)) => other.is_empty() || other == value,
        Some(other) => value.parse::<Value>().is_ok_and(|value| value == other),
    };
    agrees.then_some(()).ok_or_else(|| given_twice(field))
}

/// Sets a field, and returns what it held under any spelling of its name.
fn replace(object: &mut Object, field: &FieldDescriptor, value: Value) -> Option<Value> {
    let names = |key: &&String| json::find_field(field.parent_message(), key).as_ref() == Some(field);
    let key = object.keys().find(names).cloned();
    object.insert(key.unwrap_or_else(|| field.json_name().to_owned()), value)
}

fn given_twice(field: &FieldDescriptor) -> Error {
    let name = field.json_name();
    Error::invalid("INVALID_FIELD", format!("{name} is given more than once. Give it once."))
        .with_metadata("field", name)
}
