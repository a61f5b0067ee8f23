//! The gateway: its protocols, its limits, and what it does with bad input.

#![allow(clippy::unwrap_used, reason = "helpers of tests fail as tests do")]

mod bad_input;
mod compression;
mod docs;
mod lifecycle;
mod limits;
mod load;
mod memory;
mod protocols;
mod telemetry;
