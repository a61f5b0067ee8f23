//! The tables of B9 and B10 for one place, which cost less than shifting a whole set.

use super::cell::{PLANE, ROW};
use super::{Corner, Corners, Edge, Edges, Hex, Hexes};
use crate::Set;
use crate::collections::Indexed;

/// The plane of another place, and how many cells further on it lies.
#[derive(Clone, Copy)]
struct Step(usize, isize);

const fn step(q: i32, r: i32, plane: usize) -> Step {
    Step(plane, (r * ROW + q) as isize)
}

const N: usize = 0;
const S: usize = 1;
const NE: usize = 0;
const NW: usize = 1;
const W: usize = 2;

const HEX_CORNERS: [Step; 6] =
    [step(0, 0, N), step(0, 1, N), step(-1, 1, N), step(0, 0, S), step(0, -1, S), step(1, -1, S)];
const HEX_EDGES: [Step; 6] =
    [step(0, 0, NE), step(-1, 1, NE), step(0, 0, NW), step(0, 1, NW), step(0, 0, W), step(1, 0, W)];

// These have a row for each plane.
const CORNER_HEXES: [[Step; 3]; 2] =
    [[step(0, 0, 0), step(0, -1, 0), step(1, -1, 0)], [step(0, 0, 0), step(-1, 1, 0), step(0, 1, 0)]];
const CORNER_EDGES: [[Step; 3]; 2] =
    [[step(0, 0, NE), step(0, 0, NW), step(1, -1, W)], [step(-1, 1, NE), step(0, 1, NW), step(0, 1, W)]];
const CORNER_NEIGHBORS: [[Step; 3]; 2] =
    [[step(1, -1, S), step(0, -1, S), step(1, -2, S)], [step(-1, 1, N), step(0, 1, N), step(-1, 2, N)]];
const EDGE_CORNERS: [[Step; 2]; 3] =
    [[step(0, 0, N), step(1, -1, S)], [step(0, 0, N), step(0, -1, S)], [step(-1, 1, N), step(0, -1, S)]];

/// The places that some steps lead to, less those off the grid.
#[inline]
fn set<T: Indexed, const COUNT: usize>(from: impl Indexed, steps: &[Step; COUNT]) -> Set<T> {
    let cells = steps.iter().map(|&Step(plane, cells)| (plane, (from.index() % PLANE).wrapping_add_signed(cells)));
    cells.filter(|&(_, cell)| cell < PLANE).map(|(plane, cell)| T::from_index(plane * PLANE + cell)).collect()
}

/// The same without a branch, for a place of a map. A step off the grid ends at a cell that has no name.
#[inline(always)]
fn array<T: Indexed, const COUNT: usize>(from: impl Indexed, steps: &[Step; COUNT]) -> [T; COUNT] {
    let cell = from.index() % PLANE;
    std::array::from_fn(|index| {
        let Step(plane, cells) = steps[index];
        T::from_index(plane * PLANE + cell.wrapping_add_signed(cells).min(PLANE - 1))
    })
}

impl Hex {
    /// Its six corners.
    #[inline]
    pub fn corners(self) -> Corners {
        set(self, &HEX_CORNERS)
    }

    #[inline(always)]
    pub(crate) fn each_corner(self) -> [Corner; 6] {
        array(self, &HEX_CORNERS)
    }

    /// Its six sides.
    #[inline]
    pub fn edges(self) -> Edges {
        set(self, &HEX_EDGES)
    }

    /// Opposite sides side by side: NE and SW, NW and SE, W and E.
    pub(crate) fn each_edge(self) -> [Edge; 6] {
        array(self, &HEX_EDGES)
    }
}

impl Corner {
    /// The three hexes that meet here.
    #[inline]
    pub fn hexes(self) -> Hexes {
        set(self, &CORNER_HEXES[self.index() / PLANE])
    }

    #[inline(always)]
    pub(crate) fn each_hex(self) -> [Hex; 3] {
        array(self, &CORNER_HEXES[self.index() / PLANE])
    }

    /// The three edges that meet here.
    #[inline]
    pub fn edges(self) -> Edges {
        set(self, &CORNER_EDGES[self.index() / PLANE])
    }

    #[inline(always)]
    pub(crate) fn each_edge(self) -> [Edge; 3] {
        array(self, &CORNER_EDGES[self.index() / PLANE])
    }

    /// The three corners one edge away.
    #[inline]
    pub fn neighbors(self) -> Corners {
        set(self, &CORNER_NEIGHBORS[self.index() / PLANE])
    }
}

impl Edge {
    /// Its two ends.
    #[inline]
    pub fn corners(self) -> Corners {
        set(self, &EDGE_CORNERS[self.index() / PLANE])
    }

    /// The end that is not this one.
    pub(crate) fn across(self, from: Corner) -> Corner {
        let [north, south] = self.ends();
        if from == north { south } else { north }
    }

    /// Its north and its south corner.
    #[inline(always)]
    pub(crate) fn ends(self) -> [Corner; 2] {
        array(self, &EDGE_CORNERS[self.index() / PLANE])
    }
}
