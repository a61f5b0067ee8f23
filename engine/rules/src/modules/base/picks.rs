//! Taking and giving cards of one's choice, which many expansions ask for.

use crate::action::Verb;
use crate::agenda::Entry;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Cause, Choice, Good, Goods, Kinds, Seat, State};

/// What a decision lets a seat pick, and where the cards go.
struct Pick {
    from: Option<Seat>,
    to: Seat,
    kinds: Kinds,
    /// What there is of those kinds.
    pool: Goods,
    /// How many to pick: no more than there are.
    count: u16,
    cause: Cause,
}

impl Pick {
    fn new(state: &State, seat: Seat, ask: Ask) -> Self {
        let (from, to, kinds, count, cause) = match ask {
            Ask::TakeResources { count, cause } => (None, seat, Good::RESOURCES, count, cause),
            Ask::Plunder { victim, count } => (Some(victim), seat, Good::CARDS, count, Cause::MasterMerchant),
            Ask::GiveCards { to, count, cause } => (Some(seat), to, Good::CARDS, count, cause),
            Ask::ReturnCommodity { to } => (Some(seat), to, Good::COMMODITIES, 1, Cause::CommercialHarbor),
            Ask::GiveLeft => (Some(seat), seat.left(1, state.rules.players()), Good::CARDS, 1, Cause::Gift),
            Ask::GiveBack { to, commodities: true } => (Some(seat), to, Good::CARDS, 2, Cause::ForcedTrade),
            Ask::GiveBack { to, commodities: false } => (Some(seat), to, Good::RESOURCES, 2, Cause::ForcedTrade),
            _ => (None, seat, Kinds::EMPTY, 0, Cause::Staged),
        };
        let pool = from.map_or(state.bank, |from| state.goods[from]).only(kinds);
        Self { from, to, kinds, pool, count: count.min(pool.total()), cause }
    }

    fn at(at: At<'_>) -> Self {
        Self::new(at, at.seat, at.ask)
    }

    fn choice(self, verb: Verb) -> Option<Choice> {
        Some(Choice::Goods { verb, from: self.pool, count: self.count })
    }

    fn check(self, at: At<'_>, cards: Goods) -> Checked {
        ensure!(cards == cards.only(self.kinds), WrongKind, "{} cannot be chosen here", cards - cards.only(self.kinds));
        at.counts(cards, self.count)?;
        if self.from.is_none() {
            return at.bank_holds(cards);
        }
        ensure!(self.pool.covers(cards), NotEnoughCards, "that hand lacks {}", cards - self.pool);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cards: Goods) {
        play.transfer(self.from, Some(self.to), cards, self.cause);
    }
}

/// Takes cards of one's choice, from the bank or from a hand that has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeCards {
    /// The cards to take.
    pub cards: Goods,
}

impl Rule for TakeCards {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let pick = Pick::at(at);
        pick.pool.picks(pick.count).map(|cards| Self { cards })
    }

    fn choice(at: At<'_>) -> Option<Choice> {
        Pick::at(at).choice(Verb::TakeCards)
    }

    fn check(&self, at: At<'_>) -> Checked {
        Pick::at(at).check(at, self.cards)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        Pick::new(play, cue.seat, cue.ask).play(play, self.cards);
    }
}

/// Gives cards of one's choice to the player whom the decision names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GiveCards {
    /// The cards to give.
    pub cards: Goods,
}

impl Rule for GiveCards {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        TakeCards::candidates(at).map(|TakeCards { cards }| Self { cards })
    }

    fn choice(at: At<'_>) -> Option<Choice> {
        Pick::at(at).choice(Verb::GiveCards)
    }

    fn check(&self, at: At<'_>) -> Checked {
        Pick::at(at).check(at, self.cards)
    }

    /// A card that the receiver has put up face down comes back in return.
    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if cue.ask == Ask::GiveLeft {
            return play.note(Entry::Pledged(cue.seat, self.cards.kinds().first()));
        }
        let pick = Pick::new(play, cue.seat, cue.ask);
        let (receiver, cause) = (pick.to, pick.cause);
        pick.play(play, self.cards);
        pass_pledge(play, receiver, cue.seat, cause);
    }
}

/// Passes on the card that a seat has picked face down, if any.
pub(crate) fn pass_pledge(play: &mut Play<'_>, from: Seat, to: Seat, cause: Cause) {
    if let Some(good) = play.pledges[from] {
        play.note(Entry::Pledged(from, None));
        play.transfer(Some(from), Some(to), good.into(), cause);
    }
}
