//! The Caravans.

use hexhall_rules::{Ask, Event, Feature, FeatureKind, Piece, Tally};

use super::{Line, Scene, base};

pub(super) fn tell(scene: &Scene<'_>, event: Event) -> Option<Line> {
    Some(match event {
        Event::PiecePlaced { piece: Piece::Camel, .. } => {
            let line = match scene.mover().filter(|_| scene.ask() == Some(Ask::PlaceCamel)) {
                Some(seat) => Line::of(seat, "log-camel_placed"),
                None => Line::new("log-camel_joined"),
            };
            scene.seats().into_iter().fold(line, Line::scores)
        }
        Event::FeatureSet { feature: Feature { kind: FeatureKind::Proposal, seats, .. } } => {
            Line::of(scene.mover()?, if seats.len() > 1 { "log-camel_seconded" } else { "log-camel_named" })
        }
        Event::TallySet { seat, tally: Tally::Votes, value } => base::tally(seat, Tally::Votes, value).minor(),
        _ => return None,
    })
}
