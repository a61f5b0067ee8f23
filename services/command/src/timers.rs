//! One timer per game, all waited for by one task.

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hexhall_store::Database;
use time::OffsetDateTime;
use tokio::sync::Notify;
use tokio::time::timeout;
use uuid::Uuid;

use crate::lock;

/// Deadlines are by the database's clock, which can jump while a sleep counts on.
const LONGEST_SLEEP: Duration = Duration::from_secs(60);

pub(crate) struct Timers {
    database: Database,
    queue: Mutex<Queue>,
    new_earliest: Notify,
    /// Until somebody waits for timers, none are kept.
    enabled: AtomicBool,
}

#[derive(Default)]
struct Queue {
    by_time: BTreeSet<(OffsetDateTime, Uuid)>,
    by_game: HashMap<Uuid, OffsetDateTime>,
}

impl Timers {
    pub(crate) fn new(database: Database) -> Self {
        Self { database, queue: Mutex::default(), new_earliest: Notify::new(), enabled: AtomicBool::new(false) }
    }

    pub(crate) fn enable(&self) {
        self.enabled.store(true, Ordering::Relaxed);
    }

    /// Replaces a game's timer.
    pub(crate) fn set(&self, game: Uuid, due: Option<OffsetDateTime>) {
        let mut queue = lock(&self.queue);
        if let Some(old) = queue.by_game.remove(&game) {
            queue.by_time.remove(&(old, game));
        }
        let Some(due) = due.filter(|_| self.enabled.load(Ordering::Relaxed)) else {
            return;
        };
        queue.by_game.insert(game, due);
        queue.by_time.insert((due, game));
        if queue.by_time.first() == Some(&(due, game)) {
            self.new_earliest.notify_one();
        }
    }

    /// Sets a game's timer, unless it is set for sooner.
    pub(crate) fn set_at_latest(&self, game: Uuid, due: OffsetDateTime) {
        let sooner = lock(&self.queue).by_game.get(&game).is_some_and(|&set| set <= due);
        if !sooner {
            self.set(game, Some(due));
        }
    }

    /// Waits for a game's timer to run out.
    pub(crate) async fn next(&self) -> Uuid {
        loop {
            let wait = {
                let mut queue = lock(&self.queue);
                let now = self.database.now();
                match queue.by_time.first().copied() {
                    Some((due, game)) if due <= now => {
                        queue.by_time.pop_first();
                        queue.by_game.remove(&game);
                        return game;
                    }
                    Some((due, _)) => (due - now).unsigned_abs().min(LONGEST_SLEEP),
                    None => LONGEST_SLEEP,
                }
            };
            let _ = timeout(wait, self.new_earliest.notified()).await;
        }
    }
}
