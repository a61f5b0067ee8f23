//! Lengths of time, as people type them.

use std::time::Duration;

/// Reads `90s`, `1h30m`, `1.5 days`, `1y` and the like, to the millisecond. A bare number is seconds.
/// The error says what was expected.
pub fn parse(text: &str) -> Result<Duration, &'static str> {
    if text.split(|letter: char| !letter.is_alphabetic()).any(|unit| unit == "M") {
        return Err("min or month for M, which could be either");
    }
    let text = text.trim().to_lowercase();
    let span = match text.parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(&text).ok(),
    };
    span.map(|span| Duration::new(span.as_secs(), span.subsec_millis() * 1_000_000))
        .ok_or("a length of time, like 90s, 1h30m, 7d or 1y")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_is_numbers_with_units() {
        for text in ["5400", "5400s", "90m", "1.5H", " 90 minutes ", "1h30m", "1h 30min", "0.0625d"] {
            assert_eq!(parse(text), Ok(Duration::from_mins(90)), "{text}");
        }
        assert_eq!(parse("1y"), parse("365.25d"));
        for text in ["", "d", "-1d", "1e99d", "1,5h", "NaN", "99999999999999999999y"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_capital_m_is_neither_minutes_nor_months() {
        for text in ["1M", "1 M", "1y6M", "1H30M"] {
            assert!(parse(text).unwrap_err().contains("min or month"), "{text}");
        }
    }
}
