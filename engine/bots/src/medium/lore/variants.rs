//! The table variants: event cards, Harbormaster and Catan for Two.

use hexhall_rules::action::*;
use hexhall_rules::{Ask, Award, Card, Corner, Good, Mark, Piece, Rules};

use super::Lore;
use super::base::relief;
use super::knights::is_surplus;
use crate::medium::goals::{CARD, Goals};
use crate::medium::{Mind, NEVER};

/// A damaged road stops all road building.
const REPAIR: f32 = 0.6;
/// With fewer trade tokens than this, a knight that is not needed is exchanged for more.
const FEW_TOKENS: u16 = 4;

pub(super) struct Variants;

impl Lore for Variants {
    fn applies(&self, _: &Rules) -> bool {
        true
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        Some(match *action {
            Action::DamageRoad(DamageRoad { edge }) => -f32::from(edge.corners().meets(mind.ready_sites())),
            Action::RepairRoad(_) => mind.buy(mind.cost(Piece::Road), REPAIR),
            Action::AssistNeighbor(AssistNeighbor { to, kind }) => mind.loss(kind.into()) - CARD * mind.threat(to),
            Action::BanishRobber(_) => relief(mind, Piece::Robber) - CARD,
            // What is needed is better known after the roll.
            Action::ForceTrade(_) | Action::ExchangeKnightCard(_) | Action::ExchangeKnight(_)
                if mind.ask == Ask::Roll =>
            {
                NEVER
            }
            Action::ExchangeKnight(ExchangeKnight { corner }) => {
                if mind.hand[Good::TradeToken] < FEW_TOKENS && is_surplus(mind, corner) { CARD } else { NEVER }
            }
            Action::ExchangeKnightCard(_) => {
                if mind.hand[Good::TradeToken] < FEW_TOKENS && is_army_decided(mind) {
                    CARD
                } else {
                    NEVER
                }
            }
            _ => return None,
        })
    }

    fn wish(&self, mind: &Mind<'_>, goals: &mut Goals) {
        let pieces = mind.view.pieces();
        if pieces.marked_edges(Mark::Damaged).meets(pieces.edges_of(mind.seat)) {
            goals.add(mind.cost(Piece::Road), REPAIR);
        }
    }

    fn site_bonus(&self, mind: &Mind<'_>, corner: Corner) -> f32 {
        let is_port = || mind.view.board().harbors().iter().any(|harbor| harbor.edge.corners().contains(corner));
        if mind.view.rules().awards().contains(Award::Harbormaster) && is_port() { 0.4 } else { 0.0 }
    }
}

/// Whether one played Knight less would leave the race for Largest Army as good as unchanged.
fn is_army_decided(mind: &Mind<'_>) -> bool {
    let knights = |seat| mind.view.face_up(seat, Card::Knight);
    let (own, rival) = (knights(mind.seat), mind.opponents().into_iter().map(knights).max().unwrap_or(0));
    rival >= own + 2 || own > 3 && own >= rival + 3
}
