use std::fmt;

/// The first thing that is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Failure {
    /// The check that failed.
    pub check: Check,
    /// The record that failed it, by its place in the log from 1, if the fault lies in one.
    pub record: Option<u32>,
    detail: String,
}

/// What a game must pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Check {
    /// The file is an export that this release can read.
    Format,
    /// The seed matches its commitment.
    Seed,
    /// Each link covers its record and the link before.
    Chain,
    /// What can be read matches the chained bytes.
    Content,
    /// Each command was allowed.
    Legality,
    /// Each record's events follow from its command, the seed and the rules.
    Outcome,
    /// The log reaches the game's end.
    Ending,
    /// The signature holds, and a trusted key made it.
    Signature,
    /// Each receipt is a link of the chain.
    Receipt,
}

impl Check {
    pub(crate) fn failed(self, detail: impl fmt::Display) -> Failure {
        Failure { check: self, record: None, detail: detail.to_string() }
    }
}

impl Failure {
    pub(crate) fn at(self, record: u32) -> Self {
        Self { record: Some(record), ..self }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(record) = self.record {
            write!(f, "record {record}: ")?;
        }
        f.write_str(&self.detail)
    }
}
