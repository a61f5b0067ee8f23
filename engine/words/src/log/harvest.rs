//! Hex Harvests.

use hexhall_rules::{Ask, Cause, Deck, Event, Good, Piece, Tally, Zone};

use super::{Line, Scene, base};

pub(super) fn tell(scene: &Scene<'_>, event: Event) -> Option<Line> {
    Some(match event {
        Event::HarvestDeclared { seat, cards } => Line::of(seat, "log-harvest_claimed").with("goods", cards).minor(),
        Event::TokensStored { tokens, .. } => Line::new("log-tokens_stored").with("goods", tokens).minor(),
        Event::TallySet {
            seat,
            tally: tally @ (Tally::AsksAtHarvest | Tally::PrefersTokens | Tally::SwapsCommodities),
            value,
        } => base::tally(seat, tally, value).minor(),
        Event::GoodsMoved { to: Some(seat), goods, cause: Cause::Favor, .. } if goods[Good::Favor] == 0 => {
            Line::of(seat, "log-favors_redeemed").with("goods", goods)
        }
        Event::CardMoved { card, to: Zone::FaceUp(seat), .. } if card.deck() == Deck::TradeOption => {
            Line::of(seat, "log-trade_option").with("card", card)
        }
        Event::PiecePlaced { piece: Piece::TokenWall, owner: Some(seat), .. }
            if matches!(scene.ask(), Some(Ask::WallMode { .. })) =>
        {
            Line::of(seat, "log-token_wall")
        }
        _ => return None,
    })
}
