//! Keeps the watched games of this node up with what other nodes append. Signals make that quick,
//! and a sweep makes it certain.

use std::sync::Arc;
use std::time::Duration;

use hexhall_store::{Heard, Log, StoreError, Topic, chat};
use tokio::sync::broadcast::Receiver;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use uuid::Uuid;

use crate::Tables;
use crate::slot::{Live, Slot};

const SWEEP_WHILE_LISTENING: Duration = Duration::from_secs(5);
/// Spaces the sweeps out on a node with many watched games, which would otherwise never be idle.
const PAUSE_PER_GAME: Duration = Duration::from_millis(3);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const SWEEP_WHILE_DEAF: Duration = Duration::from_millis(250);
const READ_TIMEOUT: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(500);

pub(crate) async fn run(tables: &Tables) {
    let signals = tables.database.signals();
    let mut heard = signals.heard();
    loop {
        let pause = if signals.is_listening() { pause_for(tables.watched().len()) } else { SWEEP_WHILE_DEAF };
        follow_signals(tables, &mut heard, Instant::now() + pause).await;

        // One failure may be a connection that died in the pool.
        if !sweep(tables).await {
            sleep(RETRY).await;
            if !sweep(tables).await {
                tables.watched().iter().for_each(|slot| slot.tell(Live::Lost));
            }
        }
        tables.evict_idle();
    }
}

fn pause_for(games: usize) -> Duration {
    PAUSE_PER_GAME.saturating_mul(games.try_into().unwrap_or(u32::MAX)).clamp(SWEEP_WHILE_LISTENING, LONGEST_PAUSE)
}

/// Returns at the deadline, or as soon as a signal may have been missed.
async fn follow_signals(tables: &Tables, heard: &mut Receiver<Heard>, deadline: Instant) {
    while Instant::now() < deadline
        && let Ok(Ok(Heard::Signals(signals))) = timeout_at(deadline, heard.recv()).await
    {
        let watched = |wanted: Topic| -> Vec<Arc<Slot>> {
            let games = signals.iter().filter(|&&(topic, _)| topic == wanted);
            games.filter_map(|&(_, game)| tables.existing(game)).filter(|slot| slot.is_watched()).collect()
        };
        if !read(tables, &watched(Topic::Record), &watched(Topic::Chat)).await {
            return;
        }
    }
}

async fn sweep(tables: &Tables) -> bool {
    let watched = tables.watched();
    read(tables, &watched, &watched).await
}

/// Reads new records for some games and new chat for others. Returns whether that worked.
async fn read(tables: &Tables, for_records: &[Arc<Slot>], for_chat: &[Arc<Slot>]) -> bool {
    let both = async {
        read_records(tables, for_records).await?;
        read_chat(tables, for_chat).await
    };
    match timeout(READ_TIMEOUT, both).await {
        Ok(Ok(())) => return true,
        Ok(Err(error)) => tracing::warn!(%error, "cannot follow the log"),
        Err(_) => tracing::warn!("following the log timed out"),
    }
    false
}

async fn read_records(tables: &Tables, slots: &[Arc<Slot>]) -> Result<(), StoreError> {
    let cursors = slots.iter().map(|slot| (slot.game, slot.version()));
    let cursors: Vec<(Uuid, u32)> = cursors.filter(|&(_, version)| version > 0).collect();
    if cursors.is_empty() {
        return Ok(());
    }
    let entries = Log::read_many(tables.database.pool(), &cursors).await?;
    for entries in entries.chunk_by(|one, next| one.game == next.game) {
        if let Some(slot) = tables.existing(entries[0].game)
            && let Err(error) = slot.catch_up(entries)
        {
            tracing::error!(game = %slot.game, %error, "cannot follow a game");
            slot.forget();
        }
    }
    Ok(())
}

async fn read_chat(tables: &Tables, slots: &[Arc<Slot>]) -> Result<(), StoreError> {
    if slots.is_empty() {
        return Ok(());
    }
    let games: Vec<Uuid> = slots.iter().map(|slot| slot.game).collect();
    for (game, number) in chat::latest(tables.database.pool(), &games).await? {
        if let Some(slot) = tables.existing(game) {
            slot.saw_chat(number);
        }
    }
    Ok(())
}
