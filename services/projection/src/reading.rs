//! Turns games' stored records into changes, a bounded amount at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};

use hexhall_proto::Error;
use hexhall_store::Entry;
use hexhall_store::tail::{self, Cursor, End, Reach, Tail};
use hexhall_table::{Corrupt, Seed, Table};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Change, checkpoints};

/// About 2 MB as stored, and ten times that once decoded.
const RECORDS_PER_READ: u16 = 8192;

/// One game on its way to the log's head.
pub(crate) struct Reading {
    pub(crate) game: Uuid,
    /// The game as far as it has been folded.
    pub(crate) table: Option<Table>,
    /// Records up to here have been projected, and are only folded.
    checkpoint: u32,
    /// Records past this one are left alone.
    until: u32,
    next: Next,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Small,
    Large,
    Nothing,
}

impl Reading {
    pub(crate) fn new(game: Uuid, table: Option<Table>, checkpoint: u32, until: u32) -> Self {
        Self { game, table, checkpoint, until, next: Next::Small }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.next == Next::Nothing
    }

    pub(crate) fn give_up(&mut self) {
        (self.table, self.next) = (None, Next::Nothing);
    }

    fn cursor(&self) -> Cursor {
        let at = |table: &Table| Cursor { game: self.game, version: table.version(), link: table.link() };
        self.table.as_ref().map_or(Cursor::start(self.game), at)
    }

    /// One game's corruption must not stop the others, even if it makes the engine panic.
    fn take(&mut self, Tail { mut entries, end }: Tail) -> Result<Option<Change>, String> {
        entries.retain(|entry| entry.version <= self.until);
        let folded = catch_unwind(AssertUnwindSafe(|| self.fold(&entries)));
        let change = folded.map_err(|_| "folding its records panicked")?.map_err(|error| error.to_string())?;
        self.next = match end {
            _ if self.cursor().version >= self.until => Next::Nothing,
            End::Head => Next::Nothing,
            End::Large => Next::Large,
            End::Unreadable(error) if entries.is_empty() => return Err(error.to_string()),
            End::Reach | End::Unreadable(_) => Next::Small,
            End::Diverged => {
                self.table = None;
                Next::Small
            }
        };
        Ok(change)
    }

    fn fold(&mut self, entries: &[Entry]) -> Result<Option<Change>, Corrupt> {
        let (mut before, mut records) = (None, Vec::new());
        for entry in entries {
            if entry.version == self.checkpoint + 1 {
                before.clone_from(&self.table);
            }
            let (next, record) = Table::fold(self.table.take(), entry.seed.map(Seed::new), &entry.body, entry.link)?;
            self.table = Some(next);
            if entry.version > self.checkpoint {
                records.push(record);
            }
        }
        let after = self.table.as_ref().filter(|_| !records.is_empty()).cloned();
        self.table = self.table.take().map(|table| table.without_long_past().unwrap_or(table));
        self.checkpoint = self.checkpoint.max(self.cursor().version);
        Ok(after.map(|after| Change { before, after, records }))
    }
}

/// Reads on in games that are given in order. Those that cannot be folded are set aside.
pub(crate) async fn next_changes(transaction: &mut PgConnection, games: &mut [Reading]) -> Result<Vec<Change>, Error> {
    let (mut due, reach): (Vec<&mut Reading>, _) = match games.iter().position(|game| game.next == Next::Large) {
        Some(large) => (vec![&mut games[large]], Reach::OneLarge),
        None => (games.iter_mut().filter(|game| !game.is_done()).collect(), Reach::Small(RECORDS_PER_READ)),
    };
    let cursors: Vec<Cursor> = due.iter().map(|game| game.cursor()).collect();
    let tails = tail::read(&mut *transaction, &cursors, reach).await?;

    let mut changes = Vec::new();
    for (reading, tail) in due.iter_mut().zip(tails) {
        match reading.take(tail) {
            Ok(change) => changes.extend(change),
            Err(failure) => {
                checkpoints::set_aside(transaction, reading.game, &failure).await?;
                reading.give_up();
            }
        }
        tokio::task::consume_budget().await;
    }
    Ok(changes)
}
