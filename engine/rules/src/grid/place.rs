use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::cell::{self, PLANE};
use super::{Corners, Edges, Hexes};
use crate::ParseError;
use crate::collections::Indexed;

/// Declares a kind of place. Each side has its name and its drawing offset from the hex's centre.
macro_rules! place {
    ($(#[$meta:meta])* $Place:ident($Repr:ty), $what:literal like $example:literal, $sides:expr) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $Place($Repr);

        impl $Place {
            const SIDES: &[(&str, f64, f64)] = &$sides;

            /// Where to draw it, in units of one hex side, with y growing downward.
            pub fn position(self) -> (f64, f64) {
                let (x, y) = cell::centre(self.index());
                let (_, right, down) = Self::SIDES[self.index() / PLANE];
                (x + right, y + down)
            }
        }

        impl Indexed for $Place {
            type Words = [u64; $Place::SIDES.len() * PLANE / 64];

            #[inline]
            fn index(self) -> usize {
                self.0.into()
            }

            #[inline]
            fn from_index(index: usize) -> Self {
                Self(index as $Repr)
            }
        }

        impl FromStr for $Place {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                let index = parse(text, Self::SIDES).ok_or_else(|| {
                    ParseError::new(text, $what, concat!("name one of the board, like ", $example))
                })?;
                Ok(Self::from_index(index))
            }
        }

        impl fmt::Display for $Place {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                // A board's message has hundreds of them.
                static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| names($Place::SIDES));
                f.write_str(&NAMES[self.index()])
            }
        }

        impl fmt::Debug for $Place {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "({self})")
            }
        }

        impl From<$Place> for Place {
            fn from(place: $Place) -> Self {
                Self::$Place(place)
            }
        }
    };
}

/// The distance from a hex's centre to the middle of a side.
const APOTHEM: f64 = 0.866_025_403_784_438_6;

place! {
    /// A hex, written `q,r`.
    Hex(u8), "a hex" like "0,-1", [("", 0.0, 0.0)]
}

place! {
    /// A point where three hexes meet, written `q,r,N` or `q,r,S`.
    Corner(u8), "a corner" like "0,-1,N or 0,-1,S", [("N", 0.0, -1.0), ("S", 0.0, 1.0)]
}

place! {
    /// A side of a hex, written `q,r,NE`, `q,r,NW` or `q,r,W`.
    Edge(u16), "an edge" like "0,-1,NE, 0,-1,NW or 0,-1,W",
    [("NE", APOTHEM / 2.0, -0.75), ("NW", -APOTHEM / 2.0, -0.75), ("W", -APOTHEM, 0.0)]
}

/// The name at each index.
fn names(sides: &[(&str, f64, f64)]) -> Vec<String> {
    let name = |index| match (cell::coordinates(index), sides[index / PLANE].0) {
        ((q, r), "") => format!("{q},{r}"),
        ((q, r), side) => format!("{q},{r},{side}"),
    };
    (0..sides.len() * PLANE).map(name).collect()
}

/// Reads `q,r` or `q,r,SIDE`, allowing spaces, brackets and any letter case.
fn parse(text: &str, sides: &[(&str, f64, f64)]) -> Option<usize> {
    let bare = text.trim().trim_start_matches('(').trim_end_matches(')');
    let mut parts = bare.split(|c: char| c == ',' || c.is_whitespace()).filter(|part| !part.is_empty());
    let cell = cell::at(parts.next()?.parse().ok()?, parts.next()?.parse().ok()?)?;
    let side = parts.next().unwrap_or_default();
    let plane = sides.iter().position(|(name, ..)| name.eq_ignore_ascii_case(side))?;
    parts.next().is_none().then_some(plane * PLANE + cell)
}

impl Hex {
    pub(crate) fn at(q: i32, r: i32) -> Option<Self> {
        cell::at(q, r).map(Self::from_index)
    }

    /// Its axial coordinates, q and r.
    pub fn coordinates(self) -> (i32, i32) {
        cell::coordinates(self.index())
    }

    /// Whether a map may use it: q from -3 to 8, r from -3 to 3.
    pub(crate) fn fits_a_map(self) -> bool {
        cell::is_inner(self.index())
    }

    /// Its six corners.
    #[inline]
    pub fn corners(self) -> Corners {
        Hexes::of(self).corners()
    }

    /// Its six sides.
    #[inline]
    pub fn edges(self) -> Edges {
        Hexes::of(self).edges()
    }
}

impl Corner {
    /// The three hexes that meet here.
    #[inline]
    pub fn hexes(self) -> Hexes {
        Corners::of(self).hexes()
    }

    /// The three edges that meet here.
    #[inline]
    pub fn edges(self) -> Edges {
        Corners::of(self).edges()
    }

    /// The three corners one edge away.
    #[inline]
    pub fn neighbors(self) -> Corners {
        Corners::of(self).neighbors()
    }
}

impl Edge {
    /// Its two ends.
    #[inline]
    pub fn corners(self) -> Corners {
        Edges::of(self).corners()
    }

    /// The north and the south corner of an edge of a map (B10), without the cost of a set.
    #[inline]
    pub(crate) fn ends(self) -> [Corner; 2] {
        let (cell, row) = (self.index() % PLANE, cell::ROW as usize);
        let (north, south) = [(0, PLANE + 1 - row), (0, PLANE - row), (row - 1, PLANE - row)][self.index() / PLANE];
        [north, south].map(|offset| Corner::from_index(cell + offset))
    }
}

/// Anywhere that a piece can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// On a hex.
    Hex(Hex),
    /// On a corner.
    Corner(Corner),
    /// On an edge.
    Edge(Edge),
}

impl Place {
    /// Where to draw it, in units of one hex side, with y growing downward.
    pub fn position(self) -> (f64, f64) {
        match self {
            Self::Hex(hex) => hex.position(),
            Self::Corner(corner) => corner.position(),
            Self::Edge(edge) => edge.position(),
        }
    }
}

impl FromStr for Place {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let edge = || parse(text, Edge::SIDES).map(Edge::from_index).map(Self::Edge);
        let corner = || parse(text, Corner::SIDES).map(Corner::from_index).map(Self::Corner);
        let hex = || parse(text, Hex::SIDES).map(Hex::from_index).map(Self::Hex);
        edge()
            .or_else(corner)
            .or_else(hex)
            .ok_or_else(|| ParseError::new(text, "a place", "name one of the board, like 0,-1 or 0,-1,N or 0,-1,NE"))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hex(hex) => hex.fmt(f),
            Self::Corner(corner) => corner.fmt(f),
            Self::Edge(edge) => edge.fmt(f),
        }
    }
}
