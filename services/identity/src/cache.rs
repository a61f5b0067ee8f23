//! What this node remembers, so that a move costs no query for its token or its players' names.

use std::{
    collections::HashSet,
    sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard},
    time::{Duration, Instant},
};

use hexhall_proto::v1 as pb;
use quick_cache::unsync;
use uuid::Uuid;

use crate::{Caller, token};

/// Of tokens, and of names. Each takes about 200 bytes.
const CAPACITY: usize = 100_000;

/// Bounds the harm if this node misses a change.
const LIFETIME: Duration = Duration::from_mins(10);

/// Once this node has not heard of revocations for this long, it asks the database about each token.
const TRUSTED_FOR: Duration = Duration::from_secs(5);

pub(crate) struct Cache(RwLock<Entries>);

struct Entries {
    epoch: Epoch,
    /// Every revocation before this is known.
    confirmed: Option<Instant>,
    callers: unsync::Cache<token::Hash, (Caller, Instant)>,
    players: unsync::Cache<Uuid, (pb::Player, Instant)>,
}

/// Taken before a query. If it has moved on afterwards, the answer may be stale and is not kept.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Epoch(u64);

impl Default for Cache {
    fn default() -> Self {
        let (callers, players) = (unsync::Cache::new(CAPACITY), unsync::Cache::new(CAPACITY));
        Self(RwLock::new(Entries { epoch: Epoch::default(), confirmed: None, callers, players }))
    }
}

impl Cache {
    pub(crate) fn epoch(&self) -> Epoch {
        self.read().epoch
    }

    pub(crate) fn caller(&self, hash: &token::Hash) -> Option<Caller> {
        let entries = self.read();
        entries.confirmed.filter(|confirmed| confirmed.elapsed() < TRUSTED_FOR)?;
        entries.callers.get(hash).and_then(fresh)
    }

    pub(crate) fn player(&self, id: Uuid) -> Option<pb::Player> {
        self.read().players.get(&id).and_then(fresh)
    }

    pub(crate) fn keep_caller(&self, seen: Epoch, hash: token::Hash, caller: Caller, left: Duration) {
        let mut entries = self.write();
        if entries.epoch == seen {
            entries.callers.insert(hash, (caller, Instant::now() + left.min(LIFETIME)));
        }
    }

    pub(crate) fn keep_player(&self, seen: Epoch, id: Uuid, player: pb::Player) {
        let mut entries = self.write();
        if entries.epoch == seen {
            entries.players.insert(id, (player, Instant::now() + LIFETIME));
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

    pub(crate) fn forget_all(&self) {
        let mut entries = self.write();
        entries.epoch.0 += 1;
        entries.callers.clear();
        entries.players.clear();
    }

    /// Notes that every change before a time has been dealt with.
    pub(crate) fn confirm(&self, time: Instant) {
        self.write().confirmed = Some(time);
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
