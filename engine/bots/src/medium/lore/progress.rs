//! The progress cards of Cities & Knights. Most are simply tried out, and played if they gain.

use hexhall_rules::action::*;
use hexhall_rules::{Card, Good, Goods, Piece, Rules, Seat, Track, View};

use super::Lore;
use crate::medium::goals::CARD;
use crate::medium::{FIRST, Mind, USELESS};

pub(super) struct Progress;

impl Lore for Progress {
    fn applies(&self, rules: &Rules) -> bool {
        rules.copies(Card::Alchemist) > 0
    }

    fn score(&self, mind: &Mind<'_>, action: &Action) -> Option<f32> {
        let gain = match *action {
            Action::DrawProgressCard(DrawProgressCard { track }) => return Some(f32::from(track == Track::Science)),
            Action::DiscardProgressCard(DiscardProgressCard { card }) => return Some(-0.01 * card_worth(card)),
            Action::TakeProgressCard(TakeProgressCard { card }) => return Some(card_worth(card)),
            Action::OfferAtHarbor(OfferAtHarbor { resource, .. }) => {
                return Some(1.3 * CARD + mind.loss(resource.into()));
            }

            // A low red die draws more cards.
            Action::PlayAlchemist(PlayAlchemist { red, yellow }) => {
                mind.gain(harvest(mind, red + yellow)) - 0.01 * f32::from(red)
            }
            Action::PlayResourceMonopoly(PlayResourceMonopoly { resource }) => haul(mind, resource, 2) - 2.0 * CARD,
            Action::PlayTradeMonopoly(PlayTradeMonopoly { commodity }) => haul(mind, commodity, 1) - CARD,
            Action::PlayMerchantFleet(PlayMerchantFleet { kind }) => {
                let spare = mind.hand - mind.plan().first.map_or(Goods::NONE, |goal| goal.price);
                CARD * (f32::from(spare[kind] / 2) - f32::from(spare[kind] / mind.economy.rate(kind).max(1)) - 0.5)
            }
            Action::PlayCommercialHarbor(_) => CARD * (f32::from(mind.hand.only(Good::RESOURCES).total()) - 2.0),
            Action::PlayScienceRoadBuilding(_) => 4.0 * CARD,
            Action::PlaySpy(PlaySpy { victim }) => CARD * f32::from(progress_cards(&mind.view, victim)),
            Action::PlayCrane(_)
            | Action::PlayMedicineOnUpgrade(_)
            | Action::PlayMedicine(_)
            | Action::PlayIrrigation(_)
            | Action::PlayMining(_) => mind.foresee(action),
            _ => return None,
        };
        Some(if gain > 0.0 { FIRST + gain } else { gain.max(USELESS) - 0.01 })
    }

    /// Less than a card is worth when played, so that none is hoarded.
    fn assets(&self, view: &View<'_>, seat: Seat) -> f32 {
        0.05 * f32::from(progress_cards(view, seat))
    }
}

fn progress_cards(view: &View<'_>, seat: Seat) -> u16 {
    Track::ALL.iter().map(|track| view.deck_card_count(seat, track.deck())).sum()
}

/// Which cards to keep, and which to take.
fn card_worth(card: Card) -> f32 {
    match card {
        Card::Merchant | Card::Alchemist | Card::Medicine | Card::ResourceMonopoly | Card::Deserter => 0.5,
        Card::Diplomat | Card::Intrigue | Card::Engineer | Card::MerchantFleet | Card::Saboteur => 0.1,
        _ => 0.3,
    }
}

/// What a number would pay the seat.
fn harvest(mind: &Mind<'_>, number: u8) -> Goods {
    let (board, pieces) = (mind.view.board(), mind.view.pieces());
    let hexes = board.numbered(number).filter(|hex| pieces.marker(Piece::Robber) != Some(hex));
    let from = |hex: hexhall_rules::Hex, piece| {
        let each = board.terrain(hex).map_or(Goods::NONE, |terrain| mind.view.rules().yield_of(piece, terrain));
        each * (hex.corners() & pieces.own(mind.seat, piece)).len() as u16
    };
    hexes.into_iter().flat_map(|hex| Piece::ALL.iter().map(move |&piece| from(hex, piece))).sum()
}

/// What a monopoly is likely to bring, at so many cards from each opponent.
fn haul(mind: &Mind<'_>, good: Good, each: u16) -> f32 {
    let most = each * mind.opponents().len() as u16;
    mind.gain(Goods::of((mind.held_by_others(good) * 3 / 4).min(most), good))
}
