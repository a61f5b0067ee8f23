use crate::Seat;
use crate::collections::Map;
use crate::name::kinds;

kinds! {
    /// A face-down stack that cards are drawn from.
    pub enum Deck: "a deck" {
        Development = "development",
    }
}

kinds! {
    /// A kind of card that comes from a [`Deck`].
    pub enum Card: "a card of a deck" {
        Knight = "knight",
        VictoryPoint = "victory_point",
        RoadBuilding = "road_building",
        YearOfPlenty = "year_of_plenty",
        Monopoly = "monopoly",
    }
}

pub(crate) type ByCard<T> = Map<Card, T, { Card::ALL.len() }>;

impl Card {
    /// The deck that it belongs to, which its back shows.
    pub const fn deck(self) -> Deck {
        Deck::Development
    }

    /// Whether it is turned face up as soon as it is drawn, and so is never in a hand.
    pub(crate) const fn is_shown_when_drawn(self) -> bool {
        false
    }
}

impl Deck {
    /// The kinds of card in it.
    pub fn cards(self) -> impl Iterator<Item = Card> + Clone {
        Card::ALL.iter().copied().filter(move |card| card.deck() == self)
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
    /// Out of the game.
    Out,
}
