//! The Rivers of Catan (T23 to T27, TK6).

use std::iter::once;

use super::base::awards::best;
use super::base::{island, road};
use super::coins::{self, gold};
use super::knights::adapted::Adaptation;
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::catalog::{Catalog, Primer};
use crate::chance::Shuffler;
use crate::grid::hexes;
use crate::layout::{Drawing, Shuffle};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::rules::Module;
use crate::{
    Action, Cause, Edge, Edges, Feature, FeatureKind, Good, Goods, Hex, Hexes, Layout, Piece, Place, Rules, RulesError,
    Seat, State, Tally, Terrain,
};

pub(crate) static MODULE: Module = Module { options: &[island::SHUFFLE_HARBORS], install };

pub(crate) static WITH_KNIGHTS: Module = Module {
    options: &[],
    install: |rules| {
        rules.allow(AskKind::Pillage, [Verb::PayRansom]);
        rules.set_terms(Adaptation {
            diplomats_fee: |state, edge| gold(is_at_river(state, edge.into()).into()),
            ..rules.terms()
        });
        Ok(())
    },
};

const ISLAND: &Drawing = &[
    (-2, 0, "    F10 G5  P9"),
    (-1, -1, "  S   P6  H4  M10"),
    (0, -2, "G9  F11 M3  F12 G8"),
    (1, -2, "  S   H8  M4  P5"),
    (2, -2, "    H3  G11 F6"),
];
const RIVER_HEXES: [Hex; 7] = hexes([(-1, -1), (0, -1), (1, -1), (2, -1), (-2, 1), (-1, 1), (0, 1)]);
const BRIDGE_SITES: &str = "-1,-1,NW 0,-1,W 1,-1,W 2,-1,W -3,2,NE -1,1,W 0,1,W";
const RANSOM: Goods = gold(5);
const POOREST_POINTS: i32 = -2;

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    let mut map = Layout::drawn(ISLAND, island::STANDARD.harbors)?;
    map.add_features(FeatureKind::BridgeSite, BRIDGE_SITES)?;
    map.start_marker(Piece::Robber, Some(RIVER_HEXES[0]));
    map.shuffle = Shuffle {
        pools: vec![map.hexes(|_| true) - RIVER_HEXES.into()],
        renumbered: RIVER_HEXES.into(),
        harbors: rules.options.is_on(&island::SHUFFLE_HARBORS),
        ..Shuffle::default()
    };
    rules.first_layout = with_the_two(map);
    rules.layout = layout;
    rules.terrains = rules.terrains.without(Terrain::Desert) | [Terrain::Swamp].into();
    rules.features |= [FeatureKind::BridgeSite, FeatureKind::SecondNumber].into();

    coins::install(rules);
    rules.add_piece(Piece::Bridge, 3, Goods::of(2, Good::Brick).and(1, Good::Lumber));
    rules.allow_building([Verb::BuildBridge]);
    rules.hooks.closed_edges.push(|state, _| state.board.edges_with(FeatureKind::BridgeSite));
    rules.hooks.after_placing.push(earn);
    rules.hooks.upkeep.push(compare_wealth);
    rules.add_score(Tally::Wealthiest, 1, |state, seat| state.tallies[seat][Tally::Wealthiest].into());
    rules.add_score(Tally::Poorest, 1, |state, seat| POOREST_POINTS * i32::from(state.tallies[seat][Tally::Poorest]));
    rules.hooks.primers.push(&PRIMER);
    Ok(())
}

fn layout(rules: &Rules, shuffler: &mut Shuffler<'_>) -> Layout {
    with_the_two(rules.first_layout.shuffled(shuffler))
}

fn with_the_two(mut map: Layout) -> Layout {
    map.features.retain(|feature| feature.kind != FeatureKind::SecondNumber);
    for hex in map.hexes(|tile| tile.number == 12) {
        map.add_feature(Feature { number: 2, ..Feature::new(FeatureKind::SecondNumber, hex) });
    }
    map
}

/// A river runs through the land on both sides of each bridge site.
fn is_at_river(state: &State, place: Place) -> bool {
    let river: Hexes = state.board.edges_with(FeatureKind::BridgeSite).hexes() & state.board.land();
    match place {
        Place::Hex(hex) => river.contains(hex),
        Place::Corner(corner) => river.corners().contains(corner),
        Place::Edge(edge) => river.edges().contains(edge),
    }
}

fn earn(play: &mut Play<'_>, seat: Seat, piece: Piece, place: Place) {
    let earned = match piece {
        Piece::Bridge => 3,
        Piece::Road | Piece::Settlement => 1,
        Piece::City if play.in_setup() => 1,
        _ => return,
    };
    if play.seats().contains(seat) && is_at_river(play, place) {
        play.grant(seat, gold(earned), Cause::River);
    }
}

fn compare_wealth(play: &mut Play<'_>) {
    let held = |seat| i32::from(play.goods[seat][Good::Gold]);
    let (richest, poorest) = (best(play.seats(), 0, held).sole(), best(play.seats(), i32::MIN, |seat| -held(seat)));
    for seat in play.seats() {
        play.set_tally(Some(seat), Tally::Wealthiest, (richest == Some(seat)).into());
        play.set_tally(Some(seat), Tally::Poorest, poorest.contains(seat).into());
    }
}

/// Builds a bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildBridge {
    /// Its site.
    pub edge: Edge,
}

fn free_sites(state: &State) -> Edges {
    state.board.edges_with(FeatureKind::BridgeSite) - state.pieces.occupied_edges()
}

impl Rule for BuildBridge {
    fn ready(at: At<'_>) -> Checked {
        at.can_build(Piece::Bridge)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        free_sites(at).into_iter().map(|edge| Self { edge })
    }

    fn check(&self, at: At<'_>) -> Checked {
        road::check_empty(at, self.edge)?;
        ensure!(free_sites(at).contains(self.edge), WrongTerrain, "no river crosses {}", self.edge);
        let is_connected = road::heads_now(at, Piece::Road).meets(self.edge.corners());
        ensure!(is_connected, NotConnected, "a bridge must touch your building, or continue your road");
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay_for(cue, Piece::Bridge);
        play.place(cue.seat, Piece::Bridge, self.edge);
    }
}

/// Pays 5 gold in place of losing a city to the barbarians.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PayRansom;

impl Rule for PayRansom {
    fn ready(at: At<'_>) -> Checked {
        at.holds(RANSOM)
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn merit(&self, _: At<'_>) -> i32 {
        i32::MIN
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.transfer(Some(cue.seat), None, RANSOM, Cause::Ransom);
    }
}

static PRIMER: Primer = Primer { attempts, ..Primer::new("rivers", describe) };

fn describe(rules: &Rules, catalog: &mut Catalog) {
    catalog.guide(&["rivers", "gold", "wealth"]);
    catalog.entry(Cause::River);
    catalog.add(rules.has(Verb::PayRansom).then_some(Cause::Ransom));
    catalog.charge(Verb::PayRansom, RANSOM);
    catalog.sell_piece(rules, Piece::Bridge, Verb::BuildBridge);
    catalog.entry(Tally::Wealthiest).points = Some(1);
    catalog.entry(Tally::Poorest).points = Some(POOREST_POINTS);
}

fn attempts(at: At<'_>) -> Vec<Action> {
    let edge = free_sites(at).first().or(at.board.edges().first());
    edge.map(|edge| BuildBridge { edge }.into()).into_iter().collect()
}
