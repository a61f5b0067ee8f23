//! Erasing a player, and what an open report or a sanction keeps of them for a time.

use std::time::Duration;

use hexhall_proto::v1 as pb;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Caller, Identity, Result, changes, moderation::check_not_banned};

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
    /// Under a sanction or an open report they also leave a hash of how they signed in, lest deleting
    /// be a fresh start.
    pub async fn delete(&self, player: Uuid) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        sqlx::query!(
            "UPDATE players
             SET display_name = '', username = NULL, username_key = NULL, username_skeletons = NULL, linked = false,
                 password_hash = NULL, request_key = NULL, delete_time = coalesce(delete_time, now())
             WHERE id = $1",
            player,
        )
        .execute(&mut *transaction)
        .await?;
        sqlx::query!(
            "WITH sessions AS (DELETE FROM sessions WHERE player_id = $1),
                 grants AS (DELETE FROM grants WHERE player_id = $1),
                 codes AS (DELETE FROM recovery_codes WHERE player_id = $1),
                 notices AS (DELETE FROM notices WHERE player_id = $1),
                 relations AS (DELETE FROM relations WHERE player_id = $1),
                 wishes AS (DELETE FROM friend_wishes WHERE $1 IN (player_id, other_id)),
                 presence AS (DELETE FROM presence WHERE player_id = $1),
                 comments AS (UPDATE reports SET comment = '' WHERE reporter_id = $1),
                 links AS (DELETE FROM links WHERE player_id = $1 RETURNING *)
             INSERT INTO former_logins SELECT login_hash(app_id, issuer, subject), $1 FROM links
             WHERE EXISTS (SELECT FROM held_players WHERE player_id = $1) ON CONFLICT DO NOTHING",
            player,
        )
        .execute(&mut *transaction)
        .await?;
        retire_user_ids(&mut transaction).await?;
        changes::record(&mut transaction, player, Some(player)).await?;
        self.commit_changes(transaction).await
    }

    /// Copies what a player wrote in the games of the open reports about them, before their chat is erased.
    #[doc(hidden)]
    pub async fn keep_evidence(&self, player: Uuid) -> Result<()> {
        sqlx::query!(
            "INSERT INTO report_lines
             SELECT r.id, c.number, c.text, c.create_time FROM reports r JOIN chat c USING (game_id, player_id)
             WHERE r.player_id = $1 AND r.close_time IS NULL AND c.text IS NOT NULL ON CONFLICT DO NOTHING",
            player,
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// Up to `limit` guests who have made no call for so long.
    #[doc(hidden)]
    pub async fn unused_guests(&self, unused_for: Duration, limit: u16) -> Result<Vec<Uuid>> {
        // The time is kept only to the hour, and a node may answer from its cache for ten minutes more.
        let query = sqlx::query_scalar!(
            "SELECT id FROM players WHERE guest AND seen_time < now() - $1::interval - interval '70 minutes'
             ORDER BY seen_time LIMIT $2",
            unused_for as _,
            i64::from(limit),
        );
        Ok(query.fetch_all(&self.pool).await?)
    }
}

/// Takes the apps' ids off deleted players. The first release left them there during a ban.
pub(crate) async fn retire_user_ids(db: &mut PgConnection) -> Result<()> {
    sqlx::query!(
        "WITH retired AS (
             UPDATE players p SET app_user_id = NULL FROM players was
             WHERE was.id = p.id AND p.delete_time IS NOT NULL AND p.app_user_id IS NOT NULL
             RETURNING p.id, p.app_id, was.app_user_id)
         INSERT INTO former_logins SELECT login_hash(app_id, '', app_user_id), id FROM retired
         WHERE EXISTS (SELECT FROM held_players WHERE player_id = retired.id) ON CONFLICT DO NOTHING",
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Makes `player` answer for the deleted players who signed in the same way. An app's own id has no issuer.
pub(crate) async fn succeed(db: &mut PgConnection, player: Uuid, app: Uuid, issuer: &str, subject: &str) -> Result<()> {
    let former = sqlx::query_scalar!(
        "UPDATE players SET successor_id = $1 FROM former_logins
         WHERE hash = login_hash($2, $3, $4) AND id = player_id AND successor_id IS DISTINCT FROM $1 RETURNING id",
        player,
        app,
        issuer,
        subject,
    )
    .fetch_all(&mut *db)
    .await?;
    for former in former {
        check_not_banned(db, former).await?;
        sqlx::query!(
            "INSERT INTO restrictions SELECT $1, kind, reason, by_operator, expire_time FROM active_restrictions
             WHERE player_id = $2 ON CONFLICT DO NOTHING",
            player,
            former,
        )
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

/// Finishes the deletions that reports and sanctions no longer hold up.
pub(crate) async fn let_go(db: &mut PgConnection) -> Result<()> {
    retire_user_ids(db).await?;
    sqlx::query!(
        "WITH names AS (
                 UPDATE reports r SET player_name = ''
                 WHERE player_name <> '' AND NOT EXISTS (SELECT FROM reports_with_evidence WHERE id = r.id)),
             lines AS (DELETE FROM report_lines WHERE NOT EXISTS (SELECT FROM reports_with_evidence WHERE id = report_id))
         DELETE FROM former_logins f WHERE NOT EXISTS (SELECT FROM held_players WHERE player_id = f.player_id)",
    )
    .execute(db)
    .await?;
    Ok(())
}
