//! Creating games: by a player, by an app, by another service, and as a fork.

use std::sync::Arc;

use hexhall_identity::parse_optional_id;
use hexhall_proto::v1::{CreateCommand, CreateGameRequest};
use hexhall_proto::{Error, ErrorKind};
use hexhall_table::Table;
use uuid::Uuid;

use crate::holds::Sort;
use crate::{Host, Lobby, Result};

impl Lobby {
    /// Creates the game with this id. A repeat of the request gives that game as it is now.
    pub async fn create(&self, game: Uuid, host: Host, request: &CreateGameRequest) -> Result<Arc<Table>> {
        let command = self.command_for(host, request).await?;
        let allowed = match host.player().filter(|_| !request.invite.is_empty()) {
            Some(challenger) => self.check_challenge(challenger, &command).await,
            None => self.check_company(&command, request.ignore_blocks).await,
        };
        let table = match allowed {
            Ok(()) => self.open(game, host.player(), command.clone()).await?,
            Err(refusal) => self.unless_created(game, refusal).await?,
        };
        if request.request_id.is_empty() || *table.request() == command { Ok(table) } else { Err(reused()) }
    }

    /// Creates a game whose players a service has chosen, or gives the one that has this id. A
    /// reserved seat counts against its player's cap when they [`join`](Self::join), any other at once.
    pub async fn assign(&self, game: Uuid, command: CreateCommand) -> Result<Arc<Table>> {
        self.open(game, None, self.with_map(command).await?).await
    }

    /// A service's command with the map that its terms name, if its rules can be played there.
    pub async fn with_map(&self, mut command: CreateCommand) -> Result<CreateCommand> {
        let named = command.terms.as_ref().map_or("", |terms| &terms.map_id);
        if let Some(id) = parse_optional_id("mapId", named)? {
            let map = command.map.insert(self.maps.design(id).await?);
            hexhall_wire::rules_on(Some(map), &command.ruleset, command.players, command.options.as_ref())?;
        }
        Ok(command)
    }

    /// Creates a player's sandbox that continues an ended game from one of its versions.
    pub async fn fork(&self, game: Uuid, player: Uuid, parent: Arc<Table>, version: i32) -> Result<Arc<Table>> {
        let (commands, fork_of) = (self.commands.clone(), parent.id().to_string());
        let fork = async move { commands.fork(game, player, &parent, version).await };
        let table = self.admit_to_new(vec![player], game, Sort::Sandbox, fork).await?;
        let same = table.terms().fork_of == fork_of && table.terms().fork_version == Some(version);
        if same { Ok(table) } else { Err(reused()) }
    }

    pub(crate) async fn open(&self, game: Uuid, host: Option<Uuid>, command: CreateCommand) -> Result<Arc<Table>> {
        let seated = command.occupants.iter().filter(|occupant| !occupant.reserved);
        let mut players: Vec<Uuid> =
            seated.filter_map(|occupant| occupant.player_id.parse().ok()).chain(host).collect();
        players.dedup();
        let sort = if command.sandbox.is_some() { Sort::Sandbox } else { Sort::Game };
        let commands = self.commands.clone();
        self.admit_to_new(players, game, sort, async move { commands.create(game, host, command).await }).await
    }

    async fn admit_to_new(
        &self,
        players: Vec<Uuid>,
        game: Uuid,
        sort: Sort,
        create: impl Future<Output = Result<Arc<Table>>> + Send + 'static,
    ) -> Result<Arc<Table>> {
        match self.admit(players, game, sort, create).await {
            Err(full) if full.kind() == ErrorKind::Exhausted => self.unless_created(game, full).await,
            outcome => outcome,
        }
    }

    /// A retry is no further game, so nothing that has happened since refuses it.
    async fn unless_created(&self, game: Uuid, refusal: Error) -> Result<Arc<Table>> {
        match self.commands.tables().latest(game).await {
            Err(error) if error.kind() == ErrorKind::NotFound => Err(refusal),
            found => found,
        }
    }
}

fn reused() -> Error {
    Error::invalid("REQUEST_ID_REUSED", "This requestId created a different game. Give each request its own.")
}
