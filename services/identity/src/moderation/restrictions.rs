//! Warnings, and keeping a player out of the chat or the queues.

use hexhall_proto::v1::{self as pb, ActKind, NoticeKind, Restriction};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{acts, bans, notices};
use crate::{Identity, Moderator, Result, fields};

/// What imposing a restriction is recorded as, what lifting it is, and what its player is told.
fn kinds(restriction: Restriction) -> Result<(ActKind, ActKind, NoticeKind)> {
    match restriction {
        Restriction::Chat => Ok((ActKind::MuteChat, ActKind::UnmuteChat, NoticeKind::ChatMuted)),
        Restriction::Ranked => Ok((ActKind::BanRanked, ActKind::UnbanRanked, NoticeKind::RankedBanned)),
        Restriction::Unspecified => Err(fields::invalid("restriction", "restriction must be chat or ranked.".into())),
    }
}

#[doc(hidden)]
impl Identity {
    /// Sends a player a warning.
    pub async fn warn(&self, moderator: &Moderator, player: Uuid, reason: &str) -> Result<pb::Act> {
        self.check_moderates(moderator, &[player]).await?;
        let mut transaction = self.pool.begin().await?;
        let act = acts::record(&mut transaction, moderator, ActKind::Warn, player, reason, None).await?;
        for player in bans::lock_person(&mut transaction, player).await? {
            notices::send(&mut transaction, player, NoticeKind::Warning, &act.reason, None, None).await?;
        }
        transaction.commit().await?;
        Ok(act)
    }

    /// Restricts a player, in place of an earlier restriction of that kind.
    pub async fn restrict(
        &self,
        moderator: &Moderator,
        player: Uuid,
        request: &pb::RestrictPlayerRequest,
    ) -> Result<pb::Act> {
        self.check_moderates(moderator, &[player]).await?;
        let ((kind, _, notice), lasts) = (kinds(request.restriction())?, bans::term(request.duration)?);
        let mut transaction = self.pool.begin().await?;
        let act = acts::record(&mut transaction, moderator, kind, player, &request.reason, lasts).await?;
        for player in bans::lock_person(&mut transaction, player).await? {
            lift(&mut transaction, moderator, player, request.restriction).await?;
            sqlx::query!(
                "INSERT INTO restrictions VALUES ($1, $2, $3, $4, now() + $5)",
                player,
                request.restriction,
                &act.reason,
                moderator.app.is_none(),
                lasts as _,
            )
            .execute(&mut *transaction)
            .await?;
            notices::send(&mut transaction, player, notice, &act.reason, None, lasts).await?;
        }
        transaction.commit().await?;
        Ok(act)
    }

    /// Lifts a restriction, if there is one.
    pub async fn unrestrict(
        &self,
        moderator: &Moderator,
        player: Uuid,
        request: &pb::UnrestrictPlayerRequest,
    ) -> Result<pb::Act> {
        self.check_moderates(moderator, &[player]).await?;
        let (_, kind, _) = kinds(request.restriction())?;
        let mut transaction = self.pool.begin().await?;
        let act = acts::record(&mut transaction, moderator, kind, player, &request.reason, None).await?;
        for player in bans::lock_person(&mut transaction, player).await? {
            lift(&mut transaction, moderator, player, request.restriction).await?;
        }
        transaction.commit().await?;
        Ok(act)
    }

    /// Checks that a player is under no such restriction.
    pub async fn check_unrestricted(&self, player: Uuid, restriction: Restriction) -> Result<()> {
        let found = sqlx::query!(
            r#"SELECT reason AS "reason!", expire_time FROM active_restrictions WHERE player_id = $1 AND kind = $2"#,
            player,
            i32::from(restriction),
        );
        let Some(found) = found.fetch_optional(&self.pool).await? else { return Ok(()) };
        let (code, what) = match restriction {
            Restriction::Chat => ("CHAT_MUTED", "You may not write in the chat"),
            _ => ("RANKED_BANNED", "You may not play ranked games"),
        };
        Err(bans::refusal(code, what, found.reason, found.expire_time))
    }
}

async fn lift(db: &mut PgConnection, moderator: &Moderator, player: Uuid, kind: i32) -> Result<()> {
    let lifted = sqlx::query_scalar!(
        "DELETE FROM restrictions WHERE player_id = $1 AND kind = $2
         RETURNING by_operator AND coalesce(expire_time > now(), true)",
        player,
        kind,
    );
    bans::check_may_lift(moderator, lifted.fetch_optional(db).await?)
}
