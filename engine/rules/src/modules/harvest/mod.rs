//! Hex Harvests, a module for Cities & Knights (docs/rules/harvest.md).

pub(crate) mod buildings;
mod catalog;
mod entitlement;
mod forms;
pub(crate) mod granary;
mod options;
pub(crate) mod paying;
pub(crate) mod preference;
pub(crate) mod reaping;
pub(crate) mod spice;
pub(crate) mod storage;
pub(crate) mod villains;

use self::granary::Granary;
use super::variants::{event_cards, events};
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::rules::Module;
use crate::{Deck, Good, Goods, Rules, RulesError};

pub(crate) static MODULE: Module = Module { options: options::ALL, install };

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    rules.bank +=
        Goods::each(rules.options.number(&options::TOKEN_SUPPLY), Good::TOKENS).and(Goods::PLENTY, Good::Favor);
    rules.add_part::<Granary>(granary::fold);
    rules.open_decks.insert(Deck::Fish);
    rules.replace_step(Job::Produce, Job::CallHarvest);
    if rules.options.name(&options::NUMBER_SOURCE) != "dice" {
        event_cards::replace_dice(rules)?;
    }
    if rules.options.name(&options::NUMBER_SOURCE) == "cards" {
        events::install(rules);
    }
    for phase in [AskKind::Roll, AskKind::Act, AskKind::Bargain] {
        rules.allow(phase, [Verb::SetPreference]);
    }
    rules.allow(AskKind::DeclareHarvest, [Verb::DeclareHarvest]);
    rules.allow(AskKind::ReviseHarvest, [Verb::DeclareHarvest]);

    buildings::install(rules);
    paying::install(rules);
    storage::install(rules);
    villains::install(rules);
    rules.hooks.primers.push(&catalog::PRIMER);
    if rules.options.is_on(&options::SPICE) {
        spice::install(rules);
    }
    Ok(())
}
