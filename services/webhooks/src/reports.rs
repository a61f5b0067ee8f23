//! Tells an app of the reports between its players.

use hexhall_identity::parse_id;
use hexhall_proto::v1::{self as pb, WebhookEvent};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Result, Webhooks};

impl Webhooks {
    /// Queues a report's deliveries in the transaction that files it. It is safe to repeat.
    #[doc(hidden)]
    pub async fn announce_report(db: &mut PgConnection, report: &pb::Report) -> Result<()> {
        let (report, event) = (parse_id("id", &report.id)?, i32::from(WebhookEvent::ReportFiled));
        let webhooks = sqlx::query_scalar!(
            "SELECT id FROM webhooks WHERE app_id = (SELECT app_id FROM reports WHERE id = $1)
                 AND disable_time IS NULL AND (events = '{}' OR $2 = ANY (events)) FOR KEY SHARE",
            report,
            event,
        )
        .fetch_all(&mut *db)
        .await?;
        sqlx::query!(
            "INSERT INTO webhook_deliveries (id, webhook_id, event, event_time, next_attempt_time, report_id)
             SELECT id, webhook_id, $3, now(), now(), $4 FROM unnest($1::uuid[], $2::uuid[]) AS owed (id, webhook_id)
             ON CONFLICT DO NOTHING",
            &Vec::from_iter(webhooks.iter().map(|_| Uuid::now_v7())),
            &webhooks,
            event,
            report,
        )
        .execute(db)
        .await?;
        Ok(())
    }
}
