//! Past versions to fold from, so that a page of a long game costs the same wherever it lies.

use std::sync::Arc;

use hexhall_table::Table;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use uuid::Uuid;

use crate::slots::weight;

/// A game has one landmark in each stretch of this many versions.
const STRETCH: u32 = 64;
const MOST_BYTES: u64 = 48 << 20;
const USUAL_COUNT: usize = 4096;

/// A landmark may be from a past that the log has lost. Reading on from it shows that.
pub(crate) struct Landmarks(Cache<(Uuid, u32), Arc<Table>, ByBytes>);

#[derive(Clone)]
struct ByBytes;

impl Weighter<(Uuid, u32), Arc<Table>> for ByBytes {
    fn weight(&self, _: &(Uuid, u32), table: &Arc<Table>) -> u64 {
        weight(table) as u64
    }
}

impl Default for Landmarks {
    fn default() -> Self {
        Self(Cache::with_weighter(USUAL_COUNT, MOST_BYTES, ByBytes))
    }
}

impl Landmarks {
    /// Keeps a table if it begins a stretch. A game's first version is worth that only in a fork.
    pub(crate) fn offer(&self, table: &Arc<Table>) {
        let version = table.version();
        if version.is_multiple_of(STRETCH) || version == 1 && !table.terms().fork_of.is_empty() {
            self.0.insert(key(table), table.clone());
        }
    }

    /// The nearest one before a version, and never at it: the read in between is its proof.
    pub(crate) fn before(&self, game: Uuid, version: u32) -> Option<Arc<Table>> {
        let mut nearest_first = (0..=version / STRETCH).rev().filter_map(|stretch| self.0.get(&(game, stretch)));
        nearest_first.find(|table| table.version() < version)
    }

    pub(crate) fn remove(&self, table: &Table) {
        self.0.remove(&key(table));
    }
}

fn key(table: &Table) -> (Uuid, u32) {
    (table.id(), table.version() / STRETCH)
}
