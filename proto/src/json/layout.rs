//! What the writer needs to know of each message, worked out once.

use std::{collections::HashMap, sync::LazyLock};

use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};

use crate::descriptors;

pub(super) static LAYOUTS: LazyLock<Layouts> = LazyLock::new(Layouts::new);

pub(super) struct Layouts {
    pub(super) messages: Vec<Layout>,
    pub(super) index_by_name: HashMap<String, usize>,
}

pub(super) enum Layout {
    Fields(Vec<Field>),
    Struct,
    Value,
    /// Another of protobuf's own types, each of which has its own JSON form.
    WellKnown(MessageDescriptor),
}

pub(super) struct Field {
    pub(super) number: u32,
    /// The quoted name and its colon.
    pub(super) key: String,
    pub(super) shape: Shape,
    pub(super) kind: Kind,
    /// The index of the layout of `kind`, if that is a message.
    pub(super) message: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// Written out even at its default.
    Plain,
    /// Left out when unset.
    Optional,
    List,
    Map,
}

impl Layouts {
    fn new() -> Self {
        let index_by_name: HashMap<String, usize> = descriptors()
            .all_messages()
            .enumerate()
            .map(|(index, message)| (message.full_name().to_owned(), index))
            .collect();
        let field = |field| Field::new(&field, &index_by_name);
        let messages = descriptors()
            .all_messages()
            .map(|message| match message.full_name() {
                "google.protobuf.Struct" => Layout::Struct,
                "google.protobuf.Value" => Layout::Value,
                _ if message.package_name() == "google.protobuf" => Layout::WellKnown(message),
                _ => Layout::Fields(message.fields().map(field).collect()),
            })
            .collect();
        Self { messages, index_by_name }
    }
}

impl Field {
    pub(super) fn name(&self) -> &str {
        self.key.trim_matches(['"', ':'])
    }

    fn new(field: &FieldDescriptor, index_by_name: &HashMap<String, usize>) -> Self {
        let kind = field.kind();
        let message = kind.as_message().map(MessageDescriptor::full_name);
        Self {
            number: field.number(),
            key: format!("\"{}\":", field.json_name()),
            shape: if field.is_map() {
                Shape::Map
            } else if field.is_list() {
                Shape::List
            } else if field.supports_presence() {
                Shape::Optional
            } else {
                Shape::Plain
            },
            message: message.map_or(0, |name| index_by_name[name]),
            kind,
        }
    }
}
