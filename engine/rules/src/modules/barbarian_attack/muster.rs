//! The development cards of Barbarian Attack (T38).

use std::iter::once;

use super::coast::{self, CONQUERORS};
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::lists::records::Memo;
use crate::modules::base::development::PRICE;
use crate::modules::coins::gold;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Card, Cause, Deck, Hex, Hexes, Piece, Rules, Seat, State, Tally, Zone};

pub(super) fn install(rules: &mut Rules) {
    let deck = [(Card::Knighthood, 14), (Card::SwiftKnight, 4), (Card::Treason, 4), (Card::BarbarianIntrigue, 4)];
    for (card, copies) in deck {
        rules.decks[card] = copies;
    }
    rules.services.push(("muster_card", PRICE));
    rules.allow_building([Verb::BuyMusterCard]);
    rules.allow(AskKind::Knighthood, [Verb::PlaceRider]);
    rules.allow(AskKind::SwiftKnight, [Verb::PlaceRider]);
    rules.allow(AskKind::Capture, [Verb::TakeBarbarian]);
    rules.allow(AskKind::Recall, [Verb::TakeBarbarian]);
    rules.allow(AskKind::Redeploy, [Verb::PlaceBarbarian]);
}

/// Draws a card, and resolves it.
pub(crate) fn draw(play: &mut Play<'_>, seat: Seat) {
    if play.decks.size(Deck::Muster) == 0 {
        for card in Deck::Muster.cards() {
            (0..play.decks.spent[card]).for_each(|_| play.move_card(card, Zone::Spent, Zone::Deck));
        }
    }
    let Some(card) = play.draw(seat, Deck::Muster) else { return };
    play.move_card(card, Zone::FaceUp(seat), Zone::Spent);
    // Only in a sandbox can all the other cards be out of the game.
    let has_others =
        || Deck::Muster.cards().any(|other| other != card && play.decks.undrawn[other] + play.decks.spent[other] > 0);
    match card {
        Card::Knighthood => play.then(seat, Ask::Knighthood),
        Card::SwiftKnight => play.then(seat, Ask::SwiftKnight),
        Card::Treason => {
            play.grant(seat, gold(2), Cause::Treason);
            play.set_memo(seat, Memo::Betrayed, 0);
            [Ask::Recall, Ask::Recall, Ask::Redeploy, Ask::Redeploy].into_iter().for_each(|ask| play.then(seat, ask));
        }
        _ if coast::invaded(play).is_empty() && has_others() => play.then(seat, Job::DrawMusterCard),
        _ => play.then(seat, Ask::Capture),
    }
}

/// Buys the top card, which takes effect at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuyMusterCard;

impl Rule for BuyMusterCard {
    fn ready(at: At<'_>) -> Checked {
        at.affords(PRICE)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay(cue.seat, PRICE);
        draw(play, cue.seat);
    }
}

/// The shores that this Treason has not yet dealt with.
fn unbetrayed(at: At<'_>) -> Hexes {
    let used = at.memos[at.seat][Memo::Betrayed];
    coast::in_battle_order(at).zip(0..u16::BITS).filter(|&(_, bit)| used >> bit & 1 == 0).map(|(hex, _)| hex).collect()
}

fn betray(play: &mut Play<'_>, seat: Seat, hex: Hex) {
    let bit = coast::in_battle_order(play).position(|shore| shore == hex).and_then(|bit| 1u16.checked_shl(bit as u32));
    play.set_memo(seat, Memo::Betrayed, play.memos[seat][Memo::Betrayed] | bit.unwrap_or(0));
}

pub(super) fn capture(play: &mut Play<'_>, seat: Seat, hex: Hex) {
    coast::lift(play, hex);
    play.raise(Some(seat), Tally::Prisoners, 1);
}

pub(super) fn check_invaded(state: &State, hex: Hex) -> Checked {
    ensure!(coast::invaded(state).contains(hex), NoSuchPiece, "no barbarian stands on {}", hex);
    Ok(())
}

fn own_buildings_at(at: At<'_>, hex: Hex) -> i32 {
    (hex.corners() & at.pieces.buildings_of(at.seat)).len() as i32
}

/// Takes a barbarian off a hex: as a prisoner, or for Treason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeBarbarian {
    /// That hex.
    pub hex: Hex,
}

impl Rule for TakeBarbarian {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        coast::invaded(at).into_iter().map(|hex| Self { hex })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_invaded(at, self.hex)?;
        ensure!(at.ask == Ask::Capture || unbetrayed(at).contains(self.hex), Closed, "Treason needs another hex");
        Ok(())
    }

    fn merit(&self, at: At<'_>) -> i32 {
        own_buildings_at(at, self.hex)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if cue.ask == Ask::Capture {
            return capture(play, cue.seat, self.hex);
        }
        coast::lift(play, self.hex);
        betray(play, cue.seat, self.hex);
    }
}

/// Puts a barbarian on a coastal hex, for Treason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaceBarbarian {
    /// That hex.
    pub hex: Hex,
}

impl Rule for PlaceBarbarian {
    fn ready(at: At<'_>) -> Checked {
        ensure!(coast::has_reserves(at), NoPiecesLeft, "no barbarian is left");
        Ok(())
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        unbetrayed(at).into_iter().map(|hex| Self { hex })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(coast::shores(at).contains(self.hex), WrongTerrain, "barbarians do not land on {}", self.hex);
        ensure!(unbetrayed(at).contains(self.hex), Closed, "Treason needs another hex");
        ensure!(coast::barbarians_on(at, self.hex) < CONQUERORS, Occupied, "{} is conquered already", self.hex);
        Ok(())
    }

    fn merit(&self, at: At<'_>) -> i32 {
        -own_buildings_at(at, self.hex)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.put_stray(Piece::Barbarian, self.hex);
        betray(play, cue.seat, self.hex);
    }
}
