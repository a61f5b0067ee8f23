//! Games played through crashes, failovers, stalls and a restored backup.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "helpers of tests fail as tests do")]

mod backup;
mod checks;
mod citus;
mod deployment;
mod fault;
mod long_game;
mod player;
mod postgres;
mod proxy;
mod recovery;
mod rollback;
mod stalls;
mod survival;
mod updates;
