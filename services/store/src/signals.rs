//! Wake-ups between tasks and nodes. A signal carries no data and may be lost: whoever wakes
//! reads the database, and wakes now and then regardless.

mod relay;

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use sqlx::PgPool;
use sqlx::postgres::PgConnectOptions;
use tokio::sync::{Notify, broadcast, watch};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::lock;

const POLL_WHILE_LISTENING: Duration = Duration::from_secs(60);
const POLL_WHILE_DEAF: Duration = Duration::from_secs(1);

/// What a signal is about. With an id, it names what to read again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Topic {
    /// A game's log grew.
    Record = b'r',
    /// The outbox has a record to project at once.
    Milestone = b'm',
    /// A game has a new chat message.
    Chat = b'c',
    /// Something that a player's own stream reports has changed.
    Player = b'p',
    /// Matchmaking has work.
    Tickets = b't',
    /// A tournament has changed. With the nil id: its workers have work.
    Tournament = b'e',
}

impl Topic {
    fn from_letter(letter: u8) -> Option<Self> {
        use Topic::*;
        [Record, Milestone, Chat, Player, Tickets, Tournament].into_iter().find(|&topic| topic as u8 == letter)
    }
}

type Key = (Topic, Uuid);

/// Why a watcher was woken last.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Cause {
    Signal,
    #[default]
    Gap,
}

/// News from other nodes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Heard {
    /// They sent these.
    Signals(Arc<[(Topic, Uuid)]>),
    /// The listener lost or regained its connection, so signals may have been missed.
    Gap,
}

/// Sends and receives wake-ups.
#[derive(Clone)]
pub struct Signals(Arc<Hub>);

struct Hub {
    node: Uuid,
    watchers: Mutex<HashMap<Key, watch::Sender<Cause>>>,
    outgoing: Mutex<HashSet<Key>>,
    has_outgoing: Notify,
    heard: broadcast::Sender<Heard>,
    listening: AtomicBool,
}

impl Signals {
    /// With nowhere to listen, it only sends, and its watchers poll.
    pub(crate) fn start(pool: PgPool, listen_on: Option<PgConnectOptions>, closing: &CancellationToken) -> Self {
        let hub = Arc::new(Hub {
            node: Uuid::new_v4(),
            watchers: Mutex::default(),
            outgoing: Mutex::default(),
            has_outgoing: Notify::new(),
            heard: broadcast::Sender::new(256),
            listening: AtomicBool::new(false),
        });
        tokio::spawn(closing.clone().run_until_cancelled_owned(relay::send(hub.clone(), pool)));
        if let Some(target) = listen_on {
            tokio::spawn(closing.clone().run_until_cancelled_owned(relay::listen(hub.clone(), target)));
        }
        Self(hub)
    }

    /// Wakes the watchers of `id`: on this node at once, on others within milliseconds.
    /// Call it after the commit that they are to see.
    pub fn send(&self, topic: Topic, id: Uuid) {
        self.0.wake((topic, id));
        lock(&self.0.outgoing).insert((topic, id));
        self.0.has_outgoing.notify_one();
    }

    /// Starts watching. Call it before the first read, so that nothing falls in between.
    pub fn watch(&self, topic: Topic, id: Uuid) -> Watch {
        let key = (topic, id);
        let receiver = lock(&self.0.watchers).entry(key).or_default().subscribe();
        Watch { hub: self.0.clone(), key, receiver: Some(receiver) }
    }

    /// Everything that other nodes send, for a task that follows many ids at once.
    pub fn heard(&self) -> broadcast::Receiver<Heard> {
        self.0.heard.subscribe()
    }

    /// Whether signals from other nodes are getting through.
    pub fn is_listening(&self) -> bool {
        self.0.listening.load(Ordering::Relaxed)
    }
}

impl Hub {
    fn wake(&self, key: Key) {
        if let Some(watchers) = lock(&self.watchers).get(&key) {
            watchers.send_replace(Cause::Signal);
        }
    }

    fn set_listening(&self, listening: bool) {
        if self.listening.swap(listening, Ordering::Relaxed) != listening {
            for watchers in lock(&self.watchers).values() {
                watchers.send_replace(Cause::Gap);
            }
            let _ = self.heard.send(Heard::Gap);
        }
    }
}

/// A subscription to one topic and id.
pub struct Watch {
    hub: Arc<Hub>,
    key: Key,
    receiver: Option<watch::Receiver<Cause>>,
}

impl Watch {
    /// Waits for a signal since the last call, or until it is time to look anyway.
    /// Safe to cancel.
    pub async fn changed(&mut self) {
        let listening = self.hub.listening.load(Ordering::Relaxed);
        let poll = if listening { POLL_WHILE_LISTENING } else { POLL_WHILE_DEAF };
        if let Some(receiver) = &mut self.receiver {
            let _ = tokio::time::timeout(poll, receiver.changed()).await;
        }
    }

    /// Waits for nothing but a signal, for a watcher who hears of lost ones in another way.
    #[doc(hidden)]
    pub async fn signalled(&mut self) {
        while let Some(receiver) = &mut self.receiver
            && receiver.changed().await.is_ok()
            && *receiver.borrow() != Cause::Signal
        {}
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let mut watchers = lock(&self.hub.watchers);
        // Dropped under the lock, so that the last watcher always sees that it is the last.
        self.receiver = None;
        if watchers.get(&self.key).is_some_and(watch::Sender::is_closed) {
            watchers.remove(&self.key);
        }
    }
}
