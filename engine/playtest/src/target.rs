use std::fmt;
use std::str::FromStr;

use hexhall_bots::{Bot, Sites};

use crate::PlanError;

/// The range in which a designer wants a bot's win rate, written like `hybrid=50-60`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub(crate) bot: Bot,
    /// In percent.
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Target {
    /// A40.
    pub(crate) const ARTISAN: [Self; 3] = [
        Self { bot: Bot::Aggressive(Sites::Best), low: 35.0, high: 40.0 },
        Self { bot: Bot::Engine(Sites::Best), low: 35.0, high: 40.0 },
        Self { bot: Bot::Hybrid(Sites::Best), low: 50.0, high: 60.0 },
    ];

    /// By how many percentage points a win rate lies outside it.
    pub(crate) fn miss(&self, rate: f64) -> f64 {
        (self.low - rate).max(rate - self.high).max(0.0)
    }
}

impl FromStr for Target {
    type Err = PlanError;

    fn from_str(text: &str) -> Result<Self, PlanError> {
        let (bot, range) = text.split_once('=').ok_or(PlanError::Target)?;
        let range = range.replace("..", "-");
        let (low, high) = range.split_once(['-', '–']).unwrap_or((&range, &range));
        let percent = |text: &str| {
            let number = text.trim().trim_end_matches('%').trim().parse().ok();
            number.filter(|number| (0.0..=100.0).contains(number)).ok_or(PlanError::Target)
        };
        let target = Self { bot: bot.parse()?, low: percent(low)?, high: percent(high)? };
        if target.low <= target.high { Ok(target) } else { Err(PlanError::Target) }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}-{}", self.bot, self.low, self.high)
    }
}
