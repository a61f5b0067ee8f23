//! Where two messages part, in the terms of their JSON form.

use hexhall_proto::json;
use hexhall_proto::v1::Event;
use prost::Name;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

/// The first field in which a message is not what it should be.
pub(super) struct Difference {
    path: String,
    found: String,
    expected: String,
}

impl Difference {
    /// `source` says where the expected value comes from, as in "the records give".
    pub(super) fn told(&self, source: &str) -> String {
        let Self { path, found, expected } = self;
        // Entropy counts byte for byte, so two spellings that look alike must not pass for one.
        let hint = match found.nfc().eq(expected.nfc()) {
            true => ", in another Unicode form: use the file as the server sent it",
            false => "",
        };
        format!("`{}` is {found:.200}, but {source} {expected:.200}{hint}", path.trim_start_matches('.'))
    }
}

/// Messages with one JSON form count as equal, since that is all that a file can say of them.
pub(super) fn difference<M: Name + PartialEq>(found: &M, expected: &M) -> Option<Difference> {
    if found == expected {
        return None;
    }
    let (found, expected) = (json::to_value(found), json::to_value(expected));
    // A message that has no JSON form equals nothing.
    between("", Some(&found).filter(|found| !found.is_null()), Some(&expected))
}

/// As [`difference`], for the events that two records have at one index.
pub(super) fn event_difference(index: usize, found: Option<&Event>, expected: Option<&Event>) -> Option<Difference> {
    if found == expected {
        return None;
    }
    let (found, expected) = (found.map(json::to_value), expected.map(json::to_value));
    // What has no JSON form is null, and equals nothing.
    let found = found.map(|found| if found.is_null() { "unreadable".into() } else { found });
    between(&format!("events[{index}]"), found.as_ref(), expected.as_ref())
}

fn between(path: &str, found: Option<&Value>, expected: Option<&Value>) -> Option<Difference> {
    match (found, expected) {
        _ if found == expected => None,
        (Some(Value::Object(found)), Some(Value::Object(expected)))
            if same_keys(found, expected) || path.is_empty() =>
        {
            let mut keys = found.keys().chain(expected.keys());
            keys.find_map(|key| between(&format!("{path}.{key}"), found.get(key), expected.get(key)))
        }
        (Some(Value::Array(found)), Some(Value::Array(expected))) if found.iter().any(Value::is_object) => {
            let mut indices = 0..found.len().max(expected.len());
            indices.find_map(|index| between(&format!("{path}[{index}]"), found.get(index), expected.get(index)))
        }
        _ => Some(Difference { path: path.to_owned(), found: shown(found), expected: shown(expected) }),
    }
}

fn same_keys(one: &serde_json::Map<String, Value>, other: &serde_json::Map<String, Value>) -> bool {
    one.len() == other.len() && one.keys().all(|key| other.contains_key(key))
}

fn shown(value: Option<&Value>) -> String {
    value.map_or_else(|| "nothing".to_owned(), Value::to_string)
}
