//! Paying with tokens and favors (H19, H22, H27).

use super::forms::Forms;
use super::options::FAVOR_PRICE;
use super::storage::{self, Haul};
use super::{preference, spice};
use crate::action::{self, TradeWithBank, Verb};
use crate::agenda::{AskKind, Entry, Job};
use crate::modules::base::bank_trade::{Rates, Substitutes};
use crate::modules::knights::{adapted, science, training};
use crate::modules::variants::events;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Action, Ask, Cause, Corners, Good, Goods, Kinds, Piece, Place, Rules, Seat, State};

pub(super) fn install(rules: &mut Rules) {
    rules.substitutes = Some(Substitutes { as_cards: Goods::as_cards, lot: cheapest_lot });
    rules.hooks.known_cards.push(billed_cards);
    rules.charge = charge;
    rules.course.after_bank_trade.push(Job::UnloadForTrade.into());
    rules.hooks.vetoes.push(veto);
    rules.allow(AskKind::Pay, [Verb::PayWith]);
    rules.allow(AskKind::Act, [Verb::SpendFavors]);
}

/// What a purchase costs in resources, and where tokens must be for it. No place means any building.
fn bill(state: &State, seat: Seat, action: &Action) -> Option<(Goods, Option<Place>)> {
    let rules = &state.rules;
    let upgrade = |corner, piece| action::UpgradeBuilding { corner, piece }.terms(rules).ok();
    let (price, place): (Goods, Place) = match *action {
        Action::BuildRoad(road) => (rules.costs[Piece::Road], road.edge.into()),
        Action::RepairRoad(road) => (events::REPAIR, road.edge.into()),
        Action::BuildSettlement(new) => (rules.costs[Piece::Settlement], new.corner.into()),
        Action::BuildOutpost(new) => (rules.costs[Piece::Outpost], new.corner.into()),
        Action::BuildCity(new) => (rules.costs[Piece::City], new.corner.into()),
        Action::UpgradeBuilding(new) => (upgrade(new.corner, new.piece)?.cost, new.corner.into()),
        Action::PlayMedicine(new) => (science::MEDICINE_PRICE, new.corner.into()),
        Action::PlayMedicineOnUpgrade(new) => (adapted::medicine_price(rules, new.piece)?, new.corner.into()),
        Action::BuildWall(new) => (rules.costs[Piece::Wall], new.corner.into()),
        Action::BuildStorehouse(new) => (rules.costs[Piece::Storehouse], new.corner.into()),
        Action::BuildKnight(knight) => (rules.costs[Piece::BasicKnight], knight.corner.into()),
        Action::PromoteKnight(knight) => (rules.costs[Piece::StrongKnight], knight.corner.into()),
        Action::ActivateKnight(knight) => (training::ACTIVATION, knight.corner.into()),
        Action::BuySpice(_) => return Some((spice::option_of(state, seat)?, None)),
        _ => return None,
    };
    Some((price, Some(place)))
}

fn haul_to(state: &State, seat: Seat, payment: Goods, place: Option<Place>) -> Checked<Haul> {
    Haul::plan(state, seat, payment, |_| match place {
        Some(Place::Corner(corner)) => Corners::of(corner),
        Some(Place::Edge(edge)) => edge.corners(),
        _ => state.pieces.buildings_of(seat),
    })
}

/// Tokens go to a harbour whose rate they use, or else to any building.
fn haul_to_bank(state: &State, seat: Seat, trade: TradeWithBank) -> Checked<Haul> {
    let own = state.pieces.producers(seat);
    let (given, rates) = (trade.give.as_cards(), Rates::of(state, seat));
    // Where the amounts leave it open which kind had the better rate, every kind with tokens did.
    let lots = |good: Good| {
        given[good] / if given[good] == trade.give[good] { rates.best(good) } else { state.rules.bank_rate }
    };
    Haul::plan(state, seat, trade.give, |token| {
        let resource = token.as_card();
        let own_lots = trade.take.total().saturating_sub(given.kinds().without(resource).into_iter().map(lots).sum());
        let pays_at_least = |rate: u16| given[resource] >= rate.saturating_mul(own_lots);
        let is_discounted = state.rules.hooks.discounts.iter().any(|discount| discount(state, seat).contains(resource));
        let special = state.board.special_harbors().iter().filter(|&&(kind, _)| kind == resource);
        let special = special.fold(Corners::EMPTY, |all, &(_, corners)| all | corners) & own;
        match () {
            () if is_discounted || pays_at_least(state.rules.bank_rate) => state.pieces.buildings_of(seat),
            () if special.is_empty() || pays_at_least(3) => special | (state.board.generic_harbors() & own),
            () => special,
        }
    })
}

/// The lot at the best rate that can be paid: stored tokens may not reach the best harbour (H27).
fn cheapest_lot(at: At<'_>, good: Good, stocked: Kinds) -> Goods {
    let lots = Rates::of(at, at.seat).each(good).map(|rate| at.hand().tender(Goods::of(rate, good)));
    let take = stocked.without(good).first().map_or(Goods::NONE, Goods::from);
    lots.into_iter().find(|&give| at.check(at.seat, &TradeWithBank { give, take }.into()).is_ok()).unwrap_or(lots[0])
}

fn veto(at: At<'_>, action: &Action) -> Checked {
    match *action {
        Action::OfferTrade(offer) => {
            let both = offer.give + offer.take;
            let is_token_for_card = both.total() == 2 && both.only(Good::TOKENS).total() == 1;
            ensure!(!is_token_for_card, InvalidTrade, "one token cannot be traded for one card");
            Ok(())
        }
        _ if !at.ask.is_phase() || !storage::is_on_board(&at.rules) => Ok(()),
        Action::TradeWithBank(trade) => haul_to_bank(at, at.seat, trade).map(drop),
        _ => bill(at, at.seat, action)
            .map_or(Ok(()), |(price, place)| haul_to(at, at.seat, at.hand().tender(price), place).map(drop)),
    }
}

pub(crate) fn unload_for_trade(play: &mut Play<'_>, seat: Seat) {
    if let Some((_, &Action::TradeWithBank(trade))) = play.answering
        && let Ok(haul) = haul_to_bank(play, seat, trade)
    {
        haul.carry(play, seat);
    }
}

/// Cards pay first, since tokens are safe from thieves. A player who wants to be asked is asked
/// whenever they hold a token that could pay, so that the question says nothing about their hand.
fn charge(play: &mut Play<'_>, seat: Seat, price: Goods) {
    let place = play.answering.and_then(|(_, action)| bill(play, seat, action)?.1);
    let tokens = play.goods[seat].only(Good::TOKENS).as_cards();
    if preference::asks(play, seat) && tokens.kinds().meets(price.kinds()) {
        play.note(Entry::Billed(price, place));
        play.then(seat, Ask::Pay);
    } else {
        settle(play, seat, play.goods[seat].tender(price), place);
    }
}

fn settle(play: &mut Play<'_>, seat: Seat, payment: Goods, place: Option<Place>) {
    if let Ok(haul) = haul_to(play, seat, payment, place) {
        haul.carry(play, seat);
    }
    play.transfer(Some(seat), None, payment, Cause::Purchase);
}

fn open_bill(state: &State) -> (Goods, Option<Place>) {
    state.granary().bill.unwrap_or_default()
}

/// A bill is always payable, so the active seat holds in cards what its tokens don't cover.
fn billed_cards(state: &State, seat: Seat) -> Goods {
    let price = if seat == state.turn.active { open_bill(state).0 } else { Goods::NONE };
    price - state.goods[seat].only(Good::TOKENS).as_cards()
}

/// Chooses the cards and tokens that pay for the purchase just made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PayWith {
    /// Those cards and tokens.
    pub cards: Goods,
}

impl Rule for PayWith {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let (price, _) = open_bill(at);
        Forms::new(price, price).list().map(|cards| Self { cards })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let (price, place) = open_bill(at);
        ensure!(self.cards.as_cards() == price, WrongPayment, "pay {}, in cards or tokens", price);
        at.holds(self.cards)?;
        haul_to(at, at.seat, self.cards, place).map(drop)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let (_, place) = open_bill(play);
        play.note(Entry::Settled);
        settle(play, cue.seat, self.cards, place);
    }
}

pub(super) fn fixed_favors(rules: &Rules) -> Option<u16> {
    rules.options.name(&FAVOR_PRICE).parse().ok()
}

fn favor_price(state: &State, seat: Seat) -> Goods {
    let fixed = fixed_favors(&state.rules);
    Goods::of(fixed.unwrap_or_else(|| state.public_points(seat).max(1) as u16), Good::Favor)
}

/// Pays favors for a card from the bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpendFavors {
    /// The resource or commodity.
    pub kind: Good,
}

impl Rule for SpendFavors {
    fn ready(at: At<'_>) -> Checked {
        at.holds(favor_price(at, at.seat))
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        (Good::RESOURCES | Good::COMMODITIES).into_iter().map(|kind| Self { kind })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(
            (Good::RESOURCES | Good::COMMODITIES).contains(self.kind),
            WrongKind,
            "favors buy a resource or a commodity"
        );
        at.bank_holds(self.kind.into())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.transfer(Some(cue.seat), None, favor_price(play, cue.seat), Cause::Favor);
        play.grant(cue.seat, self.kind.into(), Cause::Favor);
    }
}
