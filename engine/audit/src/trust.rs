//! What the reader holds that the file cannot have made up.

use hexhall_proto::json;
use hexhall_table::Link;
use serde_json::Value;

use crate::signer::from_hex;
use crate::{Check, Failure};

/// The keys and receipts to check an export against. With neither, it is checked only against itself.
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
        let mut receipts = self.receipts.clone();
        receipts.sort_by_key(|receipt| receipt.version);
        receipts.iter().try_fold(None, |latest: Option<u32>, receipt| Ok(latest.max(Some(receipt.find_in(links)?))))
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

/// One item from each line, or else all that a JSON text has at any depth. There must be some.
fn read<T>(text: &[u8], from_line: fn(&str) -> Option<T>, from_object: fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    let items = match json::parse(text) {
        Ok(tree @ (Value::Object(_) | Value::Array(_))) => gather(&tree, from_object),
        // The lines are ASCII, so this leaves them as they are in any encoding, with or without quotes.
        _ => {
            let ascii = text.iter().filter(|&&byte| byte.is_ascii() && byte != 0 && byte != b'"');
            let text: String = ascii.map(|&byte| char::from(byte)).collect();
            text.lines().map(str::trim).filter(|line| !line.is_empty()).map(from_line).collect::<Option<_>>()?
        }
    };
    Some(items).filter(|items| !items.is_empty())
}

fn gather<T>(tree: &Value, from_object: fn(&Value) -> Option<T>) -> Vec<T> {
    let children: Vec<&Value> = match tree {
        // An export's own key must not be taken to vouch for it.
        Value::Object(object) if !object.contains_key("signature") => object.values().collect(),
        Value::Array(items) => items.iter().collect(),
        _ => return Vec::new(),
    };
    from_object(tree).into_iter().chain(children.into_iter().flat_map(|child| gather(child, from_object))).collect()
}
