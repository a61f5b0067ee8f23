//! A harness that plays Hexhall's rules engine in the terms of its API.
//!
//! A [`Table`] stages a sandbox from the API's JSON, and a [`Game`] plays it. Every move is also
//! stored and folded into a second state, which must equal the live one.
//!
//! ```
//! use hexhall_rule_tests::{Table, json};
//!
//! let mut game = Table::of("base", 3).position(json!({"seats": [{"cities": ["0,-1,N"]}]}));
//! game.refuses(0, "endTurn", "WRONG_PHASE");
//! game.roll(10);
//! assert_eq!(game.hand(0), json!({"ore": 2}));
//! game.play(0, "endTurn");
//! assert_eq!(game.awaited(), [1]);
//! ```

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a test fails")]

pub mod census;
mod game;
pub mod geometry;
mod knights;
mod look;
mod map;
pub mod shorthand;
pub mod stage;
mod table;

pub use game::{Game, seat};
pub use knights::Knights;
pub use look::{EVERYTHING, Looker, SPECTATOR};
pub use map::hexes;
pub use serde_json::{Value, json};
pub use table::Table;
