//! How well a seat is doing. The weights follow a fit to the winners of simulated base games.

use hexhall_rules::action::Verb;
use hexhall_rules::{Award, Good, Piece, Seat, View};

use super::economy::Economy;
use super::goals::CARD;
use super::lore;
use super::mind::purse;

/// What one more card in 36 rolls is worth from now on, in points. It falls as the end comes nearer.
pub(super) fn dot_worth(view: &View<'_>) -> f32 {
    let to_go = view.rules().seats().into_iter().map(|seat| view.target(seat) - view.public_points(seat)).min();
    0.02 * to_go.unwrap_or(0).clamp(1, 9) as f32
}

/// A seat's points, and what it has that will turn into points, apart from its hand.
pub(super) fn standing(view: &View<'_>, seat: Seat) -> f32 {
    standing_with(view, seat, &Economy::of(view, seat))
}

fn standing_with(view: &View<'_>, seat: Seat, economy: &Economy) -> f32 {
    let assets = lore::of(view.rules()).map(|lore| lore.assets(view, seat));
    let points = view.points(seat) - view.target(seat);
    let income = if view.rules().has(Verb::Roll) { economy.strength() } else { 0.0 };
    points as f32 + (0.025 + 0.5 * dot_worth(view)) * income + assets.sum::<f32>()
}

/// A seat's standing with its hand, for a view that shows it. The last few points count for more.
pub(crate) fn outlook(view: &View<'_>, seat: Seat) -> f32 {
    let economy = Economy::of(view, seat);
    let hand = purse(view, seat);
    let nearness = |piece| match view.supply(seat, piece) {
        0 => 0.0,
        _ => 1.0 / (1.0 + economy.wait(hand, view.rules().cost(piece)) / 6.0),
    };
    // The fit gives a good hand more weight than this, but a search that does so hoards.
    let cards = 0.8 * CARD * f32::from(hand.only(Good::CARDS).total().min(8))
        + 0.5 * nearness(Piece::City)
        + 0.3 * nearness(Piece::Settlement);
    let sprint = (4 + view.points(seat) - view.target(seat)).max(0) as f32;
    standing_with(view, seat, &economy) + cards + 0.15 * sprint * sprint
}

/// What to add to a seat's points for the chance that an award changes hands. It goes to the
/// highest `count` from `least` on.
pub(super) fn award_prospect(
    view: &View<'_>,
    seat: Seat,
    award: Award,
    least: f32,
    count: impl Fn(Seat) -> f32,
) -> f32 {
    if !view.rules().awards().contains(award) {
        return 0.0;
    }
    let rival = view.rules().seats().without(seat).into_iter().map(&count).fold(least - 1.0, f32::max);
    let chance = 1.0 / (1.0 + (0.8 * (rival + 0.5 - count(seat))).exp());
    0.85 * award.points() as f32 * (chance - f32::from(view.holder(award) == Some(seat)))
}
