//! Taking a seat in a game that exists, and giving it up.

use std::sync::Arc;

use hexhall_proto::{Error, v1 as pb};
use hexhall_table::{Command, Order, Table};
use uuid::Uuid;

use crate::holds::Sort;
use crate::{Lobby, Result};

impl Lobby {
    /// Takes an open seat, or confirms a reserved one. An invite code must be in its printed form.
    pub async fn join(&self, player: Uuid, game: Uuid, request: pb::JoinGameRequest) -> Result<Arc<Table>> {
        let table = self.commands.tables().latest(game).await?;
        if !table.is_member(player) {
            if table.invite_code().is_some_and(|code| code != request.invite_code) {
                return Err(Error::denied("INVITE_REQUIRED", "This game is private. Join it with its `inviteCode`."));
            }
            if table.has_open_seat() {
                self.check_blocks(player, &table).await?;
            }
        }
        let join = pb::JoinCommand { entropy: request.entropy, color: request.color };
        self.sit_down(player, table, Command::Join(join)).await
    }

    /// Gives up a seat before the start.
    pub async fn leave(&self, player: Uuid, game: Uuid) -> Result<()> {
        self.commands.submit(game, Some(player), Command::Leave(pb::LeaveCommand {}), "").await.map(drop)
    }

    /// Takes a seat back from the bot that got it after timeouts.
    pub async fn reclaim(&self, player: Uuid, table: Arc<Table>) -> Result<Arc<Table>> {
        self.sit_down(player, table, Command::Reclaim(pb::ReclaimCommand {})).await
    }

    /// Creates or joins the one rematch of an ended game.
    pub async fn rematch(&self, player: Uuid, parent: &Table, request: pb::RematchGameRequest) -> Result<Arc<Table>> {
        parent.moving_seat(player, None)?;
        if parent.terms().sandbox {
            return Err(Error::refused("INVALID_SANDBOX", "A sandbox has no rematch. Create or fork another."));
        }
        if !parent.is_over() {
            return Err(Error::refused("GAME_NOT_OVER", "A rematch can be asked for once the game has ended."));
        }
        self.check_blocks(player, parent).await?;
        let rematch = self.open(parent.rematch_id(), Some(player), parent.rematch_command()).await?;
        let join = pb::JoinCommand { entropy: request.entropy, color: String::new() };
        self.sit_down(player, rematch, Command::Join(join)).await
    }

    /// Gives a command that seats its player. It is tried on the table first, so that a repeat or a
    /// refusal needs no room.
    async fn sit_down(&self, player: Uuid, table: Arc<Table>, command: Command) -> Result<Arc<Table>> {
        if table.decide(&Order::by_player(player, command.clone(), table.update_time()))?.is_none() {
            return Ok(table);
        }
        let (commands, game) = (self.commands.clone(), table.id());
        let seat = async move { commands.submit(game, Some(player), command, "").await };
        self.admit(vec![player], game, Sort::Game, seat).await
    }

    async fn check_blocks(&self, player: Uuid, table: &Table) -> Result<()> {
        if self.identity.blocked_between(player, &table.members()).await? {
            return Err(Error::denied("BLOCKED", "You have blocked a player of this game, or they have blocked you."));
        }
        Ok(())
    }
}
