//! Delivers Hexhall's webhooks.
//!
//! The projection fills the [`Outbox`] in the transaction that moves its checkpoints, so each event
//! is queued exactly once. [`Webhooks::run`] then delivers it at least once.

mod endpoints;
mod fetch;
mod guard;
mod log;
mod news;
mod outbox;
mod payload;
mod reports;
mod schedule;
mod secrets;
mod send;
mod tournaments;
mod worker;

use std::sync::Arc;

use hexhall_identity::Identity;
use ipnet::IpNet;
use sqlx::PgPool;

pub use outbox::Outbox;

type Result<T, E = hexhall_proto::Error> = std::result::Result<T, E>;

/// The webhooks of every app.
#[derive(Clone)]
pub struct Webhooks {
    pool: PgPool,
    identity: Identity,
    guard: Arc<guard::Guard>,
    fetcher: Arc<send::Sender>,
}

impl Webhooks {
    /// A service that delivers to public addresses, and to those in `allowed`.
    pub fn new(pool: PgPool, identity: Identity, allowed: Vec<IpNet>) -> Self {
        let guard = Arc::new(guard::Guard::new(allowed));
        Self { pool, identity, fetcher: Arc::new(send::Sender::new(guard.clone(), fetch::TIMEOUT)), guard }
    }
}
