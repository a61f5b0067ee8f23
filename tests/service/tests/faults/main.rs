//! Games played through crashes, cut connections and a restored backup.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "helpers of tests fail as tests do")]

mod backup;
mod checks;
mod deployment;
mod player;
mod postgres;
mod proxy;
mod survival;
