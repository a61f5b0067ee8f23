//! Seafarers.

use hexhall_rules::{Event, Tally};

use super::{Line, Scene};

pub(super) fn tell(scene: &Scene<'_>, event: Event) -> Option<Line> {
    match event {
        Event::HexLaid { terrain, number, .. } => {
            Some(Line::of(scene.mover()?, "log-discovered").with("terrain", terrain).with("number", number))
        }
        Event::TallySet { seat: Some(seat), tally: Tally::SpecialPoints, .. } if scene.mover().is_some() => {
            // Beyond the desert there is foreign land that is no island.
            let key = if scene.ruleset().ends_with("desert") { "log-settled_region" } else { "log-settled_island" };
            Some(Line::of(seat, key).scores(seat))
        }
        _ => None,
    }
}
