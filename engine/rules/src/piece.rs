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
        BasicKnight = "basic_knight",
        StrongKnight = "strong_knight",
        MightyKnight = "mighty_knight",
        Wall = "wall",
        /// A pillaged city that counts as a settlement, for want of a settlement piece.
        ReducedCity = "reduced_city",
        ScienceMetropolis = "science_metropolis",
        TradeMetropolis = "trade_metropolis",
        PoliticsMetropolis = "politics_metropolis",
        Merchant = "merchant",
        Ship = "ship",
        Pirate = "pirate",
        Outpost = "outpost",
        CommercialCity = "commercial_city",
        IndustrialCity = "industrial_city",
        Storehouse = "storehouse",
        /// A wall that yields tokens rather than raising the hand limit.
        TokenWall = "token_wall",
        Storm = "storm",
        Privateer = "privateer",
        HarborSettlement = "harbor_settlement",
    }
}

kinds! {
    /// A state that a piece can be in.
    pub enum Mark: "a mark" {
        /// A knight that can act and defend.
        Active = "active",
        /// A knight activated, or a ship built, in this turn.
        New = "new",
        /// A knight promoted in this turn.
        Promoted = "promoted",
        /// A knight sent against the barbarians, where that is voluntary.
        Committed = "committed",
        /// A road hit by an earthquake.
        Damaged = "damaged",
    }
}

/// A set of marks.
pub type Marks = Set<Mark>;

pub(crate) type ByPiece<T> = Map<Piece, T, { Piece::ALL.len() }>;
pub(crate) type ByMark<T> = Map<Mark, T, { Mark::ALL.len() }>;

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
}

impl Piece {
    pub(crate) const fn footing(self) -> Footing {
        match self {
            Self::Road | Self::Ship => Footing::Route,
            Self::Settlement
            | Self::City
            | Self::ReducedCity
            | Self::Outpost
            | Self::CommercialCity
            | Self::IndustrialCity
            | Self::HarborSettlement => Footing::Building,
            Self::BasicKnight | Self::StrongKnight | Self::MightyKnight => Footing::Figure,
            Self::Wall
            | Self::TokenWall
            | Self::Storehouse
            | Self::ScienceMetropolis
            | Self::TradeMetropolis
            | Self::PoliticsMetropolis => Footing::Addition,
            Self::Robber | Self::Merchant | Self::Pirate | Self::Storm | Self::Privateer => Footing::Marker,
        }
    }

    /// The kind of piece from its owner's supply that it uses up.
    #[must_use]
    pub const fn material(self) -> Self {
        match self {
            Self::ReducedCity => Self::City,
            Self::TokenWall => Self::Wall,
            other => other,
        }
    }

    /// Whether it is a building that collects, uses harbours and can be robbed (H5).
    pub(crate) const fn collects(self) -> bool {
        matches!(self.footing(), Footing::Building) && !matches!(self, Self::Outpost)
    }

    /// A knight's strength, and 0 for any other piece.
    pub const fn strength(self) -> u16 {
        match self {
            Self::BasicKnight => 1,
            Self::StrongKnight => 2,
            Self::MightyKnight => 3,
            _ => 0,
        }
    }

    /// Whether it stands on this sort of place.
    pub(crate) fn fits(self, place: Place) -> bool {
        match self.footing() {
            Footing::Route => matches!(place, Place::Edge(_)),
            Footing::Building | Footing::Figure | Footing::Addition => matches!(place, Place::Corner(_)),
            Footing::Marker => matches!(place, Place::Hex(_)),
        }
    }
}

impl Mark {
    /// The marks that every turn begins without.
    pub(crate) const FLEETING: [Self; 2] = [Self::New, Self::Promoted];

    /// Whether a sandbox position may give a piece this mark.
    pub(crate) const fn suits(self, piece: Piece) -> bool {
        match self {
            Self::Active | Self::Promoted => piece.strength() > 0,
            Self::New => piece.strength() > 0 || matches!(piece, Piece::Ship),
            Self::Damaged => matches!(piece, Piece::Road),
            Self::Committed => false,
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
