//! The Pirate Islands (S61 to S69, S87).

pub(crate) mod fleet;
pub(crate) mod fortress;
pub(crate) mod line;
mod maps;

use super::base::{development, island, robber};
use super::seafarers::areas::{self, Areas};
use super::seafarers::ship::Seamanship;
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::catalog::{Catalog, Primer};
use crate::grid::hex;
use crate::layout::places;
use crate::rules::Module;
use crate::{Award, Card, Cause, Feature, FeatureKind, Hexes, Mark, Place, Rules, RulesError, Seats};

pub(crate) static MODULE: Module = Module { options: &[], install };

/// In the order of a chart's `lines`.
const STATIONS: [FeatureKind; 3] = [FeatureKind::Anchorage, FeatureKind::Foothold, FeatureKind::Stronghold];

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    let chart = if rules.players() > 4 { &maps::LARGE } else { &maps::SMALL };
    let mut map = chart.map.layout()?;
    map.add_features(FeatureKind::FleetRoute, chart.route)?;
    map.add_features(FeatureKind::Haven, chart.havens)?;
    for (seat, stations) in rules.seats().into_iter().zip(chart.lines) {
        for (kind, place) in STATIONS.into_iter().zip(places::<Place>(stations)?) {
            let count = if kind == FeatureKind::Stronghold { fortress::HIT_POINTS } else { 0 };
            map.add_feature(Feature { seats: Seats::of(seat), count, ..Feature::new(kind, place) });
        }
    }
    rules.features = map.features.iter().map(|feature| feature.kind).collect();
    island::replace(rules, map);

    areas::install(rules, Areas { home: |land, _| land.joined_to(Hexes::of(const { hex(4, 0) })), bonus: 0 });
    rules
        .hooks
        .closed_corners
        .push(|state, seat| state.board.corners() - areas::home(state).corners() - line::foothold(state, seat));
    rules.hooks.closed_edges.push(|state, _| state.board.edges() - areas::home(state).edges());
    rules.set_terms(Seamanship { allowed: line::extensions, ..rules.terms() });
    rules.answers[AskKind::SetupRoad].remove(Verb::BuildShip);
    rules.course.before_setup.push(Job::PlaceFirstShips.into());

    robber::rob_anyone_on_seven(rules);
    rules.forbid(Verb::MovePirate);
    [Award::LongestRoad, Award::LargestArmy].into_iter().for_each(|award| rules.remove_award(award));
    let points = std::mem::take(&mut rules.decks[Card::VictoryPoint]);
    rules.decks[Card::Knight] += if rules.players() > 3 { points } else { 0 };
    development::replace_knight(rules, Job::ArmShip);
    rules.hooks.vetoes.push(line::check_plain_ship);

    rules.course.roll.insert(1, Job::SailFleet.into());
    rules.hooks.redraws.push(fleet::redraw);
    fortress::install(rules);
    rules.hooks.primers.push(&PRIMER);
    Ok(())
}

static PRIMER: Primer = Primer::new("pirate_islands", describe);

fn describe(_: &Rules, catalog: &mut Catalog) {
    catalog.guide(&["fleet", "fortress"]);
    catalog.entry(Cause::Fleet);
    catalog.entry(Mark::Warship);
}
