//! The requests that Hexhall sends to an app, one for each kind of event.

use hexhall_proto::descriptors;
use serde_json::{Map, Value, json};

use super::comments::comment;

const HEADERS: [(&str, &str); 3] = [
    ("webhook-id", "The delivery's id, which is the same in each attempt."),
    ("webhook-timestamp", "When this attempt was made, in seconds since 1970."),
    ("webhook-signature", "The signatures, as Standard Webhooks defines them."),
];

pub(super) fn describe(payload: Option<Value>) -> Map<String, Value> {
    let headers = HEADERS.map(|(name, description)| {
        json!({"name": name, "in": "header", "required": true, "description": description, "schema": {"type": "string"}})
    });
    let kinds = descriptors().get_enum_by_name("hexhall.v1.WebhookEvent");
    let events = kinds.iter().flat_map(|kinds| kinds.values()).filter(|event| event.number() != 0).map(|event| {
        let name = event.name().trim_start_matches("WEBHOOK_EVENT_").to_lowercase();
        let operation = json!({
            "operationId": format!("on_{name}"),
            "tags": ["Webhooks"],
            "description": comment(&event.parent_file(), event.path()),
            "security": [],
            "parameters": headers,
            "requestBody": {"required": true, "content": {"application/json": {"schema": payload}}},
            "responses": {"2XX": {"description": "It has arrived. After any other reply it is sent again."}},
        });
        (name, json!({"post": operation}))
    });
    events.collect()
}
