//! Taking a seat in a game that exists, and giving it up.

use std::sync::Arc;

use hexhall_command::Tables;
use hexhall_proto::Error;
use hexhall_proto::v1::{self as pb, Controller};
use hexhall_table::{Chair, Command, Order, Table};
use uuid::Uuid;

use crate::holds::Sort;
use crate::{Lobby, Result};

impl Lobby {
    /// Takes an open seat, or confirms a reserved one. An invite code must be in its printed form.
    pub async fn join(&self, player: Uuid, game: Uuid, request: pb::JoinGameRequest) -> Result<Arc<Table>> {
        let table = self.commands.tables().latest(game).await?;
        if !table.is_visible_to(Some(player), &request.invite_code)? {
            let needs_code =
                || Error::denied("INVITE_REQUIRED", "This game is private. Come back with its invite code.");
            return Err(if table.was_ever_member(player) { needs_code() } else { Tables::not_found(game) });
        }
        let pb::JoinGameRequest { entropy, color, preferred_seats, .. } = request;
        self.take_seat(player, table, pb::JoinCommand { entropy, color, preferred_seats }).await
    }

    /// Gives up a seat before the start. Whoever has left already can do so again.
    pub async fn leave(&self, player: Uuid, game: Uuid) -> Result<()> {
        let table = self.commands.tables().latest(game).await?;
        if table.terms().private && !table.was_ever_member(player) {
            return Err(Tables::not_found(game));
        }
        self.commands.submit(game, Some(player), Command::Leave(pb::LeaveCommand {}), "").await.map(drop)
    }

    /// Takes a seat back from the bot that got it after timeouts.
    pub async fn reclaim(&self, player: Uuid, table: Arc<Table>) -> Result<Arc<Table>> {
        self.sit_down(player, table, Command::Reclaim(pb::ReclaimCommand {})).await
    }

    pub(crate) async fn take_seat(&self, player: Uuid, table: Arc<Table>, join: pb::JoinCommand) -> Result<Arc<Table>> {
        self.check_blocks(player, &to_get_along_with(&table, player)).await?;
        self.sit_down(player, table, Command::Join(join)).await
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

    pub(crate) async fn check_blocks(&self, player: Uuid, others: &[Uuid]) -> Result<()> {
        if !others.is_empty() && self.identity.blocked_between(player, others).await? {
            return Err(Error::denied("BLOCKED", "You have blocked a player of this game, or they have blocked you."));
        }
        Ok(())
    }
}

/// Those with whom a block keeps a player from sitting down. A queue and an app have settled that
/// for the seats that they reserve, while a rematch or a challenge may wait long after it did.
fn to_get_along_with(table: &Table, player: Uuid) -> Vec<Uuid> {
    let players_who_are = |controller| {
        table.chairs().iter().filter(move |chair| chair.controller() == controller).filter_map(Chair::player)
    };
    let is_invitation = !table.terms().rematch_of.is_empty() || table.terms().challenge();
    if !table.is_member(player) && table.has_open_seat() {
        table.members()
    } else if is_invitation && players_who_are(Controller::Reserved).any(|kept| kept == player) {
        players_who_are(Controller::Player).collect()
    } else {
        Vec::new()
    }
}
