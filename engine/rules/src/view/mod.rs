//! What one viewer may know (B63 to B69). Nothing else in the crate shows a secret to a player.

mod fallback;
mod redact;
mod sample;

pub use redact::{Seen, Sight, redact};

use crate::modules::base::bank_trade::Rates;
use crate::modules::base::{building, road, robber};
use crate::modules::explorers;
use crate::modules::harvest::storage;
use crate::{
    Action, Ask, Award, Board, Card, Choice, Corner, Corners, Decision, Deck, Edges, Ending, Good, Goods, Offer, Piece,
    Pieces, Rules, Seat, Seats, State, Tally, Track, Turn, Voyage, Workshop,
};

/// Who looks at a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    /// A player.
    Seat(Seat),
    /// Somebody who knows only what all know.
    Spectator,
    /// Somebody who sees every hand, as in the replay of an ended game.
    Omniscient,
}

impl Viewer {
    #[inline]
    fn shares_secrets_of(self, seat: Seat) -> bool {
        self == Self::Seat(seat) || self == Self::Omniscient
    }
}

/// A game as one viewer knows it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    state: &'a State,
    viewer: Viewer,
}

impl State {
    /// The game as `viewer` knows it.
    #[inline]
    pub fn view(&self, viewer: Viewer) -> View<'_> {
        View { state: self, viewer }
    }
}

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

    /// Each building that can store tokens, with what lies there and how many fit.
    pub fn stores(&self) -> impl Iterator<Item = (Corner, Goods, u16)> + use<'a> {
        let state = self.state;
        let stores = state
            .pieces
            .buildings()
            .into_iter()
            .map(|corner| (corner, state.granary.stored(corner), storage::capacity(state, corner)));
        stores.filter(|&(.., capacity)| capacity > 0)
    }

    /// The ships, cargo and sites of Explorers & Pirates.
    pub fn voyage(&self) -> &'a Voyage {
        &self.state.voyage
    }

    /// The edges that ships with cargo can use.
    pub fn sea_routes(&self) -> Edges {
        explorers::waters::routes(self.state)
    }

    /// The movement points that one of the active seat's ships has left in this turn.
    pub fn moves_left(&self, ship: u8) -> u16 {
        explorers::sailing::moves_left(self.state, self.state.turn.active, ship)
    }

    /// How many ships, settlers and crews a seat has left to build.
    pub fn spares(&self, seat: Seat) -> [u8; 3] {
        explorers::yard::spares(self.state, seat)
    }

    /// Artisan's factories and rows.
    pub fn workshop(&self) -> &'a Workshop {
        &self.state.workshop
    }

    /// How many of a piece a seat has left to place.
    pub fn supply(&self, seat: Seat, piece: Piece) -> u8 {
        self.state.supply(seat, piece)
    }

    /// For each kind that the bank takes, how many of it buy a seat one card.
    pub fn bank_rates(&self, seat: Seat) -> Goods {
        let rates = Rates::of(self.state, seat);
        self.state.rules.bank_kinds.into_iter().map(|good| Goods::of(rates.best(good), good)).sum()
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

/// What depends on who looks.
impl View<'_> {
    /// The viewer's own seat.
    #[inline]
    pub fn seat(&self) -> Option<Seat> {
        match self.viewer {
            Viewer::Seat(seat) => Some(seat),
            Viewer::Spectator | Viewer::Omniscient => None,
        }
    }

    /// A seat's hand, if the viewer may see it.
    pub fn hand(&self, seat: Seat) -> Option<Goods> {
        let is_shown = matches!(self.own_ask(), Some(Ask::Plunder { victim, .. }) if victim == seat);
        (is_shown || self.state.rules.open_hands || self.viewer.shares_secrets_of(seat))
            .then(|| self.state.goods[seat].only(Good::CARDS))
    }

    /// How many of a card a seat holds unplayed, if the viewer may see that.
    pub fn held(&self, seat: Seat, card: Card) -> Option<u8> {
        let is_shown = self.own_ask() == Some(Ask::Spy { victim: seat }) && Track::of(card).is_some();
        (is_shown || self.viewer.shares_secrets_of(seat)).then(|| self.state.decks.hands[seat][card])
    }

    fn own_ask(&self) -> Option<Ask> {
        self.state.asked(self.seat()?)
    }

    /// How many of a card the viewer has bought this turn.
    pub fn held_new(&self, card: Card) -> u8 {
        let is_buyer = self.seat().is_some_and(|seat| self.new_card_count(seat) > 0);
        if is_buyer { self.state.decks.fresh[card] } else { 0 }
    }

    /// A seat's points, with its hidden cards if the viewer may see them.
    pub fn points(&self, seat: Seat) -> i32 {
        if self.viewer.shares_secrets_of(seat) { self.state.points(seat) } else { self.state.public_points(seat) }
    }

    /// Replaces the contents of `list` by what the viewer may do now, in canonical forms.
    #[inline]
    pub fn list_actions(&self, list: &mut Vec<Action>) {
        list.clear();
        if let Some(seat) = self.seat() {
            self.state.list(seat, list);
        }
    }

    /// What the viewer may do now. It is never empty for an awaited seat.
    pub fn legal_actions(&self) -> Vec<Action> {
        let mut list = Vec::new();
        self.list_actions(&mut list);
        list
    }

    /// The actions that are possible now and have too many forms to list.
    pub fn choices(&self) -> Vec<Choice> {
        self.seat().map(|seat| self.state.choices(seat)).unwrap_or_default()
    }

    /// Whether the viewer may take an action, listed or not.
    pub fn allows(&self, action: &Action) -> bool {
        self.seat().is_some_and(|seat| self.state.check(seat, action).is_ok())
    }

    /// How many offers the viewer has made this turn.
    pub fn offers_made(&self) -> u16 {
        self.seat().map_or(0, |seat| self.state.memos[seat][crate::tally::Memo::OffersMade])
    }

    /// Whether the viewer is awaited, or has an offer that it can answer now.
    #[inline]
    pub fn has_move(&self) -> bool {
        let declinable = |offer: &Offer| self.allows(&crate::action::DeclineOffer { offer: offer.id }.into());
        self.seat().is_some_and(|seat| self.awaited().contains(seat) || self.offers().iter().any(declinable))
    }
}
