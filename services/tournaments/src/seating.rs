//! Seats a preliminary round: tables of three in turn, new opponents first, then new turn positions.
//!
//! It is a local search. A player who meets somebody again swaps with whoever makes that best,
//! until nobody does or the budget is spent. The budget counts work, so a seed gives one answer.

use std::collections::HashMap;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use uuid::Uuid;

const SWAPS: usize = 6000;
/// How many partners are tried for each swap.
const PARTNERS: usize = 40;
/// One swap in so many is made blindly, to get out of a dead end.
const BLIND_EVERY: u32 = 40;
/// One repeated meeting outweighs any repeated positions.
const MEETING: i64 = 10_000;

/// What earlier rounds mean for the next.
#[derive(Default)]
pub struct Past {
    meetings: HashMap<(Uuid, Uuid), i64>,
    positions: HashMap<Uuid, [i64; 4]>,
    small_tables: HashMap<Uuid, u32>,
}

impl Past {
    /// Adds a table, with its players in turn order.
    pub fn add(&mut self, table: &[Uuid]) {
        for (position, &player) in table.iter().enumerate().take(4) {
            self.positions.entry(player).or_default()[position] += 1;
            *self.small_tables.entry(player).or_default() += u32::from(table.len() < 4);
            table[..position].iter().for_each(|&other| self.keep_apart(player, other));
        }
    }

    /// Counts two players as having met.
    pub fn keep_apart(&mut self, one: Uuid, other: Uuid) {
        *self.meetings.entry((one.min(other), one.max(other))).or_default() += 1;
    }

    fn small_tables(&self, player: Uuid) -> u32 {
        self.small_tables.get(&player).copied().unwrap_or_default()
    }

    fn repeats(&self, table: &[Uuid]) -> i64 {
        let pairs =
            table.iter().enumerate().flat_map(|(index, &one)| table[..index].iter().map(move |&other| (one, other)));
        pairs
            .filter_map(|(one, other)| self.meetings.get(&(one.min(other), one.max(other))))
            .map(|times| times * times)
            .sum()
    }

    fn old_positions(&self, table: &[Uuid]) -> i64 {
        table.iter().enumerate().filter_map(|(position, player)| Some(self.positions.get(player)?[position])).sum()
    }
}

/// The tables of a round, each in turn order. Only two players, or five, leave a table of two.
pub fn seat_round(players: &[Uuid], past: &Past, seed: [u8; 32]) -> Vec<Vec<Uuid>> {
    let (mut players, mut random) = (players.to_vec(), StdRng::from_seed(seed));
    players.shuffle(&mut random);
    players.sort_by_key(|&player| std::cmp::Reverse(past.small_tables(player)));
    let threes = (4 - players.len() % 4) % 4;
    let (at_four, at_three) = players.split_at(players.len().saturating_sub(3 * threes));
    let tables = at_four.chunks(4).chain(at_three.chunks(3)).map(<[Uuid]>::to_vec).collect();

    let mut search = Search { tables, past, random };
    search.improve(true, |table| past.repeats(table));
    search.improve(false, |table| MEETING * past.repeats(table) + past.old_positions(table));
    search.tables
}

struct Search<'a> {
    tables: Vec<Vec<Uuid>>,
    past: &'a Past,
    random: StdRng,
}

type Place = (usize, usize);

impl Search<'_> {
    fn improve(&mut self, may_worsen: bool, cost: impl Fn(&[Uuid]) -> i64) {
        let mut costs: Vec<i64> = self.tables.iter().map(|table| cost(table)).collect();
        let mut best = (costs.iter().sum::<i64>(), self.tables.clone());
        for _ in 0..SWAPS {
            let flawed: Vec<usize> = (0..costs.len()).filter(|&table| costs[table] > 0).collect();
            if flawed.is_empty() {
                return;
            }
            let table = flawed[self.random.random_range(0..flawed.len())];
            let own = self.place_at(table);
            let is_blind = may_worsen && self.random.random_ratio(1, BLIND_EVERY);
            let Some((change, other)) = self.best_partner(own, if is_blind { 1 } else { PARTNERS }, &costs, &cost)
            else {
                continue;
            };
            if change > 0 && !is_blind {
                continue;
            }
            let total: i64 = costs.iter().sum();
            if change > 0 && total < best.0 {
                best = (total, self.tables.clone());
            }
            self.swap(own, other);
            [own.0, other.0].into_iter().for_each(|table| costs[table] = cost(&self.tables[table]));
        }
        if best.0 < costs.iter().sum() {
            self.tables = best.1;
        }
    }

    /// The last tries are at its own table, where a swap changes nothing but positions.
    fn best_partner(
        &mut self,
        own: Place,
        tries: usize,
        costs: &[i64],
        cost: impl Fn(&[Uuid]) -> i64,
    ) -> Option<(i64, Place)> {
        let mut best: Option<(i64, Place)> = None;
        for attempt in 0..tries {
            let table =
                if tries - attempt > 3 || tries == 1 { self.random.random_range(0..costs.len()) } else { own.0 };
            let other = self.place_at(table);
            if other == own || !self.is_fair(own, other) {
                continue;
            }
            self.swap(own, other);
            let change_at = |table: usize| cost(&self.tables[table]) - costs[table];
            let change = change_at(own.0) + if other.0 == own.0 { 0 } else { change_at(other.0) };
            self.swap(own, other);
            if best.is_none_or(|(least, _)| change < least) {
                best = Some((change, other));
            }
        }
        best
    }

    /// The small tables stay with those who have had the fewest.
    fn is_fair(&self, one: Place, other: Place) -> bool {
        let [one, other] = [one, other]
            .map(|(table, seat)| (self.tables[table].len() == 4, self.past.small_tables(self.tables[table][seat])));
        one.0 == other.0 || one.1 == other.1
    }

    fn place_at(&mut self, table: usize) -> Place {
        (table, self.random.random_range(0..self.tables[table].len()))
    }

    fn swap(&mut self, one: Place, other: Place) {
        let player = self.tables[one.0][one.1];
        self.tables[one.0][one.1] = std::mem::replace(&mut self.tables[other.0][other.1], player);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// Each round's tables, with the repeated meetings and positions of all.
    fn play(count: u128, rounds: u8, seed: u8) -> (Vec<Vec<Vec<Uuid>>>, Past, [i64; 2]) {
        let players: Vec<Uuid> = (0..count).map(Uuid::from_u128).collect();
        let (mut past, mut all, mut repeated) = (Past::default(), Vec::new(), [0, 0]);
        for round in 0..rounds {
            let tables = seat_round(&players, &past, std::array::from_fn(|index| [seed, round][index % 2]));
            assert_eq!(tables.concat().into_iter().collect::<HashSet<_>>().len(), players.len());
            assert_eq!(tables.concat().len(), players.len());
            for table in &tables {
                repeated = [repeated[0] + past.repeats(table), repeated[1] + past.old_positions(table)];
                past.add(table);
            }
            all.push(tables);
        }
        (all, past, repeated)
    }

    #[test]
    fn over_three_rounds_no_pair_meets_twice() {
        let small = [16, 20, 22, 24, 32].into_iter().flat_map(|count| (0..20).map(move |seed| (count, seed)));
        for (count, seed) in small.chain((33..=200).map(|count| (count, count as u8))) {
            let (rounds, ..) = play(count, 3, seed);
            let mut met = HashSet::new();
            for table in rounds.concat() {
                for (one, other) in table.iter().flat_map(|one| table.iter().map(move |other| (*one, *other))) {
                    assert!(one == other || met.insert((one, other)), "{count} players, seed {seed}");
                }
            }
        }
    }

    #[test]
    fn there_are_as_few_tables_of_three_as_can_be_and_everybody_gets_their_share() {
        for count in (3..=30).filter(|&count| count != 5) {
            let (rounds, past, _) = play(count, 3, 1);
            for tables in rounds {
                assert!(tables.iter().all(|table| matches!(table.len(), 3 | 4)));
                assert_eq!(tables.len() as u128, count.div_ceil(4));
            }
            let shares = past.small_tables.values();
            assert!(shares.clone().max().unwrap() - shares.min().unwrap() <= 1, "{count} players");
        }
    }

    #[test]
    fn two_or_five_leave_a_table_of_two() {
        let sizes = |count| play(count, 1, 1).0[0].iter().map(Vec::len).collect::<Vec<_>>();
        assert_eq!((sizes(2), sizes(5)), (vec![2], vec![3, 2]));
    }

    #[test]
    fn where_there_is_room_nobody_has_a_turn_position_twice() {
        for count in [4, 32, 40, 100] {
            assert_eq!(play(count, 3, 1).2[1], 0, "{count} players");
        }
    }
}
