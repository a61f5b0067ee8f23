//! Players' reports of each other.

use std::time::Duration;

use hexhall_proto::{
    Error,
    v1::{self as pb, ActKind, NoticeKind, ReportReason},
};
use sqlx::PgConnection;
use time::OffsetDateTime;
use uuid::Uuid;

use super::{acts, notices};
use crate::{
    Identity, Moderator, Page, Player, Result,
    fields::{self, timestamp},
};

const MAX_COMMENT_CHARS: usize = 1000;
const MAX_REPLY_CHARS: usize = 500;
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
            ..Self::default()
        }
    }
}

impl Identity {
    /// Files a report. Whoever calls has checked that `reporter` may see its game, and whose its map is.
    pub async fn file_report(&self, reporter: &Player, request: &pb::ReportPlayerRequest) -> Result<pb::Report> {
        Self::file_report_in(&mut *self.pool.acquire().await?, reporter, request).await
    }

    /// The same within another service's transaction.
    #[doc(hidden)]
    pub async fn file_report_in(
        db: &mut PgConnection,
        reporter: &Player,
        request: &pb::ReportPlayerRequest,
    ) -> Result<pb::Report> {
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
        let name = crate::players::read(db, player).await?.display_name;
        let report = sqlx::query_as!(
            Report,
            "INSERT INTO reports
                 (id, reporter_id, player_id, app_id, game_id, reason, comment, request_key, map_id, player_name)
             SELECT $1, $2, $3, (SELECT app_id FROM players WHERE id = $3 AND app_id = $4),
                    $5, $6, $7, $8, $10, $11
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
            name,
        )
        .fetch_optional(db)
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
        let (mut reports, next) = page.cut(rows, |report: &Report| report.id);
        self.add_what_moderators_see(&mut reports).await?;
        Ok((reports, next))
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
        let mut reports = [report.ok_or_else(missing)?.into()];
        self.add_what_moderators_see(&mut reports).await?;
        let [report] = reports;
        Ok(report)
    }

    async fn add_what_moderators_see(&self, reports: &mut [pb::Report]) -> Result<()> {
        let rows = sqlx::query!(
            "SELECT r.id, r.player_name, p.app_user_id AS user_id, reporter.app_user_id AS reporter_user_id
             FROM reports r JOIN players p ON p.id = r.player_id JOIN players reporter ON reporter.id = r.reporter_id
             WHERE r.id = ANY ($1)",
            &reports.iter().filter_map(|report| report.id.parse().ok()).collect::<Vec<Uuid>>(),
        );
        for row in rows.fetch_all(&self.pool).await? {
            let id = row.id.to_string();
            let Some(report) = reports.iter_mut().find(|report| report.id == id) else { continue };
            report.player_name = row.player_name;
            report.user_id = row.user_id.unwrap_or_default();
            report.reporter_user_id = row.reporter_user_id.unwrap_or_default();
        }
        Ok(())
    }

    /// The lines that a report has kept of its erased player.
    #[doc(hidden)]
    pub async fn kept_lines(&self, report: &pb::Report) -> Result<Vec<pb::ChatMessage>> {
        let author = self.player(fields::parse_id("playerId", &report.player_id)?).await?;
        let lines = sqlx::query!(
            "SELECT number, text, create_time FROM report_lines JOIN reports_with_evidence ON id = report_id WHERE id = $1",
            fields::parse_id("id", &report.id)?,
        );
        let lines = lines.fetch_all(&self.pool).await?.into_iter().map(|line| pb::ChatMessage {
            number: line.number,
            player: Some(author.clone()),
            text: line.text,
            create_time: Some(timestamp(line.create_time)),
        });
        Ok(lines.collect())
    }

    /// The latest reports that a player has made.
    pub(crate) async fn reports_by(&self, reporter: Uuid) -> Result<Vec<pb::Report>> {
        let reports = sqlx::query_as!(
            Report,
            "SELECT id, reporter_id, player_id, game_id, map_id, reason, comment, create_time, close_time FROM reports
             WHERE reporter_id = $1 ORDER BY create_time DESC LIMIT 500",
            reporter,
        );
        Ok(reports.fetch_all(&self.pool).await?.into_iter().map(Into::into).collect())
    }

    /// Marks a report as dealt with.
    pub async fn close_report(&self, moderator: &Moderator, id: Uuid, reason: &str) -> Result<pb::Act> {
        self.answer_report(moderator, id, reason, "").await
    }

    /// Closes a report, drops its evidence, and tells its reporter whether anything came of it.
    #[doc(hidden)]
    pub async fn answer_report(&self, moderator: &Moderator, id: Uuid, reason: &str, reply: &str) -> Result<pb::Act> {
        self.report(moderator, id).await?;
        let reply = fields::text("reply", reply, MAX_REPLY_CHARS)?;
        let mut transaction = self.pool.begin().await?;
        let closed = sqlx::query!(
            r#"WITH lines AS (DELETE FROM report_lines WHERE report_id = $1)
               UPDATE reports r SET close_time = now(), player_name = '' WHERE id = $1 AND close_time IS NULL
               RETURNING reporter_id, EXISTS (
                   SELECT FROM moderation_acts WHERE subject_id IN (r.player_id, r.game_id, r.map_id)
                       AND create_time >= r.create_time AND kind <> ALL ($2)) AS "is_upheld!""#,
            id,
            &[ActKind::Unban, ActKind::UnmuteChat, ActKind::UnbanRanked].map(i32::from),
        );
        if let Some(closed) = closed.fetch_optional(&mut *transaction).await? {
            let kind = if closed.is_upheld { NoticeKind::ReportUpheld } else { NoticeKind::ReportClosed };
            notices::send(&mut transaction, closed.reporter_id, kind, reply, Some(id), None).await?;
        }
        let act = acts::record(&mut transaction, moderator, ActKind::CloseReport, id, reason, None).await?;
        transaction.commit().await?;
        Ok(act)
    }
}
