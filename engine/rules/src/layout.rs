//! A map before it is laid, and the means to draw and shuffle one.

use crate::chance::Shuffler;
use crate::referee::Play;
use crate::{Corner, Edge, Event, Good, Harbor, Hex, Hexes, Piece, Terrain};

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

/// A map, ready to be laid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub(crate) tiles: Vec<Tile>,
    pub(crate) harbors: Vec<Harbor>,
    /// Where the robber and pieces like it start.
    pub(crate) markers: Vec<(Piece, Hex)>,
    pub(crate) fishing_grounds: Vec<(Corner, u8)>,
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

    /// Adds a fishing ground around a corner of the coast.
    pub fn add_fishing_ground(&mut self, corner: Corner, number: u8) {
        self.fishing_grounds.push((corner, number));
    }

    /// Reads a map of the rules. `harbors` is a list like `0,-2,NW 3:1; 1,-2,NE grain`.
    pub(crate) fn drawn(drawing: &Drawing, harbors: &str) -> Self {
        let cells = drawing
            .iter()
            .flat_map(|&(r, first, row)| (first..).zip(row.split_whitespace()).map(move |(q, cell)| (q, r, cell)));
        let tiles = cells.filter_map(|(q, r, cell)| {
            let (letter, number) = cell.split_at_checked(1)?;
            Some(Tile { hex: Hex::at(q, r)?, terrain: terrain(letter)?, number: number.parse().unwrap_or(0) })
        });
        let harbors = harbors.split(';').filter_map(|harbor| {
            let (edge, kind) = harbor.trim().split_once(' ')?;
            let resource = if kind == "3:1" { None } else { Some(kind.parse::<Good>().ok()?) };
            Some(Harbor { edge: edge.parse::<Edge>().ok()?, resource })
        });
        Self::new(tiles.collect(), harbors.collect())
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
        for &(corner, number) in &self.fishing_grounds {
            play.emit(Event::FishingGroundLaid { corner, number });
        }
        for &(piece, hex) in &self.markers {
            play.move_marker(piece, hex, None);
        }
    }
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

/// Reads a list of hexes like `0,-2 -1,-1`.
pub(crate) fn hex_list(text: &str) -> impl Iterator<Item = Hex> {
    text.split_whitespace().filter_map(|hex| hex.parse().ok())
}
