//! Hexhall's event log on Postgres, with its outbox, wake-ups between nodes, and a Postgres
//! that runs as the server's child.
//!
//! The store keeps bytes in order. What they mean is the business of `hexhall-table`.

pub mod alarms;
pub mod chat;
mod database;
#[doc(hidden)]
pub mod distribute;
mod embedded;
mod error;
mod lanes;
mod log;
pub mod outages;
pub mod outbox;
mod signals;
pub mod signing_keys;
#[doc(hidden)]
pub mod testing;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use database::{Database, DatabaseOptions};
pub use embedded::{EmbeddedError, EmbeddedOptions, EmbeddedPostgres, default_data_dir};
pub use error::StoreError;
#[doc(hidden)]
pub use lanes::{Lane, Lanes};
#[doc(hidden)]
pub use log::tail;
pub use log::{Append, Appended, Entry, Log};
pub use signals::{Heard, Signals, Topic, Watch};

/// Every critical section here leaves its data whole, so a poisoned lock is still good.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
