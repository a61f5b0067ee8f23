//! The rules of Catan as a pure state machine: no I/O, clock or randomness of its own.
//!
//! ```
//! use std::sync::Arc;
//! use hexhall_rules::{Chance, Purpose, Rules, Seat, State, Viewer};
//!
//! /// Not fair, but short.
//! struct Counting;
//!
//! impl Chance for Counting {
//!     fn below(&mut self, _: Purpose, draw: u32, bound: u32) -> u32 {
//!         draw % bound
//!     }
//! }
//!
//! let rules = Arc::new(Rules::new("base".parse()?, 4, &[])?);
//! let (mut game, mut log) = (State::new(rules.clone()), Vec::new());
//! game.start(&mut Counting, &mut log);
//!
//! // Check, then play.
//! let actions = game.view(Viewer::Seat(Seat::FIRST)).legal_actions();
//! assert_eq!(actions.len(), 54);
//! let checked = game.check(Seat::FIRST, &actions[0])?;
//! game.play(checked, &mut Counting, &mut log);
//!
//! // The log alone gives the same state.
//! let mut replayed = State::new(rules);
//! log.iter().for_each(|event| replayed.apply(event));
//! assert_eq!(replayed, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # What a later release may add
//!
//! Rule modules add variants to the enums marked `non_exhaustive`, and so lengthen their `ALL`. The
//! fields of an existing action, [`Event`] or [`Ask`] are fixed, as they are in stored games: a new
//! need gets a new variant.

pub mod action;
mod agenda;
mod card;
#[doc(hidden)]
pub mod catalog;
mod chance;
mod collections;
mod design;
mod feature;
mod goods;
mod grid;
mod layout;
mod lists;
mod modules;
mod name;
mod piece;
mod referee;
mod refusal;
mod rules;
mod sandbox;
mod seat;
mod state;
mod view;

pub use action::Action;
pub use agenda::{Decision, Note};
pub use card::Zone;
pub use chance::{Chance, Outcome};
pub use collections::{Members, Set};
pub use design::Design;
pub use feature::Feature;
pub use goods::Goods;
pub use grid::{Corner, Corners, Edge, Edges, Hex, Hexes, Place};
pub use layout::{Layout, Tile};
pub(crate) use lists::actions::Reason;
pub use lists::cards::{Card, Deck, Fixed, Good, Kinds, Purpose};
pub use lists::events::{Cause, EndReason, Ending, Event};
pub use lists::pieces::{FeatureKind, Mark, Marks, Piece, Terrain};
pub use lists::records::{Award, Position, Tally, Turn, TurnKind};
pub use lists::steps::Ask;
pub use modules::exports::*;
pub use name::ParseError;
pub use piece::Placed;
pub use referee::{ACTIONS_PER_TURN, Choice, Move};
pub use refusal::Refusal;
pub use rules::{Domain, OptionSpec, Rules, RulesError, Ruleset, Value};
pub use sandbox::Sandbox;
pub use seat::{Seat, Seats};
pub use state::{Board, Closing, Harbor, Offer, Pieces, State};
pub use view::{Seen, Sight, View, Viewer, redact};

/// The revision of the rules. It rises whenever the same action in the same state would be judged
/// or resolved differently, so that a verifier knows which stored moves it can replay.
pub const REVISION: u32 = 2;
