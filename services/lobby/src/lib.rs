//! Hexhall's lobby: who may sit down at which game.
//!
//! A [`Table`](hexhall_table::Table) knows one game. The lobby decides what takes more than that:
//! who has blocked whom, whose players an app may seat, and how many games a player is in. Players,
//! apps and matchmaking all get their seats through it. Its callers have authenticated whoever
//! asks, and have checked that they may see the game.
//!
//! Only Hexhall's own crates use this one. Its items are hidden, and no promise covers them.

#![doc(hidden)]

mod caps;
mod challenge;
mod create;
mod holds;
mod hosting;
mod join;
mod locks;
mod maps;
mod rematch;
mod seating;
mod vacate;

use std::sync::Arc;

use hexhall_command::Commands;
use hexhall_identity::Identity;
use hexhall_store::Database;

pub use caps::Caps;
pub use hosting::Host;
pub use maps::Maps;

type Result<T, E = hexhall_proto::Error> = std::result::Result<T, E>;

/// The lobby service. Clones share it, and any number may work on one database.
#[derive(Clone)]
pub struct Lobby {
    holds: holds::Holds,
    maps: Maps,
    identity: Identity,
    commands: Commands,
    caps: Caps,
    /// A player's requests wait for each other here, and not on connections that others need.
    counting: Arc<locks::Locks>,
}

impl Lobby {
    /// A lobby with the default [`Caps`].
    pub fn new(database: &Database, identity: Identity, commands: Commands) -> Self {
        let holds = holds::Holds::new(database);
        let maps = Maps::new(database.pool().clone());
        Self { holds, maps, identity, commands, caps: Caps::default(), counting: Arc::default() }
    }

    /// The maps that games can be created on.
    pub fn maps(&self) -> &Maps {
        &self.maps
    }

    /// The same lobby under other caps. Give every node the same.
    #[must_use]
    pub fn with_caps(self, caps: Caps) -> Self {
        Self { caps, ..self }
    }
}
