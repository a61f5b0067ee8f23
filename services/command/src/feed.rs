//! One reader's way through a game: the log first, then live, with no gap and no repeat.

use std::sync::Arc;

use hexhall_proto::Error;
use hexhall_table::Table;
use tokio::sync::broadcast::{self, error::RecvError};

use crate::slot::{Live, Slot};
use crate::{History, rollback};

/// What a feed yields.
#[non_exhaustive]
pub enum News {
    /// The next version.
    Version(Arc<Table>),
    /// There may be new chat.
    Chat,
}

/// Follows one game. It is pulled, so a slow reader only falls back to reading the log.
pub struct Feed {
    history: History,
    slot: Arc<Slot>,
    live: broadcast::Receiver<Live>,
    /// The log is known to reach this far.
    head: u32,
    /// The slot's count when the feed began. Unlike a message, it cannot be missed by a slow reader.
    rollbacks: u32,
}

impl Feed {
    pub(crate) fn new(history: History, slot: Arc<Slot>, live: broadcast::Receiver<Live>, rollbacks: u32) -> Self {
        Self { head: slot.version(), history, slot, live, rollbacks }
    }

    /// Waits for news. There is none after the game's end.
    pub async fn next(&mut self) -> Result<Option<News>, Error> {
        loop {
            self.check_not_rolled_back()?;
            if self.history.version() < self.head {
                let (table, _) = Box::pin(self.history.next()).await?.ok_or_else(rollback::rolled_back)?;
                return Ok(Some(News::Version(table)));
            }
            if self.history.table().is_some_and(|table| table.is_over()) {
                return Ok(None);
            }
            match self.live.recv().await {
                Ok(Live::Version(previous, table))
                    if previous == self.history.link() && table.version() == self.history.version() + 1 =>
                {
                    self.history.step_to(table.clone());
                    return Ok(Some(News::Version(table)));
                }
                Ok(Live::Version(_, table)) => self.head = self.head.max(table.version()),
                Ok(Live::Chat) => return Ok(Some(News::Chat)),
                Err(RecvError::Lagged(_)) => {
                    self.head = self.slot.version();
                    return Ok(Some(News::Chat));
                }
                Ok(Live::Lost) | Err(RecvError::Closed) => return self.check_not_rolled_back().and(Err(interrupted())),
            }
        }
    }

    fn check_not_rolled_back(&self) -> Result<(), Error> {
        if self.slot.rollbacks() == self.rollbacks { Ok(()) } else { Err(rollback::rolled_back()) }
    }
}

fn interrupted() -> Error {
    let message = "The server lost track of the game. Open the stream again, after the last version that you have.";
    Error::unavailable("STREAM_INTERRUPTED", message)
}
