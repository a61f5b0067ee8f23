//! Spice (H29 to H31).

use std::iter::once;

use super::options::{SPICE_PER_VP, SPICE_SUPPLY, SPICE_VP_MAX};
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::lists::records::Memo;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Cause, Deck, Good, Goods, Piece, Place, Reason, Rules, Seat, State, Tally, Terrain};

pub(super) fn install(rules: &mut Rules) {
    rules.bank[Good::Spice] = rules.options.number(&SPICE_SUPPLY);
    rules.trade_kinds.insert(Good::Spice);
    Deck::TradeOption.cards().for_each(|card| rules.decks[card] = 1);
    rules.services.push(("spice_point", point_price(rules)));
    rules.tallies.push((Tally::SpicePoints, rules.options.number(&SPICE_VP_MAX)));
    rules
        .hooks
        .point_bonuses
        .push((Tally::SpicePoints.into(), |state, seat| state.tallies[seat][Tally::SpicePoints].into()));
    rules.hooks.after_placing.push(discover);
    rules.allow(AskKind::Act, [Verb::BuySpice, Verb::CashSpice]);
}

/// The pair on the seat's trade option card. The deck is in the order of the pairs.
pub(super) fn option_of(state: &State, seat: Seat) -> Option<Goods> {
    let pairs = Goods::each(1, Good::RESOURCES).picks(2);
    Deck::TradeOption.cards().zip(pairs).find(|&(card, _)| state.decks.face_up[seat][card] > 0).map(|(_, pair)| pair)
}

fn discover(play: &mut Play<'_>, seat: Seat, piece: Piece, place: Place) {
    let (Piece::Road, Place::Edge(edge), false) = (piece, place, play.in_setup()) else { return };
    let spice_hexes = play.board.all(Terrain::Desert) | play.board.all(Terrain::Lake);
    if edge.corners().meets(spice_hexes.corners()) && option_of(play, seat).is_none() {
        play.grant(seat, Good::Spice.into(), Cause::Spice);
        play.draw(seat, Deck::TradeOption);
    }
}

pub(super) fn point_price(rules: &Rules) -> Goods {
    Goods::of(rules.options.number(&SPICE_PER_VP), Good::Spice)
}

/// Pays the pair on one's trade option card for a spice card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuySpice;

impl Rule for BuySpice {
    fn ready(at: At<'_>) -> Checked {
        let pair = option_of(at, at.seat).ok_or(Reason::CardNotHeld.because("you have not discovered spice"))?;
        ensure!(at.memos[at.seat][Memo::SpiceBought] == 0, OncePerTurn, "you have bought spice this turn");
        at.bank_holds(Good::Spice.into())?;
        at.affords(pair)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.count(cue.seat, Memo::SpiceBought);
        play.pay(cue.seat, option_of(play, cue.seat).unwrap_or_default());
        play.grant(cue.seat, Good::Spice.into(), Cause::Spice);
    }
}

/// Returns spice cards for a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CashSpice;

impl Rule for CashSpice {
    fn ready(at: At<'_>) -> Checked {
        let most = at.rules.options.number(&SPICE_VP_MAX);
        ensure!(at.tallies[at.seat][Tally::SpicePoints] < most, AtMaximum, "spice buys at most {} points", most);
        at.holds(point_price(&at.rules))
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.transfer(Some(cue.seat), None, point_price(&play.rules), Cause::Spice);
        play.raise(Some(cue.seat), Tally::SpicePoints, 1);
    }
}
