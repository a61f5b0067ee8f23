//! The queues and seasons in force: the stored ones, laid over those that the node was started with.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use hexhall_proto::{Error, v1 as pb};
use prost::Message;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Config, Matchmaker, Result, config::invalid, queue::Queue, seasons::Season};

/// How long a node goes by what it has read, before it asks for the latest change.
const FRESH_FOR: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Live(Mutex<Option<Loaded>>);

#[derive(Clone)]
struct Loaded {
    latest_change: Option<Uuid>,
    asked: Instant,
    config: Arc<Config>,
}

impl Live {
    fn get(&self) -> Option<Loaded> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// A slow reader must not put back what a later one has replaced.
    fn keep(&self, loaded: Loaded) {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if kept.as_ref().is_none_or(|kept| kept.asked < loaded.asked) {
            *kept = Some(loaded);
        }
    }
}

#[doc(hidden)]
impl Matchmaker {
    /// The queues and seasons in force, as of at most a second ago.
    pub async fn current(&self) -> Result<Arc<Config>> {
        match self.live.get().filter(|loaded| loaded.asked.elapsed() < FRESH_FOR) {
            Some(loaded) => Ok(loaded.config),
            None => self.latest(&mut *self.pool().acquire().await?).await,
        }
    }

    /// Checks the configuration that a server is started with against the database, and notes its seasons.
    pub async fn adopt_config(&self) -> Result<()> {
        let (queues, seasons) = (&self.config.queues, &self.config.seasons.configured);
        for app in queues.iter().filter_map(|queue| queue.app).chain(seasons.iter().filter_map(|season| season.app)) {
            self.identity.check_app(app).await?;
        }
        let Some(last) = seasons.iter().max_by_key(|season| season.end) else { return Ok(()) };
        let current = self.current().await?;
        if current.seasons.configured.iter().all(|season| season.end <= self.now()) {
            // A ladder that has run out while in use must not keep its nodes from starting again.
            let was_played = self.rankings.boards().await?.iter().any(|(_, season)| *season == last.id);
            if !was_played && current.seasons.former.iter().all(|season| season.id != last.id) {
                return Err(invalid(format!("Its last season, {}, has ended. Add one that has not.", last.id)));
            }
            tracing::warn!(season = last.id, "the last season has ended, so games count for none");
        }
        let (ids, entries): (Vec<String>, Vec<Vec<u8>>) =
            seasons.iter().map(|season| (season.id.clone(), season.shown().encode_to_vec())).unzip();
        sqlx::query!(
            "INSERT INTO flagged_seasons SELECT * FROM unnest($1::text[], $2::bytea[]) ORDER BY 1
             ON CONFLICT (id) DO UPDATE SET entry = excluded.entry",
            &ids,
            &entries,
        )
        .execute(self.pool())
        .await?;
        Ok(())
    }

    pub(crate) async fn latest(&self, db: &mut PgConnection) -> Result<Arc<Config>> {
        let asked = Instant::now();
        let latest_change = sqlx::query_scalar!("SELECT id FROM setting_changes ORDER BY number DESC LIMIT 1");
        let latest_change = latest_change.fetch_optional(&mut *db).await?;
        let config = match self.live.get().filter(|loaded| loaded.latest_change == latest_change) {
            Some(loaded) => loaded.config,
            None => Arc::new(self.load(db).await?),
        };
        self.live.keep(Loaded { latest_change, asked, config: config.clone() });
        Ok(config)
    }

    async fn load(&self, db: &mut PgConnection) -> Result<Config> {
        let stored = sqlx::query!(
            r#"SELECT ARRAY(SELECT entry FROM queues ORDER BY position) AS "queues!",
                   ARRAY(SELECT entry FROM seasons) AS "seasons!", ARRAY(SELECT entry FROM flagged_seasons) AS "flagged!""#
        );
        let stored = stored.fetch_one(db).await?;
        let mut config = Config { queues: self.config.queues.clone(), seasons: self.config.seasons.clone() };
        for mut queue in readable(&stored.queues, Queue::new) {
            queue.shown.stored = true;
            match config.queues.iter_mut().find(|flagged| flagged.id() == queue.id()) {
                Some(flagged) => *flagged = queue,
                None => config.queues.push(queue),
            }
        }
        let season = |season: pb::Season| Season::new(&season);
        let (seasons, configured) = (readable(&stored.seasons, season), &mut config.seasons.configured);
        configured.retain(|flagged| seasons.iter().all(|stored| stored.id != flagged.id && !stored.overlaps(flagged)));
        configured.extend(seasons);
        config.seasons.former = readable(&stored.flagged, season);
        Ok(config)
    }
}

/// An entry that a newer node has stored may name a ruleset that this one lacks.
fn readable<M: Message + Default, T>(entries: &[Vec<u8>], check: impl Fn(M) -> Result<T>) -> Vec<T> {
    let read = |entry: &Vec<u8>| M::decode(entry.as_slice()).map_err(Error::internal).and_then(&check);
    let note = |error: &Error| tracing::warn!(%error, "a stored queue or season is left out");
    entries.iter().filter_map(|entry| read(entry).inspect_err(note).ok()).collect()
}
