//! Tells an app of its tournaments.

use hexhall_proto::v1::WebhookEvent;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Result, Webhooks};

impl Webhooks {
    /// Queues news of a tournament in the transaction that makes it true.
    #[doc(hidden)]
    pub async fn announce_tournament(
        db: &mut PgConnection,
        app: Uuid,
        event: WebhookEvent,
        tournament: Uuid,
        round: i32,
    ) -> Result<()> {
        let webhooks = sqlx::query_scalar!(
            "SELECT id FROM webhooks
             WHERE app_id = $1 AND disable_time IS NULL AND (events = '{}' OR $2 = ANY (events)) FOR KEY SHARE",
            app,
            i32::from(event),
        )
        .fetch_all(&mut *db)
        .await?;
        sqlx::query!(
            "INSERT INTO webhook_deliveries (id, webhook_id, event, event_time, next_attempt_time, tournament_id, round)
             SELECT id, webhook_id, $3, now(), now(), $4, $5 FROM unnest($1::uuid[], $2::uuid[]) AS owed (id, webhook_id)",
            &Vec::from_iter(webhooks.iter().map(|_| Uuid::now_v7())),
            &webhooks,
            i32::from(event),
            tournament,
            round,
        )
        .execute(db)
        .await?;
        Ok(())
    }
}
