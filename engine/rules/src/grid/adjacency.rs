//! The tables of B9 and B10, for whole sets at a time.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr};

use super::cell::{ROW, WORDS};
use super::{Corners, Edges, Hexes};
use crate::Set;
use crate::collections::{Indexed, Words};

/// A bit for each cell.
#[derive(Clone, Copy)]
struct Plane([u64; WORDS]);

/// Moves every cell of a plane by (q, r), which must be less than a word but not nothing.
#[inline(always)]
fn shift(Plane(words): Plane, q: i32, r: i32) -> Plane {
    let bits = r * ROW + q;
    let word = |index: usize| words.get(index).copied().unwrap_or(0);
    Plane(from_fn(|index| match bits {
        0.. => word(index) << bits | word(index.wrapping_sub(1)) >> (64 - bits),
        _ => word(index) >> -bits | word(index + 1) << (64 + bits),
    }))
}

impl BitOr for Plane {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Plane {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<T: Indexed> Set<T> {
    #[inline(always)]
    fn planes<const N: usize>(self) -> [Plane; N] {
        let words = self.words();
        from_fn(|plane| Plane(from_fn(|word| words[plane * WORDS + word])))
    }

    #[inline(always)]
    fn from_planes<const N: usize>(planes: [Plane; N]) -> Self {
        Self::from_words(Words::from_fn(|word| planes[word / WORDS].0[word % WORDS]))
    }
}

impl Hexes {
    /// Every corner of these hexes.
    #[inline]
    pub fn corners(self) -> Corners {
        let [hex] = self.planes();
        Corners::from_planes([hex | shift(hex, 0, 1) | shift(hex, -1, 1), hex | shift(hex, 0, -1) | shift(hex, 1, -1)])
    }

    /// Every side of these hexes.
    #[inline]
    pub fn edges(self) -> Edges {
        let [hex] = self.planes();
        Edges::from_planes([hex | shift(hex, -1, 1), hex | shift(hex, 0, 1), hex | shift(hex, 1, 0)])
    }

    /// The sides that two of these hexes share.
    #[inline]
    pub fn inner_edges(self) -> Edges {
        let [hex] = self.planes();
        Edges::from_planes([hex & shift(hex, -1, 1), hex & shift(hex, 0, 1), hex & shift(hex, 1, 0)])
    }

    /// Those of these hexes that are joined to one of `seeds` by shared sides.
    #[must_use]
    pub fn joined_to(self, seeds: Hexes) -> Hexes {
        let mut group = seeds & self;
        loop {
            let wider = group.grown() & self;
            if wider == group {
                return group;
            }
            group = wider;
        }
    }

    /// These hexes and all that border on them.
    #[inline]
    #[must_use]
    pub fn grown(self) -> Hexes {
        self.edges().hexes()
    }
}

impl Corners {
    /// Every hex that one of these corners touches.
    #[inline]
    pub fn hexes(self) -> Hexes {
        let [n, s] = self.planes();
        Hexes::from_planes([n | shift(n, 0, -1) | shift(n, 1, -1) | s | shift(s, -1, 1) | shift(s, 0, 1)])
    }

    /// Every edge that ends at one of these corners.
    #[inline]
    pub fn edges(self) -> Edges {
        let [n, s] = self.planes();
        Edges::from_planes([n | shift(s, -1, 1), n | shift(s, 0, 1), shift(n, 1, -1) | shift(s, 0, 1)])
    }

    /// Every corner one edge away from one of these.
    #[inline]
    #[must_use]
    pub fn neighbors(self) -> Corners {
        let [n, s] = self.planes();
        Corners::from_planes([
            shift(s, -1, 1) | shift(s, 0, 1) | shift(s, -1, 2),
            shift(n, 1, -1) | shift(n, 0, -1) | shift(n, 1, -2),
        ])
    }
}

impl Edges {
    /// Both ends of each of these edges.
    #[inline]
    pub fn corners(self) -> Corners {
        let [ne, nw, w] = self.planes();
        Corners::from_planes([ne | nw | shift(w, -1, 1), shift(ne, 1, -1) | shift(nw | w, 0, -1)])
    }

    /// The hexes on both sides of each of these edges.
    #[inline]
    pub fn hexes(self) -> Hexes {
        let [ne, nw, w] = self.planes();
        Hexes::from_planes([ne | nw | w | shift(ne, 1, -1) | shift(nw, 0, -1) | shift(w, -1, 0)])
    }
}
