//! Messages as JSON Schema.

use std::collections::{BTreeMap, HashSet};

use prost_reflect::{EnumDescriptor, FieldDescriptor, Kind, MessageDescriptor};
use serde_json::{Map, Value, json};

use super::comments::comment;

/// The named schemas that have been referred to so far.
pub(super) struct Schemas {
    named: BTreeMap<String, Value>,
    /// The messages that a client can send. It may leave out any of their fields.
    inputs: HashSet<String>,
}

impl Schemas {
    pub(super) fn new(requests: impl Iterator<Item = MessageDescriptor>) -> Self {
        let (mut inputs, mut pending) = (HashSet::new(), Vec::from_iter(requests));
        while let Some(message) = pending.pop() {
            if inputs.insert(message.full_name().to_owned()) {
                pending.extend(message.fields().filter_map(|field| field.kind().as_message().cloned()));
            }
        }
        Self { named: BTreeMap::from([("Error".to_owned(), error_schema())]), inputs }
    }

    pub(super) fn finish(self) -> BTreeMap<String, Value> {
        self.named
    }

    pub(super) fn error() -> Value {
        reference("Error")
    }

    pub(super) fn message(&mut self, message: &MessageDescriptor) -> Value {
        match message.full_name() {
            "google.protobuf.Timestamp" => json!({"type": "string", "format": "date-time"}),
            "google.protobuf.Duration" => {
                json!({"type": "string", "pattern": r"^-?[0-9]+(\.[0-9]+)?s$", "examples": ["90s"]})
            }
            "google.protobuf.Struct" => json!({"type": "object", "additionalProperties": true}),
            _ if message.package_name() == "google.protobuf" => json!({}),
            _ => self.message_without(message, &[]),
        }
    }

    pub(super) fn message_without(&mut self, message: &MessageDescriptor, omitted: &[FieldDescriptor]) -> Value {
        let name = short_name(message.full_name());
        if !self.named.contains_key(&name) {
            // Taken first, for a message that contains itself.
            self.named.insert(name.clone(), Value::Null);
            let schema = self.object(message, omitted);
            self.named.insert(name.clone(), schema);
        }
        reference(&name)
    }

    pub(super) fn field(&mut self, field: &FieldDescriptor) -> Value {
        match field.kind() {
            Kind::Message(entry) if field.is_map() => {
                let values = self.kind(&entry.map_entry_value_field().kind());
                json!({"type": "object", "additionalProperties": values})
            }
            kind if field.is_list() => json!({"type": "array", "items": self.kind(&kind)}),
            kind => self.kind(&kind),
        }
    }

    fn object(&mut self, message: &MessageDescriptor, omitted: &[FieldDescriptor]) -> Value {
        let file = message.parent_file();
        let mut properties = Map::new();
        for field in message.fields().filter(|field| !omitted.contains(field)) {
            let mut schema = self.field(&field);
            schema["description"] = comment(&file, field.path()).into();
            properties.insert(field.json_name().to_owned(), schema);
        }
        let mut description = comment(&file, message.path());
        for oneof in message.oneofs().filter(|oneof| oneof.fields().len() > 1) {
            let names: Vec<_> = oneof.fields().map(|f| format!("`{}`", f.json_name())).collect();
            description += &format!("\n\nAt most one of these is set: {}.", names.join(", "));
        }
        let mut schema = json!({"type": "object", "description": description, "properties": properties});
        if !self.inputs.contains(message.full_name()) {
            let always = message.fields().filter(|field| !field.supports_presence());
            schema["required"] = always.map(|field| field.json_name().to_owned()).collect();
        }
        schema
    }

    fn kind(&mut self, kind: &Kind) -> Value {
        match kind {
            Kind::Message(message) => self.message(message),
            Kind::Enum(values) => self.enumeration(values),
            Kind::Bool => json!({"type": "boolean"}),
            Kind::String => json!({"type": "string"}),
            Kind::Bytes => json!({"type": "string", "contentEncoding": "base64"}),
            Kind::Float | Kind::Double => json!({"type": "number"}),
            Kind::Int32 | Kind::Sint32 | Kind::Sfixed32 => {
                json!({"type": "integer", "format": "int32"})
            }
            Kind::Uint32 | Kind::Fixed32 => {
                json!({"type": "integer", "minimum": 0, "maximum": u32::MAX})
            }
            Kind::Int64 | Kind::Sint64 | Kind::Sfixed64 | Kind::Uint64 | Kind::Fixed64 => {
                json!({"type": "string", "pattern": "^-?[0-9]+$"})
            }
        }
    }

    fn enumeration(&mut self, values: &EnumDescriptor) -> Value {
        let (name, file) = (short_name(values.full_name()), values.parent_file());
        let mut description = comment(&file, values.path()) + "\n";
        for value in values.values() {
            let meaning = comment(&file, value.path());
            if !meaning.is_empty() {
                description += &format!("\n- `{}`: {meaning}", value.name());
            }
        }
        let names: Value = values.values().map(|value| value.name().to_owned()).collect();
        // With `enum`, a generated client would refuse a whole reply for one value that is new to it.
        let schema = json!({"type": "string", "description": description.trim_end(), "x-extensible-enum": names, "examples": names});
        self.named.insert(name.clone(), schema);
        reference(&name)
    }
}

fn short_name(full_name: &str) -> String {
    full_name.trim_start_matches("hexhall.v1.").to_owned()
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

fn error_schema() -> Value {
    let text = |description: &str| json!({"type": "string", "description": description});
    let detail = json!({
        "type": "object",
        "required": ["@type"],
        "properties": {
            "@type": text("`google.rpc.ErrorInfo`, which comes first, or `google.rpc.RetryInfo`."),
            "reason": text("The stable name of the cause, such as `NOT_YOUR_TURN`."),
            "domain": text("Always `hexhall`."),
            "metadata": {"type": "object", "additionalProperties": {"type": "string"}},
            "retryDelay": text("How long to wait before trying again, such as `2s`."),
        },
    });
    json!({
        "type": "object",
        "description": "A failed call.",
        "required": ["error"],
        "properties": {"error": {
            "type": "object",
            "required": ["code", "status", "message", "details"],
            "properties": {
                "code": {"type": "integer", "description": "The HTTP status."},
                "status": text("The gRPC code, such as `FAILED_PRECONDITION`."),
                "message": text("What is wrong and what would be right, for a person."),
                "details": {"type": "array", "items": detail},
            },
        }},
    })
}
