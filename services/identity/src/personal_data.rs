//! What this service keeps about one player.

use hexhall_proto::v1 as pb;
use uuid::Uuid;

use crate::{Identity, Page, Result, fields, players};

#[doc(hidden)]
impl Identity {
    /// This service's part of a player's data.
    pub async fn personal_data(&self, player: Uuid) -> Result<pb::PlayerData> {
        let row = sqlx::query!(
            r#"SELECT app_id, create_time,
                   ARRAY(SELECT other_id::text FROM relations WHERE player_id = $1 AND kind = 'mute') AS "muted!",
                   ARRAY(SELECT other_id::text FROM relations WHERE player_id = $1 AND kind = 'block') AS "blocked!"
               FROM players WHERE id = $1"#,
            player
        );
        let row = row.fetch_optional(&self.pool).await?.ok_or_else(|| players::not_found(player))?;
        Ok(pb::PlayerData {
            player: Some(self.player(player).await?),
            app_id: fields::show(row.app_id),
            create_time: Some(fields::timestamp(row.create_time)),
            sessions: self.sessions_of(player, Uuid::nil(), Page::new(i32::MAX, "")?).await?.0,
            links: self.links(player).await?,
            grants: self.grants(player).await?,
            muted_ids: row.muted,
            blocked_ids: row.blocked,
            reports: self.reports_by(player).await?,
            notices: self.notices(player).await?,
            sanctions: self.sanctions(player).await?,
            friends: self.friends(player).await?.into_iter().map(|(friend, _)| friend).collect(),
            privacy: Some(self.privacy(player).await?),
            ..pb::PlayerData::default()
        })
    }
}
