//! The results of a playtest, and the forms in which they are written.

mod chart;
mod csv;
mod html;
mod text;

use std::collections::BTreeSet;

use hexhall_rules::Value;

use crate::Playtest;
use crate::measure::{Findings, Measure};
use crate::sample::Estimate;

/// The results of a playtest. As text it is a short summary.
#[derive(Clone, Debug)]
pub struct Report {
    playtest: Playtest,
    /// For each option set and size of table.
    findings: Vec<Vec<Findings>>,
    /// Those that say something: a counter of another ruleset, say, is always zero.
    measures: BTreeSet<Measure>,
}

/// The results of one option set.
#[derive(Clone, Copy)]
struct Row<'a> {
    report: &'a Report,
    set: usize,
}

impl Report {
    pub(crate) fn new(playtest: Playtest, findings: Vec<Vec<Findings>>) -> Self {
        let mut measures = BTreeSet::new();
        for found in findings.iter().flatten() {
            measures.extend(found.measures().filter(|&measure| {
                !matches!(measure, Measure::Ending(_) | Measure::Tally(_) | Measure::Pieces(_))
                    || found.estimate(measure).is_some_and(|estimate| estimate.value > 0.0)
            }));
        }
        Self { playtest, findings, measures }
    }

    /// In the order of the sweep.
    fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.findings.len()).map(|set| Row { report: self, set })
    }

    /// All in the order of the sweep, or if they are more than `most`, those closest to the targets.
    fn selection(&self, most: usize) -> Vec<Row<'_>> {
        let mut rows: Vec<_> = self.rows().collect();
        if rows.len() > most {
            rows.sort_by(|a, b| a.miss().unwrap_or(0.0).total_cmp(&b.miss().unwrap_or(0.0)));
            rows.truncate(most);
        }
        rows
    }

    /// What to say if [`selection`](Self::selection) leaves some out.
    fn omission(&self, most: usize) -> Option<String> {
        let (all, has_targets) = (self.findings.len(), !self.playtest.plan.targets.is_empty());
        let which = if has_targets { "that come closest to the targets" } else { "that come first" };
        (all > most).then(|| format!("These are the {most} option sets of {all} {which}. The CSV has all."))
    }

    fn bot_measures(&self) -> Vec<Measure> {
        self.playtest.plan.bots.iter().map(|bot| Measure::BotWins(bot.name())).collect()
    }
}

impl Row<'_> {
    fn changes(&self) -> &[(&'static str, Value)] {
        &self.report.playtest.sets[self.set].changes
    }

    fn label(&self) -> String {
        if self.changes().is_empty() { "baseline".to_owned() } else { settings(self.changes()).join(" ") }
    }

    /// At one size of table, or with `None` the mean of all sizes (A41).
    fn estimate(&self, table: Option<usize>, measure: Measure) -> Option<Estimate> {
        let tables = &self.report.findings[self.set];
        if let Some(table) = table {
            return tables[table].estimate(measure);
        }
        let parts: Option<Vec<_>> = tables.iter().map(|found| found.estimate(measure)).collect();
        Some(Estimate::mean_of(&parts?))
    }

    /// By how many percentage points the bots' mean win rates lie outside their targets, in all.
    fn miss(&self) -> Option<f64> {
        let targets = self.report.playtest.plan.targets.iter();
        let misses = targets.filter_map(|target| {
            self.estimate(None, Measure::BotWins(target.bot.name())).map(|rate| target.miss(rate.value))
        });
        misses.reduce(|sum, miss| sum + miss)
    }
}

fn settings(options: &[(&'static str, Value)]) -> Vec<String> {
    options.iter().map(|(key, value)| format!("{key}={value}")).collect()
}
