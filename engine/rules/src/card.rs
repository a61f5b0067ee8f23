use crate::Seat;
use crate::collections::Map;
use crate::name::kinds;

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
    }
}

/// Declares the cards deck by deck.
macro_rules! cards {
    ($($Deck:ident { $($Card:ident = $name:literal,)+ })+) => {
        kinds! {
            /// A kind of card that comes from a [`Deck`].
            pub enum Card: "a card of a deck" {
                $($($Card = $name,)+)+
            }
        }

        impl Card {
            /// The deck that it belongs to, which its back shows.
            pub const fn deck(self) -> Deck {
                match self {
                    $($(Self::$Card)|+ => Deck::$Deck,)+
                }
            }
        }

        impl Deck {
            /// The kinds of card in it.
            #[inline]
            pub fn cards(self) -> impl Iterator<Item = Card> + Clone {
                let cards: &[Card] = match self {
                    $(Self::$Deck => &[$(Card::$Card),+],)+
                };
                cards.iter().copied()
            }
        }
    };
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
}

pub(crate) type ByCard<T> = Map<Card, T, { Card::ALL.len() }>;

impl Card {
    /// Whether it is turned face up as soon as it is drawn, and so is never in a hand.
    pub(crate) const fn is_shown_when_drawn(self) -> bool {
        matches!(self, Self::Printer | Self::Constitution | Self::OldBoot) || matches!(self.deck(), Deck::TradeOption)
    }
}

/// Where a [`Card`] can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Zone {
    /// In its deck. A card that comes here is shuffled in.
    Deck,
    /// Under its deck, to be drawn after all others.
    Bottom,
    /// In a hand.
    Hand(Seat),
    /// Face up before a seat.
    FaceUp(Seat),
    /// Face up beside its deck, to be shuffled in again.
    Spent,
    /// Out of the game.
    Out,
}
