//! The first four scenarios (S26 to S45, S81 to S84).

use super::areas::{self, Areas};
use super::maps::{self, PrintedMap};
use super::{discovery, is_variable, large_maps};
use crate::grid::hex;
use crate::modules::base::island;
use crate::rules::Module;
use crate::{Hexes, Layout, Rules, RulesError, Terrain};

/// What sets one scenario apart.
struct Scenario {
    /// For three players, for four, and for more.
    maps: [&'static PrintedMap; 3],
    areas: Areas,
    /// Whether a variable setup leaves the deserts, and keeps red numbers off gold.
    keeps_deserts: bool,
}

pub(crate) static NEW_SHORES: Module = Module {
    options: &[],
    install: |rules| {
        let maps = [&maps::NEW_SHORES_3, &maps::NEW_SHORES_4, &large_maps::NEW_SHORES];
        let areas = Areas { home: |land, _| land.joined_to(heartland()), bonus: 2 };
        Scenario { maps, areas, keeps_deserts: false }.install(rules)
    },
};

pub(crate) static FOUR_ISLANDS: Module = Module {
    options: &[],
    install: |rules| {
        let maps = [&maps::FOUR_ISLANDS_3, &maps::FOUR_ISLANDS_4, &large_maps::SIX_ISLANDS];
        Scenario { maps, areas: Areas::anywhere(2), keeps_deserts: false }.install(rules)
    },
};

pub(crate) static FOG_ISLANDS: Module = Module {
    options: &[],
    install: |rules| {
        let maps = [&maps::FOG_ISLANDS_3, &maps::FOG_ISLANDS_4, &large_maps::FOG_ISLANDS];
        let big_island = Areas { home: |land, _| land.joined_to(Hexes::of(const { hex(2, -1) })), bonus: 0 };
        let areas = if rules.players() > 4 { big_island } else { Areas::anywhere(0) };
        Scenario { maps, areas, keeps_deserts: false }.install(rules)?;
        if rules.design.is_none() {
            discovery::install(rules);
        }
        Ok(())
    },
};

pub(crate) static THROUGH_THE_DESERT: Module = Module {
    options: &[],
    install: |rules| {
        let maps = [&maps::DESERT_3, &maps::DESERT_4, &large_maps::DESERT];
        let areas = Areas { home: |land, deserts| (land - deserts).joined_to(heartland()), bonus: 2 };
        Scenario { maps, areas, keeps_deserts: true }.install(rules)
    },
};

/// The hex by which the rules name the main island.
fn heartland() -> Hexes {
    Hexes::of(const { hex(-1, 1) })
}

impl Scenario {
    fn install(&self, rules: &mut Rules) -> Result<(), RulesError> {
        if let Some(design) = &rules.design {
            let (bonus, has_fog) = (design.island_bonus.unwrap_or(self.areas.bonus), design.has(Terrain::Unexplored));
            areas::install(rules, Areas::anywhere(bonus));
            if has_fog {
                discovery::install(rules);
            }
            return Ok(());
        }
        let map = self.maps[rules.players().clamp(3, 5) - 3];
        let mut layout = map.layout()?;
        if is_variable(rules) {
            layout.shuffle.pools = self.pools(map, &layout, rules.players());
            (layout.shuffle.keeps_red_off_gold, layout.shuffle.harbors) = (self.keeps_deserts, true);
        }
        island::replace(rules, layout);
        areas::install(rules, self.areas);
        Ok(())
    }

    fn pools(&self, map: &PrintedMap, layout: &Layout, players: usize) -> Vec<Hexes> {
        let land = layout.hexes(|tile| tile.terrain.is_land());
        let deserts = layout.hexes(|tile| tile.terrain == Terrain::Desert);
        let home = (self.areas.home)(land, deserts);
        if players > 4 {
            return vec![if home.is_empty() { land } else { home } - deserts];
        }
        vec![home, (land - home - deserts) | map.outer_sea.iter().copied().collect()]
    }
}
