//! Playing the games of a plan.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use hexhall_bots::{Bot, Simulation};
use hexhall_rules::{Rules, Value};

use crate::measure::{Findings, Tiles};
use crate::seating::seatings;
use crate::{Plan, Report};

/// A plan that has been checked and can be run.
#[derive(Clone, Debug)]
pub struct Playtest {
    pub(crate) plan: Plan,
    /// The plan's options, as the rules spell them.
    pub(crate) fixed: Vec<(&'static str, Value)>,
    pub(crate) sets: Vec<OptionSet>,
    pub(crate) tables: Vec<Table>,
}

/// One of the sets of options that are compared.
#[derive(Clone, Debug)]
pub(crate) struct OptionSet {
    /// What the sweeps set.
    pub(crate) changes: Vec<(&'static str, Value)>,
    /// For each size of table.
    pub(crate) rules: Vec<Arc<Rules>>,
}

/// One size of table.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) players: usize,
    seatings: Vec<Vec<Bot>>,
    /// For each option set.
    pub(crate) games: u64,
}

impl Playtest {
    pub(crate) fn new(plan: Plan, fixed: Vec<(&'static str, Value)>, sets: Vec<OptionSet>) -> Self {
        let table = |&players: &usize| {
            let seatings = seatings(&plan.bots, players);
            Table { players, games: plan.games.next_multiple_of(seatings.len() as u64), seatings }
        };
        Self { tables: plan.players.iter().map(table).collect(), plan, fixed, sets }
    }

    /// How many games it plays in all.
    pub fn games(&self) -> u64 {
        self.games_per_set() * self.sets.len() as u64
    }

    fn games_per_set(&self) -> u64 {
        self.tables.iter().map(|table| table.games).sum()
    }

    /// Plays every game, and calls `progress` after each. The report does not depend on the number
    /// of threads.
    pub fn run(self, threads: NonZeroUsize, progress: impl Fn() + Sync) -> Report {
        let findings = Mutex::new(vec![vec![Findings::default(); self.tables.len()]; self.sets.len()]);
        let next = AtomicU64::new(0);
        let work = || {
            while let Some((set, table, game)) = self.locate(next.fetch_add(1, Ordering::Relaxed)) {
                let found = self.play(set, table, game).unwrap_or_default();
                findings.lock().unwrap_or_else(PoisonError::into_inner)[set][table].merge(found);
                progress();
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.games().min(threads.get() as u64) {
                // The other threads take over the share of one that cannot be started.
                drop(thread::Builder::new().spawn_scoped(scope, work));
            }
            work();
        });
        Report::new(self, findings.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// The option set, the table and the number there of the playtest's n-th game.
    fn locate(&self, nth: u64) -> Option<(usize, usize, u64)> {
        let set = Some((nth / self.games_per_set()) as usize).filter(|&set| set < self.sets.len())?;
        let mut game = nth % self.games_per_set();
        for (index, table) in self.tables.iter().enumerate() {
            if game < table.games {
                return Some((set, index, game));
            }
            game -= table.games;
        }
        None
    }

    /// A game's seed leaves out the option set, so that all sets meet the same boards.
    fn play(&self, set: usize, table: usize, game: u64) -> Option<Findings> {
        let Table { players, seatings, .. } = &self.tables[table];
        let seated = &seatings[(game % seatings.len() as u64) as usize];
        let simulation = Simulation::new(self.sets[set].rules[table].clone(), seated.clone(), self.plan.seed)?;
        // A simulation moves its bots round with each game, and back after one for each seat. The
        // high bits keep the sizes of table apart.
        let number = ((*players as u64) << 32 | game) * *players as u64;
        let mut tiles = Tiles::default();
        let played = simulation.play(number, |state, _, action| tiles.watch(state, action));
        Some(Findings::of(&played, seated, &tiles))
    }
}
