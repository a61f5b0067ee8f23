//! Joining, hosting and rematches.

use std::sync::Arc;

use hexhall_identity::{Caller, Scope};
use hexhall_proto::Error;
use hexhall_proto::v1::{self as pb, GameStatus};
use hexhall_table::{Command, Table};
use uuid::Uuid;

use super::{access, fields};
use crate::Services;

impl Services {
    pub(super) async fn join(&self, player: Uuid, request: pb::JoinGameRequest) -> Result<Arc<Table>, Error> {
        let table = self.games.tables().latest(fields::game_id(&request.id)?).await?;
        if !table.is_member(player) {
            if !access::is_invited(&table, &request.invite_code) {
                return Err(Error::denied("INVITE_REQUIRED", "This game is private. Join it with its `inviteCode`."));
            }
            if table.has_open_seat() {
                self.check_welcome(player, &table).await?;
            }
        }
        let join = pb::JoinCommand { entropy: request.entropy, color: request.color };
        self.games.commands.submit(table.id(), Some(player), Command::Join(join), "").await
    }

    pub(super) async fn rematch(
        &self,
        caller: &Caller,
        player: Uuid,
        request: pb::RematchGameRequest,
    ) -> Result<Arc<Table>, Error> {
        let parent = self.games.visible(caller, fields::game_id(&request.id)?, "").await?;
        parent.moving_seat(player, None)?;
        if parent.terms().sandbox {
            return Err(Error::refused("INVALID_SANDBOX", "A sandbox has no rematch. Create or fork another."));
        }
        if matches!(parent.status(), GameStatus::Waiting | GameStatus::Playing) {
            return Err(Error::refused("GAME_NOT_OVER", "A rematch can be asked for once the game has ended."));
        }
        self.check_welcome(player, &parent).await?;
        let rematch = self.games.commands.create(parent.rematch_id(), Some(player), parent.rematch_command()).await?;
        let join = pb::JoinCommand { entropy: request.entropy, color: String::new() };
        self.games.commands.submit(rematch.id(), Some(player), Command::Join(join), "").await
    }

    /// Gives a player's command to a game that they can see.
    pub(super) async fn as_player(&self, caller: &Caller, id: &str, command: Command) -> Result<Arc<Table>, Error> {
        let player = caller.require_player()?.id;
        let table = self.games.visible(caller, fields::game_id(id)?, "").await?;
        self.games.commands.submit(table.id(), Some(player), command, "").await
    }

    /// Gives the command of a game's host: a player, or the app that assigned its seats.
    pub(super) async fn as_host(
        &self,
        caller: &Caller,
        id: &str,
        command: Command,
        request_id: &str,
    ) -> Result<Option<pb::Game>, Error> {
        let (app, player) = match caller {
            Caller::App(_) => (Some(caller.require_app(Scope::Games)?), None),
            _ => (None, Some(caller.require_player()?.id)),
        };
        let table = self.games.visible(caller, fields::game_id(id)?, "").await?;
        if app.is_some() && (table.app() != app || !table.terms().queue.is_empty()) {
            return Err(Error::denied("NOT_HOST", "An app hosts only the games that it created."));
        }
        let table = self.games.commands.submit(table.id(), player, command, request_id).await?;
        self.game_for(&table, player).await
    }

    /// Checks that a player may sit down with this game's people.
    async fn check_welcome(&self, player: Uuid, table: &Table) -> Result<(), Error> {
        if self.identity.blocked_between(player, &table.members()).await? {
            return Err(Error::denied("BLOCKED", "You have blocked a player of this game, or they have blocked you."));
        }
        self.check_room(&[player]).await
    }
}
