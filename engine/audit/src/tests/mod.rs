//! Whole games, played on a table and then forged in every way.

mod files;
mod games;
mod memory;
mod reports;
mod revisions;
mod tampering;
mod trust;
