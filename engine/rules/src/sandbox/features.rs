//! What a map's features must satisfy, on a board or in a position.

use crate::refusal::{Checked, ensure};
use crate::{Feature, Hexes, Place, Rules};

/// More than any kind starts with.
const MOST_LEFT: u8 = 30;
/// One for each hex of the largest map, and as many again.
const MOST_FEATURES: u16 = 480;

pub(super) fn check(rules: &Rules, map: Hexes, features: &[Feature]) -> Checked {
    ensure!(features.len() <= MOST_FEATURES.into(), InvalidSandbox, "a map has at most {} features", MOST_FEATURES);
    for (index, feature) in features.iter().enumerate() {
        let Feature { kind, place, number, count, seats, good } = *feature;
        ensure!(rules.features.contains(kind), InvalidSandbox, "this ruleset has no feature {}", kind.name());
        ensure!(kind.fits(place), InvalidSandbox, "the feature at {} does not lie on that sort of place", place);
        let is_on_map = match place {
            Place::Hex(hex) => map.contains(hex),
            Place::Corner(corner) => map.corners().contains(corner),
            Place::Edge(edge) => map.edges().contains(edge),
        };
        ensure!(is_on_map, OffBoard, "{} is not on the board", place);
        ensure!(kind.can_show(number), InvalidSandbox, "the feature at {} cannot have that number", place);
        ensure!(count <= MOST_LEFT, InvalidSandbox, "the count of the feature at {} is over 30", place);
        ensure!(kind.can_hold(good), InvalidSandbox, "the feature at {} cannot have that good", place);
        ensure!(
            (seats - rules.seats()).is_empty(),
            InvalidSandbox,
            "the feature at {} names no seat of this game",
            place
        );
        let is_new = !features[..index].iter().any(|earlier| earlier.is(feature));
        ensure!(is_new, InvalidSandbox, "the feature at {} is listed twice", place);
    }
    Ok(())
}
