//! Traders & Barbarians.

use hexhall_rules::action::Verb;
use hexhall_rules::{Ask, Cause, Event, Piece, Place};

use super::{Line, Scene};

pub(super) fn tell(scene: &Scene<'_>, event: Event) -> Option<Line> {
    Some(match event {
        Event::PieceMoved { piece: Piece::Wagon, to, owner: Some(seat), .. } => {
            match scene.land_at(to).filter(|_| matches!(to, Place::Hex(_))) {
                Some(land) => Line::of(seat, "log-wagon_arrived").with("land", land),
                None => Line::of(seat, "log-wagon_moved").minor(),
            }
        }
        Event::PiecePlaced { piece: Piece::Wagon, owner: Some(seat), .. } => {
            Line::of(seat, "log-got").with("piece", Piece::Wagon).minor()
        }
        Event::PieceMoved { piece: Piece::Barbarian, .. } => Line::of(scene.mover()?, "log-highwayman_moved"),
        Event::GoodsMoved { from: Some(seat), goods, cause: Cause::Purchase, .. }
            if matches!(scene.ask()?, Ask::Drive { .. }) =>
        {
            Line::of(seat, "log-wagon_boosted").with("goods", goods)
        }
        Event::DieRolled { seat, face } if scene.has(Verb::MoveWagon) && scene.mover().is_some() => {
            let succeeds = scene.opened(|ask| matches!(ask, Ask::Expel { .. }));
            Line::of(seat, if succeeds { "log-die-drove_off" } else { "log-die-stood" }).with("face", face)
        }
        _ => return None,
    })
}
