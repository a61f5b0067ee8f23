//! The versions that are being sent just now, each rendered once for all its readers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hexhall_proto::Error;
use hexhall_table::edition::Edition;
use hexhall_table::{Link, Table};
use hexhall_words::Language;
use quick_cache::UnitWeighter;
use quick_cache::sync::{Cache, DefaultLifecycle};

use crate::Services;

/// A version's readers all come within milliseconds.
const MOST_EDITIONS: usize = 512;
/// An edition holds names, which may change.
const FRESH_FOR: Duration = Duration::from_secs(1);

type Key = (Link, u64);

pub(super) struct Editions(Cache<Key, (Arc<Edition>, Instant), UnitWeighter, foldhash::fast::RandomState>);

impl Default for Editions {
    fn default() -> Self {
        let (hasher, lifecycle) = (Default::default(), DefaultLifecycle::default());
        Self(Cache::with(MOST_EDITIONS, MOST_EDITIONS as u64, UnitWeighter, hasher, lifecycle))
    }
}

impl Editions {
    fn of(&self, table: &Table, language: &Language) -> Arc<Edition> {
        let key = (table.link(), language.fingerprint());
        if let Some((edition, _)) = self.0.get(&key).filter(|(_, made)| made.elapsed() < FRESH_FOR) {
            return edition;
        }
        let edition = Arc::new(Edition::new(language.clone()));
        // A fork's first version holds its whole past.
        if table.version() > 1 {
            self.0.insert(key, (edition.clone(), Instant::now()));
        }
        edition
    }
}

impl Services {
    pub(super) async fn edition(
        &self,
        table: &Table,
        language: &Language,
        with_view: bool,
    ) -> Result<Arc<Edition>, Error> {
        let edition = self.games.editions.of(table, language);
        if with_view && !edition.has_names() {
            edition.name_players(table, &Box::pin(self.identity.players(&table.members())).await?);
        }
        Ok(edition)
    }
}
