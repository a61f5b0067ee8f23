use std::fmt;
use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Sub, SubAssign};
use std::str::FromStr;

use crate::{Good, Kinds, ParseError};

/// Room for every kind, rounded up to whole vector registers.
const LANES: usize = Good::ALL.len().next_multiple_of(8);

/// So many of each kind of good: a hand, a price, one side of a trade. Arithmetic saturates.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Goods([u16; LANES]);

impl Goods {
    /// Nothing at all.
    pub const NONE: Self = Self([0; LANES]);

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
        self.0[good as usize] = self.0[good as usize].saturating_add(count);
        self
    }

    /// `count` of each of these kinds.
    #[inline]
    pub fn each(count: u16, kinds: Kinds) -> Self {
        let [bits] = kinds.words();
        // Eight lanes at a time, in 16 bits, so that it compiles to vector instructions.
        Self(std::array::from_fn(|lane| if (bits >> (lane & !7)) as u16 & 1 << (lane & 7) != 0 { count } else { 0 }))
    }

    /// How many there are of all kinds together.
    #[inline]
    pub fn total(&self) -> u16 {
        self.0.iter().map(|&count| u32::from(count)).sum::<u32>().try_into().unwrap_or(u16::MAX)
    }

    /// Whether there is nothing.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, count| any | count) == 0
    }

    /// Whether there is at least as much of every kind as in `other`.
    #[inline]
    pub fn covers(&self, other: Self) -> bool {
        (other - *self).is_empty()
    }

    /// The kinds of which there are any.
    #[inline]
    pub fn kinds(&self) -> Kinds {
        // The multiplication gathers the low bit of each of eight bytes into the top byte.
        let gather = |flags: [u8; 8]| u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let flags = self.0.map(|count| u8::from(count > 0));
        Kinds::from_words([flags.as_chunks().0.iter().rev().fold(0, |bits, &eight| bits << 8 | gather(eight))])
    }

    /// The share that is of these kinds.
    #[inline]
    #[must_use]
    pub fn only(self, kinds: Kinds) -> Self {
        self.capped_by(Self::each(u16::MAX, kinds))
    }

    /// These, but of no kind more than `limit` has.
    #[inline]
    #[must_use]
    pub fn capped_by(self, limit: Self) -> Self {
        self.zip(limit, u16::min)
    }

    /// Each kind of which there are any, with its count.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (Good, u16)> + Clone {
        self.kinds().into_iter().map(move |good| (good, self[good]))
    }

    /// These, with every wooden token counted as the card that it stands for.
    #[inline]
    #[must_use]
    pub fn as_cards(mut self) -> Self {
        for (resource, token) in (Good::BrickToken as usize..=Good::OreToken as usize).enumerate() {
            self.0[resource] = self.0[resource].saturating_add(std::mem::take(&mut self.0[token]));
        }
        self
    }

    /// What of these pays a price in cards: cards as far as they go, then wooden tokens.
    #[must_use]
    pub fn tender(self, price: Self) -> Self {
        let by_token = (price - self).iter().map(|(good, count)| Self::of(count, good.token().unwrap_or(good)));
        price.capped_by(self) + by_token.sum()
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
    fn zip(self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        Self(std::array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

impl From<Good> for Goods {
    #[inline]
    fn from(good: Good) -> Self {
        Self::of(1, good)
    }
}

impl Index<Good> for Goods {
    type Output = u16;

    #[inline]
    fn index(&self, good: Good) -> &u16 {
        &self.0[good as usize]
    }
}

impl IndexMut<Good> for Goods {
    #[inline]
    fn index_mut(&mut self, good: Good) -> &mut u16 {
        &mut self.0[good as usize]
    }
}

impl Add for Goods {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, u16::saturating_add)
    }
}

impl Sub for Goods {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, u16::saturating_sub)
    }
}

impl Mul<u16> for Goods {
    type Output = Self;

    #[inline]
    fn mul(self, times: u16) -> Self {
        Self(self.0.map(|count| count.saturating_mul(times)))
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

/// Reads what `Display` writes, and also `ore:3+grain:2`.
impl FromStr for Goods {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = |part: &str| {
            let (count, name): (String, String) = part.chars().filter(|&c| c != ':').partition(char::is_ascii_digit);
            let count = if count.is_empty() { Some(1) } else { count.parse().ok() };
            let count = count.ok_or_else(|| ParseError::new(part, "a count of cards", "write it like 2 grain"))?;
            Ok(Self::of(count, name.parse()?))
        };
        text.split([',', '+']).filter(|part| !matches!(part.trim(), "" | "nothing")).map(read).sum()
    }
}

/// Writes `2 grain, 3 ore`, or with `{:#}` the one word `grain:2+ore:3`.
impl fmt::Display for Goods {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("nothing");
        }
        let mut separator = "";
        for (good, count) in self.iter() {
            if f.alternate() {
                write!(f, "{}{good}:{count}", std::mem::replace(&mut separator, "+"))?;
            } else {
                write!(f, "{}{count} {good}", std::mem::replace(&mut separator, ", "))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Goods {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
