//! Seafarers, continued: docs/rules/seafarers-more.md, rule by rule.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a test fails")]

mod cloth;
mod large_tables;
mod maps;
mod new_world;
mod pirates;
mod tribe;
mod wonders;

use hexhall_rule_tests::Table;

const PLENTY: &str = "cards brick:6+lumber:6+wool:6+grain:6+ore:6";

fn table(scenario: &str, players: i32) -> Table {
    Table::of(&format!("seafarers-{scenario}"), players)
}
