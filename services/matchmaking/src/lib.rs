//! Hexhall's ranked queues: durable tickets, and their pairing into games.
//!
//! Pairing commits a game's id on its tickets, and only then creates that game. Any node can
//! finish what another began, so a ticket is in exactly one game or in none, whatever fails.

mod config;
mod cooldown;
mod live;
mod matches;
mod pairing;
mod presence;
mod queue;
mod rounds;
mod seasons;
mod settings;
mod tickets;
mod withdrawal;
mod worker;

use std::sync::Arc;

use hexhall_command::{Commands, Tables};
use hexhall_identity::Identity;
use hexhall_ladder::Rankings;
use hexhall_lobby::{Caps, Lobby};
use hexhall_store::{Database, Topic};
use sqlx::PgPool;
use time::OffsetDateTime;
use uuid::Uuid;

pub use config::{Config, parse_name};
pub use seasons::Seasons;
pub use worker::Backlog;

type Result<T, E = hexhall_proto::Error> = std::result::Result<T, E>;

/// The matchmaking service. Clones share it, and any number may work on one database.
#[derive(Clone)]
pub struct Matchmaker {
    config: Arc<Config>,
    live: Arc<live::Live>,
    database: Database,
    identity: Identity,
    lobby: Lobby,
    tables: Tables,
    rankings: Rankings,
    present: Arc<presence::Present>,
}

impl Matchmaker {
    /// A service that takes tickets. They are paired only where one is [`run`](Self::run).
    pub fn new(config: Config, database: Database, identity: Identity, commands: Commands) -> Self {
        Self {
            config: Arc::new(config),
            live: Arc::default(),
            rankings: Rankings::new(database.pool().clone(), identity.clone()),
            present: Arc::default(),
            tables: commands.tables().clone(),
            lobby: Lobby::new(&database, identity.clone(), commands),
            database,
            identity,
        }
    }

    /// Gives tickets only to players who have room under these caps, in place of the default ones.
    #[must_use]
    #[doc(hidden)]
    pub fn with_caps(self, caps: Caps) -> Self {
        Self { lobby: self.lobby.with_caps(caps), ..self }
    }

    /// The queues and seasons that it was started with. Stored ones win over them.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The time that its seasons go by, which is the database's.
    #[doc(hidden)]
    pub fn now(&self) -> OffsetDateTime {
        self.database.now()
    }

    fn pool(&self) -> &PgPool {
        self.database.pool()
    }

    fn wake_workers(&self) {
        self.database.signals().send(Topic::Tickets, Uuid::nil());
    }
}
