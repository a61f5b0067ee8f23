//! A TCP proxy in front of Postgres that reads just enough of its protocol to cut a commit. It
//! can also lose connections in the ways that a network does.

use std::{
    io,
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader, copy, sink},
    net::{TcpListener, TcpStream, UnixStream},
    sync::broadcast,
    time::sleep,
};
use tokio_util::io::InspectReader;

/// Long enough for a retry to overtake the commit that it repeats.
const DELAY: Duration = Duration::from_millis(300);
/// Longer than any test waits for a recovery.
const SILENCE: Duration = Duration::from_secs(45);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Commit {
    /// The statement that appends to the log.
    Append,
    /// The end of any other transaction: the projection's, a pairing's or a sign-up's.
    Transaction,
}

/// What becomes of a commit whose sender sees only a closed connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fate {
    Lost,
    Stored,
    StoredLate,
}

type Trap = Arc<Mutex<Option<(Commit, Fate)>>>;

/// What becomes of the connections that are open.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Loss {
    /// Both ends see them close.
    Closed,
    /// Neither end hears anything more.
    Silent,
}

#[derive(Clone)]
pub(crate) struct Proxy {
    port: u16,
    trap: Trap,
    /// Without one, new connections are accepted and left silent.
    target: Arc<Mutex<Option<PathBuf>>>,
    losses: broadcast::Sender<Loss>,
    reply_bytes: Arc<AtomicUsize>,
}

impl Proxy {
    pub(crate) async fn to(socket: PathBuf) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let proxy = Self {
            port: listener.local_addr().unwrap().port(),
            trap: Trap::default(),
            target: Arc::new(Mutex::new(Some(socket))),
            losses: broadcast::Sender::new(4),
            reply_bytes: Arc::default(),
        };
        let accepting = proxy.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(accepting.clone().relay(client));
            }
        });
        proxy
    }

    /// Says where new connections go.
    pub(crate) fn point_at(&self, socket: Option<PathBuf>) {
        *self.target.lock().unwrap() = socket;
    }

    pub(crate) fn lose_connections(&self, loss: Loss) {
        self.losses.send(loss).ok();
    }

    /// How much Postgres has sent since the last call.
    pub(crate) fn take_reply_bytes(&self) -> usize {
        self.reply_bytes.swap(0, Ordering::Relaxed)
    }

    pub(crate) fn url(&self) -> String {
        let port = self.port;
        format!("postgres://hexhall@127.0.0.1:{port}/postgres?sslmode=disable")
    }

    /// Cuts the connection that next sends such a commit.
    pub(crate) fn arm(&self, commit: Commit, fate: Fate) {
        *self.trap.lock().unwrap() = Some((commit, fate));
    }

    pub(crate) fn is_armed(&self) -> bool {
        self.trap.lock().unwrap().is_some()
    }

    pub(crate) fn disarm(&self) {
        self.trap.lock().unwrap().take();
    }

    async fn relay(self, mut client: TcpStream) -> io::Result<()> {
        client.set_nodelay(true)?;
        let (mut losses, target) = (self.losses.subscribe(), self.target.lock().unwrap().clone());
        let Some(socket) = target else {
            sleep(SILENCE).await;
            return Ok(());
        };
        let (mut replies, mut server) = UnixStream::connect(socket).await?.into_split();
        let (requests, mut to_client) = client.split();
        let count = |bytes: &[u8]| _ = self.reply_bytes.fetch_add(bytes.len(), Ordering::Relaxed);
        let mut counted = InspectReader::new(&mut replies, count);
        let (commit, fate) = tokio::select! {
            biased;
            loss = losses.recv() => {
                if matches!(loss, Ok(Loss::Silent)) {
                    sleep(SILENCE).await;
                }
                return Ok(());
            }
            ended = copy(&mut counted, &mut to_client) => return ended.map(drop),
            caught = forward(BufReader::new(requests), &mut server, &self.trap) => caught?,
        };
        drop(client);
        match fate {
            Fate::Lost => return Ok(()),
            Fate::Stored => {}
            Fate::StoredLate => sleep(DELAY).await,
        }
        server.write_all(&commit).await?;
        server.shutdown().await?;
        copy(&mut replies, &mut sink()).await.map(drop)
    }
}

/// Passes requests on until one springs the trap, and returns that one unsent.
async fn forward(
    mut client: impl AsyncRead + Unpin,
    server: &mut (impl AsyncWrite + Unpin),
    trap: &Trap,
) -> io::Result<(Vec<u8>, Fate)> {
    let startup = read_sized(&mut client).await?;
    server.write_all(&startup).await?;

    let (mut request, mut commit, mut append_statement) = (Vec::new(), None, None);
    loop {
        let kind = client.read_u8().await?;
        let message = read_sized(&mut client).await?;
        request.push(kind);
        request.extend(&message);

        let mut strings = message[4..].split(|&byte| byte == 0);
        match (kind, strings.next(), strings.next()) {
            (b'P', Some(name), Some(sql)) if sql.starts_with(b"SELECT append_to_lane($1, $2") => {
                append_statement = Some(name.to_vec());
            }
            (b'B', _, Some(name)) if append_statement.as_deref() == Some(name) => {
                commit = Some(Commit::Append);
            }
            (b'Q', Some(b"COMMIT"), _) => commit = Some(Commit::Transaction),
            _ => {}
        }
        // Parse, Bind, Describe, Execute and Close are always followed by more.
        if b"PBDEC".contains(&kind) {
            continue;
        }
        let sent = commit.take();
        let sprung = (trap.lock().unwrap()).take_if(|(wanted, _)| Some(*wanted) == sent);
        if let Some((_, fate)) = sprung {
            return Ok((request, fate));
        }
        server.write_all(&request).await?;
        request.clear();
    }
}

/// A length that counts itself, and what follows it.
async fn read_sized(from: &mut (impl AsyncRead + Unpin)) -> io::Result<Vec<u8>> {
    let length = from.read_u32().await?;
    let mut message = length.to_be_bytes().to_vec();
    message.resize(length as usize, 0);
    from.read_exact(&mut message[4..]).await?;
    Ok(message)
}
