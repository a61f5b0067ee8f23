use crate::{Marks, Piece, Place, Seat};

/// How a kind of piece takes up room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footing {
    /// Alone on an edge.
    Route,
    /// Alone on a corner, under the distance rule.
    Building,
    /// Alone on a corner.
    Figure,
    /// On a building.
    Addition,
    /// The only one of its kind, on a hex.
    Marker,
    /// Beside whatever else is there.
    Loose,
}

impl Piece {
    /// Whether it stands on this sort of place.
    pub(crate) fn fits(self, place: Place) -> bool {
        match self.footing() {
            Footing::Route => matches!(place, Place::Edge(_)),
            Footing::Building | Footing::Figure | Footing::Addition => matches!(place, Place::Corner(_)),
            Footing::Marker => matches!(place, Place::Hex(_)),
            Footing::Loose => self.lies_on(place),
        }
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
