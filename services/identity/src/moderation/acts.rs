//! The record of what moderators did.

use std::time::Duration;

use hexhall_proto::v1::{self as pb, ActKind};
use sqlx::PgConnection;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{
    Identity, Moderator, Page, Result,
    fields::{self, show, timestamp},
};

const MAX_REASON_CHARS: usize = 500;

struct Act {
    id: Uuid,
    kind: i32,
    subject_id: Uuid,
    reason: String,
    key_id: Option<Uuid>,
    app_id: Option<Uuid>,
    create_time: OffsetDateTime,
    expire_time: Option<OffsetDateTime>,
}

impl From<Act> for pb::Act {
    fn from(act: Act) -> Self {
        Self {
            id: act.id.to_string(),
            kind: act.kind,
            subject_id: act.subject_id.to_string(),
            reason: act.reason,
            key_id: show(act.key_id),
            app_id: show(act.app_id),
            create_time: Some(timestamp(act.create_time)),
            expire_time: act.expire_time.map(timestamp),
        }
    }
}

pub(super) async fn record(
    db: &mut PgConnection,
    moderator: &Moderator,
    kind: ActKind,
    subject: Uuid,
    reason: &str,
    lasts: Option<Duration>,
) -> Result<pb::Act> {
    let act = sqlx::query_as!(
        Act,
        "INSERT INTO moderation_acts (id, kind, subject_id, reason, key_id, app_id, expire_time)
         VALUES ($1, $2, $3, $4, $5, $6, now() + $7)
         RETURNING id, kind, subject_id, reason, key_id, app_id, create_time, expire_time",
        Uuid::now_v7(),
        i32::from(kind),
        subject,
        fields::required_text("reason", reason, MAX_REASON_CHARS)?,
        moderator.key,
        moderator.app,
        lasts as _,
    )
    .fetch_one(db)
    .await?;
    Ok(act.into())
}

impl Identity {
    /// Does `deed`, an act on something of another service's, and records it if it succeeds.
    ///
    /// The deed must be safe to repeat: if recording fails after it, the moderator tries again.
    pub async fn act(
        &self,
        moderator: &Moderator,
        kind: ActKind,
        subject: Uuid,
        reason: &str,
        deed: impl Future<Output = Result<()>>,
    ) -> Result<pb::Act> {
        fields::required_text("reason", reason, MAX_REASON_CHARS)?;
        // What the database would refuse to record must be refused before the deed.
        if reason.contains('\0') {
            return Err(fields::invalid("reason", "reason may not hold NUL.".into()));
        }
        deed.await?;
        let mut db = self.pool.acquire().await?;
        record(&mut db, moderator, kind, subject, reason, None).await
    }

    /// A page of the acts of the moderator's app, or of all for the operator.
    pub async fn acts(
        &self,
        moderator: &Moderator,
        subject: Option<Uuid>,
        page: Page,
    ) -> Result<(Vec<pb::Act>, String)> {
        let rows = sqlx::query_as!(
            Act,
            "SELECT id, kind, subject_id, reason, key_id, app_id, create_time, expire_time FROM moderation_acts
             WHERE ($1::uuid IS NULL OR app_id = $1) AND ($2::uuid IS NULL OR subject_id = $2) AND id < $3
             ORDER BY id DESC LIMIT $4",
            moderator.app,
            subject,
            page.before(),
            page.limit(),
        )
        .fetch_all(&self.pool)
        .await?;
        Ok(page.cut(rows, |act: &Act| act.id))
    }
}
