//! The island of the base game (B12 to B19).

use crate::chance::Shuffler;
use crate::grid::hexes;
use crate::layout::Drawing;
use crate::rules::Module;
use crate::{Hex, Layout, OptionSpec, ParseError, Rules};

pub(crate) const BOARD: OptionSpec = OptionSpec::name(
    "board",
    &["spiral", "random", "beginner"],
    "Shuffled terrain with the numbers in a spiral or at random, or the fixed first-game layout.",
);
pub(crate) const SHUFFLE_HARBORS: OptionSpec =
    OptionSpec::flag("shuffleHarbors", true, "On a shuffled board, the kinds of harbour are shuffled too.");

pub(crate) static MODULE: Module = Module { options: &[BOARD, SHUFFLE_HARBORS], install: |_| Ok(()) };

/// A shape of island, with all that the rules print for it.
pub(crate) struct Print {
    pub(crate) beginner: &'static Drawing,
    pub(crate) harbors: &'static str,
    /// The harbours of the beginner layout, where they differ from the frame's.
    pub(crate) beginner_harbors: Option<&'static str>,
    /// The number tokens in the order of their letters.
    pub(crate) letters: &'static [u8],
    pub(crate) spiral: &'static [Hex],
    /// How many turns of 60° about (0,0) give the spiral another start.
    pub(crate) starts: usize,
    /// For each colour: a settlement and its road, then the settlement that pays and its road.
    pub(crate) pieces: &'static [[&'static str; 4]],
}

pub(crate) const STANDARD: Print = Print {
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
    spiral: &hexes([
        (0, -2),
        (-1, -1),
        (-2, 0),
        (-2, 1),
        (-2, 2),
        (-1, 2),
        (0, 2),
        (1, 1),
        (2, 0),
        (2, -1),
        (2, -2),
        (1, -2),
        (0, -1),
        (-1, 0),
        (-1, 1),
        (0, 1),
        (1, 0),
        (1, -1),
        (0, 0),
    ]),
    starts: 6,
    // White, orange and blue, and last red, which three players leave out.
    pieces: &[
        ["1,1,N", "2,0,W", "-1,0,N", "-1,0,NW"],
        ["2,-2,S", "1,-1,NE", "-1,2,N", "-1,2,NE"],
        ["0,2,N", "1,1,W", "-2,2,N", "-2,2,NE"],
        ["0,-1,N", "0,-1,NE", "-2,1,N", "-2,1,NE"],
    ],
};

/// The island of a game: its print, and the maps that were read from it.
pub(crate) struct Island {
    pub(crate) print: &'static Print,
    beginner: Layout,
    /// The same hexes with the frame's harbours, which is what gets shuffled.
    framed: Layout,
}

impl Default for Island {
    fn default() -> Self {
        Self { print: &STANDARD, beginner: Layout::default(), framed: Layout::default() }
    }
}

/// Has the game played on this island.
pub(crate) fn choose(rules: &mut Rules, print: &'static Print) -> Result<(), ParseError> {
    let beginner = Layout::drawn(print.beginner, print.beginner_harbors.unwrap_or(print.harbors))?;
    rules.first_layout = beginner.clone();
    rules.island = Island { print, beginner, framed: Layout::drawn(print.beginner, print.harbors)? };
    Ok(())
}

pub(crate) fn layout(rules: &Rules, shuffler: &mut Shuffler<'_>) -> Layout {
    let style = rules.options.name(&BOARD);
    if style == "beginner" {
        return rules.island.beginner.clone();
    }
    let mut layout = rules.island.framed.clone();
    let island = layout.hexes(|_| true);
    layout.shuffle_terrains(island, shuffler);
    layout.start_robber_in_desert();
    if style == "spiral" {
        lay_spiral(&mut layout, rules.island.print, shuffler.below(rules.island.print.starts));
    } else {
        layout.shuffle_numbers(&[island], &[], shuffler);
    }
    if rules.options.is_on(&SHUFFLE_HARBORS) {
        layout.shuffle_harbors(shuffler);
    }
    layout
}

fn lay_spiral(layout: &mut Layout, print: &Print, turns: usize) {
    let mut letters = print.letters.iter().copied();
    for hex in print.spiral {
        let turned = (0..turns).fold(hex.coordinates(), |(q, r), _| (-r, q + r));
        let tile = layout.tiles.iter_mut().find(|tile| tile.hex.coordinates() == turned);
        if let Some(tile) = tile.filter(|tile| tile.terrain.is_numbered()) {
            tile.number = letters.next().unwrap_or(0);
        }
    }
}

/// Has the game played on a map that says itself what is shuffled.
pub(crate) fn replace(rules: &mut Rules, map: Layout) {
    rules.first_layout = map;
    rules.layout = |rules, shuffler| rules.first_layout.shuffled(shuffler);
}
