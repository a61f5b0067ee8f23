//! Hexhall's tournaments: championships and arenas.
//!
//! A tournament stores who entered and who was seated where. Scores are a read model of its games'
//! logs, and standings are computed from those. A round is committed before its games are created,
//! so any node can finish what another began, and nobody is seated twice.
//!
//! Only the server uses this crate. Its items are hidden, and no promise covers them.

#![doc(hidden)]

mod acts;
mod arena;
mod championship;
mod create;
mod entry;
mod field;
mod reading;
mod results;
mod rounds;
mod seating;
mod standings;
mod tournament;
mod worker;

use std::sync::Arc;

use hexhall_command::Commands;
use hexhall_identity::Identity;
use hexhall_lobby::Lobby;
use hexhall_store::Database;
use sqlx::PgPool;

pub use results::Results;
pub use seating::{Past, seat_round};
pub use tournament::{Organised, Tournament};

type Result<T, E = hexhall_proto::Error> = std::result::Result<T, E>;

/// The tournament service. Clones share it, and any number may work on one database.
#[derive(Clone)]
pub struct Tournaments {
    database: Database,
    identity: Identity,
    lobby: Lobby,
    commands: Commands,
    boards: Arc<reading::Boards>,
}

impl Tournaments {
    /// A service that takes entries. Rounds are seated only where one is [`run`](Self::run).
    pub fn new(database: Database, identity: Identity, lobby: Lobby, commands: Commands) -> Self {
        Self { database, identity, lobby, commands, boards: Arc::default() }
    }

    fn pool(&self) -> &PgPool {
        self.database.pool()
    }
}
