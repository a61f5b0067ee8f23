//! The tables of games that were projected lately, kept to save folding them again.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hexhall_table::Table;
use uuid::Uuid;

const KEEP: Duration = Duration::from_secs(300);

/// A table takes about 8 kB. Games beyond these are folded from their start.
const MOST_TABLES: usize = 32_768;

type Cache = Box<dyn Fn(Uuid) -> Option<Arc<Table>> + Send + Sync>;

#[derive(Default)]
pub(crate) struct Projected {
    tables: HashMap<Uuid, (Arc<Table>, Instant)>,
    other_cache: Option<Cache>,
}

impl Projected {
    pub(crate) fn share_with(&mut self, cache: Cache) {
        self.other_cache = Some(cache);
    }

    pub(crate) fn keep(&mut self, table: Table) {
        if table.is_over() || self.tables.len() >= MOST_TABLES {
            return;
        }
        // Equal links mean equal logs, and so equal tables.
        let cached = self.other_cache.as_ref().and_then(|cache| cache(table.id()));
        let table = cached.filter(|cached| cached.link() == table.link()).unwrap_or_else(|| Arc::new(table));
        self.tables.insert(table.id(), (table, Instant::now()));
    }

    pub(crate) fn take(&mut self, game: Uuid) -> Option<Table> {
        self.tables.remove(&game).map(|(table, _)| Arc::unwrap_or_clone(table))
    }

    pub(crate) fn evict_idle(&mut self) {
        self.tables.retain(|_, (_, used)| used.elapsed() < KEEP);
    }
}
