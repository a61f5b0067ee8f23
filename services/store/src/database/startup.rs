//! What a node finds out and does before it opens its pool. These connections go straight to the
//! database, so that a failure names its cause.

use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection};
use tokio::time::timeout;

use super::pooler;
use crate::{Lanes, StoreError};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// A migration may rewrite a large table, or wait for another node that does.
const MIGRATION_TIMEOUT: Duration = Duration::from_mins(10);
/// The advisory lock under which nodes migrate: "hexhall" in ASCII.
pub(crate) const MIGRATION_LOCK: i64 = 0x0068_6578_6861_6c6c;

/// Checks the database and migrates it. Returns whether each connection has a backend to itself, and the lanes.
pub(crate) async fn prepare(target: &PgConnectOptions, patience: Duration) -> Result<(bool, Lanes), StoreError> {
    let check = async {
        let mut pair = connect_twice(target).await?;
        pooler::check_statements(&mut pair).await?;
        check_encoding(&mut pair[0]).await?;
        Ok((pooler::keeps_sessions(&mut pair).await?, pair))
    };
    let (keeps_sessions, mut pair) = within(CONNECT_TIMEOUT, check).await?;
    within(MIGRATION_TIMEOUT.max(patience), migrate(&mut pair[0])).await?;
    let finish = async {
        let lanes = Lanes::read(&mut pair[0]).await?;
        close(pair).await.map(|()| (keeps_sessions, lanes))
    };
    within(CONNECT_TIMEOUT, finish).await
}

/// Through a transaction pooler, `LISTEN` would stay behind on a backend that others use.
pub(super) async fn can_listen(target: &PgConnectOptions) -> Result<bool, StoreError> {
    let check = async {
        let mut pair = connect_twice(target).await?;
        let keeps_sessions = pooler::keeps_sessions(&mut pair).await?;
        close(pair).await.map(|()| keeps_sessions)
    };
    let can = within(CONNECT_TIMEOUT, check).await?;
    if !can {
        tracing::warn!(
            "a pooler in transaction mode cannot carry LISTEN, so this node polls for what other nodes do; \
             point --database-listen-url straight at Postgres"
        );
    }
    Ok(can)
}

async fn within<T>(limit: Duration, work: impl Future<Output = Result<T, StoreError>>) -> Result<T, StoreError> {
    timeout(limit, work).await.map_err(|_| StoreError::Silent(limit))?
}

async fn connect_twice(target: &PgConnectOptions) -> Result<[PgConnection; 2], StoreError> {
    Ok([target.connect().await?, target.connect().await?])
}

async fn close(pair: [PgConnection; 2]) -> Result<(), StoreError> {
    for connection in pair {
        connection.close().await?;
    }
    Ok(())
}

/// In another encoding, some names and chat would be refused or counted wrongly.
async fn check_encoding(connection: &mut PgConnection) -> Result<(), StoreError> {
    let encoding =
        sqlx::query_scalar!(r#"SELECT current_setting('server_encoding') AS "name!""#).fetch_one(connection).await?;
    if encoding == "UTF8" { Ok(()) } else { Err(StoreError::NotUtf8(encoding)) }
}

/// Migrates in one transaction, since a session's lock would not survive a transaction pooler.
async fn migrate(connection: &mut PgConnection) -> Result<(), StoreError> {
    let mut transaction = connection.begin().await?;
    // A node that froze here would keep every other from starting.
    sqlx::query!(
        "SELECT set_config(name, value, true) FROM (VALUES
             ('idle_in_transaction_session_timeout', '10s'), ('statement_timeout', '0'), ('lock_timeout', '0'),
             ('client_min_messages', 'error'), ('citus.multi_shard_modify_mode', 'sequential')) AS settings (name, value)",
    )
    .fetch_all(&mut *transaction)
    .await?;
    sqlx::query!("SELECT FROM pg_advisory_xact_lock($1)", MIGRATION_LOCK).execute(&mut *transaction).await?;
    let mut migrator = hexhall_migrations::migrator();
    // During a rolling upgrade, an older node restarts on a newer schema.
    migrator.set_locking(false).set_ignore_missing(true);
    migrator.run_direct(None, &mut *transaction, false).await?;
    Ok(transaction.commit().await?)
}
