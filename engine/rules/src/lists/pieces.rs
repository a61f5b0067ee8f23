//! What a board is made of, and what stands on it.

use crate::collections::Map;
use crate::name::kinds;
use crate::piece::Footing;
use crate::{Good, Place, Set};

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
        /// Land at a river's mouth, which produces nothing.
        Swamp = "swamp",
        /// Where the caravans begin.
        Oasis = "oasis",
        /// Where knights gather against the barbarians, or else a trade hex.
        Castle = "castle",
        /// A trade hex.
        Quarry = "quarry",
        /// A trade hex.
        Glassworks = "glassworks",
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
        Bridge = "bridge",
        Camel = "camel",
        /// It stands on a coastal hex, or on a path. On a corner it stands on that corner's path to a plaza.
        Barbarian = "barbarian",
        /// A knight that stands on an edge.
        Rider = "rider",
        StrongRider = "strong_rider",
        MightyRider = "mighty_rider",
        /// It stands on a corner, or on the plaza of a trade hex.
        Wagon = "wagon",
        /// A road from its corner to a plaza.
        PlazaRoad = "plaza_road",
        /// It ties up a settlement until it is captured.
        Fortress = "fortress",
        /// It ties up a ship, and stands by the building that earned the claim.
        Wonder = "wonder",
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
        /// A building all of whose land the barbarians hold.
        Conquered = "conquered",
        /// A rider that has moved in this turn.
        Moved = "moved",
        /// A barbarian that a wagon has tried to drive off in this turn.
        Challenged = "challenged",
        /// A camel that heads for the northern end of its edge.
        Northward = "northward",
        /// A ship that fights.
        Warship = "warship",
    }
}

kinds! {
    /// A kind of [`Feature`](crate::Feature).
    pub enum FeatureKind: "a feature" {
        /// A hex of the area where everyone starts.
        Start = "start",
        /// A first settlement in this hex's area scores `number`.
        Bonus = "bonus",
        /// The hexes with one `number` are shuffled among themselves. Only a stored map has them.
        Pool = "pool",
        /// The hex also produces on `number`.
        SecondNumber = "second_number",
        /// An edge across a river.
        BridgeSite = "bridge_site",
        /// The `seats` want the next camel on this edge. `number` is 1 if it would head north, and 2 if south.
        Proposal = "proposal",
        /// A hex where barbarians land. Battles are fought in the order of these.
        Shore = "shore",
        /// A hex that the barbarians hold.
        Conquest = "conquest",
        /// A path leads from this corner to the plaza of its trade hex.
        Lane = "lane",
        /// A trade hex has `count` of `good` left to hand out.
        Stock = "stock",
        /// An edge where a ship gets a point.
        PointGift = "point_gift",
        /// An edge where a ship gets a development card.
        CardGift = "card_gift",
        /// An edge where a ship gets a harbour: for `good`, or else 3:1.
        HarborGift = "harbor_gift",
        /// A corner that has `count` cloth, and pays its traders, the `seats`, on `number`.
        ClothVillage = "cloth_village",
        /// A hex of the pirate fleet's route. It sails in the order of these.
        FleetRoute = "fleet_route",
        /// A hex where the fleet attacks nobody.
        Haven = "haven",
        /// The edge of the first ship of the line of `seats`.
        Anchorage = "anchorage",
        /// The corner where that line passes, and where `seats` may settle.
        Foothold = "foothold",
        /// The corner where that line ends, at a fortress with `count` hit points.
        Stronghold = "stronghold",
        /// A corner that qualifies for the Great Wall.
        WallSite = "wall_site",
        /// A corner that qualifies for the Great Bridge.
        Strait = "strait",
    }
}

impl FeatureKind {
    /// Whether it lies on this sort of place.
    pub(crate) const fn fits(self, place: Place) -> bool {
        match self {
            Self::BridgeSite
            | Self::Proposal
            | Self::PointGift
            | Self::CardGift
            | Self::HarborGift
            | Self::Anchorage => matches!(place, Place::Edge(_)),
            Self::Lane | Self::ClothVillage | Self::Foothold | Self::Stronghold | Self::WallSite | Self::Strait => {
                matches!(place, Place::Corner(_))
            }
            _ => matches!(place, Place::Hex(_)),
        }
    }

    /// Whether a place can have one for each number.
    pub(crate) const fn goes_by_number(self) -> bool {
        matches!(self, Self::Proposal)
    }

    pub(crate) const fn can_show(self, number: u8) -> bool {
        match self {
            Self::SecondNumber | Self::ClothVillage => matches!(number, 2..=6 | 8..=12),
            Self::Bonus => number <= 9,
            Self::Pool => matches!(number, 1..=9),
            Self::Proposal => false,
            _ => number == 0,
        }
    }

    pub(crate) fn can_hold(self, good: Option<Good>) -> bool {
        match self {
            Self::HarborGift => good.is_none_or(|good| Good::RESOURCES.contains(good)),
            Self::Stock => good.is_some_and(|good| Good::FREIGHT.contains(good)),
            _ => good.is_none(),
        }
    }
}

/// A set of marks.
pub type Marks = Set<Mark>;

pub(crate) type ByPiece<T> = Map<Piece, T, { Piece::ALL.len() }>;

impl Piece {
    pub(crate) const fn footing(self) -> Footing {
        match self {
            Self::Road | Self::Ship | Self::Bridge => Footing::Route,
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
            Self::Camel
            | Self::Barbarian
            | Self::Rider
            | Self::StrongRider
            | Self::MightyRider
            | Self::Wagon
            | Self::PlazaRoad
            | Self::Fortress
            | Self::Wonder => Footing::Loose,
        }
    }

    /// Whether a loose piece lies on this sort of place.
    pub(crate) const fn lies_on(self, place: Place) -> bool {
        match self {
            Self::Barbarian => true,
            Self::Wagon => !matches!(place, Place::Edge(_)),
            Self::PlazaRoad | Self::Fortress | Self::Wonder => matches!(place, Place::Corner(_)),
            _ => matches!(place, Place::Edge(_)),
        }
    }

    /// The kind of piece from its owner's supply that it uses up.
    #[must_use]
    pub const fn material(self) -> Self {
        match self {
            Self::ReducedCity => Self::City,
            Self::TokenWall => Self::Wall,
            Self::PlazaRoad => Self::Road,
            Self::Fortress => Self::Settlement,
            Self::Wonder => Self::Ship,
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
            Self::BasicKnight | Self::Rider => 1,
            Self::StrongKnight | Self::StrongRider => 2,
            Self::MightyKnight | Self::MightyRider => 3,
            _ => 0,
        }
    }
}

impl Mark {
    /// The marks that every turn begins without.
    pub(crate) const FLEETING: [Self; 2] = [Self::New, Self::Promoted];

    /// Whether a loose piece keeps it when a turn begins.
    pub(crate) const fn lasts(self) -> bool {
        !matches!(self, Self::New | Self::Promoted | Self::Moved | Self::Challenged)
    }

    /// Whether a sandbox position may give a piece this mark.
    pub(crate) const fn suits(self, piece: Piece) -> bool {
        match self {
            Self::Active | Self::Promoted => piece.strength() > 0,
            Self::New => piece.strength() > 0 || matches!(piece, Piece::Ship),
            Self::Damaged => matches!(piece, Piece::Road),
            Self::Moved => piece.strength() > 0 && matches!(piece.footing(), Footing::Loose),
            Self::Challenged => matches!(piece, Piece::Barbarian),
            Self::Northward => matches!(piece, Piece::Camel),
            Self::Warship => matches!(piece, Piece::Ship),
            Self::Committed | Self::Conquered => false,
        }
    }
}
