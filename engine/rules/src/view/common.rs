use super::View;
use crate::modules::base::bank_trade::Rates;
use crate::modules::base::{building, road, robber};
use crate::{
    Award, Board, Card, Corners, Decision, Deck, Edges, Ending, Good, Goods, Offer, Piece, Pieces, Rules, Seat, Seats,
    Tally, Turn,
};

/// What is known to all.
impl<'a> View<'a> {
    /// The rules in play.
    #[inline]
    pub fn rules(&self) -> &'a Rules {
        &self.state.rules
    }

    /// The map.
    #[inline]
    pub fn board(&self) -> &'a Board {
        &self.state.board
    }

    /// What stands on it.
    #[inline]
    pub fn pieces(&self) -> &'a Pieces {
        &self.state.pieces
    }

    /// The turn in progress.
    #[inline]
    pub fn turn(&self) -> Turn {
        self.state.turn
    }

    /// What the bank holds.
    pub fn bank(&self) -> Goods {
        self.state.bank
    }

    /// How many cards a deck has left.
    pub fn deck_size(&self, deck: Deck) -> u16 {
        self.state.decks.size(deck)
    }

    /// The open trade offers.
    #[inline]
    pub fn offers(&self) -> &'a [Offer] {
        &self.state.offers.open
    }

    /// Who holds an award.
    pub fn holder(&self, award: Award) -> Option<Seat> {
        self.state.awards[award]
    }

    /// A counter of a seat, or with `None` of the whole game.
    pub fn tally(&self, seat: Option<Seat>, tally: Tally) -> u16 {
        self.state.tally(seat, tally)
    }

    /// The seats that the game waits for.
    #[inline]
    pub fn awaited(&self) -> Seats {
        self.state.awaited()
    }

    /// What a seat must decide.
    #[inline]
    pub fn decision(&self, seat: Seat) -> Option<Decision> {
        self.state.agenda.open[seat]
    }

    /// How play ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.state.ending
    }

    /// A seat's points without its hidden cards.
    pub fn public_points(&self, seat: Seat) -> i32 {
        self.state.public_points(seat)
    }

    /// The points that a seat needs to win.
    pub fn target(&self, seat: Seat) -> i32 {
        self.state.target(seat)
    }

    /// The size of a seat's hand.
    pub fn card_count(&self, seat: Seat) -> u16 {
        self.state.card_count(seat)
    }

    /// The most cards that a seat can hold on a 7 without discarding.
    pub fn hand_limit(&self, seat: Seat) -> u16 {
        robber::hand_limit(self.state, seat)
    }

    /// The goods that a seat holds in the open.
    pub fn tokens(&self, seat: Seat) -> Goods {
        self.state.goods[seat] - self.state.goods[seat].only(Good::CARDS)
    }

    /// How many unplayed cards of a deck a seat holds.
    pub fn deck_card_count(&self, seat: Seat, deck: Deck) -> u16 {
        self.state.decks.held(seat, deck)
    }

    /// How many development cards a seat has bought this turn.
    pub fn new_card_count(&self, seat: Seat) -> u16 {
        if seat == self.state.turn.active && self.state.ending.is_none() { self.state.decks.fresh_count() } else { 0 }
    }

    /// How many of a card lie face up before a seat.
    pub fn face_up(&self, seat: Seat, card: Card) -> u8 {
        self.state.decks.face_up[seat][card]
    }

    /// How many of a card lie spent beside their deck.
    pub fn spent(&self, card: Card) -> u8 {
        self.state.decks.spent[card]
    }

    /// How many of a piece a seat has left to place.
    pub fn supply(&self, seat: Seat, piece: Piece) -> u8 {
        self.state.supply(seat, piece)
    }

    /// For each kind that the bank takes, how many of it buy a seat one card.
    pub fn bank_rates(&self, seat: Seat) -> Goods {
        Rates::of(self.state, seat).all(self.state.rules.bank_kinds)
    }

    /// The corners that could take a new building of a seat's, once connected.
    pub fn open_corners(&self, seat: Seat) -> Corners {
        building::open_corners(self.state, seat)
    }

    /// The edges that could take a road of a seat's, once connected.
    pub fn open_edges(&self, seat: Seat) -> Edges {
        road::open_edges(self.state, seat)
    }
}
