//! Catan players that see only their own view, and a simulator.

mod bot;
mod easy;
mod luck;
mod simulate;

pub use bot::{Bot, UnknownBot};
pub use luck::Luck;
pub use simulate::{Simulation, Tally};
