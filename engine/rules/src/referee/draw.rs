//! Everything that chance decides during a move.

use super::Play;
use crate::agenda::Entry;
use crate::{Card, Cause, Deck, Event, Fixed, Good, Goods, Kinds, Purpose, Seat, Seats, Zone};

impl Play<'_> {
    /// One of `options`, each as likely as its weight, unless a sandbox has fixed which.
    #[inline]
    pub(crate) fn pick<T: Copy>(
        &mut self,
        purpose: Purpose,
        mut options: impl Iterator<Item = (T, u32)> + Clone,
        fixing: fn(T) -> Fixed,
    ) -> Option<T> {
        let total = options.clone().map(|(_, weight)| weight).sum();
        if total == 0 {
            return None;
        }
        let mut left = self.below(purpose, total);
        let possible = options.clone().filter(|&(_, weight)| weight > 0).map(|(option, _)| option);
        self.take_fixed(possible, fixing).or_else(|| {
            options.find_map(|(option, weight)| {
                let found = left < weight;
                left = left.saturating_sub(weight);
                found.then_some(option)
            })
        })
    }

    #[inline]
    pub(crate) fn below(&mut self, purpose: Purpose, bound: u32) -> u32 {
        let draw = self.draws[purpose];
        self.consult_unknown();
        self.note(Entry::Drew(purpose));
        self.chance.below(purpose, draw, bound)
    }

    /// Uses up the next fixed draw of this sort, if it is one of the `possible`.
    #[inline]
    fn take_fixed<T: Copy>(
        &mut self,
        mut possible: impl Iterator<Item = T> + Clone,
        fixing: fn(T) -> Fixed,
    ) -> Option<T> {
        if self.fixed.is_empty() {
            return None;
        }
        let sort = std::mem::discriminant(&fixing(possible.clone().next()?));
        let index = self.fixed.iter().position(|fixed| std::mem::discriminant(fixed) == sort)?;
        let chosen = possible.find(|&option| fixing(option) == self.fixed[index])?;
        self.fixed.remove(index);
        Some(chosen)
    }

    /// The top of a shuffled stack, from which `taken` have been drawn already.
    pub(crate) fn pick_from_stack<T: Copy + PartialEq>(
        &mut self,
        purpose: Purpose,
        stack: &[T],
        taken: impl Iterator<Item = T>,
        fixing: fn(T) -> Fixed,
    ) -> Option<T> {
        let mut left = stack.to_vec();
        for item in taken {
            if let Some(index) = left.iter().position(|&other| other == item) {
                left.remove(index);
            }
        }
        self.pick(purpose, left.iter().map(|&item| (item, 1)), fixing)
    }

    /// The red and the yellow die.
    #[inline]
    pub(crate) fn two_dice(&mut self) -> [u8; 2] {
        if !self.rules.balanced_dice {
            return self.pair_for(Purpose::Dice);
        }
        let left = self.dice.left().map(|pair| (pair, 1));
        self.pick(Purpose::Dice, left, |[red, yellow]| Fixed::Dice(red, yellow)).unwrap_or([1, 1])
    }

    /// Throws two dice that produce nothing, and gives their sum.
    pub(crate) fn side_dice(&mut self, seat: Seat) -> u8 {
        let dice = self.pair_for(Purpose::SideDice);
        self.emit(Event::DiceThrown { seat, dice });
        dice[0] + dice[1]
    }

    #[inline(always)]
    fn pair_for(&mut self, purpose: Purpose) -> [u8; 2] {
        let pair = |index: u32| [(index / 6 + 1) as u8, (index % 6 + 1) as u8];
        let thrown = pair(self.below(purpose, 36) % 36);
        self.take_fixed((0..36).map(pair), |[red, yellow]| Fixed::Dice(red, yellow)).unwrap_or(thrown)
    }

    /// Rolls a single die, in the open.
    pub(crate) fn one_die(&mut self, seat: Seat) -> u8 {
        let face = self.pick(Purpose::Die, (1..=6).map(|face| (face, 1)), Fixed::Die).unwrap_or(1);
        self.emit(Event::DieRolled { seat, face });
        face
    }

    /// Takes one random card. An empty hand yields nothing, and all still see who was robbed (B66).
    pub(crate) fn steal(&mut self, thief: Seat, victim: Seat) {
        self.steal_among(thief, victim, Good::CARDS, Cause::Theft);
    }

    pub(crate) fn steal_among(&mut self, thief: Seat, victim: Seat, kinds: Kinds, cause: Cause) {
        let hand = self.goods[victim].only(kinds).iter().map(|(good, count)| (good, count.into()));
        let stolen = self.pick(Purpose::Theft, hand, Fixed::Stolen).map_or(Goods::NONE, Goods::from);
        self.transfer(Some(victim), Some(thief), stolen, cause);
    }

    /// Steals from each victim, clockwise from the thief.
    pub(crate) fn rob_all(&mut self, thief: Seat, victims: Seats) {
        victims.clockwise(thief).for_each(|victim| self.steal(thief, victim));
    }

    /// Draws the top card: any of those never drawn, and then those returned, in order (K46).
    pub(crate) fn draw(&mut self, seat: Seat, deck: Deck) -> Option<Card> {
        self.consult_unknown();
        let undrawn = self.decks.undrawn;
        let options = deck.cards().map(move |card| (card, undrawn[card].into()));
        let (card, from) = match self.pick(Purpose::of_deck(deck), options, Fixed::Drawn) {
            Some(card) => (card, Zone::Deck),
            None => (*self.decks.returned.iter().find(|card| card.deck() == deck)?, Zone::Bottom),
        };
        let is_shown = card.is_shown_when_drawn() || self.rules.open_decks.contains(deck);
        let to = if is_shown { Zone::FaceUp(seat) } else { Zone::Hand(seat) };
        self.move_card(card, from, to);
        Some(card)
    }
}
