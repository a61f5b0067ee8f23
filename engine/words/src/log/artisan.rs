//! Artisan.

use hexhall_rules::{Event, Goods, Spot, Tally};

use super::{Line, Scene, base};

pub(super) fn tell(scene: &Scene<'_>, event: Event) -> Option<Line> {
    Some(match event {
        Event::TilesMoved { from, to, tiles } => tiles_moved(scene, from, to, tiles),
        Event::RowCompleted { seat, row, color } => {
            let key = if color.is_some() { "log-row_completed" } else { "log-row_completed-robber" };
            Line::of(seat, key).with("row", row).with_any("good", color)
        }
        Event::TallySet { seat, tally: Tally::MarkerRound, value } => {
            base::tally(seat, Tally::MarkerRound, value).minor()
        }
        _ => return None,
    })
}

fn tiles_moved(scene: &Scene<'_>, from: Spot, to: Spot, tiles: Goods) -> Line {
    let line = match (from, to) {
        (_, Spot::Factory(_)) => Line::new("log-factory_filled").with("factory", factory(to)).minor(),
        (_, Spot::Center) => Line::new("log-tiles_to_center").minor(),
        (Spot::Bag, Spot::Row(seat, row)) => Line::of(seat, "log-row_staged").with("row", row),
        (_, Spot::Row(seat, row)) => Line::of(seat, "log-tiles_to_row").with("row", row).with("factory", factory(from)),
        (_, Spot::Hand(seat)) => Line::of(seat, "log-tiles_to_hand").with("factory", factory(from)),
        (Spot::Row(seat, row), _) => {
            let is_dumped = scene.mover().is_some() && !matches!(scene.next(), Some(Event::RowCompleted { .. }));
            let key = if is_dumped { "log-row_dumped" } else { "log-row_emptied" };
            Line::of(seat, key).with("row", row).minor_if(!is_dumped)
        }
        _ => Line::new("log-tiles_overflowed"),
    };
    line.with("goods", tiles)
}

/// People count factories from 1. The centre is 0.
fn factory(spot: Spot) -> u16 {
    if let Spot::Factory(index) = spot { u16::from(index) + 1 } else { 0 }
}
