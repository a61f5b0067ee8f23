//! Playing again with the same people.

use std::sync::Arc;

use hexhall_proto::{Error, ErrorKind, v1 as pb};
use hexhall_table::{Chair, Table};
use uuid::Uuid;

use crate::{Lobby, Result};

/// Each request reads the lobbies that came to nothing.
const MAX_LOBBIES: u32 = 100;

impl Lobby {
    /// Creates or joins the rematch of an ended game. One that never started makes way for another.
    pub async fn rematch(&self, player: Uuid, parent: &Table, request: pb::RematchGameRequest) -> Result<Arc<Table>> {
        parent.moving_seat(player, None)?;
        if parent.terms().sandbox {
            return Err(Error::refused("INVALID_SANDBOX", "A sandbox has no rematch. Create or fork another."));
        }
        if !parent.is_over() {
            return Err(Error::refused("GAME_NOT_OVER", "A rematch can be asked for once the game has ended."));
        }
        let rematch = self.find_or_open_rematch(player, parent).await?;
        self.take_seat(player, rematch, pb::JoinCommand { entropy: request.entropy, ..Default::default() }).await
    }

    /// Everybody tries the same ids in the same order, and so all who ask meet.
    async fn find_or_open_rematch(&self, player: Uuid, parent: &Table) -> Result<Arc<Table>> {
        let later = (1..MAX_LOBBIES).map(|nth| Uuid::new_v5(&parent.id(), format!("rematch {nth}").as_bytes()));
        for game in std::iter::once(parent.rematch_id()).chain(later) {
            match self.commands.tables().latest(game).await {
                Ok(table) if table.is_over() && table.start_time().is_none() => {}
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    return self.open(game, Some(player), self.rematch_command(player, parent).await?).await;
                }
                found => return found,
            }
        }
        let message = format!("This game's rematch has been called off {MAX_LOBBIES} times. Create another table.");
        Err(Error::refused("LOBBY_LIMIT_REACHED", message))
    }

    /// A seat stays open if its player is deleted, or blocked by another who is invited.
    async fn rematch_command(&self, asker: Uuid, parent: &Table) -> Result<pb::CreateCommand> {
        let members: Vec<Uuid> = parent.chairs().iter().filter_map(Chair::player).collect();
        self.check_blocks(asker, &members).await?;
        let players = self.identity.players(&members).await?;
        let mut left_out: Vec<Uuid> = players.iter().filter(|(_, player)| player.deleted).map(|(&id, _)| id).collect();
        for (blocker, blocked) in self.identity.blocks_among(&members).await? {
            if !left_out.contains(&blocker) {
                left_out.push(blocked);
            }
        }
        let mut command = parent.rematch_command();
        command.occupants.retain(|occupant| !occupant.player_id.parse().is_ok_and(|id| left_out.contains(&id)));
        Ok(command)
    }
}
