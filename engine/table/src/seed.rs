//! A game's secret, and everything that is derived from it.

use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};
use uuid::Uuid;

/// A link of the chain. It covers one record and, through the link before, all earlier ones.
pub type Link = [u8; 32];

/// The secret from which a game's chance and chain follow. It is revealed when the game ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seed([u8; 32]);

impl Seed {
    /// Takes 32 random bytes.
    pub const fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The secret itself.
    pub const fn reveal(&self) -> [u8; 32] {
        self.0
    }

    /// Its SHA-256, which is published when the game is created.
    pub fn commitment(&self) -> [u8; 32] {
        Sha256::digest(self.0).into()
    }

    /// The link over a record's bytes. The first record follows a link of zeros.
    ///
    /// It is keyed, because a plain hash would let anyone try the five things a theft can take.
    pub fn link(&self, previous: &Link, body: &[u8]) -> Link {
        let key = hmac(&self.0, &[b"hexhall chain v1"]);
        hmac(&key, &[previous, body])
    }

    /// The key of every draw, given each occupied seat's entropy in the order before the start.
    pub(crate) fn chance_key<'a>(&self, game: Uuid, entropies: impl Iterator<Item = &'a str>) -> [u8; 32] {
        let mut framed = Vec::new();
        for entropy in entropies {
            framed.extend((entropy.len() as u32).to_be_bytes());
            framed.extend(entropy.as_bytes());
        }
        hmac(&self.0, &[b"hexhall chance v1", game.as_bytes(), &framed])
    }

    /// Fifty bits in Crockford's base 32, which people can read aloud. Each change gives another.
    pub(crate) fn invite_code(&self, changes: u32) -> String {
        const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
        let nth: &[u8] = if changes == 0 { &[] } else { &changes.to_be_bytes() };
        let bytes = hmac(&self.0, &[b"hexhall invite v1", nth]);
        let mut code: String = bytes[..10].iter().map(|&byte| char::from(DIGITS[usize::from(byte % 32)])).collect();
        code.insert(5, '-');
        code
    }

    /// Randomness for a bot's choice, which says nothing about any draw.
    pub(crate) fn bot_seed(&self, version: u32) -> u64 {
        let [a, b, c, d, e, f, g, h, ..] = hmac(&self.0, &[b"hexhall bot v1", &version.to_be_bytes()]);
        u64::from_be_bytes([a, b, c, d, e, f, g, h])
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(secret)")
    }
}

/// HMAC-SHA256 of the parts, joined.
pub(crate) fn hmac(key: &[u8; 32], parts: &[&[u8]]) -> [u8; 32] {
    // HMAC pads a short key with zeros; doing so here avoids the constructor that can fail.
    let mut block = [0; 64];
    block[..32].copy_from_slice(key);
    let mut mac = Hmac::<Sha256>::new(&block.into());
    parts.iter().for_each(|part| mac.update(part));
    mac.finalize().into_bytes().into()
}
