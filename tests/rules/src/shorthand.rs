//! An action in one line: its name, then its fields in the order of the proto file.
//!
//! | Shorthand | JSON |
//! |---|---|
//! | `roll` | `{"roll": {}}` |
//! | `moveRobber 0,-1 2` | `{"moveRobber": {"hex": "0,-1", "victim": 2}}` |
//! | `discard ore:3+wool` | `{"discard": {"cards": {"ore": 3, "wool": 1}}}` |
//! | `offerTrade ore wool:2 1+2` | `{"offerTrade": {"give": {"ore": 1}, "take": {"wool": 2}, "to": [1, 2]}}` |
//!
//! A `-` leaves a field unset, as does leaving it off the end.

use hexhall_proto::descriptors;
use prost_reflect::{FieldDescriptor, Kind};
use serde_json::{Map, Value, json};

/// The fields of an action, by its JSON name.
fn fields(name: &str) -> Vec<FieldDescriptor> {
    let action = descriptors().get_message_by_name("hexhall.v1.Action").expect("the API has actions");
    let field = action.get_field_by_json_name(name).unwrap_or_else(|| panic!("there is no action {name:?}"));
    field.kind().as_message().expect("an action is a message").fields().collect()
}

/// The JSON for a line of shorthand.
pub fn expand(line: &str) -> Value {
    let mut words = line.split_whitespace();
    let name = words.next().expect("an action has a name");
    let (fields, words): (_, Vec<_>) = (fields(name), words.collect());
    assert!(words.len() <= fields.len(), "{line:?} has too many words");
    let given = fields.iter().zip(words).filter(|&(_, word)| word != "-");
    let arguments: Map<_, _> = given.map(|(field, word)| (field.json_name().to_owned(), value(field, word))).collect();
    json!({name: arguments})
}

fn value(field: &FieldDescriptor, word: &str) -> Value {
    let scalar = |word: &str| match field.kind() {
        Kind::String | Kind::Enum(_) => json!(word),
        _ => word.parse().unwrap_or_else(|_| panic!("{word:?} does not fit {}", field.full_name())),
    };
    if field.is_map() {
        cards(word)
    } else if field.is_list() {
        word.split('+').map(scalar).collect()
    } else {
        scalar(word)
    }
}

/// The JSON for a set of cards such as `ore:3+wool`. The empty string is the empty set.
pub fn cards(text: &str) -> Value {
    let entry = |entry: &str| {
        let (kind, count) = entry.split_once(':').unwrap_or((entry, "1"));
        (kind.to_owned(), json!(count.parse::<i64>().expect("a count is a number")))
    };
    Value::Object(text.split_terminator('+').map(entry).collect())
}

/// The shorthand for an action's JSON. Kinds of card stand in alphabetical order.
pub fn contract(action: &Value) -> String {
    let (name, arguments) = action.as_object().and_then(|action| action.iter().next()).expect("one action");
    let words = fields(name).into_iter().map(|field| word(&arguments[field.json_name()]));
    let mut words: Vec<_> = words.map(|word| if word.is_empty() { "-".to_owned() } else { word }).collect();
    while words.pop_if(|word| word == "-").is_some() {}
    words.insert(0, name.clone());
    words.join(" ")
}

fn word(value: &Value) -> String {
    match value {
        Value::Null | Value::Bool(false) => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(word).collect::<Vec<_>>().join("+"),
        Value::Object(counts) => {
            let entry =
                |(kind, count): (&String, &Value)| if count == 1 { kind.clone() } else { format!("{kind}:{count}") };
            let mut entries: Vec<_> = counts.iter().map(entry).collect();
            entries.sort();
            entries.join("+")
        }
        Value::Bool(true) | Value::Number(_) => value.to_string(),
    }
}
