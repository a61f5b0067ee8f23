//! Seafarers: docs/rules/seafarers.md, rule by rule.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a test fails")]

mod areas;
mod fog;
mod gold;
mod maps;
mod moving;
mod pirate;
mod route;
mod ships;

use hexhall_rule_tests::{Game, Table, Value, hexes, json};

const NEW_SHORES: &str = "seafarers-new-shores";
const FOUR_ISLANDS: &str = "seafarers-four-islands";
const FOG_ISLANDS: &str = "seafarers-fog-islands";
const DESERT: &str = "seafarers-through-the-desert";

/// The corners along the north coast of [`strip`], from the west. `line("-2,0", n)` joins them.
const COAST: [&str; 11] =
    ["-2,-1,S", "-2,0,N", "-1,-1,S", "-1,0,N", "0,-1,S", "0,0,N", "1,-1,S", "1,0,N", "2,-1,S", "2,0,N", "3,-1,S"];

/// One long island, in a scenario without special points.
fn strip() -> Table {
    Table::of(FOG_ISLANDS, 3).board(json!({"hexes": hexes(
        "r=-2 q= 0..2      ~   ~   ~
         r=-1 q=-1..2    ~   ~   ~   ~
         r= 0 q=-2..2  F4  X5  P6  G8  M5
         r= 1 q=-2..1    H10 D   ~   ~
         r= 2 q=-2..0      ~   ~   ~",
    )}))
}

/// A position in which seats may also list `ships`, and which may name the `pirate`'s hex.
fn staged(table: &Table, mut position: Value) -> Game {
    let take = |holder: &mut Value, key| holder.as_object_mut().unwrap().remove(key);
    let mut pieces = Vec::from_iter(take(&mut position, "pirate").map(|hex| json!({"piece": "pirate", "place": hex})));
    for (owner, seat) in position["seats"].as_array_mut().into_iter().flatten().enumerate() {
        let ships = take(seat, "ships").unwrap_or(json!([]));
        pieces.extend(
            ships.as_array().unwrap().iter().map(|edge| json!({"piece": "ship", "place": edge, "owner": owner})),
        );
    }
    position["pieces"] = pieces.into();
    table.position(position)
}

/// Seat 0's action phase on [`strip`], with the pirate out of the way.
fn acting(seats: Value) -> Game {
    staged(&strip(), json!({"rolled": true, "pirate": "-1,2", "seats": seats}))
}

fn plenty() -> Value {
    json!({"brick": 5, "lumber": 9, "wool": 9, "grain": 6, "ore": 6})
}
