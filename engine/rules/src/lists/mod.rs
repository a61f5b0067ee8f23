//! The lists that rule modules add entries to. Apart from these, `modules/mod.rs` and
//! `view/redact.rs`, a module touches nothing outside its folder (docs/rule-modules.md).

pub(crate) mod actions;
pub(crate) mod cards;
pub(crate) mod events;
pub(crate) mod pieces;
pub(crate) mod records;
pub(crate) mod steps;
