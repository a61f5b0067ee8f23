//! When a failed delivery is tried again.

use std::{
    num::IntErrorKind,
    time::{Duration, SystemTime},
};

/// No wait is longer, whether it is ours or the receiver's.
const MAX_WAIT: Duration = Duration::from_hours(1);

/// With the backoff, these take three days. Time during which the server is down uses up none.
const MAX_ATTEMPTS: i32 = 84;

/// The wait after this many failed attempts, or `None` to give up.
pub(crate) fn backoff(attempts: i32) -> Option<Duration> {
    let doubled = Duration::from_secs(1 << (attempts - 1).clamp(0, 20));
    (attempts < MAX_ATTEMPTS).then_some(doubled.min(MAX_WAIT))
}

/// The wait that a `Retry-After` header asks for, in seconds or as a date, if it asks for one.
pub(crate) fn retry_after(header: &str, now: SystemTime) -> Option<Duration> {
    let wait = match header.parse() {
        Ok(seconds) => Duration::from_secs(seconds),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => MAX_WAIT,
        Err(_) => httpdate::parse_http_date(header).ok()?.duration_since(now).ok()?,
    };
    Some(wait.min(MAX_WAIT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attempts_start_a_second_apart_and_go_on_for_three_days() {
        let waits: Vec<Duration> = (1..).map_while(backoff).collect();
        assert_eq!(waits[..3], [1, 2, 4].map(Duration::from_secs));
        assert_eq!(waits.iter().sum::<Duration>().as_secs() / 3600, 72);
    }

    #[test]
    fn a_receiver_can_ask_for_up_to_an_hour_in_seconds_or_by_any_form_of_date() {
        let now = time::macros::datetime!(2030-01-31 12:00 UTC).into();
        for (header, seconds) in [
            ("120", Some(120)),
            ("86400", Some(3600)),
            ("99999999999999999999999", Some(3600)),
            ("Thu, 31 Jan 2030 12:05:00 GMT", Some(300)),
            ("Thursday, 31-Jan-30 12:05:00 GMT", Some(300)),
            ("Thu Jan 31 12:05:00 2030", Some(300)),
            ("Fri, 31 Dec 9999 23:59:59 GMT", Some(3600)),
            ("Thu, 31 Jan 2030 11:00:00 GMT", None),
            ("-5", None),
            ("soon", None),
            ("", None),
        ] {
            assert_eq!(retry_after(header, now), seconds.map(Duration::from_secs), "{header}");
        }
    }
}
