//! The Pirate Islands: a line of warships to the fortress.

use hexhall_rules::action::*;
use hexhall_rules::{Card, Deck, FeatureKind, Mark, Piece, Rules, Seat, View};

use super::{Lore, price};
use crate::medium::goals::Goals;
use crate::medium::{Mind, NEVER};

/// With so many an attack wins more often than not.
const ENOUGH_WARSHIPS: u8 = 5;
const SHIP: f32 = 0.6;
const WARSHIP: f32 = 0.9;
const HIT: f32 = 1.0;

pub(super) struct PirateIslands;

impl Lore for PirateIslands {
    fn applies(&self, rules: &Rules) -> bool {
        rules.has(Verb::AttackFortress)
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        Some(match *action {
            Action::BuildShip(_) => mind.buy(mind.cost(Piece::Ship), ship_worth(mind)),
            Action::MoveShip(_) => NEVER,
            Action::BuyDevelopmentCard(_) if wants_warships(mind) => {
                mind.buy(price(mind.view.rules(), "development_card"), WARSHIP)
            }
            // It ends the turn, so all else comes first.
            Action::AttackFortress(_) if is_ready(mind) => 0.0001,
            Action::AttackFortress(_) => NEVER,
            _ => return None,
        })
    }

    fn wish(&self, mind: &Mind<'_>, goals: &mut Goals) {
        let fortress = mind.view.board().features_of(FeatureKind::Stronghold).find(|it| it.seats.contains(mind.seat));
        let line = mind.view.pieces().routes(mind.seat, Piece::Ship).corners();
        if fortress.is_some_and(|fortress| line.into_iter().all(|corner| fortress.place != corner.into())) {
            goals.add(mind.cost(Piece::Ship), ship_worth(mind));
        }
        if wants_warships(mind) {
            goals.add(price(mind.view.rules(), "development_card"), WARSHIP);
        }
    }

    fn assets(&self, view: &View<'_>, seat: Seat) -> f32 {
        let ships = f32::from(view.pieces().count(seat, Piece::Ship));
        0.5 * SHIP * ships + 0.7 * WARSHIP * f32::from(warships(view, seat)) - HIT * f32::from(hit_points(view, seat))
    }
}

fn warships(view: &View<'_>, seat: Seat) -> u8 {
    (view.pieces().edges_of(seat) & view.pieces().marked_edges(Mark::Warship)).len() as u8
}

fn hit_points(view: &View<'_>, seat: Seat) -> u8 {
    let fortress = view.board().features_of(FeatureKind::Stronghold).find(|fortress| fortress.seats.contains(seat));
    fortress.map_or(0, |fortress| fortress.count)
}

fn knights_held(mind: &Mind<'_>) -> u8 {
    mind.view.held(mind.seat, Card::Knight).unwrap_or(0)
}

/// Points are of no use without the fortress, so the line matters more as they come.
fn ship_worth(mind: &Mind<'_>) -> f32 {
    SHIP * (0.7 + mind.threat(mind.seat)) * if hit_points(&mind.view, mind.seat) > 0 { 1.0 } else { 0.0 }
}

fn wants_warships(mind: &Mind<'_>) -> bool {
    let is_armed = warships(&mind.view, mind.seat) + knights_held(mind) >= ENOUGH_WARSHIPS;
    !is_armed && hit_points(&mind.view, mind.seat) > 0 && mind.view.deck_size(Deck::Development) > 0
}

/// Once no more warships can come, a poor chance is better than none.
fn is_ready(mind: &Mind<'_>) -> bool {
    let is_final = mind.view.deck_size(Deck::Development) == 0 && knights_held(mind) == 0;
    warships(&mind.view, mind.seat) >= if is_final { 2 } else { ENOUGH_WARSHIPS - 1 }
}
