//! Traders & Barbarians, the scenario (T43 to T52, TK11).

mod catalog;
mod freight;
pub(crate) mod highwaymen;
mod paths;
pub(crate) mod roads;
pub(crate) mod wagon;

use super::base::{development, island, turn};
use super::coins::{self, gold};
use super::variants::event_cards::EVENT_CARDS;
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::grid::hex;
use crate::layout::{Drawing, Shuffle};
use crate::referee::{At, Play};
use crate::refusal::{Checked, ensure};
use crate::rules::Module;
use crate::{
    Action, Ask, Award, Card, Cause, FeatureKind, Good, Goods, Layout, Rules, RulesError, Seat, Tally, Terrain,
};

/// After the base game's development cards, which it changes.
pub(crate) static ALONE: Module = Module {
    options: &[island::SHUFFLE_HARBORS],
    install: |rules| {
        install(rules, Terrain::Forest)?;
        let deck = [
            (Card::Knight, 16),
            (Card::VictoryPoint, 3),
            (Card::RoadBuilding, 3),
            (Card::YearOfPlenty, 0),
            (Card::Monopoly, 0),
            (Card::SwiftJourney, 3),
        ];
        for (card, copies) in deck {
            rules.decks[card] = copies;
        }
        [Verb::PlayYearOfPlenty, Verb::PlayMonopoly].into_iter().for_each(|verb| rules.forbid(verb));
        rules.allow(AskKind::Roll, [Verb::PlaySwiftJourney]);
        rules.allow(AskKind::Act, [Verb::PlaySwiftJourney]);
        development::replace_knight(rules, Ask::MoveBarbarian);
        rules.course.on_seven = vec![Job::CallDiscards.into(), Ask::MoveBarbarian.into()];
        Ok(())
    },
};

pub(crate) static WITH_KNIGHTS: Module = Module {
    options: &[island::SHUFFLE_HARBORS],
    install: |rules| {
        install(rules, Terrain::Fields)?;
        if rules.answers[AskKind::Roll].contains(Verb::ChaseRobber) {
            rules.allow(AskKind::Roll, [Verb::ChaseBarbarian]);
        }
        [Verb::ChaseRobber, Verb::PlayBishop].into_iter().for_each(|verb| rules.forbid(verb));
        rules.allow(AskKind::Act, [Verb::ChaseBarbarian, Verb::PlayBishopOnVillain]);
        rules.allow(AskKind::Bishop, [Verb::MoveBarbarian]);
        rules.course.on_seven = vec![Job::CallDiscards.into(), Job::WakeHighwaymen.into()];
        rules.hooks.vetoes.push(check_alchemy);
        Ok(())
    },
};

/// No hex has a 2 or a 12. It comes after the event cards, whose events count even so.
pub(crate) static SECOND_TRY: Module = Module {
    options: &[],
    install: |rules| {
        if rules.options.is_on(&EVENT_CARDS) {
            rules.replace_step(Job::ResolveDice, Job::ResolveOrRevealAgain);
        } else {
            rules.hooks.rerolls.push(|state| is_void(state.turn.rolled()));
        }
        Ok(())
    },
};

const ISLAND: &Drawing = &[
    (-2, 0, "    M10 P5  Q"),
    (-1, -1, "  G9  H6  P4  H10"),
    (0, -2, "C   F11 F9  F3  M8"),
    (1, -2, "  F8  M3  G4  P5"),
    (2, -2, "    H11 G6  W"),
];
/// The frame's, but for the one that would lie at the glassworks.
const HARBORS: &str = "0,-2,NW 3:1; 1,-2,NE grain; 2,-1,NE ore; 3,0,W 3:1; 1,2,NW wool; -1,3,NW 3:1; \
                       -3,3,NE 3:1; -2,1,W brick; -1,-1,W lumber";
const STARTING_GOLD: u16 = 5;

/// `sixteenth` is the terrain of which there are four hexes.
fn install(rules: &mut Rules, sixteenth: Terrain) -> Result<(), RulesError> {
    let mut map = Layout::drawn(ISLAND, HARBORS)?;
    map.tiles.iter_mut().filter(|tile| tile.hex == const { hex(0, 0) }).for_each(|tile| tile.terrain = sixteenth);
    paths::add_lanes(&mut map);
    let harbors = rules.options.is_on(&island::SHUFFLE_HARBORS);
    map.shuffle = Shuffle { pools: vec![map.hexes(|tile| tile.number != 0)], harbors, ..Shuffle::default() };
    island::replace(rules, map);
    rules.terrains = rules.terrains.without(Terrain::Desert) | paths::TRADE_HEXES.into();
    rules.features |= [FeatureKind::Lane, FeatureKind::Stock].into();

    coins::install(rules);
    rules.bank += Goods::each(Goods::PLENTY, Good::FREIGHT);
    rules.remove_robber();
    rules.remove_award(Award::LongestRoad);
    rules.start_with_a_city();
    rules.course.before_setup.push(Job::OutfitTraders.into());
    roads::install(rules);
    wagon::install(rules);
    highwaymen::install(rules);
    rules.hooks.redraws.push(freight::redraw);
    rules.hooks.primers.push(&catalog::PRIMER);
    Ok(())
}

pub(crate) fn outfit(play: &mut Play<'_>, first: Seat) {
    highwaymen::lie_in_wait(play);
    for seat in play.clockwise(first) {
        play.grant(seat, gold(STARTING_GOLD), Cause::Setup);
        play.set_tally(Some(seat), Tally::WagonLevel, 1);
    }
}

const fn is_void(number: u8) -> bool {
    matches!(number, 2 | 12)
}

pub(crate) fn resolve_or_reveal_again(play: &mut Play<'_>, seat: Seat) {
    if is_void(play.turn.rolled()) {
        let again = [Job::RevealEventCard, Job::ResolveEventCard, Job::ResolveOrRevealAgain];
        again.into_iter().for_each(|job| play.then(seat, job));
    } else {
        turn::resolve_dice(play, seat);
    }
}

fn check_alchemy(_: At<'_>, action: &Action) -> Checked {
    let names_void = matches!(action, Action::PlayAlchemist(dice) if is_void(dice.red.saturating_add(dice.yellow)));
    ensure!(!names_void, InvalidDie, "no hex has a 2 or a 12 here");
    Ok(())
}
