//! Who plays whom: a pure function of those who are waiting.

#[cfg(test)]
mod simulation;

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashSet},
    iter,
    time::Duration,
};

use uuid::Uuid;

/// How many of a player's nearest are considered for their game.
const NEAREST: usize = 32;
/// How many of those are tried in a seat before the player is left for the next round.
const TRIES: u32 = 500;

/// How far from a player's rating their opponents' may be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(crate) points: u32,
    pub(crate) growth_per_minute: u32,
}

impl Window {
    fn hundredths_after(self, waited: Duration) -> u32 {
        let growth = f64::from(self.growth_per_minute) * waited.as_secs_f64() / 60.0;
        (100.0 * (f64::from(self.points) + growth)) as u32
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub(crate) player: Uuid,
    /// In hundredths.
    pub(crate) rating: i32,
    pub(crate) waited: Duration,
}

/// Pairs of players who must not share a game, whichever way round.
#[derive(Default)]
pub(crate) struct Apart(HashSet<(Uuid, Uuid)>);

impl Apart {
    fn holds(&self, a: &Candidate, b: &Candidate) -> bool {
        self.0.contains(&(a.player.min(b.player), a.player.max(b.player)))
    }
}

impl FromIterator<(Uuid, Uuid)> for Apart {
    fn from_iter<I: IntoIterator<Item = (Uuid, Uuid)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect())
    }
}

/// Groups `candidates`, who come oldest first, into games, each as indices.
///
/// Each in turn gets the nearest ratings within their own window. Were the others' windows to
/// count too, newcomers would always be matched away from a player with a rare rating.
pub(crate) fn pair(candidates: &[Candidate], seats: usize, window: Window, apart: &Apart) -> Vec<Vec<usize>> {
    let mut unmatched = Unmatched::new(candidates);
    let mut games = Vec::new();
    for (index, first) in candidates.iter().enumerate() {
        if !unmatched.upward.contains(&(first.rating, index)) {
            continue;
        }
        let reach = window.hundredths_after(first.waited);
        let near: Vec<usize> = unmatched
            .outward_from(first.rating)
            .take_while(|&(distance, _)| distance <= reach)
            .map(|(_, other)| other)
            .filter(|&other| other != index && !apart.holds(first, &candidates[other]))
            .take(NEAREST)
            .collect();
        let mut search = Search { candidates, apart, seats, game: vec![index], tries: TRIES };
        if search.fill(&near) {
            search.game.iter().for_each(|&seated| unmatched.remove(candidates[seated].rating, seated));
            games.push(search.game);
        }
    }
    games
}

/// Candidates by rating in both directions, so that among equals the oldest comes first either way.
struct Unmatched {
    upward: BTreeSet<(i32, usize)>,
    downward: BTreeSet<(Reverse<i32>, usize)>,
}

impl Unmatched {
    fn new(candidates: &[Candidate]) -> Self {
        let ratings = || candidates.iter().map(|candidate| candidate.rating);
        Self { upward: ratings().zip(0..).collect(), downward: ratings().map(Reverse).zip(0..).collect() }
    }

    fn remove(&mut self, rating: i32, index: usize) {
        self.upward.remove(&(rating, index));
        self.downward.remove(&(Reverse(rating), index));
    }

    /// Each one's distance and index, nearest first.
    fn outward_from(&self, rating: i32) -> impl Iterator<Item = (u32, usize)> {
        let up = self.upward.range((rating, 0)..);
        let down = self.downward.range((Reverse(rating - 1), 0)..);
        let mut up = up.map(move |&(other, index)| (other.abs_diff(rating), index)).peekable();
        let mut down = down.map(move |&(Reverse(other), index)| (other.abs_diff(rating), index)).peekable();
        iter::from_fn(move || match (up.peek(), down.peek()) {
            (Some(above), Some(below)) if below < above => down.next(),
            _ => up.next().or_else(|| down.next()),
        })
    }
}

/// Backtracks, so that one player whom many avoid does not keep the others from a game.
struct Search<'a> {
    candidates: &'a [Candidate],
    apart: &'a Apart,
    seats: usize,
    game: Vec<usize>,
    tries: u32,
}

impl Search<'_> {
    fn fill(&mut self, mut near: &[usize]) -> bool {
        while self.game.len() < self.seats {
            let Some((&next, rest)) = near.split_first().filter(|_| self.tries > 0) else {
                return false;
            };
            (near, self.tries) = (rest, self.tries - 1);
            let fits = |&other: &usize| !self.apart.holds(&self.candidates[next], &self.candidates[other]);
            let compatible: Vec<usize> = rest.iter().copied().filter(fits).collect();
            self.game.push(next);
            if !self.fill(&compatible) {
                self.game.pop();
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;

    const WINDOW: Window = Window { points: 200, growth_per_minute: 600 };

    fn player(index: usize) -> Uuid {
        Uuid::from_u128(index as u128)
    }

    /// The first has waited so long, and the others have just come.
    fn waiting(ratings: &[i32], seconds: u64) -> Vec<Candidate> {
        let candidate = |(index, rating): (usize, &i32)| Candidate {
            player: player(index),
            rating: rating * 100,
            waited: Duration::from_secs(if index == 0 { seconds } else { 0 }),
        };
        ratings.iter().enumerate().map(candidate).collect()
    }

    fn apart(pairs: &[(usize, usize)]) -> Apart {
        pairs.iter().map(|&(a, b)| (player(a), player(b))).collect()
    }

    #[test]
    fn the_oldest_gets_the_nearest_ratings_and_among_equals_the_oldest() {
        let candidates = waiting(&[1500, 1650, 1490, 1505, 1490, 1510], 0);
        assert_eq!(pair(&candidates, 3, WINDOW, &apart(&[]))[0], [0, 3, 2]);
    }

    #[test]
    fn the_window_widens_until_a_rare_rating_is_served_first() {
        let ratings = [2000, 1500, 1500, 1500];
        assert_eq!(pair(&waiting(&ratings, 29), 3, WINDOW, &apart(&[])), [[1, 2, 3]]);
        assert_eq!(pair(&waiting(&ratings, 30), 3, WINDOW, &apart(&[])), [[0, 1, 2]]);
    }

    #[test]
    fn a_player_whom_many_avoid_does_not_hold_up_the_oldest() {
        let avoided = apart(&[(2, 1), (1, 3), (4, 1)]);
        assert_eq!(pair(&waiting(&[1500; 5], 0), 4, WINDOW, &avoided), [[0, 2, 3, 4]]);
    }

    #[test]
    fn every_game_is_full_keeps_pairs_apart_and_leaves_no_game_unmade() {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..300 {
            let count = rng.random_range(2..20);
            let ratings: Vec<i32> = (0..count).map(|_| rng.random_range(1400..1600)).collect();
            let pairs: Vec<_> =
                (0..3 * count).map(|_| (rng.random_range(0..count), rng.random_range(0..count))).collect();
            let (candidates, avoided) = (waiting(&ratings, 0), apart(&pairs));
            let may_meet = |a: usize, b: usize| a != b && !avoided.holds(&candidates[a], &candidates[b]);
            let playable = |a, b, c| may_meet(a, b) && may_meet(a, c) && may_meet(b, c);

            let mut left: BTreeSet<usize> = (0..count).collect();
            for game in pair(&candidates, 3, WINDOW, &avoided) {
                assert!(matches!(game[..], [a, b, c] if playable(a, b, c)), "{game:?}");
                assert!(game.iter().all(|seated| left.remove(seated)), "{game:?}");
            }
            let unmade = |&a: &usize| left.iter().any(|&b| left.iter().any(|&c| playable(a, b, c)));
            assert!(!left.iter().any(unmade), "{left:?}");
        }
    }
}
