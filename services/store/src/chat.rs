//! Each game's chat, numbered without gaps so that a reader's cursor misses nothing.

use sqlx::{PgExecutor, PgPool};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::StoreError;

/// One line of chat.
#[derive(Clone, Debug, sqlx::FromRow)]
#[non_exhaustive]
pub struct Message {
    /// Its place in the game's chat, from 1.
    pub number: i32,
    /// Who wrote it.
    pub player_id: Uuid,
    /// What they wrote.
    pub text: String,
    /// When.
    pub create_time: OffsetDateTime,
}

/// Adds a line, or returns the one that an earlier request with this id added. Returns nothing if
/// the player has already written `most` lines in this game.
pub async fn post(
    pool: &PgPool,
    game: Uuid,
    player: Uuid,
    text: &str,
    request_id: Option<&str>,
    most: u32,
) -> Result<Option<Message>, StoreError> {
    let mut transaction = pool.begin().await?;
    sqlx::query!("SELECT FROM pg_advisory_xact_lock(hashtext('chat'), hashtext($1::uuid::text))", game)
        .execute(&mut *transaction)
        .await?;
    let message = sqlx::query_as!(
        Message,
        r#"WITH own AS (SELECT * FROM chat WHERE game_id = $1 AND player_id = $2),
         repeated AS (SELECT * FROM own WHERE request_id = $4 AND text IS NOT NULL),
         added AS (
             INSERT INTO chat (game_id, number, player_id, request_id, text)
             SELECT $1, (SELECT coalesce(max(number), 0) + 1 FROM chat WHERE game_id = $1), $2, $4, $3
             WHERE NOT EXISTS (SELECT FROM repeated) AND (SELECT count(*) FROM own) < $5
             RETURNING *)
         SELECT number AS "number!", player_id AS "player_id!", text AS "text!", create_time AS "create_time!"
         FROM (SELECT * FROM repeated UNION ALL SELECT * FROM added) AS line"#,
        game,
        player,
        text,
        request_id.map(str::as_bytes),
        i64::from(most),
    )
    .fetch_optional(&mut *transaction)
    .await?;
    transaction.commit().await?;
    Ok(message)
}

/// Up to `limit` lines after a number, in order.
pub async fn read(
    executor: impl PgExecutor<'_>,
    game: Uuid,
    after: i32,
    limit: u32,
) -> Result<Vec<Message>, StoreError> {
    let messages = sqlx::query_as!(
        Message,
        r#"SELECT number, player_id, text AS "text!", create_time FROM chat
         WHERE game_id = $1 AND number > $2 AND text IS NOT NULL ORDER BY number LIMIT $3"#,
        game,
        after,
        i64::from(limit),
    );
    Ok(messages.fetch_all(executor).await?)
}

/// The number of the last line of each of these games that has any.
pub async fn latest(executor: impl PgExecutor<'_>, games: &[Uuid]) -> Result<Vec<(Uuid, i32)>, StoreError> {
    let latest = sqlx::query!(
        r#"SELECT game_id, max(number) AS "number!" FROM chat WHERE game_id = ANY ($1) GROUP BY game_id"#,
        games
    );
    Ok(latest.map(|row| (row.game_id, row.number)).fetch_all(executor).await?)
}

/// Up to `limit` of a player's own lines with their games, in order, after a game and a number.
#[doc(hidden)]
pub async fn written_by(
    executor: impl PgExecutor<'_>,
    player: Uuid,
    (game, number): (Uuid, i32),
    limit: u32,
) -> Result<Vec<(Uuid, Message)>, StoreError> {
    let lines = sqlx::query!(
        r#"SELECT game_id, number, text AS "text!", create_time FROM chat
           WHERE player_id = $1 AND (game_id, number) > ($2, $3) AND text IS NOT NULL ORDER BY game_id, number LIMIT $4"#,
        player,
        game,
        number,
        i64::from(limit),
    )
    .map(|row| (row.game_id, Message { number: row.number, player_id: player, text: row.text, create_time: row.create_time }));
    Ok(lines.fetch_all(executor).await?)
}

/// Erases all that a player has written.
pub async fn erase(executor: impl PgExecutor<'_>, player: Uuid) -> Result<(), StoreError> {
    sqlx::query!("UPDATE chat SET text = NULL, request_id = NULL WHERE player_id = $1", player)
        .execute(executor)
        .await?;
    Ok(())
}
