use std::fmt;

use super::Report;
use crate::measure::Measure;

const MOST_ROWS: usize = 40;

/// Each option set's win rates and length, as means over the sizes of table.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut columns = self.bot_measures();
        columns.extend([Measure::Rounds, Measure::Turns].into_iter().filter(|length| self.measures.contains(length)));
        let width = |measure: Measure| measure.name().1.len().max(6) + 2;
        for &measure in &columns {
            write!(f, "{:>1$}", measure.name().1, width(measure))?;
        }
        writeln!(f, "{}  options", if self.playtest.plan.targets.is_empty() { "" } else { "    miss" })?;
        for row in self.selection(MOST_ROWS) {
            for &measure in &columns {
                let unit = if measure.is_rate() { "%" } else { "" };
                let figure = row.estimate(None, measure).map(|found| format!("{:.1}{unit}", found.value));
                write!(f, "{:>1$}", figure.unwrap_or_default(), width(measure))?;
            }
            writeln!(f, "{}  {}", row.miss().map(|miss| format!("{miss:8.1}")).unwrap_or_default(), row.label())?;
        }
        self.omission(MOST_ROWS).map_or(Ok(()), |note| writeln!(f, "{note}"))
    }
}
