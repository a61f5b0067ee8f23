use std::sync::Arc;

use hexhall_bots::Bot;
use hexhall_rules::{Design, Rules, Ruleset, Value};

use crate::playtest::OptionSet;
use crate::sweep::spec;
use crate::{PlanError, Playtest, Sweep, Target};

pub(crate) const MOST_BOTS: usize = 6;
pub(crate) const MOST_GAMES: u64 = 10_000_000;
pub(crate) const MOST_SETS: usize = 2_000;

type Setting = (&'static str, Value);

/// What to playtest.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The game.
    pub ruleset: &'static Ruleset,
    /// The map, if not the ruleset's own.
    pub map: Option<Design>,
    /// The strategies to compare. They meet in every seat order.
    pub bots: Vec<Bot>,
    /// The sizes of table.
    pub players: Vec<usize>,
    /// The options that hold wherever no sweep sets them.
    pub options: Vec<(String, Value)>,
    /// The options to vary.
    pub sweeps: Vec<Sweep>,
    /// Whether each swept value is tried alone beside the baseline, and not in every combination.
    pub one_at_a_time: bool,
    /// The win rates to aim for. Without any, Artisan's three strategies at tables of two and three
    /// have their designer's.
    pub targets: Vec<Target>,
    /// The games for each option set and size of table, rounded up so that all seatings get as many.
    pub games: u64,
    /// Decides every game.
    pub seed: u64,
}

impl Plan {
    /// A playtest of the default options. In Artisan the designer's strategies play at tables of two
    /// and three (A41); elsewhere `easy` and `medium` play at a table of four, or as near as can be.
    pub fn new(ruleset: &'static Ruleset) -> Self {
        let (bots, players) = match ruleset.id() {
            "artisan" => (Bot::ARTISANS.to_vec(), vec![2, 3]),
            _ => (vec![Bot::Easy, Bot::Medium], vec![4.clamp(*ruleset.players().start(), *ruleset.players().end())]),
        };
        let (options, sweeps, targets) = Default::default();
        Self { ruleset, map: None, bots, players, options, sweeps, one_at_a_time: false, targets, games: 600, seed: 0 }
    }

    /// Checks all of it, so that no mistake shows only after hours of play.
    pub fn prepare(mut self) -> Result<Playtest, PlanError> {
        self.players.sort_unstable();
        self.players.dedup();
        self.check()?;
        let designed = Target::ARTISAN.map(|target| target.bot);
        let is_as_designed = self.bots.len() == designed.len() && designed.iter().all(|bot| self.bots.contains(bot));
        if self.targets.is_empty() && self.ruleset.id() == "artisan" && self.players == [2, 3] && is_as_designed {
            self.targets = Target::ARTISAN.to_vec();
        }

        let mut axes: Vec<(&'static str, Vec<Value>)> = Vec::new();
        for sweep in &self.sweeps {
            let (key, values) = sweep.resolve(self.ruleset)?;
            if axes.iter().any(|&(earlier, _)| earlier == key) {
                return Err(PlanError::SweptTwice(key));
            }
            axes.push((key, values));
        }
        let mut sets: Vec<OptionSet> = Vec::new();
        for changes in self.changes(&axes)? {
            let set = self.option_set(&changes)?;
            if !sets.iter().any(|earlier| earlier.rules[0].options().eq(set.rules[0].options())) {
                sets.push(set);
            }
        }
        let fixed = self.option_set(&[])?.rules;
        let key = |(key, _): &(String, Value)| spec(self.ruleset, key).map(|spec| spec.key);
        let fixed = spelled(&fixed[0], &self.options.iter().map(key).collect::<Result<Vec<_>, _>>()?);
        Ok(Playtest::new(self, fixed, sets))
    }

    fn check(&self) -> Result<(), PlanError> {
        let has_repeat = (1..self.bots.len()).any(|index| self.bots[..index].contains(&self.bots[index]));
        let is_stray = |target: &&Target| {
            !self.bots.contains(&target.bot) || self.targets.iter().filter(|other| other.bot == target.bot).count() > 1
        };
        if !(1..=MOST_BOTS).contains(&self.bots.len()) || has_repeat {
            Err(PlanError::Bots)
        } else if self.players.is_empty() {
            Err(PlanError::Players)
        } else if !(1..=MOST_GAMES).contains(&self.games) {
            Err(PlanError::Games)
        } else {
            self.targets.iter().find(is_stray).map_or(Ok(()), |target| Err(PlanError::StrayTarget(target.bot)))
        }
    }

    /// What each option set changes.
    fn changes(&self, axes: &[(&'static str, Vec<Value>)]) -> Result<Vec<Vec<Setting>>, PlanError> {
        let mut sets = vec![Vec::new()];
        for (key, values) in axes {
            let count = if self.one_at_a_time { sets.len() + values.len() } else { sets.len() * values.len() };
            if count > MOST_SETS {
                return Err(PlanError::TooManySets);
            }
            let settings = values.iter().map(|value| vec![(*key, value.clone())]);
            if self.one_at_a_time {
                sets.extend(settings);
            } else {
                let extended = |set: Vec<Setting>| settings.clone().map(move |more| [set.clone(), more].concat());
                sets = sets.into_iter().flat_map(extended).collect();
            }
        }
        Ok(sets)
    }

    fn option_set(&self, changes: &[Setting]) -> Result<OptionSet, PlanError> {
        let swept: Vec<_> = changes.iter().map(|&(key, _)| key).collect();
        let mut options = self.options.clone();
        options.retain(|(key, _)| !spec(self.ruleset, key).is_ok_and(|spec| swept.contains(&spec.key)));
        options.extend(changes.iter().map(|(key, value)| ((*key).to_owned(), value.clone())));
        let compile = |&players: &usize| match &self.map {
            Some(design) => Rules::on_map(self.ruleset, players, &options, design).map(Arc::new),
            None => Rules::new(self.ruleset, players, &options).map(Arc::new),
        };
        let rules = self.players.iter().map(compile).collect::<Result<Vec<_>, _>>()?;
        Ok(OptionSet { changes: spelled(&rules[0], &swept), rules })
    }
}

/// These options as the rules spell them, so that nothing that was typed reaches a report.
fn spelled(rules: &Rules, keys: &[&'static str]) -> Vec<Setting> {
    let setting = |key: &&str| rules.options().find(|(known, _)| known == key).map(|(key, value)| (key, value.clone()));
    keys.iter().filter_map(setting).collect()
}
