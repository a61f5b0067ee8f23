//! The table variants and the Fishermen: docs/rules/variants.md and fishermen.md, rule by rule.
//!
//! Most cases are played on the base game's beginner layout, which [`island`] shows.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a test fails")]

mod catching;
mod event_deck;
mod events;
mod friendly_robber;
mod harbormaster;
mod spending;
mod trade_tokens;
mod two_players;
mod two_with_knights;
mod waters;

use hexhall_rule_tests::{Game, Table, Value, hexes, json};

/// The beginner layout with this centre, and three of its harbours.
fn island(centre: &str) -> Value {
    let map = format!(
        "r=-2 q= 0..2      M10 P2  F9
         r=-1 q=-1..2    G12 H6  P4  H10
         r= 0 q=-2..2  G9  F11 {centre} F3  M8
         r= 1 q=-2..1    F8  M3  G4  P5
         r= 2 q=-2..0      H5  G6  P11"
    );
    json!({"hexes": hexes(&map), "harbors": [{"edge": "0,-2,NW"}, {"edge": "2,-1,NE"}, {"edge": "3,0,W"}]})
}

fn knights(players: i32) -> Table {
    Table::of("cities-knights", players).board(island("D"))
}

/// The lake is at (0,0). The only fishing ground has a 4, and covers (0,-2,N), (1,-3,S) and (1,-2,N).
fn lakeside(ruleset: &str, players: i32) -> Table {
    let mut board = island("L");
    board["fisheries"] = json!([{"place": "1,-3,S", "numbers": [4]}]);
    Table::of(ruleset, players).board(board)
}

fn hands(game: &Game) -> Value {
    (0..game.state().rules().players()).map(|seat| game.hand(seat)).collect()
}

/// The active seat rolls this total, with this face of the event die.
#[track_caller]
fn roll_with<'a>(game: &'a mut Game, total: u8, face: &str) -> &'a mut Game {
    let red = total.saturating_sub(6).max(1);
    game.play_with(game.active(), "roll", json!({"dice": [red, total - red], "eventDie": face}))
}
