//! Names in any script.

use caseless::Caseless;
use hexhall_proto::Error;
use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use crate::Result;

const MAX_CHARS: usize = 40;

/// What a guest is called who gives no name.
pub(crate) const GUEST: &str = "Guest";

/// These draw nothing, though Unicode counts them as neither spaces nor ignorable.
const BLANKS: [char; 6] = ['\u{2800}', '\u{fffc}', '\u{13441}', '\u{13442}', '\u{16fe4}', '\u{1d159}'];

/// A name as it is stored and shown, or `None` if nothing visible was given.
pub(crate) fn display_name(text: &str) -> Result<Option<String>> {
    shown_name("displayName", text)
}

/// A name that replaces another, if one was given.
pub(crate) fn new_display_name(text: Option<&str>) -> Result<Option<String>> {
    let blank = || invalid("displayName", "needs a visible character");
    text.map(|name| display_name(name)?.ok_or_else(blank)).transpose()
}

/// The same as a display name for the name of a thing, in the field that the JSON calls `field`.
#[doc(hidden)]
pub fn shown_name(field: &str, text: &str) -> Result<Option<String>> {
    let name = tidy(field, text)?;
    Ok((!as_seen(&key(&name)).is_empty()).then_some(name))
}

/// An account's name as it is stored and shown.
pub(crate) fn username(text: &str) -> Result<String> {
    let name = tidy("username", text)?;
    if as_seen(&key(&name)).chars().count() < 2 {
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

/// A name's skeletons (UTS #39), sorted. Names that can be mistaken for each other share one.
///
/// What a letter resembles depends on its case, and a name is owned in every case. So there is one
/// for the name as it is written, one for lower case and one for upper case.
pub(crate) fn skeletons(name: &str) -> Vec<String> {
    let key = key(name);
    let spellings = [name.nfkc().collect(), key.to_uppercase(), key];
    let mut skeletons = Vec::from(spellings.map(|spelling| skeleton(&as_seen(&spelling)).collect::<String>()));
    skeletons.sort();
    skeletons.dedup();
    skeletons
}

/// A name without what cannot be seen, and with one space for each gap.
fn as_seen(name: &str) -> String {
    single_spaced(&name.replace(is_invisible, "").replace(BLANKS, " "))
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

/// Persian, Indic scripts and emoji need some of these, so a name keeps them and its key does not.
fn is_invisible(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

pub(crate) fn invalid(field: &str, problem: &str) -> Error {
    Error::invalid("INVALID_NAME", format!("{field} {problem}.")).with_metadata("field", field)
}

#[cfg(test)]
mod tests {
    use base64::{Engine, prelude::BASE64_STANDARD};
    use sha2::{Digest, Sha256};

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
    fn names_that_look_alike_share_a_skeleton() {
        let look_alike = |a, b| skeletons(a).iter().any(|skeleton| skeletons(b).contains(skeleton));
        for (a, b) in [
            ("admin", "\u{430}dmin"),
            ("admin", "AD\u{41c}IN"),
            ("admin", "adrnin"),
            ("admin", "admin\u{2800}"),
            ("Bill", "BiII"),
            ("BOB", "B0B"),
        ] {
            assert!(look_alike(a, b), "{a} and {b}");
        }
        for (a, b) in [("Zoë", "Zoe"), ("ann1", "ann2"), ("Ольга", "Olga"), ("李雷", "李明")] {
            assert!(!look_alike(a, b), "{a} and {b}");
        }
    }

    /// Keys are stored, so a new version of Unicode that changes this set needs a migration.
    #[test]
    fn the_invisible_characters_are_those_that_stored_keys_leave_out() {
        let invisible: String = (char::MIN..=char::MAX).filter(|&c| is_invisible(c)).collect();
        let digest = BASE64_STANDARD.encode(Sha256::digest(&invisible));
        assert_eq!(
            (invisible.chars().count(), digest.as_str()),
            (4174, "LmR3ZbxQcv34PKfEyPiAMdVPH1HaXsXZKRNGnuxsO9U=")
        );
    }

    #[test]
    fn names_of_any_script_are_kept_as_written() {
        for name in ["李雷", "Ольга", "می\u{200c}نا", "👩\u{200d}🌾", "O'Neil <b>"] {
            assert_eq!(display_name(name).unwrap().unwrap(), name);
        }
    }

    #[test]
    fn blank_long_and_reordering_names_are_not_taken() {
        assert_eq!(display_name(" \u{200b}\u{3164}\u{2800}").unwrap(), None);
        for name in ["a\u{202e}b", "a\u{1b}[0m", &"語".repeat(41)] {
            assert_eq!(display_name(name).unwrap_err().reason(), "INVALID_NAME");
        }
        assert!(username("a\u{200b}").is_err());
    }
}
