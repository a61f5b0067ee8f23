//! How much was played, by day.

use hexhall_proto::{
    Error,
    v1::{self as pb, GameStatus},
};
use uuid::Uuid;

use crate::{Rankings, Result, count};

const USUAL_DAYS: i32 = 14;
const MAX_DAYS: i32 = 92;

impl Rankings {
    /// The last `days` of one app, or of the whole service. It reads every game that started in them.
    #[doc(hidden)]
    pub async fn activity(&self, app: Option<Uuid>, days: i32) -> Result<Vec<pb::DayStatistics>> {
        if !(0..=MAX_DAYS).contains(&days) {
            return Err(Error::invalid("INVALID_FIELD", format!("days must be 1 to {MAX_DAYS}."))
                .with_metadata("field", "days"));
        }
        let query = sqlx::query!(
            r#"WITH days AS (SELECT (now() AT TIME ZONE 'UTC')::date - ago AS day FROM generate_series(0, $2 - 1) AS ago),
               played AS (
                   SELECT (g.start_time AT TIME ZONE 'UTC')::date AS day,
                       count(DISTINCT p.id) AS players, count(DISTINCT g.game_id) AS started,
                       count(DISTINCT g.game_id) FILTER (WHERE g.status = $3) AS finished,
                       count(DISTINCT g.game_id) FILTER (WHERE g.status = $4) AS abandoned
                   FROM games g LEFT JOIN members m USING (game_id)
                       LEFT JOIN players p ON p.id = m.player_id AND ($1::uuid IS NULL OR p.app_id = $1)
                   WHERE g.start_time >= date_trunc('day', now(), 'UTC') - make_interval(hours => 24 * ($2 - 1))
                       AND ($1::uuid IS NULL OR g.app_id = $1 OR p.id IS NOT NULL)
                   GROUP BY 1),
               waited AS (
                   SELECT day, sum(tickets) AS tickets, sum(seconds) / sum(tickets) AS mean, max(longest_seconds) AS longest
                   FROM queue_waits JOIN days USING (day) WHERE $1::uuid IS NULL OR app_id = $1 GROUP BY day)
               SELECT to_char(day, 'YYYY-MM-DD') AS "date!", players, started, finished, abandoned, tickets, mean, longest
               FROM days LEFT JOIN played USING (day) LEFT JOIN waited USING (day) ORDER BY day"#,
            app,
            if days == 0 { USUAL_DAYS } else { days },
            i32::from(GameStatus::Finished),
            i32::from(GameStatus::Aborted),
        )
        .map(|row| pb::DayStatistics {
            date: row.date,
            players: row.players.map_or(0, count),
            games_started: row.started.map_or(0, count),
            games_finished: row.finished.map_or(0, count),
            games_abandoned: row.abandoned.map_or(0, count),
            tickets_matched: row.tickets.map_or(0, count),
            mean_wait_seconds: row.mean.unwrap_or_default(),
            longest_wait_seconds: row.longest.unwrap_or_default(),
        });
        Ok(query.fetch_all(&self.pool).await?)
    }
}
