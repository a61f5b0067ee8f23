//! What holds in every game: for every ruleset, every number of seats, default and random options, and random maps.
//!
//! All play is seeded. `HEXHALL_PROPERTY_SCALE=10` plays ten times as many games, and
//! `HEXHALL_PROPERTY_RULESET=seafarers` only those of the rulesets whose id contains that text.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a test fails")]

mod arbitrary;
mod catalog;
mod conservation;
mod explanation;
mod folding;
mod legality;
mod liveness;
mod maps;
mod playout;
mod secrecy;
mod tables;
mod words;
