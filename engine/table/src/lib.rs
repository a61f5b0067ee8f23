//! One Hexhall game as its log tells it: the lobby, seats, clocks, chance and the chain, around
//! the state of the rules.
//!
//! A [`Table`] is a pure value. [`Table::decide`] turns a command into the next record, and
//! [`Table::apply`] folds a stored record without consulting any rule. Both give the same table.
//!
//! ```
//! use hexhall_proto::v1::{CreateCommand, GameStatus, Occupant};
//! use hexhall_table::{Command, Order, Seed, Table};
//!
//! let bot = Occupant { bot: "easy".into(), ..Occupant::default() };
//! let create = CreateCommand {
//!     ruleset: "base".into(),
//!     players: 3,
//!     occupants: vec![bot; 3],
//!     ..CreateCommand::default()
//! };
//! let seed = Seed::new([7; 32]);
//! let order = Order::by_server(Command::Create(create), time::OffsetDateTime::UNIX_EPOCH);
//! let decided = Table::create(uuid::Uuid::max(), seed, &order, &[])?;
//!
//! let stored = Table::first(seed, &decided.record, decided.table.link())?;
//! assert_eq!(stored.status(), GameStatus::Playing);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod admission;
mod chair;
mod chance;
mod clock;
mod decide;
#[doc(hidden)]
pub mod delay;
mod duty;
#[doc(hidden)]
pub mod edition;
mod explain;
mod fold;
mod inherit;
mod offers;
mod rating;
mod seed;
mod sequel;
mod standings;
mod table;
mod takeback;
mod text;
mod timestamp;
mod view;
mod waiting;

pub use chair::{COLORS, Chair};
pub use decide::{Decided, Order};
pub use duty::Duty;
pub use fold::Corrupt;
pub use hexhall_proto::v1::record::Command;
pub use rating::{Entrant, rating_changes};
pub use seed::{Link, Seed};
pub use table::Table;
#[doc(hidden)]
pub use takeback::{standing_records, taken_back};
pub use timestamp::{from_timestamp, to_timestamp};
pub use view::{Audience, assemble};
