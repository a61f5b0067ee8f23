//! A real, durable Postgres that runs as a child process, on a Unix socket in a private folder.

mod account;
mod binaries;
mod cluster;
mod download;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use self::binaries::obtain as obtain_binaries;
pub(crate) use self::cluster::{Cluster, Storage};

/// Where the embedded Postgres keeps its data and finds its programs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EmbeddedOptions {
    /// The folder that holds the data between runs. It is created if missing.
    pub data_dir: PathBuf,
    /// The folder with `postgres` and `initdb`. Without it they are searched for, then downloaded.
    pub binaries: Option<PathBuf>,
    /// Further flags for Postgres, for tests.
    pub(crate) settings: Vec<String>,
}

impl EmbeddedOptions {
    /// Keeps the data in `data_dir`, and searches for the programs.
    pub fn new(data_dir: impl Into<PathBuf>) -> Self {
        Self { data_dir: data_dir.into(), binaries: None, settings: Vec::new() }
    }
}

/// Why the embedded Postgres did not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EmbeddedError {
    /// Another server has the data folder.
    #[error("another Hexhall is using {0}; stop it, or choose another folder with --data-dir")]
    InUse(PathBuf),
    /// No suitable programs were found or could be downloaded.
    #[error(
        "{0}. Install Postgres (`apt install postgresql`, `dnf install postgresql-server` or \
         `brew install postgresql@17`), or set DATABASE_URL to a running one"
    )]
    NoBinaries(String),
    /// A file operation failed.
    #[error("cannot use {path}: {cause}")]
    File {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// Postgres itself refused.
    #[error("the embedded Postgres did not start: {0}")]
    Failed(String),
}

/// Names the path in an I/O error.
fn at(path: &Path) -> impl FnOnce(io::Error) -> EmbeddedError {
    move |cause| EmbeddedError::File { path: path.to_owned(), cause }
}

/// The data folder to use when none is given: `/var/lib/hexhall` for root, otherwise `hexhall`
/// in `$XDG_DATA_HOME` or `~/.local/share`.
pub fn default_data_dir() -> PathBuf {
    if rustix::process::geteuid().is_root() {
        return "/var/lib/hexhall".into();
    }
    let xdg = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from);
    xdg.filter(|path| path.is_absolute())
        .or_else(|| Some(std::env::home_dir()?.join(".local/share")))
        .unwrap_or_default()
        .join("hexhall")
}

/// A running Postgres. It stops when this is dropped or the process dies, even by `kill -9`.
pub struct EmbeddedPostgres {
    cluster: Cluster,
    _lock: File,
}

impl EmbeddedPostgres {
    /// Starts Postgres on the data folder, initialising it on first use.
    pub async fn start(options: &EmbeddedOptions) -> Result<Self, EmbeddedError> {
        let folder = std::path::absolute(&options.data_dir).map_err(at(&options.data_dir))?;
        fs::create_dir_all(&folder).map_err(at(&folder))?;
        let lock = lock(&folder)?;

        let home = folder.join("postgres");
        let binaries = binaries::obtain(options.binaries.as_deref(), cluster::data_version(&home)).await?;
        let settings = options.settings.clone();
        let start = move || Cluster::start(&binaries, Storage::Durable(home), &settings);
        let started = tokio::task::spawn_blocking(start).await;
        let cluster = started.map_err(|error| EmbeddedError::Failed(error.to_string()))??;
        Ok(Self { cluster, _lock: lock })
    }

    /// The URL of the Postgres that a server is running on this data folder, if one is.
    pub fn running_url(data_dir: &Path) -> Option<String> {
        let in_use = matches!(lock(data_dir), Err(EmbeddedError::InUse(_)));
        let sockets = cluster::ready_sockets(&data_dir.join("postgres")).filter(|_| in_use)?;
        Some(cluster::url(&sockets, "postgres"))
    }

    /// The URL to connect to.
    pub fn url(&self) -> String {
        self.cluster.url("postgres")
    }

    /// Shuts Postgres down and waits until it has gone.
    pub async fn stop(self) {
        let Self { cluster, _lock } = self;
        let _ = tokio::task::spawn_blocking(move || cluster.stop()).await;
    }
}

fn lock(folder: &Path) -> Result<File, EmbeddedError> {
    let path = folder.join("lock");
    let file = File::create(&path).map_err(at(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(EmbeddedError::InUse(folder.to_owned())),
        Err(TryLockError::Error(error)) => Err(at(&path)(error)),
    }
}
