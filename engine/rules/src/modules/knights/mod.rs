//! Cities & Knights (docs/rules/cities-and-knights.md).

pub(crate) mod adapted;
pub(crate) mod barbarians;
pub(crate) mod catalog;
pub(crate) mod cities;
pub(crate) mod event_die;
pub(crate) mod improvements;
pub(crate) mod marching;
pub(crate) mod placing;
pub(crate) mod politics;
pub(crate) mod progress;
pub(crate) mod science;
pub(crate) mod track;
pub(crate) mod trade;
pub(crate) mod training;

use self::adapted::Adaptation;
use super::base::island::{self, Print};
use super::base::resources;
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::catalog::Topic;

use crate::lists::records::Memo;
use crate::rules::{Building, Module, Query};
use crate::{Card, Good, Goods, Kinds, OptionSpec, Piece, Rules, RulesError, Seat, State, Tally, Terrain, Track};

const FIRST_ATTACK_VOID: OptionSpec =
    OptionSpec::flag("firstAttackVoid", false, "The first barbarian attack costs and rewards nobody.");
const STARTING_KNIGHT: OptionSpec = OptionSpec::flag("startingKnight", false, "Everyone begins with an active knight.");
const EASY_START: OptionSpec = OptionSpec::flag(
    "easyStart",
    false,
    "In each player's first two turns there is no event die, and a 7 is rolled again.",
);
const KNIGHT_ERRANT: OptionSpec =
    OptionSpec::flag("knightErrant", false, "One knight may chase the robber before its owner rolls.");
const VOLUNTARY_DEFENCE: OptionSpec =
    OptionSpec::flag("voluntaryDefence", false, "Players choose which of their active knights fight the barbarians.");

pub(crate) static MODULE: Module =
    Module { options: &[FIRST_ATTACK_VOID, STARTING_KNIGHT, EASY_START, KNIGHT_ERRANT, VOLUNTARY_DEFENCE], install };

/// For a scenario whose knights never meet the barbarian ship.
pub(crate) static WITHOUT_SHIP: Module = Module { options: &[EASY_START], install };

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    components(rules);
    course(rules);
    actions(rules);
    progress::install(rules);
    event_die::install(rules);
    island::choose(rules, &ISLAND)?;
    rules.set_terms(Adaptation { villains_sleep: true, ..rules.terms() });
    rules.upgradable = cities::upgradable;
    points(rules);
    rules.hooks.hand_limit_bonuses.push(|state, seat| 2 * u16::from(state.pieces.count(seat, Piece::Wall)));
    rules.hooks.discounts.push(discounts);
    rules.hooks.closed_hexes.push(marching::closed_to_chase);
    rules.hooks.audits.push(cities::audit);
    rules.hooks.primers.push(&catalog::PRIMER);
    Ok(())
}

/// K2, K3 and K10.
fn components(rules: &mut Rules) {
    rules.bank += Goods::each(12, Good::COMMODITIES);
    rules.bank_kinds |= Good::COMMODITIES;
    rules.trade_kinds |= Good::COMMODITIES;
    for knight in training::KNIGHTS {
        rules.add_piece(knight, 2, Goods::of(1, Good::Wool).and(1, Good::Ore));
    }
    rules.add_piece(Piece::Wall, 3, Goods::of(2, Good::Brick));
    rules.services.push(("activation", training::ACTIVATION));
    rules.shared_pieces.insert(Piece::Merchant);
    for &track in Track::ALL {
        rules.shared_pieces.insert(track.metropolis());
        rules.tallies.push((track.tally(), improvements::TOP_LEVEL));
    }
    rules.tallies.extend([(Tally::Defender, 30), (Tally::Barbarians, barbarians::LANDING - 1), (Tally::Attacks, 1000)]);

    for city in rules.buildings.iter_mut().filter(|building| building.is_city) {
        for (terrain, commodity) in COMMODITY_SOURCES {
            city.yields[terrain] = resources(1)[terrain].and(1, commodity);
        }
    }
    rules.buildings.push(Building { piece: Piece::ReducedCity, points: 1, is_city: false, yields: resources(1) });
}

pub(crate) const COMMODITY_SOURCES: [(Terrain, Good); 3] =
    [(Terrain::Forest, Good::Paper), (Terrain::Pasture, Good::Cloth), (Terrain::Mountains, Good::Coin)];

/// K7, K8 and K12.
fn course(rules: &mut Rules) {
    rules.start_with_a_city();
    if rules.options.is_on(&STARTING_KNIGHT) {
        rules.course.after_setup.push(Job::CallStartingKnights.into());
    }
    rules.course.roll.insert(1, Job::ThrowEventDie.into());
    if rules.options.is_on(&EASY_START) {
        rules.hooks.rerolls.push(|state| event_die::is_easy_turn(state) && state.turn.rolled() == 7);
    }
    rules.course.on_number.push(Job::RunAqueducts.into());
    rules.course.on_seven = vec![Job::CallDiscards.into(), Job::WakeRobber.into()];
}

fn actions(rules: &mut Rules) {
    rules.allow_building([
        Verb::BuildKnight,
        Verb::ActivateKnight,
        Verb::PromoteKnight,
        Verb::BuildWall,
        Verb::BuyImprovement,
    ]);
    rules.allow(AskKind::Act, [Verb::MoveKnight, Verb::ChaseRobber]);
    if rules.options.is_on(&KNIGHT_ERRANT) {
        rules.allow(AskKind::Roll, [Verb::ChaseRobber]);
    }
    if rules.options.is_on(&VOLUNTARY_DEFENCE) {
        rules.allow(AskKind::Defend, [Verb::CommitKnight, Verb::Pass]);
    }
    rules.allow(AskKind::StartingKnight, [Verb::PlaceKnight]);
    rules.allow(AskKind::Retreat, [Verb::PlaceKnight]);
    rules.allow(AskKind::ChaseRobber, [Verb::MoveRobber]);
    rules.allow(AskKind::Pillage, [Verb::LoseCity]);
    rules.allow(AskKind::Metropolis, [Verb::PlaceMetropolis]);
    rules.allow(AskKind::TakeResources, [Verb::TakeCards, Verb::Pass]);
}

/// K6.
static ISLAND: Print = Print {
    beginner: &[
        (-2, 0, "    H6  M2  H5"),
        (-1, -1, "  F3  M9  D   F10"),
        (0, -2, "F8  G4  H11 P3  G8"),
        (1, -2, "  P10 G5  M6  P4"),
        (2, -2, "    G9  P12 F11"),
    ],
    beginner_harbors: Some(
        "0,-2,NW brick; 1,-2,NE ore; 2,-1,NE lumber; 3,0,W grain; 1,2,NW 3:1; 0,3,NW 3:1; -3,3,NE 3:1; \
         -2,1,W wool; -1,-1,W 3:1",
    ),
    ..island::STANDARD
};

const METROPOLIS_POINTS: i32 = 2;

/// K77.
fn points(rules: &mut Rules) {
    fn metropolis<const TRACK: usize>(state: &State, seat: Seat) -> i32 {
        METROPOLIS_POINTS * i32::from(state.pieces.count(seat, Track::ALL[TRACK].metropolis()))
    }
    let bonuses: [(Topic, Query<i32>); 7] = [
        (Piece::ScienceMetropolis.into(), metropolis::<{ Track::Science as usize }>),
        (Piece::TradeMetropolis.into(), metropolis::<{ Track::Trade as usize }>),
        (Piece::PoliticsMetropolis.into(), metropolis::<{ Track::Politics as usize }>),
        (Card::Printer.into(), |state, seat| state.decks.face_up[seat][Card::Printer].into()),
        (Card::Constitution.into(), |state, seat| state.decks.face_up[seat][Card::Constitution].into()),
        (Piece::Merchant.into(), |state, seat| (state.pieces.controller(Piece::Merchant) == Some(seat)).into()),
        (Tally::Defender.into(), |state, seat| state.tallies[seat][Tally::Defender].into()),
    ];
    rules.hooks.point_bonuses.extend(bonuses);
}

/// K15.
fn discounts(state: &State, seat: Seat) -> Kinds {
    let merchant =
        state.pieces.marker(Piece::Merchant).filter(|_| state.pieces.controller(Piece::Merchant) == Some(seat));
    let mut kinds: Kinds = merchant.and_then(|hex| state.board.resource(hex)).into_iter().collect();
    if Track::Trade.gives_ability(state, seat) {
        kinds |= Good::COMMODITIES;
    }
    kinds | (Kinds::from_words([state.memos[seat][Memo::Fleets].into()]) & Good::CARDS)
}
