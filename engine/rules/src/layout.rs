//! A map before it is laid, and the means to draw and shuffle one.

use crate::chance::Shuffler;
use crate::referee::Play;
use crate::{Event, Harbor, Hex, Hexes, ParseError, Piece, Terrain};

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
/// use hexhall_rules::{Harbor, Layout, Rules, Sandbox, State, Terrain, Tile, Viewer};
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
}

/// Something that a module adds to a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Feature {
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

    /// Shuffles the terrains of a pool of hexes. Each takes its number along.
    pub(crate) fn shuffle_terrains(&mut self, pool: Hexes, shuffler: &mut Shuffler<'_>) {
        self.shuffle(
            pool,
            shuffler,
            |tile| (tile.terrain, tile.number),
            |tile, drawn| (tile.terrain, tile.number) = drawn,
        );
    }

    /// Shuffles the numbers within each pool until no two red ones touch (B18), and none lies on a
    /// hex of `never_red`.
    pub(crate) fn shuffle_numbers(&mut self, pools: &[Hexes], never_red: Hexes, shuffler: &mut Shuffler<'_>) {
        // A fair source needs a few dozen tries at most; the bound is for one that is not.
        const TRIES: usize = 10_000;
        let numbered = self.hexes(|tile| tile.number != 0);
        for _ in 0..TRIES {
            for &pool in pools {
                self.shuffle(pool & numbered, shuffler, |tile| tile.number, |tile, number| tile.number = number);
            }
            let red = self.hexes(|tile| matches!(tile.number, 6 | 8));
            if red.inner_edges().is_empty() && !red.meets(never_red) {
                return;
            }
        }
    }

    pub(crate) fn shuffle_harbors(&mut self, shuffler: &mut Shuffler<'_>) {
        let mut kinds: Vec<_> = self.harbors.iter().map(|harbor| harbor.resource).collect();
        shuffler.shuffle(&mut kinds);
        self.harbors.iter_mut().zip(kinds).for_each(|(harbor, resource)| harbor.resource = resource);
    }

    pub(crate) fn shuffle<T>(
        &mut self,
        pool: Hexes,
        shuffler: &mut Shuffler<'_>,
        get: fn(&Tile) -> T,
        set: fn(&mut Tile, T),
    ) {
        let mut values: Vec<_> = self.tiles.iter().filter(|tile| pool.contains(tile.hex)).map(get).collect();
        shuffler.shuffle(&mut values);
        let tiles = self.tiles.iter_mut().filter(|tile| pool.contains(tile.hex));
        tiles.zip(values).for_each(|(tile, value)| set(tile, value));
    }

    pub(crate) fn lay(&self, play: &mut Play<'_>) {
        for &Tile { hex, terrain, number } in &self.tiles {
            play.emit(Event::HexLaid { hex, terrain, number });
        }
        for &Harbor { edge, resource } in &self.harbors {
            play.emit(Event::HarborLaid { edge, resource });
        }
        for feature in &self.features {
            play.emit(feature.laid);
        }
        for &(piece, hex) in &self.markers {
            play.move_marker(piece, hex, None);
        }
    }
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
