//! One reader's way through a game: the log first, then live, with no gap and no repeat.

use std::sync::Arc;

use hexhall_proto::Error;
use hexhall_table::Table;
use tokio::sync::broadcast::{self, error::RecvError};

use crate::History;
use crate::slot::{Live, Slot};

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
}

impl Feed {
    pub(crate) fn new(history: History, slot: Arc<Slot>, live: broadcast::Receiver<Live>) -> Self {
        Self { head: slot.version(), history, slot, live }
    }

    /// Waits for news. There is none after the game's end.
    pub async fn next(&mut self) -> Result<Option<News>, Error> {
        loop {
            if self.history.version() < self.head {
                let (table, _) = Box::pin(self.history.next()).await?.ok_or_else(interrupted)?;
                return Ok(Some(News::Version(table)));
            }
            if self.history.table().is_some_and(|table| table.is_over()) {
                return Ok(None);
            }
            match self.live.recv().await {
                Ok(Live::Version(table)) if table.version() == self.history.version() + 1 => {
                    self.history.step_to(table.clone());
                    return Ok(Some(News::Version(table)));
                }
                Ok(Live::Version(table)) => self.head = self.head.max(table.version()),
                Ok(Live::Chat) => return Ok(Some(News::Chat)),
                Err(RecvError::Lagged(_)) => {
                    self.head = self.slot.version();
                    return Ok(Some(News::Chat));
                }
                Ok(Live::Lost) | Err(RecvError::Closed) => return Err(interrupted()),
            }
        }
    }
}

fn interrupted() -> Error {
    let message = "The server lost track of the game. Open the stream again, after the last version that you have.";
    Error::unavailable("STREAM_INTERRUPTED", message)
}
