//! The games that a property is tried on.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use hexhall_bots::Luck;
use hexhall_rules::{Domain, OptionSpec, Rules, RulesError, Ruleset, Value};

use crate::maps;
use crate::playout::Playout;

/// Runs a property on a fresh game of every table, and reports all on which it fails.
///
/// Each property passes its own `salt`, so that together they see more games.
pub(crate) fn for_every_table(salt: u64, mut property: impl FnMut(&mut Playout)) {
    let scale = std::env::var("HEXHALL_PROPERTY_SCALE").map_or(1, |text| text.parse().expect("a whole scale"));
    let filter = std::env::var("HEXHALL_PROPERTY_RULESET").unwrap_or_default();
    let rulesets: Vec<_> = Ruleset::all().iter().filter(|ruleset| ruleset.id().contains(&filter)).collect();
    assert!(scale > 0 && !rulesets.is_empty(), "there is no game to play");

    let mut failures = Vec::new();
    for ruleset in rulesets {
        for (players, round) in ruleset.players().flat_map(|players| (0..scale).map(move |round| (players, round))) {
            let seed = seed_of(ruleset.id(), [salt, players as u64, round]);
            let usual = compile(ruleset, players, &[]).map(|rules| Playout::new(rules, seed, round % 2 == 1));
            let drawn = Playout::new(drawn_rules(ruleset, players, &mut Luck::new(seed)), !seed, round % 2 == 0);
            let on_map = (ruleset.takes_maps() && players % 2 == (salt + round) as usize % 2)
                .then(|| Playout::new(rules_on_a_map(ruleset, players, &mut Luck::new(seed)), seed, true));
            for mut playout in usual.into_iter().chain([drawn]).chain(on_map) {
                if catch_unwind(AssertUnwindSafe(|| property(&mut playout))).is_err() {
                    eprintln!("in {playout}");
                    failures.push(playout.to_string());
                }
            }
        }
    }
    assert!(failures.is_empty(), "the property fails in {} games:\n{}", failures.len(), failures.join("\n"));
}

/// A seed that stays the same when other rulesets are added.
fn seed_of(id: &str, numbers: [u64; 3]) -> u64 {
    id.bytes().map(u64::from).chain(numbers).fold(0, |seed: u64, part| seed.wrapping_mul(1_000_003) ^ part)
}

/// The rules, unless they are a mix that cannot be played.
fn compile(ruleset: &'static Ruleset, players: usize, options: &[(String, Value)]) -> Option<Arc<Rules>> {
    match Rules::new(ruleset, players, options) {
        Ok(rules) => Some(Arc::new(rules)),
        Err(RulesError::Conflict(_)) => None,
        Err(error) => panic!("{ruleset:?} refuses what it advertises: {error}"),
    }
}

fn drawn_rules(ruleset: &'static Ruleset, players: usize, luck: &mut Luck) -> Arc<Rules> {
    let attempt = |_| {
        let draw = |spec: &OptionSpec| (spec.key.to_owned(), drawn_value(spec, luck));
        compile(ruleset, players, &ruleset.options().iter().map(draw).collect::<Vec<_>>())
    };
    (0..10_000).find_map(attempt).unwrap_or_else(|| panic!("no options let {players} play {ruleset:?}"))
}

fn rules_on_a_map(ruleset: &'static Ruleset, players: usize, luck: &mut Luck) -> Arc<Rules> {
    let attempt = |_| Rules::on_map(ruleset, players, &[], &maps::drawn(ruleset, luck)).ok().map(Arc::new);
    (0..100).find_map(attempt).unwrap_or_else(|| panic!("no drawn map lets {players} play {ruleset:?}"))
}

fn drawn_value(spec: &OptionSpec, luck: &mut Luck) -> Value {
    match spec.domain {
        Domain::Flag { .. } => Value::Flag(luck.below(2) == 0),
        Domain::Name { names } => Value::Text(luck.pick(names).unwrap().to_owned()),
        Domain::Number { min, default, max } => {
            let anywhere = min + luck.below(u32::from(max - min) + 1) as u16;
            let near = (default + luck.below(5) as u16).saturating_sub(2).clamp(min, max);
            Value::Number(luck.pick(&[min, max, anywhere, near, near, default, default, default]).unwrap().into())
        }
        _ if luck.below(2) == 0 => spec.default_value(),
        Domain::Price { .. } => Value::Text(luck.pick(&["1 wool", "2 ore, 1 brick", "19 grain"]).unwrap().to_owned()),
        Domain::Tokens { default } => {
            let token = |_| luck.pick(&["2", "3", "4", "5", "6", "8", "9", "10", "11", "12"]).unwrap();
            Value::Text(default.iter().map(token).collect::<Vec<_>>().join(", "))
        }
        _ => spec.default_value(),
    }
}
