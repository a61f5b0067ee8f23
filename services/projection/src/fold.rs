//! Turns a game's stored entries into a change.

use std::panic::{AssertUnwindSafe, catch_unwind};

use hexhall_store::Entry;
use hexhall_table::{Corrupt, Seed, Table};

use crate::Change;

/// Folds `entries` onto `known`, and gives what lies past the checkpoint, if anything does. One
/// game's corruption must not stop the others, even if it makes the engine panic.
pub(crate) fn change(known: Option<Table>, entries: &[Entry], checkpoint: u32) -> Result<Option<Change>, String> {
    match catch_unwind(AssertUnwindSafe(|| fold(known, entries, checkpoint))) {
        Ok(change) => change.map_err(|error| error.to_string()),
        Err(_) => Err("folding its records panicked".into()),
    }
}

fn fold(mut table: Option<Table>, entries: &[Entry], checkpoint: u32) -> Result<Option<Change>, Corrupt> {
    let (mut before, mut records) = (None, Vec::new());
    for entry in entries {
        if entry.version == checkpoint + 1 {
            before.clone_from(&table);
        }
        let (next, record) = Table::fold(table, entry.seed.map(Seed::new), &entry.body, entry.link)?;
        table = Some(next);
        if entry.version > checkpoint {
            records.push(record);
        }
    }
    Ok(table.filter(|_| !records.is_empty()).map(|after| Change { before, after, records }))
}

/// One game's run of entries, out of many games' in order.
pub(crate) fn entries_of(entries: &[Entry], game: uuid::Uuid) -> &[Entry] {
    &entries[entries.partition_point(|entry| entry.game < game)..entries.partition_point(|entry| entry.game <= game)]
}
