//! Connections: accepting them, and letting them finish at shutdown.

use std::{net::IpAddr, pin::pin, sync::Arc, time::Duration};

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

use crate::{Config, Services, front::Front};

/// Longer than the minute after which common load balancers drop an idle connection themselves.
const IDLE_LIMIT: Duration = Duration::from_secs(75);
const PING_EVERY: Duration = Duration::from_secs(60);
const SHUTDOWN_GRACE: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: u32 = 32 * 1024;
const MAX_CALLS_PER_CONNECTION: u32 = 1024;

/// Serves until `shutdown`. Calls under way then finish, and streams end with a resumable error.
pub async fn serve(
    listener: TcpListener,
    config: Config,
    services: Services,
    shutdown: CancellationToken,
) -> Result<(), Error> {
    let front = Arc::new(Front::new(&config, &services, &shutdown)?);
    let builder = Arc::new(builder());
    let connections = TaskTracker::new();
    while let Some(accepted) = shutdown.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                let (builder, front) = (builder.clone(), front.clone());
                let shutdown = shutdown.child_token();
                connections.spawn(converse(builder, front, stream, peer.ip(), shutdown));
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
        .max_concurrent_streams(MAX_CALLS_PER_CONNECTION);
    builder
}

async fn converse(
    builder: Arc<Builder<TokioExecutor>>,
    front: Arc<Front>,
    stream: TcpStream,
    peer: IpAddr,
    shutdown: CancellationToken,
) {
    // hyper's own timeouts start only once it knows the protocol.
    let first_byte = shutdown.run_until_cancelled(timeout(IDLE_LIMIT, stream.readable()));
    if !matches!(first_byte.await, Some(Ok(Ok(())))) {
        return;
    }
    stream.set_nodelay(true).ok();
    // Boxed, so that a stream does not keep the room that its opening needed.
    let answer = move |request: http::Request<Incoming>| Box::pin(front.clone().answer(request.map(Body::new), peer));
    let service = service_fn(answer);
    let mut connection = pin!(builder.serve_connection(TokioIo::new(stream), service));
    if shutdown.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}
