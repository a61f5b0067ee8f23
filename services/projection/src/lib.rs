//! Builds Hexhall's read models from the log, and reads them: boards, hands and game lists.
//!
//! Other services add their own through [`ReadModel`]. All are written in one transaction with
//! each game's checkpoint, so every record reaches each of them exactly once.

mod checkpoints;
mod measure;
mod model;
mod models;
mod projected;
mod projection;
mod reading;
mod rebuild;
mod refresh;

pub use measure::measure;
pub use model::{Batch, Change, ReadModel};
pub use models::lists::{GameList, ListPage, Lists, Membership};
pub use models::views::stored_view;
pub use projection::Projection;
pub use rebuild::Rebuilt;

/// Another name for [`ListPage`].
#[deprecated = "use `ListPage`"]
pub type Page<'a> = ListPage<'a>;
