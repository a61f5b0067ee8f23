use crate::name::kinds;
use crate::{Card, Deck, Good, Piece, Seat, State, Tally};

kinds! {
    /// A line of city improvements, with its commodity, deck and metropolis (K4).
    pub enum Track: "a track" {
        Science = "science" | "green",
        Trade = "trade" | "yellow",
        Politics = "politics" | "blue",
    }
}

kinds! {
    /// A face of the event die (K5).
    pub enum Face: "a face of the event die" {
        Ship = "ship" | "barbarians",
        Science = "science" | "green",
        Trade = "trade" | "yellow",
        Politics = "politics" | "blue",
    }
}

impl Track {
    /// What its levels are paid in.
    pub const fn commodity(self) -> Good {
        [Good::Paper, Good::Cloth, Good::Coin][self as usize]
    }

    /// Its progress cards.
    pub const fn deck(self) -> Deck {
        [Deck::Science, Deck::Trade, Deck::Politics][self as usize]
    }

    /// The tally that holds a seat's level.
    pub const fn tally(self) -> Tally {
        [Tally::Science, Tally::Trade, Tally::Politics][self as usize]
    }

    /// Its metropolis.
    pub const fn metropolis(self) -> Piece {
        [Piece::ScienceMetropolis, Piece::TradeMetropolis, Piece::PoliticsMetropolis][self as usize]
    }

    /// The track of a progress card.
    pub fn of(card: Card) -> Option<Self> {
        Self::ALL.iter().copied().find(|track| track.deck() == card.deck())
    }

    pub(crate) fn level(self, state: &State, seat: Seat) -> u16 {
        state.tallies[seat][self.tally()]
    }

    /// K19.
    pub(crate) fn gives_ability(self, state: &State, seat: Seat) -> bool {
        self.level(state, seat) >= 3
    }
}

impl Face {
    /// The track whose gate it shows.
    pub const fn gate(self) -> Option<Track> {
        match self {
            Self::Ship => None,
            Self::Science => Some(Track::Science),
            Self::Trade => Some(Track::Trade),
            Self::Politics => Some(Track::Politics),
        }
    }
}
