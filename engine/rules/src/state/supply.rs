//! The bank and the decks that a log begins with.
//!
//! The first release's logs don't say what they held, so its counts are pinned here, apart from the
//! rules, and **never change**. A new game notes in its log each count that differs from them. A
//! ruleset that is not listed begins with nothing, and so notes every count.

use crate::Card::*;
use crate::Good::*;
use crate::agenda::Entry;
use crate::lists::cards::ByCard;
use crate::referee::Play;
use crate::{Card, Good, Goods, Rules, Value};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Supply {
    pub(crate) bank: Goods,
    pub(crate) decks: ByCard<u8>,
}

/// Adds some of a ruleset's goods and cards.
type Lot = fn(&mut Supply, &Rules);

const PINNED: &[(&str, &[Lot])] = &[
    ("base", &[resources, development, trade_tokens]),
    ("cities-knights", &[resources, progress, trade_tokens]),
    ("seafarers-new-shores", &[resources, development]),
    ("seafarers-four-islands", &[resources, development]),
    ("seafarers-fog-islands", &[resources, development]),
    ("seafarers-through-the-desert", &[resources, development]),
    ("cities-knights.seafarers-new-shores", &[resources, progress]),
    ("cities-knights.seafarers-through-the-desert", &[resources, progress]),
    ("fishermen", &[resources, development, fish]),
    ("cities-knights.fishermen", &[resources, progress, fish]),
    ("harvest", &[resources, progress, tokens_and_spice]),
    ("harvest.fishermen", &[resources, progress, fish, tokens_and_spice]),
    ("artisan", &[tiles]),
    ("explorers-1", &[resources, gold]),
    ("explorers-2", &[resources, gold]),
    ("explorers-3", &[resources, gold]),
    ("explorers-4", &[resources, gold]),
    ("explorers-5", &[resources, gold]),
    ("cities-knights.explorers-2", &[resources, progress, gold]),
    ("cities-knights.explorers-3", &[resources, progress, gold]),
    ("cities-knights.explorers-4", &[resources, progress, gold]),
    ("cities-knights.explorers-5", &[resources, progress, gold]),
];

impl Supply {
    pub(crate) fn pinned(rules: &Rules) -> Self {
        let mut supply = Self::default();
        let listed = PINNED.iter().filter(|&&(id, _)| id == rules.ruleset().id());
        listed.flat_map(|&(_, lots)| lots).for_each(|add| add(&mut supply, rules));
        supply
    }

    fn stock(&mut self, count: u16, goods: &[Good]) {
        goods.iter().for_each(|&good| self.bank[good] = count);
    }

    fn stack(&mut self, copies: u8, cards: &[Card]) {
        cards.iter().for_each(|&card| self.decks[card] = copies);
    }
}

impl Play<'_> {
    /// Brings the bank and the decks of a new game from the pinned counts to those of the rules.
    pub(crate) fn restock(&mut self) {
        for &good in Good::ALL {
            if self.rules.bank[good] != self.rules.pinned.bank[good] {
                self.note(Entry::Stocked(good, self.rules.bank[good]));
            }
        }
        for &card in Card::ALL {
            if self.rules.decks[card] != self.rules.pinned.decks[card] {
                self.note(Entry::Stacked(card, self.rules.decks[card]));
            }
        }
    }
}

fn resources(supply: &mut Supply, rules: &Rules) {
    supply.stock(if rules.players() < 5 { 19 } else { 24 }, &[Brick, Lumber, Wool, Grain, Ore]);
}

fn development(supply: &mut Supply, rules: &Rules) {
    supply.stack(if rules.players() < 5 { 14 } else { 20 }, &[Knight]);
    supply.stack(5, &[VictoryPoint]);
    supply.stack(if rules.players() < 5 { 2 } else { 3 }, &[RoadBuilding, YearOfPlenty, Monopoly]);
}

fn progress(supply: &mut Supply, rules: &Rules) {
    supply.stock(if rules.players() < 5 { 12 } else { 18 }, &[Paper, Cloth, Coin]);
    supply.stack(1, &[Engineer, Printer, Constitution]);
    supply.stack(2, &[Alchemist, Crane, Inventor, Irrigation, Medicine, Mining, ScienceRoadBuilding, Smith]);
    supply.stack(2, &[CommercialHarbor, MasterMerchant, MerchantFleet, TradeMonopoly]);
    supply.stack(2, &[Bishop, Deserter, Diplomat, Intrigue, Saboteur, Warlord, Wedding]);
    supply.stack(3, &[Spy]);
    supply.stack(4, &[ResourceMonopoly]);
    supply.stack(6, &[Merchant]);
}

fn trade_tokens(supply: &mut Supply, rules: &Rules) {
    supply.stock(if rules.players() == 2 { 20 } else { 0 }, &[TradeToken]);
}

fn fish(supply: &mut Supply, _: &Rules) {
    for (copies, token) in [(11, OneFish), (10, TwoFish), (8, ThreeFish), (1, OldBoot)] {
        supply.stack(copies, &[token]);
    }
}

/// A game stores the value of every option, so these don't depend on today's defaults.
fn tokens_and_spice(supply: &mut Supply, rules: &Rules) {
    let option = |key| match rules.options().find(|&(known, _)| known == key) {
        Some((_, &Value::Number(number))) => number as u16,
        Some((_, &Value::Flag(on))) => on.into(),
        _ => 0,
    };
    supply.stock(option("tokenSupply"), &[BrickToken, LumberToken, WoolToken, GrainToken, OreToken]);
    supply.stock(30_000, &[Favor]);
    if option("spice") == 1 {
        supply.stock(option("spiceSupply"), &[Spice]);
        supply.stack(1, &[BrickLumber, BrickWool, BrickGrain, BrickOre, LumberWool]);
        supply.stack(1, &[LumberGrain, LumberOre, WoolGrain, WoolOre, GrainOre]);
    }
}

fn tiles(supply: &mut Supply, _: &Rules) {
    supply.stock(20, &[Brick, Lumber, Wool, Grain, Ore]);
}

fn gold(supply: &mut Supply, _: &Rules) {
    supply.stock(30_000, &[Gold]);
}
