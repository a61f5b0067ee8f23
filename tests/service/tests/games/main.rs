//! The life of a game, against the real server.

#![allow(clippy::unwrap_used, clippy::panic, reason = "helpers of tests fail as tests do")]

mod apps;
mod bad_input;
mod caps;
mod chat;
mod clocks;
mod durability;
mod heartbeats;
mod lists;
mod lobbies;
mod my_games;
mod races;
mod sandboxes;
mod secrecy;
mod stopping;
mod streams;
mod support;
mod whole_game;
