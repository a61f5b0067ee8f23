//! Walks a game's log, version by version.

use std::sync::Arc;
use std::vec;

use hexhall_proto::Error;
use hexhall_proto::v1::Record;
use hexhall_store::{Entry, Log};
use hexhall_table::{Corrupt, Seed, Table};
use uuid::Uuid;

/// Records read at once. It bounds what a slow reader holds, and how long a fold keeps its thread.
const PAGE: u32 = 256;

pub(crate) fn fold(before: Option<Table>, entry: &Entry) -> Result<(Table, Record), Corrupt> {
    Table::fold(before, entry.seed.map(Seed::new), &entry.body, entry.link)
}

/// A cursor in a game's log, with the table at that point.
pub struct History {
    log: Log,
    game: Uuid,
    table: Option<Arc<Table>>,
    page: vec::IntoIter<Entry>,
}

impl History {
    pub(crate) fn new(log: Log, game: Uuid, table: Option<Arc<Table>>) -> Self {
        Self { log, game, table, page: vec::IntoIter::default() }
    }

    /// The version reached; 0 before the first.
    pub fn version(&self) -> u32 {
        self.table.as_ref().map_or(0, |table| table.version())
    }

    /// The next version with its record, or nothing at the log's head. Safe to cancel.
    pub async fn next(&mut self) -> Result<Option<(Arc<Table>, Record)>, Error> {
        if self.page.as_slice().is_empty() {
            let after = self.version();
            self.page = self.log.read_range(self.game, after, after.saturating_add(PAGE)).await?.into_iter();
        }
        let Some(entry) = self.page.next() else {
            return Ok(None);
        };
        let (table, record) = fold(self.table.take().map(Arc::unwrap_or_clone), &entry)?;
        Ok(Some((self.table.insert(Arc::new(table)).clone(), record)))
    }

    /// Goes on to a version, or to the log's head if that comes first.
    pub async fn seek(&mut self, version: u32) -> Result<Option<Arc<Table>>, Error> {
        while self.version() < version && self.next().await?.is_some() {}
        Ok(self.table.clone())
    }

    pub(crate) fn table(&self) -> Option<&Arc<Table>> {
        self.table.as_ref()
    }

    /// Takes the next version from memory instead of the log.
    pub(crate) fn step_to(&mut self, table: Arc<Table>) {
        self.page = vec::IntoIter::default();
        self.table = Some(table);
    }
}
