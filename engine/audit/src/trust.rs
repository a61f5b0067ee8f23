//! What the reader holds that the file cannot have made up.

use std::io::{BufRead, BufReader};

use hexhall_proto::json;
use hexhall_table::Link;
use serde_json::Value;

use crate::file::Objects;
use crate::signer::from_hex;
use crate::{Check, Failure};

/// The room for a JSON object, apart from its lists.
const ROOM_BYTES: usize = 4 << 20;

/// The keys and receipts to check an export against. With neither, it is checked only against itself.
///
/// ```
/// use hexhall_audit::{Check, Trust, read, verify};
///
/// let mut trust = Trust::default();
/// // The reply of `GET /v1/keys`, and the `link` that came with version 12 of the game.
/// trust.add_keys(format!(r#"{{"keys": [{{"publicKey": "{}"}}]}}"#, "d7".repeat(32)).as_bytes())?;
/// trust.add_receipts(format!("12:{}", "5a".repeat(32)).as_bytes())?;
///
/// let made_up = r#"{"format": "hexhall.export.v1", "seed": "42"}"#;
/// let export = read(made_up.as_bytes()).next().unwrap()?;
/// assert_eq!(verify(&export, &trust).unwrap_err().check, Check::Seed);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Trust {
    keys: Vec<[u8; 32]>,
    receipts: Vec<Receipt>,
}

/// A link that a player was sent during the game.
#[derive(Clone, Copy, Debug)]
struct Receipt {
    version: Option<u32>,
    link: Link,
}

/// Text that holds no key or no receipt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadTrust(&'static str);

impl Trust {
    /// Trusts the keys in a saved reply of `GET /v1/keys`, or keys in hex, one a line.
    pub fn add_keys(&mut self, text: &[u8]) -> Result<(), BadTrust> {
        let keys =
            read(text, from_hex, |object| from_hex(object.get("publicKey").or(object.get("public_key"))?.as_str()?));
        let hint = "a key is 64 hex digits, or a file with the reply of GET /v1/keys";
        self.keys.extend(keys.ok_or(BadTrust(hint))?);
        Ok(())
    }

    /// Requires the receipts in a saved game, update or page of updates, or receipts written as
    /// `LINK` or `VERSION:LINK`, one a line.
    pub fn add_receipts(&mut self, text: &[u8]) -> Result<(), BadTrust> {
        let receipts = read(text, Receipt::from_line, Receipt::from_object);
        let hint = "a receipt is a `link` of 64 hex digits, VERSION:LINK, or a file with a game or update that has one";
        self.receipts.extend(receipts.ok_or(BadTrust(hint))?);
        self.receipts.sort_by_key(|receipt| receipt.version);
        Ok(())
    }

    /// Whether the key is trusted. If any key is, it must be.
    pub(crate) fn check_signer(&self, key: [u8; 32]) -> Result<bool, Failure> {
        if self.keys.is_empty() || self.keys.contains(&key) {
            return Ok(!self.keys.is_empty());
        }
        Err(Check::Signature.failed(format!("it is signed by {}, which is none of the keys given", hex::encode(key))))
    }

    /// The latest version that a receipt vouches for.
    pub(crate) fn check_receipts(&self, links: &[Link]) -> Result<Option<u32>, Failure> {
        let mut receipts = self.receipts.iter();
        receipts.try_fold(None, |latest: Option<u32>, receipt| Ok(latest.max(Some(receipt.find_in(links)?))))
    }
}

impl Receipt {
    fn from_line(line: &str) -> Option<Self> {
        match line.split_once([':', ' ', '\t']) {
            Some((version, link)) => Some(Self { version: Some(version.trim().parse().ok()?), link: from_hex(link)? }),
            None => Some(Self { version: None, link: from_hex(line)? }),
        }
    }

    fn from_object(object: &Value) -> Option<Self> {
        let version = object.get("version")?.as_u64()?.try_into().ok()?;
        Some(Self { version: Some(version), link: from_hex(object.get("link")?.as_str()?)? })
    }

    fn find_in(&self, links: &[Link]) -> Result<u32, Failure> {
        let found = (1..).zip(links).find(|(_, link)| **link == self.link).map(|(version, _)| version);
        let link = hex::encode(self.link);
        match (found, self.version) {
            (Some(found), version) if version.is_none_or(|version| version == found) => Ok(found),
            (_, Some(version)) => {
                let detail = format!("its link is not the receipt {link}, so the game up to here is another one");
                Err(Check::Receipt.failed(detail).at(version))
            }
            (_, None) => Err(Check::Receipt.failed(format!("the receipt {link} is no link of this chain"))),
        }
    }
}

/// All the items that a JSON text has at any depth, or else one from each line. There must be some.
fn read<T>(bytes: &[u8], from_line: fn(&str) -> Option<T>, from_object: fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    let text = || json::text(bytes).ok().map(BufReader::new);
    in_json(text()?, from_object).or_else(|| in_lines(text()?, from_line)).filter(|items| !items.is_empty())
}

fn in_json<T>(text: impl BufRead, from_object: fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    let (mut objects, mut items) = (Objects::new(text), Vec::new());
    while let Some(rest) = objects.next(ROOM_BYTES, &mut |_, listed| {
        items.extend(gather(&listed, from_object));
        None
    }) {
        items.extend(gather(&rest.ok()?, from_object));
    }
    Some(items)
}

fn in_lines<T>(text: impl BufRead, from_line: fn(&str) -> Option<T>) -> Option<Vec<T>> {
    let lines = text.lines().filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
    // `jq` without `-r` leaves the quotes on.
    lines.map(|line| from_line(line.ok()?.trim().trim_matches('"'))).collect()
}

fn gather<T>(tree: &Value, from_object: fn(&Value) -> Option<T>) -> Vec<T> {
    // An export's own key must not be taken to vouch for it.
    let object = tree.as_object().filter(|object| !object.contains_key("signature"));
    let Some(object) = object else { return Vec::new() };
    from_object(tree).into_iter().chain(object.values().flat_map(|child| gather(child, from_object))).collect()
}
