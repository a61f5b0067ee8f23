//! Keeps ratings and statistics equal to their sums over the results.

use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Rating, Result};

#[derive(Clone, Copy)]
pub(super) enum Sign {
    Plus = 1,
    Minus = -1,
}

/// Adds the results of `games` to the sums, or takes them out.
pub(super) async fn add(db: &mut PgConnection, games: &[Uuid], sign: Sign) -> Result<()> {
    sqlx::query!(
        "INSERT INTO player_statistics AS s (player_id, ruleset, queue, private, games, wins, leaves,
             places, points, cards_produced, trades, cards_stolen, cards_lost)
         SELECT player_id, ruleset, queue, private, sum(n), sum(n * won::int), sum($2 * left_early::int),
             sum(n * place), sum(n * points), sum(n * cards_produced), sum(n * trades),
             sum(n * cards_stolen), sum(n * cards_lost)
         FROM results, LATERAL (SELECT $2 * finished::int AS n) AS weight
         WHERE game_id = ANY ($1) AND NOT voided AND (finished OR left_early)
         GROUP BY player_id, ruleset, queue, private
         ON CONFLICT (player_id, ruleset, queue, private) DO UPDATE SET
             games = s.games + excluded.games,
             wins = s.wins + excluded.wins,
             leaves = s.leaves + excluded.leaves,
             places = s.places + excluded.places,
             points = s.points + excluded.points,
             cards_produced = s.cards_produced + excluded.cards_produced,
             trades = s.trades + excluded.trades,
             cards_stolen = s.cards_stolen + excluded.cards_stolen,
             cards_lost = s.cards_lost + excluded.cards_lost",
        games,
        sign as i32,
    )
    .execute(&mut *db)
    .await?;

    // A result counts for all time and for its season, whose rating `carry_into_seasons` corrects.
    sqlx::query!(
        "INSERT INTO ratings AS r (player_id, queue, season, rating, games, career_games, last_start, listed)
         SELECT player_id, queue, board, $3::int + $2::int * sum(rating_change), $2 * count(*), $2 * count(*),
             max(start_time) FILTER (WHERE board <> ''),
             NOT EXISTS (SELECT FROM listings l WHERE l.player_id = results.player_id AND (banned OR deleted))
         FROM results, LATERAL (SELECT '' AS board UNION SELECT season) AS boards
         WHERE game_id = ANY ($1) AND rating_change IS NOT NULL
         GROUP BY player_id, queue, board
         ON CONFLICT (player_id, queue, season) DO UPDATE SET
             rating = r.rating + excluded.rating - $3,
             games = r.games + excluded.games,
             career_games = r.career_games + excluded.career_games,
             last_start = greatest(r.last_start, excluded.last_start)",
        games,
        sign as i32,
        Rating::START.hundredths,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Deletes the sums that nothing is left of, now that `games` are voided.
pub(super) async fn drop_empty(db: &mut PgConnection, games: &[Uuid]) -> Result<()> {
    sqlx::query!(
        "WITH people AS (SELECT player_id FROM results WHERE game_id = ANY ($1)),
         statistics AS (
             DELETE FROM player_statistics WHERE player_id IN (TABLE people) AND games = 0 AND leaves = 0)
         DELETE FROM ratings WHERE player_id IN (TABLE people) AND games = 0",
        games,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Sets each season's rating that `games` bear on: the all-time rating, less what came after the
/// player's last game of that season. For the running season that is nothing, so this is cheap.
pub(super) async fn carry_into_seasons(db: &mut PgConnection, games: &[Uuid]) -> Result<()> {
    sqlx::query!(
        "WITH touched AS (
             SELECT player_id, queue, min(start_time) AS since FROM results
             WHERE game_id = ANY ($1) AND queue <> '' GROUP BY player_id, queue),
         carried AS (
             SELECT s.player_id, s.queue, s.season, last.start_time,
                 total.rating - later.change AS rating, total.games - later.games AS career_games
             FROM touched
             JOIN ratings total USING (player_id, queue)
             JOIN ratings s USING (player_id, queue),
             LATERAL (
                 SELECT start_time FROM results
                 WHERE (player_id, queue, season) = (s.player_id, s.queue, s.season)
                     AND rating_change IS NOT NULL AND start_time <= s.last_start
                 ORDER BY start_time DESC LIMIT 1) AS last,
             LATERAL (
                 SELECT coalesce(sum(rating_change), 0) AS change, count(*) AS games FROM results
                 WHERE (player_id, queue) = (s.player_id, s.queue)
                     AND rating_change IS NOT NULL AND start_time > last.start_time) AS later
             WHERE total.season = '' AND s.last_start >= touched.since)
         UPDATE ratings r SET rating = c.rating, career_games = c.career_games, last_start = c.start_time
         FROM carried c
         WHERE (r.player_id, r.queue, r.season) = (c.player_id, c.queue, c.season)
             AND (r.rating, r.career_games, r.last_start) <> (c.rating, c.career_games, c.start_time)",
        games,
    )
    .execute(db)
    .await?;
    Ok(())
}
