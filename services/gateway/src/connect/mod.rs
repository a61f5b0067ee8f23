//! `Connect`: many calls on one two-way stream.
//!
//! It has no handler of its own. Each call goes through the dispatcher as the RPC that it stands for,
//! and so meets the same checks and limits. Its replies are passed on without being decoded.

mod call;
pub(crate) mod grpc;
pub(crate) mod socket;

use std::{collections::HashMap, pin::pin, sync::Arc, time::Duration};

use bytes::Bytes;
use futures::{Stream, StreamExt};
use hexhall_proto::{
    Error,
    v1::{self as pb, connect_request, connect_response},
};
use hexhall_store::Database;
use hexhall_table::to_timestamp;
use hexhall_words::Language;
use http::{HeaderMap, HeaderValue, header::AUTHORIZATION};
use prost::Message;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep},
};
use tokio_util::task::AbortOnDropHandle;
use tonic::Status;

use self::call::{Answer, Line};
use crate::{
    budget::Peer,
    dispatch::{Dispatcher, StreamPermit},
    language,
};

pub(crate) const PATH: &str = "/hexhall.v1.ConnectionService/Connect";

const MAX_MESSAGE_BYTES: usize = 16 * 1024;
const MAX_CALLS: usize = 64;
/// A call whose answer finds no room here waits, and so a slow reader falls back to the log.
const QUEUED_ANSWERS: usize = 4;
const HEARTBEAT_AFTER: Duration = Duration::from_secs(15);
/// All that the dispatcher reads of a call's headers.
const KEPT_HEADERS: [&str; 2] = ["authorization", "x-forwarded-for"];

/// What a transport has read: a request, or why it could not be understood.
type Heard = Result<pb::ConnectRequest, (i32, Error)>;

pub(crate) struct Connection {
    line: Arc<Line>,
    clock: Database,
    permit: StreamPermit,
    /// By a serial of our own, since a client may use a number again while answers to it are queued.
    calls: HashMap<u64, (i32, AbortOnDropHandle<()>)>,
    serial: u64,
    queue: mpsc::Receiver<Answer>,
}

impl Connection {
    async fn open(
        dispatcher: &Arc<Dispatcher>,
        clock: &Database,
        request: &HeaderMap,
        peer: &Arc<Peer>,
        language: &Language,
    ) -> Result<Self, Status> {
        let kept = request.iter().filter(|(name, _)| KEPT_HEADERS.contains(&name.as_str()));
        // Copies, or each would keep the buffer that the request was read into.
        let copied =
            kept.filter_map(|(name, value)| Some((name.clone(), HeaderValue::from_bytes(value.as_bytes()).ok()?)));
        let (answers, queue) = mpsc::channel(QUEUED_ANSWERS);
        let (dispatcher, peer, language) = (dispatcher.clone(), peer.clone(), language.clone());
        let line = Line { dispatcher, peer, language, headers: copied.collect(), answers };
        let permit = line.dispatcher.admit_connection(line.call(PATH), None).await?;
        Ok(Self { line: Arc::new(line), clock: clock.clone(), permit, calls: HashMap::new(), serial: 0, queue })
    }

    /// The encoded `ConnectResponse`s. They end with an error, or once the requests and all calls have ended.
    fn converse(
        mut self,
        requests: impl Stream<Item = Result<Heard, Status>>,
    ) -> impl Stream<Item = Result<Bytes, Status>> {
        async_stream::try_stream! {
            let (mut requests, mut is_listening) = (pin!(requests), true);
            let (mut silence, mut spoke) = (pin!(sleep(HEARTBEAT_AFTER)), Instant::now());
            while is_listening || !self.calls.is_empty() {
                let next = tokio::select! {
                    biased;
                    error = self.permit.ended() => Err(language::translate(error.into(), &self.line.language)),
                    heard = requests.next(), if is_listening => match heard {
                        Some(Ok(heard)) => Ok(self.hear(heard).await),
                        Some(Err(status)) => Err(status),
                        None => Ok(std::mem::take(&mut is_listening).then_some(None).flatten()),
                    },
                    Some(answer) = self.queue.recv() => Ok(self.pass_on(answer)),
                    () = &mut silence => {
                        let is_due = spoke.elapsed() >= HEARTBEAT_AFTER;
                        silence.as_mut().reset(if is_due { Instant::now() } else { spoke } + HEARTBEAT_AFTER);
                        Ok(is_due.then(|| self.heartbeat()))
                    }
                };
                if let Some(response) = next? {
                    spoke = Instant::now();
                    yield response;
                }
            }
        }
    }

    /// Gives the answer, if there is one at once.
    async fn hear(&mut self, heard: Heard) -> Option<Bytes> {
        let (number, outcome) = match heard {
            Err((number, error)) => (number, Err(error.into())),
            Ok(pb::ConnectRequest { call, item }) => match item {
                None => {
                    (call, Err(Error::invalid("INVALID_FIELD", "Say what the call is, such as submitAction.").into()))
                }
                Some(connect_request::Item::Authenticate(new)) => (call, Box::pin(self.authenticate(&new.token)).await),
                Some(connect_request::Item::Cancel(_)) => {
                    self.calls.retain(|_, (number, _)| *number != call);
                    (call, Ok(()))
                }
                Some(item) => (call, Err(self.begin(call, &item).err()?.into())),
            },
        };
        Some(call::ending(number, outcome.map_err(|status| language::translate(status, &self.line.language))))
    }

    /// Each call has a task of its own. One that a stalled reader left unpolled could hold a database connection.
    fn begin(&mut self, number: i32, item: &connect_request::Item) -> Result<(), Error> {
        if self.calls.len() >= MAX_CALLS {
            let message = format!("A connection may have {MAX_CALLS} calls under way at once. Wait for their answers.");
            return Err(Error::exhausted("RATE_LIMITED", message).with_retry_after(Duration::from_secs(1)));
        }
        self.serial += 1;
        let task = tokio::spawn(self.line.clone().make(self.serial, number, item)?);
        self.calls.insert(self.serial, (number, AbortOnDropHandle::new(task)));
        Ok(())
    }

    /// A token that is refused leaves the one before in place.
    async fn authenticate(&mut self, token: &str) -> Result<(), Status> {
        let mut line = Line::clone(&self.line);
        let header = HeaderValue::try_from(format!("Bearer {}", token.trim()));
        line.headers.insert(AUTHORIZATION, header.unwrap_or(HeaderValue::from_static("Bearer ?")));
        self.permit = line.dispatcher.admit_connection(line.call(PATH), Some(&self.permit)).await?;
        self.line = Arc::new(line);
        Ok(())
    }

    fn pass_on(&mut self, Answer { serial, is_last, response, .. }: Answer) -> Option<Bytes> {
        let is_wanted = if is_last { self.calls.remove(&serial).is_some() } else { self.calls.contains_key(&serial) };
        is_wanted.then_some(response)
    }

    fn heartbeat(&self) -> Bytes {
        let beat = pb::Heartbeat { server_time: Some(to_timestamp(self.clock.now())), clocks: None };
        pb::ConnectResponse { call: 0, item: Some(connect_response::Item::Heartbeat(beat)) }.encode_to_vec().into()
    }
}

fn from_protobuf(message: &[u8]) -> Heard {
    let malformed =
        |why| (0, Error::invalid("MALFORMED_MESSAGE", format!("The request is not a valid message: {why}")));
    pb::ConnectRequest::decode(message).map_err(malformed)
}
