//! Taking a player who will not come back out of all their games.

use hexhall_proto::ErrorKind;
use hexhall_proto::v1::{self as pb, AbortCause, GameStatus, action};
use hexhall_table::Command;
use uuid::Uuid;

use crate::{Lobby, Result};

impl Lobby {
    /// Leaves each of a player's lobbies, resigns each of their games, and stops those that only
    /// they have a say in. It is safe to repeat.
    pub async fn vacate(&self, player: Uuid) -> Result<()> {
        for game in self.holds.games_of(player).await? {
            match self.vacate_game(player, game).await {
                Err(error) if error.kind() == ErrorKind::Unavailable => return Err(error),
                // They are out of it already, or it cannot be folded, which must not keep them in the rest.
                Err(error) => tracing::debug!(%error, %game, "did not take a player out of a game"),
                Ok(()) => {}
            }
        }
        Ok(())
    }

    async fn vacate_game(&self, player: Uuid, game: Uuid) -> Result<()> {
        let table = self.commands.tables().latest(game).await?;
        let command = if table.status() == GameStatus::Waiting {
            Command::Leave(pb::LeaveCommand {})
        } else if let Some(seat) = table.moving_seat(player, None).ok().filter(|_| !table.terms().sandbox) {
            let action = Some(pb::Action { kind: Some(action::Kind::Resign(pb::Resign {})) });
            Command::Move(pb::MoveCommand { seat, action, mover: pb::Mover::Player.into(), outcome: None })
        } else {
            Command::Abort(pb::AbortCommand { cause: AbortCause::Stopped.into() })
        };
        self.commands.submit(game, Some(player), command, "").await.map(drop)
    }
}
