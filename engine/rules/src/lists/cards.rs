//! What is held in a hand, and what chance draws.

use crate::card::cards;
use crate::collections::Map;
use crate::name::kinds;
use crate::{EventCard, Face, Set, Terrain, Village};

kinds! {
    /// A kind of thing that is held, paid and traded.
    pub enum Good: "a kind of card" {
        Brick = "brick",
        Lumber = "lumber" | "wood",
        Wool = "wool" | "sheep",
        Grain = "grain" | "wheat",
        Ore = "ore",
        Paper = "paper",
        Cloth = "cloth",
        Coin = "coin",
        Spice = "spice",
        /// A wooden token, which pays like a card.
        BrickToken = "brick_token",
        LumberToken = "lumber_token",
        WoolToken = "wool_token",
        GrainToken = "grain_token",
        OreToken = "ore_token",
        Favor = "favor",
        TradeToken = "trade_token",
        Gold = "gold",
        /// This and the next three are what a wagon carries.
        Tools = "tools",
        Sand = "sand",
        Marble = "marble",
        Glass = "glass",
    }
}

/// A set of kinds of good.
pub type Kinds = Set<Good>;

impl Good {
    /// Brick, lumber, wool, grain and ore.
    pub const RESOURCES: Kinds = Kinds::from_words([0b1_1111]);
    /// Paper, cloth and coin.
    pub const COMMODITIES: Kinds = Kinds::from_words([0b1110_0000]);
    /// The goods that are cards: hidden in the hand, discarded on a 7, and open to theft.
    pub const CARDS: Kinds = Kinds::from_words([0b1_1111_1111]);
    /// The wooden tokens, one kind for each resource.
    pub const TOKENS: Kinds = Kinds::from_words([0b1_1111 << Self::BrickToken as usize]);
    /// What a wagon carries.
    pub const FREIGHT: Kinds = Kinds::from_words([0b1111 << Self::Tools as usize]);
    /// The goods that never run out. The bank starts with more than a game can pay.
    pub const UNLIMITED: Kinds =
        Kinds::from_words([1 << Self::Favor as usize | 1 << Self::Gold as usize | 0b1111 << Self::Tools as usize]);
}

kinds! {
    /// A face-down stack that cards are drawn from.
    pub enum Deck: "a deck" {
        Development = "development",
        Science = "science",
        Trade = "trade",
        Politics = "politics",
        Fish = "fish",
        /// Hex Harvests' trade options, each a pair of resources that buys spice.
        TradeOption = "trade_option",
        /// The development cards of Barbarian Attack, which are resolved as they are bought.
        Muster = "muster",
        /// The harbours that players place.
        Harbor = "harbor",
        /// The wonders, which are claimed and never drawn.
        Wonder = "wonder",
    }
}

cards! {
    Development {
        Knight = "knight",
        VictoryPoint = "victory_point",
        RoadBuilding = "road_building",
        YearOfPlenty = "year_of_plenty",
        Monopoly = "monopoly",
    }
    Science {
        Alchemist = "alchemist",
        Crane = "crane",
        Engineer = "engineer",
        Inventor = "inventor",
        Irrigation = "irrigation",
        Medicine = "medicine",
        Mining = "mining",
        Printer = "printer",
        ScienceRoadBuilding = "science_road_building",
        Smith = "smith",
    }
    Trade {
        CommercialHarbor = "commercial_harbor",
        MasterMerchant = "master_merchant",
        Merchant = "merchant",
        MerchantFleet = "merchant_fleet",
        ResourceMonopoly = "resource_monopoly",
        TradeMonopoly = "trade_monopoly",
    }
    Politics {
        Bishop = "bishop",
        Constitution = "constitution",
        Deserter = "deserter",
        Diplomat = "diplomat",
        Intrigue = "intrigue",
        Saboteur = "saboteur",
        Spy = "spy",
        Warlord = "warlord",
        Wedding = "wedding",
    }
    Fish {
        OneFish = "one_fish",
        TwoFish = "two_fish",
        ThreeFish = "three_fish",
        OldBoot = "old_boot",
    }
    TradeOption {
        BrickLumber = "brick_lumber",
        BrickWool = "brick_wool",
        BrickGrain = "brick_grain",
        BrickOre = "brick_ore",
        LumberWool = "lumber_wool",
        LumberGrain = "lumber_grain",
        LumberOre = "lumber_ore",
        WoolGrain = "wool_grain",
        WoolOre = "wool_ore",
        GrainOre = "grain_ore",
    }
    Development {
        SwiftJourney = "swift_journey",
    }
    Muster {
        Knighthood = "knighthood",
        SwiftKnight = "swift_knight",
        Treason = "treason",
        BarbarianIntrigue = "barbarian_intrigue",
    }
    Harbor {
        GenericHarbor = "generic_harbor",
        BrickHarbor = "brick_harbor",
        LumberHarbor = "lumber_harbor",
        WoolHarbor = "wool_harbor",
        GrainHarbor = "grain_harbor",
        OreHarbor = "ore_harbor",
    }
    Wonder {
        Theater = "theater",
        GreatBridge = "great_bridge",
        Monument = "monument",
        GreatWall = "great_wall",
        Cathedral = "cathedral",
    }
}

pub(crate) type ByCard<T> = Map<Card, T, { Card::ALL.len() }>;

impl Card {
    /// Whether it is turned face up as soon as it is drawn, and so is never in a hand.
    pub(crate) const fn is_shown_when_drawn(self) -> bool {
        matches!(self, Self::Printer | Self::Constitution | Self::OldBoot)
            || matches!(self.deck(), Deck::TradeOption | Deck::Muster | Deck::Harbor | Deck::Wonder)
    }
}

kinds! {
    /// What a draw is for. Each purpose has its own sequence, so that the n-th roll is the same
    /// whatever else has been drawn. A source derives it from the purpose's name.
    pub enum Purpose: "a purpose" {
        /// The turn order. The engine leaves it to its caller.
        Seats = "seats",
        Board = "board",
        /// One draw below 36 for both production dice: red is `n / 6 + 1`, yellow `n % 6 + 1`.
        /// Balanced dice draw below the number of pairs left, in that order.
        Dice = "dice",
        /// One draw below the victim's hand size, with the hand in the order of [`Good::ALL`].
        Theft = "theft",
        /// One draw below the number of undrawn cards, in the order of [`Card::ALL`].
        Development = "development",
        /// As for development cards.
        Science = "science",
        /// As for development cards.
        Trade = "trade",
        /// As for development cards.
        Politics = "politics",
        /// One draw below 6: 0 to 2 are ships, then come science, trade and politics.
        EventDie = "event_die",
        /// One draw below the number of face-down hexes left in a stack, in the order of [`Terrain::ALL`].
        Terrain = "terrain",
        /// One draw below the number of tokens left in a stack, lowest first.
        Number = "number",
        /// The colour that five players leave out of the preset pieces.
        Color = "color",
        /// Two draws for each card: its dice among the pairs not yet used, in the order of [`Dice`](Self::Dice),
        /// then its event among those left for that number, in the order of [`EventCard::ALL`].
        EventCard = "event_card",
        /// As for development cards.
        Fish = "fish",
        /// As for development cards.
        TradeOption = "trade_option",
        /// One draw for each tile, below the number in the bag, in the order of [`Good::ALL`].
        Bag = "bag",
        /// One draw below 6 for a single die, which shows `n + 1`.
        Die = "die",
        /// One draw below the number of villages left in a region, in the order of [`Village::ALL`].
        Village = "village",
        /// As [`Dice`](Self::Dice), for two dice that produce nothing.
        SideDice = "side_dice",
        /// As for development cards.
        Muster = "muster",
        /// As for development cards.
        Harbor = "harbor",
        /// One draw below the number of goods left on a trade hex, in the order of [`Good::ALL`].
        Freight = "freight",
    }
}

pub(crate) type ByPurpose<T> = Map<Purpose, T, { Purpose::ALL.len() }>;

impl Purpose {
    pub(crate) const fn of_deck(deck: Deck) -> Self {
        match deck {
            Deck::Development => Self::Development,
            Deck::Science => Self::Science,
            Deck::Trade => Self::Trade,
            Deck::Politics => Self::Politics,
            Deck::Fish => Self::Fish,
            Deck::TradeOption => Self::TradeOption,
            Deck::Muster => Self::Muster,
            Deck::Harbor => Self::Harbor,
            // Nothing draws from it.
            Deck::Wonder => Self::Development,
        }
    }
}

/// What one draw shall give, in a sandbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fixed {
    /// The red and the yellow die.
    Dice(u8, u8),
    /// The card that a theft takes.
    Stolen(Good),
    /// The card that a deck gives.
    Drawn(Card),
    /// The face of the event die.
    EventDie(Face),
    /// What a face-down hex turns out to be.
    Terrain(Terrain),
    /// The token that such a hex gets.
    Number(u8),
    /// The event on an event card.
    EventCard(EventCard),
    /// A tile from the bag.
    Tile(Good),
    /// A single die.
    Die(u8),
    /// The village on a spice hex.
    Village(Village),
    /// The good that a wagon takes.
    Freight(Good),
}

impl Fixed {
    /// What to tell a player whose move could not use this.
    pub(crate) const fn impossibility(self) -> &'static str {
        match self {
            Self::Dice(..) => "this action cannot roll those dice: it must be a roll, and a die shows 1 to 6",
            Self::EventDie(_) => "this action does not roll the event die",
            Self::Terrain(_) => {
                "this action cannot turn up that terrain: it must explore a hex whose stack has one left"
            }
            Self::Number(_) => {
                "this action cannot turn up that number: it must take a token from a stack that has one left"
            }
            Self::EventCard(_) => {
                "this action cannot turn up that event: a card with it must be left for the number that `dice` gives"
            }
            Self::Tile(_) => "this action cannot draw that tile: it must fill factories from a bag that holds one",
            Self::Die(_) => "this action cannot roll that die: it must roll one, which shows 1 to 6",
            Self::Village(_) => {
                "this action cannot turn up that village: it must find a spice hex in a region that has it left"
            }
            Self::Freight(_) => "this action cannot load that good: it must bring an empty wagon to a hex that has one",
            Self::Stolen(_) => "this action cannot steal that card: it must rob a player who holds one",
            Self::Drawn(_) => "this action cannot draw that card: it must draw from a deck that can give one",
        }
    }
}
