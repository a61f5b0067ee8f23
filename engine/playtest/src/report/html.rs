use super::chart::Chart;
use super::{Report, Row, settings};
use crate::measure::Measure;

const MOST_ROWS: usize = 60;

impl Report {
    /// One page with charts, which needs no other file, no network and no script.
    pub fn html(&self) -> String {
        let (rows, name) = (self.selection(MOST_ROWS), escaped(self.playtest.plan.ruleset.name()));
        let mut html = format!(
            "<!doctype html>\n<html lang=en><meta charset=utf-8>\
             <meta name=viewport content=\"width=device-width, initial-scale=1\">\
             <title>Playtest of {name}</title><style>{}</style>\n<main><h1>Playtest of {name}</h1>",
            include_str!("style.css"),
        );
        html += &self.introduction();
        let chart = Chart {
            title: "Win rate by strategy",
            note: &format!(
                "The share of its seats from which each bot won, as the mean over the sizes of table. {}",
                self.playtest.plan.targets.first().map_or("", |_| "The miss sums how far each is from its target."),
            ),
            table: None,
            columns: self.bot_measures(),
            even: None,
        };
        html += &format!("<h2>Balance</h2>{}{}", self.verdict(), chart.html(&rows));
        html.extend((0..self.playtest.tables.len()).map(|table| self.table(table, &rows)));
        html + "</main></html>\n"
    }

    fn introduction(&self) -> String {
        let playtest = &self.playtest;
        let tables = playtest.tables.iter().map(|table| format!("{} with {} players", table.games, table.players));
        let mut html = format!(
            "<p>{} games from seed {}. Each option set played {}, with the bots in every seat order. \
             Shared wins are split.</p>",
            playtest.games(),
            playtest.plan.seed,
            tables.collect::<Vec<_>>().join(" and "),
        );
        html += &match escaped(&settings(&playtest.fixed).join(" ")).as_str() {
            "" => "<p>Options that a row does not name have their defaults.</p>".to_owned(),
            fixed => format!("<p>Unless a row says otherwise, <code>{fixed}</code> and the defaults hold.</p>"),
        };
        html.extend(self.omission(MOST_ROWS).map(|note| format!("<p>{note}</p>")));
        let marks = [("bar", "measured"), ("interval", "95% confidence interval"), ("even", "an even share")];
        let marks = marks.into_iter().chain(playtest.plan.targets.first().map(|_| ("target", "target")));
        html += "<ul class=legend>";
        html.extend(marks.map(|(class, meaning)| format!("<li><span><i class={class}></i></span>{meaning}")));
        html += "</ul><nav>";
        html.extend(playtest.tables.iter().map(|table| format!("<a href=#players-{0}>{0} players</a>", table.players)));
        html + "</nav>"
    }

    fn verdict(&self) -> String {
        let misses = self.rows().filter_map(|row| Some((row, row.miss()?)));
        let Some((row, miss)) = misses.min_by(|a, b| a.1.total_cmp(&b.1)) else { return String::new() };
        let result = match miss {
            0.0 => "meets every target".to_owned(),
            _ => format!("misses the targets by {miss:.1} percentage points in all"),
        };
        let label = escaped(&row.label());
        match self.findings.len() {
            1 => format!("<p class=verdict>This option set {result}.</p>"),
            _ => format!(
                "<p class=verdict>The closest option set, <code>{label}</code>, {result}. \
                 The best of many is flattered by luck: confirm it with another seed.</p>"
            ),
        }
    }

    fn table(&self, table: usize, rows: &[Row<'_>]) -> String {
        let players = self.playtest.tables[table].players;
        let even = Some(100.0 / players as f64);
        let of = |kinds: &[&str]| -> Vec<_> {
            let is_shown = |&measure: &Measure| {
                kinds.contains(&measure.name().0) && rows.iter().any(|row| row.estimate(Some(table), measure).is_some())
            };
            self.measures.iter().copied().filter(is_shown).collect()
        };
        let chart = |title, note, columns, even| Chart { title, note, table: Some(table), columns, even }.html(rows);
        // With one size of table, the mean above is this very chart.
        let bots = if self.playtest.tables.len() > 1 { self.bot_measures() } else { Vec::new() };
        [
            format!("<h2 id=players-{players}>{players} players</h2>"),
            chart("Win rate by strategy", "The share of its seats from which each bot won.", bots, even),
            chart("Win rate by seat", "Seat 0 places first.", of(&["seat_wins"]), even),
            chart("Game length", "The mean length, and how games ended.", of(&["length", "ending"]), None),
            chart("Awards held", "The share of games that ended with a holder.", of(&["award_held"]), None),
            chart("Win rate of award holders", "Of those who held it at the end.", of(&["holder_wins"]), even),
            chart("Rows completed", "In a mean game, by all seats together.", of(&["row_completions"]), None),
            chart("Counters", "In a mean game, of all seats together.", of(&["tiles", "tally"]), None),
            chart("Pieces", "On the board at the end of a mean game, of all seats together.", of(&["pieces"]), None),
        ]
        .concat()
    }
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
