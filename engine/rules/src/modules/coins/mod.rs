//! Gold that is held in the open, and traded with the bank (T22, E8, E10). Other modules install it.

use super::base::bank_trade::{Rates, check_trading_open};
use super::base::development::check_resource;
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::catalog::Primer;
use crate::lists::records::Memo;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::rules::Terms;
use crate::{Cause, Good, Goods, Rules, Seat, State, Track};

const PURCHASES_PER_TURN: u16 = 2;
const RESOURCE_PRICE: Goods = gold(2);

pub(crate) const fn gold(count: u16) -> Goods {
    Goods::of(count, Good::Gold)
}

/// How many cards of a kind buy a seat one gold.
#[derive(Clone, Copy)]
pub(crate) struct GoldRate(pub(crate) fn(&State, Seat, Good) -> u16);

impl Terms for GoldRate {
    /// Neither a 2:1 harbour nor a progress card helps (T22, TK6).
    const USUAL: Self = Self(|state, seat, kind| {
        let is_favored = Good::COMMODITIES.contains(kind) && Track::Trade.gives_ability(state, seat);
        if is_favored { 2 } else { Rates::of(state, seat).general() }
    });
}

pub(crate) fn install(rules: &mut Rules) {
    rules.bank += gold(Goods::PLENTY);
    rules.trade_kinds.insert(Good::Gold);
    rules.allow(AskKind::Act, [Verb::BuyGold, Verb::BuyWithGold]);
    rules.hooks.primers.push(&PRIMER);
}

static PRIMER: Primer = Primer::new("coins", |_, catalog| {
    catalog.per_turn(PURCHASES_PER_TURN, &[Verb::BuyWithGold]);
    catalog.charge(Verb::BuyWithGold, RESOURCE_PRICE);
    catalog.worth_a_preview(&[Verb::BuyGold]);
});

pub(crate) fn check_sale(at: At<'_>, kind: Good, count: u16) -> Checked {
    ensure!(at.rules.bank_kinds.contains(kind), WrongKind, "{} cannot be traded here", kind.name());
    at.holds(Goods::of(count, kind))
}

pub(crate) fn exchange(play: &mut Play<'_>, seat: Seat, give: Goods, take: Goods) {
    play.transfer(Some(seat), None, give, Cause::BankTrade);
    play.grant(seat, take, Cause::BankTrade);
}

/// Gives the bank equal cards for a gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuyGold {
    /// Their kind.
    pub kind: Good,
}

impl BuyGold {
    fn rate(self, state: &State, seat: Seat) -> u16 {
        (state.rules.terms::<GoldRate>().0)(state, seat, self.kind)
    }
}

impl Rule for BuyGold {
    fn ready(at: At<'_>) -> Checked {
        check_trading_open(at)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.rules.bank_kinds.into_iter().map(|kind| Self { kind })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_sale(at, self.kind, self.rate(at, at.seat))
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        exchange(play, cue.seat, Goods::of(self.rate(play, cue.seat), self.kind), gold(1));
    }
}

/// Gives the bank two gold for a resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuyWithGold {
    /// Which.
    pub resource: Good,
}

impl Rule for BuyWithGold {
    fn ready(at: At<'_>) -> Checked {
        check_trading_open(at)?;
        ensure!(
            at.memos[at.seat][Memo::GoldSpent] < PURCHASES_PER_TURN,
            AtMaximum,
            "gold buys {} resources a turn",
            PURCHASES_PER_TURN
        );
        at.holds(RESOURCE_PRICE)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        Good::RESOURCES.into_iter().map(|resource| Self { resource })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_resource(self.resource)?;
        at.bank_holds(self.resource.into())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.count(cue.seat, Memo::GoldSpent);
        exchange(play, cue.seat, RESOURCE_PRICE, self.resource.into());
    }
}
