use crate::collections::Map;
use crate::name::kinds;

kinds! {
    /// A public counter, of one seat or of the whole game.
    pub enum Tally: "a tally" {
        /// The length of a seat's longest road (B57).
        RouteLength = "route_length",
    }
}

kinds! {
    /// A counter of one seat that every turn starts at zero.
    pub(crate) enum Memo: "a memo" {
        DevelopmentCardPlayed = "development_card_played",
        TradingClosed = "trading_closed",
        OffersMade = "offers_made",
    }
}

kinds! {
    /// An honour that at most one seat holds.
    pub enum Award: "an award" {
        LongestRoad = "longest_road",
        LargestArmy = "largest_army",
    }
}

impl Tally {
    /// Whether it belongs to the whole game rather than to each seat.
    pub const fn is_shared(self) -> bool {
        false
    }
}

impl Award {
    /// What its holder scores.
    pub const fn points(self) -> i32 {
        2
    }
}

pub(crate) type ByTally<T> = Map<Tally, T, { Tally::ALL.len() }>;
pub(crate) type ByMemo<T> = Map<Memo, T, { Memo::ALL.len() }>;
pub(crate) type ByAward<T> = Map<Award, T, { Award::ALL.len() }>;
