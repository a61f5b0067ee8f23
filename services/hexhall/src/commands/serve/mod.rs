//! `hexhall serve`.

mod gateway;

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr},
    process, thread,
    time::Duration,
};

use anyhow::Context;
use hexhall_store::Database;
use hexhall_telemetry::{LogFormat, Telemetry};
use hexhall_words::Languages;
use tokio::{
    net::{TcpListener, TcpSocket, lookup_host},
    signal::unix::{SignalKind, signal},
};
use tokio_util::sync::CancellationToken;

use self::gateway::GatewayArgs;
use crate::{
    Node,
    database::DatabaseArgs,
    descriptors,
    node::{Role, Settings},
};

/// After a restart, every client reconnects at once.
const BACKLOG: u32 = 4096;
/// Inside the 30 seconds that orchestrators usually allow.
const LONGEST_STOP: Duration = Duration::from_secs(24);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to listen. Use 0.0.0.0:8080 to be reached from other machines.
    #[arg(long, env = "HEXHALL_LISTEN", value_name = "HOST:PORT")]
    #[arg(default_value = "127.0.0.1:8080")]
    listen: String,

    /// What this node does. Any number of nodes may have each role.
    #[arg(long, env = "HEXHALL_ROLES", value_name = "LIST", value_delimiter = ',')]
    #[arg(default_value = "gateway,command,projection,matchmaking", value_parser = parse_role)]
    roles: Vec<Role>,

    /// How the log on standard error is written: `text`, or `json` for one object a line.
    #[arg(long, env = "HEXHALL_LOG_FORMAT", value_name = "FORMAT")]
    #[arg(default_value = "text", value_parser = parse_log_format)]
    log_format: LogFormat,

    #[command(flatten)]
    database: DatabaseArgs,
    #[command(flatten)]
    gateway: GatewayArgs,
    #[command(flatten)]
    settings: Settings,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<()> {
    let telemetry = Telemetry::start(args.log_format).await?;
    descriptors::allow_many();
    let languages = args.gateway.languages()?;
    let listener = listen(&args.listen)
        .await
        .with_context(|| format!("cannot listen on {} (choose another HOST:PORT with --listen)", args.listen))?;
    let opened = args.database.open_to_serve().await?;
    let outcome = serve(&args, listener, &opened.database, languages).await;
    opened.close().await;
    telemetry.stop().await;
    outcome
}

async fn serve(
    args: &Args,
    listener: TcpListener,
    database: &Database,
    languages: Option<Languages>,
) -> anyhow::Result<()> {
    let (stop, address) = (stop_on_signal()?, listener.local_addr()?);
    let (node, services) = Node::start(database, &args.roles, &args.settings).await?;
    let config = args.gateway.config(&node, languages);
    // Nobody may be reading, and that is no reason to stop.
    greet(args, address, config.api).ok();
    let outcome = hexhall_gateway::serve(listener, config, services, stop).await;
    node.stop().await;
    Ok(outcome?)
}

fn parse_role(text: &str) -> Result<Role, String> {
    clap::ValueEnum::from_str(text.trim(), true)
        .map_err(|_| "the roles are gateway, command, projection and matchmaking".to_owned())
}

fn parse_log_format(text: &str) -> Result<LogFormat, &'static str> {
    match text.trim().to_lowercase().as_str() {
        "text" | "" => Ok(LogFormat::Text),
        "json" => Ok(LogFormat::Json),
        _ => Err("the formats are text and json"),
    }
}

async fn listen(text: &str) -> io::Result<TcpListener> {
    let text = text.trim().trim_start_matches("http://").trim_end_matches('/');
    let address = match text.trim_start_matches(':').parse() {
        Ok(port) => SocketAddr::from((Ipv4Addr::LOCALHOST, port)),
        Err(_) => (lookup_host(text).await?.min()).ok_or(io::ErrorKind::AddrNotAvailable)?,
    };
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// The first SIGINT or SIGTERM cancels the token. The second ends the process, as does a stop that
/// takes too long.
fn stop_on_signal() -> io::Result<CancellationToken> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let stop = CancellationToken::new();
    let stopping = stop.clone();
    tokio::spawn(async move {
        loop {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
            if stopping.is_cancelled() {
                process::exit(1);
            }
            tracing::info!("shutting down");
            stopping.cancel();
            // A thread of its own, since the runtime may be what is stuck.
            thread::spawn(|| {
                thread::sleep(LONGEST_STOP);
                tracing::error!("the stop took too long, and is cut short");
                process::exit(1);
            });
        }
    });
    Ok(stop)
}

fn greet(args: &Args, address: SocketAddr, api: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Hexhall is listening on http://{address}")?;
    if api {
        writeln!(out, "  Play:          http://{address}/")?;
        writeln!(out, "  Try the API:   http://{address}/docs/")?;
        writeln!(out, "  gRPC:          grpcurl -plaintext {address} list")?;
        let folder = args.database.folder().map(|folder| format!(" --data-dir {folder:?}")).unwrap_or_default();
        writeln!(out, "  Console:       http://{address}/console, with the secret from")?;
        writeln!(out, "                 hexhall admin key create --operator{folder}")?;
    }
    if let Some(folder) = args.database.folder() {
        writeln!(out, "  Data:          {}", folder.display())?;
    }
    Ok(())
}
