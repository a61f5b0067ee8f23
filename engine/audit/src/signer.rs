//! The signature over an export. Once the seed is out, anyone can build a chain; only this tells
//! the server's from a forger's.

use std::fmt;
use std::str::FromStr;

use ed25519_dalek::{Signature, Signer as _, SigningKey, VerifyingKey};
use hexhall_proto::Error;
use hexhall_proto::v1::{self as pb, ExportedSeat};
use hexhall_table::Link;
use unicode_normalization::UnicodeNormalization;

use crate::{Check, Failure};

/// The server's secret Ed25519 key.
#[derive(Clone)]
pub struct Signer(SigningKey);

impl Signer {
    /// Takes 32 random bytes.
    pub fn new(secret: [u8; 32]) -> Self {
        Self(SigningKey::from_bytes(&secret))
    }

    /// A new secret, from the operating system's randomness.
    pub fn random_secret() -> Result<[u8; 32], Error> {
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).map_err(Error::internal)?;
        Ok(secret)
    }

    /// The key to publish.
    pub fn public_key(&self) -> [u8; 32] {
        self.0.verifying_key().to_bytes()
    }

    pub(crate) fn sign(&self, last: &Link, seats: &[ExportedSeat]) -> pb::Signature {
        let value = self.0.sign(&statement(last, seats, str::to_owned)).to_bytes();
        pb::Signature { public_key: hex::encode(self.public_key()), value: hex::encode(value) }
    }
}

impl FromStr for Signer {
    type Err = &'static str;

    fn from_str(secret: &str) -> Result<Self, Self::Err> {
        from_hex(secret).map(Self::new).ok_or("a signing key is 64 hex digits, as from `openssl rand -hex 32`")
    }
}

impl fmt::Debug for Signer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Signer({})", hex::encode(self.public_key()))
    }
}

/// Checks an export's signature, and gives the key that made it.
pub(crate) fn signer_of(export: &pb::Export, last: &Link) -> Result<[u8; 32], Failure> {
    let signature = export.signature.as_ref().ok_or_else(|| Check::Signature.failed("the export is not signed"))?;
    let key = from_hex(&signature.public_key).and_then(|key| VerifyingKey::from_bytes(&key).ok());
    let (Some(key), Some(value)) = (key, from_hex(&signature.value)) else {
        return Err(Check::Signature.failed("the signature or its key is malformed"));
    };
    let holds =
        |spell| key.verify_strict(&statement(last, &export.seats, spell), &Signature::from_bytes(&value)).is_ok();
    // The server's names are composed. An editor may have decomposed them, which leaves the same text.
    if holds(str::to_owned) || holds(|name| name.nfc().collect()) {
        return Ok(key.to_bytes());
    }
    Err(Check::Signature.failed("the signature is not for this chain and these players' names"))
}

/// The link covers the whole log. The names are all that an export has besides.
fn statement(last: &Link, seats: &[ExportedSeat], spell: fn(&str) -> String) -> Vec<u8> {
    let mut statement = [b"hexhall export v1", &last[..]].concat();
    for name in seats.iter().map(|seat| spell(&seat.display_name)) {
        statement.extend((name.len() as u32).to_be_bytes());
        statement.extend(name.as_bytes());
    }
    statement
}

pub(crate) fn from_hex<const N: usize>(text: &str) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    hex::decode_to_slice(text.trim(), &mut bytes).ok().map(|()| bytes)
}
