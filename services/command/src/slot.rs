//! One game's place in a node's memory.

use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Arc, Mutex};

use hexhall_table::{Link, Table};
use tokio::sync::{Semaphore, broadcast};
use uuid::Uuid;

use crate::lock;

/// A reader who falls further behind than this catches up from the log.
const LIVE_BACKLOG: usize = 16;
/// Commands that may be in progress or waiting for one game.
const MAX_COMMANDS: usize = 64;

pub(crate) struct Slot {
    pub(crate) game: Uuid,
    known: Mutex<Known>,
    last_chat: AtomicI32,
    live: broadcast::Sender<Live>,
    pub(crate) admission: Semaphore,
    /// Held while a command is decided and appended, so that a node does not race itself.
    pub(crate) deciding: tokio::sync::Mutex<()>,
    /// Held while the game is read from its first record, so that a crowd reads it once.
    pub(crate) loading: tokio::sync::Mutex<()>,
    /// Held while a bot's move waits for its lane, so that it waits there once.
    pub(crate) queueing: tokio::sync::Mutex<()>,
}

#[derive(Clone, Default)]
pub(crate) struct Known {
    /// The latest version that this node has seen committed.
    pub(crate) table: Option<Arc<Table>>,
    /// How often the log has proved this slot wrong.
    pub(crate) rollbacks: u32,
}

/// What a slot tells its feeds.
#[derive(Clone)]
pub(crate) enum Live {
    /// A version, after the link that it was built on.
    Version(Link, Arc<Table>),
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
            deciding: tokio::sync::Mutex::default(),
            loading: tokio::sync::Mutex::default(),
            queueing: tokio::sync::Mutex::default(),
        }
    }

    pub(crate) fn known(&self) -> Known {
        lock(&self.known).clone()
    }

    pub(crate) fn table(&self) -> Option<Arc<Table>> {
        lock(&self.known).table.clone()
    }

    pub(crate) fn version(&self) -> u32 {
        lock(&self.known).table.as_ref().map_or(0, |table| table.version())
    }

    pub(crate) fn rollbacks(&self) -> u32 {
        lock(&self.known).rollbacks
    }

    /// Takes a committed version and tells the feeds, if the slot is empty or at `previous`.
    pub(crate) fn advance(&self, previous: Link, next: &Arc<Table>) {
        let latest = &mut lock(&self.known).table;
        if latest.as_ref().is_none_or(|latest| latest.link() == previous) {
            *latest = Some(next.clone());
            self.tell(Live::Version(previous, next.clone()));
        }
    }

    /// Drops what the log does not bear out. Says no if that has been done since `seen`.
    pub(crate) fn roll_back(&self, seen: &Known) -> bool {
        let mut known = lock(&self.known);
        if known.rollbacks != seen.rollbacks {
            return false;
        }
        *known = Known { table: None, rollbacks: seen.rollbacks.wrapping_add(1) };
        self.last_chat.store(0, Ordering::Relaxed);
        self.tell(Live::Lost);
        true
    }

    /// Drops a game whose next record cannot be folded.
    pub(crate) fn forget(&self) {
        lock(&self.known).table = None;
        self.tell(Live::Lost);
    }

    pub(crate) fn last_chat(&self) -> i32 {
        self.last_chat.load(Ordering::Relaxed)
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
