//! The life of a game, against the real server.

#![allow(clippy::unwrap_used, clippy::panic, reason = "helpers of tests fail as tests do")]

mod apps;
mod bad_input;
mod caps;
mod challenges;
mod chat;
mod clocks;
mod connections;
mod delay;
mod deletion;
mod durability;
mod explanations;
mod heartbeats;
mod invites;
mod languages;
mod lists;
mod lobbies;
mod my_games;
mod races;
mod rematches;
mod sandboxes;
mod secrecy;
mod stopping;
mod streams;
mod support;
mod waiting;
mod whole_game;
