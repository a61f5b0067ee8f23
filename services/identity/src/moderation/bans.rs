//! Bans. A banned player's tokens are kept, and refused until the ban ends.

use std::time::Duration;

use hexhall_proto::{
    Error,
    v1::{self as pb, ActKind},
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::acts;
use crate::{Identity, Moderator, Result, changes, fields};

const MAX_BAN_DAYS: u64 = 36_500;

pub(crate) async fn check_not_banned(db: &mut PgConnection, player: Uuid) -> Result<()> {
    let ban = sqlx::query!(r#"SELECT reason AS "reason!", expire_time FROM active_bans WHERE player_id = $1"#, player)
        .fetch_optional(db)
        .await?;
    let Some((reason, end)) = ban.map(|ban| (ban.reason, ban.expire_time)) else {
        return Ok(());
    };
    let refusal = match end {
        None => Error::denied("BANNED", format!("You are banned: {reason}")),
        Some(end) => {
            let (day, month, year, hour, minute) = (end.day(), end.month(), end.year(), end.hour(), end.minute());
            let message = format!("You are banned until {day} {month} {year}, {hour:02}:{minute:02} UTC: {reason}");
            Error::denied("BANNED", message).with_metadata("expireTime", fields::timestamp(end.truncate_to_second()))
        }
    };
    Err(refusal.with_metadata("explanation", reason))
}

impl Identity {
    /// Bans a player for `duration`, or for good. It replaces an earlier ban.
    pub async fn ban(
        &self,
        moderator: &Moderator,
        player: Uuid,
        reason: &str,
        duration: Option<prost_types::Duration>,
    ) -> Result<pb::Act> {
        self.check_moderates(moderator, &[player]).await?;
        let lasts = duration.map(|span| fields::duration("duration", span, MAX_BAN_DAYS));
        let lasts = lasts.transpose()?.map(|span| Duration::from_secs(span.as_secs()));
        if lasts == Some(Duration::ZERO) {
            let message = "duration must be at least a second. Leave it out to ban for good.";
            return Err(fields::invalid("duration", message.into()));
        }
        let mut transaction = self.pool.begin().await?;
        lift(&mut transaction, moderator, player).await?;
        let kind = ActKind::Ban;
        let act = acts::record(&mut transaction, moderator, kind, player, reason, lasts).await?;
        sqlx::query!(
            "INSERT INTO bans (player_id, reason, by_operator, expire_time)
             VALUES ($1, $2, $3, now() + $4)",
            player,
            &act.reason,
            moderator.app.is_none(),
            lasts as _,
        )
        .execute(&mut *transaction)
        .await?;
        changes::record(&mut transaction, player, Some(player)).await?;
        self.commit_changes(transaction).await?;
        Ok(act)
    }

    /// Lifts a player's ban, if there is one.
    pub async fn unban(&self, moderator: &Moderator, player: Uuid, reason: &str) -> Result<pb::Act> {
        self.check_moderates(moderator, &[player]).await?;
        let mut transaction = self.pool.begin().await?;
        lift(&mut transaction, moderator, player).await?;
        let kind = ActKind::Unban;
        let act = acts::record(&mut transaction, moderator, kind, player, reason, None).await?;
        transaction.commit().await?;
        Ok(act)
    }

    /// Everyone who is banned now.
    pub async fn banned(&self) -> Result<Vec<Uuid>> {
        let query = sqlx::query_scalar!(r#"SELECT player_id AS "player_id!" FROM active_bans"#);
        Ok(query.fetch_all(&self.pool).await?)
    }
}

/// Removes the player's ban, and keeps other moderators waiting until the transaction ends.
async fn lift(db: &mut PgConnection, moderator: &Moderator, player: Uuid) -> Result<()> {
    let lock = sqlx::query!("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE", player);
    lock.execute(&mut *db).await?;
    let operators = sqlx::query_scalar!(
        "DELETE FROM bans WHERE player_id = $1
         RETURNING by_operator AND coalesce(expire_time > now(), true)",
        player,
    )
    .fetch_optional(db)
    .await?;
    if operators.flatten() == Some(true) && moderator.app.is_some() {
        let message = "The operator banned this player, and only the operator can change that.";
        return Err(Error::denied("OPERATORS_BAN", message));
    }
    Ok(())
}
