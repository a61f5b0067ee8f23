//! The island of the base game (B12 to B19).

use crate::chance::Shuffler;
use crate::layout::{Drawing, hex_list};
use crate::rules::Module;
use crate::{Hex, Hexes, Layout, OptionSpec, Rules};

pub(crate) const BOARD: OptionSpec = OptionSpec::name(
    "board",
    &["spiral", "random", "beginner"],
    "Shuffled terrain with the numbers in a spiral or at random, or the fixed first-game layout.",
);
const SHUFFLE_HARBORS: OptionSpec =
    OptionSpec::flag("shuffleHarbors", true, "On a shuffled board, the kinds of harbour are shuffled too.");

pub(crate) static MODULE: Module = Module { options: &[BOARD, SHUFFLE_HARBORS], install: |_| Ok(()) };

/// A shape of island, with all that the rules print for it.
pub(crate) struct Island {
    pub(crate) beginner: &'static Drawing,
    pub(crate) harbors: &'static str,
    /// The harbours of the beginner layout, where they differ from the frame's.
    pub(crate) beginner_harbors: Option<&'static str>,
    /// The number tokens in the order of their letters.
    pub(crate) letters: &'static [u8],
    pub(crate) spiral: &'static str,
    /// How many turns of 60° about (0,0) give the spiral another start.
    pub(crate) starts: usize,
    /// For each colour: a settlement and its road, then the settlement that pays and its road.
    pub(crate) pieces: &'static [[&'static str; 4]],
}

pub(crate) const STANDARD: Island = Island {
    beginner: &[
        (-2, 0, "    M10 P2  F9"),
        (-1, -1, "  G12 H6  P4  H10"),
        (0, -2, "G9  F11 D   F3  M8"),
        (1, -2, "  F8  M3  G4  P5"),
        (2, -2, "    H5  G6  P11"),
    ],
    harbors: "0,-2,NW 3:1; 1,-2,NE grain; 2,-1,NE ore; 3,0,W 3:1; 1,2,NW wool; 0,3,NW 3:1; \
              -3,3,NE 3:1; -2,1,W brick; -1,-1,W lumber",
    beginner_harbors: None,
    letters: &[5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11],
    spiral: "0,-2 -1,-1 -2,0 -2,1 -2,2 -1,2 0,2 1,1 2,0 2,-1 2,-2 1,-2 0,-1 -1,0 -1,1 0,1 1,0 1,-1 0,0",
    starts: 6,
    // White, orange and blue, and last red, which three players leave out.
    pieces: &[
        ["1,1,N", "2,0,W", "-1,0,N", "-1,0,NW"],
        ["2,-2,S", "1,-1,NE", "-1,2,N", "-1,2,NE"],
        ["0,2,N", "1,1,W", "-2,2,N", "-2,2,NE"],
        ["0,-1,N", "0,-1,NE", "-2,1,N", "-2,1,NE"],
    ],
};

pub(crate) fn beginner_layout(rules: &Rules, _: &mut Shuffler<'_>) -> Layout {
    Layout::drawn(rules.island.beginner, rules.island.beginner_harbors.unwrap_or(rules.island.harbors))
}

pub(crate) fn layout(rules: &Rules, shuffler: &mut Shuffler<'_>) -> Layout {
    let style = rules.options.name(&BOARD);
    if style == "beginner" {
        return beginner_layout(rules, shuffler);
    }
    let mut layout = Layout::drawn(rules.island.beginner, rules.island.harbors);
    let island = layout.hexes(|_| true);
    layout.shuffle_terrains(island, shuffler);
    layout.start_robber_in_desert();
    if style == "spiral" {
        lay_spiral(&mut layout, rules.island, shuffler.below(rules.island.starts));
    } else {
        layout.shuffle_numbers(&[island], Hexes::EMPTY, shuffler);
    }
    if rules.options.is_on(&SHUFFLE_HARBORS) {
        layout.shuffle_harbors(shuffler);
    }
    layout
}

fn lay_spiral(layout: &mut Layout, island: &Island, turns: usize) {
    let turned = |hex: Hex| {
        let (q, r) = (0..turns).fold(hex.coordinates(), |(q, r), _| (-r, q + r));
        Hex::at(q, r)
    };
    let mut letters = island.letters.iter().copied();
    for hex in hex_list(island.spiral).filter_map(turned) {
        if let Some(tile) = layout.tiles.iter_mut().find(|tile| tile.hex == hex && tile.terrain.is_numbered()) {
            tile.number = letters.next().unwrap_or(0);
        }
    }
}
