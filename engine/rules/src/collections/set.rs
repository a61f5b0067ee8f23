use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Indexed, Words};

/// A set of seats, places or kinds, as bits. `|`, `&` and `-` combine sets.
///
/// ```
/// use hexhall_rules::{Hex, Hexes};
///
/// let (west, east): (Hex, Hex) = ("0,0".parse()?, "1,0".parse()?);
/// let shared = west.edges() & east.edges();
/// assert_eq!(shared.sole(), Some("1,0,W".parse()?));
/// assert_eq!(Hexes::from([west, east]).corners().len(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<T: Indexed>(T::Words);

impl<T: Indexed> Set<T> {
    /// The set without members.
    pub const EMPTY: Self = Self(T::Words::ZERO);

    pub(crate) const fn from_words(words: T::Words) -> Self {
        Self(words)
    }

    pub(crate) const fn words(self) -> T::Words {
        self.0
    }

    /// The set of just `member`.
    #[inline]
    pub fn of(member: T) -> Self {
        // No store to a computed word: reading the set back would wait for it.
        let (word, bit) = (member.index() / 64, member.index() % 64);
        Self(Words::from_fn(|index| u64::from(index == word) << bit))
    }

    /// Whether `member` is in the set.
    #[inline]
    pub fn contains(&self, member: T) -> bool {
        self.0[member.index() / 64] >> (member.index() % 64) & 1 == 1
    }

    /// Adds `member`.
    #[inline]
    pub fn insert(&mut self, member: T) {
        self.0[member.index() / 64] |= 1 << (member.index() % 64);
    }

    /// Adds `member` if `wanted`, without a branch to mispredict.
    #[inline]
    pub(crate) fn insert_if(&mut self, member: T, wanted: bool) {
        self.0[member.index() / 64] |= u64::from(wanted) << (member.index() % 64);
    }

    /// Takes `member` out.
    #[inline]
    pub fn remove(&mut self, member: T) {
        self.0[member.index() / 64] &= !(1 << (member.index() % 64));
    }

    /// Adds `member` or takes it out.
    #[inline]
    pub fn set(&mut self, member: T, present: bool) {
        if present { self.insert(member) } else { self.remove(member) }
    }

    /// This set less `member`.
    #[inline]
    #[must_use]
    pub fn without(mut self, member: T) -> Self {
        self.remove(member);
        self
    }

    /// The members for which `keep` holds.
    #[inline]
    #[must_use]
    pub fn filter(self, mut keep: impl FnMut(T) -> bool) -> Self {
        let mut kept = Self::EMPTY;
        self.into_iter().for_each(|member| kept.insert_if(member, keep(member)));
        kept
    }

    /// Whether the set has no members.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.as_ref().iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether the sets share a member.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether every member is lower than `limit`.
    #[inline]
    pub(crate) fn all_precede(self, limit: T) -> bool {
        let from_limit = |word: usize| u64::MAX.unbounded_shl(limit.index().saturating_sub(64 * word) as u32);
        !self.meets(Self(Words::from_fn(from_limit)))
    }

    /// The number of members.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.as_ref().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The lowest member.
    #[inline]
    pub fn first(self) -> Option<T> {
        self.into_iter().next()
    }

    /// The member of a set that has exactly one.
    #[inline]
    pub fn sole(self) -> Option<T> {
        self.first().filter(|&first| self - Self::of(first) == Self::EMPTY)
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(Words::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl<T: Indexed> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Indexed> BitOr for Set<T> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |ours, theirs| ours | theirs)
    }
}

impl<T: Indexed> BitAnd for Set<T> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |ours, theirs| ours & theirs)
    }
}

impl<T: Indexed> Sub for Set<T> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |ours, theirs| ours & !theirs)
    }
}

impl<T: Indexed> BitOrAssign for Set<T> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<T: Indexed> SubAssign for Set<T> {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<T: Indexed> FromIterator<T> for Set<T> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl<T: Indexed, const N: usize> From<[T; N]> for Set<T> {
    #[inline]
    fn from(members: [T; N]) -> Self {
        members.into_iter().collect()
    }
}

impl<T: Indexed> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        let filled = self.0.as_ref().iter().rev().fold(0, |filled, &word| filled << 1 | u32::from(word != 0));
        Members { left: self, filled }
    }
}

impl<T: Indexed + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The members of a [`Set`], lowest first.
#[derive(Clone)]
pub struct Members<T: Indexed> {
    left: Set<T>,
    /// A bit for each word that has members left, so that a step has only one branch.
    filled: u32,
}

impl<T: Indexed> Iterator for Members<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        let index = match self.left.0.as_ref() {
            [only] => (*only != 0).then_some(0)?,
            _ => self.filled.trailing_zeros() as usize,
        };
        let word = self.left.0.as_mut().get_mut(index)?;
        let lowest = word.trailing_zeros() as usize;
        *word &= *word - 1;
        self.filled ^= u32::from(*word == 0) << index;
        Some(T::from_index(index * 64 + lowest))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        if self.filled == 0 { (0, Some(0)) } else { (1, None) }
    }
}
