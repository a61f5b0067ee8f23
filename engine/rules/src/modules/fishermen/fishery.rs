//! The lake and the fishing grounds, on a board and in a sandbox's map (T14, T15).

use std::sync::Arc;

use crate::layout::Extra;
use crate::refusal::{Checked, ensure};
use crate::{Board, Corner, Corners, Event, Hex, Layout, Place, State, Terrain};

/// A lake or a fishing ground (T14, T15).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fishery<'a> {
    /// The lake's hex, or the corner around which the ground lies.
    pub place: Place,
    /// The rolls on which it gives fish.
    pub numbers: &'a [u8],
    /// The corners that it serves.
    pub corners: Corners,
}

impl Board {
    /// Every lake and fishing ground.
    pub fn fisheries(&self) -> impl Iterator<Item = Fishery<'_>> {
        let lake = |hex: Hex| Fishery { place: hex.into(), numbers: &[2, 3, 11, 12], corners: hex.corners() };
        let grounds = self.extras().iter().filter_map(|laid| {
            let Event::FishingGroundLaid { corner, number } = laid else { return None };
            let corners = (corner.edges() & self.coast()).corners();
            Some(Fishery { place: (*corner).into(), numbers: std::slice::from_ref(number), corners })
        });
        self.all(Terrain::Lake).into_iter().map(lake).chain(grounds)
    }
}

impl Layout {
    /// Adds a fishing ground around a corner of the coast.
    pub fn add_fishing_ground(&mut self, corner: Corner, number: u8) {
        self.extras.push(Extra { name: "fishing grounds", laid: Event::FishingGroundLaid { corner, number } });
    }
}

pub(super) fn fold(state: &mut State, event: &Event) {
    if let Event::FishingGroundLaid { .. } = event {
        Arc::make_mut(&mut state.board).add_extra(*event);
    }
}

pub(super) fn survey(layout: &mut Layout) -> Checked {
    let land = layout.hexes(|tile| tile.terrain.is_land());
    let mut shore = (land.edges() - land.inner_edges()).corners();
    for extra in std::mem::take(&mut layout.extras) {
        let Event::FishingGroundLaid { corner, number } = extra.laid else {
            layout.extras.push(extra);
            continue;
        };
        ensure!(
            shore.contains(corner),
            InvalidSandbox,
            "the fishing ground at {} needs a coastal corner of its own",
            corner
        );
        ensure!(
            matches!(number, 2..=6 | 8..=12),
            InvalidSandbox,
            "the number at {} must be 2 to 12, and not 7",
            corner
        );
        shore.remove(corner);
    }
    Ok(())
}
