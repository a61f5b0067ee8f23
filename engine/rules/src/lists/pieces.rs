//! What a board is made of, and what stands on it.

use crate::collections::Map;
use crate::name::kinds;
use crate::piece::Footing;
use crate::{Good, Set};

kinds! {
    /// What a hex is.
    pub enum Terrain: "a terrain" {
        Hills = "hills" | "hill",
        Forest = "forest",
        Pasture = "pasture",
        Fields = "fields" | "field",
        Mountains = "mountains" | "mountain",
        Desert = "desert",
        Sea = "sea" | "water",
        /// It pays resources of the owner's choice, or in Explorers & Pirates gold.
        Gold = "gold",
        /// A hex that is still face down.
        Unexplored = "unexplored" | "fog",
        /// It gives fish on 2, 3, 11 and 12, and is built at like land.
        Lake = "lake",
        /// Water where fish can be caught.
        Shoal = "shoal",
        /// Land with a village, which produces nothing.
        Spice = "spice",
        /// Water whose north and south corners take deliveries.
        Council = "council",
    }
}

pub(crate) type ByTerrain<T> = Map<Terrain, T, { Terrain::ALL.len() }>;

impl Terrain {
    /// The resource that it produces (B2).
    pub const fn resource(self) -> Option<Good> {
        match self {
            Self::Hills => Some(Good::Brick),
            Self::Forest => Some(Good::Lumber),
            Self::Pasture => Some(Good::Wool),
            Self::Fields => Some(Good::Grain),
            Self::Mountains => Some(Good::Ore),
            _ => None,
        }
    }

    /// Whether roads and buildings can stand on it.
    pub const fn is_land(self) -> bool {
        !matches!(self, Self::Sea | Self::Unexplored | Self::Shoal | Self::Council)
    }

    /// Whether it gets a number token.
    pub(crate) const fn is_numbered(self) -> bool {
        self.resource().is_some() || matches!(self, Self::Gold)
    }
}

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

    /// Whether it needs water, where others need land.
    pub(crate) const fn floats(self) -> bool {
        matches!(self, Self::Ship | Self::Pirate)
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
