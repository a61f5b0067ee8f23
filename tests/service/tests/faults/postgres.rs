//! A durable Postgres that belongs to one test, which may therefore crash it.

use std::{fs, path::PathBuf};

use hexhall_service_tests::eventually;
use hexhall_store::{EmbeddedOptions, EmbeddedPostgres};
use rustix::process::{Pid, Signal, kill_process};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;
use tokio::process::Command;

pub(crate) struct Postgres {
    server: EmbeddedPostgres,
    folder: TempDir,
}

impl Postgres {
    pub(crate) async fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let options = EmbeddedOptions::new(folder.path());
        let server = EmbeddedPostgres::start(&options).await.unwrap();
        Self { server, folder }
    }

    pub(crate) async fn stop(self) {
        self.server.stop().await;
    }

    pub(crate) fn socket(&self) -> PathBuf {
        self.socket_folder().join(".s.PGSQL.5432")
    }

    fn socket_folder(&self) -> PathBuf {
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
        let children = self.texts("SELECT pid::text FROM pg_stat_activity").await;
        let postmaster = self.postmaster().unwrap();
        for process in [&postmaster].into_iter().chain(&children) {
            let process = Pid::from_raw(process.parse().unwrap()).unwrap();
            // A backend may have just left.
            kill_process(process, Signal::KILL).ok();
        }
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
            .args(["--username=hexhall", "--dbname=postgres", "--port=5432"])
            .arg("--host")
            .arg(self.socket_folder())
            .args(arguments)
            .output()
            .await
            .unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}
