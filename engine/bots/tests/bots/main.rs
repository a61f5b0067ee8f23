//! The bots and the simulator, through their public interface.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test that cannot go on can only fail")]

mod every_ruleset;
mod judgement;
mod seeded;
mod simulation;

use std::num::NonZeroUsize;
use std::sync::Arc;

use hexhall_bots::{Bot, Luck, Simulation, Totals};
use hexhall_rules::{Domain, Rules, Ruleset, Value};

fn rules(ruleset: &str, players: usize) -> Arc<Rules> {
    Arc::new(Rules::new(ruleset.parse().unwrap(), players, &[]).unwrap())
}

/// The rules with their flags and modes drawn at random, as far as they go together.
fn varied(ruleset: &'static Ruleset, players: usize, luck: &mut Luck) -> Arc<Rules> {
    let mut options = Vec::new();
    for spec in ruleset.options() {
        let value = match spec.domain {
            Domain::Flag { .. } => Value::Flag(luck.below(2) == 0),
            Domain::Name { names } => Value::Text(luck.pick(names).unwrap().to_owned()),
            _ => continue,
        };
        options.push((spec.key.to_owned(), value));
        if Rules::new(ruleset, players, &options).is_err() {
            options.pop();
        }
    }
    Arc::new(Rules::new(ruleset, players, &options).unwrap())
}

fn simulation(ruleset: &str, bots: &[Bot], seed: u64) -> Simulation {
    Simulation::new(rules(ruleset, bots.len()), bots.to_vec(), seed).unwrap()
}

fn totals(ruleset: &str, bots: &[Bot], games: u64) -> Totals {
    simulation(ruleset, bots, 1).run(games, NonZeroUsize::MIN, |_| {})
}
