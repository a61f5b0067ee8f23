//! Walks a game's log, version by version.

use std::sync::Arc;
use std::vec;

use hexhall_proto::Error;
use hexhall_proto::v1::Record;
use hexhall_store::Entry;
use hexhall_store::tail::{Cursor, End, Reach, Tail};
use hexhall_table::{Corrupt, Link, Seed, Table};
use uuid::Uuid;

use crate::{Tables, rollback};

/// Records read at once. It bounds what a slow reader holds, and how long a fold keeps its thread.
pub(crate) const PAGE: u16 = 256;

pub(crate) fn fold(before: Option<Table>, entry: &Entry) -> Result<(Table, Record), Corrupt> {
    Table::fold(before, entry.seed.map(Seed::new), &entry.body, entry.link)
}

pub(crate) fn cursor(table: &Table) -> Cursor {
    Cursor { game: table.id(), version: table.version(), link: table.link() }
}

/// The form in which a table stays in memory.
pub(crate) fn to_keep(table: &Arc<Table>) -> Arc<Table> {
    table.without_long_past().map_or_else(|| table.clone(), Arc::new)
}

/// A cursor in a game's log, with the table at that point.
pub struct History {
    tables: Tables,
    game: Uuid,
    table: Option<Arc<Table>>,
    page: vec::IntoIter<Entry>,
    /// Whether the last page ended at the log's head.
    saw_head: bool,
}

impl History {
    pub(crate) fn new(tables: Tables, game: Uuid, table: Option<Arc<Table>>) -> Self {
        Self { tables, game, table, page: vec::IntoIter::default(), saw_head: false }
    }

    /// The version reached; 0 before the first.
    pub fn version(&self) -> u32 {
        self.table.as_ref().map_or(0, |table| table.version())
    }

    /// The next version with its record, or nothing at the log's head. Safe to cancel. If the log
    /// has lost the version reached, the error's reason is `GAME_ROLLED_BACK`.
    pub async fn next(&mut self) -> Result<Option<(Arc<Table>, Record)>, Error> {
        self.next_within(PAGE.into()).await
    }

    /// Goes on to a version, or to the log's head if that comes first.
    pub async fn seek(&mut self, version: u32) -> Result<Option<Arc<Table>>, Error> {
        self.saw_head = false;
        while self.version() < version && !(self.saw_head && self.page.as_slice().is_empty()) {
            self.next_within(version - self.version()).await?;
        }
        Ok(self.table.clone())
    }

    async fn next_within(&mut self, records: u32) -> Result<Option<(Arc<Table>, Record)>, Error> {
        if self.page.as_slice().is_empty() {
            let Tail { entries, end } = self.read(Reach::Small(records.min(PAGE.into()) as u16)).await?;
            self.saw_head = matches!(end, End::Head);
            if entries.is_empty() && matches!(end, End::Large) {
                return Box::pin(self.next_large()).await;
            }
            self.page = entries.into_iter();
        }
        let Some(entry) = self.page.next() else {
            return Ok(None);
        };
        let folded = fold(self.table.take().map(Arc::unwrap_or_clone), &entry)?;
        Ok(Some(self.reach(folded)))
    }

    /// Such a record takes many megabytes and milliseconds to fold.
    async fn next_large(&mut self) -> Result<Option<(Arc<Table>, Record)>, Error> {
        let turn = self.tables.0.large_reads.enter_or_refuse(self.game).await?;
        let Some(entry) = self.read(Reach::OneLarge).await?.entries.into_iter().next() else {
            return Err(rollback::rolled_back());
        };
        let before = self.table.as_deref().cloned();
        let folded = tokio::task::spawn_blocking(move || (fold(before, &entry), turn).0);
        Ok(Some(self.reach(folded.await.map_err(Error::internal)??)))
    }

    async fn read(&self, reach: Reach) -> Result<Tail, Error> {
        let cursor = self.table.as_deref().map_or(Cursor::start(self.game), cursor);
        let tail = self.tables.database().log().tails(&[cursor], reach).await?.pop();
        match tail.ok_or_else(|| Error::internal("a cursor has no tail"))? {
            Tail { end: End::Diverged, .. } => Err(rollback::rolled_back()),
            Tail { entries, end: End::Unreadable(error) } if entries.is_empty() => Err(error.into()),
            tail => Ok(tail),
        }
    }

    fn reach(&mut self, (table, record): (Table, Record)) -> (Arc<Table>, Record) {
        let table = Arc::new(table);
        self.tables.0.landmarks.offer(self.table.insert(to_keep(&table)));
        (table, record)
    }

    pub(crate) fn table(&self) -> Option<&Arc<Table>> {
        self.table.as_ref()
    }

    pub(crate) fn link(&self) -> Link {
        self.table.as_ref().map_or(Link::default(), |table| table.link())
    }

    /// Takes the next version from memory instead of the log.
    pub(crate) fn step_to(&mut self, table: Arc<Table>) {
        self.page = vec::IntoIter::default();
        self.table = Some(table);
    }
}
