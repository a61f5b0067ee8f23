//! Traders & Barbarians: the wagon's way to its next delivery.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use hexhall_rules::action::*;
use hexhall_rules::{Ask, Good, Goods, Leg, Piece, Place, Rules, Seat, Tally, View};

use super::Lore;
use super::base::theft_worth;
use crate::medium::goals::{CARD, Goals};
use crate::medium::{FIRST, Mind, USELESS};

/// What each further level of the wagon is worth, from level 1 on.
const UPGRADES: [f32; 4] = [1.1, 1.0, 0.9, 1.2];
/// What a movement point is worth: a delivery takes about ten.
const MOVEMENT: f32 = 0.1;
const PLAZA_ROAD: f32 = 0.25;

pub(super) struct Traders;

impl Lore for Traders {
    fn applies(&self, rules: &Rules) -> bool {
        rules.has(Verb::MoveWagon)
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        Some(match *action {
            Action::MoveWagon(MoveWagon { to }) if next_leg(mind).is_some_and(|leg| leg.to == to) => 1.0,
            Action::MoveWagon(_) => USELESS,
            Action::BoostWagon(_) => match (next_leg(mind), mind.ask) {
                (Some(leg), Ask::Drive { points, .. }) if leg.points <= points + 2 => {
                    2.0 * MOVEMENT + mind.loss(Good::Grain.into())
                }
                _ => USELESS,
            },
            Action::DriveOffBarbarian(_) => FIRST,
            Action::MoveBarbarian(MoveBarbarian { from, to }) => {
                barbarian_worth(mind, to) - barbarian_worth(mind, from).min(0.0)
            }
            Action::ExpelBarbarian(ExpelBarbarian { to }) => barbarian_worth(mind, to),
            Action::ChaseBarbarian(ChaseBarbarian { place, .. }) => {
                super::knights::score_chase(mind, -barbarian_worth(mind, place))
            }
            Action::UpgradeWagon(_) => {
                let (price, worth) = upgrade(mind);
                mind.buy(price, worth)
            }
            Action::BuildPlazaRoad(_) if mind.in_phase() => mind.buy(mind.cost(Piece::Road), PLAZA_ROAD),
            Action::BuildPlazaRoad(_) => 0.002,
            Action::PlaySwiftJourney(_) if mind.ask == Ask::Act => FIRST,
            Action::PlaySwiftJourney(_) => USELESS,
            _ => return None,
        })
    }

    fn wish(&self, mind: &Mind<'_>, goals: &mut Goals) {
        let (price, worth) = upgrade(mind);
        goals.add(price, worth);
    }

    fn assets(&self, view: &View<'_>, seat: Seat) -> f32 {
        0.6 * f32::from(view.tally(Some(seat), Tally::WagonLevel))
            + 0.3 * f32::from(view.tokens(seat).only(Good::FREIGHT).total())
    }
}

fn upgrade(mind: &Mind<'_>) -> (Goods, f32) {
    let level = usize::from(mind.view.tally(Some(mind.seat), Tally::WagonLevel));
    let worth = UPGRADES.get(level.saturating_sub(1)).copied().unwrap_or(0.0);
    (mind.view.wagon_price(mind.seat).unwrap_or_default(), worth)
}

/// What it is worth to put a barbarian on a path.
fn barbarian_worth(mind: &Mind<'_>, path: Place) -> f32 {
    let pieces = mind.view.pieces();
    let owner = match path {
        Place::Edge(edge) => pieces.edge_owner(edge),
        lane => pieces.loose_of(Piece::PlazaRoad).find(|road| road.place == lane).and_then(|road| road.owner),
    };
    match owner {
        Some(owner) if owner == mind.seat => -2.0 * CARD,
        owner => theft_worth(mind, owner.filter(|&owner| mind.opponents().contains(owner))),
    }
}

/// The first step of the cheapest way to a plaza that takes the wagon's load, or for an empty wagon to any.
fn next_leg(mind: &Mind<'_>) -> Option<Leg> {
    let (view, load) = (&mind.view, mind.hand.only(Good::FREIGHT).kinds());
    let start = view.pieces().loose_of(Piece::Wagon).find(|wagon| wagon.owner == Some(mind.seat))?.place;
    let toll = if mind.hand[Good::Gold] > 0 { 1 } else { 100 };
    let (mut firsts, mut open) = (BTreeMap::<Place, (u16, Option<Leg>)>::from([(start, (0, None))]), BinaryHeap::new());
    open.push((Reverse(0), start));
    while let Some((Reverse(cost), stop)) = open.pop() {
        let (least, first) = *firsts.get(&stop)?;
        match stop {
            _ if cost > least => continue,
            Place::Hex(plaza) if stop != start => {
                if load.is_empty() || view.board().terrain(plaza)?.accepts().meets(load) {
                    return first;
                }
                continue;
            }
            _ => {}
        }
        for leg in view.legs(mind.seat, stop) {
            let further = cost + 2 * leg.points + leg.toll.map_or(0, |_| toll);
            if firsts.get(&leg.to).is_none_or(|&(known, _)| further < known) {
                firsts.insert(leg.to, (further, first.or(Some(leg))));
                open.push((Reverse(further), leg.to));
            }
        }
    }
    None
}
