//! Actions and outcomes made up from the API's descriptors, so that new kinds need no code here.

use std::collections::HashMap;
use std::sync::LazyLock;

use hexhall_bots::Luck;
use hexhall_proto::{descriptors, json, v1 as pb};
use hexhall_rules::action::Verb;
use hexhall_rules::{Action, Card, Deck, Good, Goods, Outcome, Piece, Preference, Tally, Terrain};
use prost_reflect::{DynamicMessage, FieldDescriptor, Kind, MapKey, MessageDescriptor, ReflectMessage, Value};

/// An action as JSON text, for a failure's message.
pub(crate) fn text(action: &Action) -> String {
    json::to_string(&hexhall_wire::action_to(action))
}

/// Well-formed actions of one kind, with arguments drawn blindly.
pub(crate) fn actions(verb: Verb) -> &'static [Action] {
    static ACTIONS: LazyLock<HashMap<Verb, Vec<Action>>> = LazyLock::new(|| {
        let (mut luck, mut actions) = (Luck::new(1), HashMap::<_, Vec<_>>::new());
        for kind in descriptor("Action").fields() {
            let mut message = DynamicMessage::new(descriptor("Action"));
            for _ in 0..400 {
                message.set_field(&kind, value(&kind, &mut luck));
                let Some(action) = read(&message) else { continue };
                let known = actions.entry(action.verb()).or_default();
                if !known.contains(&action) {
                    known.push(action);
                }
            }
        }
        actions
    });
    ACTIONS.get(&verb).map_or(&[], Vec::as_slice)
}

/// A well-formed outcome that fixes at least one draw.
pub(crate) fn outcome(luck: &mut Luck) -> &'static Outcome {
    static OUTCOMES: LazyLock<Vec<Outcome>> = LazyLock::new(|| {
        let (mut luck, fields) = (Luck::new(2), descriptor("Outcome").fields().collect::<Vec<_>>());
        let draw = |field: &FieldDescriptor| {
            let mut message = DynamicMessage::new(descriptor("Outcome"));
            message.set_field(field, value(field, &mut luck));
            hexhall_wire::outcome_from(&message.transcode_to().unwrap()).ok().filter(|outcome| !outcome.is_empty())
        };
        let plain = fields.iter().filter(|field| field.kind().as_message().is_none());
        plain.flat_map(|field| std::iter::repeat_n(field, 200)).filter_map(draw).collect()
    });
    &OUTCOMES[luck.below(OUTCOMES.len() as u32) as usize]
}

/// The action with one argument left out, nudged, made up, or taken from `donor`, which is of its kind.
pub(crate) fn mutated(action: &Action, donor: &Action, luck: &mut Luck) -> Option<Action> {
    edited(action, |arguments| {
        let fields: Vec<_> = arguments.descriptor().fields().collect();
        let Some(field) = fields.get(luck.below(fields.len() as u32) as usize) else { return };
        match (luck.below(5), arguments.get_field_mut(field)) {
            (0, _) => arguments.clear_field(field),
            (1, _) => arguments.set_field(field, value(field, luck)),
            (2 | 3, Value::Map(cards)) => {
                let count = cards.entry(MapKey::String(good(luck))).or_insert(Value::I32(0));
                *count = Value::I32(count.as_i32().unwrap_or(0) + luck.pick(&[-1, 1]).unwrap());
            }
            (2 | 3, Value::I32(number)) => *number += luck.pick(&[-1, 1]).unwrap(),
            _ => arguments.set_field(field, arguments_of(&dynamic(donor)).1.get_field(field).into_owned()),
        }
    })
}

/// The action with other goods in its first set of cards.
pub(crate) fn with_cards(action: &Action, goods: Goods) -> Action {
    let edit = |arguments: &mut DynamicMessage| {
        let field = arguments.descriptor().fields().find(FieldDescriptor::is_map).expect("it takes no cards");
        let entry = |(good, count): (Good, u16)| (MapKey::String(good.to_string()), Value::I32(count.into()));
        arguments.set_field(&field, Value::Map(goods.iter().map(entry).collect()));
    };
    edited(action, edit).unwrap()
}

/// The goods in an action's first set of cards.
pub(crate) fn cards_of(action: &Action) -> Goods {
    let (_, arguments) = arguments_of(&dynamic(action));
    let field = arguments.descriptor().fields().find(FieldDescriptor::is_map).expect("it takes no cards");
    let goods = |(kind, count): (&MapKey, &Value)| {
        Goods::of(count.as_i32().unwrap() as u16, kind.as_str().unwrap().parse().unwrap())
    };
    arguments.get_field(&field).as_map().unwrap().iter().map(goods).sum()
}

fn edited(action: &Action, edit: impl FnOnce(&mut DynamicMessage)) -> Option<Action> {
    let mut message = dynamic(action);
    let (kind, mut arguments) = arguments_of(&message);
    edit(&mut arguments);
    message.set_field(&kind, Value::Message(arguments));
    read(&message)
}

fn descriptor(name: &str) -> MessageDescriptor {
    descriptors().get_message_by_name(&format!("hexhall.v1.{name}")).unwrap()
}

fn dynamic(action: &Action) -> DynamicMessage {
    let mut message = DynamicMessage::new(descriptor("Action"));
    message.transcode_from(&hexhall_wire::action_to(action)).unwrap();
    message
}

fn arguments_of(action: &DynamicMessage) -> (FieldDescriptor, DynamicMessage) {
    let (kind, arguments) = action.fields().next().expect("the action has no form in the API");
    (kind, arguments.as_message().unwrap().clone())
}

fn read(message: &DynamicMessage) -> Option<Action> {
    hexhall_wire::action_from(&message.transcode_to::<pb::Action>().unwrap()).ok()
}

fn value(field: &FieldDescriptor, luck: &mut Luck) -> Value {
    if field.is_map() {
        let entry = |_| (MapKey::String(good(luck)), Value::I32(luck.pick(&[1, 1, 1, 2, 2, 3, 4, 8, 30_000]).unwrap()));
        let entries: Vec<_> = (0..3).map(entry).collect();
        Value::Map(entries.into_iter().take(luck.pick(&[0, 1, 1, 1, 2, 2, 3]).unwrap()).collect())
    } else if field.is_list() {
        Value::List((0..luck.below(4)).map(|_| item(field, luck)).collect())
    } else {
        item(field, luck)
    }
}

fn item(field: &FieldDescriptor, luck: &mut Luck) -> Value {
    match field.kind() {
        Kind::Bool => Value::Bool(luck.below(2) == 0),
        Kind::Int32 => Value::I32(luck.pick(&[0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 12, 255, i32::MAX]).unwrap()),
        Kind::String => Value::String(word(field.name(), luck)),
        Kind::Enum(of) => Value::EnumNumber(luck.below(of.values().len() as u32) as i32),
        Kind::Message(of) => {
            let mut message = DynamicMessage::new(of.clone());
            for field in of.fields() {
                if !field.supports_presence() || luck.below(3) > 0 {
                    message.set_field(&field, value(&field, luck));
                }
            }
            Value::Message(message)
        }
        other => panic!("{} has the type {other:?}, which cannot be made up", field.full_name()),
    }
}

/// A place or a kind. The field's name is a hint, and any other gets a word of any sort.
fn word(field: &str, luck: &mut Luck) -> String {
    match field {
        "harvest" => return luck.pick(Preference::ALL).unwrap().to_string(),
        "kind" => return good(luck),
        _ => {}
    }
    let (q, r) = (luck.below(9) as i32 - 4, luck.below(9) as i32 - 4);
    let sort = ["hex", "corner", "edge", "resource"].iter().position(|hint| field.contains(hint));
    match sort.unwrap_or_else(|| luck.below(8) as usize) {
        0 => format!("{q},{r}"),
        1 => format!("{q},{r},{}", luck.pick(&["N", "S"]).unwrap()),
        2 => format!("{q},{r},{}", luck.pick(&["NE", "NW", "W"]).unwrap()),
        3 => good(luck),
        4 => luck.pick(Card::ALL).unwrap().to_string(),
        5 => luck.pick(Piece::ALL).unwrap().to_string(),
        6 => luck.pick(Deck::ALL).unwrap().to_string(),
        _ => {
            let rare = [luck.pick(Tally::ALL).map(Tally::name), luck.pick(Terrain::ALL).map(Terrain::name)];
            luck.pick(&rare).flatten().unwrap().to_owned()
        }
    }
}

fn good(luck: &mut Luck) -> String {
    let resources: Vec<_> = Good::RESOURCES.into_iter().collect();
    let kinds = if luck.below(2) == 0 { &resources } else { Good::ALL };
    luck.pick(kinds).unwrap().to_string()
}
