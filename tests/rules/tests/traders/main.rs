//! Traders & Barbarians: docs/rules/traders-and-barbarians.md, rule by rule.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a test fails")]

mod attack;
mod attack_with_knights;
mod caravans;
mod gold;
mod rivers;
mod wagons;

use hexhall_rule_tests::{Game, Value, json};

const PLENTY: &str = "cards brick:6+lumber:6+wool:6+grain:6+ore:6";

fn gold(game: &Game, seat: usize) -> i64 {
    game.seat(seat)["tokens"]["gold"].as_i64().unwrap_or(0)
}

/// An outcome of several throws of two dice, by their totals.
fn throws(totals: &[u8]) -> Value {
    let dice = |&total: &u8| json!({"dice": [total.saturating_sub(6).max(1), total - total.saturating_sub(6).max(1)]});
    json!({"then": totals.iter().map(dice).collect::<Vec<_>>()})
}

fn barbarians(game: &Game, place: &str) -> usize {
    game.at(place).matches("barbarian").count()
}

/// Plays the whole setup as timeouts would.
fn set_up(mut game: Game) -> Game {
    while !game.decisions()[0].ends_with(" roll") {
        game.time_out();
    }
    game
}
