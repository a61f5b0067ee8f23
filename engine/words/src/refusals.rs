//! Refusals, for a player.
//!
//! A reason has the message `refusal-REASON`. It may also have `refusal-REASON-with-KEY` for when the
//! error has that metadata, and other messages `refusal-REASON-*` for single rules, each of which is
//! recognised by saying in English what the error says.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, LazyLock};

use hexhall_rules::Goods;

use crate::language::fluent_args;
use crate::layer::Layer;
use crate::{Arg, Language};

/// The sorts of thing that the metadata `name` can name.
const NAMED: [&str; 7] = ["piece", "card", "good", "terrain", "track", "decision", "action"];

/// The messages for single rules, by reason.
static RULES: LazyLock<HashMap<&str, BTreeSet<&str>>> = LazyLock::new(|| {
    let mut rules: HashMap<_, BTreeSet<_>> = HashMap::new();
    for key in Language::english().0.layers.iter().flat_map(|layer| layer.keys()) {
        if let Some((reason, rest)) = key.strip_prefix("refusal-").and_then(|key| key.split_once('-'))
            && !rest.starts_with("with-")
        {
            rules.entry(reason).or_default().insert(key);
        }
    }
    rules
});

impl Language {
    /// An error as a sentence for a player, from its reason, English message and metadata. It has
    /// no coordinates and no numbers of seats. Errors that only programs meet have none.
    pub fn refusal(&self, reason: &str, message: &str, metadata: &[(&str, &str)]) -> Option<String> {
        self.refusal_from(&self.0.layers, reason, message, metadata)
    }

    /// As [`refusal`](Self::refusal), unless that would fall back to the built-in English.
    pub fn translated_refusal(&self, reason: &str, message: &str, metadata: &[(&str, &str)]) -> Option<String> {
        let layers = self.0.layers.get(1..).filter(|layers| !layers.is_empty())?;
        self.refusal_from(layers, reason, message, metadata)
    }

    /// A general sentence in the reader's language comes before an exact one in another.
    fn refusal_from(
        &self,
        layers: &[Arc<Layer>],
        reason: &str,
        message: &str,
        metadata: &[(&str, &str)],
    ) -> Option<String> {
        let args = self.particulars(metadata);
        let mut keys: Vec<String> = rule(reason, message, metadata).map(str::to_owned).into_iter().collect();
        keys.extend(args.iter().map(|(key, _)| format!("refusal-{reason}-with-{key}")));
        keys.push(format!("refusal-{reason}"));
        let args = fluent_args(&args);
        layers
            .iter()
            .rev()
            .find_map(|layer| keys.iter().filter(|key| layer.has(key)).find_map(|key| layer.format(key, &args)))
    }

    fn particulars<'a>(&'a self, metadata: &[(&'a str, &str)]) -> Vec<(&'a str, Arg<'a>)> {
        let particular = |key, value: &str| match key {
            "lacking" | "cards" => {
                let goods: Goods = value.parse().ok()?;
                Some(self.goods(goods.iter().map(|(good, count)| (good.name(), count.into()))).into())
            }
            "name" => NAMED.iter().find_map(|sort| self.name(&format!("{sort}-{value}"))).map(Arg::from),
            "number" => value.parse::<i64>().ok().map(Arg::from),
            _ => None,
        };
        metadata.iter().filter_map(|&(key, value)| Some((key, particular(key, value)?))).collect()
    }
}

/// The key of the rule that an English message states.
fn rule(reason: &str, message: &str, metadata: &[(&str, &str)]) -> Option<&'static str> {
    let (keys, english) = (RULES.get(reason)?, Language::english());
    let args = english.particulars(metadata);
    let is_same = |text: String| text.trim_end_matches('.').eq_ignore_ascii_case(message.trim_end_matches('.'));
    keys.iter().copied().find(|key| english.text(key, &args).is_some_and(is_same))
}
