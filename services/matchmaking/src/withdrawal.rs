//! Ends the searches of players who are no longer there to confirm a match.

use hexhall_identity::{Page, Player};
use uuid::Uuid;

use crate::{Matchmaker, Result};

impl Matchmaker {
    /// Takes a player out of every queue in which they are waiting.
    pub async fn cancel_all(&self, player: Uuid) -> Result<()> {
        self.cancel_unless_from(player, &[]).await
    }

    /// Takes a player out of the queues that they entered in a session that has ended.
    pub async fn cancel_signed_out(&self, player: &Player) -> Result<()> {
        // The largest page holds more sessions than a player can have.
        let (sessions, _) = self.identity.sessions(player, Page::new(i32::MAX, "")?).await?;
        let sessions: Vec<Uuid> = sessions.iter().filter_map(|session| session.id.parse().ok()).collect();
        self.cancel_unless_from(player.id, &sessions).await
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
