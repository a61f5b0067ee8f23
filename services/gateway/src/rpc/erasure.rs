//! Erasing a player from every service.

use std::time::Duration;

use hexhall_proto::Error;
use hexhall_store::chat;
use tokio::time::sleep;
use uuid::Uuid;

use super::Services;

const SWEEP_EVERY: Duration = Duration::from_hours(1);
const GUESTS_AT_A_TIME: u16 = 20;
/// Leaves room for play while a backlog is worked off.
const PAUSE: Duration = Duration::from_secs(1);

impl Services {
    pub(super) async fn erase(&self, player: Uuid) -> Result<(), Error> {
        self.to_the_end(move |this| async move {
            // Before, so that a failure leaves a player who can ask again. After, for a last line or seat.
            this.clear_away(player).await?;
            this.identity.delete(player).await?;
            this.ladder.review(player).await?;
            this.clear_away(player).await
        })
        .await
    }

    /// Takes a player out of every tournament and game and their lines out of every chat, and deletes their maps.
    async fn clear_away(&self, player: Uuid) -> Result<(), Error> {
        self.tournaments.erase(player).await?;
        self.lobby.vacate(player).await?;
        self.lobby.maps().delete(player, None).await?;
        self.identity.keep_evidence(player).await?;
        Ok(chat::erase(self.database.pool(), player).await?)
    }

    /// Erases each guest who has made no call for so long. It never returns.
    #[doc(hidden)]
    pub async fn erase_unused_guests(self, unused_for: Duration) {
        loop {
            let erased = self.erase_some_guests(unused_for).await.unwrap_or_else(|error| {
                tracing::warn!(%error, "could not erase unused guests");
                0
            });
            sleep(if erased == 0 { SWEEP_EVERY } else { PAUSE }).await;
        }
    }

    async fn erase_some_guests(&self, unused_for: Duration) -> Result<usize, Error> {
        let mut erased = 0;
        for guest in self.identity.unused_guests(unused_for, GUESTS_AT_A_TIME).await? {
            match self.erase(guest).await {
                Ok(()) => erased += 1,
                Err(error) => tracing::warn!(%error, %guest, "could not erase an unused guest"),
            }
        }
        Ok(erased)
    }
}
