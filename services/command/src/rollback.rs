//! What a node does when the log has gone back, as after a failover to a replica that lagged.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use hexhall_proto::v1::{AbortCause, AbortCommand};
use hexhall_proto::{Error, ErrorKind};
use hexhall_store::Appended;
use hexhall_store::tail::{Cursor, End, Reach};
use hexhall_table::{Command, Order, Table};
use hexhall_telemetry::{counter, metric};
use time::{Duration, OffsetDateTime};
use tokio::sync::Notify;
use tokio::time::sleep;
use uuid::Uuid;

use crate::history::{PAGE, cursor};
use crate::settle::to_append;
use crate::slot::{Known, Slot};
use crate::{Tables, lock};

const REASON: &str = "GAME_ROLLED_BACK";
/// Far longer than a replica should lag.
const REMEMBER: Duration = Duration::hours(1);
const GAMES_PER_READ: usize = 1024;
const RETRY: Duration = Duration::seconds(1);

pub(crate) fn rolled_back() -> Error {
    let message = "The database has lost this game's latest versions. Drop what you hold of it, and read it anew.";
    Error::conflict(REASON, message)
}

pub(crate) fn is_rollback(error: &Error) -> bool {
    error.reason() == REASON
}

/// The games that this node has seen end lately. Their seeds are out, and foretell every roll.
#[derive(Default)]
pub(crate) struct Endings {
    by_game: Mutex<HashMap<Uuid, Ending>>,
    in_doubt: Notify,
}

struct Ending {
    cursor: Cursor,
    /// Tells the game from one that was lost whole and made again, with a new seed.
    created: OffsetDateTime,
    ended: OffsetDateTime,
}

impl Endings {
    pub(crate) fn note(&self, table: &Table, now: impl FnOnce() -> OffsetDateTime) {
        if let Some(ended) = table.end_time().filter(|&ended| now() - ended < REMEMBER) {
            let ending = Ending { cursor: cursor(table), created: table.create_time(), ended };
            lock(&self.by_game).insert(table.id(), ending);
        }
    }

    pub(crate) fn forget_old(&self, now: OffsetDateTime) {
        lock(&self.by_game).retain(|_, ending| now - ending.ended < REMEMBER);
    }

    /// Whether a game goes on although its seed has been revealed.
    pub(crate) fn is_undone(&self, table: &Table) -> bool {
        !table.is_over() && lock(&self.by_game).get(&table.id()).is_some_and(|end| end.created == table.create_time())
    }
}

impl Tables {
    /// Drops a game from memory and ends its streams, once for all who have seen the same.
    pub(crate) fn roll_back(&self, slot: &Slot, seen: &Known) {
        if slot.roll_back(seen) {
            report(slot.game, seen.table.as_ref().map_or(0, |table| table.version()));
            self.0.endings.in_doubt.notify_one();
        }
    }

    /// Gives the aborted game, or nothing if the log has moved on.
    pub(crate) async fn abort_revealed(&self, table: &Table) -> Result<Option<Arc<Table>>, Error> {
        let abort = AbortCommand { cause: AbortCause::RolledBack.into() };
        let order = Order::by_server(Command::Abort(abort), self.database().now());
        let decided = table.decide(&order)?.ok_or_else(|| Error::internal("a live game's abort changed nothing"))?;
        if self.database().log().append(to_append(&decided, table.link(), None)).await? == Appended::Conflict {
            return Ok(None);
        }
        tracing::error!(game = %table.id(), "a game whose end was lost is aborted, since its seed was revealed");
        Ok(Some(Arc::new(decided.table)))
    }

    /// Nobody watches an ended game, so its loss has to be looked for.
    pub(crate) async fn guard_endings(&self) {
        let mut successions = self.database().successions();
        loop {
            tokio::select! {
                Ok(()) = successions.changed() => {}
                () = self.0.endings.in_doubt.notified() => {}
            }
            while let Err(error) = self.check_endings().await {
                tracing::warn!(%error, "cannot check that ended games are still ended");
                sleep(RETRY.unsigned_abs()).await;
            }
        }
    }

    async fn check_endings(&self) -> Result<(), Error> {
        let mut unchecked: Vec<Cursor> = lock(&self.0.endings.by_game).values().map(|ending| ending.cursor).collect();
        while !unchecked.is_empty() {
            let cursors = unchecked.split_off(unchecked.len().saturating_sub(GAMES_PER_READ));
            let tails = self.database().log().tails(&cursors, Reach::Small(PAGE)).await?;
            for (cursor, tail) in cursors.into_iter().zip(tails) {
                match tail.end {
                    End::Diverged => self.end_again(cursor).await?,
                    End::Reach if tail.entries.is_empty() => unchecked.push(cursor),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Loading the game is what aborts it.
    async fn end_again(&self, lost: Cursor) -> Result<(), Error> {
        let was_in_memory = self.cached(lost.game).is_some();
        match self.latest(lost.game).await {
            Err(error) if matches!(error.kind(), ErrorKind::Unavailable | ErrorKind::Conflict) => return Err(error),
            _ if was_in_memory => {}
            _ => report(lost.game, lost.version),
        }
        lock(&self.0.endings.by_game).retain(|_, ending| ending.cursor.link != lost.link);
        Ok(())
    }
}

fn report(game: Uuid, version: u32) {
    tracing::error!(%game, version, "the log has gone back, and lacks what this node knew of a game");
    counter!(metric::ROLLBACKS).increment(1);
}
