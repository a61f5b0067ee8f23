//! A guess at the whole state, from one view of it.

use super::View;
use crate::lists::cards::ByCard;
use crate::seat::BySeat;
use crate::{Card, Deck, Good, Goods, Kinds, Seat, Seats, State};

/// Gives a uniform number below its argument.
type Below<'a> = &'a mut dyn FnMut(u32) -> u32;

impl View<'_> {
    /// A full state that looks exactly like this one to the viewer, with all that the viewer cannot
    /// see dealt anew. It depends on the view and on `below` alone, which gives a uniform number
    /// below its argument. It uses no memory of earlier events.
    pub fn sample(&self, below: Below<'_>) -> State {
        let mut state = self.state.clone();
        redeal_goods(&mut state, self.rules().seats().filter(|seat| self.hand(seat).is_none()), below);
        for &deck in Deck::ALL {
            let unseen = |seat| deck.cards().any(|card| self.held(seat, card).is_none());
            redeal_deck(&mut state, deck, self.rules().seats().filter(unseen), below);
        }
        state
    }
}

/// Takes one item out of a pool of counts, each as likely as its count.
fn take<T: Copy>(pool: impl Iterator<Item = (T, u32)> + Clone, below: Below<'_>) -> Option<T> {
    let total = pool.clone().map(|(_, count)| count).sum::<u32>();
    let index = below(total.max(1)) as usize;
    pool.flat_map(|(item, count)| std::iter::repeat_n(item, count as usize)).nth(index)
}

/// What the seat has shown that it holds. An open offer is always payable.
fn shown(state: &State, seat: Seat) -> Goods {
    let offered = state.offers.open.iter().filter(|offer| offer.seat == seat).map(|offer| offer.give);
    let known = state.rules.hooks.known_cards.iter().map(|known| known(state, seat));
    known.chain(offered).fold(Goods::NONE, |shown, cards| shown + (cards - shown)).only(Good::CARDS)
}

fn known_class(state: &State, seat: Seat) -> Option<Kinds> {
    state.rules.hooks.known_kinds.iter().find_map(|known| known(state, seat))
}

fn take_good(pool: Goods, below: Below<'_>) -> Option<Good> {
    take(pool.iter().map(|(good, count)| (good, count.into())), below)
}

fn redeal_goods(state: &mut State, hidden: Seats, below: Below<'_>) {
    let mut pool = Goods::NONE;
    let mut owed = BySeat::<u16>::default();
    for seat in hidden {
        let unknown = state.goods[seat].only(Good::CARDS) - shown(state, seat);
        state.goods[seat] -= unknown;
        pool += unknown;
        owed[seat] = unknown.total();
    }
    let mut deal = |state: &mut State, seat: Seat, kinds: Kinds| {
        if let Some(good) = take_good(pool.only(kinds), below) {
            pool[good] -= 1;
            state.goods[seat][good] += 1;
        }
    };
    for seat in hidden {
        if let Some(class) = known_class(state, seat).filter(|&class| !state.goods[seat].kinds().meets(class)) {
            deal(state, seat, class);
            owed[seat] = owed[seat].saturating_sub(1);
        }
    }
    for seat in hidden {
        (0..owed[seat]).for_each(|_| deal(state, seat, Good::CARDS));
    }
    for seat in hidden.filter(|seat| state.pledges[seat].is_some()) {
        state.pledges[seat] = take_good(state.goods[seat].only(known_class(state, seat).unwrap_or(Good::CARDS)), below);
    }
}

fn redeal_deck(state: &mut State, deck: Deck, hidden: Seats, below: Below<'_>) {
    let (decks, active, over) = (&mut state.decks, state.turn.active, state.ending.is_some());
    // Once the game is over, its Victory Point cards are known not to be in any hand.
    let hideable =
        deck.cards().filter(move |&card| !(card.is_shown_when_drawn() || over && card == Card::VictoryPoint));
    let sizes: Vec<_> = hidden.into_iter().map(|seat| (seat, decks.held(seat, deck))).collect();
    let fresh = if deck == Deck::Development && hidden.contains(active) {
        let count = decks.fresh_count();
        decks.fresh = ByCard::default();
        count
    } else {
        0
    };

    for card in deck.cards() {
        decks.undrawn[card] += hidden.into_iter().map(|seat| std::mem::take(&mut decks.hands[seat][card])).sum::<u8>();
    }
    for &card in decks.returned.iter().filter(|card| card.deck() == deck) {
        decks.undrawn[card] += 1;
    }
    let mut deal = |undrawn: &mut ByCard<u8>| {
        let pool = *undrawn;
        let card = take(hideable.clone().map(move |card| (card, pool[card].into())), below)?;
        undrawn[card] -= 1;
        Some(card)
    };
    for (seat, size) in sizes {
        for dealt in 0..size {
            let Some(card) = deal(&mut decks.undrawn) else { break };
            decks.hands[seat][card] += 1;
            decks.fresh[card] += u8::from(seat == active && dealt < fresh);
        }
    }
    for card in decks.returned.iter_mut().filter(|card| card.deck() == deck) {
        *card = deal(&mut decks.undrawn).unwrap_or(*card);
    }
}
