//! Queues, ratings and leaderboards, against the real server.

#![allow(clippy::unwrap_used, clippy::panic, reason = "helpers of tests fail as tests do")]

mod confirmations;
mod crowd;
mod leaderboards;
mod moderation;
mod pairing;
mod profiles;
mod ratings;
mod searches;
mod settings;
mod support;
mod tickets;
