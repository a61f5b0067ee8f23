//! Keeps the watched games of this node up with what other nodes append. Signals make that quick,
//! and a sweep makes it certain.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use hexhall_proto::{Error, ErrorKind};
use hexhall_store::tail::{Cursor, Reach};
use hexhall_store::{Heard, Topic, chat};
use tokio::sync::broadcast::Receiver;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use uuid::Uuid;

use crate::Tables;
use crate::history::cursor;
use crate::slot::{Known, Live, Slot};

const SWEEP_WHILE_LISTENING: Duration = Duration::from_secs(5);
/// Spaces the sweeps out on a node with many watched games, which would otherwise never be idle.
const PAUSE_PER_GAME: Duration = Duration::from_millis(3);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const SWEEP_WHILE_DEAF: Duration = Duration::from_millis(250);
const READ_TIMEOUT: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(500);
const GAMES_PER_READ: usize = 2048;
const RECORDS_PER_READ: u16 = 2048;

pub(crate) async fn run(tables: &Tables) {
    let signals = tables.database().signals();
    let (mut heard, mut successions) = (signals.heard(), tables.database().successions());
    loop {
        let pause = if signals.is_listening() { pause_for(tables.0.slots.watched().len()) } else { SWEEP_WHILE_DEAF };
        tokio::select! {
            () = follow_signals(tables, &mut heard, Instant::now() + pause) => {}
            Ok(()) = successions.changed() => {}
        }

        // One failure may be a connection that died in the pool.
        let failed = sweep(tables, tables.0.slots.watched()).await;
        if !failed.is_empty() {
            sleep(RETRY).await;
            sweep(tables, failed).await.iter().for_each(|slot| slot.tell(Live::Lost));
        }
        tables.0.slots.evict_idle();
        tables.0.endings.forget_old(tables.database().now());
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
            games.filter_map(|&(_, game)| tables.0.slots.existing(game)).filter(|slot| slot.is_watched()).collect()
        };
        if !read(tables, &watched(Topic::Record), &watched(Topic::Chat)).await {
            return;
        }
    }
}

/// Returns the games that could not be read. One lane's fault is no other's.
async fn sweep(tables: &Tables, slots: Vec<Arc<Slot>>) -> Vec<Arc<Slot>> {
    let mut failed = Vec::new();
    for lane in tables.database().lanes().group(slots, |slot| slot.game).into_values() {
        if !read(tables, &lane, &lane).await {
            failed.extend(lane);
        }
    }
    failed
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

async fn read_records(tables: &Tables, slots: &[Arc<Slot>]) -> Result<(), Error> {
    let mut behind: Vec<&Slot> = slots.iter().map(Arc::as_ref).collect();
    while !behind.is_empty() {
        let next = behind.split_off(behind.len().saturating_sub(GAMES_PER_READ));
        let known: Vec<(&Slot, Known)> =
            next.into_iter().map(|slot| (slot, slot.known())).filter(|(_, known)| known.table.is_some()).collect();
        let cursors: Vec<Cursor> = known.iter().filter_map(|(_, known)| known.table.as_deref().map(cursor)).collect();
        let tails = tables.database().log().tails(&cursors, Reach::Small(RECORDS_PER_READ)).await?;
        for ((slot, known), tail) in known.into_iter().zip(tails) {
            match tables.catch_up(slot, &known, tail).await {
                Ok(Some(_)) => {}
                Ok(None) => behind.push(slot),
                Err(error) if error.kind() != ErrorKind::Internal => return Err(error),
                Err(error) => {
                    tracing::error!(game = %slot.game, %error, "cannot follow a game");
                    slot.forget();
                }
            }
        }
    }
    Ok(())
}

async fn read_chat(tables: &Tables, slots: &[Arc<Slot>]) -> Result<(), Error> {
    if slots.is_empty() {
        return Ok(());
    }
    let (games, seen): (Vec<Uuid>, Vec<(Known, i32)>) =
        slots.iter().map(|slot| (slot.game, (slot.known(), slot.last_chat()))).unzip();
    let latest: HashMap<Uuid, i32> = chat::latest(tables.database().pool(), &games).await?.into_iter().collect();
    for (slot, (known, last_chat)) in slots.iter().zip(seen) {
        match latest.get(&slot.game).copied().unwrap_or(0) {
            // The next lines would get numbers that the readers have passed.
            number if number < last_chat => tables.roll_back(slot, &known),
            number => slot.saw_chat(number),
        }
    }
    Ok(())
}
