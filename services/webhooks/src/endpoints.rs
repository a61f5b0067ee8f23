//! Registering, changing and removing webhooks.

use hexhall_identity::{Page, grace, parse_id, request_key, timestamp};
use hexhall_proto::{
    Error,
    v1::{self as pb, WebhookEvent},
};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{Result, Webhooks, secrets};

const MAX_WEBHOOKS: i64 = 10;

struct Row {
    id: Uuid,
    url: String,
    secret: Vec<u8>,
    events: Vec<i32>,
    create_time: OffsetDateTime,
    disable_time: Option<OffsetDateTime>,
    old_secret_expire_time: Option<OffsetDateTime>,
}

impl From<Row> for pb::Webhook {
    fn from(row: Row) -> Self {
        let old_secret_expire_time = row.old_secret_expire_time.filter(|&time| time > OffsetDateTime::now_utc());
        Self {
            id: row.id.to_string(),
            url: row.url,
            events: row.events,
            create_time: Some(timestamp(row.create_time)),
            disable_time: row.disable_time.map(timestamp),
            old_secret_expire_time: old_secret_expire_time.map(timestamp),
        }
    }
}

impl Webhooks {
    /// Registers a webhook for `app`.
    pub async fn create(&self, app: Uuid, request: &pb::CreateWebhookRequest) -> Result<pb::CreateWebhookResponse> {
        let url = self.guard.check_url(&request.url)?;
        let is_event = |&number: &i32| number != 0 && WebhookEvent::try_from(number).is_ok();
        if let Some(number) = request.events.iter().find(|number| !is_event(number)) {
            let message = format!("events holds {number}, which is no event.");
            return Err(Error::invalid("INVALID_FIELD", message).with_metadata("field", "events"));
        }
        self.identity.check_app(app).await?;
        let request_key = request_key(&request.request_id, &[app.as_bytes(), url.as_str().as_bytes()])?;

        let row = sqlx::query_as!(
            Row,
            "INSERT INTO webhooks (id, app_id, url, secret, events, request_key)
             SELECT $1, $2, $3, $4, ARRAY(SELECT DISTINCT unnest($5::integer[]) ORDER BY 1), $6
             WHERE $7 > (SELECT count(*) FROM webhooks
                         WHERE app_id = $2 AND coalesce(request_key <> $6, true))
             ON CONFLICT (request_key) DO UPDATE SET url = webhooks.url
             RETURNING id, url, secret, events, create_time, disable_time, old_secret_expire_time",
            Uuid::now_v7(),
            app,
            url.as_str(),
            secrets::generate()?,
            &request.events,
            request_key as _,
            MAX_WEBHOOKS,
        )
        .fetch_optional(&self.pool)
        .await?
        .ok_or_else(|| {
            let message = format!("An app may have {MAX_WEBHOOKS} webhooks. Delete one first.");
            Error::refused("TOO_MANY_WEBHOOKS", message)
        })?;
        Ok(pb::CreateWebhookResponse { secret: secrets::reveal(&row.secret), webhook: Some(row.into()) })
    }

    /// A page of the app's webhooks.
    pub async fn list(&self, app: Uuid, page: Page) -> Result<pb::ListWebhooksResponse> {
        let rows = sqlx::query_as!(
            Row,
            "SELECT id, url, secret, events, create_time, disable_time, old_secret_expire_time
             FROM webhooks WHERE app_id = $1 AND id < $2 ORDER BY id DESC LIMIT $3",
            app,
            page.before(),
            page.limit(),
        )
        .fetch_all(&self.pool)
        .await?;
        let (webhooks, next_page_token) = page.cut(rows, |row: &Row| row.id);
        Ok(pb::ListWebhooksResponse { webhooks, next_page_token })
    }

    /// Lets a webhook that its receiver had disabled be sent to again. Doing it twice is harmless.
    #[doc(hidden)]
    pub async fn enable(&self, app: Uuid, id: Uuid) -> Result<pb::Webhook> {
        let row = sqlx::query_as!(
            Row,
            "UPDATE webhooks SET disable_time = NULL WHERE id = $1 AND app_id = $2
             RETURNING id, url, secret, events, create_time, disable_time, old_secret_expire_time",
            id,
            app,
        )
        .fetch_optional(&self.pool)
        .await?;
        row.map(Into::into).ok_or_else(|| not_found(id))
    }

    /// Replaces a webhook's secret, which goes on signing for a grace period.
    #[doc(hidden)]
    pub async fn rotate_secret(
        &self,
        app: Uuid,
        request: &pb::RotateWebhookSecretRequest,
    ) -> Result<pb::RotateWebhookSecretResponse> {
        let id = parse_id("id", &request.id)?;
        let row = sqlx::query_as!(
            Row,
            "UPDATE webhooks
             SET secret = CASE WHEN rotation_key = $3 THEN secret ELSE $4 END,
                 old_secret = CASE WHEN rotation_key = $3 THEN old_secret ELSE secret END,
                 old_secret_expire_time = CASE WHEN rotation_key = $3 THEN old_secret_expire_time ELSE now() + $5 END,
                 rotation_key = $3
             WHERE id = $1 AND app_id = $2
             RETURNING id, url, secret, events, create_time, disable_time, old_secret_expire_time",
            id,
            app,
            request_key(&request.request_id, &[id.as_bytes()])? as _,
            secrets::generate()?,
            grace(request.grace)? as _,
        )
        .fetch_optional(&self.pool)
        .await?
        .ok_or_else(|| not_found(id))?;
        Ok(pb::RotateWebhookSecretResponse { secret: secrets::reveal(&row.secret), webhook: Some(row.into()) })
    }

    /// Deletes one of the app's webhooks, with its deliveries.
    pub async fn delete(&self, app: Uuid, id: Uuid) -> Result<()> {
        let delete = sqlx::query!("DELETE FROM webhooks WHERE id = $1 AND app_id = $2 RETURNING id", id, app);
        delete.fetch_optional(&self.pool).await?.map(drop).ok_or_else(|| not_found(id))
    }

    /// One of the app's own webhooks.
    pub(crate) async fn find(&self, app: Uuid, id: Uuid) -> Result<pb::Webhook> {
        let row = sqlx::query_as!(
            Row,
            "SELECT id, url, secret, events, create_time, disable_time, old_secret_expire_time
             FROM webhooks WHERE id = $1 AND app_id = $2",
            id,
            app,
        )
        .fetch_optional(&self.pool)
        .await?;
        row.map(Into::into).ok_or_else(|| not_found(id))
    }

    pub(crate) async fn check_enabled(&self, app: Uuid, id: Uuid) -> Result<()> {
        if self.find(app, id).await?.disable_time.is_none() {
            return Ok(());
        }
        let message = format!("Its receiver answered 410. Enable it with POST /v1/apps/{app}/webhooks/{id}/enable.");
        Err(Error::refused("WEBHOOK_DISABLED", message))
    }
}

pub(crate) fn not_found(id: Uuid) -> Error {
    Error::not_found("WEBHOOK_NOT_FOUND", format!("This app has no webhook {id}."))
}
