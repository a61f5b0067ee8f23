//! Asks each second which Postgres answers, whether it takes writes and in which lanes, and what time it has.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hexhall_telemetry::{gauge, metric};
use sqlx::PgPool;
use sqlx::postgres::types::Oid;
use time::OffsetDateTime;
use tokio::sync::watch;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::clock::Clock;
use super::pool::{self, Retirement};
use crate::{Lane, Lanes};

const READ_EVERY: Duration = Duration::from_secs(1);
/// After this, a read-only database is taken to last, and reads may share connections again.
const LONGEST_SWITCHOVER: Duration = Duration::from_mins(1);

pub(super) struct Vitals {
    pub(super) clock: Clock,
    pub(super) successions: watch::Sender<u64>,
}

struct Reading {
    asked: Range<Instant>,
    time: OffsetDateTime,
    /// When its Postgres started, and the database's id there.
    server: (OffsetDateTime, Oid),
    read_only: bool,
    held: Vec<Lane>,
}

impl Vitals {
    pub(super) async fn start(
        pool: PgPool,
        retirement: Retirement,
        lanes: Lanes,
        closing: &CancellationToken,
    ) -> sqlx::Result<Arc<Self>> {
        let first = read(&pool).await?;
        let vitals = Arc::new(Self { clock: Clock::new(first.time, &first.asked), successions: watch::Sender::new(0) });
        tokio::spawn(closing.clone().run_until_cancelled_owned(vitals.clone().follow(pool, retirement, lanes, first)));
        Ok(vitals)
    }

    async fn follow(self: Arc<Self>, pool: PgPool, retirement: Retirement, lanes: Lanes, mut last: Reading) {
        while !pool.is_closed() {
            gauge!(metric::CLOCK_OFFSET).set((OffsetDateTime::now_utc() - self.clock.now()).as_seconds_f64());
            sleep(READ_EVERY).await;
            pool::trim(&pool, &lanes);
            let Ok(reading) = read(&pool).await else { continue };
            self.clock.correct(reading.time, &reading.asked);
            lanes.note_held(reading.held.clone());

            // A new connection may reach the new primary. An old one never will, and would read a stale past.
            match (last.read_only, reading.read_only) {
                (false, true) => {
                    tracing::warn!("the database is read-only; reconnecting until one takes writes");
                    retirement.retire_all_for(LONGEST_SWITCHOVER);
                }
                (true, true) => retirement.retire_all(),
                (true, false) => retirement.retire_all_for(Duration::ZERO),
                (false, false) if reading.server != last.server => retirement.retire_all(),
                (false, false) => {}
            }
            if reading.server != last.server {
                tracing::warn!("the database has restarted or been replaced");
                self.successions.send_modify(|count| *count += 1);
            }
            gauge!(metric::DATABASE_READ_ONLY).set(u8::from(reading.read_only));
            last = reading;
        }
    }
}

async fn read(pool: &PgPool) -> sqlx::Result<Reading> {
    let mut connection = pool.acquire().await?;
    let sent = Instant::now();
    let row = sqlx::query!(
        r#"SELECT clock_timestamp() AS "time!", pg_postmaster_start_time() AS "started!", oid,
             current_setting('transaction_read_only')::boolean AS "read_only!",
             ARRAY(SELECT lane FROM heartbeat WHERE held_until > now()) AS "held!"
         FROM pg_database WHERE datname = current_database()"#,
    )
    .fetch_one(&mut *connection)
    .await?;
    Ok(Reading {
        asked: sent..Instant::now(),
        time: row.time,
        server: (row.started, row.oid),
        read_only: row.read_only,
        held: row.held,
    })
}
