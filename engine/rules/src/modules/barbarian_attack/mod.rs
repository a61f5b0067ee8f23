//! Barbarian Attack (T33 to T42, TK8 to TK10).

pub(crate) mod battle;
mod catalog;
pub(crate) mod coast;
pub(crate) mod muster;
pub(crate) mod progress;
pub(crate) mod riders;
pub(crate) mod training;

use super::base::{island, robber};
use super::coins;
use super::knights::adapted::Adaptation;
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::layout::{Drawing, Shuffle};
use crate::rules::{Module, Terms};
use crate::{Ask, FeatureKind, Goods, Layout, Piece, Rules, RulesError, Tally, Terrain};

/// With its own development cards and knights.
pub(crate) static ALONE: Module = Module {
    options: &[island::SHUFFLE_HARBORS],
    install: |rules| {
        install(rules)?;
        muster::install(rules);
        rules.add_piece(Piece::Rider, 6, Goods::NONE);
        Ok(())
    },
};

pub(crate) static WITH_KNIGHTS: Module = Module {
    options: &[island::SHUFFLE_HARBORS],
    install: |rules| {
        install(rules)?;
        training::install(rules);
        progress::install(rules);
        rules.set_terms(Invasion { horde: None, prisoners_a_point: 3, knights_rest: true });
        rules.set_terms(Adaptation {
            villains_sleep: false,
            on_ship: |play, _| coast::land_on(play, play.turn.rolled()),
            after_improving: |play, seat| {
                let number = play.side_dice(seat);
                coast::land_on(play, number);
            },
            fixed_numbers: coast::shores,
            ..rules.terms()
        });
        rules.tallies.retain(|(tally, _)| !matches!(tally, Tally::Defender | Tally::Barbarians | Tally::Attacks));
        rules.hooks.point_bonuses.retain(|&(source, _)| source != Tally::Defender.into());
        [Verb::LoseCity, Verb::DrawProgressCard].into_iter().for_each(|verb| rules.forbid(verb));
        Ok(())
    },
};

/// What Cities & Knights changes.
#[derive(Clone, Copy)]
struct Invasion {
    /// How many barbarians there are, if they can run out.
    horde: Option<u16>,
    prisoners_a_point: u16,
    /// Whether knights are active or inactive.
    knights_rest: bool,
}

impl Terms for Invasion {
    const USUAL: Self = Self { horde: Some(30), prisoners_a_point: 2, knights_rest: false };
}

const ISLAND: &Drawing = &[
    (-2, 0, "    F3  G8  D"),
    (-1, -1, "  P9  H4  M5  P10"),
    (0, -2, "H12 G6  F10 G8  F11"),
    (1, -2, "  M4  P9  M3  H5"),
    (2, -2, "    C   G6  P2"),
];
/// In the order of battle.
const SHORES: &str = "-2,1 -2,0 -1,-1 0,-2 1,-2 2,-1 2,0 1,1 0,2 -1,2";

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    let mut map = Layout::drawn(ISLAND, island::STANDARD.harbors)?;
    map.add_features(FeatureKind::Shore, SHORES)?;
    let shores = map.features.iter().filter_map(|shore| shore.place.hex()).collect();
    map.shuffle = Shuffle {
        pools: vec![shores, map.hexes(|tile| tile.number != 0) - shores],
        keeps_numbers: true,
        harbors: rules.options.is_on(&island::SHUFFLE_HARBORS),
        ..Shuffle::default()
    };
    island::replace(rules, map);
    rules.terrains.insert(Terrain::Castle);

    coins::install(rules);
    robber::rob_anyone_on_seven(rules);
    rules.start_with_a_city();
    coast::install(rules);
    rules.course.before_turn_ends = vec![Ask::Ride.into(), Job::FightBattles.into()];
    rules.allow(AskKind::Ride, [Verb::MoveRider, Verb::Pass]);
    rules.hooks.vetoes.push(riders::check_castle_is_left);
    rules.hooks.audits.push(riders::audit);
    rules.add_score(Tally::Prisoners, 90, |state, seat| {
        (state.tallies[seat][Tally::Prisoners] / state.rules.terms::<Invasion>().prisoners_a_point).into()
    });
    rules.hooks.primers.push(&catalog::PRIMER);
    Ok(())
}
