//! What Hexhall says, in each language, through [Fluent](https://projectfluent.org).
//!
//! English and German are built in. More files lie over them, and whatever a language lacks is
//! said in English.
//!
//! ```
//! use hexhall_words::{Languages, Source};
//!
//! let french = Source::new("fr", "colors.ftl", "color-red = Rouge");
//! let languages = Languages::built_in().extended([french])?;
//! let language = languages.negotiate("fr-CH, de;q=0.8");
//! assert_eq!(language.text("color-red", &[]).unwrap(), "Rouge");
//! assert_eq!(language.text("color-blue", &[]).unwrap(), "Blue");
//! # Ok::<(), hexhall_words::Flaw>(())
//! ```
//!
//! Only Hexhall's own crates use this one. Its items are hidden, and no promise covers them.

#![doc(hidden)]

mod file;
mod language;
mod languages;
mod layer;
pub mod log;
mod prompts;
mod refusals;
mod review;
mod sentence;

pub use file::{Flaw, Source};
pub use language::{Arg, Language};
pub use languages::Languages;
pub use prompts::prompt;
pub use sentence::{Sentence, Speaker, Word};
