//! Reads games through a node's memory, which it holds to the log at every read.

use std::sync::Arc;

use hexhall_proto::Error;
use hexhall_store::tail::{End, Reach, Tail};
use hexhall_store::{Database, Topic};
use hexhall_table::{Link, Table};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::history::{self, PAGE, fold};
use crate::landmarks::Landmarks;
use crate::lane::Lane;
use crate::rollback::{Endings, is_rollback};
use crate::settle::wait_for;
use crate::slot::{Known, Slot};
use crate::slots::Slots;
use crate::{Feed, History, follower};

/// Reads games from the log, through a cache. Clones share it.
#[derive(Clone)]
pub struct Tables(pub(crate) Arc<Memory>);

pub(crate) struct Memory {
    database: Database,
    pub(crate) slots: Slots,
    pub(crate) landmarks: Landmarks,
    pub(crate) endings: Endings,
    pub(crate) large_reads: Lane,
}

impl Tables {
    /// An empty cache.
    pub fn new(database: Database) -> Self {
        Self(Arc::new(Memory {
            database,
            slots: Slots::default(),
            landmarks: Landmarks::default(),
            endings: Endings::default(),
            large_reads: Lane::narrow(),
        }))
    }

    /// Brings other nodes' moves and chat to this node's feeds, notices if the log goes back, and
    /// frees idle games.
    pub async fn run(self, shutdown: CancellationToken) {
        shutdown.run_until_cancelled(async { tokio::join!(follower::run(&self), self.guard_endings()) }).await;
    }

    /// A game as of the log's head: never older than a command that any node has acknowledged. A
    /// long fork's first version comes without its events, which its [`history`](Self::history) has.
    pub async fn latest(&self, game: Uuid) -> Result<Arc<Table>, Error> {
        self.refresh(&self.slot(game)).await
    }

    /// A game after a signal that its log has grown past a version. If this node made the record,
    /// the log need not be asked.
    #[doc(hidden)]
    pub async fn after_signal(&self, game: Uuid, version: u32) -> Result<Arc<Table>, Error> {
        let slot = self.slot(game);
        // The signal comes just before the command that caused it has put its table in place.
        drop(wait_for(&slot.deciding).await?);
        match slot.table().filter(|table| table.version() > version) {
            Some(table) => Ok(table),
            None => self.refresh(&slot).await,
        }
    }

    /// A game as this node last saw it, if it is in memory. Then [`latest`](Self::latest) is cheap.
    pub fn cached(&self, game: Uuid) -> Option<Arc<Table>> {
        self.0.slots.existing(game)?.table()
    }

    /// A cursor before a game's first record.
    pub fn history(&self, game: Uuid) -> History {
        History::new(self.clone(), game, None)
    }

    /// A cursor at a version, or at the log's head if that comes first.
    pub async fn history_at(&self, game: Uuid, version: u32) -> Result<History, Error> {
        let latest = self.cached(game);
        // A caller's version may be anything, and landmarks are looked for downwards.
        let known = latest.as_ref().map_or(0, |table| table.version());
        let mut start =
            latest.filter(|_| known <= version).or_else(|| self.0.landmarks.before(game, known.min(version)));
        loop {
            let mut history = History::new(self.clone(), game, start.clone());
            match (history.seek(version).await, start) {
                (Err(error), Some(lost)) if is_rollback(&error) => {
                    self.0.landmarks.remove(&lost);
                    start = self.0.landmarks.before(game, lost.version());
                }
                (outcome, _) => return outcome.map(|_| history),
            }
        }
    }

    /// Follows a game from a version that its log has reached.
    pub async fn feed(&self, game: Uuid, after: u32) -> Result<Feed, Error> {
        let slot = self.slot(game);
        // In this order, a version that the log lacks now will be announced to the subscription.
        let (rollbacks, live) = (slot.rollbacks(), slot.subscribe());
        self.refresh(&slot).await?;
        Ok(Feed::new(self.history_at(game, after).await?, slot, live, rollbacks))
    }

    /// Tells every node's feeds of a line of chat that has been stored.
    pub fn announce_chat(&self, game: Uuid, number: i32) {
        if let Some(slot) = self.0.slots.existing(game) {
            slot.saw_chat(number);
        }
        self.database().signals().send(Topic::Chat, game);
    }

    /// The error for a game that does not exist, or that the caller may not know of.
    pub fn not_found(game: Uuid) -> Error {
        Error::not_found("GAME_NOT_FOUND", format!("There is no game {game}, or it is private."))
    }

    /// The time that records go by, which is the database's.
    #[doc(hidden)]
    pub fn now(&self) -> time::OffsetDateTime {
        self.database().now()
    }

    pub(crate) fn database(&self) -> &Database {
        &self.0.database
    }

    pub(crate) fn slot(&self, game: Uuid) -> Arc<Slot> {
        self.0.slots.of(game)
    }

    /// Takes note of a committed version, and gives it in the form in which it is kept.
    pub(crate) fn advance(&self, slot: &Slot, previous: Link, next: &Arc<Table>) -> Arc<Table> {
        let next = history::to_keep(next);
        self.0.endings.note(&next, || self.database().now());
        self.0.landmarks.offer(&next);
        slot.advance(previous, &next);
        next
    }

    /// Brings a slot to the log's head.
    pub(crate) async fn refresh(&self, slot: &Slot) -> Result<Arc<Table>, Error> {
        loop {
            let known = slot.known();
            let head = match &known.table {
                Some(table) => {
                    let mut tails = self.database().log().tails(&[history::cursor(table)], Reach::Small(PAGE)).await?;
                    let tail = tails.pop().ok_or_else(|| Error::internal("a cursor has no tail"))?;
                    self.catch_up(slot, &known, tail).await?
                }
                None => Box::pin(self.load(slot)).await?,
            };
            if let Some(head) = head {
                return Ok(head);
            }
        }
    }

    /// Folds a tail onto what was known when it was asked for. Gives the result, if that is the head.
    pub(crate) async fn catch_up(&self, slot: &Slot, known: &Known, tail: Tail) -> Result<Option<Arc<Table>>, Error> {
        let Some(mut table) = known.table.clone() else {
            return Ok(None);
        };
        for entry in &tail.entries {
            let next = Arc::new(fold(Some(Table::clone(&table)), entry)?.0);
            table = self.advance(slot, table.link(), &next);
        }
        match tail.end {
            End::Head => return Ok(Some(table)),
            End::Reach => {}
            End::Large => {
                let mut history = History::new(self.clone(), slot.game, Some(table.clone()));
                if let Some((next, _)) = Box::pin(history.next()).await? {
                    self.advance(slot, table.link(), &next);
                }
            }
            End::Unreadable(error) => return Err(error.into()),
            End::Diverged => self.roll_back(slot, known),
        }
        Ok(None)
    }

    /// Reads a game from its first record. Gives nothing if another caller has just done so.
    async fn load(&self, slot: &Slot) -> Result<Option<Arc<Table>>, Error> {
        let _alone = wait_for(&slot.loading).await.map_err(|_| still_loading())?;
        if slot.table().is_some() {
            return Ok(None);
        }
        let mut history = self.history(slot.game);
        loop {
            let mut head = history.seek(u32::MAX).await?.ok_or_else(|| Self::not_found(slot.game))?;
            if self.0.endings.is_undone(&head) {
                let Some(aborted) = self.abort_revealed(&head).await? else { continue };
                head = aborted;
            }
            return Ok(Some(self.advance(slot, Link::default(), &head)));
        }
    }
}

fn still_loading() -> Error {
    Error::unavailable("GAME_RELOADING", "The game is still being read from the database. Send the same request again.")
}
