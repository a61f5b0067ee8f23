//! One call on a connection.

use std::sync::Arc;

use bytes::Bytes;
use hexhall_proto::{
    Error,
    encoded::put_field,
    v1::{self as pb, connect_request::Item, connect_response},
};
use hexhall_words::Language;
use http::HeaderMap;
use prost::Message;
use tokio::sync::mpsc;
use tonic::Status;

use crate::{
    budget::{Charge, Peer},
    dispatch::{Call, Dispatcher},
    language, rest,
    wire::{self, Messages},
};

/// What a connection's calls share.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) dispatcher: Arc<Dispatcher>,
    pub(super) peer: Arc<Peer>,
    pub(super) language: Language,
    pub(super) headers: HeaderMap,
    pub(super) answers: mpsc::Sender<Answer>,
}

pub(super) struct Answer {
    pub(super) serial: u64,
    pub(super) is_last: bool,
    pub(super) response: Bytes,
    _until_passed_on: Charge,
}

/// The RPC that an item stands for.
#[derive(Clone, Copy)]
struct Rpc {
    path: &'static str,
    /// The item's number, in requests and responses alike.
    field: u32,
    streams: bool,
}

fn rpc_of(item: &Item) -> Option<(Rpc, Vec<u8>)> {
    macro_rules! rpc {
        ($name:literal, $field:literal, $streams:literal) => {
            Rpc { path: concat!("/hexhall.v1.GameService/", $name), field: $field, streams: $streams }
        };
    }
    Some(match item {
        Item::StreamUpdates(request) => (rpc!("StreamUpdates", 2, true), request.encode_to_vec()),
        Item::StreamMyGames(request) => (rpc!("StreamMyGames", 3, true), request.encode_to_vec()),
        Item::SubmitAction(request) => (rpc!("SubmitAction", 4, false), request.encode_to_vec()),
        Item::PreviewAction(request) => (rpc!("PreviewAction", 5, false), request.encode_to_vec()),
        Item::SendChat(request) => (rpc!("SendChat", 6, false), request.encode_to_vec()),
        Item::Authenticate(_) | Item::Cancel(_) => return None,
    })
}

impl Line {
    pub(super) fn call<'a>(&'a self, path: &'a str) -> Call<'a> {
        Call { path, headers: self.headers.clone(), peer: &self.peer, url_token: None, language: &self.language }
    }

    /// The work of one call, which queues its answers.
    pub(super) fn make(
        self: Arc<Self>,
        serial: u64,
        number: i32,
        item: &Item,
    ) -> Result<impl Future<Output = ()> + use<>, Error> {
        let (rpc, request) = rpc_of(item).ok_or_else(|| Error::internal("an item has no RPC"))?;
        Ok(async move {
            let last = self.relay(serial, number, rpc, wire::frame(0, &request)).await;
            self.queue(serial, true, last.unwrap_or_else(|status| ending(number, Err(status)))).await;
        })
    }

    /// Gives the call's last answer.
    async fn relay(&self, serial: u64, number: i32, rpc: Rpc, request: Bytes) -> Result<Bytes, Status> {
        // Boxed, so that a stream does not keep the room that its opening needed.
        let reply = Box::pin(self.dispatcher.call(self.call(rpc.path), || Ok(request))).await?;
        let mut messages = Messages::new(reply.into_body());
        while let Some(message) = messages.next().await.map_err(|status| language::translate(status, &self.language))? {
            let mut response = pb::ConnectResponse { call: number, item: None }.encode_to_vec();
            put_field(&mut response, rpc.field, &[&message]);
            if !rpc.streams {
                return Ok(response.into());
            }
            drop(message);
            self.queue(serial, false, response.into()).await;
        }
        Ok(ending(number, Ok(())))
    }

    async fn queue(&self, serial: u64, is_last: bool, response: Bytes) {
        let _until_passed_on = self.peer.charge(response.len());
        // It fails only once the connection has gone, which also ends this task.
        self.answers.send(Answer { serial, is_last, response, _until_passed_on }).await.ok();
    }
}

/// A call's `done` or `error`.
pub(super) fn ending(call: i32, outcome: Result<(), Status>) -> Bytes {
    let item = match outcome {
        Ok(()) => connect_response::Item::Done(pb::CallDone {}),
        Err(status) => connect_response::Item::Error(rest::call_error(&status)),
    };
    pb::ConnectResponse { call, item: Some(item) }.encode_to_vec().into()
}
