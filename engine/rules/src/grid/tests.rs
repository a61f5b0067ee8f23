use super::cell::{EXTENT, PLANE};
use super::*;
use crate::collections::Indexed;

#[test]
fn a_place_has_the_same_neighbours_alone_as_in_a_set() {
    for hex in (0..PLANE).map(Hex::from_index) {
        assert_eq!((hex.corners(), hex.edges()), (Hexes::of(hex).corners(), Hexes::of(hex).edges()));
    }
    for corner in (0..2 * PLANE).map(Corner::from_index) {
        let set = Corners::of(corner);
        assert_eq!((corner.hexes(), corner.edges(), corner.neighbors()), (set.hexes(), set.edges(), set.neighbors()));
    }
    for edge in (0..3 * PLANE).map(Edge::from_index) {
        assert_eq!(edge.corners(), Edges::of(edge).corners());
    }
}

#[test]
fn messages_state_the_extent_that_a_map_has() {
    let fitting: Vec<_> =
        (0..PLANE).map(Hex::from_index).filter(|hex| hex.fits_a_map()).map(Hex::coordinates).collect();
    let ((left, top), (right, bottom)) = (fitting[0], fitting[fitting.len() - 1]);
    assert_eq!(EXTENT, format!("a map's q runs from {left} to {right}, and its r from {top} to {bottom}"));
}
