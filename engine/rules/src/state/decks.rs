use std::sync::Arc;

use crate::lists::cards::ByCard;
use crate::seat::BySeat;
use crate::{Card, Deck, Seat, Zone};

/// Where every card of every deck is. No order is kept for undrawn cards: each draw picks among
/// them, so there is no deck order to leak.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Decks {
    pub(crate) undrawn: ByCard<u8>,
    /// The cards under their decks, oldest first.
    pub(crate) returned: Vec<Card>,
    pub(crate) hands: BySeat<ByCard<u8>>,
    /// The development cards that the active seat drew this turn (B50).
    pub(crate) fresh: ByCard<u8>,
    /// This and the next are shared between clones, since few moves change them.
    pub(crate) face_up: Arc<BySeat<ByCard<u8>>>,
    pub(crate) spent: Arc<ByCard<u8>>,
}

impl Decks {
    pub(super) fn new(undrawn: ByCard<u8>) -> Self {
        Self { undrawn, ..Self::default() }
    }

    /// How many cards can still be drawn from a deck.
    #[inline]
    pub(crate) fn size(&self, deck: Deck) -> u16 {
        count(&self.undrawn, deck) + self.returned.iter().filter(|card| card.deck() == deck).count() as u16
    }

    /// How many cards of a deck the seat holds.
    pub(crate) fn held(&self, seat: Seat, deck: Deck) -> u16 {
        count(&self.hands[seat], deck)
    }

    pub(crate) fn fresh_count(&self) -> u16 {
        count(&self.fresh, Deck::Development)
    }

    #[inline]
    pub(super) fn age(&mut self) {
        self.fresh = ByCard::default();
    }

    pub(super) fn move_card(&mut self, card: Card, from: Zone, to: Zone) {
        if let Some(pile) = self.pile(from) {
            pile[card] = pile[card].saturating_sub(1);
        }
        if let Some(pile) = self.pile(to) {
            pile[card] = pile[card].saturating_add(1);
        }
        match (from, to) {
            (Zone::Bottom, _) => {
                if let Some(index) = self.returned.iter().position(|&returned| returned == card) {
                    self.returned.remove(index);
                }
            }
            (_, Zone::Bottom) => self.returned.push(card),
            (Zone::Deck, Zone::Hand(_)) if card.deck() == Deck::Development => {
                self.fresh[card] = self.fresh[card].saturating_add(1);
            }
            (Zone::Hand(seat), _) => self.fresh[card] = self.fresh[card].min(self.hands[seat][card]),
            _ => {}
        }
    }

    fn pile(&mut self, zone: Zone) -> Option<&mut ByCard<u8>> {
        match zone {
            Zone::Deck => Some(&mut self.undrawn),
            Zone::Hand(seat) => Some(&mut self.hands[seat]),
            Zone::FaceUp(seat) => Some(&mut Arc::make_mut(&mut self.face_up)[seat]),
            Zone::Spent => Some(Arc::make_mut(&mut self.spent)),
            Zone::Bottom | Zone::Out => None,
        }
    }
}

#[inline]
fn count(cards: &ByCard<u8>, deck: Deck) -> u16 {
    deck.cards().map(|card| u16::from(cards[card])).sum()
}
