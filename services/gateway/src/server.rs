//! Connections: accepting them, and letting them finish at shutdown.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::body::Body;
use hexhall_proto::Error;
use hyper::{body::Incoming, service::service_fn};
use hyper_util::{
    rt::{TokioExecutor, TokioIo, TokioTimer},
    server::conn::auto::Builder,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    Config, Services,
    budget::{Budget, Peer},
    front::Front,
};

/// Longer than the minute after which common load balancers drop an idle connection themselves.
pub(crate) const IDLE_LIMIT: Duration = Duration::from_secs(75);
/// Shorter than that minute, since a ping from the node keeps a proxy from dropping an idle stream.
const PING_EVERY: Duration = Duration::from_secs(45);
const SHUTDOWN_GRACE: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: u32 = 32 * 1024;
const MAX_CALLS_PER_CONNECTION: u32 = 1024;
/// h2 allows small frames in proportion to this, and a burst of calls is a burst of small frames.
const CONNECTION_WINDOW_BYTES: u32 = 1024 * MAX_CALLS_PER_CONNECTION;
/// What a peer may send of a body that its call has not read yet.
pub(crate) const STREAM_WINDOW_BYTES: u32 = 128 * 1024;
/// A stream is not asked for more while this much of it waits, in hyper and again in the kernel.
const SEND_BUFFER_BYTES: u32 = 64 * 1024;

/// Serves until `shutdown`. Calls under way then finish, and streams end with a resumable error.
pub async fn serve(
    listener: TcpListener,
    config: Config,
    services: Services,
    shutdown: CancellationToken,
) -> Result<(), Error> {
    let front = Arc::new(Front::new(&config, &services, &shutdown)?);
    let builder = Arc::new(builder());
    let budget = Budget::new(&config);
    tokio::spawn(shutdown.clone().run_until_cancelled_owned(budget.clone().enforce()));
    let connections = TaskTracker::new();
    while let Some(accepted) = shutdown.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, address)) => {
                let (builder, front) = (builder.clone(), front.clone());
                let (peer, shutdown) = (budget.connect(address.ip()), shutdown.child_token());
                connections.spawn(async move {
                    // Boxed, so that a WebSocket does not keep the room for HTTP.
                    peer.cut.run_until_cancelled(Box::pin(converse(&builder, &front, stream, &peer, &shutdown))).await;
                    peer.upgrades.close();
                    peer.upgrades.wait().await;
                    peer.cut.cancel();
                });
            }
            Err(error) => {
                // Most likely out of file descriptors, which only waiting can cure.
                tracing::warn!(%error, "could not accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    connections.close();
    if timeout(SHUTDOWN_GRACE, connections.wait()).await.is_err() {
        tracing::warn!(open = connections.len(), "closing connections that did not finish");
    }
    Ok(())
}

fn builder() -> Builder<TokioExecutor> {
    let mut builder = Builder::new(TokioExecutor::new());
    builder.http1().timer(TokioTimer::new()).header_read_timeout(IDLE_LIMIT).max_buf_size(MAX_HEADER_BYTES as usize);
    builder
        .http2()
        .timer(TokioTimer::new())
        .keep_alive_interval(PING_EVERY)
        .max_header_list_size(MAX_HEADER_BYTES)
        .initial_connection_window_size(CONNECTION_WINDOW_BYTES)
        .initial_stream_window_size(STREAM_WINDOW_BYTES)
        .max_send_buf_size(SEND_BUFFER_BYTES as usize)
        .max_concurrent_streams(MAX_CALLS_PER_CONNECTION);
    builder
}

async fn converse(
    builder: &Builder<TokioExecutor>,
    front: &Arc<Front>,
    stream: TcpStream,
    peer: &Arc<Peer>,
    shutdown: &CancellationToken,
) {
    stream.set_nodelay(true).ok();
    // Else the kernel would take megabytes for a stalled reader, and hide the progress of a slow one.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&stream).set_tcp_notsent_lowat(SEND_BUFFER_BYTES).ok();
    // Boxed, so that a stream does not keep the room that its opening needed.
    let answer =
        |request: http::Request<Incoming>| Box::pin(front.clone().answer(request.map(Body::new), peer.clone()));
    let service = service_fn(answer);
    let mut connection = pin!(builder.serve_connection_with_upgrades(TokioIo::new(stream), service));
    if shutdown.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}
