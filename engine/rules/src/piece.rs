use crate::collections::Map;
use crate::name::kinds;
use crate::{Place, Seat, Set};

kinds! {
    /// A kind of thing that stands on the board.
    pub enum Piece: "a piece" {
        Road = "road",
        Settlement = "settlement",
        City = "city",
        Robber = "robber",
    }
}

kinds! {
    /// A state that a piece can be in.
    pub enum Mark: "a mark" {
        /// A knight that can act and defend.
        Active = "active",
    }
}

/// A set of marks.
pub type Marks = Set<Mark, 1>;

pub(crate) type ByPiece<T> = Map<Piece, T, { Piece::ALL.len() }>;
pub(crate) type ByMark<T> = Map<Mark, T, { Mark::ALL.len() }>;

/// How a kind of piece takes up room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footing {
    /// Alone on an edge.
    Route,
    /// Alone on a corner, under the distance rule.
    Building,
    /// The only one of its kind, on a hex.
    Marker,
}

impl Piece {
    pub(crate) const fn footing(self) -> Footing {
        match self {
            Self::Road => Footing::Route,
            Self::Settlement | Self::City => Footing::Building,
            Self::Robber => Footing::Marker,
        }
    }

    /// Whether it stands on this sort of place.
    pub(crate) fn fits(self, place: Place) -> bool {
        match self.footing() {
            Footing::Route => matches!(place, Place::Edge(_)),
            Footing::Building => matches!(place, Place::Corner(_)),
            Footing::Marker => matches!(place, Place::Hex(_)),
        }
    }
}

impl Mark {
    pub(crate) const fn suits(self, _: Piece) -> bool {
        false
    }
}

/// One piece on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed {
    /// Its kind.
    pub piece: Piece,
    /// Where it stands.
    pub place: Place,
    /// Whose it is.
    pub owner: Option<Seat>,
    /// The states that it is in.
    pub marks: Marks,
}

impl Placed {
    /// A piece without marks.
    pub fn new(piece: Piece, place: impl Into<Place>, owner: Option<Seat>) -> Self {
        Self { piece, place: place.into(), owner, marks: Marks::EMPTY }
    }
}
