use std::fmt;
use std::str::FromStr;

use crate::{Goods, ParseError};

/// Reads what `Display` writes, and also `ore:3+grain:2`.
impl FromStr for Goods {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = |part: &str| {
            let (count, name): (String, String) = part.chars().filter(|&c| c != ':').partition(char::is_ascii_digit);
            let count = if count.is_empty() { Some(1) } else { count.parse().ok() };
            let count = count.ok_or_else(|| ParseError::new(part, "a count of cards", "write it like 2 grain"))?;
            Ok(Self::of(count, name.parse()?))
        };
        text.split([',', '+']).filter(|part| !matches!(part.trim(), "" | "nothing")).map(read).sum()
    }
}

/// Writes `2 grain, 3 ore`, or with `{:#}` the one word `grain:2+ore:3`.
impl fmt::Display for Goods {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("nothing");
        }
        let mut separator = "";
        for (good, count) in self.iter() {
            if f.alternate() {
                write!(f, "{}{good}:{count}", std::mem::replace(&mut separator, "+"))?;
            } else {
                write!(f, "{}{count} {good}", std::mem::replace(&mut separator, ", "))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Goods {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
