use std::fmt;
use std::num::NonZero;
use std::str::FromStr;

use crate::collections::{Indexed, Map};
use crate::{ParseError, Set};

/// A place in the turn order, from 0. Numbers past a game's last player are neutral colours, which
/// can own pieces and never act.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(Number);

/// As an enum, it indexes a table without a check and leaves `Option<Seat>` one byte.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Number {
    #[default]
    Zero,
    One,
    Two,
    Three,
    Four,
    Five,
}

/// A set of seats.
pub type Seats = Set<Seat>;

pub(crate) type BySeat<T> = Map<Seat, T, { Seat::MOST }>;

impl Seat {
    /// The most seats that any game has. A later release may raise it.
    pub const MOST: usize = 6;
    /// The seat that begins.
    pub const FIRST: Self = Self(Number::Zero);

    /// The seat with this number, if any game has one.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        Some(Self(match index {
            0 => Number::Zero,
            1 => Number::One,
            2 => Number::Two,
            3 => Number::Three,
            4 => Number::Four,
            5 => Number::Five,
            _ => return None,
        }))
    }

    /// Its number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat `steps` to the left of this one, at a table of `players`.
    #[inline]
    pub(crate) fn left(self, steps: usize, players: usize) -> Self {
        let index = self.index() + steps;
        Self::from_index(if index < players { index } else { index % players })
    }
}

impl Seats {
    /// These seats, clockwise from `first`.
    #[inline]
    pub(crate) fn clockwise(self, first: Seat) -> impl Iterator<Item = Seat> {
        let mut turned = self.words()[0].rotate_right(first.index() as u32);
        std::iter::from_fn(move || {
            let steps = NonZero::new(turned)?.trailing_zeros() as usize;
            turned &= turned - 1;
            Seat::new((first.index() + steps) % 64)
        })
    }
}

impl Indexed for Seat {
    type Words = [u64; 1];

    #[inline]
    fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self::new(index).unwrap_or_default()
    }
}

/// Nobody comes after every seat.
impl Indexed for Option<Seat> {
    type Words = [u64; 1];

    #[inline]
    fn index(self) -> usize {
        self.map_or(Seat::MOST, Seat::index)
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Seat::new(index)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.index(), f)
    }
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Seat({self})")
    }
}

impl FromStr for Seat {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let seat = text.parse().ok().and_then(Self::new);
        seat.ok_or_else(|| ParseError::new(text, "a seat", "seats are numbered from 0"))
    }
}
