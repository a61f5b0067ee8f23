//! Bans. A banned player's tokens are kept, and refused until the ban ends.

use std::time::Duration;

use hexhall_proto::{
    Error,
    v1::{self as pb, ActKind},
};
use sqlx::PgConnection;
use time::OffsetDateTime;
use uuid::Uuid;

use super::acts;
use crate::{Identity, Moderator, Result, changes, fields, players};

const MAX_BAN_DAYS: u64 = 36_500;

pub(crate) async fn check_not_banned(db: &mut PgConnection, player: Uuid) -> Result<()> {
    let ban = sqlx::query!(r#"SELECT reason AS "reason!", expire_time FROM active_bans WHERE player_id = $1"#, player)
        .fetch_optional(db)
        .await?;
    ban.map_or(Ok(()), |ban| Err(refusal("BANNED", "You are banned", ban.reason, ban.expire_time)))
}

/// What a player is told whom a sanction stops.
pub(super) fn refusal(code: &'static str, what: &str, reason: String, end: Option<OffsetDateTime>) -> Error {
    let refusal = match end {
        None => Error::denied(code, format!("{what}: {reason}")),
        Some(end) => {
            let (day, month, year, hour, minute) = (end.day(), end.month(), end.year(), end.hour(), end.minute());
            let message = format!("{what} until {day} {month} {year}, {hour:02}:{minute:02} UTC: {reason}");
            Error::denied(code, message).with_metadata("expireTime", fields::timestamp(end.truncate_to_second()))
        }
    };
    refusal.with_metadata("explanation", reason)
}

/// How long a sanction lasts, unless it is for good.
pub(super) fn term(duration: Option<prost_types::Duration>) -> Result<Option<Duration>> {
    let lasts = duration.map(|span| fields::duration("duration", span, MAX_BAN_DAYS));
    match lasts.transpose()?.map(|span| Duration::from_secs(span.as_secs())) {
        Some(Duration::ZERO) => Err(fields::invalid(
            "duration",
            "duration must be at least a second. Leave it out to mean for good.".into(),
        )),
        lasts => Ok(lasts),
    }
}

/// A player, and the one that they have come back as. Other moderators wait until the transaction ends.
pub(super) async fn lock_person(db: &mut PgConnection, player: Uuid) -> Result<Vec<Uuid>> {
    let successor = sqlx::query_scalar!("SELECT successor_id FROM players WHERE id = $1 FOR NO KEY UPDATE", player);
    let successor = successor.fetch_one(&mut *db).await?;
    if let Some(successor) = successor {
        players::lock(db, successor).await?;
    }
    Ok([player].into_iter().chain(successor).collect())
}

/// `lifted` says of a sanction that has just been removed whether it was the operator's, and in force.
pub(super) fn check_may_lift(moderator: &Moderator, lifted: Option<Option<bool>>) -> Result<()> {
    if lifted.flatten() == Some(true) && moderator.app.is_some() {
        return Err(Error::denied("OPERATORS_BAN", "The operator imposed this, and only the operator can change it."));
    }
    Ok(())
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
        let lasts = term(duration)?;
        let mut transaction = self.pool.begin().await?;
        let act = acts::record(&mut transaction, moderator, ActKind::Ban, player, reason, lasts).await?;
        for player in lock_person(&mut transaction, player).await? {
            lift(&mut transaction, moderator, player).await?;
            sqlx::query!(
                "INSERT INTO bans (player_id, reason, by_operator, expire_time) VALUES ($1, $2, $3, now() + $4)",
                player,
                &act.reason,
                moderator.app.is_none(),
                lasts as _,
            )
            .execute(&mut *transaction)
            .await?;
            changes::record(&mut transaction, player, Some(player)).await?;
        }
        self.commit_changes(transaction).await?;
        Ok(act)
    }

    /// Lifts a player's ban, if there is one.
    pub async fn unban(&self, moderator: &Moderator, player: Uuid, reason: &str) -> Result<pb::Act> {
        self.check_moderates(moderator, &[player]).await?;
        let mut transaction = self.pool.begin().await?;
        for player in lock_person(&mut transaction, player).await? {
            lift(&mut transaction, moderator, player).await?;
        }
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

async fn lift(db: &mut PgConnection, moderator: &Moderator, player: Uuid) -> Result<()> {
    let lifted = sqlx::query_scalar!(
        "DELETE FROM bans WHERE player_id = $1 RETURNING by_operator AND coalesce(expire_time > now(), true)",
        player,
    );
    check_may_lift(moderator, lifted.fetch_optional(db).await?)
}
