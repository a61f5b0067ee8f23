//! Names in any script.

use caseless::Caseless;
use hexhall_proto::Error;
use unicode_normalization::UnicodeNormalization;

use crate::Result;

const MAX_CHARS: usize = 40;

/// A name as it is stored and shown, or `None` if nothing visible was given.
pub(crate) fn display_name(text: &str) -> Result<Option<String>> {
    let name = tidy("displayName", text)?;
    Ok((!key(&name).is_empty()).then_some(name))
}

/// An account's name as it is stored and shown.
pub(crate) fn username(text: &str) -> Result<String> {
    let name = tidy("username", text)?;
    if key(&name).chars().count() < 2 {
        return Err(invalid("username", "needs at least 2 visible characters"));
    }
    Ok(name)
}

/// The same for any two names that differ only in case, Unicode form, spacing or invisible marks.
///
/// This is Unicode's compatibility caseless match (D146).
pub(crate) fn key(name: &str) -> String {
    let visible = name.chars().filter(|&c| !is_invisible(c));
    let folded = visible.nfd().default_case_fold().nfkd().default_case_fold().nfkc();
    single_spaced(&folded.collect::<String>())
}

fn tidy(field: &str, text: &str) -> Result<String> {
    let name: String = single_spaced(text).chars().filter(|&c| c != '\u{feff}').nfc().collect();
    if let Some(c) = name.chars().find(|&c| c.is_control() || reorders_text(c)) {
        let problem = format!("may not hold the control character U+{:04X}", u32::from(c));
        return Err(invalid(field, &problem));
    }
    if name.chars().count() > MAX_CHARS {
        return Err(invalid(field, &format!("may have at most {MAX_CHARS} characters")));
    }
    Ok(name)
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The controls that could turn around the text that follows a name.
fn reorders_text(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Unicode's `Default_Ignorable_Code_Point`. Persian, Indic scripts and emoji need some of them.
fn is_invisible(c: char) -> bool {
    matches!(
        u32::from(c),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f
            | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a
            | 0xe0000..=0xe0fff
    )
}

fn invalid(field: &str, problem: &str) -> Error {
    Error::invalid("INVALID_NAME", format!("{field} {problem}.")).with_metadata("field", field)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_read_alike_share_a_key() {
        for (a, b) in [
            ("Zoë", "ZOE\u{308}"),
            ("Straße", "STRASSE"),
            ("Ａｎｎ", "ann"),
            ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
            ("a\u{200b}nn", "Ann"),
            ("Ann\u{a0} Lee ", "ann lee"),
        ] {
            assert_eq!(key(a), key(b));
        }
        assert_ne!(key("Zoë"), key("Zoe"));
    }

    #[test]
    fn names_of_any_script_are_kept_as_written() {
        for name in ["李雷", "Ольга", "می\u{200c}نا", "👩\u{200d}🌾", "O'Neil <b>"] {
            assert_eq!(display_name(name).unwrap().unwrap(), name);
        }
    }

    #[test]
    fn blank_long_and_reordering_names_are_not_taken() {
        assert_eq!(display_name(" \u{200b}\u{3164}").unwrap(), None);
        for name in ["a\u{202e}b", "a\u{1b}[0m", &"語".repeat(41)] {
            assert_eq!(display_name(name).unwrap_err().reason(), "INVALID_NAME");
        }
        assert!(username("a\u{200b}").is_err());
    }
}
