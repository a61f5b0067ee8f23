//! Check, then play: the loop that every rule module plugs into.

mod at;
mod check;
mod draw;
mod moves;
mod play;
mod preview;
mod redraw;
mod rule;
mod what_if;
mod why_not;

pub(crate) use at::{At, Cue, Moment};
pub use check::{ACTIONS_PER_TURN, Move};
pub(crate) use play::Play;
pub use preview::Preview;
pub use rule::Choice;
pub(crate) use rule::{Flow, Rule};
pub use why_not::Unavailable;
