//! What the later scenarios of Seafarers add: gifts, villages, harbours to place, and wonders.

use hexhall_rules::action::*;
use hexhall_rules::{Corner, Deck, Edge, Feature, FeatureKind, Goods, Piece, Place, Rules, Seat, Tally, View};

use super::Lore;
use super::seafarers::{open_water, pirate_worth};
use crate::medium::goals::{CARD, Goals};
use crate::medium::mind::best;
use crate::medium::{FIRST, Mind};

/// A level of a wonder is a quarter of the game.
const LEVEL: f32 = 2.5;

pub(super) struct Scenarios;

impl Lore for Scenarios {
    fn applies(&self, rules: &Rules) -> bool {
        [Verb::PlaceHarbor, Verb::MovePirateForCloth, Verb::ClaimWonder].into_iter().any(|verb| rules.has(verb))
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        let view = &mind.view;
        Some(match *action {
            Action::BuildShip(BuildShip { edge }) if gift_worth(view, edge) > 0.0 => {
                mind.buy(mind.cost(Piece::Ship), gift_worth(view, edge))
            }
            Action::MoveShip(MoveShip { to, .. }) if gift_worth(view, to) > 0.0 => FIRST + gift_worth(view, to),
            Action::PlaceHarbor(PlaceHarbor { edge, .. }) => {
                best(edge.corners(), |corner| mind.income_worth(Piece::Settlement, corner))
            }
            Action::MovePirateForCloth(MovePirateForCloth { hex, victim }) => {
                pirate_worth(mind, hex) + 0.5 * (1.0 + mind.threat(victim))
            }
            Action::ClaimWonder(ClaimWonder { card }) => {
                FIRST - 0.01 * mind.economy.wait(Goods::NONE, view.wonder_price(card).unwrap_or_default())
            }
            Action::BuildWonder(_) => mind.buy(level_price(mind)?, LEVEL),
            _ => return None,
        })
    }

    fn wish(&self, mind: &Mind<'_>, goals: &mut Goals) {
        if let Some(price) = level_price(mind) {
            goals.add(price, LEVEL);
        }
        if mind.has_spare(Piece::Ship) {
            let next = mind.heads(Piece::Ship).edges() & open_water(&mind.view);
            goals.add(mind.cost(Piece::Ship), best(next, |edge| gift_worth(&mind.view, edge)));
        }
    }

    fn lure(&self, mind: &Mind<'_>, feature: &Feature) -> f32 {
        match feature.kind {
            FeatureKind::ClothVillage if !feature.seats.contains(mind.seat) && feature.count > 0 => {
                let dots = 6.0 - f32::from(feature.number.abs_diff(7));
                1.0 + (0.5 * f32::from(feature.count)).min(0.6 * dots)
            }
            kind => 2.5 * worth_of(kind),
        }
    }

    fn site_bonus(&self, mind: &Mind<'_>, corner: Corner) -> f32 {
        let qualifies = |feature: &Feature| {
            matches!(feature.kind, FeatureKind::Strait | FeatureKind::WallSite)
                && feature.place == Place::Corner(corner)
        };
        let is_port = || corner.edges().meets(mind.view.board().coast()) && mind.view.rules().has_tally(Tally::Bolts);
        match mind.view.board().features().iter().any(qualifies) && level_price(mind).is_none() {
            true => 0.8,
            false => 0.2 * f32::from(is_port()),
        }
    }

    fn assets(&self, view: &View<'_>, seat: Seat) -> f32 {
        let tally = |tally| view.tally(Some(seat), tally);
        LEVEL * f32::from(tally(Tally::WonderLevel)) + 4.0 * CARD * f32::from(tally(Tally::Bolts) % 2)
    }
}

const fn worth_of(gift: FeatureKind) -> f32 {
    match gift {
        FeatureKind::PointGift => 1.0,
        FeatureKind::CardGift => 0.6,
        FeatureKind::HarborGift => 0.5,
        _ => 0.0,
    }
}

fn gift_worth(view: &View<'_>, edge: Edge) -> f32 {
    view.board().features().iter().filter(|gift| gift.place == edge.into()).map(|gift| worth_of(gift.kind)).sum()
}

/// What the next level of the seat's wonder costs, if it has one.
fn level_price(mind: &Mind<'_>) -> Option<Goods> {
    mind.view.wonder_price(Deck::Wonder.cards().find(|&card| mind.view.face_up(mind.seat, card) > 0)?)
}
