//! Explorers & Pirates, alone and with Cities & Knights (docs/rules/explorers-and-pirates.md).

mod catalog;
mod exploring;
pub(crate) mod gold;
pub(crate) mod lairs;
pub(crate) mod landing;
pub(crate) mod missions;
pub(crate) mod pirate;
pub(crate) mod sailing;
mod scenario;
pub(crate) mod setup;
mod staging;
mod view;
pub(crate) mod voyage;
mod waters;
pub(crate) mod yard;

use self::scenario::EXPEDITIONS;
use super::base::resources;
use super::knights::adapted::Adaptation;
use crate::Good::{Grain, Ore};
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::rules::{Building, Module, Upgrade};
use crate::{Ask, Award, Goods, OptionSpec, Piece, Rules, RulesError, Terrain, Voyage};

const FREE_SETUP: OptionSpec =
    OptionSpec::flag("freeSetup", false, "The players place their starting pieces themselves.");
const SHUFFLE_ISLAND: OptionSpec =
    OptionSpec::flag("shuffleIsland", false, "The starting island's terrain is shuffled.");
const PIRATE_SAME_HEX: OptionSpec =
    OptionSpec::flag("pirateSameHex", true, "A pirate ship may go to the hex that an opponent's has just left.");
const LAIR_NUMBERS: OptionSpec =
    OptionSpec::tokens("lairNumbers", &[2, 3, 5, 6, 8, 11], "The numbers on the six pirate lairs.");
const CITY_FIRST: OptionSpec =
    OptionSpec::flag("cityFirst", false, "The starting city is placed before the harbour settlement.");
const BISHOP_ROBS_ALL: OptionSpec =
    OptionSpec::flag("bishopRobsAll", true, "The Bishop robs every opponent with a ship at the pirate's hex.");
const PIRATE_SLEEPS: OptionSpec =
    OptionSpec::flag("pirateSleeps", true, "No pirate ship is placed until the barbarians have attacked once.");
const CITY_GOLD: OptionSpec =
    OptionSpec::number("cityGold", [0, 4, 8], "The gold that a city takes from a gold field.");

pub(crate) static LAND_HO: Module = Module { options: &[FREE_SETUP], install: install::<0> };
pub(crate) static PIRATE_LAIRS: Module = Module { options: &[PIRATE_SAME_HEX, LAIR_NUMBERS], install: install::<1> };
pub(crate) static FISH: Module = Module { options: &[PIRATE_SAME_HEX, LAIR_NUMBERS], install: install::<2> };
pub(crate) static SPICES: Module = Module { options: &[PIRATE_SAME_HEX], install: install::<3> };
pub(crate) static ALL_MISSIONS: Module = Module { options: &[PIRATE_SAME_HEX, LAIR_NUMBERS], install: install::<4> };

/// The one scenario whose island may be shuffled or not, as long as it is played alone.
pub(crate) static OPTIONAL_SHUFFLE: Module = Module { options: &[SHUFFLE_ISLAND], install: |_| Ok(()) };

/// What follows a scenario that is played without Cities & Knights (E1).
pub(crate) static ALONE: Module = Module {
    options: &[],
    install: |rules| {
        rules.forbid(Verb::BuildCity);
        rules.add_piece(Piece::City, 0, Goods::NONE);
        rules.buildings.retain(|building| !building.is_city);
        setup::install(rules, Ask::SetupSettlement);
        Ok(())
    },
};

/// What follows a scenario that is played with them (EK1 to EK17).
pub(crate) static WITH_KNIGHTS: Module = Module {
    options: &[CITY_FIRST, BISHOP_ROBS_ALL, PIRATE_SLEEPS, CITY_GOLD],
    install: |rules| {
        rules.set_terms(Adaptation {
            villains_sleep: rules.options.is_on(&PIRATE_SLEEPS),
            with_medicine: |_| Some(Goods::of(1, Grain).and(1, Ore)),
            ..rules.terms()
        });
        scenario::add_cities(rules);
        rules.forbid(Verb::PlayBishop);
        rules.forbid(Verb::ChaseRobber);
        rules.allow(AskKind::Act, [Verb::PlayBishopOnVillain, Verb::PlayMedicineOnUpgrade]);
        rules.allow(AskKind::Bishop, [Verb::PlacePirateShip]);
        setup::install(rules, Ask::SetupCity);
        Ok(())
    },
};

fn install<const SCENARIO: usize>(rules: &mut Rules) -> Result<(), RulesError> {
    rules.set_terms(EXPEDITIONS[SCENARIO]);
    rules.add_part::<Voyage>(voyage::fold);
    rules.layout = scenario::layout;
    rules.first_layout = scenario::unshuffled(rules)?;
    rules.terrains.remove(Terrain::Desert);
    rules.terrains |=
        [Terrain::Sea, Terrain::Unexplored, Terrain::Gold, Terrain::Shoal, Terrain::Spice, Terrain::Council].into();
    rules.awards.remove(Award::LongestRoad);
    rules.shared_pieces.remove(Piece::Robber);
    rules.villains.clear();
    rules.forbid(Verb::MoveRobber);
    rules.course.on_seven = vec![Job::CallDiscards.into()];
    rules.hooks.closed_corners.push(|state, seat| waters::closed_hexes(state, seat).corners());
    rules.hooks.closed_edges.push(|state, seat| waters::closed_hexes(state, seat).edges());
    rules.hooks.stagings.push(staging::arrange);
    rules.course.resume = staging::resume;

    let (to, cost) = (Piece::HarborSettlement, Goods::of(2, Grain).and(2, Ore));
    rules.add_piece(to, 4, cost);
    rules.buildings.push(Building { piece: to, points: 2, is_city: false, yields: resources(1) });
    rules.upgrades.push(Upgrade { from: Piece::Settlement, to, cost, sites: |state| waters::routes(state).corners() });
    rules.allow(AskKind::Act, [Verb::UpgradeBuilding, Verb::SetSail]);
    rules
        .allow(AskKind::Sail, [Verb::EndTurn, Verb::SailShip, Verb::BoostShip, Verb::TransferCargo, Verb::LandSettler]);

    gold::install(rules);
    yard::install(rules);
    rules.hooks.primers.push(&catalog::PRIMER);
    if !rules.expedition().missions.is_empty() {
        pirate::install(rules);
        missions::install(rules);
    }
    Ok(())
}
