//! One route as an OpenAPI operation.

use prost_reflect::{FieldDescriptor, Kind};
use serde_json::{Value, json};

use super::{comments::comment, schema::Schemas};
use crate::rest::{Format, LANGUAGE, LAST_EVENT_ID, Route, STREAM_TOKEN};

pub(super) fn describe(route: &Route, schemas: &mut Schemas) -> Value {
    let rpc = &route.rpc;
    let description = comment(&rpc.parent_file(), rpc.path());
    let mut operation = json!({
        "operationId": rpc.name(),
        "tags": [rpc.parent_service().name()],
        "summary": description.split(". ").next().unwrap_or_default().trim_end_matches('.'),
        "description": description,
        "parameters": parameters(route, schemas),
        "responses": {
            "200": success(route, schemas),
            "default": {
                "description": "The call failed.",
                "content": {"application/json": {"schema": Schemas::error()}},
            },
        },
    });
    if route.has_body {
        let in_path: Vec<_> = route.variables().cloned().collect();
        let schema = schemas.message_without(&rpc.input(), &in_path);
        operation["requestBody"] = json!({"content": {"application/json": {"schema": schema}}});
    }
    if route.cursor().is_some() {
        operation["responses"]["204"] = json!({"description": "The stream has ended for good."});
    }
    operation
}

fn parameters(route: &Route, schemas: &mut Schemas) -> Vec<Value> {
    let mut parameters = Vec::new();
    for field in route.rpc.input().fields() {
        let in_path = route.variables().any(|variable| *variable == field);
        if in_path || !route.has_body {
            parameters.push(json!({
                "name": field.json_name(),
                "in": if in_path { "path" } else { "query" },
                "required": in_path,
                "description": comment(&field.parent_file(), field.path()),
                "schema": schemas.field(&field),
            }));
        }
    }
    parameters.push(json!({
        "name": LANGUAGE,
        "in": "query",
        "description": "The language of the reply's words, such as `de`. It comes before `Accept-Language`.",
        "schema": {"type": "string"},
    }));
    if route.rpc.is_server_streaming() {
        parameters.push(json!({
            "name": STREAM_TOKEN,
            "in": "query",
            "description": "From `POST /v1/stream-tokens`, for a client that cannot send headers.",
            "schema": {"type": "string"},
        }));
    }
    if let Some(cursor) = route.cursor() {
        parameters.push(json!({
            "name": LAST_EVENT_ID,
            "in": "header",
            "description": "The id of the last event received. It overrides `after`.",
            "schema": schemas.field(&cursor),
        }));
    }
    parameters
}

fn success(route: &Route, schemas: &mut Schemas) -> Value {
    let output = route.rpc.output();
    let item = match route.response_field.as_ref().map(FieldDescriptor::kind) {
        None => schemas.message(&output),
        Some(Kind::Message(message)) => schemas.message(&message),
        Some(_) => json!({"type": "object"}),
    };
    let (description, media) = match route.format {
        Format::Json => (comment(&output.parent_file(), output.path()), json!({"schema": item})),
        // OpenAPI 3.1 cannot describe a stream's items, so that is left to an extension.
        Format::Lines => (
            "One JSON document on each line. If the stream fails, the last is an `Error`.".into(),
            json!({"x-itemSchema": item}),
        ),
        Format::Csv => ("A heading, and one line for each row.".into(), json!({"schema": {"type": "string"}})),
        Format::Events => (events(route), json!({"x-itemSchema": item})),
    };
    json!({"description": description, "content": {route.format.content_type(): media}})
}

fn events(route: &Route) -> String {
    let mut text = "Server-sent events.".to_owned();
    for (member, message) in route.event_kinds() {
        let (name, data) = (member.json_name(), message.name());
        text += &match name {
            "update" => format!(" An unnamed event is one `{data}`, with its version as its id."),
            _ => format!(" The event `{name}` is one `{data}`."),
        };
    }
    text + " The event `error` is an `Error`, and ends the stream."
}
