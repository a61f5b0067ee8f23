//! The RPCs of games.

pub(super) mod access;
mod chat;
mod delay;
mod editions;
mod explain;
pub(super) mod fields;
mod heartbeat;
mod moderation;
mod my_games;
mod present;
mod read;
mod service;
mod stream;

use std::sync::Arc;

use hexhall_command::{Commands, Tables};
use hexhall_lobby::Caps;
use hexhall_projection::Lists;
use hexhall_proto::v1::game_service_server::GameServiceServer;
use tonic::service::RoutesBuilder;

pub(super) use self::chat::one_line;
use self::editions::Editions;
pub(super) use self::heartbeat::Heartbeats;
use crate::Services;

/// What the RPCs of games work with.
#[derive(Clone)]
pub struct Games {
    commands: Commands,
    lists: Lists,
    caps: Caps,
    editions: Arc<Editions>,
}

impl Games {
    /// Serves games, of which one player may have `max_live_games` waiting or running.
    pub fn new(commands: Commands, lists: Lists, max_live_games: u64) -> Self {
        let mut caps = Caps::default();
        caps.live_games = max_live_games;
        Self { commands, lists, caps, editions: Arc::default() }
    }

    /// Lets one player have this many sandboxes and forks that have not ended.
    #[must_use]
    #[doc(hidden)]
    pub fn with_max_sandboxes(mut self, max_sandboxes: u64) -> Self {
        self.caps.sandboxes = max_sandboxes;
        self
    }

    /// How much one player may have going at once.
    #[doc(hidden)]
    pub fn caps(&self) -> Caps {
        self.caps
    }

    /// The command service.
    pub fn commands(&self) -> &Commands {
        &self.commands
    }

    /// The games themselves, with nothing hidden.
    pub fn tables(&self) -> &Tables {
        self.commands.tables()
    }

    /// The game lists.
    pub fn lists(&self) -> &Lists {
        &self.lists
    }
}

pub(crate) fn register(routes: &mut RoutesBuilder, services: &Services) {
    routes.add_service(GameServiceServer::new(services.clone()));
}
