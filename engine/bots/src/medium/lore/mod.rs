//! What is known about each rule module, in a file or two of its own.

mod artisan;
mod barbarian_attack;
mod base;
mod caravans;
mod development;
mod explorers;
mod fishermen;
mod harvest;
mod knights;
mod pirate_islands;
mod progress;
mod rivers;
mod sailing;
mod scenarios;
mod seafarers;
mod traders;
mod variants;

use hexhall_rules::{Action, Corner, Feature, Goods, Rules, Seat, Value, View};

use super::goals::Goals;
use super::{Features, Mind};

/// An expansion comes before what it builds on, so that it has the first word.
const ALL: &[&dyn Lore] = &[
    &artisan::Artisan,
    &sailing::Sailing,
    &explorers::Explorers,
    &harvest::Harvest,
    &fishermen::Fishermen,
    &variants::Variants,
    &rivers::Rivers,
    &caravans::Caravans,
    &barbarian_attack::BarbarianAttack,
    &traders::Traders,
    &pirate_islands::PirateIslands,
    &scenarios::Scenarios,
    &seafarers::Seafarers,
    &progress::Progress,
    &knights::Knights,
    &development::Development,
    &base::Base,
];

pub(super) const MOST: usize = ALL.len();

/// The lore that bears on a game.
pub(super) fn of(rules: &Rules) -> impl Iterator<Item = &'static dyn Lore> {
    ALL.iter().copied().filter(|lore| lore.applies(rules))
}

/// The same, each with its place among all, counted from the end so that a new one moves no other.
pub(super) fn numbered(rules: &Rules) -> impl Iterator<Item = (usize, &'static dyn Lore)> {
    ALL.iter().copied().rev().enumerate().filter(|(_, lore)| lore.applies(rules))
}

fn option<'a>(rules: &'a Rules, key: &str) -> Option<&'a Value> {
    rules.options().find(|&(known, _)| known == key).map(|(_, value)| value)
}

fn price(rules: &Rules, name: &str) -> Goods {
    rules.prices().find(|&(known, _)| known == name).map_or(Goods::NONE, |(_, price)| price)
}

/// Rules of thumb for one rule module. All scores and worths are in victory points.
pub(super) trait Lore: Sync {
    /// Whether the module is in play.
    fn applies(&self, rules: &Rules) -> bool;

    /// The score of a legal action, if this lore knows it.
    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32>;

    /// Adds what is worth saving for. It must score the purchase at the same worth.
    fn wish(&self, _mind: &Mind<'_>, _goals: &mut Goals) {}

    /// Adds actions that are not listed. Those that turn out illegal are dropped.
    fn invent(&self, _mind: &Mind<'_>, _actions: &mut Vec<Action>) {}

    /// What a new building at a corner is worth beyond its point and its cards.
    fn site_bonus(&self, _mind: &Mind<'_>, _corner: Corner) -> f32 {
        0.0
    }

    /// What it is worth to sail to a feature of the map, counted like a site.
    fn lure(&self, _mind: &Mind<'_>, _feature: &Feature) -> f32 {
        0.0
    }

    /// Tells the value network what the lists of pieces, cards and tallies don't show: up to 30 numbers about 1.
    fn describe(&self, _mind: &Mind<'_>, _features: &mut Features) {}

    /// What a seat has that is neither points, income nor cards in hand.
    fn assets(&self, _view: &View<'_>, _seat: Seat) -> f32 {
        0.0
    }
}
