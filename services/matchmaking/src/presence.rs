//! Renews the tickets of players who have a stream open on this node, and tells their friends. One
//! task does it for all, so a stream whose player neither queues nor has friends costs nothing.

use std::{
    collections::HashMap,
    convert::Infallible,
    future,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{Matchmaker, Result};

/// The pause in which further arrivals gather.
const PAUSE: Duration = Duration::from_millis(250);
/// A queue with shorter tickets may have been stored meanwhile.
const LONGEST_PERIOD: Duration = Duration::from_secs(15);
/// With that period, well inside the minute for which a player counts as online.
const ONLINE_EVERY: Duration = Duration::from_secs(25);

#[derive(Default)]
pub(crate) struct Present {
    /// How many streams each player has.
    streams: Mutex<HashMap<Uuid, usize>>,
    /// Those who have yet to be marked as online.
    newcomers: Mutex<Vec<Uuid>>,
    arrival: Notify,
}

impl Present {
    fn streams(&self) -> MutexGuard<'_, HashMap<Uuid, usize>> {
        self.streams.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn newcomers(&self) -> MutexGuard<'_, Vec<Uuid>> {
        self.newcomers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Stay<'a>(&'a Present, Uuid);

impl Drop for Stay<'_> {
    fn drop(&mut self) {
        let mut streams = self.0.streams();
        if let Some(others @ 1..) = streams.remove(&self.1).map(|count| count - 1) {
            streams.insert(self.1, others);
        }
    }
}

impl Matchmaker {
    /// Keeps a player's tickets alive from its first poll until it is dropped, provided that this
    /// node runs [`renew_for_streams`](Self::renew_for_streams).
    pub async fn keep_alive(&self, player: Uuid) -> Infallible {
        *self.present.streams().entry(player).or_default() += 1;
        let _stay = Stay(&self.present, player);
        self.present.newcomers().push(player);
        self.present.arrival.notify_one();
        future::pending().await
    }

    /// Does the work of [`keep_alive`](Self::keep_alive), until `shutdown`.
    pub async fn renew_for_streams(self, shutdown: CancellationToken) {
        let work = async {
            let (mut config, mut swept) = (self.config.clone(), Instant::now());
            loop {
                config = self.current().await.unwrap_or(config);
                let shortest = config.queues.iter().map(|queue| queue.ticket_lifetime).min();
                let period = (shortest.unwrap_or_default() / 4).saturating_sub(PAUSE).min(LONGEST_PERIOD);
                timeout(period, self.present.arrival.notified()).await.ok();
                if let Err(error) = self.renew_present().await {
                    tracing::warn!(%error, "could not renew the tickets of open streams");
                }
                if let Err(error) = self.mark_online(&mut swept).await {
                    tracing::warn!(%error, "could not note who is online");
                }
                sleep(PAUSE).await;
            }
        };
        shutdown.run_until_cancelled(work).await;
    }

    async fn mark_online(&self, swept: &mut Instant) -> Result<()> {
        let mut players = std::mem::take(&mut *self.present.newcomers());
        if swept.elapsed() >= ONLINE_EVERY {
            (players, *swept) = (self.present.streams().keys().copied().collect(), Instant::now());
        }
        if players.is_empty() { Ok(()) } else { self.identity.mark_online(&players).await }
    }

    async fn renew_present(&self) -> Result<()> {
        if self.present.streams().is_empty() {
            return Ok(());
        }
        let mut ageing = sqlx::query!(
            "SELECT id, player_id FROM tickets
             WHERE state = 'waiting' AND expire_time BETWEEN now() AND now() + lifetime * 0.8",
        )
        .fetch_all(self.pool())
        .await?;
        ageing.retain(|ticket| self.present.streams().contains_key(&ticket.player_id));
        if ageing.is_empty() {
            return Ok(());
        }
        let ids: Vec<Uuid> = ageing.iter().map(|ticket| ticket.id).collect();
        sqlx::query!(
            "UPDATE tickets SET expire_time = now() + lifetime WHERE id IN (
                 SELECT id FROM tickets WHERE id = ANY ($1) AND state = 'waiting' FOR UPDATE SKIP LOCKED)",
            &ids,
        )
        .execute(self.pool())
        .await?;
        Ok(())
    }
}
