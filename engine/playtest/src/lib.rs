//! Sweeps a ruleset's options over simulated games, and reports on their balance.
//!
//! ```
//! use hexhall_playtest::Plan;
//!
//! let mut plan = Plan::new("artisan".parse()?);
//! plan.sweeps.push("cityYield=2,3".parse()?);
//! plan.games = 6;
//! let report = plan.prepare()?.run(2.try_into()?, || {});
//! assert!(report.html().contains("cityYield=3"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod measure;
mod plan;
mod playtest;
mod report;
mod sample;
mod seating;
mod sweep;
mod target;

pub use error::PlanError;
pub use plan::Plan;
pub use playtest::Playtest;
pub use report::Report;
pub use sweep::Sweep;
pub use target::Target;
