use std::fmt;
use std::str::FromStr;

use crate::collections::{Indexed, Map};
use crate::{ParseError, Set};

/// A place in the turn order, from 0. Numbers past a game's last player are neutral colours, which
/// can own pieces and never act.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

/// A set of seats.
pub type Seats = Set<Seat>;

pub(crate) type BySeat<T> = Map<Seat, T, { Seat::MOST }>;

impl Seat {
    /// The most seats that any game has. A later release may raise it.
    pub const MOST: usize = 6;
    /// The seat that begins.
    pub const FIRST: Self = Self(0);

    /// The seat with this number, if any game has one.
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::MOST { Some(Self(index as u8)) } else { None }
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
        Self(if index < players { index } else { index % players } as u8)
    }
}

impl Indexed for Seat {
    type Words = [u64; 1];

    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seat {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let seat = text.parse().ok().and_then(Self::new);
        seat.ok_or_else(|| ParseError::new(text, "a seat", "seats are numbered from 0"))
    }
}
