//! Trade with the bank (B40, B41).

use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::state::Harbors;
use crate::tally::Memo;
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
    #[inline]
    pub(crate) fn of(state: &State, seat: Seat) -> Self {
        let (Harbors { has_generic, special }, common) = (state.harbors[seat], state.rules.bank_rate);
        let general = if has_generic { common.min(3) } else { common };
        let discounts = state.rules.hooks.discounts.iter();
        let at_two = discounts.fold(special, |kinds, discount| kinds + Goods::each(1, discount(state, seat)));
        Self { common, general, best: Goods::level(general).replaced(at_two, 2) }
    }

    #[inline]
    pub(crate) fn best(&self, good: Good) -> u16 {
        self.best[good]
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

impl TradeWithBank {
    /// The lot at the best rate that can be paid: stored tokens may not reach the best harbour (H27).
    #[cold]
    fn cheapest_lot(at: At<'_>, rates: Rates, good: Good, stocked: Kinds) -> Goods {
        let lots = [rates.best(good), rates.general, rates.common].map(|rate| at.hand().tender(Goods::of(rate, good)));
        let take = stocked.without(good).first().map_or(Goods::NONE, Goods::from);
        lots.into_iter().find(|&give| at.check(at.seat, &Self { give, take }.into()).is_ok()).unwrap_or(lots[0])
    }
}

impl Rule for TradeWithBank {
    const VETTED: bool = true;

    #[inline(always)]
    fn ready(at: At<'_>) -> Checked {
        check_trading_open(at)
    }

    #[inline]
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let rates = Rates::of(at, at.seat);
        let enough = at.rules.bank_kinds - (rates.best - at.purse()).kinds();
        let stocked = if enough.is_empty() { enough } else { at.bank.kinds() & at.rules.bank_kinds };
        enough.into_iter().flat_map(move |good| {
            let give = if at.rules.tokens_pay {
                Self::cheapest_lot(at, rates, good, stocked)
            } else {
                rates.all(Kinds::of(good))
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
