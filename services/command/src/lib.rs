//! Decides Hexhall's commands and appends them to the log, plays for bots and clocks, and keeps
//! the games that this node is using in memory.
//!
//! Any node may take any game's command. What it has in memory is only a guess at the log's head:
//! the append is the arbiter, and a node that loses catches up and decides again.

mod commands;
mod duties;
mod feed;
mod follower;
mod fork;
mod history;
mod intent;
mod landmarks;
mod lane;
mod rollback;
mod settle;
mod slot;
mod slots;
mod tables;
mod timers;
mod uptime;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use commands::{Commands, Settings};
pub use feed::{Feed, News};
pub use history::History;
pub use tables::Tables;

/// Every critical section here leaves its data whole, so a poisoned lock is still good.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
