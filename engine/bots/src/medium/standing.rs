//! How well a seat is doing.

use hexhall_rules::{Seat, View};

use super::economy::Economy;
use super::lore;

/// What one more card in 36 rolls is worth from now on, in points. It falls as the end comes nearer.
pub(super) fn dot_worth(view: &View<'_>) -> f32 {
    let to_go = view.rules().seats().into_iter().map(|seat| view.target(seat) - view.public_points(seat)).min();
    0.02 * to_go.unwrap_or(0).clamp(1, 9) as f32
}

/// A seat's points, and what it has that will turn into points, apart from its hand.
pub(crate) fn standing(view: &View<'_>, seat: Seat) -> f32 {
    let assets = lore::of(view.rules()).map(|lore| lore.assets(view, seat));
    let points = view.points(seat) - view.target(seat);
    points as f32 + dot_worth(view) * Economy::of(view, seat).strength() + assets.sum::<f32>()
}
