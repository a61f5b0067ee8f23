//! What a release promised and stored, under `released/`, holds for today's code.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "helpers of tests fail as tests do")]

mod contract;
mod release;
mod stored;
