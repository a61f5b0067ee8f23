//! The database's clock, carried between readings by this machine's monotonic one. The machine's
//! wall clock plays no part, so it may be wrong or jump.

use std::ops::Range;
use std::sync::Mutex;
use std::time::Instant;

use time::OffsetDateTime;

use crate::lock;

/// The database's time at one instant.
pub(super) struct Clock(Mutex<(Instant, OffsetDateTime)>);

impl Clock {
    pub(super) fn new(reading: OffsetDateTime, asked: &Range<Instant>) -> Self {
        Self(Mutex::new((asked.end, reading)))
    }

    pub(super) fn now(&self) -> OffsetDateTime {
        self.at(Instant::now())
    }

    fn at(&self, instant: Instant) -> OffsetDateTime {
        let (anchor, time) = *lock(&self.0);
        time + instant.saturating_duration_since(anchor)
    }

    /// The reading was taken at some instant of `asked`. The clock moves only as far as that
    /// requires, so a slow answer does not shake it.
    pub(super) fn correct(&self, reading: OffsetDateTime, asked: &Range<Instant>) {
        let time = self.at(asked.end).clamp(reading, reading + (asked.end - asked.start));
        *lock(&self.0) = (asked.end, time);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_slow_answer_leaves_the_clock_alone_and_a_step_of_the_database_moves_it() {
        let start = Instant::now();
        let instant = |seconds| start + Duration::from_secs(seconds);
        let time = |seconds| OffsetDateTime::UNIX_EPOCH + Duration::from_secs(seconds);
        let clock = Clock::new(time(1000), &(start..start));

        clock.correct(time(1002), &(instant(1)..instant(9)));
        assert_eq!(clock.at(instant(10)), time(1010));
        clock.correct(time(5000), &(instant(10)..instant(11)));
        assert_eq!(clock.at(instant(12)), time(5001));
        clock.correct(time(20), &(instant(12)..instant(13)));
        assert_eq!(clock.at(instant(13)), time(21));
    }
}
