//! The command service, as its callers see it.

use std::sync::Arc;
use std::time::Duration;

use hexhall_proto::Error;
use hexhall_proto::v1::{CreateCommand, SubmitActionRequest};
use hexhall_table::{Command, Seed, Table};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::Tables;
use crate::intent::Intent;
use crate::lane::{Lane, cores};
use crate::settle::{detach, fresh_seed};
use crate::timers::Timers;
use crate::uptime::Uptime;

/// How the server plays its own part.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// A pause before each move of a bot, so that people can follow.
    pub bot_delay: Duration,
}

/// The command service. Clones share it.
#[derive(Clone)]
pub struct Commands(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) tables: Tables,
    pub(crate) settings: Settings,
    pub(crate) uptime: Uptime,
    pub(crate) timers: Timers,
    /// Bots think here, one for each core.
    pub(crate) thinking: Lane,
    /// Games with nobody at the table move here, and so leave half of the cores to the others.
    pub(crate) unattended: Lane,
    pub(crate) forks: Lane,
}

impl Commands {
    /// A service that takes commands. It plays for bots and clocks only while it is
    /// [`run`](Self::run); otherwise it leaves that to a node where it is.
    pub fn new(tables: Tables, settings: Settings) -> Self {
        Self(Arc::new(Shared {
            uptime: Uptime::new(tables.database().clone()),
            timers: Timers::new(tables.database().clone()),
            thinking: Lane::new(cores()),
            unattended: Lane::new(cores() / 2),
            forks: Lane::narrow(),
            tables,
            settings,
        }))
    }

    /// The games, for reading.
    pub fn tables(&self) -> &Tables {
        &self.0.tables
    }

    /// How long the service has been down since a time. Add it to a deadline that was set then. Of a
    /// distributed database, it is the time of the first lane.
    pub async fn downtime_since(&self, time: OffsetDateTime) -> Result<time::Duration, Error> {
        Ok(self.0.uptime.downtime_since(0, time).await?.length)
    }

    /// The same for one game.
    #[doc(hidden)]
    pub async fn downtime_of(&self, game: Uuid, since: OffsetDateTime) -> Result<time::Duration, Error> {
        Ok(self.0.uptime.downtime_since(self.tables().database().lanes().of(game), since).await?.length)
    }

    /// Creates a game with a fresh seed. If the id is taken, that game is returned as it is now.
    /// Without a host, the game is the server's: its seats are assigned, and nobody can add any.
    pub async fn create(&self, game: Uuid, host: Option<Uuid>, command: CreateCommand) -> Result<Arc<Table>, Error> {
        let (this, seed) = (self.clone(), fresh_seed()?);
        let decided = Table::create(game, Seed::new(seed), &self.order(host, Command::Create(command)), &[])?;
        detach(game, async move { this.store_first(decided, seed, host).await }).await
    }

    /// Gives a command, as a player or as the server, and returns the game after it. A repeat
    /// with the same non-empty `command_id` returns the game as the first one left it.
    pub async fn submit(
        &self,
        game: Uuid,
        actor: Option<Uuid>,
        command: Command,
        command_id: &str,
    ) -> Result<Arc<Table>, Error> {
        self.execute(game, Intent::Plain { actor, command }, command_id.to_owned()).await
    }

    /// Makes a player's move, and returns the game at the version that it made.
    pub async fn play(&self, game: Uuid, player: Uuid, mut request: SubmitActionRequest) -> Result<Arc<Table>, Error> {
        let command_id = std::mem::take(&mut request.command_id);
        self.execute(game, Intent::Move { player, request }, command_id).await
    }
}
