//! What a read model is given.

use async_trait::async_trait;
use hexhall_proto::Error;
use hexhall_proto::v1::Record;
use hexhall_store::Topic;
use hexhall_table::Table;
use sqlx::PgConnection;
use uuid::Uuid;

/// Something that is kept up to date from the log.
#[async_trait]
pub trait ReadModel: Send + Sync {
    /// Takes in what has happened in some games.
    ///
    /// An error of the kind `Unavailable` makes the whole pass start over. After any other, the
    /// games are tried one by one, and those that fail are set aside.
    async fn project(&self, batch: &mut Batch<'_>) -> Result<(), Error>;

    /// Writes anew the messages of the API that it stores for these games, since an earlier release
    /// wrote them. It has projected these changes before, and must count nothing again.
    async fn refresh(&self, _batch: &mut Batch<'_>) -> Result<(), Error> {
        Ok(())
    }

    /// Deletes all that it has projected, at the start of a rebuild. Use `DELETE`: readers go on
    /// seeing the old rows until the rebuild commits, while `TRUNCATE` would block them.
    async fn clear(&self, connection: &mut PgConnection) -> Result<(), Error>;
}

/// Some games' changes, and the transaction in which to project them.
pub struct Batch<'a> {
    /// The transaction. It holds the lock on these games' checkpoints.
    pub connection: &'a mut PgConnection,
    /// One change for each game, in the order of their ids. In a distributed database they are of one lane.
    pub changes: &'a [Change],
    /// Whether these records have been seen before, so that nobody should be notified of them.
    pub rebuilding: bool,
    pub(crate) signals: Vec<(Topic, Uuid)>,
}

impl Batch<'_> {
    /// Sends a signal once the transaction has committed.
    pub fn signal(&mut self, topic: Topic, id: Uuid) {
        self.signals.push((topic, id));
    }
}

/// What has happened in one game since it was last projected.
#[non_exhaustive]
pub struct Change {
    /// The game as it was last projected, if it ever was.
    pub before: Option<Table>,
    /// The game now.
    pub after: Table,
    /// The records in between, with nothing hidden.
    pub records: Vec<Record>,
}

impl Change {
    /// Whether the game started in this change.
    pub fn started(&self) -> bool {
        self.after.start_time().is_some() && self.before.as_ref().is_none_or(|before| before.start_time().is_none())
    }

    /// Whether the game ended in this change.
    pub fn ended(&self) -> bool {
        self.after.is_over() && self.before.as_ref().is_none_or(|before| !before.is_over())
    }

    /// Whether a player may have left the lobby in this change.
    pub(crate) fn may_have_lost_members(&self) -> bool {
        self.before.as_ref().is_some_and(|before| before.start_time().is_none())
    }
}
