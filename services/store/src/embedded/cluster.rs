//! Starts and stops one Postgres cluster, under the supervision of a small shell script.

use std::fs::{self, DirBuilder, File, Permissions};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::account::Account;
use super::{EmbeddedError, at};

const SUPERVISOR: &str = include_str!("supervise.sh");
/// How long the Postgres of a server that was just killed may take to shut down.
const PREDECESSOR_TIMEOUT: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(20);

/// Where a cluster's data lives.
pub(crate) enum Storage {
    /// In this folder, safe from crashes and kept between runs.
    Durable(PathBuf),
    /// In a temporary folder, never flushed, and removed when the cluster stops.
    Throwaway,
}

pub(crate) struct Cluster {
    supervisor: Child,
    sockets: PathBuf,
}

impl Cluster {
    /// Blocks until the cluster accepts connections.
    pub(crate) fn start(binaries: &Path, storage: Storage, settings: &[String]) -> Result<Self, EmbeddedError> {
        let patience = Instant::now() + PREDECESSOR_TIMEOUT;
        loop {
            match Self::start_once(binaries, &storage, settings) {
                Err(EmbeddedError::Failed(log)) if held_by_predecessor(&log) && Instant::now() < patience => {
                    sleep(10 * POLL);
                }
                outcome => return outcome,
            }
        }
    }

    fn start_once(binaries: &Path, storage: &Storage, settings: &[String]) -> Result<Self, EmbeddedError> {
        let durable = match storage {
            Storage::Durable(home) => Some(home.as_path()),
            Storage::Throwaway => None,
        };
        let account = Account::choose(durable);
        let sockets = socket_folder(account)?;
        let home = durable.unwrap_or(&sockets).to_owned();
        DirBuilder::new().recursive(true).mode(0o700).create(&home).map_err(at(&home))?;
        account.give(&home)?;
        let log_path = home.join("postgres.log");
        let log = File::options().create(true).read(true).append(true).open(&log_path).map_err(at(&log_path))?;
        let log_start = log.metadata().map_err(at(&log_path))?.len();

        // Another account may be unable to reach its folder by name, as under /root. It gets a
        // handle instead, and no permission of the folders above has to be widened.
        let home_for_postgres = match account {
            Account::Other { .. } if Path::new("/proc/self/fd").is_dir() => Path::new("/proc/self/fd/4"),
            _ => &home,
        };
        let mut command = Command::new("/bin/sh");
        command.args(["-c", SUPERVISOR, "hexhall-postgres"]).args([binaries, home_for_postgres, &sockets]);
        match storage {
            // Every commit waits while a new segment is filled with zeros: 30 ms at the usual 16 MB.
            Storage::Durable(_) => command.args(["INT", "--data-checksums --wal-segsize=2", "--max_wal_size=2GB"]),
            Storage::Throwaway => command.args(["QUIT", "--no-sync", "--fsync=off", "--max_connections=500"]),
        };
        command
            .args(["--log_checkpoints=off", "--jit=off"])
            .args(settings)
            .env_clear()
            .env("PATH", "/usr/bin:/bin")
            .env("LC_ALL", "C")
            .current_dir("/")
            .stdin(Stdio::piped())
            .stdout(File::open(&home).map_err(at(&home))?)
            .stderr(log.try_clone().map_err(at(&log_path))?)
            // Ctrl-C is for the server, which still needs its database while it drains.
            .process_group(0);
        account.run(&mut command);
        let mut supervisor = command.spawn().map_err(at(Path::new("/bin/sh")))?;

        while ready_sockets(&home).as_ref() != Some(&sockets) {
            if !matches!(supervisor.try_wait(), Ok(None)) {
                return Err(EmbeddedError::Failed(read_from(log, log_start)));
            }
            sleep(POLL);
        }
        Ok(Self { supervisor, sockets })
    }

    pub(crate) fn url(&self, database: &str) -> String {
        url(&self.sockets, database)
    }

    /// Blocks until the cluster has shut down.
    pub(super) fn stop(mut self) {
        // Waiting closes the supervisor's input first.
        let _ = self.supervisor.wait();
    }
}

/// A new private folder. It is under /tmp, because a socket's path ends at about 100 bytes.
fn socket_folder(account: Account) -> Result<PathBuf, EmbeddedError> {
    let tmp = Path::new("/tmp");
    let mut builder = tempfile::Builder::new();
    builder.prefix("hexhall-").permissions(Permissions::from_mode(0o700));
    let folder = builder.tempdir_in(tmp).map_err(at(tmp))?;
    account.give(folder.path())?;
    Ok(folder.keep())
}

fn read_from(mut log: File, start: u64) -> String {
    use std::io::{Read, Seek, SeekFrom};
    let mut text = Vec::new();
    let _ = log.seek(SeekFrom::Start(start)).and_then(|_| log.read_to_end(&mut text));
    String::from_utf8_lossy(&text).trim().to_owned()
}

fn held_by_predecessor(log: &str) -> bool {
    log.contains("\"postmaster.pid\" already exists") || log.contains("pre-existing shared memory block")
}

pub(super) fn url(sockets: &Path, database: &str) -> String {
    format!("postgres://hexhall@localhost:5432/{database}?host={}", sockets.display())
}

/// The major version that wrote the data under `home`, if there is any.
pub(super) fn data_version(home: &Path) -> Option<u32> {
    fs::read_to_string(home.join("data/PG_VERSION")).ok()?.trim().parse().ok()
}

/// The socket folder of the cluster under `home`, once it accepts connections.
pub(super) fn ready_sockets(home: &Path) -> Option<PathBuf> {
    let status = fs::read_to_string(home.join("data/postmaster.pid")).ok()?;
    let lines: Vec<&str> = status.lines().map(str::trim).collect();
    match lines[..] {
        [_, _, _, _, sockets, _, _, "ready", ..] => Some(sockets.into()),
        _ => None,
    }
}
