//! Tokens: 256 random bits behind a prefix that secret scanners can look for.

use std::fmt;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use hexhall_proto::Error;
use sha2::{Digest, Sha256};

use crate::Result;

/// All that the database knows of a token. Tokens are random, so a fast hash is enough.
pub(crate) type Hash = [u8; 32];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Access,
    Refresh,
    Stream,
    Key,
    Grant,
    Code,
}

impl Kind {
    fn prefix(self) -> &'static str {
        match self {
            Kind::Access => "hxa_",
            Kind::Refresh => "hxr_",
            Kind::Stream => "hxs_",
            Kind::Key => "hxk_",
            Kind::Grant => "hxg_",
            Kind::Code => "hxc_",
        }
    }

    pub(crate) fn of(token: &str) -> Option<Self> {
        [Kind::Access, Kind::Refresh, Kind::Stream, Kind::Key, Kind::Grant]
            .into_iter()
            .find(|kind| token.starts_with(kind.prefix()))
    }
}

pub(crate) struct Token(String);

impl Token {
    pub(crate) fn generate(kind: Kind) -> Result<Self> {
        let mut bits = [0; 32];
        getrandom::fill(&mut bits).map_err(Error::internal)?;
        Ok(Self(kind.prefix().to_owned() + &BASE64_URL_SAFE_NO_PAD.encode(bits)))
    }

    pub(crate) fn hash(&self) -> Hash {
        hash(&self.0)
    }

    pub(crate) fn reveal(self) -> String {
        self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

pub(crate) fn hash(token: &str) -> Hash {
    Sha256::digest(token).into()
}

pub(crate) fn invalid() -> Error {
    Error::unauthenticated("INVALID_TOKEN", "This token is unknown or has been revoked. Log in again.")
}
