//! Barbarian Attack: raising knights, and gathering them where prisoners are to be had.

use hexhall_rules::action::*;
use hexhall_rules::{
    Corner, Edge, Edges, FeatureKind, Good, Goods, Hex, Mark, Piece, Place, Placed, Rules, Seat, Tally, Terrain, View,
};

use super::base::{blocking_worth, theft_worth};
use super::{Lore, price};
use crate::medium::Mind;
use crate::medium::goals::{CARD, Goals};
use crate::medium::mind::best;

const GRAIN: Goods = Goods::of(1, Good::Grain);
/// How far an edge lies from the middle of its hex.
const ADJACENT: f64 = 0.87;

pub(super) struct BarbarianAttack;

impl Lore for BarbarianAttack {
    fn applies(&self, rules: &Rules) -> bool {
        rules.has(Verb::MoveRider)
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        let view = &mind.view;
        Some(match *action {
            Action::BuyMusterCard(_) => mind.buy(price(view.rules(), "muster_card"), card_worth(mind)),
            Action::PlaceRider(PlaceRider { edge }) => {
                mind.buy(mind.cost(Piece::Rider), recruit_worth(mind)) + 0.05 * post_worth(mind, None, edge)
            }
            Action::MoveRider(MoveRider { from, to }) => score_move(mind, from, to),
            Action::ActivateRider(ActivateRider { edge }) => mind.buy(GRAIN, activation_worth(mind, edge)),
            Action::PromoteRider(PromoteRider { edge }) => {
                mind.buy(mind.cost(Piece::StrongRider), PROMOTION) + 0.05 * post_worth(mind, Some(edge), edge)
            }
            Action::GiveUpRider(GiveUpRider { edge }) => -strength_on(view, Edges::of(edge)),
            Action::TakeBarbarian(TakeBarbarian { hex }) => -danger_worth(mind, hex),
            Action::PlaceBarbarian(PlaceBarbarian { hex }) => danger_worth(mind, hex),
            Action::RobHex(RobHex { hex }) => {
                let victims = view.pieces().owners(hex.corners()) & mind.opponents();
                victims.into_iter().map(|victim| theft_worth(mind, Some(victim))).sum()
            }
            _ => return None,
        })
    }

    fn wish(&self, mind: &Mind<'_>, goals: &mut Goals) {
        let (view, rules) = (&mind.view, mind.view.rules());
        if rules.has(Verb::BuyMusterCard) {
            return goals.add(price(rules, "muster_card"), card_worth(mind));
        }
        let own = || riders(view).filter(|(_, rider)| rider.owner == Some(mind.seat));
        if mind.has_spare(Piece::Rider) {
            goals.add(mind.cost(Piece::Rider), recruit_worth(mind));
        } else if mind.has_spare(Piece::StrongRider) {
            goals.add(mind.cost(Piece::StrongRider), PROMOTION);
        }
        let idle = own().filter(|(_, rider)| !rider.marks.contains(Mark::Active));
        goals.add(GRAIN, best(idle, |(edge, _)| activation_worth(mind, edge)));
    }

    /// Land on the coast may be lost.
    fn site_bonus(&self, mind: &Mind<'_>, corner: Corner) -> f32 {
        let board = mind.view.board();
        if ((corner.hexes() & board.land()) - board.hexes_with(FeatureKind::Shore)).is_empty() { -0.3 } else { 0.0 }
    }

    fn assets(&self, view: &View<'_>, seat: Seat) -> f32 {
        let worth = |rider: Placed| {
            f32::from(rider.piece.strength()) * (0.3 + 0.1 * f32::from(rider.marks.contains(Mark::Active)))
        };
        let own = riders(view).filter(|(_, rider)| rider.owner == Some(seat));
        let a_point = if view.rules().has(Verb::BuyMusterCard) { 2 } else { 3 };
        let spare = f32::from(view.tally(Some(seat), Tally::Prisoners) % a_point) / f32::from(a_point);
        0.8 * spare + own.map(|(_, rider)| worth(rider)).sum::<f32>()
    }
}

/// What one more step of strength is worth.
const PROMOTION: f32 = 0.55;

fn riders<'a>(view: &View<'a>) -> impl Iterator<Item = (Edge, Placed)> + use<'a> {
    view.pieces().loose().iter().filter_map(|&placed| match placed.place {
        Place::Edge(edge) if placed.piece.strength() > 0 => Some((edge, placed)),
        _ => None,
    })
}

fn strength_on(view: &View<'_>, edges: Edges) -> f32 {
    riders(view).filter(|&(edge, _)| edges.contains(edge)).map(|(_, rider)| f32::from(rider.piece.strength())).sum()
}

fn barbarians_on(view: &View<'_>, hex: Hex) -> f32 {
    view.pieces().loose_of(Piece::Barbarian).filter(|barbarian| barbarian.place == hex.into()).count() as f32
}

fn card_worth(mind: &Mind<'_>) -> f32 {
    if mind.has_spare(Piece::Rider) { recruit_worth(mind) } else { 2.0 * CARD }
}

/// A knight is worth more, the more barbarians there are to capture.
fn recruit_worth(mind: &Mind<'_>) -> f32 {
    0.5 + 0.04 * mind.view.pieces().loose_of(Piece::Barbarian).count().min(15) as f32
}

fn activation_worth(mind: &Mind<'_>, edge: Edge) -> f32 {
    let shores = Edges::of(edge).hexes().into_iter();
    let is_posted = shores.clone().any(|hex| barbarians_on(&mind.view, hex) > 0.0);
    if is_posted && !castle(&mind.view).contains(edge) { 0.6 * post_worth(mind, Some(edge), edge) } else { 0.0 }
}

fn castle(view: &View<'_>) -> Edges {
    view.board().all(Terrain::Castle).edges()
}

/// What another barbarian on a hex is worth, as it brings the hex nearer to conquest.
fn danger_worth(mind: &Mind<'_>, hex: Hex) -> f32 {
    (1.0 + barbarians_on(&mind.view, hex)) * blocking_worth(mind, hex)
}

/// What it is worth to have on `edge` the knight that now stands on `from`, or else a new one.
fn post_worth(mind: &Mind<'_>, from: Option<Edge>, edge: Edge) -> f32 {
    let (view, own) = (&mind.view, from.into_iter().collect::<Edges>());
    let at_hex = |hex: Hex| {
        let (barbarians, force) =
            (barbarians_on(view, hex), strength_on(view, hex.edges() - own) + strength_on(view, own).max(1.0));
        let prize = if barbarians == 0.0 { 0.1 } else { 0.4 + 0.2 * barbarians - danger_worth(mind, hex).min(0.0) };
        let share = if force > barbarians { 1.0 } else { 0.6 * force / (barbarians + 1.0) };
        let ((x, y), (hex_x, hex_y)) = (edge.position(), hex.position());
        let gap = (x - hex_x).hypot(y - hex_y) - ADJACENT;
        prize * share * if gap < 0.1 { 1.0 } else { 0.6 / (1.0 + 0.2 * gap as f32) }
    };
    best(view.board().hexes_with(FeatureKind::Shore), at_hex)
}

fn score_move(mind: &Mind<'_>, from: Edge, to: Edge) -> f32 {
    let view = &mind.view;
    let near = (0..3).fold(Edges::of(from), |near, _| near.corners().edges() & view.board().land().edges());
    let is_active = view.pieces().marks(from.into()).contains(Mark::Active);
    let pays = view.rules().has(Verb::BuyMusterCard) && !near.contains(to);
    let cost = if is_active || pays { -mind.loss(GRAIN).min(-CARD) } else { 0.01 };
    let gain = post_worth(mind, Some(from), to) - post_worth(mind, Some(from), from);
    gain - cost + if castle(view).contains(from) { 2.0 } else { 0.0 }
}
