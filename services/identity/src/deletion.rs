//! Erasing a player, at their own wish.

use hexhall_proto::v1 as pb;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Caller, Identity, Result, changes};

impl Identity {
    /// The player who asks to be deleted, once they have proved who they are.
    pub async fn confirm_deletion(&self, caller: &Caller, request: &pb::DeleteMeRequest) -> Result<Uuid> {
        let player = match caller {
            Caller::Nobody if !request.username.is_empty() => {
                return self.account_of(&request.username, &request.password).await;
            }
            Caller::Nobody if !request.refresh_token.is_empty() => self.holder_of(&request.refresh_token).await?,
            caller => caller.require_player()?.id,
        };
        self.check_password(player, &request.password).await?;
        Ok(player)
    }

    /// Erases all that this service knows of the player, but for their id.
    ///
    /// A banned user of an app also leaves the app's id for them, lest deleting lift the ban.
    pub async fn delete(&self, player: Uuid) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        sqlx::query!(
            "UPDATE players
             SET display_name = '', username = NULL, username_key = NULL, username_skeletons = NULL,
                 password_hash = NULL, request_key = NULL, delete_time = now(),
                 app_user_id = (SELECT app_user_id FROM active_bans WHERE player_id = $1)
             WHERE id = $1",
            player,
        )
        .execute(&mut *transaction)
        .await?;
        sqlx::query!("DELETE FROM sessions WHERE player_id = $1", player).execute(&mut *transaction).await?;
        sqlx::query!("DELETE FROM relations WHERE player_id = $1", player).execute(&mut *transaction).await?;
        sqlx::query!("UPDATE reports SET comment = '' WHERE reporter_id = $1", player)
            .execute(&mut *transaction)
            .await?;
        changes::record(&mut transaction, player, Some(player)).await?;
        self.commit_changes(transaction).await
    }
}

/// Finishes the deletion of the apps' users whose bans are over.
pub(crate) async fn forget_unbanned(db: &mut PgConnection) -> Result<()> {
    sqlx::query!(
        "UPDATE players SET app_user_id = NULL
         WHERE delete_time IS NOT NULL AND app_user_id IS NOT NULL
           AND NOT EXISTS (SELECT FROM active_bans WHERE player_id = players.id)",
    )
    .execute(db)
    .await?;
    Ok(())
}
