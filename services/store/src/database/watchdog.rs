//! The deadline of every wait on the database.
//!
//! sqlx has no timeout for reading. Putting one around each query is not enough either: the pool
//! pings a connection that comes back, and on a silent one that ping holds its place for good. So
//! connections pass through a socket inside this process, and one on which the database has said
//! nothing for too long is closed. Whatever waited on it gets an error. TLS passes through unread.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hexhall_telemetry::{counter, metric};
use sqlx::postgres::PgConnectOptions;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpStream, UnixListener, UnixStream};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

const BUFFER_BYTES: usize = 64 * 1024;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// Gives options that reach `target` through a new watchdog, which works until `closing`.
pub(super) fn start(
    target: PgConnectOptions,
    limit: Duration,
    closing: &CancellationToken,
) -> io::Result<PgConnectOptions> {
    let folder = socket_folder()?;
    let listener = UnixListener::bind(socket_in(folder.as_ref(), &target))?;
    let watched = target.clone().socket(&folder);
    let (target, closing) = (Arc::new(target), closing.clone());
    tokio::spawn(async move {
        let _kept_until_closing = folder;
        while let Some(accepted) = closing.run_until_cancelled(listener.accept()).await {
            match accepted {
                Ok((near, _)) if is_from_this_process(&near) => {
                    tokio::spawn(closing.clone().run_until_cancelled_owned(connect(near, target.clone(), limit)));
                }
                Ok(_) => {}
                // Most likely out of file descriptors, which only waiting can cure.
                Err(_) => sleep(Duration::from_millis(100)).await,
            }
        }
    });
    Ok(watched)
}

/// An abstract name, which needs no writable folder and which no crash leaves behind.
#[cfg(target_os = "linux")]
fn socket_folder() -> io::Result<impl AsRef<Path>> {
    Ok(format!("\0hexhall-{}", uuid::Uuid::new_v4().simple()))
}

#[cfg(not(target_os = "linux"))]
fn socket_folder() -> io::Result<impl AsRef<Path>> {
    tempfile::tempdir()
}

fn socket_in(folder: &Path, target: &PgConnectOptions) -> PathBuf {
    folder.join(format!(".s.PGSQL.{}", target.get_port()))
}

/// Postgres may trust this process's account, so no other process may borrow the way in.
fn is_from_this_process(stream: &UnixStream) -> bool {
    stream.peer_cred().is_ok_and(|peer| peer.pid() == Some(std::process::id().cast_signed()))
}

async fn connect(near: UnixStream, target: Arc<PgConnectOptions>, limit: Duration) {
    let host = target.get_host();
    let folder = target.get_socket().map(PathBuf::as_path).or(host.starts_with('/').then(|| Path::new(host)));
    let carried = async {
        if let Some(folder) = folder {
            let far = timeout(CONNECT_TIMEOUT, UnixStream::connect(socket_in(folder, &target))).await??;
            return carry(near, far, limit).await;
        }
        let address = (host.trim_matches(['[', ']']), target.get_port());
        let far = timeout(CONNECT_TIMEOUT, TcpStream::connect(address)).await??;
        far.set_nodelay(true)?;
        carry(near, far, limit).await
    };
    // Its user sees only that the connection has closed.
    if let Err(error) = carried.await
        && !matches!(error.kind(), io::ErrorKind::ConnectionReset | io::ErrorKind::BrokenPipe)
    {
        tracing::warn!(%error, "a connection to the database failed");
    }
}

async fn carry(mut near: UnixStream, far: impl AsyncRead + AsyncWrite, limit: Duration) -> io::Result<()> {
    let ((mut requests, mut to_near), (mut replies, mut to_far)) = (near.split(), tokio::io::split(far));
    let unanswered = AtomicBool::new(false);
    let ask = async {
        let mut buffer = Vec::with_capacity(BUFFER_BYTES);
        // A caller that has given up may leave with a reset.
        while requests.read_buf(&mut buffer).await.is_ok_and(|bytes| bytes > 0) {
            unanswered.store(true, Ordering::Relaxed);
            to_far.write_all(&buffer).await?;
            buffer.clear();
        }
        Ok(())
    };
    let answer = async {
        let mut buffer = Vec::with_capacity(BUFFER_BYTES);
        while let Ok(read) = timeout(limit, replies.read_buf(&mut buffer)).await {
            unanswered.store(false, Ordering::Relaxed);
            if read? == 0 || to_near.write_all(&buffer).await.is_err() {
                return Ok(());
            }
            buffer.clear();
        }
        // An idle connection goes too, since under TLS it looks like one cut off in mid-reply.
        if !unanswered.load(Ordering::Relaxed) {
            return Ok(());
        }
        counter!(metric::SILENT_CONNECTIONS).increment(1);
        Err(io::Error::new(io::ErrorKind::TimedOut, format!("it was silent for {limit:?}, and is dropped")))
    };
    tokio::select! {
        ended = ask => ended,
        ended = answer => ended,
    }
}
