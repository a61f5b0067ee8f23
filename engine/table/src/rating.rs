//! Elo for several players: each pair of seats is one game, decided by their places.

use std::cmp::Ordering;

use hexhall_proto::v1::SeatRating;

/// One seat of a ranked game that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entrant {
    /// The rating before the game, in hundredths of a point.
    pub rating: i32,
    /// The K-factor.
    pub k: i32,
    /// The final place, from 1. Tied seats share one.
    pub place: i32,
}

impl Entrant {
    /// A seat with its rating and K-factor, and the place that it reached.
    pub fn new(rating: SeatRating, place: i32) -> Self {
        Self { rating: rating.hundredths, k: rating.k, place }
    }
}

/// Each entrant's change in hundredths: K / (n - 1) times the sum of (score - expected) against
/// every other. Whole hundredths add up to the same rating in any order.
pub fn rating_changes(entrants: &[Entrant]) -> Vec<i32> {
    let opponents = entrants.len().saturating_sub(1).max(1) as f64;
    let change = |own: &Entrant| {
        // Against itself an entrant scores the half that it expects, which adds nothing.
        let surprise: f64 = entrants.iter().map(|other| score(own, other) - expected(own, other)).sum();
        (100.0 * f64::from(own.k) / opponents * surprise).round() as i32
    };
    entrants.iter().map(change).collect()
}

fn score(own: &Entrant, other: &Entrant) -> f64 {
    match own.place.cmp(&other.place) {
        Ordering::Less => 1.0,
        Ordering::Equal => 0.5,
        Ordering::Greater => 0.0,
    }
}

fn expected(own: &Entrant, other: &Entrant) -> f64 {
    let gap = (f64::from(other.rating) - f64::from(own.rating)) / 100.0;
    1.0 / (1.0 + 10_f64.powf(gap / 400.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_equal_players_move_by_their_places() {
        let entrants = [1, 2, 3, 4].map(|place| Entrant { rating: 150_000, k: 32, place });
        assert_eq!(rating_changes(&entrants), [1600, 533, -533, -1600]);
    }

    #[test]
    fn a_draw_moves_the_stronger_player_down_and_each_by_their_own_k() {
        let strong = Entrant { rating: 190_000, k: 32, place: 1 };
        let new = Entrant { rating: 150_000, k: 64, place: 1 };
        assert_eq!(rating_changes(&[strong, new]), [-1309, 2618]);
    }
}
