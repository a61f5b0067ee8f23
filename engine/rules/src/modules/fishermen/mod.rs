//! The Fishermen of Catan (docs/rules/fishermen.md).

mod catalog;
pub(crate) mod catch;
pub(crate) mod fishery;
pub(crate) mod spending;
mod waters;

use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::rules::Module;
use crate::{Card, OptionSpec, Rules, RulesError, Seat, State, Terrain};

const FISH_BEFORE_ROLL: OptionSpec =
    OptionSpec::flag("fishBeforeRoll", false, "Fish may also be spent before the roll.");

pub(crate) static MODULE: Module = Module { options: &[FISH_BEFORE_ROLL], install };

/// The tokens by value, from 1.
const TOKENS: [Card; 3] = [Card::OneFish, Card::TwoFish, Card::ThreeFish];

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    for (card, copies) in [(Card::OneFish, 11), (Card::TwoFish, 10), (Card::ThreeFish, 8), (Card::OldBoot, 1)] {
        rules.decks[card] = copies;
    }
    rules.terrains.insert(Terrain::Lake);
    rules.layout = waters::layout;
    rules.first_layout = waters::flood(rules.first_layout.clone(), waters::NUMBERS);
    rules.hooks.folds.push(fishery::fold);
    rules.hooks.surveys.push(fishery::survey);
    rules.extend_setup(Job::PayStartingCards, Job::CatchStartingFish);
    rules.course.on_number.insert(1, Job::Fish.into());
    rules.hooks.target_bonuses.push(|state, seat| state.decks.face_up[seat][Card::OldBoot].into());

    rules.allow(AskKind::Act, [Verb::SpendFish, Verb::PassBoot]);
    if rules.options.is_on(&FISH_BEFORE_ROLL) {
        rules.allow(AskKind::Roll, [Verb::SpendFish]);
    }
    rules.allow(AskKind::SwapFish, [Verb::SwapFish, Verb::Pass]);
    rules.allow(AskKind::Steal, [Verb::Steal]);
    rules.allow(AskKind::TakeResources, [Verb::TakeCards]);
    rules.allow(AskKind::FishRoad, [Verb::BuildRoad]);
    rules.hooks.primers.push(&catalog::PRIMER);
    Ok(())
}

/// T13.
pub(crate) fn install_for_two(rules: &mut Rules) {
    rules.course.setup.iter_mut().for_each(|round| round.steps.retain(|&step| step != Job::CatchStartingFish.into()));
    rules.course.before_setup.push(Job::DealFish.into());
}

/// How many of a token the seat holds, face down or, under Hex Harvests, face up.
fn held(state: &State, seat: Seat, token: Card) -> u8 {
    state.decks.hands[seat][token] + state.decks.face_up[seat][token]
}
