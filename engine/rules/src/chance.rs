use crate::collections::Map;
use crate::name::kinds;
use crate::{Card, Deck, EventCard, Face, Good, Terrain, Village};

/// The source of everything random in a game.
pub trait Chance {
    /// A uniform number below `bound`, which is at least 1. This is draw number `draw`, from 0, for
    /// this purpose: the engine counts them, so a source needs no state.
    fn below(&mut self, purpose: Purpose, draw: u32, bound: u32) -> u32;
}

kinds! {
    /// What a draw is for. Each purpose has its own sequence, so that the n-th roll is the same
    /// whatever else has been drawn. A source derives it from the purpose's name.
    pub enum Purpose: "a purpose" {
        /// The turn order. The engine leaves it to its caller.
        Seats = "seats",
        Board = "board",
        /// One draw below 36 for both production dice: red is `n / 6 + 1`, yellow `n % 6 + 1`.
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
            Self::Stolen(_) => "this action cannot steal that card: it must rob a player who holds one",
            Self::Drawn(_) => "this action cannot draw that card: it must draw from a deck that can give one",
        }
    }
}

/// The draws to fix for one action. Those of one sort are used in order.
pub type Outcome = Vec<Fixed>;

/// Stands in where nothing is drawn, or where the game's own future must stay unknown.
pub(crate) struct FirstOfEach;

impl Chance for FirstOfEach {
    fn below(&mut self, _: Purpose, _: u32, _: u32) -> u32 {
        0
    }
}

/// The draws that lay out a board, which all happen before the first event.
pub(crate) struct Shuffler<'a> {
    chance: &'a mut dyn Chance,
    draws: u32,
}

impl<'a> Shuffler<'a> {
    pub(crate) fn new(chance: &'a mut dyn Chance) -> Self {
        Self { chance, draws: 0 }
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.draws += 1;
        self.chance.below(Purpose::Board, self.draws - 1, bound as u32) as usize % bound
    }

    /// Fisher and Yates's shuffle, from the last item down.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
