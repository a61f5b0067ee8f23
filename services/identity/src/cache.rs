//! What this node remembers, so that a move costs no query for its token or its players' names.

use std::{
    collections::{HashMap, HashSet},
    sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard},
    time::{Duration, Instant},
};

use hexhall_proto::v1 as pb;
use uuid::Uuid;

use crate::{Caller, token};

/// A full map is emptied: its entries cost one query each to get back.
const CAPACITY: usize = 100_000;

/// Bounds the harm if this node misses a change.
const LIFETIME: Duration = Duration::from_mins(10);

#[derive(Default)]
pub(crate) struct Cache(RwLock<Entries>);

#[derive(Default)]
struct Entries {
    epoch: Epoch,
    callers: HashMap<token::Hash, (Caller, Instant)>,
    players: HashMap<Uuid, (pb::Player, Instant)>,
}

/// Taken before a query. If it has moved on afterwards, the answer may be stale and is not kept.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Epoch(u64);

impl Cache {
    pub(crate) fn epoch(&self) -> Epoch {
        self.read().epoch
    }

    pub(crate) fn caller(&self, hash: &token::Hash) -> Option<Caller> {
        self.read().callers.get(hash).and_then(fresh)
    }

    pub(crate) fn player(&self, id: Uuid) -> Option<pb::Player> {
        self.read().players.get(&id).and_then(fresh)
    }

    pub(crate) fn keep_caller(&self, seen: Epoch, hash: token::Hash, caller: Caller, left: Duration) {
        let mut entries = self.write();
        if entries.epoch == seen {
            keep(&mut entries.callers, hash, caller, left.min(LIFETIME));
        }
    }

    pub(crate) fn keep_player(&self, seen: Epoch, id: Uuid, player: pb::Player) {
        let mut entries = self.write();
        if entries.epoch == seen {
            keep(&mut entries.players, id, player, LIFETIME);
        }
    }

    /// Drops all that is known of these players and keys.
    pub(crate) fn forget(&self, owners: &HashSet<Uuid>) {
        let mut entries = self.write();
        entries.epoch.0 += 1;
        let kept = |caller: &Caller| caller.owner_id().is_none_or(|id| !owners.contains(&id));
        entries.callers.retain(|_, (caller, _)| kept(caller));
        for owner in owners {
            entries.players.remove(owner);
        }
    }

    fn read(&self) -> RwLockReadGuard<'_, Entries> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Entries> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }
}

fn fresh<V: Clone>((value, until): &(V, Instant)) -> Option<V> {
    (Instant::now() < *until).then(|| value.clone())
}

fn keep<K: Eq + std::hash::Hash, V>(map: &mut HashMap<K, (V, Instant)>, key: K, value: V, lifetime: Duration) {
    if map.len() >= CAPACITY {
        map.clear();
    }
    map.insert(key, (value, Instant::now() + lifetime));
}
