//! Writes every read model anew from the log.

use hexhall_proto::Error;
use hexhall_store::outbox::{self, Scope};
use hexhall_store::{Log, tail};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::projection::GAMES_PER_BATCH;
use crate::reading::Reading;
use crate::{Projection, checkpoints};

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
        let (mut done, mut last, lanes) = (0, Uuid::nil(), self.database.lanes().clone());
        loop {
            let games = Log::games(&mut *transaction, last, (GAMES_PER_BATCH * lanes.all().len()) as u32).await?;
            let Some(&end) = games.last() else { break };
            for games in lanes.group(games.iter().copied(), |&game| game).into_values() {
                self.rebuild_games(&mut transaction, &games).await?;
            }
            (done, last) = (done + games.len() as u64, end);
            progress(done);
        }
        transaction.commit().await?;

        self.drain(lanes.all().to_vec(), Scope::All).await?;
        let set_aside = checkpoints::failures(&mut *self.database.pool().acquire().await?).await?;
        Ok(Rebuilt { games: done, set_aside })
    }

    async fn rebuild_games(&self, transaction: &mut PgConnection, games: &[Uuid]) -> Result<(), Error> {
        let before = checkpoints::lock(transaction, games).await?;
        checkpoints::reset(transaction, games).await?;
        let heads = tail::heads(&mut *transaction, games).await?;
        // Records that no worker has seen yet are left to one, so that their webhooks are sent.
        let behind = before.iter().zip(&heads).filter(|&(&(_, checkpoint), &head)| head > checkpoint);
        let behind: Vec<Uuid> = behind.map(|(&(game, _), _)| game).collect();
        let pending = outbox::pending(&mut *transaction, &behind).await?;

        let from_the_start = |((game, checkpoint), head)| {
            Reading::new(game, None, 0, if pending.contains(&game) { checkpoint } else { head })
        };
        let mut games: Vec<Reading> = before.into_iter().zip(heads).map(from_the_start).collect();
        self.catch_up(transaction, &mut games, true).await.map(drop)
    }
}
