//! Barbarian Attack.

use hexhall_rules::action::Verb;
use hexhall_rules::{Ask, Card, Cause, Deck, Event, Feature, FeatureKind, Mark, Piece, Place, Seat, Zone};

use super::{Line, Scene, base};

pub(super) fn tell(scene: &Scene<'_>, event: Event) -> Option<Line> {
    if !scene.has(Verb::MoveRider) {
        return None;
    }
    Some(match event {
        Event::CardMoved { card, to: Zone::FaceUp(seat), .. } if card.deck() == Deck::Muster => {
            Line::of(seat, "log-muster").with("card", card)
        }
        Event::CardMoved { card, to: Zone::Spent, .. } => Line::new("log-card-returned").with("card", card).minor(),
        // Only in a battle does a throw decide more than the next line tells.
        Event::DiceThrown { seat, dice } => {
            base::dice(Line::of(seat, "log-dice_thrown"), dice).minor_if(!is_in_battle(scene))
        }
        Event::DieRolled { face, .. } => Line::new("log-die-losses").with("face", face),
        Event::PiecePlaced { piece: Piece::Barbarian, place, .. } => {
            let key = if scene.ask()? == Ask::Redeploy { "log-barbarian_redeployed" } else { "log-barbarian_landed" };
            Line::of(scene.mover()?, key).with("land", scene.land_at(place)?)
        }
        Event::PieceRemoved { piece: Piece::Barbarian, place, .. } => {
            let is_taken = matches!(scene.ask()?, Ask::Capture | Ask::Recall) || scene.follows(Card::Intrigue);
            let line = Line::of(scene.mover()?, if is_taken { "log-barbarian_recalled" } else { "log-battle" });
            let line = line.with("land", scene.land_at(place)?).with("count", scene.repeats().unwrap_or(1));
            line.minor_if(scene.repeats().is_none())
        }
        Event::FeatureSet { feature: Feature { kind: FeatureKind::Conquest, place, .. } } => {
            Line::new("log-hex_conquered").with("land", scene.land_at(place)?)
        }
        Event::FeatureCleared { feature: Feature { kind: FeatureKind::Conquest, place, .. } } => {
            Line::new("log-hex_freed").with("land", scene.land_at(place)?)
        }
        Event::PieceMarked { place, mark: Mark::Conquered, on } => {
            let owner = scene.owner(place)?;
            Line::of(owner, "log-building_conquered").with("on", on).scores(owner)
        }
        Event::PieceRemoved { piece: Piece::Merchant, owner: Some(seat), .. } => {
            Line::of(seat, "log-merchant_fled").scores(seat)
        }
        Event::GoodsMoved { from: Some(seat), goods, cause: Cause::Purchase, .. } if scene.ask()? == Ask::Ride => {
            Line::of(seat, "log-rider_fed").with("goods", goods)
        }
        Event::PieceMoved { piece, owner: Some(seat), .. } if piece.strength() > 0 => {
            Line::of(seat, "log-rider_moved").with("piece", piece)
        }
        Event::PiecePlaced { piece, place, owner: Some(seat) } if piece.strength() > 0 => {
            placed(scene, seat, piece, place)?.with("piece", piece)
        }
        Event::PieceRemoved { piece, owner: Some(seat), .. } if piece.strength() > 0 && is_in_battle(scene) => {
            Line::of(seat, "log-rider_fell").with("piece", piece)
        }
        Event::PieceRemoved { piece, owner: Some(seat), .. } if piece.strength() > 0 => match scene.ask()? {
            Ask::Ride => Line::of(scene.mover()?, "log-knight_displaced").with("other", seat).with("piece", piece),
            Ask::Desert { .. } => Line::of(seat, "log-knight_deserted").with("piece", piece),
            _ => return None,
        },
        Event::PieceMarked { place: Place::Edge(_), mark: Mark::Active, on } => activated(scene, on),
        _ => return None,
    })
}

fn is_in_battle(scene: &Scene<'_>) -> bool {
    scene.earlier().any(|event| matches!(event, Event::PieceRemoved { piece: Piece::Barbarian, .. }))
}

fn placed(scene: &Scene<'_>, seat: Seat, piece: Piece, place: Place) -> Option<Line> {
    let replaces = matches!(scene.previous(), Some(Event::PieceRemoved { place: same, .. }) if same == place);
    Some(match scene.ask()? {
        _ if is_in_battle(scene) => Line::of(seat, "log-rider_weakened"),
        Ask::Withdraw { .. } => Line::of(seat, "log-knight_retreated"),
        Ask::Desert { .. } => Line::of(seat, "log-knight_recruited"),
        _ if replaces => Line::of(seat, "log-knight_promoted").with("strength", piece.strength()),
        _ => Line::of(seat, "log-placed"),
    })
}

/// One line tells of them all, and a knight that has just arrived keeps its state.
fn activated(scene: &Scene<'_>, on: bool) -> Line {
    let is_alike = |event: &Event| matches!(event, Event::PieceMarked { mark: Mark::Active, .. });
    let is_told = scene.earlier().any(|event| is_alike(&event) || matches!(event, Event::PiecePlaced { .. }));
    match scene.mover().filter(|_| on && !is_told) {
        Some(seat) => {
            Line::of(seat, "log-knights_activated").with("count", 1 + scene.later().filter(is_alike).count() as u16)
        }
        None => base::marked(Mark::Active, on).minor(),
    }
}
