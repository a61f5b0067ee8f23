//! A throwaway Postgres for tests: one cluster per process, one database per test.

#![expect(clippy::expect_used, reason = "a test without its database can only fail")]

use std::sync::atomic::{AtomicU32, Ordering};

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::sync::OnceCell;

use crate::embedded::{Cluster, Storage, obtain_binaries};

/// It stops and removes its files when the process ends.
static CLUSTER: OnceCell<Cluster> = OnceCell::const_new();

async fn start_cluster() -> Cluster {
    let binaries = obtain_binaries(None, None).await.expect("Postgres is installed");
    Cluster::start(&binaries, Storage::Throwaway).expect("the test cluster starts")
}

/// Creates an empty database and returns its URL.
///
/// # Panics
///
/// If Postgres cannot be started.
pub async fn fresh_database() -> String {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let cluster = CLUSTER.get_or_init(start_cluster).await;
    let name = format!("test_{}", COUNT.fetch_add(1, Ordering::Relaxed));
    let mut connection = PgConnection::connect(&cluster.url("postgres")).await.expect("the test cluster answers");
    // Unchecked: a database's name cannot be a parameter.
    sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")))
        .execute(&mut connection)
        .await
        .expect("a test database can be created");
    let _ = connection.close().await;
    cluster.url(&name)
}
