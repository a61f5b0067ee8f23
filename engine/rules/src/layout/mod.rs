//! A map before it is laid, and the means to draw one.

mod shuffle;

use std::str::FromStr;

pub(crate) use self::shuffle::{RED, Shuffle};
use crate::referee::Play;
use crate::{Event, Feature, FeatureKind, Harbor, Hex, Hexes, ParseError, Piece, Place, Terrain};

/// One hex of a [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Where it lies.
    pub hex: Hex,
    /// What it is.
    pub terrain: Terrain,
    /// Its number token, or 0.
    pub number: u8,
}

/// A map, ready to be laid. Its hexes lie within q = -7 to 8 and r = -7 to 7.
///
/// ```
/// use hexhall_rules::{Harbor, Layout, Position, Rules, Sandbox, State, Terrain, Tile, Viewer};
/// # struct Lowest;
/// # impl hexhall_rules::Chance for Lowest {
/// #     fn below(&mut self, _: hexhall_rules::Purpose, _: u32, _: u32) -> u32 { 0 }
/// # }
/// # let mut chance = Lowest;
///
/// let forest = Tile { hex: "0,0".parse()?, terrain: Terrain::Forest, number: 6 };
/// let desert = Tile { hex: "1,0".parse()?, terrain: Terrain::Desert, number: 0 };
/// let harbor = Harbor { edge: "0,0,W".parse()?, resource: None };
/// let mut sandbox = Sandbox::default();
/// sandbox.layout = Some(Layout::new(vec![forest, desert], vec![harbor]));
/// sandbox.position = Some(Position::default());
///
/// let mut game = State::new(Rules::new("base".parse()?, 3, &[])?.into());
/// game.stage(&sandbox, &mut chance, &mut Vec::new())?;
/// assert_eq!(game.view(Viewer::Spectator).board().corners().len(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub(crate) tiles: Vec<Tile>,
    pub(crate) harbors: Vec<Harbor>,
    /// Where the robber and pieces like it start.
    pub(crate) markers: Vec<(Piece, Hex)>,
    pub(crate) features: Vec<Feature>,
    pub(crate) extras: Vec<Extra>,
    pub(crate) shuffle: Shuffle,
    /// What its face-down hexes turn out to be.
    pub(crate) hidden: Stacks,
}

/// Two face-down stacks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stacks {
    pub(crate) terrains: Vec<Terrain>,
    pub(crate) numbers: Vec<u8>,
}

/// Something that a module adds to a map with an event of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Extra {
    /// What a refusal calls such things.
    pub(crate) name: &'static str,
    pub(crate) laid: Event,
}

/// A map in the notation of the rules: for each row its r, its first q, and its hexes.
pub(crate) type Drawing = [(i32, i32, &'static str)];

impl Layout {
    /// A map with the robber on its first desert (B19, B76), or else off the board.
    pub fn new(tiles: Vec<Tile>, harbors: Vec<Harbor>) -> Self {
        let mut layout = Self { tiles, harbors, ..Self::default() };
        layout.start_robber_in_desert();
        layout
    }

    /// Adds a feature.
    pub fn add_feature(&mut self, feature: Feature) {
        self.features.push(feature);
    }

    /// Adds a plain feature at each place of a list like `0,-3,NE 3,-3,NE`.
    pub(crate) fn add_features(&mut self, kind: FeatureKind, list: &str) -> Result<(), ParseError> {
        self.features.extend(places::<Place>(list)?.into_iter().map(|place| Feature::new(kind, place)));
        Ok(())
    }

    /// Reads a map of the rules. `harbors` is a list like `0,-2,NW 3:1; 1,-2,NE grain`.
    pub(crate) fn drawn(drawing: &Drawing, harbors: &str) -> Result<Self, ParseError> {
        let cells = drawing
            .iter()
            .flat_map(|&(r, first, row)| (first..).zip(row.split_whitespace()).map(move |(q, cell)| (q, r, cell)));
        let tiles = cells.map(|(q, r, cell)| tile(Hex::of_a_map(q, r)?, cell)).collect::<Result<_, _>>()?;
        Ok(Self::new(tiles, harbors.split_terminator(';').map(harbor).collect::<Result<_, _>>()?))
    }

    pub(crate) fn hexes(&self, is_wanted: impl Fn(&Tile) -> bool) -> Hexes {
        self.tiles.iter().filter(|tile| is_wanted(tile)).map(|tile| tile.hex).collect()
    }

    pub(crate) fn start_marker(&mut self, piece: Piece, hex: Option<Hex>) {
        self.markers.retain(|&(other, _)| other != piece);
        self.markers.extend(hex.map(|hex| (piece, hex)));
    }

    pub(crate) fn start_robber_in_desert(&mut self) {
        self.start_marker(Piece::Robber, self.hexes(|tile| tile.terrain == Terrain::Desert).first());
    }

    pub(crate) fn lay(&self, play: &mut Play<'_>) {
        for &Tile { hex, terrain, number } in &self.tiles {
            play.emit(Event::HexLaid { hex, terrain, number });
        }
        for &Harbor { edge, resource } in &self.harbors {
            play.emit(Event::HarborLaid { edge, resource });
        }
        for extra in &self.extras {
            play.emit(extra.laid);
        }
        for &feature in &self.features {
            play.set_feature(feature);
        }
        for &(piece, hex) in &self.markers {
            if play.rules.shared_pieces.contains(piece) {
                play.move_marker(piece, hex, None);
            }
        }
    }
}

/// Reads places that stand apart by spaces.
pub(crate) fn places<T: FromStr<Err = ParseError>>(list: &str) -> Result<Vec<T>, ParseError> {
    list.split_whitespace().map(str::parse).collect()
}

/// Reads a terrain's letter and any number, like `F11`.
fn tile(hex: Hex, cell: &str) -> Result<Tile, ParseError> {
    let tile = cell.split_at_checked(1).and_then(|(letter, number)| {
        Some(Tile { hex, terrain: terrain(letter)?, number: if number.is_empty() { 0 } else { number.parse().ok()? } })
    });
    tile.ok_or_else(|| ParseError::new(cell, "a terrain and its number", format!("see the hex {hex}")))
}

fn harbor(text: &str) -> Result<Harbor, ParseError> {
    let (edge, kind) = text.trim().split_once(' ').unwrap_or((text, ""));
    Ok(Harbor { edge: edge.parse()?, resource: (kind != "3:1").then(|| kind.parse()).transpose()? })
}

fn terrain(letter: &str) -> Option<Terrain> {
    Some(match letter {
        "H" => Terrain::Hills,
        "F" => Terrain::Forest,
        "P" => Terrain::Pasture,
        "G" => Terrain::Fields,
        "M" => Terrain::Mountains,
        "D" => Terrain::Desert,
        "X" => Terrain::Gold,
        "~" => Terrain::Sea,
        "?" => Terrain::Unexplored,
        "S" => Terrain::Swamp,
        "O" => Terrain::Oasis,
        "C" => Terrain::Castle,
        "Q" => Terrain::Quarry,
        "W" => Terrain::Glassworks,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_is_refused_with_the_name_of_what_does_not_fit() {
        let refusal = |drawing: &Drawing, harbors| Layout::drawn(drawing, harbors).unwrap_err().to_string();
        assert!(refusal(&[(0, 7, "F4 F5 F6")], "").starts_with(r#""9,0" is not a hex of a map"#));
        assert!(refusal(&[(-40, 0, "F4")], "").starts_with(r#""0,-40" is not a hex of a map"#));
        assert!(refusal(&[(0, 0, "F4 Z5")], "").ends_with("see the hex 1,0"));
        assert!(refusal(&[(0, 0, "F4")], "0,0,W 3:1; 20,0,W ore").starts_with(r#""20,0,W" is not an edge"#));
    }
}
