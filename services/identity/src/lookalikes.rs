//! Keeps a new username from passing for an existing one.

use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Identity, Result, names};

const BATCH: i64 = 1000;

/// Stores the skeletons of a player's new username, unless another account has one of them.
pub(crate) async fn claim(transaction: &mut PgConnection, player: Uuid, username: &str) -> Result<bool> {
    let skeletons = names::skeletons(username);
    // No index can be unique here, since older accounts may look alike. They are locked in order.
    sqlx::query!(
        "SELECT FROM unnest($1::text[]) AS skeleton, pg_advisory_xact_lock(hashtextextended(skeleton, 0))",
        &skeletons,
    )
    .execute(&mut *transaction)
    .await?;
    let stored = sqlx::query!(
        "UPDATE players SET username_skeletons = $2
         WHERE id = $1 AND NOT EXISTS (SELECT FROM players WHERE username_skeletons && $2 AND id <> $1)",
        player,
        &skeletons,
    );
    Ok(stored.execute(transaction).await?.rows_affected() > 0)
}

impl Identity {
    /// Brings the skeletons in line with the accounts that an earlier release created or deleted.
    pub(crate) async fn mend_skeletons(&self) -> Result<()> {
        loop {
            let behind = sqlx::query!(
                "SELECT id, username FROM players WHERE (username IS NULL) <> (username_skeletons IS NULL) LIMIT $1",
                BATCH,
            )
            .fetch_all(&self.pool)
            .await?;
            if behind.is_empty() {
                return Ok(());
            }
            // Postgres has no ragged arrays, and no name holds a line break.
            let lines = |name: &String| names::skeletons(name).join("\n");
            let (ids, skeletons): (Vec<Uuid>, Vec<Option<String>>) =
                behind.iter().map(|player| (player.id, player.username.as_ref().map(lines))).unzip();
            sqlx::query!(
                r"UPDATE players SET username_skeletons = string_to_array(lines, E'\n')
                  FROM unnest($1::uuid[], $2::text[]) AS new (id, lines)
                  WHERE players.id = new.id AND (username IS NULL) = (lines IS NULL)",
                &ids,
                &skeletons as _,
            )
            .execute(&self.pool)
            .await?;
        }
    }
}
