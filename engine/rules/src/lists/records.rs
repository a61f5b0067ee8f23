//! What a game keeps count of, and the public records in which a module can have a field.

use crate::collections::Map;
use crate::name::kinds;
use crate::{
    Berth, Card, Cargo, Corner, Edge, EventCard, Face, Feature, Good, Goods, Hex, Placed, Seat, Seats, Spot, Village,
    Zone,
};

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
        /// 1 if a seat alone has the most gold.
        Wealthiest = "wealthiest",
        /// 1 if nobody has less gold than a seat.
        Poorest = "poorest",
        /// A seat's bid for the camel that is being placed.
        Votes = "votes",
        /// The barbarians that a seat has captured.
        Prisoners = "prisoners",
        /// The level of a seat's wagon, from 1.
        WagonLevel = "wagon_level",
        /// The goods that a seat's wagon has delivered.
        Deliveries = "deliveries",
        /// The cloth that a seat has from villages.
        Bolts = "bolts",
        /// The cloth that makes up for what a village lacks.
        BoltReserve = "bolt_reserve",
        /// How far a seat has built its wonder.
        WonderLevel = "wonder_level",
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
        /// Whether a settlement or a city has been built.
        Settled = "settled",
        /// The shores that Treason has dealt with, as bits.
        Betrayed = "betrayed",
        SwiftJourney = "swift_journey",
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
        matches!(self, Self::Barbarians | Self::Attacks | Self::Round | Self::MarkerRound | Self::BoltReserve)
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

kinds! {
    /// What sort of turn a seat is taking.
    pub enum TurnKind: "a kind of turn" {
        /// It places its starting pieces.
        Setup = "setup",
        /// It rolls, trades and builds.
        Regular = "regular",
        /// It may build between other players' turns.
        SpecialBuild = "special_build",
        /// It acts as the second of a pair, without a roll.
        Paired = "paired",
        /// It takes its part in a round of Artisan.
        Round = "round",
    }
}

/// The turn in progress. It is known to all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// How many regular turns have begun.
    pub number: u16,
    /// What sort of turn it is.
    pub kind: TurnKind,
    /// Whose it is.
    pub active: Seat,
    /// The red and the yellow die, once rolled.
    pub dice: Option<[u8; 2]>,
    /// The event die, once rolled.
    pub event_die: Option<Face>,
    /// The event card, once turned up.
    pub event_card: Option<EventCard>,
    /// Who took the latest regular turn.
    pub(crate) roller: Seat,
    /// How many decisions have been answered in it.
    pub(crate) actions: u16,
    /// The seats to which the roll has paid a card.
    pub(crate) paid: Seats,
}

impl Default for Turn {
    #[inline]
    fn default() -> Self {
        let first = Seat::FIRST;
        Self {
            number: 0,
            kind: TurnKind::Setup,
            active: first,
            dice: None,
            event_die: None,
            event_card: None,
            roller: first,
            actions: 0,
            paid: Seats::EMPTY,
        }
    }
}

/// A situation after setup, not yet checked. The bank and the decks hold what the seats do not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// Whose turn it is.
    pub active: Seat,
    /// Whether that seat has rolled.
    pub rolled: bool,
    /// The pieces. A robber here replaces the map's.
    pub pieces: Vec<Placed>,
    /// What seats hold.
    pub goods: Vec<(Seat, Goods)>,
    /// The cards that have left their decks, and where they are.
    pub cards: Vec<(Card, Zone)>,
    /// The counters of seats, and of the whole game.
    pub tallies: Vec<(Option<Seat>, Tally, u16)>,
    /// The holders of awards. One that is not named goes to a sole leader.
    pub awards: Vec<(Award, Seat)>,
    /// The tokens that lie in buildings, where they are stored on the board.
    pub stores: Vec<(Corner, Goods)>,
    /// Artisan's tiles outside the bag and the hands.
    pub tiles: Vec<(Spot, Goods)>,
    /// Artisan's completed rows, once for each colour activated.
    pub completed_rows: Vec<(Seat, u8, Option<Good>)>,
    /// The ships that carry cargo: each one's owner, number and edge.
    pub ships: Vec<(Seat, u8, Edge)>,
    /// Their cargo, and that in basins and on hexes, with the owner of each crew on a hex.
    pub cargo: Vec<(Berth, Cargo, Option<Seat>)>,
    /// What shoals and spice hexes show.
    pub sites: Vec<(Hex, u8, Option<Village>)>,
    /// The name of the decision that play goes on from, where `rolled` cannot say it.
    pub phase: String,
    /// Features that replace the map's, or add to them.
    pub features: Vec<Feature>,
}

impl Position {
    /// What is left of the fields that modules take out as they stage them.
    pub(crate) fn leftover(&self) -> Option<&'static str> {
        let fields = [
            ("stored tokens", self.stores.is_empty()),
            ("workshop", self.tiles.is_empty() && self.completed_rows.is_empty()),
            ("voyage", self.ships.is_empty() && self.cargo.is_empty() && self.sites.is_empty()),
        ];
        fields.into_iter().find(|&(_, is_empty)| !is_empty).map(|(name, _)| name)
    }
}
