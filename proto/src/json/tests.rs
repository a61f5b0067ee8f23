use prost_reflect::{DynamicMessage, FieldDescriptor, Kind, SerializeOptions, Value as Proto};
use serde_json::json;

use super::*;
use crate::v1::Player;

/// A message with every field set, down to `depth`. `pick` chooses the member of each oneof.
fn sample(descriptor: &MessageDescriptor, depth: usize, pick: usize) -> DynamicMessage {
    let well_known = match descriptor.full_name() {
        "google.protobuf.Struct" => Some(json!({"a": [1.5, "x", null], "b": {"c": true}})),
        "google.protobuf.Value" => Some(json!(2.5)),
        "google.protobuf.Timestamp" => Some(json!("2030-01-31T12:00:00.250Z")),
        "google.protobuf.Duration" => Some(json!("90s")),
        _ => None,
    };
    if let Some(value) = well_known {
        return DynamicMessage::deserialize(descriptor.clone(), value).unwrap();
    }
    let mut message = DynamicMessage::new(descriptor.clone());
    let chosen = |field: &FieldDescriptor| {
        field
            .containing_oneof()
            .is_none_or(|oneof| oneof.fields().nth(pick % oneof.fields().len()).as_ref() == Some(field))
    };
    for field in descriptor.fields().filter(|field| depth > 0 && chosen(field)) {
        let one = |kind: Kind| sample_value(&kind, depth - 1, pick);
        let value = match field.kind() {
            Kind::Message(entry) if field.is_map() => {
                let key = one(entry.map_entry_key_field().kind()).into_map_key();
                Proto::Map([(key.unwrap(), one(entry.map_entry_value_field().kind()))].into())
            }
            kind if field.is_list() => Proto::List(vec![one(kind.clone()), one(kind)]),
            kind => one(kind),
        };
        message.set_field(&field, value);
    }
    message
}

fn sample_value(kind: &Kind, depth: usize, pick: usize) -> Proto {
    match kind {
        Kind::Message(descriptor) => Proto::Message(sample(descriptor, depth, pick)),
        Kind::Enum(values) => Proto::EnumNumber(values.values().last().unwrap().number()),
        Kind::String => Proto::String("a \"b\"\n語".into()),
        Kind::Bytes => Proto::Bytes(vec![0xff, 0xfe, 0, 1].into()),
        Kind::Bool => Proto::Bool(true),
        Kind::Float => Proto::F32(0.5),
        Kind::Double => Proto::F64(-5.33),
        Kind::Int32 | Kind::Sint32 | Kind::Sfixed32 => Proto::I32(-7),
        Kind::Int64 | Kind::Sint64 | Kind::Sfixed64 => Proto::I64(i64::MIN),
        Kind::Uint32 | Kind::Fixed32 => Proto::U32(u32::MAX),
        Kind::Uint64 | Kind::Fixed64 => Proto::U64(u64::MAX),
    }
}

/// To JSON, `0` and `0.0` are one number. To serde_json they are two.
fn with_floats(value: Value) -> Value {
    match value {
        Value::Number(number) => json!(number.as_f64()),
        Value::Array(items) => items.into_iter().map(with_floats).collect(),
        Value::Object(object) => object.into_iter().map(|(k, v)| (k, with_floats(v))).collect(),
        other => other,
    }
}

#[test]
fn every_message_is_written_as_prost_reflect_writes_it_and_reads_back() {
    let options = SerializeOptions::new().skip_default_fields(false);
    let ours = |m: &MessageDescriptor| m.package_name() == "hexhall.v1" && !m.is_map_entry();
    for descriptor in descriptors().all_messages().filter(ours) {
        let picks = descriptor.oneofs().map(|oneof| oneof.fields().len()).max();
        for (depth, pick) in (0..picks.unwrap_or(1)).map(|pick| (2, pick)).chain([(0, 0)]) {
            let message = sample(&descriptor, depth, pick);
            let mut text = String::new();
            write(&descriptor, &message.encode_to_vec(), &mut text).unwrap();
            let written = parse(text.as_bytes()).unwrap();
            let expected = message.serialize_with_options(serde_json::value::Serializer, &options);
            assert_eq!(with_floats(written.clone()), with_floats(expected.unwrap()));

            let mut again = String::new();
            let read_back = read(&descriptor, &written).unwrap();
            write(&descriptor, &read_back.encode_to_vec(), &mut again).unwrap();
            // The keys of a `Struct` keep their order on the wire, which prost-reflect shuffles.
            assert_eq!((again.len(), parse(again.as_bytes()).unwrap()), (text.len(), written));
        }
    }
}

#[test]
fn a_whole_number_in_a_struct_is_written_without_a_fraction() {
    let options = value_to_struct(json!({"victoryPoints": 10}).as_object().unwrap());
    assert_eq!(struct_to_value(&options).to_string(), r#"{"victoryPoints":10}"#);
}

#[test]
fn text_is_read_however_it_was_saved() {
    let text = "\u{feff}{\r\n \"Display_Name\": \"Zoë\", \"guest\": \"TRUE\", \"bot\": null}\r\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &little[2..], &big, &big[2..]] {
        let player: Player = from_slice(bytes).unwrap();
        assert_eq!((player.display_name.as_str(), player.guest), ("Zoë", true));
    }
    assert_eq!(from_slice::<Player>(b" \n").unwrap(), Player::default());
}

#[test]
fn an_enum_value_is_read_in_any_case_with_or_without_its_prefix() {
    let name = "google.protobuf.FieldDescriptorProto.Label";
    let kind = Kind::Enum(descriptors().get_enum_by_name(name).unwrap());
    for spelling in [json!("LABEL_REPEATED"), json!("repeated"), json!("LabelRepeated"), json!(3)] {
        assert_eq!(scalar::read(&kind, &spelling), Some(Proto::EnumNumber(3)));
    }
    assert_eq!(scalar::read(&kind, &json!(99)), None);
}

#[test]
fn a_time_is_read_in_its_usual_spellings_but_never_without_a_zone() {
    let read = |text: &str| from_value::<prost_types::Timestamp>(&json!(text));
    let noon = read("2030-01-31T12:00:00Z").unwrap();
    for text in [
        "2030-01-31 12:00:00z",
        "2030-01-31 12:00:00.000 UTC",
        "2030-01-31 13:00:00+01",
        "2030-01-31 13:00:00 +0100",
        "2030-01-31T17:30:00 05:30",
        "2030-01-31T07:00:00-0500",
    ] {
        assert_eq!(read(text), Ok(noon), "{text}");
    }
    for text in ["31.01.2030", "2030-01-31 12:00:00", "2030-01-31 12:00:00 PM", "2030-01-31 12:00:00 語"] {
        assert!(read(text).unwrap_err().message().contains("zone"), "{text}");
    }
}

#[test]
fn a_count_is_whole_and_in_range() {
    for spelling in [json!(2), json!(2.0), json!(" 2 ")] {
        assert_eq!(scalar::read(&Kind::Int32, &spelling), Some(Proto::I32(2)));
    }
    for wrong in [json!(2.5), json!("2.000"), json!(1e99), json!(1u64 << 31), json!(true)] {
        assert_eq!(scalar::read(&Kind::Int32, &wrong), None, "{wrong}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let deep = "[".repeat(1000);
    let cases: [(&[u8], &str, &str); 12] = [
        (b"{\"id\": ", "MALFORMED_JSON", "line 1"),
        (b"{\n // who\n}", "MALFORMED_JSON", "no comments"),
        (b"```json\n{}\n```", "MALFORMED_JSON", "code fence"),
        ("{“id”: 1}".as_bytes(), "MALFORMED_JSON", "double quotes"),
        (b"{} {}", "MALFORMED_JSON", "trailing"),
        (b"{\"id\": \"a\", \"id\": \"b\"}", "MALFORMED_JSON", "twice"),
        (b"{\"id\": \"Zo\xeb\"}", "MALFORMED_JSON", "UTF-8"),
        (deep.as_bytes(), "MALFORMED_JSON", "deeper"),
        (b"{\"nick\": 1}", "UNKNOWN_FIELD", "nick"),
        (b"{\"guest\": 7}", "INVALID_FIELD", "guest"),
        (b"{\"id\": \"a\\u0000\"}", "INVALID_FIELD", "NUL"),
        (b"{\"id\": \"a\", \"ID\": \"b\"}", "INVALID_FIELD", "only one"),
    ];
    for (bytes, reason, cause) in cases {
        let error = from_slice::<Player>(bytes).unwrap_err();
        assert_eq!(error.reason(), reason, "{error}");
        assert!(error.message().contains(cause), "{error}");
    }
}
