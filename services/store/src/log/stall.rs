//! Tells a log that does not take appends from a commit that failed once.

use std::time::{Duration, Instant};

/// Trouble that has lasted this long is a stall.
const SHORTEST: Duration = Duration::from_secs(1);
/// After its last failure a stall counts as over, though nobody may have tried since.
const FADES_AFTER: Duration = Duration::from_secs(3);
/// Failures that lie further apart are not one stall.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

/// The commits since the last that succeeded.
#[derive(Clone, Copy, Default)]
pub(super) enum Attempts {
    #[default]
    None,
    Waiting {
        first: Instant,
    },
    Failed {
        first: Instant,
        last: Instant,
    },
}

impl Attempts {
    pub(super) fn begin(&mut self, now: Instant) {
        *self = match *self {
            Self::Failed { first, last } if now - last < LONGEST_PAUSE => Self::Waiting { first },
            _ => Self::Waiting { first: now },
        };
    }

    pub(super) fn end(&mut self, succeeded: bool, now: Instant) {
        *self = match *self {
            Self::Waiting { first } if !succeeded => Self::Failed { first, last: now },
            _ => Self::None,
        };
    }

    pub(super) fn stalled_for(self, now: Instant) -> Option<Duration> {
        let (first, last) = match self {
            Self::None => return None,
            Self::Waiting { first } => (first, now),
            Self::Failed { first, last } => (first, last),
        };
        (last - first >= SHORTEST && now - last < FADES_AFTER).then(|| now - first)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_quick_failure_is_no_stall_but_repeated_ones_and_a_long_wait_are() {
        let (start, mut attempts) = (Instant::now(), Attempts::default());
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut fail = |seconds| {
            attempts.begin(at(seconds));
            attempts.end(false, at(seconds));
            attempts
        };
        assert_eq!(fail(0).stalled_for(at(2)), None);
        assert_eq!(fail(4).stalled_for(at(5)), Some(Duration::from_secs(5)));
        assert_eq!(fail(5).stalled_for(at(9)), None);
        assert_eq!(fail(60).stalled_for(at(61)), None);

        attempts.begin(at(100));
        assert_eq!(attempts.stalled_for(at(120)), Some(Duration::from_secs(20)));
        attempts.end(true, at(120));
        assert_eq!(attempts.stalled_for(at(120)), None);
    }
}
