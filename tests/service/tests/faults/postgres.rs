//! A durable Postgres that belongs to one test, which may therefore crash it or replace it.

use std::{fs, os::unix::fs::MetadataExt, path::PathBuf, rc::Rc};

use hexhall_service_tests::eventually;
use hexhall_store::{EmbeddedPostgres, testing};
use rustix::process::{Pid, Signal, kill_process};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;
use tokio::process::Command;

pub(crate) struct Postgres {
    server: EmbeddedPostgres,
    folder: TempDir,
    /// Those of a Citus coordinator, which its replicas share.
    pub(crate) workers: Vec<Rc<Postgres>>,
}

impl Postgres {
    /// If tests run on Citus, a coordinator with two workers and a distributed database.
    pub(crate) async fn start() -> Self {
        let postgres = Self::empty().await;
        testing::distribute_on_citus(&postgres.url()).await;
        postgres
    }

    /// The same with no tables yet.
    pub(crate) async fn empty() -> Self {
        let mut postgres = Self::alone().await;
        for _ in testing::citus().iter().flat_map(|_| 0..2) {
            let worker = postgres.new_worker().await;
            postgres.workers.push(Rc::new(worker));
        }
        postgres
    }

    /// One that holds every game itself.
    pub(crate) async fn alone() -> Self {
        Self::start_in(tempfile::tempdir().unwrap()).await
    }

    pub(crate) async fn new_worker(&self) -> Self {
        let worker = Self::alone().await;
        testing::add_worker(&self.url(), &worker.url()).await;
        worker
    }

    async fn start_in(folder: TempDir) -> Self {
        let server = EmbeddedPostgres::start(&testing::durable(folder.path())).await.unwrap();
        Self { server, folder, workers: Vec::new() }
    }

    pub(crate) fn url(&self) -> String {
        self.server.url()
    }

    /// Starts a streaming replica, and returns once it follows.
    pub(crate) async fn replica(&self) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (home, owner) = (folder.path().join("postgres"), self.folder.path().join("postgres").metadata().unwrap());
        let data = format!("--pgdata={}", home.join("data").display());
        self.run("pg_basebackup", &[&data, "--write-recovery-conf", "--checkpoint=fast", "--no-sync"]).await;
        // As root, Postgres runs under another account.
        let chown = Command::new("chown").args(["-R", &format!("{}:{}", owner.uid(), owner.gid())]).arg(home).status();
        assert!(chown.await.unwrap().success());
        let replica = Self { workers: self.workers.clone(), ..Self::start_in(folder).await };
        self.wait_for_replica().await;
        replica
    }

    /// Waits until the replica has all that has been committed so far.
    pub(crate) async fn wait_for_replica(&self) {
        let now = &self.texts("SELECT pg_current_wal_lsn()::text").await[0];
        self.until(&format!("SELECT FROM pg_stat_replication WHERE flush_lsn >= '{now}'")).await;
    }

    /// From its return on, every commit waits for the replica.
    pub(crate) async fn make_replica_synchronous(&self) {
        self.set("synchronous_standby_names", "*").await;
        self.until("SELECT FROM pg_stat_replication WHERE sync_state = 'sync'").await;
        self.wait_for_replica().await;
    }

    /// Makes this replica fall behind.
    pub(crate) async fn stop_following(&self) {
        self.set("primary_conninfo", "").await;
        self.until("SELECT WHERE NOT EXISTS (SELECT FROM pg_stat_wal_receiver)").await;
    }

    pub(crate) async fn promote(&self) {
        assert_eq!(self.texts("SELECT pg_promote()::text").await, ["true"]);
    }

    pub(crate) async fn set(&self, name: &str, value: &str) {
        self.execute(&format!("ALTER SYSTEM SET {name} = '{value}'")).await;
        self.execute("SELECT pg_reload_conf()").await;
    }

    pub(crate) async fn execute(&self, statements: &str) {
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut self.connect().await).await.unwrap();
    }

    /// Waits until a query gives a row.
    pub(crate) async fn until(&self, query: &str) {
        // Citus cannot pass on a row without columns.
        let query = &query.replace("SELECT FROM", "SELECT 1 FROM").replace("SELECT WHERE", "SELECT 1 WHERE");
        let exists = format!("SELECT EXISTS ({query})::text");
        eventually(query, async || (self.texts(&exists).await == ["true"]).then_some(())).await;
    }

    /// Locks a table against reads and writes, until the connection is dropped.
    pub(crate) async fn lock(&self, table: &str) -> PgConnection {
        let mut connection = self.connect().await;
        sqlx::raw_sql(AssertSqlSafe(format!("BEGIN; LOCK {table}"))).execute(&mut connection).await.unwrap();
        connection
    }

    pub(crate) async fn stop(self) {
        self.server.stop().await;
    }

    pub(crate) fn socket(&self) -> PathBuf {
        self.socket_folder().join(".s.PGSQL.5432")
    }

    pub(crate) fn socket_folder(&self) -> PathBuf {
        self.server.url().split_once("host=").unwrap().1.into()
    }

    /// A direct connection, as soon as Postgres gives one.
    pub(crate) async fn connect(&self) -> PgConnection {
        let url = self.server.url();
        eventually("Postgres answers", async || PgConnection::connect(&url).await.ok()).await
    }

    /// The first column of a query, which must be text.
    pub(crate) async fn texts(&self, query: &str) -> Vec<String> {
        sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(&mut self.connect().await).await.unwrap()
    }

    /// Every row of a table, in order.
    pub(crate) async fn rows(&self, table: &str) -> Vec<String> {
        self.texts(&format!("SELECT t::text FROM {table} t ORDER BY 1")).await
    }

    /// A commit that a killed node had already sent can land until then.
    pub(crate) async fn wait_for_clients_to_leave(&self) {
        let others = "SELECT pid::text FROM pg_stat_activity WHERE application_name = 'hexhall'";
        eventually("every node has disconnected", async || self.texts(others).await.is_empty().then_some(())).await;
    }

    /// Sends SIGKILL to every process of the cluster, and waits until it has recovered.
    pub(crate) async fn crash(&self) {
        self.crash_during(async {}).await;
    }

    /// The same, and it stays down until `meanwhile` is done.
    pub(crate) async fn crash_during(&self, meanwhile: impl Future<Output = ()>) {
        let children = self.texts("SELECT pid::text FROM pg_stat_activity").await;
        let postmaster = self.postmaster().unwrap();
        let [settings, hidden] =
            ["postgresql.conf", "hidden"].map(|name| self.folder.path().join("postgres/data").join(name));
        fs::rename(&settings, &hidden).unwrap();
        for process in [&postmaster].into_iter().chain(&children) {
            let process = Pid::from_raw(process.parse().unwrap()).unwrap();
            // A backend may have just left.
            kill_process(process, Signal::KILL).ok();
        }
        meanwhile.await;
        fs::rename(hidden, settings).unwrap();
        eventually("another Postgres starts", async || self.postmaster().filter(|next| *next != postmaster)).await;
        self.connect().await;
    }

    fn postmaster(&self) -> Option<String> {
        let file = self.folder.path().join("postgres/data/postmaster.pid");
        Some(fs::read_to_string(file).ok()?.lines().next()?.to_owned())
    }

    /// Runs one of this cluster's own client programs against it.
    pub(crate) async fn run(&self, program: &str, arguments: &[&str]) {
        let binaries = "SELECT setting FROM pg_config WHERE name = 'BINDIR'";
        let binaries = PathBuf::from(&self.texts(binaries).await[0]);
        let output = Command::new(binaries.join(program))
            .args(["--username=hexhall", "--dbname=dbname=postgres", "--port=5432"])
            .arg("--host")
            .arg(self.socket_folder())
            .args(arguments)
            .output()
            .await
            .unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}
