//! The delivery log, as an app reads it and acts on it.

use hexhall_identity::{Page, timestamp};
use hexhall_proto::{
    Error,
    v1::{self as pb, DeliveryStatus, WebhookEvent},
};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{Result, Webhooks, endpoints::not_found};

struct Row {
    id: Uuid,
    event: i32,
    event_time: OffsetDateTime,
    game_id: Option<Uuid>,
    delivered: bool,
    attempts: i32,
    attempt_time: Option<OffsetDateTime>,
    next_attempt_time: Option<OffsetDateTime>,
    response_status: Option<i32>,
    error: String,
}

impl From<Row> for pb::Delivery {
    fn from(row: Row) -> Self {
        let status = match (row.delivered, row.next_attempt_time) {
            (true, _) => DeliveryStatus::Delivered,
            (false, Some(_)) => DeliveryStatus::Pending,
            (false, None) => DeliveryStatus::Failed,
        };
        Self {
            id: row.id.to_string(),
            event: row.event,
            game_id: row.game_id.map(String::from).unwrap_or_default(),
            status: status.into(),
            attempts: row.attempts,
            response_status: row.response_status,
            error: row.error,
            event_time: Some(timestamp(row.event_time)),
            attempt_time: row.attempt_time.map(timestamp),
            next_attempt_time: row.next_attempt_time.map(timestamp),
        }
    }
}

impl Webhooks {
    /// Queues a ping for one of the app's webhooks.
    pub async fn ping(&self, app: Uuid, webhook: Uuid) -> Result<pb::Delivery> {
        self.check_enabled(app, webhook).await?;
        let row = sqlx::query_as!(
            Row,
            "INSERT INTO webhook_deliveries (id, webhook_id, event, event_time, next_attempt_time)
             SELECT $1, id, $2, now(), now() FROM webhooks WHERE id = $3 AND app_id = $4
             FOR KEY SHARE
             RETURNING id, event, event_time, game_id, delivered, attempts, attempt_time, next_attempt_time,
                 response_status, error",
            Uuid::now_v7(),
            i32::from(WebhookEvent::Ping),
            webhook,
            app,
        )
        .fetch_optional(&self.pool)
        .await?;
        row.map(Into::into).ok_or_else(|| not_found(webhook))
    }

    /// A page of a webhook's log, with only the deliveries of `status` unless that is zero.
    pub async fn deliveries(
        &self,
        app: Uuid,
        webhook: Uuid,
        status: i32,
        page: Page,
    ) -> Result<pb::ListDeliveriesResponse> {
        let status = DeliveryStatus::try_from(status).map_err(|unknown| {
            Error::invalid("INVALID_FIELD", format!("status has an {unknown}.")).with_metadata("field", "status")
        })?;
        let only = |wanted| (status != DeliveryStatus::Unspecified).then_some(status == wanted);
        self.find(app, webhook).await?;
        let rows = sqlx::query_as!(
            Row,
            "SELECT id, event, event_time, game_id, delivered, attempts, attempt_time, next_attempt_time,
                 response_status, error
             FROM webhook_deliveries
             WHERE webhook_id = $1 AND id < $2 AND (deadline IS NULL OR attempt_time IS NOT NULL)
               AND coalesce(delivered = $3, true)
               AND coalesce((next_attempt_time IS NOT NULL) = $4, true)
             ORDER BY id DESC LIMIT $5",
            webhook,
            page.before(),
            only(DeliveryStatus::Delivered),
            only(DeliveryStatus::Pending),
            page.limit(),
        )
        .fetch_all(&self.pool)
        .await?;
        let (deliveries, next_page_token) = page.cut(rows, |row: &Row| row.id);
        Ok(pb::ListDeliveriesResponse { deliveries, next_page_token })
    }

    /// Makes every delivery that has been tried in vain due now, and counts them.
    pub async fn retry(&self, app: Uuid, webhook: Uuid) -> Result<i32> {
        self.check_enabled(app, webhook).await?;
        let retried = sqlx::query!(
            "UPDATE webhook_deliveries SET next_attempt_time = now()
             WHERE webhook_id = $1 AND NOT delivered AND attempts > 0",
            webhook,
        )
        .execute(&self.pool)
        .await?;
        Ok(retried.rows_affected().try_into().unwrap_or(i32::MAX))
    }
}
