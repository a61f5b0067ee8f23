//! What moderators need of games. Whether they may act is for the caller to check.

use hexhall_proto::Error;
use hexhall_proto::v1::{AbortCommand, VoidCommand};
use hexhall_table::Command;
use uuid::Uuid;

use super::Games;

impl Games {
    /// Calls off a game that has not finished. It is safe to repeat.
    pub(crate) async fn abort(&self, game: Uuid) -> Result<(), Error> {
        self.commands.submit(game, None, Command::Abort(AbortCommand::default()), "").await.map(drop)
    }

    /// Strikes out a game, which takes back its rating changes. It is safe to repeat.
    pub(crate) async fn void(&self, game: Uuid) -> Result<(), Error> {
        self.commands.submit(game, None, Command::Void(VoidCommand {}), "").await.map(drop)
    }
}
