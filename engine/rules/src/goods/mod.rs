mod text;
mod tokens;

use std::hash::{Hash, Hasher};
use std::ops::{Add, AddAssign, BitAnd, BitOr, Index, IndexMut, Mul, Sub, SubAssign};

use wide::u16x8;

use crate::{Good, Kinds};

/// Counts lie in vectors of this many. Left to itself, the compiler takes a plain array apart.
const LANES: usize = 8;
const VECTORS: usize = Good::ALL.len().div_ceil(LANES);

/// One of each kind. Setting a lane of a fresh value instead would stall the next read of all lanes.
const UNITS: [Goods; Good::ALL.len()] = {
    let (mut units, mut kind) = ([Goods::NONE; Good::ALL.len()], 0);
    while kind < units.len() {
        units[kind] = Goods::of(1, Good::ALL[kind]);
        kind += 1;
    }
    units
};

/// So many of each kind of good: a hand, a price, one side of a trade. Arithmetic saturates.
///
/// ```
/// use hexhall_rules::{Good, Goods};
///
/// let hand: Goods = "2 grain, 4 ore".parse()?;
/// let city = Goods::of(2, Good::Grain).and(3, Good::Ore);
/// assert!(hand.covers(city));
/// assert_eq!((hand - city).to_string(), "1 ore");
/// assert!((city - hand).is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Goods([u16x8; VECTORS]);

impl Goods {
    /// Nothing at all.
    pub const NONE: Self = Self([u16x8::splat(0); VECTORS]);

    /// The stock of a good that never runs out: more than any game can pay.
    pub(crate) const PLENTY: u16 = 30_000;

    /// `count` of one kind.
    #[inline]
    pub const fn of(count: u16, good: Good) -> Self {
        Self::NONE.and(count, good)
    }

    /// These and `count` of another kind.
    #[inline]
    #[must_use]
    pub const fn and(mut self, count: u16, good: Good) -> Self {
        let lane = self.lane(good);
        *lane = lane.saturating_add(count);
        self
    }

    /// `count` of each of these kinds.
    #[inline]
    pub fn each(count: u16, kinds: Kinds) -> Self {
        let [bits] = kinds.words();
        let lanes = u16x8::from_array([1, 2, 4, 8, 16, 32, 64, 128]);
        let chosen = |vector| (u16x8::splat((bits >> (vector * LANES)) as u16) & lanes).simd_eq(lanes);
        Self(std::array::from_fn(|vector| chosen(vector) & u16x8::splat(count)))
    }

    /// `count` of every kind.
    #[inline]
    pub(crate) fn level(count: u16) -> Self {
        Self::each(count, Kinds::from_words([u64::MAX >> (64 - Good::ALL.len())]))
    }

    /// How many there are of all kinds together.
    #[inline]
    pub fn total(&self) -> u16 {
        self.merge(u16x8::saturating_add).to_array().into_iter().fold(0, u16::saturating_add)
    }

    /// Whether there is nothing.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.merge(BitOr::bitor) == u16x8::splat(0)
    }

    /// Whether there is at least as much of every kind as in `other`.
    #[inline]
    pub fn covers(&self, other: Self) -> bool {
        (other - *self).is_empty()
    }

    /// The kinds of which there are any.
    #[inline]
    pub fn kinds(&self) -> Kinds {
        let held = |counts: &u16x8| u64::from(!(counts.simd_eq(u16x8::splat(0)).to_bitmask() as u8));
        Kinds::from_words([self.0.iter().rev().fold(0, |bits, counts| bits << LANES | held(counts))])
    }

    /// The share that is of these kinds.
    #[inline]
    #[must_use]
    pub fn only(self, kinds: Kinds) -> Self {
        self.zip(Self::each(u16::MAX, kinds), BitAnd::bitand)
    }

    /// These, but `count` of every kind that `marked` has.
    #[inline]
    pub(crate) fn replaced(self, marked: Self, count: u16) -> Self {
        self.zip(marked, |own, marks| marks.simd_eq(u16x8::splat(0)).select(own, u16x8::splat(count)))
    }

    /// These, but of no kind more than `limit` has.
    #[inline]
    #[must_use]
    pub fn capped_by(self, limit: Self) -> Self {
        self.zip(limit, u16x8::min)
    }

    /// Each kind of which there are any, with its count.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (Good, u16)> + Clone {
        self.kinds().into_iter().map(move |good| (good, self[good]))
    }

    /// `count` of these, always taking from the kind of which most are left.
    #[must_use]
    pub fn most_plentiful(self, count: u16) -> Self {
        let (mut left, kinds) = (self, self.kinds());
        for _ in 0..count {
            let Some(good) = kinds.into_iter().max_by_key(|&good| left[good]) else { break };
            left[good] = left[good].saturating_sub(1);
        }
        self - left
    }

    /// Every way to pick one of these, or two. For any other `count` there are too many ways to be
    /// worth listing, and this gives just one.
    pub(crate) fn picks(self, count: u16) -> impl Iterator<Item = Self> {
        let kinds = self.kinds().into_iter();
        let ones = kinds.clone().filter(move |_| count == 1).map(Self::from);
        let twos = kinds.clone().filter(move |_| count == 2).flat_map(move |first| {
            kinds.clone().filter(move |&second| second >= first).map(move |second| Self::from(first).and(1, second))
        });
        let many = (count > 2).then(|| self.most_plentiful(count));
        ones.chain(twos).chain(many).filter(move |&pick| self.covers(pick))
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u16x8, u16x8) -> u16x8) -> Self {
        Self(std::array::from_fn(|vector| combine(self.0[vector], other.0[vector])))
    }

    #[inline]
    fn merge(self, combine: impl Fn(u16x8, u16x8) -> u16x8) -> u16x8 {
        self.0.into_iter().fold(u16x8::splat(0), combine)
    }

    #[inline]
    const fn lane(&mut self, good: Good) -> &mut u16 {
        &mut self.0[good as usize / LANES].as_mut_array()[good as usize % LANES]
    }
}

impl Hash for Goods {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.map(u16x8::to_array).hash(hasher);
    }
}

impl From<Good> for Goods {
    #[inline]
    fn from(good: Good) -> Self {
        UNITS[good as usize]
    }
}

impl Index<Good> for Goods {
    type Output = u16;

    #[inline]
    fn index(&self, good: Good) -> &u16 {
        &self.0[good as usize / LANES].as_array()[good as usize % LANES]
    }
}

impl IndexMut<Good> for Goods {
    #[inline]
    fn index_mut(&mut self, good: Good) -> &mut u16 {
        self.lane(good)
    }
}

impl Add for Goods {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, u16x8::saturating_add)
    }
}

impl Sub for Goods {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, u16x8::saturating_sub)
    }
}

impl Mul<u16> for Goods {
    type Output = Self;

    #[inline]
    fn mul(self, times: u16) -> Self {
        Self(self.0.map(|counts| counts.saturating_mul(u16x8::splat(times))))
    }
}

impl AddAssign for Goods {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Goods {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl std::iter::Sum for Goods {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::NONE, Add::add)
    }
}
