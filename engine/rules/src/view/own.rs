use super::{View, Viewer};
use crate::action::DeclineOffer;
use crate::catalog::{Topic, Unavailable};
use crate::lists::records::Memo;
use crate::{Action, Ask, Card, Choice, Good, Goods, Offer, Seat};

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
        let is_shown = self.own_ask().is_some_and(|ask| ask.shows_hand(seat));
        (is_shown || self.state.rules.open_hands || self.viewer.shares_secrets_of(seat))
            .then(|| self.state.goods[seat].only(Good::CARDS))
    }

    /// How many of a card a seat holds unplayed, if the viewer may see that.
    pub fn held(&self, seat: Seat, card: Card) -> Option<u8> {
        let is_shown = self.own_ask().is_some_and(|ask| ask.shows_card(seat, card));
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

    /// The parts of [`points`](Self::points), without zeros.
    #[doc(hidden)]
    pub fn point_sources(&self, seat: Seat) -> Vec<(Topic, i32)> {
        self.state.point_sources(seat, self.viewer.shares_secrets_of(seat))
    }

    /// The parts of [`public_points`](Self::public_points), without zeros.
    #[doc(hidden)]
    pub fn public_point_sources(&self, seat: Seat) -> Vec<(Topic, i32)> {
        self.state.point_sources(seat, false)
    }

    /// What the viewer may not do now, and why.
    #[doc(hidden)]
    pub fn unavailable(&self) -> Vec<Unavailable> {
        self.seat().map(|seat| self.state.unavailable(seat)).unwrap_or_default()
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
        self.seat().map_or(0, |seat| self.state.memos[seat][Memo::OffersMade])
    }

    /// Whether the viewer is awaited, or has an offer that it can answer now.
    #[inline]
    pub fn has_move(&self) -> bool {
        let declinable = |offer: &Offer| self.allows(&DeclineOffer { offer: offer.id }.into());
        self.seat().is_some_and(|seat| self.awaited().contains(seat) || self.offers().iter().any(declinable))
    }
}
