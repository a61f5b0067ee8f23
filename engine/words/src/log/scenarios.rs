//! The Forgotten Tribe, Cloth for Catan, the Pirate Islands, the Wonders and New World.

use hexhall_rules::action::Verb;
use hexhall_rules::{Ask, Deck, Event, Feature, FeatureKind, Mark, Piece, Tally, Zone};

use super::{Line, Scene, base};

pub(super) fn tell(scene: &Scene<'_>, event: Event) -> Option<Line> {
    let tellers = [harbors, gifts, cloth, pirates, wonders];
    tellers.iter().find_map(|tell| tell(scene, event))
}

fn harbors(scene: &Scene<'_>, event: Event) -> Option<Line> {
    match event {
        Event::CardMoved { card, to, .. } if card.deck() == Deck::Harbor => Some(match to {
            Zone::FaceUp(seat) => Line::of(seat, "log-harbor_got").with("card", card),
            _ => Line::new("log-card-returned").with("card", card).minor(),
        }),
        Event::HarborLaid { .. } => Some(Line::of(scene.mover()?, "log-harbor_placed")),
        _ => None,
    }
}

fn gifts(scene: &Scene<'_>, event: Event) -> Option<Line> {
    let is_gift = |kind| matches!(kind, FeatureKind::PointGift | FeatureKind::CardGift | FeatureKind::HarborGift);
    match (event, scene.previous()) {
        (Event::FeatureCleared { feature }, _) if is_gift(feature.kind) => {
            Some(Line::of(scene.mover()?, "log-gift_taken"))
        }
        (Event::TallySet { seat: Some(seat), tally: Tally::SpecialPoints, .. }, Some(Event::FeatureCleared { .. })) => {
            Some(Line::of(seat, "log-gift_point").scores(seat))
        }
        _ => None,
    }
}

fn cloth(scene: &Scene<'_>, event: Event) -> Option<Line> {
    match event {
        Event::FeatureSet { feature: Feature { kind: FeatureKind::ClothVillage, count, .. } } => match scene.ask()? {
            Ask::Roll | Ask::TakeResources { .. } => (count == 0).then(|| Line::new("log-village_emptied")),
            _ => Some(Line::of(scene.mover()?, "log-village_joined")),
        },
        Event::TallySet { seat, tally: Tally::BoltReserve, value } => {
            Some(base::tally(seat, Tally::BoltReserve, value).minor())
        }
        _ => None,
    }
}

fn pirates(scene: &Scene<'_>, event: Event) -> Option<Line> {
    if !scene.has(Verb::AttackFortress) {
        return None;
    }
    let follows_an_attack = scene.earlier().any(|event| matches!(event, Event::DieRolled { .. }));
    Some(match event {
        Event::PieceMoved { piece: Piece::Pirate, .. } => Line::new("log-fleet_sailed").minor(),
        Event::PieceRemoved { piece: Piece::Pirate, .. } => Line::new("log-fleet_left"),
        Event::PieceMarked { place, mark: Mark::Warship, .. } => Line::of(scene.owner(place)?, "log-warship"),
        Event::DieRolled { seat, face } => Line::of(seat, "log-die-fortress").with("face", face),
        Event::FeatureSet { feature } if follows_an_attack => {
            Line::new("log-fortress_hit").with("count", feature.count).minor_if(feature.count == 0)
        }
        Event::PieceRemoved { piece: Piece::Fortress, owner: Some(seat), .. } => {
            Line::of(seat, "log-fortress_taken").scores(seat)
        }
        Event::PiecePlaced { piece, owner: Some(seat), .. } if follows_an_attack => {
            Line::of(seat, "log-got").with("piece", piece).minor()
        }
        Event::PieceRemoved { piece: Piece::Ship, owner: Some(seat), .. } => Line::of(seat, "log-ship_sunk"),
        _ => return None,
    })
}

fn wonders(_: &Scene<'_>, event: Event) -> Option<Line> {
    match event {
        Event::CardMoved { card, to: Zone::FaceUp(seat), .. } if card.deck() == Deck::Wonder => {
            Some(Line::of(seat, "log-wonder_claimed").with("card", card))
        }
        Event::PiecePlaced { piece: Piece::Wonder, owner: Some(seat), .. } => {
            Some(Line::of(seat, "log-got").with("piece", Piece::Wonder).minor())
        }
        _ => None,
    }
}
