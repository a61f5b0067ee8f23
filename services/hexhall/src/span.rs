//! Lengths of time, as people type them.

use std::time::Duration;

/// Reads `90s`, `15m`, `12h`, `30d`, `2 weeks` and the like. A bare number is seconds.
pub(crate) fn parse(text: &str) -> Result<Duration, String> {
    let text = text.trim().to_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let seconds = match unit {
        "ms" => Some(0.001),
        "" | "s" | "sec" | "second" | "seconds" => Some(1.0),
        "m" | "min" | "minute" | "minutes" => Some(60.0),
        "h" | "hour" | "hours" => Some(3600.0),
        "d" | "day" | "days" => Some(86_400.0),
        "w" | "week" | "weeks" => Some(604_800.0),
        _ => None,
    };
    (number.trim().parse::<f64>().ok().zip(seconds))
        .and_then(|(number, seconds)| Duration::try_from_secs_f64(number * seconds).ok())
        .map(|span| Duration::new(span.as_secs(), span.subsec_millis() * 1_000_000))
        .ok_or_else(|| "expected a number and a unit, like 90s, 15m, 12h or 30d".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_is_a_number_and_a_unit() {
        for text in ["5400", "5400s", "90m", "1.5H", " 90 minutes "] {
            assert_eq!(parse(text), Ok(Duration::from_mins(90)), "{text}");
        }
        for text in ["", "d", "-1d", "1 month", "1h30m", "1e99d"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
