//! Times and durations to and from their protobuf forms.

use prost_types::Timestamp;
use time::{Duration, OffsetDateTime};

/// A time in the API's form.
pub fn to_timestamp(time: OffsetDateTime) -> Timestamp {
    Timestamp { seconds: time.unix_timestamp(), nanos: time.nanosecond() as i32 }
}

/// The time that a timestamp names, if it is a valid one.
pub fn from_timestamp(timestamp: &Timestamp) -> Option<OffsetDateTime> {
    let time = OffsetDateTime::from_unix_timestamp(timestamp.seconds).ok()?;
    time.replace_nanosecond(u32::try_from(timestamp.nanos).ok()?).ok()
}

pub(crate) fn to_duration(duration: Duration) -> prost_types::Duration {
    prost_types::Duration { seconds: duration.whole_seconds(), nanos: duration.subsec_nanoseconds() }
}

pub(crate) fn from_duration(duration: &prost_types::Duration) -> Option<Duration> {
    let seconds = u32::try_from(duration.seconds).ok()?;
    (0..1_000_000_000).contains(&duration.nanos).then(|| Duration::new(seconds.into(), duration.nanos))
}
