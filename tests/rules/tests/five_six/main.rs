//! The base game for five and six: docs/rules/base.md, B70 to B82.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a test fails")]

mod island;
mod paired;
mod special_build;

use hexhall_rule_tests::{Value, json};

/// Holdings with 9 points, and the cards and the site for a settlement at (0,0,N).
fn about_to_win() -> Value {
    json!({
        "cities": ["-3,3,S", "-2,3,S", "-1,3,S", "0,2,S"], "settlements": ["1,1,S"], "roads": ["0,0,NE"],
        "cards": {"brick": 1, "lumber": 1, "wool": 1, "grain": 1},
    })
}

/// Holdings that could trade, build, buy and play.
fn well_off() -> Value {
    json!({
        "settlements": ["0,0,N"], "roads": ["0,0,NE"], "developmentCards": ["knight", "monopoly"],
        "cards": {"brick": 3, "lumber": 3, "wool": 3, "grain": 5, "ore": 8},
    })
}
