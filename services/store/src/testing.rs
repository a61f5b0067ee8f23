//! A throwaway Postgres for tests: one server per process, one database per test. If
//! `HEXHALL_TEST_CITUS` names the programs of a Postgres with Citus, it is a coordinator with two workers.

#![expect(clippy::expect_used, reason = "a test without its database can only fail")]

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::sync::{Mutex, OnceCell};

use crate::EmbeddedOptions;
use crate::embedded::{Cluster, Storage, obtain_binaries};

const LANES: u16 = 6;
const CITUS_SETTINGS: [&str; 5] = [
    "--shared_preload_libraries=citus",
    "--wal_level=logical",
    "--max_worker_processes=200",
    "--citus.recover_2pc_interval=2s",
    "--citus.distributed_deadlock_detection_factor=10",
];

/// They stop and remove their files when the process ends. The first is the coordinator.
static SERVERS: OnceCell<Vec<Cluster>> = OnceCell::const_new();

/// The programs of the Postgres with Citus, if tests are to run on it.
pub fn citus() -> Option<PathBuf> {
    std::env::var_os("HEXHALL_TEST_CITUS").filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// The options of a durable Postgres, with Citus loaded if tests run on it.
pub fn durable(folder: &Path) -> EmbeddedOptions {
    EmbeddedOptions { binaries: citus(), settings: settings(), ..EmbeddedOptions::new(folder) }
}

fn settings() -> Vec<String> {
    citus().iter().flat_map(|_| CITUS_SETTINGS).map(String::from).collect()
}

async fn start_servers() -> Vec<Cluster> {
    let binaries = obtain_binaries(citus().as_deref(), None).await.expect("Postgres is installed");
    let start = |_| Cluster::start(&binaries, Storage::Throwaway, &settings()).expect("the test server starts");
    (0..if citus().is_some() { 3 } else { 1 }).map(start).collect()
}

/// Creates a database that holds no game, and returns its URL.
///
/// # Panics
///
/// If Postgres cannot be started.
pub async fn fresh_database() -> String {
    let url = empty_database().await;
    distribute_on_citus(&url).await;
    url
}

/// Creates a database with no tables, and returns its URL.
pub async fn empty_database() -> String {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let name = format!("test_{}", COUNT.fetch_add(1, Ordering::Relaxed));
    let mut urls = Vec::new();
    for server in SERVERS.get_or_init(start_servers).await {
        execute(&server.url("postgres"), &format!("CREATE DATABASE {name}")).await;
        urls.push(server.url(&name));
    }
    for worker in &urls[1..] {
        add_worker(&urls[0], worker).await;
    }
    urls.swap_remove(0)
}

/// Makes one database a worker of another.
pub async fn add_worker(coordinator: &str, worker: &str) {
    let socket = |url: &str| {
        let options: PgConnectOptions = url.parse().expect("a test's URL is valid");
        options.get_socket().expect("a test's server has a socket").display().to_string()
    };
    // Citus copies the roles to a new worker, and all databases of a server share those.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());
    let _alone = ONE_AT_A_TIME.lock().await;
    for url in [coordinator, worker] {
        execute(url, "CREATE EXTENSION IF NOT EXISTS citus").await;
        execute(url, &format!("ALTER SYSTEM SET citus.local_hostname = '{}'", socket(url))).await;
        execute(url, "SELECT pg_reload_conf()").await;
    }
    execute(coordinator, &format!("SELECT citus_set_coordinator_host('{}', 5432)", socket(coordinator))).await;
    execute(coordinator, &format!("SELECT citus_add_node('{}', 5432)", socket(worker))).await;
}

/// Distributes a database, if tests run on Citus.
pub async fn distribute_on_citus(url: &str) {
    if citus().is_some() {
        crate::distribute::distribute(url, LANES, Duration::from_mins(1)).await.expect("the database is distributed");
    }
}

async fn execute(url: &str, statement: &str) {
    let mut connection = PgConnection::connect(url).await.expect("the test server answers");
    // Unchecked: names cannot be parameters.
    sqlx::raw_sql(AssertSqlSafe(statement))
        .execute(&mut connection)
        .await
        .expect("the test server takes the statement");
    let _ = connection.close().await;
}
