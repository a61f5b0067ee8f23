//! Which connections to cut.

use std::{
    cmp::Reverse,
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Weak},
    time::{Duration, Instant},
};

use super::{Budget, Peer, peer::Usage};
use crate::server::IDLE_LIMIT;

/// How long a peer may take nothing of the replies that wait for it.
pub(crate) const STALL_LIMIT: Duration = Duration::from_secs(60);

/// The open connections, as they were when the sweep began.
struct Open(Vec<(Arc<Peer>, Usage)>);

impl Budget {
    pub(super) fn sweep(&self, now: Instant) {
        let mut open = self.open();
        // hyper's own timeouts start only once it knows the protocol.
        open.cut(|usage| !usage.has_called && now - usage.waiting_since > IDLE_LIMIT);
        let stalled = open.cut(|usage| usage.unread > 0 && now - usage.waiting_since > STALL_LIMIT);
        let too_many = open.cut_to_connections(self.max_connections);
        let over_budget = open.cut_to_bytes(self.max_bytes, now);
        if stalled + too_many + over_budget > 0 {
            tracing::info!(stalled, too_many, over_budget, "dropped connections");
        }
    }

    fn open(&self) -> Open {
        let peers: Vec<_> = {
            let mut known = self.peers();
            known.retain(|peer| peer.strong_count() > 0);
            known.iter().filter_map(Weak::upgrade).collect()
        };
        let open = peers.iter().filter(|peer| !peer.cut.is_cancelled());
        Open(open.map(|peer| (peer.clone(), *peer.usage())).collect())
    }
}

impl Open {
    /// Leaves each holder the connections that were used last.
    fn cut_to_connections(&mut self, most: usize) -> usize {
        if self.0.len() <= most {
            return 0;
        }
        self.0.sort_unstable_by_key(|(_, usage)| Reverse(usage.waiting_since));
        let mut counts = HashMap::new();
        self.cut(|usage| *counts.entry(usage.holder).and_modify(|count| *count += 1).or_insert(1) > most)
    }

    /// Takes from the address that holds the most, there from the holder who does, and first what
    /// is large and has waited long. So neither many tokens nor a shared address shift the blame.
    fn cut_to_bytes(&mut self, most: usize, now: Instant) -> usize {
        self.0.retain(|(_, usage)| usage.bytes > 0);
        let mut held: usize = self.0.iter().map(|(_, usage)| usage.bytes).sum();
        if held <= most {
            return 0;
        }
        let (by_client, by_holder) = (self.bytes_by(|usage| usage.client), self.bytes_by(|usage| usage.holder));
        self.0.sort_by_cached_key(|(_, usage)| {
            let burden = usage.bytes as u128 * (now - usage.waiting_since).as_micros();
            Reverse((by_client.get(&usage.client).copied(), by_holder.get(&usage.holder).copied(), burden))
        });
        // Leaves some room, or the next byte would need another sweep.
        let target = most - most / 16;
        self.cut(|usage| {
            let is_over = held > target;
            held -= usage.bytes;
            is_over
        })
    }

    fn bytes_by<K: Eq + Hash>(&self, key: fn(&Usage) -> K) -> HashMap<K, usize> {
        let mut totals = HashMap::new();
        for (_, usage) in &self.0 {
            *totals.entry(key(usage)).or_default() += usage.bytes;
        }
        totals
    }

    /// Asks about each connection in order, and counts those that it cuts.
    fn cut(&mut self, mut is_due: impl FnMut(&Usage) -> bool) -> usize {
        let due = self.0.extract_if(.., |(_, usage)| is_due(usage));
        due.inspect(|(peer, _)| peer.cut.cancel()).count()
    }
}
