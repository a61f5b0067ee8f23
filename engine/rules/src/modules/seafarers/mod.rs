//! Seafarers, alone and with Cities & Knights (docs/rules/seafarers.md).

pub(crate) mod areas;
mod catalog;
mod discovery;
pub(crate) mod gold;
pub(crate) mod harbors;
mod large_maps;
pub(crate) mod maps;
pub(crate) mod pirate;
pub(crate) mod scenario;
pub(crate) mod ship;

use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::rules::Module;
use crate::{Good, Goods, OptionSpec, Piece, Rules, RulesError, Terrain};

const BOARD: OptionSpec =
    OptionSpec::name("board", &["fixed", "variable"], "The scenario's printed map, or a shuffled one.");

pub(crate) static MODULE: Module = Module { options: &[BOARD], install };

/// For a scenario that has only one way to lay its map.
pub(crate) static WITHOUT_VARIANTS: Module = Module { options: &[], install };

pub(crate) fn is_variable(rules: &Rules) -> bool {
    rules.options.name(&BOARD) == "variable"
}

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    rules.add_piece(Piece::Ship, 15, Goods::of(1, Good::Lumber).and(1, Good::Wool));
    rules.shared_pieces.insert(Piece::Pirate);
    rules.terrains |= [Terrain::Sea, Terrain::Gold].into();
    rules.extend_setup(Job::PayStartingCards, Job::PayStartingGold);
    // Straight after ordinary production, and so before any Aqueduct (KS12).
    rules.course.on_number.insert(1, Job::ProduceGold.into());

    rules.allow_building([Verb::BuildShip]);
    rules.allow(AskKind::Act, [Verb::MoveShip]);
    rules.allow(AskKind::SetupRoad, [Verb::BuildShip]);
    rules.allow(AskKind::FreeRoad, [Verb::BuildShip]);
    rules.allow(AskKind::MoveRobber, [Verb::MovePirate]);
    rules.allow(AskKind::TakeResources, [Verb::TakeCards]);
    rules.hooks.primers.push(&catalog::PRIMER);
    Ok(())
}

/// What the combination adds. The rest of KS1 to KS16 follows from rules that speak of a seat's
/// edges and corners, whatever stands on them.
pub(crate) static WITH_KNIGHTS: Module = Module {
    options: &[],
    install: |rules| {
        rules.allow(AskKind::Act, [Verb::ChasePirate]);
        rules.allow(AskKind::ChasePirate, [Verb::MovePirate]);
        rules.allow(AskKind::ReplaceShip, [Verb::BuildShip, Verb::Pass]);
        Ok(())
    },
};
