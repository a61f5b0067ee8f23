//! Spreads the games of a database over the workers of a Citus cluster.
//!
//! The statements here are not checked when they are compiled, since a plain Postgres lacks what they name.

use std::time::Duration;

use sqlx::{ConnectOptions, Connection, PgConnection};

use crate::StoreError;
use crate::database::startup::{self, MIGRATION_LOCK};
use crate::database::url::parse_url;

/// How a distributed database stands.
#[derive(Debug)]
pub struct Distribution {
    /// Whether it was distributed already.
    pub was_done: bool,
    /// Each worker's address, with how many lanes it holds.
    pub workers: Vec<(String, i64)>,
}

/// Migrates the database, and distributes it into this many lanes unless it is distributed already. A
/// restored dump keeps the lanes that it has. It all happens in one transaction, or not at all.
pub async fn distribute(url: &str, lanes: u16, patience: Duration) -> Result<Distribution, StoreError> {
    let target = parse_url(url)?.application_name("hexhall distribute");
    let (_, present) = startup::prepare(&target, patience).await?;
    let mut connection = target.connect().await?;
    require_citus(&mut connection).await?;
    let mut transaction = connection.begin().await?;
    sqlx::query!("SELECT FROM pg_advisory_xact_lock($1)", MIGRATION_LOCK).execute(&mut *transaction).await?;

    let was_done = holds(
        &mut transaction,
        "SELECT EXISTS (SELECT FROM pg_dist_partition WHERE logicalrelid = 'records'::regclass)",
    )
    .await?;
    if !was_done {
        require_cluster(&mut transaction).await?;
        let lanes = Some(present.all().len()).filter(|&count| count > 1).unwrap_or(lanes.into());
        sqlx::query!(
            "SELECT set_config(name, value, true) FROM (VALUES
                 ('hexhall.lanes', $1), ('statement_timeout', '0'), ('client_min_messages', 'error')) AS settings (name, value)",
            lanes.to_string(),
        )
        .fetch_all(&mut *transaction)
        .await?;
        // Unchecked: see above.
        sqlx::raw_sql(include_str!("distribute.sql")).execute(&mut *transaction).await?;
    }
    // Unchecked: see above.
    let workers = sqlx::query_as(
        "SELECT nodename || ':' || nodeport, count(shardid) FROM pg_dist_node
         LEFT JOIN (pg_dist_placement JOIN pg_dist_shard USING (shardid)) p ON p.groupid = pg_dist_node.groupid AND logicalrelid = 'lanes'::regclass
         WHERE pg_dist_node.groupid <> 0 AND noderole = 'primary' GROUP BY nodeid ORDER BY nodeid"
    );
    let workers = workers.fetch_all(&mut *transaction).await?;
    transaction.commit().await?;
    connection.close().await?;
    Ok(Distribution { was_done, workers })
}

async fn require_citus(db: &mut PgConnection) -> Result<(), StoreError> {
    let needs = [
        (
            "SELECT EXISTS (SELECT FROM pg_available_extensions WHERE name = 'citus')",
            "this Postgres does not have Citus; install it there, or restore a dump into a Citus coordinator",
        ),
        (
            "SELECT EXISTS (SELECT FROM pg_settings WHERE name = 'citus.version')",
            "Citus is installed but not loaded; put citus first in shared_preload_libraries, and restart Postgres",
        ),
        (
            "SELECT EXISTS (SELECT FROM pg_extension WHERE extname = 'citus')",
            "this database lacks Citus; run CREATE EXTENSION citus in it, on the coordinator and on each worker",
        ),
    ];
    require(db, &needs).await
}

async fn require_cluster(db: &mut PgConnection) -> Result<(), StoreError> {
    let needs = [
        (
            "SELECT EXISTS (SELECT FROM pg_dist_node WHERE groupid = 0)",
            "the coordinator has no address; run SELECT citus_set_coordinator_host('HOST', 5432)",
        ),
        (
            "SELECT EXISTS (SELECT FROM pg_dist_node WHERE groupid <> 0 AND isactive AND shouldhaveshards)",
            "the cluster has no worker; run SELECT citus_add_node('HOST', 5432) for each",
        ),
        (
            "SELECT NOT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'hexhall')",
            "a node is still running, and would go on with the old lanes; stop every node first",
        ),
    ];
    require(db, &needs).await
}

async fn require(db: &mut PgConnection, needs: &[(&'static str, &str)]) -> Result<(), StoreError> {
    for &(question, advice) in needs {
        if !holds(db, question).await? {
            return Err(StoreError::NotDistributable(advice.to_owned()));
        }
    }
    Ok(())
}

async fn holds(db: &mut PgConnection, question: &'static str) -> Result<bool, StoreError> {
    // Unchecked: see above.
    Ok(sqlx::query_scalar(question).fetch_one(db).await?)
}
