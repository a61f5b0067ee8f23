use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::cell::{self, EXTENT, PLANE};
use crate::ParseError;
use crate::collections::Indexed;

/// Declares a kind of place. Each side has its name and its drawing offset from the hex's centre.
macro_rules! place {
    ($(#[$meta:meta])* $Place:ident, $what:literal like $example:literal, $sides:expr) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $Place(u16);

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
                Self(index as u16)
            }
        }

        impl FromStr for $Place {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                let index = parse(text, Self::SIDES).ok_or_else(|| {
                    ParseError::new(text, $what, format!("name one of the board, like {} ({EXTENT})", $example))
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
    Hex, "a hex" like "0,-1", [("", 0.0, 0.0)]
}

place! {
    /// A point where three hexes meet, written `q,r,N` or `q,r,S`.
    Corner, "a corner" like "0,-1,N or 0,-1,S", [("N", 0.0, -1.0), ("S", 0.0, 1.0)]
}

place! {
    /// A side of a hex, written `q,r,NE`, `q,r,NW` or `q,r,W`.
    Edge, "an edge" like "0,-1,NE, 0,-1,NW or 0,-1,W",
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

    /// The hex at these coordinates, if a map may use it.
    pub(crate) fn of_a_map(q: i32, r: i32) -> Result<Self, ParseError> {
        cell::inner(q, r)
            .map(Self::from_index)
            .ok_or_else(|| ParseError::new(&format!("{q},{r}"), "a hex of a map", EXTENT))
    }

    /// Its axial coordinates, q and r.
    pub fn coordinates(self) -> (i32, i32) {
        cell::coordinates(self.index())
    }

    /// Whether a map may use it.
    pub(crate) fn fits_a_map(self) -> bool {
        let (q, r) = self.coordinates();
        cell::inner(q, r).is_some()
    }
}

/// A hex for a constant, which does not compile if the hex is off the grid.
pub(crate) const fn hex(q: i32, r: i32) -> Hex {
    #[expect(clippy::expect_used, reason = "only the compiler runs it")]
    Hex(cell::at(q, r).expect("this hex is off the grid") as u16)
}

/// As [`hex`], for several.
pub(crate) const fn hexes<const N: usize>(coordinates: [(i32, i32); N]) -> [Hex; N] {
    let (mut all, mut index) = ([Hex(0); N], 0);
    while index < N {
        all[index] = hex(coordinates[index].0, coordinates[index].1);
        index += 1;
    }
    all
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
        edge().or_else(corner).or_else(hex).ok_or_else(|| {
            ParseError::new(
                text,
                "a place",
                format!("name one of the board, like 0,-1 or 0,-1,N or 0,-1,NE ({EXTENT})"),
            )
        })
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
