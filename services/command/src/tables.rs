//! The games that this node has in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use hexhall_proto::Error;
use hexhall_store::{Database, Topic};
use hexhall_table::Table;
use hexhall_telemetry::{gauge, metric};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::slot::Slot;
use crate::{Feed, History, follower, lock};

/// How long a game that nobody uses or watches stays in memory.
const KEEP_LIVE: Duration = Duration::from_secs(300);
const KEEP_ENDED: Duration = Duration::from_secs(30);
/// Nobody is still catching up with a game that has gone unused for this long.
const KEEP_LANDMARKS: Duration = Duration::from_secs(60);
/// Past this many games, every idle one goes at the next sweep.
const CROWDED: usize = 50_000;

/// Reads games from the log, through a cache. Clones share it.
#[derive(Clone)]
pub struct Tables {
    pub(crate) database: Database,
    slots: Arc<Mutex<HashMap<Uuid, Kept>>>,
}

struct Kept {
    slot: Arc<Slot>,
    used: Instant,
}

impl Tables {
    /// An empty cache.
    pub fn new(database: Database) -> Self {
        Self { database, slots: Arc::default() }
    }

    /// Brings other nodes' moves and chat to this node's feeds, and frees idle games.
    pub async fn run(self, shutdown: CancellationToken) {
        shutdown.run_until_cancelled(follower::run(&self)).await;
    }

    /// A game as of the log's head: never older than a command that any node has acknowledged.
    pub async fn latest(&self, game: Uuid) -> Result<Arc<Table>, Error> {
        self.refresh(&self.slot(game)).await
    }

    /// A game as this node last saw it, if it is in memory. Then [`latest`](Self::latest) is cheap.
    pub fn cached(&self, game: Uuid) -> Option<Arc<Table>> {
        self.existing(game)?.table()
    }

    /// A cursor before a game's first record.
    pub fn history(&self, game: Uuid) -> History {
        History::new(self.database.log().clone(), game, None)
    }

    /// A cursor at a version, or at the log's head if that comes first.
    pub async fn history_at(&self, game: Uuid, version: u32) -> Result<History, Error> {
        let nearest = self.existing(game).and_then(|slot| slot.table_before(version));
        let mut history = History::new(self.database.log().clone(), game, nearest);
        history.seek(version).await?;
        Ok(history)
    }

    /// Follows a game from a version that its log has reached.
    pub async fn feed(&self, game: Uuid, after: u32) -> Result<Feed, Error> {
        let slot = self.slot(game);
        // In this order, a version that the log lacks now will be announced to the subscription.
        let live = slot.subscribe();
        self.refresh(&slot).await?;
        Ok(Feed::new(self.history_at(game, after).await?, slot, live))
    }

    /// Tells every node's feeds of a line of chat that has been stored.
    pub fn announce_chat(&self, game: Uuid, number: i32) {
        if let Some(slot) = self.existing(game) {
            slot.saw_chat(number);
        }
        self.database.signals().send(Topic::Chat, game);
    }

    /// Brings a slot to the log's head.
    pub(crate) async fn refresh(&self, slot: &Slot) -> Result<Arc<Table>, Error> {
        match slot.version() {
            0 => match self.history(slot.game).seek(u32::MAX).await? {
                Some(table) => slot.advance(&table),
                None => return Err(Self::not_found(slot.game)),
            },
            known => slot.catch_up(&self.database.log().read(slot.game, known).await?)?,
        }
        slot.table().ok_or_else(|| Error::unavailable("GAME_RELOADING", "The game is being read again. Retry."))
    }

    pub(crate) fn slot(&self, game: Uuid) -> Arc<Slot> {
        let (mut slots, now) = (lock(&self.slots), Instant::now());
        let kept = slots.entry(game).or_insert_with(|| Kept { slot: Arc::new(Slot::new(game)), used: now });
        kept.used = now;
        kept.slot.clone()
    }

    pub(crate) fn existing(&self, game: Uuid) -> Option<Arc<Slot>> {
        lock(&self.slots).get(&game).map(|kept| kept.slot.clone())
    }

    pub(crate) fn watched(&self) -> Vec<Arc<Slot>> {
        lock(&self.slots).values().filter(|kept| kept.slot.is_watched()).map(|kept| kept.slot.clone()).collect()
    }

    pub(crate) fn evict_idle(&self) {
        let mut slots = lock(&self.slots);
        let crowded = slots.len() > CROWDED;
        slots.retain(|_, Kept { slot, used }| {
            if used.elapsed() > KEEP_LANDMARKS {
                slot.drop_landmarks();
            }
            let keep_for = |table: Arc<Table>| {
                if table.is_over() { KEEP_ENDED } else { KEEP_LIVE }
            };
            Arc::strong_count(slot) > 1
                || (!crowded && slot.table().is_some_and(|table| used.elapsed() < keep_for(table)))
        });
        gauge!(metric::GAMES_IN_MEMORY).set(slots.len() as f64);
    }

    /// The error for a game that does not exist, or that the caller may not know of.
    pub fn not_found(game: Uuid) -> Error {
        Error::not_found("GAME_NOT_FOUND", format!("There is no game {game}, or it is private."))
    }
}
