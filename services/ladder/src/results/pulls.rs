//! A season's pull, which each of a player's games in it names, counts once: with the first that
//! moved the rating. Games arrive in any order and can be voided, so that may come to be another.

use sqlx::PgConnection;
use uuid::Uuid;

use super::sums::{self, Sign};
use crate::Result;

/// Puts the pulls where they belong, now that `games` have rows which no sum includes yet.
/// Returns the other games that this has changed, which it has taken out of the sums.
pub(super) async fn settle(db: &mut PgConnection, games: &[Uuid]) -> Result<Vec<Uuid>> {
    let misplaced = sqlx::query!(
        r#"SELECT game_id AS "game!", player_id AS "player!" FROM (
               SELECT game_id, player_id, pulled,
                   row_number() OVER (PARTITION BY player_id, queue, season ORDER BY start_time, game_id) AS number
               FROM results WHERE pull IS NOT NULL AND rating_change IS NOT NULL AND (player_id, queue, season) IN (
                   SELECT player_id, queue, season FROM results WHERE game_id = ANY ($1) AND pull IS NOT NULL)) AS rated
           WHERE pulled <> (number = 1)"#,
        games,
    );
    let (their_games, players): (Vec<Uuid>, Vec<Uuid>) =
        misplaced.map(|row| (row.game, row.player)).fetch_all(&mut *db).await?.into_iter().unzip();
    if players.is_empty() {
        return Ok(Vec::new());
    }
    let others: Vec<Uuid> = their_games.iter().copied().filter(|game| !games.contains(game)).collect();
    sums::add(db, &others, Sign::Minus).await?;
    sqlx::query!(
        "UPDATE results SET pulled = NOT pulled, rating_change = rating_change + CASE WHEN pulled THEN -pull ELSE pull END
         WHERE (game_id, player_id) IN (SELECT * FROM unnest($1::uuid[], $2::uuid[]))",
        &their_games,
        &players,
    )
    .execute(db)
    .await?;
    Ok(others)
}
