//! Hexhall's rules engine in the terms of its API: engine types to and from protobuf messages.
//!
//! A function named `_to` writes a message, and one named `_from` reads it. Whatever comes from
//! outside is checked here, and refused with an error that names the field.

mod action;
mod board;
mod catalog;
mod event;
mod exhaustive;
mod explanation;
mod field;
mod game;
mod map;
mod ruleset;
mod sandbox;
mod voyage;
mod workshop;

pub use action::{action_from, action_to};
pub use board::board;
pub use catalog::catalog;
pub use event::{event_from, event_to, seen_to};
pub use explanation::{fill_standings, fill_unavailable, preview_to};
pub use game::{decisions, fill_game, fill_hands, you};
use hexhall_proto::Error;
use hexhall_rules::Refusal;
pub use map::{design_from, seats_on};
pub use ruleset::{options_to, rules_from, rules_on, rulesets, rulesets_in};
pub use sandbox::{outcome_from, sandbox_from};

/// The API's error for something that the rules don't allow.
pub fn refused(refusal: Refusal) -> Error {
    let error = Error::refused(refusal.reason(), refusal.to_string());
    refusal.particular().into_iter().fold(error, |error, (key, value)| error.with_metadata(key, value))
}
