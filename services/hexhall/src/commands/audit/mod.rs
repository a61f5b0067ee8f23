//! `hexhall verify`, `replay`, `analyze` and `audit`.

mod analyze;
mod replay;
mod stored;
mod terminal;
mod verify;

use crate::database::DatabaseArgs;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Checks exported games, offline: the seed, the chain, every draw and every move.
    Verify(verify::Args),
    /// Prints an exported game as text.
    Replay(replay::Args),
    /// Analyses exported games, offline: the chances to win, the mistakes, and the luck.
    Analyze(analyze::Args),
    /// Checks every game in the database as `verify` does. Servers may keep running.
    Audit(DatabaseArgs),
}

impl Command {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Verify(args) => verify::run(&args),
            Self::Replay(args) => replay::run(&args),
            Self::Analyze(args) => analyze::run(&args),
            Self::Audit(database) => stored::run(&database).await,
        }
    }
}
