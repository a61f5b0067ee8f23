//! Writes every read model anew from the log.

use hexhall_proto::Error;
use hexhall_store::Log;
use hexhall_store::outbox::{self, Scope};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::projection::GAMES_PER_BATCH;
use crate::{Projection, checkpoints, fold};

/// What a rebuild did.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rebuilt {
    /// How many games the log has.
    pub games: u64,
    /// Those that could not be projected, each with the reason.
    pub set_aside: Vec<(Uuid, String)>,
}

impl Projection {
    /// Rebuilds in one transaction. Servers may keep running: play goes on, and their lists stay
    /// as they were until it commits. `progress` is told how many games are done.
    pub async fn rebuild(mut self, mut progress: impl FnMut(u64)) -> Result<Rebuilt, Error> {
        let mut transaction = self.database.pool().begin().await?;
        checkpoints::exclude_workers(&mut transaction).await?;
        for model in self.models.iter().rev() {
            model.clear(&mut transaction).await?;
        }
        let (mut done, mut last) = (0, Uuid::nil());
        loop {
            let games = Log::games(&mut *transaction, last, GAMES_PER_BATCH as u32).await?;
            let Some(&end) = games.last() else { break };
            self.rebuild_games(&mut transaction, &games).await?;
            (done, last) = (done + games.len() as u64, end);
            progress(done);
        }
        transaction.commit().await?;

        self.drain(Scope::All).await?;
        let set_aside = checkpoints::failures(&mut *self.database.pool().acquire().await?).await?;
        Ok(Rebuilt { games: done, set_aside })
    }

    async fn rebuild_games(&self, transaction: &mut PgConnection, games: &[Uuid]) -> Result<(), Error> {
        let before = checkpoints::lock(transaction, games).await?;
        checkpoints::reset(transaction, games).await?;
        let entries =
            Log::read_many(&mut *transaction, &games.iter().map(|&game| (game, 0)).collect::<Vec<_>>()).await?;
        // Records that no worker has seen yet are left to one, so that their webhooks are sent.
        let is_behind =
            |&&(game, checkpoint): &&(Uuid, u32)| fold::entries_of(&entries, game).len() > checkpoint as usize;
        let behind: Vec<Uuid> = before.iter().filter(is_behind).map(|&(game, _)| game).collect();
        let pending = outbox::pending(&mut *transaction, &behind).await?;

        let mut changes = Vec::new();
        for (game, checkpoint) in before {
            let mut entries = fold::entries_of(&entries, game);
            if pending.contains(&game) {
                entries = &entries[..entries.len().min(checkpoint as usize)];
            }
            match fold::change(None, entries, 0) {
                Ok(change) => changes.extend(change),
                Err(failure) => checkpoints::set_aside(transaction, game, &failure).await?,
            }
        }
        self.project(transaction, &changes, true).await.map(drop)
    }
}
