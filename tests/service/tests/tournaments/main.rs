//! Championships and arenas, from their creation to their standings.

#![allow(clippy::unwrap_used, clippy::panic, reason = "helpers of tests fail as tests do")]

mod arena;
mod championship;
mod organising;
mod support;
