//! A server with a database of its own.

use std::{
    fs,
    process::{Command, ExitStatus, Output},
    sync::{Arc, Mutex, RwLock},
    thread,
};

use rustix::process::Signal;
use serde_json::{Value, json};
use sqlx::{PgPool, postgres::PgPoolOptions};
use tempfile::NamedTempFile;

use crate::{Client, program, server::Server};

/// The real binary on a database that no other test sees. It is killed on drop.
///
/// Rate limits are off unless a flag sets them. If the test fails, the server's log is printed.
pub struct TestApp {
    database_url: String,
    flags: Vec<String>,
    variables: Vec<(String, String)>,
    server: Mutex<Option<Server>>,
    /// Shared with the clients, since a restart changes the port.
    url: Arc<RwLock<String>>,
    log: NamedTempFile,
}

impl TestApp {
    /// Starts a server with every role.
    pub async fn start() -> Self {
        Self::with(&[]).await
    }

    /// Starts a server with these further flags.
    pub async fn with(flags: &[&str]) -> Self {
        Self::with_env(flags, &[]).await
    }

    /// Starts a server with these further flags and environment variables.
    pub async fn with_env(flags: &[&str], variables: &[(&str, &str)]) -> Self {
        Self::on(&hexhall_store::testing::fresh_database().await, flags, variables).await
    }

    /// Starts another process on the same database.
    pub async fn node(&self, flags: &[&str]) -> Self {
        Self::on(&self.database_url, flags, &[]).await
    }

    /// Starts a server on the database at `database_url`. If that is empty, it runs its own.
    pub async fn on(database_url: &str, flags: &[&str], variables: &[(&str, &str)]) -> Self {
        let app = Self {
            database_url: database_url.to_owned(),
            flags: flags.iter().map(|&flag| flag.to_owned()).collect(),
            variables: variables.iter().map(|&(name, value)| (name.into(), value.into())).collect(),
            server: Mutex::default(),
            url: Arc::default(),
            log: tempfile::Builder::new().append(true).tempfile().unwrap(),
        };
        app.restart().await;
        app
    }

    /// Ends the server as `kill -9` does.
    pub fn kill(&self) {
        drop(self.server.lock().unwrap().take());
    }

    /// Sends the server a signal.
    pub fn signal(&self, signal: Signal) {
        self.server.lock().unwrap().as_ref().expect("the server runs").signal(signal);
    }

    /// The value of one of the server's metrics that has no labels.
    pub async fn metric(&self, name: &str) -> f64 {
        let text = self.anonymous().get("/metrics").await.text;
        let value = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.unwrap_or_else(|| panic!("no {name} in {text}")).parse().unwrap()
    }

    /// Asks the server to shut down, and waits until it has.
    pub async fn stop(&self) -> ExitStatus {
        let server = self.server.lock().unwrap().take();
        server.expect("the server runs").stop().await
    }

    /// Starts the server again, killing it first if it runs. Its clients follow it to its new port.
    pub async fn restart(&self) {
        self.kill();
        let mut command = self.command();
        command
            .arg("serve")
            .args(&self.flags)
            .env("HEXHALL_LISTEN", "127.0.0.1:0")
            .env("HEXHALL_RATE_LIMIT", "off")
            .stderr(self.log.as_file().try_clone().unwrap());
        let (server, url) = Server::start(command).await.expect("the server starts");
        *self.url.write().unwrap() = url;
        *self.server.lock().unwrap() = Some(server);
    }

    /// Runs another subcommand against the same database.
    pub async fn run(&self, arguments: &[&str]) -> Output {
        let mut command = tokio::process::Command::from(self.command());
        command.args(arguments).kill_on_drop(true).output().await.unwrap()
    }

    /// Runs `hexhall admin`, which must succeed, and returns the JSON that it prints.
    pub async fn admin(&self, arguments: &[&str]) -> Value {
        let output = self.run(&[&["admin"], arguments].concat()).await;
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// Creates an app. The client has the app's id, and a key with every scope.
    pub async fn studio(&self, name: &str) -> Client {
        let created = self.admin(&["app", "create", name]).await;
        let (id, secret) = (&created["app"]["id"], &created["secret"]);
        self.client(id.as_str().unwrap(), secret.as_str().unwrap())
    }

    /// A client with a new key of the operator's.
    pub async fn operator(&self) -> Client {
        self.client("", self.admin(&["key", "create", "--operator"]).await["secret"].as_str().unwrap())
    }

    /// Every row of every table as text, with bytes in hex.
    pub async fn dump(&self) -> String {
        let query = sqlx::query_scalar(
            "SELECT string_agg(query_to_xml(format('SELECT t::text FROM %I t', tablename), true, true, '')::text, '')
             FROM pg_tables WHERE schemaname = 'public'",
        );
        query.fetch_one(&self.pool().await).await.unwrap()
    }

    /// A client without a token.
    pub fn anonymous(&self) -> Client {
        self.client("", "")
    }

    /// A client that sends `token`.
    pub fn client(&self, id: &str, token: &str) -> Client {
        Client::new(self.url.clone(), id, token)
    }

    /// A client for a reply with `player` and `token`.
    pub fn logged_in(&self, login: &Value) -> Client {
        let (id, token) = (&login["player"]["id"], &login["token"]);
        self.client(id.as_str().unwrap(), token.as_str().unwrap())
    }

    /// A new guest.
    pub async fn guest(&self, name: &str) -> Client {
        let reply = self.anonymous().post("/v1/guests", json!({"displayName": name})).await;
        self.logged_in(&reply.ok())
    }

    /// The server's URL, without a slash at the end.
    pub fn url(&self) -> String {
        self.url.read().unwrap().clone()
    }

    /// The database's URL.
    pub fn database_url(&self) -> &str {
        &self.database_url
    }

    /// A small pool on the server's database.
    pub async fn pool(&self) -> PgPool {
        let options = PgPoolOptions::new().max_connections(2);
        options.connect(&self.database_url).await.unwrap()
    }

    /// All that the server has logged.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.log.path()).unwrap_or_default()).into_owned()
    }

    fn command(&self) -> Command {
        let mut command = program();
        command
            .env("DATABASE_URL", &self.database_url)
            .env("HEXHALL_DATABASE_CONNECTIONS", "6")
            .envs(self.variables.iter().cloned());
        command
    }
}

impl Drop for TestApp {
    fn drop(&mut self) {
        let log = self.log();
        if thread::panicking() {
            let lines: Vec<&str> = log.lines().collect();
            eprintln!("The server's log ends:\n{}", lines[lines.len().saturating_sub(40)..].join("\n"));
        } else {
            assert!(!log.contains("panicked at"), "the server panicked:\n{log}");
        }
    }
}
