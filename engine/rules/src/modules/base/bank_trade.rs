//! Trade with the bank (B40, B41).

use crate::lists::records::Memo;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::state::Harbors;
use crate::{Cause, Good, Goods, Kinds, Reason, Seat, State};

/// Trades with the bank: one lot or several, each at any rate that the player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TradeWithBank {
    /// What goes to the bank.
    pub give: Goods,
    /// What comes from it.
    pub take: Goods,
}

/// The rates that one seat has.
#[derive(Clone, Copy)]
pub(crate) struct Rates {
    /// The rate that everyone has.
    common: u16,
    /// The seat's rate for any kind.
    general: u16,
    /// The seat's best rate for each kind.
    best: Goods,
}

impl Rates {
    #[inline(always)]
    pub(crate) fn of(state: &State, seat: Seat) -> Self {
        let (Harbors { has_generic, special }, common) = (state.harbors[seat], state.rules.bank_rate);
        let general = if has_generic { common.min(3) } else { common };
        let at_two = if state.rules.hooks.discounts.is_empty() { special } else { special + discounted(state, seat) };
        Self { common, general, best: Goods::level(general).replaced(at_two, 2) }
    }

    #[inline]
    pub(crate) fn best(&self, good: Good) -> u16 {
        self.best[good]
    }

    pub(crate) const fn general(&self) -> u16 {
        self.general
    }

    /// Each rate at which the seat can give a kind, the best first.
    pub(crate) fn each(&self, good: Good) -> [u16; 3] {
        [self.best(good), self.general, self.common]
    }

    /// The best rate for each of these kinds.
    #[inline]
    pub(crate) fn all(&self, kinds: Kinds) -> Goods {
        self.best.only(kinds)
    }

    /// Whether `give` splits into exactly `lots` lots.
    #[inline]
    fn splits(self, give: Goods, lots: u16) -> bool {
        let is_at_best_rate = |good| self.best(good).checked_mul(lots) == Some(give[good]);
        give.kinds().sole().is_some_and(is_at_best_rate) || self.splits_at_any_rates(give, lots)
    }

    fn splits_at_any_rates(self, give: Goods, lots: u16) -> bool {
        // Bit n is set where the kinds so far can make n lots.
        let mut possible = 1u128;
        for (good, count) in give.iter() {
            let (best, general, common) = (self.best(good), self.general, self.common);
            let mut with_kind = 0;
            for common_lots in 0..=count / common {
                let left = count - common_lots * common;
                for general_lots in (0..=left / general).filter(|lots| (left - lots * general) % best == 0) {
                    let made = common_lots + general_lots + (left - general_lots * general) / best;
                    with_kind |= possible.checked_shl(made.into()).unwrap_or(0);
                }
            }
            possible = with_kind;
        }
        possible.checked_shr(lots.into()).is_some_and(|bits| bits & 1 == 1)
    }
}

/// One of each kind that a module lets the seat give at 2:1.
#[inline(never)]
fn discounted(state: &State, seat: Seat) -> Goods {
    Goods::each(
        1,
        state.rules.hooks.discounts.iter().fold(Kinds::EMPTY, |kinds, discount| kinds | discount(state, seat)),
    )
}

#[inline]
pub(crate) fn check_trading_open(at: At<'_>) -> Checked {
    let closed = at.memos[at.turn.active][Memo::TradingClosed] != 0;
    ensure!(!closed, TradingClosed, "trading ended with this turn's first purchase");
    Ok(())
}

/// The terms that any trade must meet (B38).
#[inline(always)]
pub(crate) fn check_terms(give: Goods, take: Goods, allowed: Kinds) -> Checked {
    let (given, taken) = (give.kinds(), take.kinds());
    ensure!(!given.is_empty() && !taken.is_empty(), InvalidTrade, "each side of a trade needs at least one card");
    if let Some(good) = (given.as_cards() & taken.as_cards()).first() {
        return Err(Reason::InvalidTrade.because("{} cannot be on both sides of a trade").about(good.name()));
    }
    match ((given | taken) - allowed).first() {
        Some(good) => Err(Reason::WrongKind.because("{} cannot be traded here").about(good.name())),
        None => Ok(()),
    }
}

/// Goods that pay in place of cards.
#[derive(Clone, Copy)]
pub(crate) struct Substitutes {
    /// Some goods, with each substitute counted as the card that it stands for.
    pub(crate) as_cards: fn(Goods) -> Goods,
    /// What to list as one lot of a kind, given the kinds that the bank has.
    pub(crate) lot: fn(At<'_>, Good, Kinds) -> Goods,
}

impl Rule for TradeWithBank {
    const VETTED: bool = true;

    #[inline(always)]
    fn ready(at: At<'_>) -> Checked {
        check_trading_open(at)
    }

    #[inline(always)]
    fn may_have_candidates(at: At<'_>) -> bool {
        let is_plain = at.rules.substitutes.is_none() && at.rules.hooks.discounts.is_empty();
        !is_plain || !(at.hand() + Goods::level(1) - Rates::of(at, at.seat).best).is_empty()
    }

    #[inline(always)]
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let rates = Rates::of(at, at.seat);
        let enough = at.rules.bank_kinds - (rates.best - at.purse()).kinds();
        let stocked = if enough.is_empty() { enough } else { at.bank.kinds() & at.rules.bank_kinds };
        enough.into_iter().flat_map(move |good| {
            let give = match at.rules.substitutes {
                Some(substitutes) => (substitutes.lot)(at, good, stocked),
                None => rates.all(Kinds::of(good)),
            };
            stocked.without(good).into_iter().map(move |wanted| Self { give, take: wanted.into() })
        })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let as_cards = self.give.as_cards();
        check_terms(as_cards, self.take, at.rules.bank_kinds)?;
        at.holds(self.give)?;
        let rates = Rates::of(at, at.seat);
        ensure!(
            rates.splits(as_cards, self.take.total()),
            InvalidTrade,
            "the amounts don't match your rates: each card from the bank costs {}",
            as_cards.kinds().first().map_or(Goods::NONE, |good| Goods::of(rates.best(good), good)),
        );
        at.bank_holds(self.take)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.transfer(Some(cue.seat), None, self.give, Cause::BankTrade);
        play.then_all(cue.seat, |course| &course.after_bank_trade);
        play.transfer(None, Some(cue.seat), self.take, Cause::BankTrade);
    }
}
