//! What all progress cards have in common (K45 to K50).

use super::trade;
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::referee::{At, Cue, Flow, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Card, Rules, Seat, State, Track, Zone};

const HAND_LIMIT: u16 = 4;

/// Each card with its copies, and the action that plays it.
pub(super) const CARDS: [(Card, u8, Option<Verb>); 25] = [
    (Card::Alchemist, 2, None),
    (Card::Crane, 2, Some(Verb::PlayCrane)),
    (Card::Engineer, 1, Some(Verb::PlayEngineer)),
    (Card::Inventor, 2, Some(Verb::PlayInventor)),
    (Card::Irrigation, 2, Some(Verb::PlayIrrigation)),
    (Card::Medicine, 2, Some(Verb::PlayMedicine)),
    (Card::Mining, 2, Some(Verb::PlayMining)),
    (Card::Printer, 1, None),
    (Card::ScienceRoadBuilding, 2, Some(Verb::PlayScienceRoadBuilding)),
    (Card::Smith, 2, Some(Verb::PlaySmith)),
    (Card::CommercialHarbor, 2, Some(Verb::PlayCommercialHarbor)),
    (Card::MasterMerchant, 2, Some(Verb::PlayMasterMerchant)),
    (Card::Merchant, 6, Some(Verb::PlayMerchant)),
    (Card::MerchantFleet, 2, Some(Verb::PlayMerchantFleet)),
    (Card::ResourceMonopoly, 4, Some(Verb::PlayResourceMonopoly)),
    (Card::TradeMonopoly, 2, Some(Verb::PlayTradeMonopoly)),
    (Card::Bishop, 2, Some(Verb::PlayBishop)),
    (Card::Constitution, 1, None),
    (Card::Deserter, 2, Some(Verb::PlayDeserter)),
    (Card::Diplomat, 2, Some(Verb::PlayDiplomat)),
    (Card::Intrigue, 2, Some(Verb::PlayIntrigue)),
    (Card::Saboteur, 2, Some(Verb::PlaySaboteur)),
    (Card::Spy, 3, Some(Verb::PlaySpy)),
    (Card::Warlord, 2, Some(Verb::PlayWarlord)),
    (Card::Wedding, 2, Some(Verb::PlayWedding)),
];

pub(super) fn install(rules: &mut Rules) {
    for (card, copies, verb) in CARDS {
        rules.decks[card] = copies;
        rules.answers[AskKind::Act] |= verb.into_iter().collect();
    }
    rules.allow(AskKind::Roll, [Verb::PlayAlchemist]);
    rules.allow(AskKind::Act, [Verb::OfferAtHarbor, Verb::DiscardProgressCard]);
    rules.allow(AskKind::ChooseDeck, [Verb::DrawProgressCard]);
    rules.allow(AskKind::DiscardProgress, [Verb::DiscardProgressCard]);
    rules.allow(AskKind::Smith, [Verb::PromoteKnight, Verb::Pass]);
    rules.allow(AskKind::Desert, [Verb::GiveUpKnight]);
    rules.allow(AskKind::Recruit, [Verb::PlaceKnight, Verb::Pass]);
    rules.allow(AskKind::ReplaceRoad, [Verb::BuildRoad, Verb::Pass]);
    rules.allow(AskKind::Spy, [Verb::TakeProgressCard, Verb::Pass]);
    rules.allow(AskKind::Plunder, [Verb::TakeCards]);
    rules.allow(AskKind::GiveCards, [Verb::GiveCards]);
    rules.allow(AskKind::ReturnCommodity, [Verb::GiveCards]);
    rules.hooks.picks.push(trade::pick);
    rules.hooks.known_kinds.push(trade::known_kinds);
    rules.hooks.duties.push(|state, seat| {
        ensure!(
            !is_over_limit(state, seat),
            TooManyCards,
            "first play or discard progress cards, down to {}",
            HAND_LIMIT
        );
        Ok(())
    });
}

pub(crate) fn count(state: &State, seat: Seat) -> u16 {
    Track::ALL.iter().map(|track| state.decks.held(seat, track.deck())).sum()
}

fn is_over_limit(state: &State, seat: Seat) -> bool {
    count(state, seat) > HAND_LIMIT
}

/// The kinds of progress card that a seat holds.
pub(super) fn held(state: &State, seat: Seat) -> impl Iterator<Item = Card> {
    CARDS.iter().map(|&(card, ..)| card).filter(move |&card| state.decks.hands[seat][card] > 0)
}

#[inline]
pub(crate) fn holds(at: At<'_>, card: Card) -> Checked {
    ensure!(at.decks.hands[at.seat][card] > 0, CardNotHeld, "you hold no {} card", card.name());
    Ok(())
}

/// Shows a card, and puts it under its deck.
pub(crate) fn spend(play: &mut Play<'_>, seat: Seat, card: Card) {
    play.move_card(card, Zone::Hand(seat), Zone::FaceUp(seat));
    play.move_card(card, Zone::FaceUp(seat), Zone::Bottom);
}

/// Has the others discard down to the limit, in turn order. The active player has until the turn ends.
pub(crate) fn limit_off_turn(play: &mut Play<'_>, active: Seat) {
    if let Some(seat) = play.clockwise(active).skip(1).find(|&seat| is_over_limit(play, seat)) {
        play.then(seat, Ask::DiscardProgress);
        play.then(active, Job::LimitProgressCards);
    }
}

/// Draws a progress card from the deck of one's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawProgressCard {
    /// The deck's track.
    pub track: Track,
}

impl Rule for DrawProgressCard {
    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        Track::ALL.iter().map(|&track| Self { track })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(at.decks.size(self.track.deck()) > 0, DeckEmpty, "the {} deck is empty", self.track.name());
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.draw(cue.seat, self.track.deck());
    }
}

/// Discards a progress card while over the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiscardProgressCard {
    /// Which.
    pub card: Card,
}

impl Rule for DiscardProgressCard {
    const FLOW: Flow = Flow::Clears;

    fn ready(at: At<'_>) -> Checked {
        ensure!(
            is_over_limit(at, at.seat),
            NoEffect,
            "only a player with more than {} progress cards discards",
            HAND_LIMIT
        );
        Ok(())
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        held(at.state, at.seat).map(|card| Self { card })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(Track::of(self.card).is_some(), WrongKind, "{} is not a progress card", self.card.name());
        holds(at, self.card)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.move_card(self.card, Zone::Hand(cue.seat), Zone::Bottom);
    }
}
