//! Players' reports of each other.

use std::time::Duration;

use hexhall_proto::{
    Error,
    v1::{self as pb, ActKind, ReportReason},
};
use time::OffsetDateTime;
use uuid::Uuid;

use super::acts;
use crate::{
    Identity, Moderator, Page, Player, Result,
    fields::{self, timestamp},
};

const MAX_COMMENT_CHARS: usize = 1000;
const MAX_REPORTS_A_DAY: i64 = 20;

/// Which reports to list. The default is the open ones about anybody.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ReportFilter {
    /// Only those about this player.
    pub player: Option<Uuid>,
    /// Also those that were closed.
    pub include_closed: bool,
}

struct Report {
    id: Uuid,
    reporter_id: Uuid,
    player_id: Uuid,
    game_id: Option<Uuid>,
    map_id: Option<Uuid>,
    reason: i32,
    comment: String,
    create_time: OffsetDateTime,
    close_time: Option<OffsetDateTime>,
}

impl From<Report> for pb::Report {
    fn from(report: Report) -> Self {
        Self {
            id: report.id.to_string(),
            reporter_id: report.reporter_id.to_string(),
            player_id: report.player_id.to_string(),
            game_id: fields::show(report.game_id),
            map_id: fields::show(report.map_id),
            reason: report.reason,
            comment: report.comment,
            create_time: Some(timestamp(report.create_time)),
            close_time: report.close_time.map(timestamp),
        }
    }
}

impl Identity {
    /// Files a report. Whoever calls has checked that `reporter` may see its game, and whose its map is.
    pub async fn file_report(&self, reporter: &Player, request: &pb::ReportPlayerRequest) -> Result<pb::Report> {
        let player = fields::parse_id("playerId", &request.player_id)?;
        if player == reporter.id {
            return Err(Error::invalid("NOT_ANOTHER_PLAYER", "You cannot report yourself."));
        }
        let reason = match ReportReason::try_from(request.reason) {
            Ok(ReportReason::Unspecified) => ReportReason::Other,
            Ok(reason) => reason,
            Err(unknown) => {
                return Err(fields::invalid("reason", format!("reason has an {unknown}.")));
            }
        };
        self.player(player).await?;
        let report = sqlx::query_as!(
            Report,
            "INSERT INTO reports
                 (id, reporter_id, player_id, app_id, game_id, reason, comment, request_key, map_id)
             SELECT $1, $2, $3, (SELECT app_id FROM players WHERE id = $3 AND app_id = $4),
                    $5, $6, $7, $8, $10
             WHERE $9 > (SELECT count(*) FROM reports
                         WHERE reporter_id = $2 AND create_time > now() - interval '1 day'
                           AND coalesce(request_key <> $8, true))
             ON CONFLICT (request_key) DO UPDATE SET reason = reports.reason
             RETURNING id, reporter_id, player_id, game_id, map_id, reason, comment, create_time, close_time",
            Uuid::now_v7(),
            reporter.id,
            player,
            reporter.app,
            fields::parse_optional_id("gameId", &request.game_id)?,
            i32::from(reason),
            fields::text("comment", &request.comment, MAX_COMMENT_CHARS)?,
            fields::request_key(&request.request_id, &[reporter.id.as_bytes()])? as _,
            MAX_REPORTS_A_DAY,
            fields::parse_optional_id("mapId", &request.map_id)?,
        )
        .fetch_optional(&self.pool)
        .await?;
        report.map(Into::into).ok_or_else(|| {
            let message = format!("You can make {MAX_REPORTS_A_DAY} reports a day.");
            Error::exhausted("TOO_MANY_REPORTS", message).with_retry_after(Duration::from_hours(1))
        })
    }

    /// A page of the reports that `moderator` may read, and the token of the next.
    pub async fn reports(
        &self,
        moderator: &Moderator,
        filter: ReportFilter,
        page: Page,
    ) -> Result<(Vec<pb::Report>, String)> {
        let rows = sqlx::query_as!(
            Report,
            "SELECT id, reporter_id, player_id, game_id, map_id, reason, comment, create_time, close_time FROM reports
             WHERE ($1::uuid IS NULL OR app_id = $1) AND ($2::uuid IS NULL OR player_id = $2)
               AND ($3 OR close_time IS NULL) AND id < $4
             ORDER BY id DESC LIMIT $5",
            moderator.app,
            filter.player,
            filter.include_closed,
            page.before(),
            page.limit(),
        )
        .fetch_all(&self.pool)
        .await?;
        Ok(page.cut(rows, |report: &Report| report.id))
    }

    /// One report that `moderator` may read.
    pub async fn report(&self, moderator: &Moderator, id: Uuid) -> Result<pb::Report> {
        let report = sqlx::query_as!(
            Report,
            "SELECT id, reporter_id, player_id, game_id, map_id, reason, comment, create_time, close_time FROM reports
             WHERE id = $1 AND ($2::uuid IS NULL OR app_id = $2)",
            id,
            moderator.app,
        )
        .fetch_optional(&self.pool)
        .await?;
        let missing = || Error::not_found("REPORT_NOT_FOUND", format!("There is no report {id}."));
        report.map(Into::into).ok_or_else(missing)
    }

    /// Marks a report as dealt with.
    pub async fn close_report(&self, moderator: &Moderator, id: Uuid, reason: &str) -> Result<pb::Act> {
        self.report(moderator, id).await?;
        let mut transaction = self.pool.begin().await?;
        sqlx::query!("UPDATE reports SET close_time = coalesce(close_time, now()) WHERE id = $1", id)
            .execute(&mut *transaction)
            .await?;
        let kind = ActKind::CloseReport;
        let act = acts::record(&mut transaction, moderator, kind, id, reason, None).await?;
        transaction.commit().await?;
        Ok(act)
    }
}
