//! Registering and removing webhooks.

use base64::{Engine, prelude::BASE64_STANDARD};
use hexhall_identity::{Page, request_key, timestamp};
use hexhall_proto::{
    Error,
    v1::{self as pb, WebhookEvent},
};
use sqlx::FromRow;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{Result, Webhooks};

const MAX_WEBHOOKS: i64 = 10;

#[derive(FromRow)]
struct Row {
    id: Uuid,
    url: String,
    secret: Vec<u8>,
    events: Vec<i32>,
    create_time: OffsetDateTime,
}

impl From<Row> for pb::Webhook {
    fn from(row: Row) -> Self {
        Self { id: row.id.to_string(), url: row.url, events: row.events, create_time: Some(timestamp(row.create_time)) }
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
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).map_err(Error::internal)?;

        let row: Row = sqlx::query_as(
            "INSERT INTO webhooks (id, app_id, url, secret, events, request_key)
             SELECT $1, $2, $3, $4, ARRAY(SELECT DISTINCT unnest($5::integer[]) ORDER BY 1), $6
             WHERE $7 > (SELECT count(*) FROM webhooks
                         WHERE app_id = $2 AND coalesce(request_key <> $6, true))
             ON CONFLICT (request_key) DO UPDATE SET url = webhooks.url
             RETURNING *",
        )
        .bind(Uuid::now_v7())
        .bind(app)
        .bind(url.as_str())
        .bind(secret)
        .bind(&request.events)
        .bind(request_key(&request.request_id, &[app.as_bytes(), url.as_str().as_bytes()])?)
        .bind(MAX_WEBHOOKS)
        .fetch_optional(&self.pool)
        .await?
        .ok_or_else(|| {
            let message = format!("An app may have {MAX_WEBHOOKS} webhooks. Delete one first.");
            Error::refused("TOO_MANY_WEBHOOKS", message)
        })?;
        Ok(pb::CreateWebhookResponse {
            secret: format!("whsec_{}", BASE64_STANDARD.encode(&row.secret)),
            webhook: Some(row.into()),
        })
    }

    /// A page of the app's webhooks.
    pub async fn list(&self, app: Uuid, page: Page) -> Result<pb::ListWebhooksResponse> {
        let rows = sqlx::query_as("SELECT * FROM webhooks WHERE app_id = $1 AND id < $2 ORDER BY id DESC LIMIT $3")
            .bind(app)
            .bind(page.before())
            .bind(page.limit())
            .fetch_all(&self.pool)
            .await?;
        let (webhooks, next_page_token) = page.cut(rows, |row: &Row| row.id);
        Ok(pb::ListWebhooksResponse { webhooks, next_page_token })
    }

    /// Deletes one of the app's webhooks, with its deliveries.
    pub async fn delete(&self, app: Uuid, id: Uuid) -> Result<()> {
        self.check_owner(app, id).await?;
        sqlx::query("DELETE FROM webhooks WHERE id = $1").bind(id).execute(&self.pool).await?;
        Ok(())
    }

    pub(crate) async fn check_owner(&self, app: Uuid, id: Uuid) -> Result<()> {
        let query = sqlx::query("SELECT FROM webhooks WHERE id = $1 AND app_id = $2");
        let found = query.bind(id).bind(app).fetch_optional(&self.pool).await?;
        found.map(drop).ok_or_else(|| not_found(id))
    }
}

pub(crate) fn not_found(id: Uuid) -> Error {
    Error::not_found("WEBHOOK_NOT_FOUND", format!("This app has no webhook {id}."))
}
