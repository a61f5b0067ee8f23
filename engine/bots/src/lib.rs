//! Catan players that see only their own view, and a simulator.
//!
//! ```
//! use std::sync::Arc;
//! use hexhall_bots::{Bot, Simulation};
//! use hexhall_rules::Rules;
//!
//! let rules = Arc::new(Rules::new("base".parse()?, 3, &[])?);
//! let simulation = Simulation::new(rules, vec![Bot::Medium, Bot::Easy, Bot::Random], 7).ok_or("one bot a seat")?;
//! let totals = simulation.run(12, 2.try_into()?, |_| {});
//! assert_eq!(totals.wins.iter().sum::<u64>(), 12);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod analysis;
mod artisan;
mod bot;
mod easy;
mod expert;
mod hard;
mod luck;
mod medium;
mod search;
mod simulate;
mod table;
mod value;

pub use artisan::Sites;
pub use bot::{Bot, UnknownBot};
pub use luck::Luck;
pub use simulate::{Played, Simulation, Totals};
#[doc(hidden)]
pub use value::train;
