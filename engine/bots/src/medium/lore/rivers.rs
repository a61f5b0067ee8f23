//! The Rivers: bridges, and the points that gold decides.

use hexhall_rules::action::*;
use hexhall_rules::{Corner, Edge, FeatureKind, Good, Hexes, Piece, Rules};

use super::Lore;
use super::base::score_route;
use crate::medium::Mind;
use crate::medium::goals::{CARD, Goals};
use crate::medium::mind::best;

pub(super) struct Rivers;

impl Lore for Rivers {
    fn applies(&self, rules: &Rules) -> bool {
        rules.stock(Piece::Bridge) > 0
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        Some(match *action {
            Action::BuildBridge(BuildBridge { edge }) => mind.buy(mind.cost(Piece::Bridge), bridge_worth(mind, edge)),
            Action::BuildRoad(BuildRoad { edge }) if river(mind).edges().contains(edge) => {
                let for_the_way = score_route(mind, Piece::Road, mind.road(), edge, action);
                (for_the_way + 0.01).max(mind.buy(mind.cost(Piece::Road), gold_worth(mind, 1) - CARD))
            }
            Action::PayRansom(_) => 0.0,
            _ => return None,
        })
    }

    fn wish(&self, mind: &Mind<'_>, goals: &mut Goals) {
        let free = mind.view.board().edges_with(FeatureKind::BridgeSite) - mind.view.pieces().occupied_edges();
        if mind.has_spare(Piece::Bridge) {
            goals.add(
                mind.cost(Piece::Bridge),
                best(free & mind.heads(Piece::Road).edges(), |edge| bridge_worth(mind, edge)),
            );
        }
    }

    fn site_bonus(&self, mind: &Mind<'_>, corner: Corner) -> f32 {
        if river(mind).corners().contains(corner) { 0.3 } else { 0.0 }
    }
}

fn river(mind: &Mind<'_>) -> Hexes {
    mind.view.board().edges_with(FeatureKind::BridgeSite).hexes() & mind.view.board().land()
}

/// What more gold buys, and what it does for the seat's rank in wealth, which may not last.
fn gold_worth(mind: &Mind<'_>, more: u16) -> f32 {
    let rivals = || mind.opponents().into_iter().map(|seat| mind.view.tokens(seat)[Good::Gold]);
    let points = |own| f32::from(rivals().all(|gold| gold < own)) - 2.0 * f32::from(rivals().all(|gold| gold >= own));
    let own = mind.hand[Good::Gold];
    0.5 * CARD * f32::from(more) + 0.5 * (points(own + more) - points(own))
}

fn bridge_worth(mind: &Mind<'_>, edge: Edge) -> f32 {
    let beyond = edge.corners() - mind.heads(Piece::Road);
    let sites = (beyond | beyond.neighbors()) & mind.view.open_corners(mind.seat);
    gold_worth(mind, 3) + 0.2 * best(sites, |site| mind.site_worth(site))
}
