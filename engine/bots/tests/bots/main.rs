//! The bots and the simulator, through their public interface.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test that cannot go on can only fail")]

mod every_ruleset;
mod judgement;
mod simulation;

use std::num::NonZeroUsize;
use std::sync::Arc;

use hexhall_bots::{Bot, Simulation, Totals};
use hexhall_rules::Rules;

fn rules(ruleset: &str, players: usize) -> Arc<Rules> {
    Arc::new(Rules::new(ruleset.parse().unwrap(), players, &[]).unwrap())
}

fn simulation(ruleset: &str, bots: &[Bot], seed: u64) -> Simulation {
    Simulation::new(rules(ruleset, bots.len()), bots.to_vec(), seed).unwrap()
}

fn totals(ruleset: &str, bots: &[Bot], games: u64) -> Totals {
    simulation(ruleset, bots, 1).run(games, NonZeroUsize::MIN, |_| {})
}
