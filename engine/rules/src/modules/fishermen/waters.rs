//! Laying out the lake and the fishing grounds (T14, T15).

use crate::chance::Shuffler;
use crate::grid::hexes;
use crate::modules::base::island;
use crate::{Corner, Edges, Hex, Layout, Piece, Rules, Terrain};

pub(super) const NUMBERS: [u8; 6] = [4, 5, 6, 8, 9, 10];

/// The outer ring clockwise, back to its start. Each three hexes in a row are one side of the island.
const RING: [Hex; 13] = hexes([
    (0, -2),
    (1, -2),
    (2, -2),
    (2, -1),
    (2, 0),
    (1, 1),
    (0, 2),
    (-1, 2),
    (-2, 2),
    (-2, 1),
    (-2, 0),
    (-1, -1),
    (0, -2),
]);

pub(super) fn layout(rules: &Rules, shuffler: &mut Shuffler<'_>) -> Layout {
    let is_inland = |layout: &Layout| !layout.hexes(|tile| tile.terrain == Terrain::Desert).meets(RING.into());
    let mut layout = island::layout(rules, shuffler);
    // A fair source needs about three tries; the bound is for one that is not.
    for _ in 0..1000 {
        if is_inland(&layout) {
            break;
        }
        layout = island::layout(rules, shuffler);
    }
    let mut numbers = NUMBERS;
    shuffler.shuffle(&mut numbers);
    flood(layout, numbers)
}

/// Turns the desert into the lake, and lays the grounds clockwise from the top side.
pub(super) fn flood(mut layout: Layout, numbers: [u8; 6]) -> Layout {
    layout
        .tiles
        .iter_mut()
        .filter(|tile| tile.terrain == Terrain::Desert)
        .for_each(|tile| tile.terrain = Terrain::Lake);
    layout.start_marker(Piece::Robber, None);

    let land = layout.hexes(|_| true);
    let shore = (land.edges() - land.inner_edges()).corners();
    let harbors: Edges = layout.harbors.iter().map(|harbor| harbor.edge).collect();
    for (side, number) in RING.windows(3).step_by(2).zip(numbers) {
        let notches = side.windows(2).filter_map(|pair| (pair[0].corners() & pair[1].corners() & shore).first());
        let is_free = |notch: &Corner| !notch.edges().meets(harbors);
        if let Some(notch) = notches.clone().find(is_free).or(notches.clone().next()) {
            layout.add_fishing_ground(notch, number);
        }
    }
    layout
}
