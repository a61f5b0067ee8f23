//! The base game (docs/rules/base.md).

pub(crate) mod awards;
pub(crate) mod bank_trade;
pub(crate) mod building;
pub(crate) mod catalog;
pub(crate) mod development;
pub(crate) mod island;
pub(crate) mod lines;
pub(crate) mod longest_road;
pub(crate) mod picks;
pub(crate) mod player_trade;
pub(crate) mod production;
pub(crate) mod road;
pub(crate) mod robber;
pub(crate) mod setup;
pub(crate) mod turn;
pub(crate) mod upgrade;

use crate::Good::{Brick, Grain, Lumber, Ore, Wool};
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::lists::pieces::ByTerrain;
use crate::rules::{Building, Module, Round};
use crate::{Ask, Award, Good, Goods, OptionSpec, Piece, Rules, RulesError, Terrain};

const DISCARD_LIMIT: OptionSpec =
    OptionSpec::number("discardLimit", [1, 7, 100], "The most cards that a player can hold on a 7 without discarding.");
const SEPARATE_TRADE_BUILD: OptionSpec =
    OptionSpec::flag("separateTradeBuild", false, "A turn's first purchase ends its trading.");
const OPTIONAL_STEAL: OptionSpec =
    OptionSpec::flag("optionalSteal", false, "Whoever moves the robber may decline to steal.");
const ACTIVE_OFFERS_ONLY: OptionSpec =
    OptionSpec::flag("activeOffersOnly", false, "Only the active player starts a trade; the others answer or counter.");
const BALANCED_DICE: OptionSpec =
    OptionSpec::flag("balancedDice", false, "Rolls come from a deck of the 36 pairs, shuffled again when 12 remain.");

pub(crate) static MODULE: Module = Module {
    options: &[DISCARD_LIMIT, SEPARATE_TRADE_BUILD, OPTIONAL_STEAL, ACTIVE_OFFERS_ONLY, BALANCED_DICE],
    install,
};

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    components(rules)?;
    course(rules);
    rules.hooks.primers.push(&catalog::COURSE);
    rules.hand_limit = rules.options.number(&DISCARD_LIMIT);
    rules.separate_trade_build = rules.options.is_on(&SEPARATE_TRADE_BUILD);
    rules.optional_steal = rules.options.is_on(&OPTIONAL_STEAL);
    rules.active_offers_only = rules.options.is_on(&ACTIVE_OFFERS_ONLY);
    rules.balanced_dice = rules.options.is_on(&BALANCED_DICE);
    Ok(())
}

/// B1 to B7, B30 and B42.
pub(crate) fn components(rules: &mut Rules) -> Result<(), RulesError> {
    island::choose(rules, &island::STANDARD)?;
    rules.bank = Goods::each(19, Good::RESOURCES);
    (rules.bank_rate, rules.bank_kinds, rules.trade_kinds) = (4, Good::RESOURCES, Good::RESOURCES);
    rules.add_piece(Piece::Road, 15, Goods::of(1, Brick).and(1, Lumber));
    rules.add_piece(Piece::Settlement, 5, Goods::of(1, Brick).and(1, Lumber).and(1, Wool).and(1, Grain));
    rules.add_piece(Piece::City, 4, Goods::of(2, Grain).and(3, Ore));
    rules.buildings = vec![
        Building { piece: Piece::Settlement, points: 1, is_city: false, yields: resources(1) },
        Building { piece: Piece::City, points: 2, is_city: true, yields: resources(2) },
    ];
    rules.terrains = Terrain::ALL.iter().copied().filter(|terrain| terrain.resource().is_some()).collect();
    rules.terrains.insert(Terrain::Desert);
    rules.shared_pieces.insert(Piece::Robber);
    rules.villains.push(Piece::Robber);
    rules.add_contest(Award::LongestRoad, longest_road::CONTEST);
    rules.hooks.after_placing.push(longest_road::after_placing);
    rules.hooks.primers.push(&catalog::COMPONENTS);
    Ok(())
}

/// So many cards of each terrain's own resource.
pub(crate) fn resources(count: u16) -> ByTerrain<Goods> {
    ByTerrain::from_fn(|terrain| terrain.resource().map_or(Goods::NONE, |good| Goods::of(count, good)))
}

/// B21, B26 and B32.
fn course(rules: &mut Rules) {
    let (settlement, road) = (Ask::SetupSettlement.into(), Ask::SetupRoad.into());
    rules.course.setup = vec![
        Round { reversed: false, steps: vec![settlement, road] },
        Round { reversed: true, steps: vec![settlement, Job::PayStartingCards.into(), road] },
    ];
    rules.course.roll = vec![Job::ThrowDice.into(), Job::ResolveDice.into(), Ask::Act.into()];
    rules.course.on_number = vec![Job::Produce.into()];
    rules.course.on_seven = vec![Job::CallDiscards.into(), Ask::MoveRobber.into()];

    let bargaining = [Verb::OfferTrade, Verb::AcceptOffer, Verb::DeclineOffer, Verb::WithdrawOffer];
    rules.allow(AskKind::SetupSettlement, [Verb::BuildSettlement]);
    rules.allow(AskKind::SetupRoad, [Verb::BuildRoad]);
    rules.allow(AskKind::Roll, [Verb::Roll]);
    rules.allow_building([Verb::BuildRoad, Verb::BuildSettlement, Verb::BuildCity]);
    rules.allow(AskKind::Act, [Verb::EndTurn, Verb::TradeWithBank]);
    rules.allow(AskKind::Act, bargaining);
    rules.allow(AskKind::Bargain, bargaining);
    rules.allow(AskKind::Discard, [Verb::Discard]);
    rules.allow(AskKind::MoveRobber, [Verb::MoveRobber]);
    rules.allow(AskKind::FreeRoad, [Verb::BuildRoad, Verb::Pass]);
}
