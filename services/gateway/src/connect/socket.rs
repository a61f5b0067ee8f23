//! `Connect` over a WebSocket.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{
    extract::{
        FromRequestParts, Request,
        ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code},
    },
    response::Response,
};
use bytes::Bytes;
use futures::{FutureExt, SinkExt, StreamExt};
use hexhall_proto::{Error, descriptors, json};
use hexhall_store::Database;
use http::{
    HeaderMap, HeaderValue,
    header::{HOST, ORIGIN},
};
use prost_reflect::MessageDescriptor;
use tokio::time::timeout;
use tonic::{Code, Status};

use super::{Connection, Heard, MAX_MESSAGE_BYTES, call, from_protobuf};
use crate::{
    aside, body,
    budget::{Peer, STALL_LIMIT},
    compression::Gzip,
    dispatch::Dispatcher,
    language, rest,
};

pub(crate) const PATH: &str = "/v1/connect";

const PROTOBUF: &str = "hexhall.protobuf";
const GZIP: &str = "hexhall.json.gzip";
const JSON: &str = "hexhall.json";
const READ_BUFFER_BYTES: usize = 1024;
/// Answers that are ready together go out in one write, up to this size.
const WRITE_BUFFER_BYTES: usize = 8 * 1024;
const CLOSE_LIMIT: Duration = Duration::from_secs(1);

/// How responses are sent, which the subprotocol chooses.
enum Form {
    Protobuf,
    Json(MessageDescriptor),
    /// Lines of JSON in one gzip stream, of which each message holds the next piece.
    Gzip(MessageDescriptor, Gzip),
}

pub(crate) async fn answer(
    dispatcher: &Arc<Dispatcher>,
    clock: &Database,
    origins: &[HeaderValue],
    request: Request,
    peer: &Arc<Peer>,
) -> Result<Response, Status> {
    let (mut head, _) = request.into_parts();
    let upgrade = WebSocketUpgrade::from_request_parts(&mut head, &()).await.map_err(|why| {
        Error::invalid("NOT_A_WEBSOCKET", format!("{PATH} takes only a WebSocket over HTTP/1.1. {why}."))
    })?;
    check_origin(origins, &head.headers)?;
    let asked = rest::asked_language(head.uri.query().unwrap_or_default());
    let language = language::choose(&dispatcher.languages, asked.as_deref(), &head.headers);
    let connection = Connection::open(dispatcher, clock, &head.headers, peer, language).await?;

    let upgrade = upgrade.protocols([PROTOBUF, GZIP, JSON]);
    let response = descriptors().get_message_by_name("hexhall.v1.ConnectResponse");
    let response = response.ok_or_else(|| Error::internal("the contract lacks ConnectResponse"))?;
    let form = match upgrade.selected_protocol() {
        Some(protocol) if protocol == PROTOBUF => Form::Protobuf,
        Some(protocol) if protocol == GZIP => Form::Gzip(response, Gzip::new(None)),
        _ => Form::Json(response),
    };
    let (peer, still_open) = (peer.clone(), peer.upgrades.token());
    let sized = upgrade.read_buffer_size(READ_BUFFER_BYTES).write_buffer_size(WRITE_BUFFER_BYTES);
    let limited = sized.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    Ok(limited.on_upgrade(async move |socket| {
        peer.cut.run_until_cancelled(talk(connection, socket, form, &peer)).await;
        drop(still_open);
    }))
}

/// CORS does not reach a WebSocket, so the operator's list of origins is held to here.
fn check_origin(allowed: &[HeaderValue], request: &HeaderMap) -> Result<(), Error> {
    let Some(origin) = request.get(ORIGIN).filter(|_| !allowed.is_empty()) else { return Ok(()) };
    let host = origin.to_str().ok().and_then(|origin| origin.split_once("://")).map(|(_, host)| host);
    if allowed.contains(origin) || request.get(HOST).zip(host).is_some_and(|(own, host)| own == host) {
        return Ok(());
    }
    Err(Error::denied("ORIGIN_NOT_ALLOWED", "Pages of this origin may not call this server."))
}

/// Ends early if the socket fails.
async fn talk(connection: Connection, socket: WebSocket, mut form: Form, peer: &Arc<Peer>) -> Option<()> {
    let (mut sink, messages) = socket.split();
    let is_protobuf = matches!(form, Form::Protobuf);
    let requests = messages.filter_map(async |message| hear(message, is_protobuf));
    let mut responses = pin!(connection.converse(requests));
    let status = loop {
        let next = match responses.next().now_or_never() {
            Some(next) => next,
            None => {
                timeout(STALL_LIMIT, sink.flush()).await.ok()?.ok()?;
                responses.next().await
            }
        };
        match next? {
            Ok(response) => {
                let _until_written = peer.charge(response.len());
                timeout(STALL_LIMIT, sink.feed(form.message(response).await.ok()?)).await.ok()?.ok()?;
            }
            Err(status) => break status,
        }
    };
    let goodbye = async {
        if status.code() != Code::Ok {
            let code = if status.code() == Code::Unavailable { close_code::RESTART } else { close_code::POLICY };
            sink.feed(form.message(call::ending(0, Err(status))).await.ok()?).await.ok()?;
            sink.feed(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await.ok()?;
        }
        sink.close().await.ok()
    };
    timeout(CLOSE_LIMIT, Box::pin(goodbye)).await.ok()?
}

fn hear(message: Result<Message, axum::Error>, is_protobuf: bool) -> Option<Result<Heard, Status>> {
    match message {
        Ok(Message::Ping(_) | Message::Pong(_)) => None,
        Ok(Message::Close(_)) => Some(Err(Status::ok(""))),
        Ok(Message::Binary(bytes)) if is_protobuf => Some(Ok(from_protobuf(&bytes))),
        Ok(message) => Some(Ok(from_json(&message.into_data()))),
        Err(error) => Some(Err(match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => body::too_large(MAX_MESSAGE_BYTES).into(),
            _ => Error::invalid("MALFORMED_MESSAGE", "This is no valid frame of a WebSocket.").into(),
        })),
    }
}

/// A request that cannot be read is still answered under its number.
fn from_json(text: &[u8]) -> Heard {
    let request = json::parse(text).map_err(|error| (0, error))?;
    let number = request["call"].as_i64().and_then(|number| number.try_into().ok());
    json::from_value(&request).map_err(|error| (number.unwrap_or(0), error))
}

impl Form {
    async fn message(&mut self, response: Bytes) -> Result<Message, Error> {
        Ok(match self {
            Self::Protobuf => Message::Binary(response),
            Self::Json(descriptor) => Message::text(to_json(descriptor.clone(), response).await?),
            Self::Gzip(descriptor, gzip) => {
                let line = to_json(descriptor.clone(), response).await? + "\n";
                Message::Binary(gzip.piece(line.into()).await?)
            }
        })
    }
}

async fn to_json(descriptor: MessageDescriptor, response: Bytes) -> Result<String, Error> {
    let size = response.len();
    let write = move || {
        let mut text = String::with_capacity(size * 3);
        json::write(&descriptor, &response, &mut text).map(|()| aside::fitted(text))
    };
    aside::work(size, write).await
}
