//! Taking and giving cards of one's choice, which many expansions ask for.

use crate::action::Verb;
use crate::agenda::Entry;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Cause, Choice, Good, Goods, Kinds, Seat, State};

/// What a decision lets a seat pick, and where the cards go.
#[derive(Clone, Copy)]
pub(crate) struct Pick {
    /// `None` is the bank.
    pub(crate) from: Option<Seat>,
    pub(crate) to: Seat,
    pub(crate) kinds: Kinds,
    /// How many to pick, if there are so many.
    pub(crate) most: u16,
    pub(crate) cause: Cause,
    /// Whether the card stays in the hand, face down, until [`pass_pledge`] passes it on.
    pub(crate) is_pledge: bool,
}

impl Pick {
    /// Any cards from one hand to another.
    pub(crate) const fn between(from: Seat, to: Seat, most: u16, cause: Cause) -> Self {
        Self { from: Some(from), to, kinds: Good::CARDS, most, cause, is_pledge: false }
    }

    fn at(at: At<'_>) -> Self {
        let of_bank =
            |most, cause| Self { from: None, kinds: Good::RESOURCES, ..Self::between(at.seat, at.seat, most, cause) };
        match at.ask {
            Ask::TakeResources { count, cause } => of_bank(count, cause),
            Ask::GiveCards { to, count, cause } => Self::between(at.seat, to, count, cause),
            _ => at.rules.hooks.picks.iter().find_map(|pick| pick(at)).unwrap_or(of_bank(0, Cause::Staged)),
        }
    }

    /// What there is to pick from, and how many to pick.
    fn pool(self, state: &State) -> (Goods, u16) {
        let pool = self.from.map_or(state.bank, |from| state.goods[from]).only(self.kinds);
        (pool, self.most.min(pool.total()))
    }

    fn choice(self, state: &State, verb: Verb) -> Option<Choice> {
        let (from, count) = self.pool(state);
        Some(Choice::Goods { verb, from, count })
    }

    fn check(self, at: At<'_>, cards: Goods) -> Checked {
        let (pool, count) = self.pool(at);
        ensure!(cards == cards.only(self.kinds), WrongKind, "{} cannot be chosen here", cards - cards.only(self.kinds));
        at.counts(cards, count)?;
        if self.from.is_none() {
            return at.bank_holds(cards);
        }
        ensure!(pool.covers(cards), NotEnoughCards, "that hand lacks {}", cards - pool);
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
        let (pool, count) = Pick::at(at).pool(at);
        pool.picks(count).map(|cards| Self { cards })
    }

    fn choice(at: At<'_>) -> Option<Choice> {
        Pick::at(at).choice(at, Verb::TakeCards)
    }

    fn check(&self, at: At<'_>) -> Checked {
        Pick::at(at).check(at, self.cards)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        Pick::at(&play.at(cue)).play(play, self.cards);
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
        Pick::at(at).choice(at, Verb::GiveCards)
    }

    fn check(&self, at: At<'_>) -> Checked {
        Pick::at(at).check(at, self.cards)
    }

    /// A card that the receiver has put up face down comes back in return.
    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let pick = Pick::at(&play.at(cue));
        if pick.is_pledge {
            return play.note(Entry::Pledged(cue.seat, self.cards.kinds().first()));
        }

        pick.play(play, self.cards);
        pass_pledge(play, pick.to, cue.seat, pick.cause);
    }
}

/// Passes on the card that a seat has picked face down, if any.
pub(crate) fn pass_pledge(play: &mut Play<'_>, from: Seat, to: Seat, cause: Cause) {
    if let Some(good) = play.pledges[from] {
        play.consult_unknown();
        play.note(Entry::Pledged(from, None));
        play.transfer(Some(from), Some(to), good.into(), cause);
    }
}
