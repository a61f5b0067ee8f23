//! A table with a row for each option set, whose cells are small charts.

use super::Row;
use super::html::escaped;
use crate::measure::Measure;
use crate::sample::Estimate;

/// Beyond so many columns there is no room for bars, and the cells are shaded instead.
const MOST_BARS: usize = 6;
/// How many colours the style sheet has for columns.
const COLORS: usize = 6;

pub(super) struct Chart<'a> {
    pub(super) title: &'a str,
    pub(super) note: &'a str,
    /// The size of table, or `None` for the mean of all.
    pub(super) table: Option<usize>,
    pub(super) columns: Vec<Measure>,
    /// The win rate that means no advantage.
    pub(super) even: Option<f64>,
}

impl Chart<'_> {
    pub(super) fn html(&self, rows: &[Row<'_>]) -> String {
        let Some(&first) = rows.first().filter(|_| !self.columns.is_empty()) else { return String::new() };
        let has_miss = self.table.is_none() && first.miss().is_some();
        let mut html =
            format!("<section><h3>{}</h3><p>{}</p><div class=scroll><table><thead><tr>", self.title, self.note);
        html += "<th>Options";
        for &measure in &self.columns {
            let target = self.target(first, measure).map(|(low, high)| format!(" <small>target {low}–{high}%</small>"));
            html += &format!("<th>{}{}", heading(measure), target.unwrap_or_default());
        }
        html += if has_miss { "<th class=miss>Miss<tbody>" } else { "<tbody>" };

        let scales: Vec<_> = self.columns.iter().map(|&measure| self.scale(rows, measure)).collect();
        for &row in rows {
            html += &format!("<tr><th scope=row>{}", escaped(&row.label()));
            for (index, (&measure, &scale)) in self.columns.iter().zip(&scales).enumerate() {
                html += &self.cell(row, measure, scale, index % COLORS);
            }
            html.extend(row.miss().filter(|_| has_miss).map(|miss| format!("<td class=miss>{miss:.1}")));
        }
        html + "</table></div></section>\n"
    }

    fn target(&self, row: Row<'_>, measure: Measure) -> Option<(f64, f64)> {
        let mut targets = row.report.playtest.plan.targets.iter().filter(|_| self.table.is_none());
        targets.find(|target| Measure::BotWins(target.bot.name()) == measure).map(|target| (target.low, target.high))
    }

    /// The figure that fills a cell. Like things share one scale.
    fn scale(&self, rows: &[Row<'_>], measure: Measure) -> f64 {
        let is_alike = |other: &&Measure| match measure {
            Measure::Row(_) | Measure::TilesDrafted | Measure::TilesProduced => other.name().0 == measure.name().0,
            _ => **other == measure,
        };
        let alike = self.columns.iter().filter(is_alike);
        let estimates = alike.flat_map(|&other| rows.iter().filter_map(move |row| row.estimate(self.table, other)));
        if measure.is_rate() { 100.0 } else { estimates.fold(f64::EPSILON, |most, found| most.max(found.high)) }
    }

    fn cell(&self, row: Row<'_>, measure: Measure, scale: f64, color: usize) -> String {
        let Some(Estimate { value, low, high, count }) = row.estimate(self.table, measure) else {
            return "<td class=none>–".to_owned();
        };
        let figure = |value: f64| match value {
            _ if measure.is_rate() => format!("{value:.1}%"),
            ..10.0 => format!("{value:.2}"),
            _ => format!("{value:.1}"),
        };
        let (shown, share) = (figure(value), |value: f64| 100.0 * value / scale);
        let title = format!("95% interval {} to {}, of {count}", figure(low), figure(high));
        if self.columns.len() > MOST_BARS {
            return format!("<td class=shaded style=\"--share:{:.0}%\" title=\"{title}\">{shown}", 0.55 * share(value));
        }
        let span = |class: &str, from: f64, to: f64| {
            format!("<i class={class} style=\"left:{:.1}%;width:{:.1}%\"></i>", share(from), share(to - from))
        };
        let mut marks = self.target(row, measure).map(|(low, high)| span("target", low, high)).unwrap_or_default();
        marks += &(span("bar", 0.0, value) + &span("interval", low, high));
        marks.extend(self.even.map(|even| span("even", even, even)));
        format!("<td class=c{color} title=\"{title}\"><div class=cell><b>{shown}</b><span>{marks}</span></div>")
    }
}

fn heading(measure: Measure) -> String {
    match measure {
        Measure::SeatWins(seat) => format!("seat {seat}"),
        Measure::Row(row) => format!("row {row}"),
        Measure::Ending(Some(_)) => format!("ended by {}", measure.name().1.replace('_', " ")),
        Measure::TilesDrafted | Measure::TilesProduced => format!("tiles {}", measure.name().1),
        _ => measure.name().1.replace('_', " "),
    }
}
