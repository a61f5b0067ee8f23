use std::str::FromStr;

use hexhall_rules::{Domain, OptionSpec, RulesError, Ruleset, Value};

use crate::PlanError;

/// The values of one option to compare: `rounds=6,8`, `rounds=6..12`, or just `rounds` for all.
///
/// Values that hold commas themselves, such as prices, are separated by semicolons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sweep {
    key: String,
    values: Option<String>,
}

impl FromStr for Sweep {
    type Err = PlanError;

    fn from_str(text: &str) -> Result<Self, PlanError> {
        let (key, values) = text.split_once('=').map_or((text, None), |(key, values)| (key, Some(values.to_owned())));
        Ok(Self { key: key.to_owned(), values })
    }
}

impl Sweep {
    /// The option's key and its values, which the rules have yet to check.
    pub(crate) fn resolve(&self, ruleset: &Ruleset) -> Result<(&'static str, Vec<Value>), PlanError> {
        let spec = spec(ruleset, &self.key)?;
        let texts: Vec<String> = match (&self.values, spec.domain) {
            (None, Domain::Flag { default }) => vec![default.to_string(), (!default).to_string()],
            (None, Domain::Name { names }) => names.iter().map(|&name| name.to_owned()).collect(),
            (None, Domain::Number { min, max, .. }) => (min..=max).map(|number| number.to_string()).collect(),
            (None, _) => Vec::new(),
            (Some(list), Domain::Flag { .. } | Domain::Name { .. } | Domain::Number { .. }) => {
                list.split([',', ';']).flat_map(expand).collect()
            }
            (Some(list), _) => list.split(';').map(str::to_owned).collect(),
        };
        let values: Vec<_> = texts.into_iter().filter(|text| !text.trim().is_empty()).map(Value::Text).collect();
        if values.is_empty() { Err(PlanError::NoValues(spec.key)) } else { Ok((spec.key, values)) }
    }
}

/// The numbers of a range such as `6..12` or `6-12`, both ends included. Anything else stays as it is.
fn expand(text: &str) -> Vec<String> {
    let ends = ["..=", "..", "-"].into_iter().find_map(|separator| text.split_once(separator));
    match ends.map(|(low, high)| (low.trim().parse::<u8>(), high.trim().parse::<u8>())) {
        Some((Ok(low), Ok(high))) if low <= high => (low..=high).map(|number| number.to_string()).collect(),
        _ => vec![text.to_owned()],
    }
}

/// The option with this key, whatever its letter case and word separators.
pub(crate) fn spec(ruleset: &Ruleset, key: &str) -> Result<OptionSpec, RulesError> {
    let (specs, letters) = (ruleset.options(), key.trim().replace(['_', '-', ' '], ""));
    specs.iter().copied().find(|spec| spec.key.eq_ignore_ascii_case(&letters)).ok_or_else(|| {
        let known = specs.iter().map(|spec| spec.key).collect::<Vec<_>>().join(", ");
        RulesError::UnknownOption { key: key.chars().take(40).collect(), known }
    })
}
