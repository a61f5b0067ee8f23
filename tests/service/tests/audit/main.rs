//! Audit and replay, through the API and the commands of the real binary.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "helpers of tests")]

mod analysis;
mod bulk;
mod commands;
mod exports;
mod history;
mod keys;
mod maps;
mod reports;
mod rulesets;
mod support;
mod takebacks;
