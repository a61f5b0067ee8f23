use std::sync::{Arc, LazyLock};

use hexhall_proto::{Error, v1 as pb};
use hexhall_rules::catalog::Topic;
use hexhall_rules::{Domain, OptionSpec, Rules, RulesError, Ruleset, Value};
use hexhall_words::Language;
use prost::Message;
use prost_types::Struct;
use prost_types::value::Kind;
use quick_cache::sync::Cache;

use crate::catalog::Wording;
use crate::map::design_from;

/// By ruleset, players, and the encoded options and map.
type Compiled = Cache<(String, i32, Vec<u8>, Option<Vec<u8>>), Arc<Rules>>;

const MOST_COMPILED: usize = 128;

/// Most games are played under one of a few rules, which would be a tenth of each one's memory.
static COMPILED: LazyLock<Compiled> = LazyLock::new(|| Cache::new(MOST_COMPILED));

/// Compiles a ruleset for so many players, with these options. Equal requests share their rules.
pub fn rules_from(id: &str, players: i32, options: Option<&Struct>) -> Result<Arc<Rules>, Error> {
    rules_on(None, id, players, options)
}

/// As [`rules_from`], on a map if there is one.
#[doc(hidden)]
pub fn rules_on(
    map: Option<&pb::MapDesign>,
    id: &str,
    players: i32,
    options: Option<&Struct>,
) -> Result<Arc<Rules>, Error> {
    let encoded_options = options.map(Struct::encode_to_vec).unwrap_or_default();
    let key = (id.to_owned(), players, encoded_options, map.map(Message::encode_to_vec));
    if let Some(rules) = COMPILED.get(&key) {
        return Ok(rules);
    }
    let fields = options.into_iter().flat_map(|options| &options.fields);
    let options: Vec<_> = fields.filter_map(|(key, value)| Some((key.clone(), value_from(value)?))).collect();
    let (ruleset, players) = (id.parse().map_err(invalid)?, players.try_into().unwrap_or(0));
    let rules = match map {
        Some(map) => Rules::on_map(ruleset, players, &options, &design_from(map)?.1),
        None => Rules::new(ruleset, players, &options),
    };
    let rules = Arc::new(rules.map_err(invalid)?);

    COMPILED.insert(key, rules.clone());
    Ok(rules)
}

pub(crate) fn invalid(error: RulesError) -> Error {
    Error::invalid(error.reason(), error.to_string())
}

/// Every option of these rules, with its value.
pub fn options_to(rules: &Rules) -> Struct {
    Struct { fields: rules.options().map(|(key, value)| (key.to_owned(), value_to(value))).collect() }
}

/// Every ruleset, with its options.
pub fn rulesets() -> Vec<pb::Ruleset> {
    rulesets_in(Language::english())
}

/// As [`rulesets`], in a language.
#[doc(hidden)]
pub fn rulesets_in(language: &Language) -> Vec<pb::Ruleset> {
    static VOICES: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
        let usual = |ruleset: &'static Ruleset| Rules::new(ruleset, *ruleset.players().end(), &[]);
        Ruleset::all().iter().map(|ruleset| usual(ruleset).map(|rules| rules.voices()).unwrap_or_default()).collect()
    });
    let describe = |(ruleset, voices): (&Ruleset, &Vec<&'static str>)| {
        let wording = Wording { language, voices, variables: Vec::new() };
        pb::Ruleset {
            id: ruleset.id().to_owned(),
            name: wording.ruleset(ruleset.id()),
            min_players: *ruleset.players().start() as i32,
            max_players: *ruleset.players().end() as i32,
            takes_maps: ruleset.takes_maps(),
            options: ruleset.options().iter().map(|spec| option(spec, &wording)).collect(),
        }
    };
    Ruleset::all().iter().zip(&*VOICES).map(describe).collect()
}

fn option(spec: &OptionSpec, wording: &Wording<'_>) -> pb::RulesetOption {
    let (kind, range, values) = match spec.domain {
        Domain::Flag { .. } => ("boolean", None, &[][..]),
        Domain::Number { min, max, .. } => ("integer", Some((min, max)), &[][..]),
        Domain::Name { names } => ("string", None, names),
        Domain::Price { .. } => ("price", None, &[][..]),
        Domain::Tokens { .. } => ("tokens", None, &[][..]),
        _ => ("string", None, &[][..]),
    };
    let topic = Topic::new("option", spec.key);
    pb::RulesetOption {
        key: spec.key.to_owned(),
        name: wording.name(topic),
        description: wording.about(topic),
        r#type: kind.to_owned(),
        default: Some(value_to(&spec.default_value())),
        min: range.map(|(min, _)| min.into()),
        max: range.map(|(_, max)| max.into()),
        values: values.iter().map(|&name| name.to_owned()).collect(),
        value_names: values.iter().map(|&name| (name.to_owned(), wording.value(spec.key, name))).collect(),
    }
}

/// A null leaves the option at its default. A price may be a set of cards, and tokens a list.
/// What fits no option becomes text that none accepts.
fn value_from(value: &prost_types::Value) -> Option<Value> {
    Some(match value.kind.as_ref()? {
        Kind::NullValue(_) => return None,
        Kind::BoolValue(on) => Value::Flag(*on),
        Kind::NumberValue(number) => Value::Text(number.to_string()),
        Kind::StringValue(text) => Value::Text(text.clone()),
        Kind::StructValue(cards) => {
            let counts = cards.fields.iter().map(|(kind, count)| match count.kind {
                Some(Kind::NumberValue(count)) if count >= 0.0 && count.fract() == 0.0 => format!("{count} {kind},"),
                _ => "?".to_owned(),
            });
            Value::Text(counts.collect())
        }
        Kind::ListValue(list) => {
            let numbers = list.values.iter().map(|item| match item.kind {
                Some(Kind::NumberValue(number)) => format!("{number},"),
                _ => "?".to_owned(),
            });
            Value::Text(format!(",{}", numbers.collect::<String>()))
        }
    })
}

pub(crate) fn value_to(value: &Value) -> prost_types::Value {
    match value {
        Value::Flag(on) => (*on).into(),
        Value::Number(number) => (*number as f64).into(),
        text => text.to_string().into(),
    }
}
