//! Sets and maps over small, densely numbered keys. None of them allocates.

mod map;
mod set;

pub(crate) use map::Map;
pub use set::{Members, Set};

/// A type whose values are numbered from zero. It is public only as a bound, and cannot be named
/// outside this crate.
pub trait Indexed: Copy {
    /// This value's number.
    fn index(self) -> usize;

    /// The value with a number that [`index`](Self::index) gave.
    fn from_index(index: usize) -> Self;
}
