//! The five scenarios and their maps (E43 to E46, EK2).

use super::SHUFFLE_ISLAND;
use super::missions::Mission;
use crate::Terrain::{Fields, Forest, Gold, Hills, Mountains, Pasture, Sea, Shoal, Spice};
use crate::chance::Shuffler;
use crate::grid::hex;
use crate::layout::Drawing;
use crate::rules::Terms;
use crate::{Hex, Hexes, Layout, ParseError, Rules, Terrain, Tile};

/// What sets one scenario apart.
#[derive(Clone, Copy)]
pub(super) struct Expedition {
    pub(super) missions: &'static [Mission],
    island: &'static Drawing,
    is_shuffled: bool,
    /// Rows -3 to 0, which the southern rows mirror: `I` island, `.` sea, `X` face down, `C` Council.
    rows: [&'static str; 4],
    /// What the north and the south region hold besides their six resource hexes.
    pub(super) finds: [&'static [Terrain]; 2],
}

impl Terms for Expedition {
    const USUAL: Self = EXPEDITIONS[0];
}

impl Rules {
    pub(super) fn expedition(&self) -> Expedition {
        self.terms()
    }
}

const FIRST_ISLAND: &Drawing = &[
    (-3, 0, "M11 F9"),
    (-2, -1, "G3 P8"),
    (-1, -2, "H4 P10"),
    (0, -3, "P6 M12 F8"),
    (1, -3, "G10 P4"),
    (2, -3, "F11 H6"),
    (3, -3, "M3 F5"),
];
const LATER_ISLAND: &Drawing = &[
    (-3, 0, "P11 F9"),
    (-2, -1, "G3 P8"),
    (-1, -2, "H4 M10"),
    (0, -3, "P6 M12 F8"),
    (1, -3, "G10 P4"),
    (2, -3, "F11 M6"),
    (3, -3, "H3 F5"),
];

pub(super) const EXPEDITIONS: [Expedition; 5] = [
    Expedition {
        missions: &[],
        island: FIRST_ISLAND,
        is_shuffled: false,
        rows: ["II..XX", "II..XXX", "II..X.XX", "III......"],
        finds: [&[Sea, Sea]; 2],
    },
    Expedition {
        missions: &[Mission::Lairs],
        island: LATER_ISLAND,
        is_shuffled: false,
        rows: ["II..XXX", "II..XXXX", "II..XX.XX", "III......."],
        finds: [&[Sea, Sea, Gold, Gold, Gold]; 2],
    },
    Expedition {
        missions: &[Mission::Lairs, Mission::Fish],
        island: LATER_ISLAND,
        is_shuffled: true,
        rows: ["II..XXX", "II..XXXX", "II..XX.XX", "IIIC......"],
        finds: [&[Gold, Gold, Gold, Shoal, Shoal], &[Gold, Gold, Shoal, Shoal, Shoal]],
    },
    Expedition {
        missions: &[Mission::Fish, Mission::Spice],
        island: LATER_ISLAND,
        is_shuffled: true,
        rows: ["II..XXXX", "II..XXXXX", "II..XX.X.X", "IIIC......."],
        finds: [&[Sea, Shoal, Shoal, Shoal, Spice, Spice, Spice]; 2],
    },
    Expedition {
        missions: &[Mission::Lairs, Mission::Fish, Mission::Spice],
        island: LATER_ISLAND,
        is_shuffled: true,
        rows: ["II..XXXXX", "II..XXXXXX", "II..XX.X.XX", "IIIC........"],
        finds: [&[Sea, Gold, Gold, Gold, Shoal, Shoal, Shoal, Spice, Spice, Spice]; 2],
    },
];

/// What each half of the unexplored sea always has.
pub(super) struct Region {
    pub(super) resources: [Terrain; 6],
    pub(super) discs: [u8; 6],
    pub(super) shoals: [u8; 3],
    /// The number on its Pirate Bonus village.
    pub(super) pirate_bonus: u8,
}

/// The north, then the south.
pub(super) static REGIONS: [Region; 2] = [
    Region {
        resources: [Hills, Forest, Pasture, Fields, Mountains, Mountains],
        discs: [3, 4, 5, 6, 9, 10],
        shoals: [1, 2, 3],
        pirate_bonus: 5,
    },
    Region {
        resources: [Hills, Forest, Pasture, Fields, Fields, Mountains],
        discs: [4, 5, 8, 9, 10, 11],
        shoals: [4, 5, 6],
        pirate_bonus: 4,
    },
];

pub(super) fn region_of(hex: Hex) -> usize {
    usize::from(hex.coordinates().1 > 0)
}

/// The positions of the starting island.
pub(super) fn island() -> Hexes {
    let row = |&(r, first, _): &(i32, i32, &str)| {
        (first..first + if r == 0 { 3 } else { 2 }).filter_map(move |q| Hex::at(q, r))
    };
    FIRST_ISLAND.iter().flat_map(row).collect()
}

pub(super) fn unshuffled(rules: &Rules) -> Result<Layout, ParseError> {
    let expedition = rules.expedition();
    let mut layout = Layout::drawn(expedition.island, "")?;
    for &(r, first, _) in expedition.island {
        for (q, cell) in (first..).zip(expedition.rows[3 - r.unsigned_abs() as usize].chars()) {
            let terrain = match cell {
                '.' => Sea,
                'X' => Terrain::Unexplored,
                'C' => Terrain::Council,
                _ => continue,
            };
            layout.tiles.push(Tile { hex: Hex::of_a_map(q, r)?, terrain, number: 0 });
        }
    }
    Ok(layout)
}

/// With Cities & Knights, fields replace a forest, and the island is always shuffled (EK2).
pub(super) fn add_cities(rules: &mut Rules) {
    if let Some(forest) = rules.first_layout.tiles.iter_mut().rfind(|tile| tile.terrain == Forest) {
        forest.terrain = Fields;
    }
    rules.set_terms(Expedition { is_shuffled: true, ..rules.expedition() });
}

pub(super) fn layout(rules: &Rules, shuffler: &mut Shuffler<'_>) -> Layout {
    let mut layout = rules.first_layout.clone();
    if rules.expedition().is_shuffled || rules.options.is_on(&SHUFFLE_ISLAND) {
        let pool = island().without(const { hex(-3, 0) });
        layout.shuffle_by(pool, shuffler, |tile| tile.terrain, |tile, terrain| tile.terrain = terrain);
    }
    layout
}
