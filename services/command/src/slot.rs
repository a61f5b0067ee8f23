//! One game's place in a node's memory.

use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Arc, Mutex};

use hexhall_store::Entry;
use hexhall_table::{Corrupt, Table};
use tokio::sync::{Semaphore, broadcast};
use uuid::Uuid;

use crate::history::fold;
use crate::lock;

/// A reader who falls further behind than this catches up from the log.
const LIVE_BACKLOG: usize = 16;
const LANDMARK_EVERY: u32 = 32;
/// Commands that may be in progress or waiting for one game.
const MAX_COMMANDS: usize = 64;

pub(crate) struct Slot {
    pub(crate) game: Uuid,
    known: Mutex<Known>,
    last_chat: AtomicI32,
    live: broadcast::Sender<Live>,
    pub(crate) admission: Semaphore,
    /// Held while a command is decided and appended, so that a node does not race itself.
    pub(crate) turn: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Known {
    /// The latest version that this node has seen committed.
    latest: Option<Arc<Table>>,
    /// Two recent versions, the newer first. Polling, resuming and retrying look a short way back,
    /// and fold from one of these instead of from the game's first record.
    landmarks: [Option<Arc<Table>>; 2],
}

/// What a slot tells its feeds.
#[derive(Clone)]
pub(crate) enum Live {
    Version(Arc<Table>),
    Chat,
    /// The node can no longer tell whether the game has moved.
    Lost,
}

impl Slot {
    pub(crate) fn new(game: Uuid) -> Self {
        Self {
            game,
            known: Mutex::default(),
            last_chat: AtomicI32::new(0),
            live: broadcast::Sender::new(LIVE_BACKLOG),
            admission: Semaphore::new(MAX_COMMANDS),
            turn: tokio::sync::Mutex::default(),
        }
    }

    pub(crate) fn table(&self) -> Option<Arc<Table>> {
        lock(&self.known).latest.clone()
    }

    pub(crate) fn version(&self) -> u32 {
        lock(&self.known).latest.as_ref().map_or(0, |table| table.version())
    }

    /// The newest table in memory that is not past a version.
    pub(crate) fn table_before(&self, version: u32) -> Option<Arc<Table>> {
        let known = lock(&self.known);
        let mut newest_first = known.latest.iter().chain(known.landmarks.iter().flatten());
        newest_first.find(|table| table.version() <= version).cloned()
    }

    /// Takes note of a committed version, and tells the feeds if it is news.
    pub(crate) fn advance(&self, next: &Arc<Table>) {
        let Known { latest, landmarks } = &mut *lock(&self.known);
        if latest.as_ref().is_some_and(|latest| latest.version() >= next.version()) {
            return;
        }
        if landmarks[0].as_ref().map_or(0, |last| last.version()) + LANDMARK_EVERY <= next.version() {
            landmarks[1] = landmarks[0].replace(next.clone());
        }
        *latest = Some(next.clone());
        self.tell(Live::Version(next.clone()));
    }

    /// Folds what the log has beyond the known version.
    pub(crate) fn catch_up(&self, entries: &[Entry]) -> Result<(), Corrupt> {
        let Some(mut table) = self.table() else {
            return Ok(());
        };
        for entry in entries {
            if entry.version == table.version() + 1 {
                table = Arc::new(fold(Some(Arc::unwrap_or_clone(table)), entry)?.0);
                self.advance(&table);
            }
        }
        Ok(())
    }

    pub(crate) fn drop_landmarks(&self) {
        lock(&self.known).landmarks = Default::default();
    }

    /// Drops a table that the log does not bear out, as after a restore from a backup.
    pub(crate) fn forget(&self) {
        *lock(&self.known) = Known::default();
        self.tell(Live::Lost);
    }

    pub(crate) fn saw_chat(&self, number: i32) {
        if self.last_chat.fetch_max(number, Ordering::Relaxed) < number {
            self.tell(Live::Chat);
        }
    }

    pub(crate) fn subscribe(&self) -> broadcast::Receiver<Live> {
        self.live.subscribe()
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.live.receiver_count() > 0
    }

    pub(crate) fn tell(&self, news: Live) {
        // Fails only when nobody is watching.
        let _ = self.live.send(news);
    }
}
