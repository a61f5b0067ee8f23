//! What a run has counted.

use std::{
    collections::BTreeMap,
    fmt,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use hdrhistogram::Histogram;
use serde_json::{Value, json};

/// Messages can hold ids, so there may be as many as there are errors.
const MAX_CAUSES: usize = 20;
const SIGNIFICANT_DIGITS: u8 = 3;

pub(super) struct Score(Mutex<Report>);

#[derive(Clone)]
pub(super) struct Report {
    pub(super) moves: u64,
    pub(super) failures: BTreeMap<String, u64>,
    games: u64,
    microseconds: Histogram<u64>,
    length: Duration,
}

impl Score {
    pub(super) fn new() -> anyhow::Result<Self> {
        let microseconds = Histogram::new(SIGNIFICANT_DIGITS)?;
        Ok(Self(Mutex::new(Report {
            moves: 0,
            failures: BTreeMap::new(),
            games: 0,
            microseconds,
            length: Duration::ZERO,
        })))
    }

    /// Counts a move, with the time that it took to reach each opponent.
    pub(super) fn note_move(&self, delays: impl Iterator<Item = Duration>) {
        let mut report = self.lock();
        report.moves += 1;
        for delay in delays {
            // The histogram grows to fit.
            report.microseconds.record(delay.as_micros() as u64).ok();
        }
    }

    pub(super) fn note_game(&self) {
        self.lock().games += 1;
    }

    pub(super) fn note_failure(&self, cause: String) {
        let failures = &mut self.lock().failures;
        let has_room = failures.len() < MAX_CAUSES || failures.contains_key(&cause);
        *failures.entry(if has_room { cause } else { "other causes".into() }).or_default() += 1;
    }

    pub(super) fn report(&self, length: Duration) -> Report {
        Report { length, ..self.lock().clone() }
    }

    fn lock(&self) -> MutexGuard<'_, Report> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Report {
    pub(super) fn json(&self) -> Value {
        json!({
            "moves": self.moves,
            "errors": self.errors(),
            "p50Ms": self.milliseconds(0.5),
            "p99Ms": self.milliseconds(0.99),
            "maxMs": self.milliseconds(1.0),
            "movesPerSecond": self.rate().round(),
            "gamesFinished": self.games,
        })
    }

    fn errors(&self) -> u64 {
        self.failures.values().sum()
    }

    fn rate(&self) -> f64 {
        self.moves as f64 / self.length.as_secs_f64()
    }

    fn milliseconds(&self, quantile: f64) -> f64 {
        self.microseconds.value_at_quantile(quantile) as f64 / 1000.0
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, tail, worst] = [0.5, 0.99, 1.0].map(|quantile| self.milliseconds(quantile));
        writeln!(out, "moves: {}, {:.0} a second", self.moves, self.rate())?;
        writeln!(out, "games finished: {}", self.games)?;
        writeln!(out, "errors: {}", self.errors())?;
        write!(out, "move sent to update received: p50 {median:.1} ms, p99 {tail:.1} ms, worst {worst:.1} ms")
    }
}
