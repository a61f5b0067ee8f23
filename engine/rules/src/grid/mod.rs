//! Hexes, corners and edges (B8 to B10).
//!
//! Every map lies on one grid of 18 by 17 cells, which fits five words. A set of hexes is one such
//! plane, a set of corners two (N, S) and a set of edges three (NE, NW, W). Adjacency is then a
//! few shifts for a whole set at once, and no map needs a graph.

mod adjacency;
mod cell;
mod neighbors;
mod place;
#[cfg(test)]
mod tests;

pub use place::{Corner, Edge, Hex, Place};
pub(crate) use place::{hex, hexes};

use crate::Set;
use crate::collections::Map;

/// A set of hexes.
pub type Hexes = Set<Hex>;
/// A set of corners.
pub type Corners = Set<Corner>;
/// A set of edges.
pub type Edges = Set<Edge>;

pub(crate) type ByHex<T> = Map<Hex, T, { cell::PLANE }>;
pub(crate) type ByCorner<T> = Map<Corner, T, { 2 * cell::PLANE }>;
