use crate::collections::Map;
use crate::name::kinds;

kinds! {
    /// A public counter, of one seat or of the whole game.
    pub enum Tally: "a tally" {
        /// The length of a seat's longest road (B57).
        RouteLength = "route_length",
        /// A seat's level in that track.
        Science = "science",
        /// A seat's level in that track.
        Trade = "trade",
        /// A seat's level in that track.
        Politics = "politics",
        /// A seat's Defender of Catan cards.
        Defender = "defender",
        /// How far the barbarian ship has come, from 0 to 7.
        Barbarians = "barbarians",
        /// How often the barbarians have attacked.
        Attacks = "attacks",
        /// A seat's points for settling foreign areas.
        SpecialPoints = "special_points",
        /// 1 if a seat decides each harvest and payment itself.
        AsksAtHarvest = "asks_at_harvest",
        /// 1 if a seat harvests tokens where it can.
        PrefersTokens = "prefers_tokens",
        /// 1 if a seat harvests resources in place of commodities where it can.
        SwapsCommodities = "swaps_commodities",
        /// A seat's points bought with spice.
        SpicePoints = "spice_points",
        /// How many of a seat's tiles have overflowed.
        Overflow = "overflow",
        /// The round of Artisan.
        Round = "round",
        /// The latest round in which somebody took the first-player marker.
        MarkerRound = "marker_round",
        /// A seat's step on that mission's track.
        LairsMission = "lairs_mission",
        /// A seat's step on that mission's track.
        FishMission = "fish_mission",
        /// A seat's step on that mission's track.
        SpiceMission = "spice_mission",
    }
}

kinds! {
    /// A counter of one seat that every turn starts at zero.
    pub(crate) enum Memo: "a memo" {
        DevelopmentCardPlayed = "development_card_played",
        TradingClosed = "trading_closed",
        OffersMade = "offers_made",
        /// The kinds that Merchant Fleets have named, as bits.
        Fleets = "fleets",
        /// How many Commercial Harbor offers this seat can still be made.
        HarborOffers = "harbor_offers",
        ChasedBeforeRoll = "chased_before_roll",
        ShipMoved = "ship_moved",
        /// The total of the first of two rolls.
        FirstRoll = "first_roll",
        KnightExchanged = "knight_exchanged",
        TokenActions = "token_actions",
        PreferenceSet = "preference_set",
        TransportUsed = "transport_used",
        SpiceBought = "spice_bought",
        Builds = "builds",
        /// The ship that is moving, counted from 1.
        Sailing = "sailing",
        /// The steps that it has taken.
        Steps = "steps",
        /// This and the next three are sets of ships, as bits.
        ShipsFinished = "ships_finished",
        ShipsBoosted = "ships_boosted",
        TributePaid = "tribute_paid",
        ShipsChased = "ships_chased",
        FishRolled = "fish_rolled",
        GoldSpent = "gold_spent",
        GoldSold = "gold_sold",
    }
}

kinds! {
    /// An honour that at most one seat holds.
    pub enum Award: "an award" {
        LongestRoad = "longest_road",
        LargestArmy = "largest_army",
        Harbormaster = "harbormaster",
        LargestNetwork = "largest_network",
        MasterCrafter = "master_crafter",
        RobberMaster = "robber_master",
        FirstPlayer = "first_player",
        LairsLeader = "lairs_leader",
        FishLeader = "fish_leader",
        SpiceLeader = "spice_leader",
    }
}

impl Tally {
    /// Whether it belongs to the whole game rather than to each seat.
    pub const fn is_shared(self) -> bool {
        matches!(self, Self::Barbarians | Self::Attacks | Self::Round | Self::MarkerRound)
    }
}

impl Award {
    /// What its holder scores.
    pub const fn points(self) -> i32 {
        match self {
            Self::RobberMaster | Self::FirstPlayer => 0,
            Self::LairsLeader | Self::FishLeader | Self::SpiceLeader => 1,
            _ => 2,
        }
    }
}

pub(crate) type ByTally<T> = Map<Tally, T, { Tally::ALL.len() }>;
pub(crate) type ByMemo<T> = Map<Memo, T, { Memo::ALL.len() }>;
pub(crate) type ByAward<T> = Map<Award, T, { Award::ALL.len() }>;
