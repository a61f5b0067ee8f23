//! The table as a pure value, with time under the tests' control.

#![allow(clippy::unwrap_used, reason = "helpers of tests fail as tests do")]

mod bots;
mod clocks;
mod editions;
mod endings;
mod interventions;
mod lobby;
mod replay;
mod sitting;
mod takebacks;
mod waiting;
