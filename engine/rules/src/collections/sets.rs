use std::fmt;

use super::{Indexed, Map, Set};

/// A set for each of the `N` keys, which takes no room until it has had a member.
#[derive(Clone)]
pub(crate) struct Sets<K, T: Indexed, const N: usize> {
    /// Each key's place in `sets`, counted from 1.
    slots: Map<K, u8, N>,
    sets: Vec<Set<T>>,
}

impl<K: Indexed, T: Indexed, const N: usize> Sets<K, T, N> {
    #[inline]
    fn slot(&self, key: K) -> usize {
        usize::from(self.slots[key]).wrapping_sub(1)
    }

    #[inline]
    pub(crate) fn get(&self, key: K) -> Set<T> {
        self.sets.get(self.slot(key)).copied().unwrap_or_default()
    }

    /// Adds `member` to a key's set, or takes it out.
    #[inline]
    pub(crate) fn set(&mut self, key: K, member: T, present: bool) {
        let slot = self.slot(key);
        if let Some(set) = self.sets.get_mut(slot) {
            set.set(member, present);
        } else if present {
            self.sets.reserve_exact(1);
            self.sets.push(Set::of(member));
            self.slots[key] = self.sets.len() as u8;
        }
    }

    #[inline]
    pub(crate) fn clear(&mut self, key: K) {
        let slot = self.slot(key);
        if let Some(set) = self.sets.get_mut(slot) {
            *set = Set::EMPTY;
        }
    }

    /// The keys that have had a member, with their sets.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (K, &Set<T>)> {
        self.slots.iter().filter_map(|(key, _)| Some((key, self.sets.get(self.slot(key))?)))
    }
}

impl<K, T: Indexed, const N: usize> Default for Sets<K, T, N> {
    fn default() -> Self {
        Self { slots: Map::default(), sets: Vec::new() }
    }
}

/// The order in which the keys were first used makes no difference.
impl<K: Indexed, T: Indexed, const N: usize> PartialEq for Sets<K, T, N> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().all(|(key, set)| *set == other.get(key)) && other.iter().all(|(key, set)| *set == self.get(key))
    }
}

impl<K: Indexed, T: Indexed, const N: usize> Eq for Sets<K, T, N> {}

impl<K: Indexed + fmt::Debug, T: Indexed + fmt::Debug, const N: usize> fmt::Debug for Sets<K, T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter().filter(|(_, set)| !set.is_empty())).finish()
    }
}
