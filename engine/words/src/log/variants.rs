//! Event cards, and Catan for Two.

use hexhall_rules::{Ask, Cause, Event, EventCard, Good, Mark, Piece};

use super::{Line, Scene, base};

pub(super) fn tell(scene: &Scene<'_>, event: Event) -> Option<Line> {
    match event {
        Event::EventCardRevealed { seat, card, dice } => {
            let key = if card == EventCard::Blank { "log-event_card-blank" } else { "log-event_card" };
            Some(base::dice(Line::of(seat, key), dice).with("card", card))
        }
        Event::EventDeckShuffled => Some(Line::new("log-event_cards_shuffled")),
        Event::PieceMoved { piece: Piece::Robber, .. } | Event::PiecePlaced { piece: Piece::Robber, .. } => {
            let is_chosen = matches!(scene.ask()?, Ask::Act | Ask::PairedAct | Ask::MoveRobber | Ask::ChaseRobber);
            let flees = scene.view()?.turn().event_card == Some(EventCard::RobberFlees) && !is_chosen;
            flees.then(|| Line::new("log-robber_fled"))
        }
        Event::PieceMarked { place, mark: Mark::Damaged, on } => {
            Some(Line::of(scene.owner(place)?, if on { "log-road_damaged" } else { "log-road_repaired" }))
        }
        Event::PiecePlaced { piece, owner: Some(owner), .. } if scene.is_neutral(owner) => {
            let line = match (scene.mover(), scene.ask(), piece) {
                (None, ..) => Line::new("log-neutral_got"),
                (Some(mover), Some(Ask::Neutral { .. }), Piece::StrongKnight) => {
                    Line::of(mover, "log-neutral_promoted")
                }
                (Some(mover), Some(Ask::Neutral { .. }), _) => Line::of(mover, "log-neutral_built"),
                _ => return None,
            };
            Some(line.with("piece", piece))
        }
        // Nothing else shows what they bought.
        Event::GoodsMoved { from: Some(seat), goods, cause: Cause::Purchase, .. } if goods[Good::TradeToken] > 0 => {
            Some(Line::of(seat, "log-trade_tokens_spent").with("goods", goods))
        }
        _ => None,
    }
}
