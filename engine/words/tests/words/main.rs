//! The built-in texts, and the files that an operator adds.

#![allow(clippy::unwrap_used, reason = "helpers of tests fail as tests do")]

mod built_in;
mod operators;
mod refusals;
