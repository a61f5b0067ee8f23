//! Exports of Hexhall games, their offline verification, and what can be read from them.
//!
//! Nothing here knows a rule. [`verify`] hands each stored command to the same
//! [`Table`](hexhall_table::Table) that decided it on the server, and compares the outcome.
//!
//! ```no_run
//! use hexhall_audit::{Trust, read, verify};
//!
//! let mut trust = Trust::default();
//! trust.add_keys(&std::fs::read("keys.json")?)?;
//! for export in read(std::fs::File::open("games.jsonl.gz")?) {
//!     let verdict = verify(&export?, &trust)?;
//!     assert!(verdict.signed_by_trusted_key);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod analysis;
mod decode;
mod export;
mod failure;
mod file;
mod replay;
mod report;
mod signer;
mod trust;
mod verify;

pub use export::export;
pub use failure::{Check, Failure};
pub use file::read;
#[doc(hidden)]
pub use file::{Packed, read_packed};
pub use replay::replay;
pub use report::report;
pub use signer::Signer;
pub use trust::{BadTrust, Trust};
pub use verify::{Note, Verdict, verify, verify_log};

#[cfg(test)]
mod tests;
