//! Sets and maps over small, densely numbered keys. Only [`Sets`] allocates.

mod map;
mod set;
mod sets;
mod sift;

use std::ops::IndexMut;

pub(crate) use map::Map;
pub use set::{Members, Set};
pub(crate) use sets::Sets;
pub(crate) use sift::sift;

/// A type whose values are numbered from zero. It is public only as a bound, and cannot be named
/// outside this crate.
pub trait Indexed: Copy + Eq {
    /// Room for a bit for each value.
    type Words: Words;

    /// This value's number.
    fn index(self) -> usize;

    /// The value with a number that [`index`](Self::index) gave.
    fn from_index(index: usize) -> Self;
}

/// The bits of a [`Set`]. Their number is no part of its type, so that kinds and maps can grow.
pub trait Words: Copy + Eq + IndexMut<usize, Output = u64> + AsRef<[u64]> + AsMut<[u64]> {
    /// No bit is set.
    const ZERO: Self;

    /// Each word from its index.
    fn from_fn(word: impl FnMut(usize) -> u64) -> Self;
}

impl<const N: usize> Words for [u64; N] {
    const ZERO: Self = [0; N];

    #[inline]
    fn from_fn(word: impl FnMut(usize) -> u64) -> Self {
        std::array::from_fn(word)
    }
}
