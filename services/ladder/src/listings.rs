//! Keeps banned and deleted players off the leaderboards. Their ratings stay, and come back with
//! the end of a ban.

use std::time::Duration;

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{Rankings, Result, results};

/// A ban runs out without telling anyone.
const SWEEP_EVERY: Duration = Duration::from_secs(15);
const LOCK_NOT_AVAILABLE: &str = "55P03";

impl Rankings {
    /// Takes a player off the leaderboards or puts them back, after a ban, its end, or the
    /// deletion of their account. Returns whether they are listed.
    pub async fn review(&self, player: Uuid) -> Result<bool> {
        let players = self.identity.players(&[player]).await?;
        let deleted = players.get(&player).is_some_and(|player| player.deleted);
        if deleted {
            sqlx::query!(
                "INSERT INTO listings (player_id, banned, deleted, pending) VALUES ($1, false, true, true)
                 ON CONFLICT (player_id) DO UPDATE SET deleted = true, pending = true",
                player,
            )
            .execute(&self.pool)
            .await?;
        }
        let banned = self.follow_bans().await?.contains(&player);
        Ok(!deleted && !banned)
    }

    /// Follows bans as they run out, until `shutdown`.
    pub async fn run(self, shutdown: CancellationToken) {
        let work = async {
            loop {
                if let Err(error) = self.follow_bans().await {
                    tracing::warn!(%error, "could not update who is on the leaderboards");
                }
                sleep(SWEEP_EVERY).await;
            }
        };
        shutdown.run_until_cancelled(work).await;
    }

    /// Returns everyone who is banned.
    async fn follow_bans(&self) -> Result<Vec<Uuid>> {
        loop {
            let banned = self.identity.banned().await?;
            let changed = sqlx::query!(
                "INSERT INTO listings (player_id, banned, deleted, pending)
                 SELECT coalesce(id, player_id), id IS NOT NULL, false, true
                 FROM unnest($1::uuid[]) AS id
                 FULL JOIN (SELECT player_id FROM listings WHERE banned) AS known ON player_id = id
                 WHERE id IS NULL OR player_id IS NULL ORDER BY 1
                 ON CONFLICT (player_id) DO UPDATE SET banned = excluded.banned, pending = true",
                &banned,
            )
            .execute(&self.pool)
            .await?;
            // What was just written may have overtaken a newer ban, so look until nothing differs.
            if changed.rows_affected() == 0 {
                self.apply_listings().await?;
                return Ok(banned);
            }
        }
    }

    async fn apply_listings(&self) -> Result<()> {
        let pending = sqlx::query_scalar!("SELECT player_id FROM listings WHERE pending").fetch_all(&self.pool).await?;
        if pending.is_empty() {
            return Ok(());
        }
        let mut transaction = self.pool.begin().await?;
        sqlx::query!("SET LOCAL lock_timeout = '3s'").execute(&mut *transaction).await?;
        match results::lock(&mut transaction, &pending).await {
            // A rebuild is running. The first sweep after it does this.
            Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(LOCK_NOT_AVAILABLE) => {
                return Ok(());
            }
            locked => locked?,
        }
        sqlx::query!(
            "WITH applied AS (
                 UPDATE listings SET pending = false WHERE pending AND player_id = ANY ($1)
                 RETURNING player_id, NOT (banned OR deleted) AS listed)
             UPDATE ratings r SET listed = applied.listed FROM applied
             WHERE r.player_id = applied.player_id AND r.listed <> applied.listed",
            &pending,
        )
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }
}
