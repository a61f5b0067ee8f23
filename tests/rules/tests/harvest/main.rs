//! Hex Harvests: docs/rules/harvest.md, rule by rule.
//!
//! Unless a case says otherwise, dice give the numbers, and the board is that of K6:
//!
//! ```text
//! r=-2 q= 0..2      H6  M2  H5
//! r=-1 q=-1..2    F3  M9  D   F10
//! r= 0 q=-2..2  F8  G4  H11 P3  G8
//! r= 1 q=-2..1    P10 G5  M6  P4
//! r= 2 q=-2..0      G9  P12 F11
//! ```

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a test fails")]

mod buildings;
mod favors;
mod fish;
mod options;
mod procedure;
mod roofs;
mod spice;
mod storage;
mod tokens;
mod villains;

use hexhall_rule_tests::stage::{Stage, position};
use hexhall_rule_tests::{Game, Knights, Table, hexes, json, shorthand};

/// A corner at each terrain, with the dice on which only that hex produces there.
const FOREST: (&str, [u8; 2]) = ("-2,-1,S", [4, 4]);
const PASTURE: (&str, [u8; 2]) = ("1,-1,S", [1, 2]);
const MOUNTAINS: (&str, [u8; 2]) = ("0,0,N", [4, 5]);
const HILLS: (&str, [u8; 2]) = ("0,0,N", [5, 6]);
const FIELDS: (&str, [u8; 2]) = ("0,0,S", [2, 3]);

fn harvest() -> Table {
    Table::of("harvest", 3).option("numberSource", "dice")
}

/// Hills and pasture that both bear a 4. The corner 0,-1,S touches the hills, and 1,-1,S both.
fn twin_fours() -> Table {
    harvest().board(json!({"hexes": hexes("r=0 q=0..2 H4 P4 D")}))
}

#[track_caller]
fn rolling(seats: &[&str]) -> Game {
    harvest().rolling(seats)
}

#[track_caller]
fn acting(seats: &[&str]) -> Game {
    harvest().acting(seats)
}

/// Before seat 0 rolls, with every seat's standing preference set to this.
#[track_caller]
fn preferring(table: &Table, preference: &str, seats: &[&str]) -> Game {
    let mut position = position(seats);
    (position["activeSeat"], position["rolled"]) = (2.into(), true.into());
    let mut game = table.position(position);
    for seat in 0..3 {
        game.play(seat, format!("setPreference {preference}"));
    }
    game.end_turn().clone()
}

/// Expects these to be all the forms of seat 0's harvest. In `pieces`, `@` stands for the site's corner.
#[track_caller]
fn assert_forms(table: &Table, pieces: &str, (corner, dice): (&str, [u8; 2]), expected: &[&str]) {
    let mut game = preferring(table, "ask", &[&pieces.replace('@', corner)]);
    game.throw(dice, "ship");
    if let [only] = expected {
        assert_eq!(game.decisions(), ["0 act"]);
        game.assert_goods(0, only);
        return;
    }
    let listed = game.listed(0, "declareHarvest");
    assert_eq!(listed.len(), expected.len(), "{listed:?}");
    for form in expected {
        assert!(listed.iter().any(|known| shorthand::cards(known) == shorthand::cards(form)), "{form} in {listed:?}");
        game.clone().play(0, format!("declareHarvest {form}")).assert_goods(0, form);
    }
}
