use crate::Good;
use crate::collections::Map;
use crate::name::kinds;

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
