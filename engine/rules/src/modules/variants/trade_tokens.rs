//! The trade tokens of Catan for Two (T11, T12, TK4).

use std::iter::once;

use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::lists::records::Memo;
use crate::modules::base::awards;
use crate::modules::base::picks::Pick;
use crate::modules::knights::training;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{
    Ask, Award, Card, Cause, Corner, Good, Goods, Hex, Kinds, OptionSpec, Piece, Place, Rules, Seat, State, Terrain,
    Zone,
};

pub(super) const ACTIONS_PER_TURN: OptionSpec = OptionSpec::number(
    "tokenActionsPerTurn",
    [1, 1, 10],
    "With two players, how often in a turn trade tokens may be spent.",
);

const fn tokens(count: u16) -> Goods {
    Goods::of(count, Good::TradeToken)
}

pub(super) fn install(rules: &mut Rules) {
    rules.bank += tokens(20);
    rules.course.before_setup.push(Job::DealTradeTokens.into());
    rules.hooks.after_placing.push(reward_settling);
    let uses = [
        (Verb::ExchangeKnight, rules.has(Verb::BuildKnight)),
        (Verb::ExchangeKnightCard, rules.has(Verb::PlayKnight)),
        (Verb::ForceTrade, true),
        (Verb::BanishRobber, rules.has(Verb::MoveRobber) && rules.terrains.contains(Terrain::Desert)),
    ];
    for (verb, _) in uses.into_iter().filter(|&(_, applies)| applies) {
        rules.allow(AskKind::Roll, [verb]);
        rules.allow(AskKind::Act, [verb]);
    }
    rules.allow(AskKind::GiveBack, [Verb::GiveCards]);
    rules.hooks.primers.push(&super::catalog::TRADE_TOKENS);
    rules.hooks.picks.push(|at| {
        let Ask::GiveBack { to, commodities } = at.ask else { return None };
        let (kinds, _) = ForceTrade { commodities }.terms();
        Some(Pick { kinds, ..Pick::between(at.seat, to, 2, Cause::ForcedTrade) })
    });
}

pub(crate) fn deal(play: &mut Play<'_>, first: Seat) {
    play.clockwise(first).for_each(|seat| play.grant(seat, tokens(5), Cause::TradeTokens));
}

fn reward_settling(play: &mut Play<'_>, seat: Seat, piece: Piece, place: Place) {
    let is_new = piece == Piece::Settlement || piece == Piece::City && play.in_setup();
    if let (Place::Corner(corner), true) = (place, is_new && play.seats().contains(seat)) {
        let at_desert = corner.hexes().meets(play.board.all(Terrain::Desert));
        let on_coast = corner.edges().meets(play.board.coast());
        play.grant(seat, tokens(2 * u16::from(at_desert) + u16::from(on_coast)), Cause::TradeTokens);
    }
}

fn check_first_exchange(at: At<'_>) -> Checked {
    ensure!(at.memos[at.seat][Memo::KnightExchanged] == 0, OncePerTurn, "you have exchanged a knight this turn");
    Ok(())
}

fn pay_out(play: &mut Play<'_>, seat: Seat, count: u16) {
    play.count(seat, Memo::KnightExchanged);
    play.grant(seat, tokens(count), Cause::TradeTokens);
    awards::review(play, seat);
}

/// Gives up a played Knight for 2 trade tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExchangeKnightCard;

impl Rule for ExchangeKnightCard {
    fn ready(at: At<'_>) -> Checked {
        ensure!(at.decks.face_up[at.seat][Card::Knight] > 0, CardNotHeld, "you have no played Knight");
        check_first_exchange(at)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.move_card(Card::Knight, Zone::FaceUp(cue.seat), Zone::Out);
        let knights = |seat: Seat| play.decks.face_up[seat][Card::Knight];
        // Here, unlike elsewhere, a holder who is merely tied gives the award up.
        if play.awards[Award::LargestArmy] == Some(cue.seat) && knights(cue.seat) <= knights(rival(cue.seat)) {
            play.set_award(Award::LargestArmy, None);
        }
        pay_out(play, cue.seat, 2);
    }
}

/// Gives up a knight for as many trade tokens as it is strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExchangeKnight {
    /// Where it stands.
    pub corner: Corner,
}

impl Rule for ExchangeKnight {
    fn ready(at: At<'_>) -> Checked {
        check_first_exchange(at)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        training::of(at, at.seat).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        training::own(at, self.corner).map(drop)
    }

    fn play(self, play: &mut Play<'_>, _: Cue) {
        let Some((seat, knight)) = training::on(play, self.corner) else { return };
        play.remove(seat, knight, self.corner);
        pay_out(play, seat, knight.strength());
    }
}

fn rival(seat: Seat) -> Seat {
    seat.left(1, 2)
}

fn price(state: &State, seat: Seat, times: u16) -> Goods {
    tokens(times * if state.public_points(seat) > state.public_points(rival(seat)) { 2 } else { 1 })
}

fn check_spending(at: At<'_>, times: u16) -> Checked {
    let allowed = at.rules.options.number(&ACTIONS_PER_TURN);
    ensure!(at.memos[at.seat][Memo::TokenActions] < allowed, OncePerTurn, "trade tokens buy {} action a turn", allowed);
    at.holds(price(at, at.seat, times))
}

fn spend(play: &mut Play<'_>, seat: Seat, times: u16) {
    play.count(seat, Memo::TokenActions);
    play.transfer(Some(seat), None, price(play, seat, times), Cause::Purchase);
}

impl ForceTrade {
    /// The kinds that change hands, and how many times the price is paid.
    fn terms(self) -> (Kinds, u16) {
        if self.commodities { (Good::CARDS, 2) } else { (Good::RESOURCES, 1) }
    }
}

/// Takes 2 random cards from the opponent, for 2 of one's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ForceTrade {
    /// Whether commodities are included, at twice the price.
    pub commodities: bool,
}

impl Rule for ForceTrade {
    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        [false, true].into_iter().map(|commodities| Self { commodities })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let (kinds, times) = self.terms();
        ensure!(
            !self.commodities || at.rules.bank.kinds().meets(Good::COMMODITIES),
            WrongKind,
            "this game has no commodities"
        );
        check_spending(at, times)?;
        let theirs = at.card_count(rival(at.seat));
        ensure!(theirs > 0, NoEffect, "your opponent holds no card");
        ensure!(at.hand().only(kinds).total() + theirs >= 2, NotEnoughCards, "you could not give 2 cards back");
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let ((kinds, times), victim) = (self.terms(), rival(cue.seat));
        spend(play, cue.seat, times);
        play.consult_unknown();
        let taken = play.goods[victim].only(kinds).total().min(2);
        (0..taken).for_each(|_| play.steal_among(cue.seat, victim, kinds, Cause::ForcedTrade));
        if taken > 0 {
            play.then(cue.seat, Ask::GiveBack { to: victim, commodities: self.commodities });
        }
    }
}

/// The desert, if the robber is elsewhere.
fn exile(state: &State) -> Option<Hex> {
    (state.board.all(Terrain::Desert) - state.blocked()).first()
}

/// Moves the robber to the desert, without a theft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BanishRobber;

impl Rule for BanishRobber {
    fn ready(at: At<'_>) -> Checked {
        ensure!(exile(at).is_some(), NoEffect, "the robber is in the desert already");
        check_spending(at, 1)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, 1);
        if let Some(desert) = exile(play) {
            play.move_marker(Piece::Robber, desert, None);
        }
    }
}
