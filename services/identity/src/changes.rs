//! How a revocation, a ban or a new name reaches every node's cache within a second.
//!
//! Nodes poll a table. That needs no `LISTEN`, so it works through a connection pooler, and a node
//! that was cut off catches up when it is back. Until then it does not trust the tokens that it knows.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use sqlx::{PgConnection, PgTransaction};
use time::OffsetDateTime;
use tokio::{
    sync::{Mutex, broadcast},
    time::{MissedTickBehavior, interval, timeout},
};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{Caller, Identity, Result, deletion};

const POLL_EVERY: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_mins(10);

/// Each poll looks back this far, since a row is stamped before it commits, and a node may stall in between.
const OVERLAP: Duration = Duration::from_secs(30);
/// How long a change waits for another poll, before it leaves the work to the next.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// Tokens have stopped working, and the streams that they opened must end.
#[derive(Clone, Copy, Debug)]
pub struct Revocation {
    owner: Uuid,
    revoked: Uuid,
}

impl Revocation {
    /// The [`Caller::owner_id`] that it concerns.
    pub fn owner_id(&self) -> Uuid {
        self.owner
    }

    /// Whether `caller` has lost their access.
    pub fn ends(&self, caller: &Caller) -> bool {
        [caller.owner_id(), caller.credential_id()].contains(&Some(self.revoked))
    }
}

pub(crate) struct Feed {
    cursor: Mutex<Cursor>,
    revocations: broadcast::Sender<Revocation>,
}

#[derive(Default)]
struct Cursor {
    since: Option<OffsetDateTime>,
    seen: HashSet<Uuid>,
    /// When the Postgres that answered last had started.
    server: Option<OffsetDateTime>,
}

impl Default for Feed {
    fn default() -> Self {
        Self { cursor: Mutex::default(), revocations: broadcast::Sender::new(16_384) }
    }
}

/// Notes that `owner` changed. `revoked` is a session of theirs, or `owner` itself for all.
pub(crate) async fn record(db: &mut PgConnection, owner: Uuid, revoked: Option<Uuid>) -> Result<()> {
    sqlx::query!(
        "INSERT INTO identity_changes (id, owner_id, revoked_id) VALUES ($1, $2, $3)",
        Uuid::now_v7(),
        owner,
        revoked,
    )
    .execute(db)
    .await?;
    Ok(())
}

impl Identity {
    /// The revocations made from now on, on any node.
    pub fn revocations(&self) -> broadcast::Receiver<Revocation> {
        self.feed.revocations.subscribe()
    }

    /// Follows other nodes' changes and sweeps out what has expired, until `shutdown`.
    pub async fn run(self, shutdown: CancellationToken) {
        let polls = every(POLL_EVERY, "could not follow changes to players and keys", || self.poll());
        let sweeps = every(SWEEP_EVERY, "could not sweep out what has expired", || self.sweep());
        shutdown.run_until_cancelled(async { tokio::join!(polls, sweeps) }).await;
    }

    /// Commits a transaction that called [`record`]. On this node it takes effect at once.
    pub(crate) async fn commit_changes(&self, transaction: PgTransaction<'_>) -> Result<()> {
        transaction.commit().await?;
        // The change is made, so the call has succeeded. The next poll makes up for this one.
        timeout(LONGEST_WAIT, self.poll()).await.ok();
        Ok(())
    }

    async fn poll(&self) -> Result<()> {
        let mut cursor = self.feed.cursor.lock().await;
        let asked = Instant::now();
        // Each row is a change and the database's time, or only the time if there is no change.
        let rows = sqlx::query!(
            r#"SELECT now() AS "now!", pg_postmaster_start_time() AS "server!", id AS "id?", owner_id AS "owner_id?", revoked_id
             FROM (SELECT) AS always
             LEFT JOIN identity_changes ON create_time > coalesce($1, now()) - $2::interval"#,
            cursor.since,
            OVERLAP as _,
        )
        .fetch_all(&self.pool)
        .await?;

        let (mut owners, mut revocations) = (HashSet::new(), Vec::new());
        for row in &rows {
            if let (Some(id), Some(owner)) = (row.id, row.owner_id)
                && !cursor.seen.contains(&id)
            {
                owners.insert(owner);
                revocations.extend(row.revoked_id.map(|revoked| Revocation { owner, revoked }));
            }
        }
        // A replica that has taken over may lack some players and sessions.
        let server = rows.first().map(|row| row.server);
        if std::mem::replace(&mut cursor.server, server) != server {
            self.cache.forget_all();
        }
        if !owners.is_empty() {
            self.cache.forget(&owners);
        }
        for revocation in revocations {
            self.feed.revocations.send(revocation).ok();
        }
        self.cache.confirm(asked);
        cursor.since = rows.first().map(|row| row.now);
        cursor.seen = rows.iter().filter_map(|row| row.id).collect();
        Ok(())
    }

    async fn sweep(&self) -> Result<()> {
        let pool = &self.pool;
        sqlx::query!("DELETE FROM identity_changes WHERE create_time < now() - interval '1 hour'")
            .execute(pool)
            .await?;
        sqlx::query!("DELETE FROM stream_tokens WHERE expire_time < now() - interval '1 hour'").execute(pool).await?;
        sqlx::query!("DELETE FROM sessions WHERE expire_time < now()").execute(pool).await?;
        sqlx::query!("DELETE FROM bans WHERE expire_time < now()").execute(pool).await?;
        sqlx::query!(
            "WITH grants AS (DELETE FROM grants WHERE expire_time < now()),
                 tokens AS (DELETE FROM spent_id_tokens WHERE expire_time < now()),
                 restrictions AS (DELETE FROM restrictions WHERE expire_time < now())
             DELETE FROM notices WHERE create_time < now() - interval '90 days'"
        )
        .execute(pool)
        .await?;
        self.mend_skeletons().await?;
        deletion::let_go(&mut *self.pool.acquire().await?).await
    }
}

async fn every<Work: Future<Output = Result<()>>>(period: Duration, failure: &str, work: impl Fn() -> Work) {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        if let Err(error) = work().await {
            tracing::warn!(%error, "{failure}");
        }
    }
}
