//! The tables of B9 and B10, for whole sets at a time.

use super::cell::ROW;
use super::{Corners, Edges, Hexes};
use crate::Set;
use crate::collections::{Indexed, Words};

/// Moves every cell of a plane by (q, r).
#[inline]
const fn shift(plane: u128, q: i32, r: i32) -> u128 {
    let bits = r * ROW as i32 + q;
    if bits >= 0 { plane << bits } else { plane >> -bits }
}

impl<T: Indexed> Set<T> {
    #[inline]
    fn planes<const N: usize>(self) -> [u128; N] {
        let words = self.words();
        std::array::from_fn(|plane| u128::from(words[2 * plane]) | u128::from(words[2 * plane + 1]) << 64)
    }

    #[inline]
    fn from_planes<const N: usize>(planes: [u128; N]) -> Self {
        Self::from_words(Words::from_fn(|word| (planes[word / 2] >> (word % 2 * 64)) as u64))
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
