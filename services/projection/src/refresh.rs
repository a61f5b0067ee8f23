//! Writes anew the views and summaries that an earlier release has left.

use hexhall_proto::Error;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::projection::{GAMES_PER_GENTLE_BATCH, Signals};
use crate::reading::{self, Reading};
use crate::{Batch, Projection, checkpoints};

impl Projection {
    /// Takes one batch, and returns whether more may be waiting. Nobody is notified.
    pub(crate) async fn refresh(&self) -> Result<bool, Error> {
        let mut transaction = self.database.pool().begin().await?;
        if !checkpoints::try_share(&mut transaction).await? {
            return Ok(true);
        }
        // The newest games are the likeliest to be read.
        let mut games: Vec<Uuid> = sqlx::query_scalar!(
            "DELETE FROM outdated_views WHERE game_id IN (
                 SELECT game_id FROM outdated_views ORDER BY game_id DESC LIMIT $1 FOR UPDATE SKIP LOCKED)
             RETURNING game_id",
            GAMES_PER_GENTLE_BATCH as i64,
        )
        .fetch_all(&mut *transaction)
        .await?;
        if games.is_empty() {
            return Ok(false);
        }
        games.sort_unstable();

        for games in self.database.lanes().group(games, |&game| game).into_values() {
            self.refresh_games(&mut transaction, &games).await?;
        }
        transaction.commit().await?;
        Ok(true)
    }

    async fn refresh_games(&self, transaction: &mut PgConnection, games: &[Uuid]) -> Result<(), Error> {
        let projected = checkpoints::lock(transaction, games).await?.into_iter();
        let last_record =
            |(game, version): (Uuid, u32)| Some(Reading::new(game, None, version.checked_sub(1)?, version));
        let mut readings: Vec<Reading> = projected.filter_map(last_record).collect();
        while !readings.iter().all(Reading::is_done) {
            let changes = &reading::next_changes(transaction, &mut readings).await?;
            let mut batch = Batch { connection: transaction, changes, rebuilding: true, signals: Signals::new() };
            for model in &self.models {
                model.refresh(&mut batch).await?;
            }
        }
        Ok(())
    }
}
