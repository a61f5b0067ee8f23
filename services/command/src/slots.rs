//! Which games stay in a node's memory.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use hexhall_table::Table;
use hexhall_telemetry::{gauge, metric};
use prost::Message;
use uuid::Uuid;

use crate::lock;
use crate::slot::Slot;

/// How long a game that nobody uses or watches stays in memory.
const KEEP_LIVE: Duration = Duration::from_secs(300);
const KEEP_ENDED: Duration = Duration::from_secs(30);
/// What all such games may take. Beyond it, those that were used longest ago go.
const IDLE_BYTES: usize = 128 << 20;

#[derive(Default)]
pub(crate) struct Slots(Mutex<HashMap<Uuid, Kept>>);

struct Kept {
    slot: Arc<Slot>,
    used: Instant,
}

impl Slots {
    /// A game's slot, which is made if need be and counts as used.
    pub(crate) fn of(&self, game: Uuid) -> Arc<Slot> {
        let (mut slots, now) = (lock(&self.0), Instant::now());
        let kept = slots.entry(game).or_insert_with(|| Kept { slot: Arc::new(Slot::new(game)), used: now });
        kept.used = now;
        kept.slot.clone()
    }

    pub(crate) fn existing(&self, game: Uuid) -> Option<Arc<Slot>> {
        lock(&self.0).get(&game).map(|kept| kept.slot.clone())
    }

    pub(crate) fn watched(&self) -> Vec<Arc<Slot>> {
        lock(&self.0).values().filter(|kept| kept.slot.is_watched()).map(|kept| kept.slot.clone()).collect()
    }

    pub(crate) fn evict_idle(&self) {
        let mut slots = lock(&self.0);
        let idle = slots.values().filter(|kept| Arc::strong_count(&kept.slot) == 1);
        let mut idle: Vec<_> = idle.map(|Kept { slot, used }| (*used, slot.game, slot.table())).collect();
        idle.sort_unstable_by_key(|&(used, ..)| Reverse(used));
        let mut bytes = 0;
        for (used, game, table) in idle {
            let table = table.filter(|table| used.elapsed() < if table.is_over() { KEEP_ENDED } else { KEEP_LIVE });
            bytes += table.as_deref().map_or(0, weight);
            if table.is_none() || bytes > IDLE_BYTES {
                slots.remove(&game);
            }
        }
        gauge!(metric::GAMES_IN_MEMORY).set(slots.len() as f64);
    }
}

/// About the bytes that a table takes. Only what its creator sent varies much, such as a sandbox.
pub(crate) fn weight(table: &Table) -> usize {
    8192 + 16 * table.request().encoded_len()
}
