use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::Indexed;

/// A value for each of the `N` keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Map<K, V, const N: usize>([V; N], PhantomData<K>);

impl<K: Indexed, V, const N: usize> Map<K, V, N> {
    pub(crate) fn from_fn(mut value: impl FnMut(K) -> V) -> Self {
        Self(std::array::from_fn(|index| value(K::from_index(index))), PhantomData)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (K, &V)> + Clone {
        self.0.iter().enumerate().map(|(index, value)| (K::from_index(index), value))
    }
}

impl<K, V: Copy + Default, const N: usize> Default for Map<K, V, N> {
    #[inline]
    fn default() -> Self {
        Self([V::default(); N], PhantomData)
    }
}

impl<K: Indexed, V, const N: usize> Index<K> for Map<K, V, N> {
    type Output = V;

    #[inline]
    fn index(&self, key: K) -> &V {
        &self.0[key.index()]
    }
}

impl<K: Indexed, V, const N: usize> IndexMut<K> for Map<K, V, N> {
    #[inline]
    fn index_mut(&mut self, key: K) -> &mut V {
        &mut self.0[key.index()]
    }
}
