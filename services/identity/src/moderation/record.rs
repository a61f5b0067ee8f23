//! All that moderators know of one player.

use hexhall_proto::v1 as pb;
use uuid::Uuid;

use crate::{
    Identity, Moderator, Page, ReportFilter, Result,
    fields::{show, timestamp},
};

#[doc(hidden)]
impl Identity {
    /// A player's record, as far as `moderator` may read it.
    pub async fn record(&self, moderator: &Moderator, player: Uuid) -> Result<pb::GetPlayerRecordResponse> {
        self.check_moderates(moderator, &[player]).await?;
        let row = sqlx::query!("SELECT app_id, create_time, successor_id FROM players WHERE id = $1", player);
        let (row, latest) = (row.fetch_one(&self.pool).await?, Page::new(0, "")?);
        Ok(pb::GetPlayerRecordResponse {
            player: Some(self.user(player).await?),
            app_id: show(row.app_id),
            create_time: Some(timestamp(row.create_time)),
            sanctions: self.sanctions(player).await?,
            acts: self.acts(moderator, Some(player), latest).await?.0,
            reports: self
                .reports(moderator, ReportFilter { player: Some(player), include_closed: true }, latest)
                .await?
                .0,
            successor_id: show(row.successor_id),
        })
    }

    /// A player, and the one that they have come back as, whom a sanction also reaches.
    pub async fn with_successor(&self, player: Uuid) -> Result<Vec<Uuid>> {
        let successor = sqlx::query_scalar!("SELECT successor_id FROM players WHERE id = $1", player);
        Ok([player].into_iter().chain(successor.fetch_optional(&self.pool).await?.flatten()).collect())
    }

    pub(crate) async fn sanctions(&self, player: Uuid) -> Result<Vec<pb::Sanction>> {
        let sanctions = sqlx::query!(
            r#"SELECT 0 AS "kind!", reason AS "reason!", by_operator AS "by_operator!", expire_time
               FROM active_bans WHERE player_id = $1
               UNION ALL SELECT kind, reason, by_operator, expire_time FROM active_restrictions WHERE player_id = $1
               ORDER BY 1"#,
            player
        )
        .map(|row| pb::Sanction {
            restriction: row.kind,
            reason: row.reason,
            by_operator: row.by_operator,
            expire_time: row.expire_time.map(timestamp),
        });
        Ok(sanctions.fetch_all(&self.pool).await?)
    }
}
