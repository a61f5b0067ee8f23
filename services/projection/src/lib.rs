//! Builds Hexhall's read models from the log, and reads them: boards, hands and game lists.
//!
//! Other services add their own through [`ReadModel`]. All are written in one transaction with
//! each game's checkpoint, so every record reaches each of them exactly once.

mod checkpoints;
mod fold;
mod measure;
mod model;
mod models;
mod projection;
mod rebuild;
mod recent;

pub use measure::measure;
pub use model::{Batch, Change, ReadModel};
pub use models::lists::{GameList, Lists, Membership, Page};
pub use models::views::stored_view;
pub use projection::Projection;
pub use rebuild::Rebuilt;
