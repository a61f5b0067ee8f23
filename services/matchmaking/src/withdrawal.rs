//! Ends the searches of players who are no longer there to confirm a match.

use hexhall_identity::Player;
use uuid::Uuid;

use crate::{Matchmaker, Result};

impl Matchmaker {
    /// Takes a player out of every queue in which they are waiting.
    pub async fn cancel_all(&self, player: Uuid) -> Result<()> {
        self.cancel_unless_from(player, &[]).await
    }

    /// Takes a player out of the queues that they entered in a session that has ended.
    #[doc(hidden)]
    pub async fn cancel_signed_out(&self, player: &Player) -> Result<()> {
        self.cancel_unless_from(player.id, &self.identity.credentials(player.id).await?).await
    }

    /// Cancels the waiting tickets of a queue that has closed.
    pub(crate) async fn empty_queue(&self, queue: &str) -> Result<()> {
        sqlx::query!(
            "UPDATE tickets SET update_time = now(), state = 'cancelled' WHERE id IN (
                 SELECT id FROM tickets WHERE queue = $1 AND state = 'waiting' AND expire_time > now() ORDER BY id FOR UPDATE)",
            queue,
        )
        .execute(self.pool())
        .await?;
        Ok(())
    }

    /// A matched ticket loses its lifetime, so that it expires if its match falls through.
    async fn cancel_unless_from(&self, player: Uuid, sessions: &[Uuid]) -> Result<()> {
        sqlx::query!(
            "UPDATE tickets SET update_time = now(), lifetime = '0', state = CASE
                 WHEN state <> 'waiting' THEN state WHEN expire_time > now() THEN 'cancelled' ELSE 'expired' END
             WHERE id IN (
                 SELECT id FROM tickets
                 WHERE player_id = $1 AND state < 'playing' AND (session_id = ANY ($2)) IS NOT TRUE
                 ORDER BY id FOR UPDATE)",
            player,
            sessions,
        )
        .execute(self.pool())
        .await?;
        Ok(())
    }
}
