//! When a game makes its next move.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

/// Moments at random, as from people who don't know of each other. They are drawn regardless of
/// the server's answers, so a game that was held up hurries to catch up.
pub(super) struct Pace {
    mean_gap: Option<Duration>,
    due: Instant,
}

impl Pace {
    pub(super) fn new(moves_a_second: Option<u32>, games: u32) -> Self {
        Self { mean_gap: moves_a_second.map(|rate| Duration::from_secs(games.into()) / rate), due: Instant::now() }
    }

    pub(super) async fn wait(&mut self) {
        if let Some(mean_gap) = self.mean_gap {
            self.due += mean_gap.mul_f64(-(1.0 - rand::random::<f64>()).ln());
            sleep_until(self.due).await;
        }
    }
}
