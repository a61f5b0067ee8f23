//! Hexhall's ratings, leaderboards, histories and statistics.
//!
//! A ranked game computes its own rating changes from the ratings in its first record. [`Results`]
//! projects each ended game into a row for each player and keeps sums over those rows, which are
//! the same in whatever order games arrive. [`Rankings`] reads them.

mod activity;
mod history;
mod leaderboard;
mod listings;
mod pair;
mod profile;
mod rating;
mod results;

use hexhall_identity::Identity;
use sqlx::PgPool;

pub use leaderboard::{Board, Position};
pub use rating::Rating;
pub use results::Results;

type Result<T, E = hexhall_proto::Error> = std::result::Result<T, E>;

/// Reads what [`Results`] projects. Clones share it.
#[derive(Clone)]
pub struct Rankings {
    pool: PgPool,
    identity: Identity,
}

impl Rankings {
    /// Reads from `pool`, and takes names and bans from `identity`.
    pub fn new(pool: PgPool, identity: Identity) -> Self {
        Self { pool, identity }
    }
}

/// A sum for the API, whose counts have 32 bits.
fn count(sum: i64) -> i32 {
    sum.try_into().unwrap_or(i32::MAX)
}
