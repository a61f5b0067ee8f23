//! One seat's clock: a free time for each decision, then a reserve for the whole game.

use hexhall_proto::Error;
use hexhall_proto::v1 as pb;
use time::{Duration, OffsetDateTime};

const MAX_DECISION_SECONDS: i32 = 14 * 24 * 3600;
const MAX_RESERVE_SECONDS: i32 = 30 * 24 * 3600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    per_decision: Duration,
    reserve: Duration,
    running: Option<Running>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Running {
    decision: u32,
    /// When the reserve begins to drain.
    free_until: OffsetDateTime,
}

impl Clock {
    pub(crate) fn new(terms: &pb::Clock) -> Result<Self, Error> {
        let within = |field: &str, seconds: i32, least: i32, most: i32| {
            if (least..=most).contains(&seconds) {
                return Ok(Duration::seconds(seconds.into()));
            }
            Err(Error::invalid(
                "INVALID_CLOCK",
                format!("clock.{field} is {seconds}, and must be from {least} to {most}."),
            ))
        };
        Ok(Self {
            per_decision: within("decisionSeconds", terms.decision_seconds, 1, MAX_DECISION_SECONDS)?,
            reserve: within("reserveSeconds", terms.reserve_seconds, 0, MAX_RESERVE_SECONDS)?,
            running: None,
        })
    }

    /// Follows the seat's open decision: one that has closed is charged, and a new one is timed.
    pub(crate) fn follow(&mut self, decision: Option<u32>, now: OffsetDateTime) {
        if self.running.map(|running| running.decision) == decision {
            return;
        }
        if let Some(running) = self.running {
            self.reserve -= (now - running.free_until).clamp(Duration::ZERO, self.reserve);
        }
        self.running = decision.map(|decision| Running { decision, free_until: now.saturating_add(self.per_decision) });
    }

    /// Gives back time during which the player could not have moved.
    pub(crate) fn credit(&mut self, downtime: Duration) {
        if let Some(running) = &mut self.running {
            running.free_until = running.free_until.saturating_add(downtime);
        }
    }

    pub(crate) fn add_to_reserve(&mut self, time: Duration) {
        self.reserve = self.reserve.saturating_add(time);
    }

    pub(crate) fn deadline(&self) -> Option<OffsetDateTime> {
        Some(self.running?.free_until.saturating_add(self.reserve))
    }

    pub(crate) fn reserve(&self) -> Duration {
        self.reserve
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(seconds: i64) -> OffsetDateTime {
        OffsetDateTime::UNIX_EPOCH + Duration::seconds(seconds)
    }

    /// Ten seconds a decision and sixty in reserve, running since 0.
    fn running() -> Clock {
        let mut clock = Clock::new(&pb::Clock { decision_seconds: 10, reserve_seconds: 60 }).unwrap();
        clock.follow(Some(1), at(0));
        clock
    }

    #[test]
    fn only_time_beyond_the_free_time_drains_the_reserve() {
        let mut clock = running();
        clock.follow(Some(2), at(9));
        assert_eq!(clock.deadline(), Some(at(79)));
        clock.follow(None, at(34));
        assert_eq!((clock.deadline(), clock.reserve().whole_seconds()), (None, 45));
    }

    #[test]
    fn the_moves_of_others_do_not_restart_an_open_decision() {
        let mut clock = running();
        clock.follow(Some(1), at(30));
        assert_eq!(clock.deadline(), Some(at(70)));
    }

    #[test]
    fn a_spent_reserve_leaves_the_free_time() {
        let mut clock = running();
        clock.follow(Some(2), at(500));
        assert_eq!(clock.deadline(), Some(at(510)));
    }

    #[test]
    fn downtime_is_charged_to_nobody() {
        let mut clock = running();
        clock.credit(Duration::seconds(1000));
        clock.follow(None, at(1005));
        assert_eq!(clock.reserve().whole_seconds(), 60);
    }
}
