//! The base game for three and four: docs/rules/base.md, rule by rule.
//!
//! Unless a case brings its own, the board is the beginner layout (B13):
//!
//! ```text
//! r=-2 q= 0..2      M10 P2  F9
//! r=-1 q=-1..2    G12 H6  P4  H10
//! r= 0 q=-2..2  G9  F11 D   F3  M8
//! r= 1 q=-2..1    F8  M3  G4  P5
//! r= 2 q=-2..0      H5  G6  P11
//! ```

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a test fails")]

mod awards;
mod bank_trade;
mod board;
mod building;
mod development;
mod large_map;
mod limits;
mod options;
mod player_trade;
mod production;
mod robber;
mod sandbox;
mod secrets;
mod setup;
mod turn;
mod victory;

use hexhall_rule_tests::{Game, Table, Value, json};

const RESOURCES: [&str; 5] = ["brick", "lumber", "wool", "grain", "ore"];

fn base() -> Table {
    Table::of("base", 3)
}

/// Three seats with these holdings, before seat 0 rolls.
#[track_caller]
fn rolling(seats: Value) -> Game {
    base().position(json!({"seats": seats}))
}

/// Three seats with these holdings, in seat 0's action phase.
#[track_caller]
fn acting(seats: Value) -> Game {
    base().position(json!({"rolled": true, "seats": seats}))
}

/// Ends the turn, and has the others roll 2 and end theirs, until the same seat must roll again.
#[track_caller]
fn round(game: &mut Game) {
    game.end_turn().roll(2).end_turn().roll(2).end_turn();
}
