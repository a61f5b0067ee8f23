//! How a revocation, a ban or a new name reaches every node's cache within a second.
//!
//! Nodes poll a table. That needs no `LISTEN`, so it works through a connection pooler, and a node
//! that was cut off catches up when it is back.

use std::{collections::HashSet, time::Duration};

use sqlx::{FromRow, PgConnection, PgTransaction};
use time::OffsetDateTime;
use tokio::{
    sync::{Mutex, broadcast},
    time::{MissedTickBehavior, interval},
};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{Caller, Identity, Result, deletion};

const POLL_EVERY: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_mins(10);

/// Each poll looks back this far, since a row is stamped a moment before it commits.
const OVERLAP: Duration = Duration::from_secs(10);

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
}

/// A change and the database's time, or only the time if there is no change.
#[derive(FromRow)]
struct Polled {
    now: OffsetDateTime,
    id: Option<Uuid>,
    owner_id: Option<Uuid>,
    revoked_id: Option<Uuid>,
}

impl Default for Feed {
    fn default() -> Self {
        Self { cursor: Mutex::default(), revocations: broadcast::Sender::new(16_384) }
    }
}

/// Notes that `owner` changed. `revoked` is a session of theirs, or `owner` itself for all.
pub(crate) async fn record(db: &mut PgConnection, owner: Uuid, revoked: Option<Uuid>) -> Result<()> {
    sqlx::query("INSERT INTO identity_changes (id, owner_id, revoked_id) VALUES ($1, $2, $3)")
        .bind(Uuid::now_v7())
        .bind(owner)
        .bind(revoked)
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
        let (mut polls, mut sweeps) = (interval(POLL_EVERY), interval(SWEEP_EVERY));
        polls.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let work = async {
            loop {
                let outcome = tokio::select! {
                    _ = polls.tick() => self.poll().await,
                    _ = sweeps.tick() => self.sweep().await,
                };
                if let Err(error) = outcome {
                    tracing::warn!(%error, "could not follow changes to players and keys");
                }
            }
        };
        shutdown.run_until_cancelled(work).await;
    }

    /// Commits a transaction that called [`record`]. On this node it takes effect at once.
    pub(crate) async fn commit_changes(&self, transaction: PgTransaction<'_>) -> Result<()> {
        transaction.commit().await?;
        // The change is made, so the call has succeeded. The next poll makes up for this one.
        self.poll().await.ok();
        Ok(())
    }

    async fn poll(&self) -> Result<()> {
        let mut cursor = self.feed.cursor.lock().await;
        let rows: Vec<Polled> = sqlx::query_as(
            "SELECT now(), id, owner_id, revoked_id
             FROM (SELECT) AS always
             LEFT JOIN identity_changes ON create_time > coalesce($1, now()) - $2",
        )
        .bind(cursor.since)
        .bind(OVERLAP)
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
        if !owners.is_empty() {
            self.cache.forget(&owners);
        }
        for revocation in revocations {
            self.feed.revocations.send(revocation).ok();
        }
        cursor.since = rows.first().map(|row| row.now);
        cursor.seen = rows.iter().filter_map(|row| row.id).collect();
        Ok(())
    }

    async fn sweep(&self) -> Result<()> {
        for statement in [
            "DELETE FROM identity_changes WHERE create_time < now() - interval '1 hour'",
            "DELETE FROM stream_tokens WHERE expire_time < now() - interval '1 hour'",
            "DELETE FROM sessions WHERE expire_time < now()",
            "DELETE FROM bans WHERE expire_time < now()",
        ] {
            sqlx::query(statement).execute(&self.pool).await?;
        }
        deletion::forget_unbanned(&mut *self.pool.acquire().await?).await
    }
}
