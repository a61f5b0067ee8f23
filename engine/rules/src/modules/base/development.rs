//! Development cards (B48 to B56) and Largest Army (B59).

use std::iter::once;

use super::awards::{self, Contest};
use crate::Good::{Grain, Ore, Wool};
use crate::action::Verb;
use crate::agenda::{AskKind, Job, Task};
use crate::catalog::{Form, Primer};
use crate::lists::records::Memo;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::rules::Module;
use crate::{Ask, Award, Card, Cause, Deck, Event, Good, Goods, OptionSpec, Rules, RulesError, Seat, State, Zone};

pub(crate) const PRICE: Goods = Goods::of(1, Wool).and(1, Grain).and(1, Ore);

const PLAYS: [(Card, Verb); 4] = [
    (Card::Knight, Verb::PlayKnight),
    (Card::RoadBuilding, Verb::PlayRoadBuilding),
    (Card::YearOfPlenty, Verb::PlayYearOfPlenty),
    (Card::Monopoly, Verb::PlayMonopoly),
];

const KNIGHT_DISCARDS: OptionSpec =
    OptionSpec::flag("knightDiscards", false, "A Knight makes players over the limit discard, as a 7 does.");

pub(crate) static MODULE: Module = Module { options: &[KNIGHT_DISCARDS], install };

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    let deck = [
        (Card::Knight, 14),
        (Card::VictoryPoint, 5),
        (Card::RoadBuilding, 2),
        (Card::YearOfPlenty, 2),
        (Card::Monopoly, 2),
    ];
    for (card, copies) in deck {
        rules.decks[card] = copies;
    }
    rules.services.push(("development_card", PRICE));
    let knights = |state: &State, seat| state.decks.face_up[seat][Card::Knight].into();
    rules.add_contest(Award::LargestArmy, Contest::of_players(3, knights));
    if rules.options.is_on(&KNIGHT_DISCARDS) {
        rules.course.on_knight.push(Job::CallDiscards.into());
    }
    rules.course.on_knight.push(Ask::MoveRobber.into());

    let plays = PLAYS.map(|(_, verb)| verb);
    rules.allow(AskKind::Roll, plays);
    rules.allow(AskKind::Act, plays);
    rules.allow_building([Verb::BuyDevelopmentCard]);
    rules.hooks.primers.push(&PRIMER);
    Ok(())
}

/// Has a Knight call for this step in place of moving the robber.
pub(crate) fn replace_knight(rules: &mut Rules, step: impl Into<Task>) {
    rules.course.on_knight.retain(|&step| step != Ask::MoveRobber.into());
    rules.course.on_knight.push(step.into());
}

static PRIMER: Primer = Primer::new("development", |rules, catalog| {
    catalog.guide(&["development"]);
    catalog.add([Cause::YearOfPlenty, Cause::Monopoly].into_iter().filter(|_| rules.has(Verb::PlayMonopoly)));
    for (card, verb) in PLAYS {
        catalog.plays(rules, card, verb);
        catalog.per_turn(1, &[verb]);
    }
    catalog.amend(Card::VictoryPoint, |point| (point.points, point.scores) = (Some(1), true));
    catalog.sell(rules, Verb::BuyDevelopmentCard, Form::ware("development_card", Verb::BuyDevelopmentCard, PRICE));
});

#[inline(always)]
pub(crate) fn playable(at: At<'_>, card: Card) -> Checked {
    let held = at.decks.hands[at.seat][card];
    ensure!(held > 0, CardNotHeld, "you hold no {} card", card.name());
    ensure!(held > at.decks.fresh[card], CardTooNew, "a card cannot be played in the turn in which it was bought");
    ensure!(
        at.memos[at.seat][Memo::DevelopmentCardPlayed] == 0,
        OncePerTurn,
        "you have played a development card this turn"
    );
    Ok(())
}

pub(crate) fn lay_down(play: &mut Play<'_>, seat: Seat, card: Card) {
    play.move_card(card, Zone::Hand(seat), Zone::FaceUp(seat));
    play.count(seat, Memo::DevelopmentCardPlayed);
}

/// Buys the top development card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuyDevelopmentCard;

impl Rule for BuyDevelopmentCard {
    #[inline(always)]
    fn ready(at: At<'_>) -> Checked {
        at.affords(PRICE)?;
        ensure!(at.decks.size(Deck::Development) > 0, DeckEmpty, "no development card is left");
        Ok(())
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay(cue.seat, PRICE);
        play.draw(cue.seat, Deck::Development);
    }
}

/// Plays a Knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayKnight;

impl Rule for PlayKnight {
    #[inline(always)]
    fn ready(at: At<'_>) -> Checked {
        playable(at, Card::Knight)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        lay_down(play, cue.seat, Card::Knight);
        awards::reassign(play, Award::LargestArmy);
        play.then_all(cue.seat, |course| &course.on_knight);
    }
}

/// Plays Road Building.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayRoadBuilding;

const FIRST_ROAD: Ask = Ask::FreeRoad { optional: false };

pub(crate) fn check_free_road(at: At<'_>) -> Checked {
    ensure!(at.could_answer(at.seat, FIRST_ROAD), NoEffect, "you have no road to place, or nowhere to place it");
    Ok(())
}

pub(crate) fn give_two_roads(play: &mut Play<'_>, seat: Seat) {
    play.then(seat, FIRST_ROAD);
    play.then(seat, Ask::FreeRoad { optional: true });
}

impl Rule for PlayRoadBuilding {
    #[inline(always)]
    fn ready(at: At<'_>) -> Checked {
        playable(at, Card::RoadBuilding)?;
        check_free_road(at)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        lay_down(play, cue.seat, Card::RoadBuilding);
        give_two_roads(play, cue.seat);
    }
}

/// Plays Year of Plenty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayYearOfPlenty {
    /// The resources to take: two, or the bank's last one.
    pub cards: Goods,
}

impl PlayYearOfPlenty {
    fn due(at: At<'_>) -> u16 {
        at.bank.only(Good::RESOURCES).total().min(2)
    }
}

impl Rule for PlayYearOfPlenty {
    #[inline(always)]
    fn ready(at: At<'_>) -> Checked {
        playable(at, Card::YearOfPlenty)?;
        ensure!(Self::due(at) > 0, BankShort, "the bank has no resource left");
        Ok(())
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.bank.only(Good::RESOURCES).picks(Self::due(at)).map(|cards| Self { cards })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(self.cards == self.cards.only(Good::RESOURCES), WrongKind, "Year of Plenty gives resources only");
        at.counts(self.cards, Self::due(at))?;
        at.bank_holds(self.cards)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        lay_down(play, cue.seat, Card::YearOfPlenty);
        play.grant(cue.seat, self.cards, Cause::YearOfPlenty);
    }
}

/// Plays Monopoly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayMonopoly {
    /// What every opponent hands over.
    pub resource: Good,
}

pub(crate) fn check_resource(good: Good) -> Checked {
    ensure!(Good::RESOURCES.contains(good), WrongKind, "{} is not a resource", good.name());
    Ok(())
}

/// Takes up to `most` of one kind from each opponent.
pub(crate) fn monopolize(play: &mut Play<'_>, seat: Seat, good: Good, most: u16) {
    play.emit(Event::ChoiceDeclared { seat, kind: Some(good), target: None });
    play.consult_unknown();
    for other in play.clockwise(seat).skip(1) {
        let taken = Goods::of(most, good).capped_by(play.goods[other]);
        if !taken.is_empty() {
            play.transfer(Some(other), Some(seat), taken, Cause::Monopoly);
        }
    }
}

impl Rule for PlayMonopoly {
    #[inline(always)]
    fn ready(at: At<'_>) -> Checked {
        playable(at, Card::Monopoly)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        Good::RESOURCES.into_iter().map(|resource| Self { resource })
    }

    fn check(&self, _: At<'_>) -> Checked {
        check_resource(self.resource)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        lay_down(play, cue.seat, Card::Monopoly);
        monopolize(play, cue.seat, self.resource, u16::MAX);
    }
}
