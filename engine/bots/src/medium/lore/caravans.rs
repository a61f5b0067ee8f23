//! The Caravans: where a camel is wanted, and what that is worth in a vote.

use hexhall_rules::action::*;
use hexhall_rules::{Corner, Edges, FeatureKind, Piece, Place, Rules, Seat, Tally, Terrain, View};

use super::Lore;
use crate::medium::Mind;
use crate::medium::mind::best;

pub(super) struct Caravans;

impl Lore for Caravans {
    fn applies(&self, rules: &Rules) -> bool {
        rules.has(Verb::PlaceCamel)
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        Some(match *action {
            Action::PlaceCamel(camel) => {
                let is_named = mind.view.board().edges_with(FeatureKind::Proposal).contains(camel.edge);
                camel_worth(mind, camel) + 0.05 * f32::from(is_named)
            }
            Action::BidForCamel(BidForCamel { cards }) => {
                let rival = best(mind.opponents(), |seat| mind.view.tally(Some(seat), Tally::Votes).into());
                let chance = if f32::from(cards.total()) > rival { 0.5 + 0.05 * f32::from(cards.total()) } else { 0.0 };
                chance * best(mind.view.camel_sites(), |camel| camel_worth(mind, camel)) + mind.loss(cards)
            }
            _ => return None,
        })
    }

    fn site_bonus(&self, mind: &Mind<'_>, corner: Corner) -> f32 {
        match (corner.edges() & camels(&mind.view)).len() {
            0 if corner.neighbors().meets(mind.view.board().all(Terrain::Oasis).corners()) => 0.2,
            0 => 0.0,
            1 => 0.5,
            _ => 1.0,
        }
    }
}

fn camels(view: &View<'_>) -> Edges {
    let edge = |place| if let Place::Edge(edge) = place { Some(edge) } else { None };
    view.pieces().loose_of(Piece::Camel).filter_map(|camel| edge(camel.place)).collect()
}

/// A building that a camel heads for will have a second one beside it. One further on may.
fn camel_worth(mind: &Mind<'_>, PlaceCamel { edge, northward }: PlaceCamel) -> f32 {
    let (pieces, middle) = (mind.view.pieces(), edge.position().1);
    let head = edge.corners().filter(|end| (end.position().1 < middle) == northward);
    let weight = |seat: Seat| if seat == mind.seat { 1.0 } else { -0.6 * mind.threat(seat) };
    let at = |corners| {
        let buildings = (pieces.buildings() & corners).into_iter();
        buildings.filter_map(|corner| pieces.corner_owner(corner)).map(weight).sum::<f32>()
    };
    0.9 * at(head) + 0.3 * at(head.neighbors() - edge.corners()) + 0.1 * pieces.edge_owner(edge).map_or(0.0, weight)
}
