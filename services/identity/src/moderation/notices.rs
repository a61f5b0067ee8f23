//! What moderators have to tell a player.

use std::time::Duration;

use hexhall_proto::v1::{self as pb, NoticeKind};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Identity, Player, Result,
    fields::{show, timestamp},
};

/// A deleted player is told nothing.
pub(super) async fn send(
    db: &mut PgConnection,
    player: Uuid,
    kind: NoticeKind,
    text: &str,
    report: Option<Uuid>,
    lasts: Option<Duration>,
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO notices (id, player_id, kind, text, report_id, expire_time)
         SELECT $1, id, $3, $4, $5, now() + $6 FROM players WHERE id = $2 AND delete_time IS NULL",
        Uuid::now_v7(),
        player,
        i32::from(kind),
        text,
        report,
        lasts as _,
    )
    .execute(db)
    .await?;
    Ok(())
}

#[doc(hidden)]
impl Identity {
    /// The player's latest notices, newest first.
    pub async fn notices(&self, player: Uuid) -> Result<Vec<pb::Notice>> {
        let notices = sqlx::query!(
            "SELECT id, kind, text, report_id, create_time, expire_time FROM notices
             WHERE player_id = $1 ORDER BY id DESC LIMIT 50",
            player
        )
        .map(|row| pb::Notice {
            id: row.id.to_string(),
            kind: row.kind,
            text: row.text,
            report_id: show(row.report_id),
            create_time: Some(timestamp(row.create_time)),
            expire_time: row.expire_time.map(timestamp),
        });
        Ok(notices.fetch_all(&self.pool).await?)
    }

    /// Removes one of the player's notices, if there is one.
    pub async fn dismiss_notice(&self, player: &Player, id: Uuid) -> Result<()> {
        sqlx::query!("DELETE FROM notices WHERE id = $1 AND player_id = $2", id, player.id).execute(&self.pool).await?;
        Ok(())
    }
}
