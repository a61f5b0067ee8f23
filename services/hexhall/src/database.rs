//! Finding the database: the operator's, or else the embedded one.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use hexhall_store::{Database, DatabaseOptions, EmbeddedOptions, EmbeddedPostgres};

use crate::span;

const SERVER_TIMEOUT: Duration = Duration::from_secs(10);
const SHORTEST_TIMEOUT: Duration = Duration::from_secs(5);
const LONGEST_TIMEOUT: Duration = Duration::from_hours(24);

#[derive(clap::Args)]
#[command(next_help_heading = "Database")]
pub(crate) struct DatabaseArgs {
    /// The Postgres to use. Without it, Hexhall runs its own in the data folder.
    #[arg(long, env = "DATABASE_URL", value_name = "URL", hide_env_values = true, global = true)]
    database_url: Option<String>,

    /// Where Hexhall's own Postgres keeps its data [default: ~/.local/share/hexhall, or
    /// /var/lib/hexhall for root]
    #[arg(long, env = "HEXHALL_DATA_DIR", value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,

    /// The folder with `postgres` and `initdb`, if they are not to be searched for.
    #[arg(long, env = "HEXHALL_POSTGRES_BIN", value_name = "DIR", global = true)]
    postgres_bin: Option<PathBuf>,

    /// The most connections that this process holds for queries.
    #[arg(long, env = "HEXHALL_DATABASE_CONNECTIONS", value_name = "N", global = true)]
    #[arg(default_value_t = 16, value_parser = clap::value_parser!(u32).range(2..=1000))]
    database_connections: u32,

    /// How long the database may stay silent before its connection is dropped [default: 10s for
    /// `serve`, 10m for other commands]
    #[arg(long, env = "HEXHALL_DATABASE_TIMEOUT", value_name = "SPAN", global = true, value_parser = parse_timeout)]
    database_timeout: Option<Duration>,

    /// A direct URL for LISTEN, if DATABASE_URL goes through a pooler in transaction mode.
    #[arg(long, env = "HEXHALL_DATABASE_LISTEN_URL", value_name = "URL", global = true)]
    #[arg(hide_env_values = true)]
    database_listen_url: Option<String>,
}

fn parse_timeout(text: &str) -> Result<Duration, String> {
    let timeout = span::parse(text)?;
    (SHORTEST_TIMEOUT..=LONGEST_TIMEOUT).contains(&timeout).then_some(timeout).ok_or("expected from 5s to 24h".into())
}

/// A migrated database, and the Postgres behind it if this process started one.
pub(crate) struct Opened {
    pub(crate) database: Database,
    embedded: Option<EmbeddedPostgres>,
}

impl DatabaseArgs {
    /// Opens the database for a tool, which may share the embedded Postgres of a running server.
    pub(crate) async fn open(&self) -> anyhow::Result<Opened> {
        let running = || EmbeddedPostgres::running_url(&self.folder()?);
        self.open_at(self.url().or_else(running), DatabaseOptions::default().timeout).await
    }

    /// Opens the database for a server, which must have its data folder to itself.
    pub(crate) async fn open_to_serve(&self) -> anyhow::Result<Opened> {
        self.open_at(self.url(), SERVER_TIMEOUT).await
    }

    /// The embedded Postgres's data folder, if that is the database.
    pub(crate) fn folder(&self) -> Option<PathBuf> {
        self.url().is_none().then(|| self.data_dir())
    }

    fn url(&self) -> Option<String> {
        self.database_url.clone().filter(|url| !url.trim().is_empty())
    }

    fn data_dir(&self) -> PathBuf {
        self.data_dir.clone().unwrap_or_else(hexhall_store::default_data_dir)
    }

    async fn open_at(&self, url: Option<String>, usual_timeout: Duration) -> anyhow::Result<Opened> {
        let (url, embedded) = match url {
            Some(url) => (url, None),
            None => {
                let mut options = EmbeddedOptions::new(self.data_dir());
                options.binaries = self.postgres_bin.clone();
                let embedded = EmbeddedPostgres::start(&options).await?;
                (embedded.url(), Some(embedded))
            }
        };
        let mut options = DatabaseOptions::default();
        options.max_connections = self.database_connections;
        options.listen_url = self.database_listen_url.clone();
        options.timeout = self.database_timeout.unwrap_or(usual_timeout);
        let database = Database::connect(&url, &options).await;
        Ok(Opened { database: database.context("cannot open the database")?, embedded })
    }
}

impl Opened {
    pub(crate) async fn close(self) {
        self.database.close().await;
        if let Some(embedded) = self.embedded {
            embedded.stop().await;
        }
    }
}
