use std::fmt;

use super::RulesError;
use crate::name::spells;
use crate::{Good, Goods};

/// The value of an option.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// On or off.
    Flag(bool),
    /// A whole number.
    Number(i64),
    /// One of several names. Text that spells a flag or a number is taken for one.
    Text(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(on) => on.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// The values that an option can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Domain {
    /// On or off.
    Flag { default: bool },
    /// A whole number from `min` to `max`.
    Number { min: u16, default: u16, max: u16 },
    /// One of `names`, by default the first.
    Name { names: &'static [&'static str] },
    /// Some resources, at most 19 of a kind, written like `2 lumber, 1 ore`.
    Price { default: Goods },
    /// As many number tokens as the default has, written like `2, 3, 5`.
    Tokens { default: &'static [u8] },
}

/// A preset's name, and the keys and values that it stands for.
pub(crate) type Preset = (&'static str, &'static [(&'static str, &'static str)]);

/// One option of a ruleset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionSpec {
    /// Its key, in camel case.
    pub key: &'static str,
    /// What it does.
    pub description: &'static str,
    /// The values that it can take.
    pub domain: Domain,
    /// For a preset: the defaults that each of its values gives other options.
    pub(crate) presets: &'static [Preset],
}

impl OptionSpec {
    pub(crate) const fn flag(key: &'static str, default: bool, description: &'static str) -> Self {
        Self { key, description, domain: Domain::Flag { default }, presets: &[] }
    }

    pub(crate) const fn number(key: &'static str, [min, default, max]: [u16; 3], description: &'static str) -> Self {
        Self { key, description, domain: Domain::Number { min, default, max }, presets: &[] }
    }

    pub(crate) const fn name(key: &'static str, names: &'static [&'static str], description: &'static str) -> Self {
        Self { key, description, domain: Domain::Name { names }, presets: &[] }
    }

    pub(crate) const fn price(key: &'static str, default: Goods, description: &'static str) -> Self {
        Self { key, description, domain: Domain::Price { default }, presets: &[] }
    }

    pub(crate) const fn tokens(key: &'static str, default: &'static [u8], description: &'static str) -> Self {
        Self { key, description, domain: Domain::Tokens { default }, presets: &[] }
    }

    /// Its value unless set.
    pub fn default_value(&self) -> Value {
        match self.domain {
            Domain::Flag { default } => Value::Flag(default),
            Domain::Number { default, .. } => Value::Number(default.into()),
            Domain::Price { default } => Value::Text(default.to_string()),
            Domain::Tokens { default } => write_tokens(default),
            Domain::Name { names } => Value::Text(names.first().copied().unwrap_or_default().to_owned()),
        }
    }

    fn read(&self, given: &Value) -> Result<Value, RulesError> {
        let text = given.to_string();
        let is = |names: &[&str]| names.iter().any(|name| spells(&text, name));
        let expected = match self.domain {
            Domain::Flag { .. } if is(&["true", "on", "yes"]) => return Ok(Value::Flag(true)),
            Domain::Flag { .. } if is(&["false", "off", "no"]) => return Ok(Value::Flag(false)),
            Domain::Flag { .. } => "true or false".to_owned(),
            Domain::Number { min, max, .. } => match text.trim().parse::<u16>() {
                Ok(number) if (min..=max).contains(&number) => return Ok(Value::Number(number.into())),
                _ => format!("a whole number from {min} to {max}"),
            },
            Domain::Price { .. } => match text.parse::<Goods>() {
                Ok(price) if !price.is_empty() && Goods::each(19, Good::RESOURCES).covers(price) => {
                    return Ok(Value::Text(price.to_string()));
                }
                _ => "some resources, at most 19 of a kind, written like 2 lumber, 1 ore".to_owned(),
            },
            Domain::Tokens { default } => match read_tokens(&text).filter(|tokens| tokens.len() == default.len()) {
                Some(tokens) => return Ok(write_tokens(&tokens)),
                None => format!(
                    "{} numbers from 2 to 12 other than 7, written like {}",
                    default.len(),
                    write_tokens(default)
                ),
            },
            Domain::Name { names } => match names.iter().find(|name| spells(&text, name)) {
                Some(name) => return Ok(Value::Text((*name).to_owned())),
                None => format!("one of {}", names.join(", ")),
            },
        };
        Err(RulesError::BadValue { key: self.key, expected })
    }
}

fn read_tokens(text: &str) -> Option<Vec<u8>> {
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let mut tokens: Vec<u8> =
        words.map(|word| word.parse().ok().filter(|number| matches!(number, 2..=6 | 8..=12))).collect::<Option<_>>()?;
    tokens.sort_unstable();
    Some(tokens)
}

fn write_tokens(tokens: &[u8]) -> Value {
    Value::Text(tokens.iter().map(u8::to_string).collect::<Vec<_>>().join(", "))
}

/// Every option of a ruleset, with its value in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Options(Vec<(&'static str, Value)>);

impl Options {
    pub(super) fn resolve(specs: &[OptionSpec], given: &[(String, Value)]) -> Result<Self, RulesError> {
        let mut chosen = vec![None; specs.len()];
        for (key, value) in given {
            let Some(index) = specs.iter().position(|spec| spells(key, spec.key)) else {
                let known = specs.iter().map(|spec| spec.key).collect::<Vec<_>>().join(", ");
                return Err(RulesError::UnknownOption { key: key.chars().take(40).collect(), known });
            };
            if chosen[index].replace(specs[index].read(value)?).is_some() {
                return Err(RulesError::BadValue { key: specs[index].key, expected: "given only once".to_owned() });
            }
        }
        let presets = specs.iter().zip(chosen.clone()).flat_map(|(spec, value)| {
            spec.presets.iter().filter(move |&&(name, _)| value == Some(Value::Text(name.to_owned())))
        });
        for &(key, text) in presets.flat_map(|&(_, values)| values) {
            if let Some(index) = specs.iter().position(|spec| spec.key == key).filter(|&index| chosen[index].is_none())
            {
                chosen[index] = Some(specs[index].read(&Value::Text(text.to_owned()))?);
            }
        }
        let values =
            specs.iter().zip(chosen).map(|(spec, value)| (spec.key, value.unwrap_or_else(|| spec.default_value())));
        Ok(Self(values.collect()))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.0.iter().map(|(key, value)| (*key, value))
    }

    fn get(&self, spec: &OptionSpec) -> Option<&Value> {
        self.iter().find(|&(key, _)| key == spec.key).map(|(_, value)| value)
    }

    /// Whether a flag is on. One that the ruleset lacks is off.
    pub(crate) fn is_on(&self, spec: &OptionSpec) -> bool {
        self.get(spec) == Some(&Value::Flag(true))
    }

    pub(crate) fn number(&self, spec: &OptionSpec) -> u16 {
        match self.get(spec) {
            Some(&Value::Number(number)) => number as u16,
            _ => 0,
        }
    }

    pub(crate) fn price(&self, spec: &OptionSpec) -> Goods {
        self.name(spec).parse().unwrap_or_default()
    }

    pub(crate) fn tokens(&self, spec: &OptionSpec) -> Vec<u8> {
        read_tokens(self.name(spec)).unwrap_or_default()
    }

    pub(crate) fn name(&self, spec: &OptionSpec) -> &str {
        match self.get(spec) {
            Some(Value::Text(name)) => name,
            _ => "",
        }
    }
}
