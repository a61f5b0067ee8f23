//! A `Connect`, spoken in JSON whatever carries it.

use std::io::Write;

use flate2::write::GzDecoder;
use futures::{SinkExt, StreamExt, channel::mpsc};
use hexhall_proto::{
    json,
    v1::{self as pb, connection_service_client::ConnectionServiceClient},
};
use prost::Message as _;
use reqwest::{RequestBuilder, Response, Upgraded};
use serde_json::{Value, json};
use tokio::time::timeout;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{Message, protocol::Role},
};
use tonic::{Status, Streaming};

use crate::{Client, PATIENCE, Reply, reason};

/// An open `Connect`.
pub struct Connection(Transport);

enum Transport {
    Grpc(mpsc::UnboundedSender<pb::ConnectRequest>, Box<Streaming<pb::ConnectResponse>>),
    Socket(Box<WebSocketStream<Upgraded>>, Form),
}

enum Form {
    Json,
    Protobuf,
    Gzip(Box<GzDecoder<Vec<u8>>>),
}

impl Connection {
    /// Opens one over gRPC.
    pub async fn grpc(client: &Client) -> Result<Self, Status> {
        let (sender, requests) = mpsc::unbounded();
        let responses = ConnectionServiceClient::new(client.grpc()).connect(requests).await?.into_inner();
        Ok(Self(Transport::Grpc(sender, Box::new(responses))))
    }

    /// Opens a WebSocket with a subprotocol, or with none.
    pub async fn socket(client: &Client, protocol: &str) -> Result<Self, Reply> {
        let request = Self::upgrade(client.request(http::Method::GET, "/v1/connect"));
        let request = if protocol.is_empty() { request } else { request.header("sec-websocket-protocol", protocol) };
        let response = request.send().await.expect("the server answers");
        if response.status() != 101 {
            return Err(Reply::read(response).await);
        }
        Ok(Self::upgraded(response).await.expect("the upgrade goes through"))
    }

    /// Makes a request ask for a WebSocket.
    pub fn upgrade(request: RequestBuilder) -> RequestBuilder {
        let key = "AAECAwQFBgcICQoLDA0ODw==";
        let headers = [
            ("connection", "upgrade"),
            ("upgrade", "websocket"),
            ("sec-websocket-version", "13"),
            ("sec-websocket-key", key),
        ];
        headers.into_iter().fold(request, |request, (name, value)| request.header(name, value))
    }

    /// Takes over the connection of a 101.
    pub async fn upgraded(response: Response) -> Option<Self> {
        let form = match response.headers().get("sec-websocket-protocol") {
            Some(protocol) if protocol == "hexhall.protobuf" => Form::Protobuf,
            Some(protocol) if protocol == "hexhall.json.gzip" => Form::Gzip(Box::new(GzDecoder::new(Vec::new()))),
            _ => Form::Json,
        };
        let socket = WebSocketStream::from_raw_socket(response.upgrade().await.ok()?, Role::Client, None).await;
        Some(Self(Transport::Socket(Box::new(socket), form)))
    }

    /// Sends a request. If the connection has broken, [`next`](Self::next) says so.
    pub async fn send(&mut self, request: Value) {
        let typed = || json::from_value::<pb::ConnectRequest>(&request).unwrap();
        match &mut self.0 {
            Transport::Grpc(sender, _) => drop(sender.unbounded_send(typed())),
            Transport::Socket(socket, Form::Protobuf) => {
                drop(socket.send(Message::binary(typed().encode_to_vec())).await)
            }
            Transport::Socket(..) => self.send_text(&request.to_string()).await,
        }
    }

    /// Sends any text on a WebSocket.
    pub async fn send_text(&mut self, text: &str) {
        let Transport::Socket(socket, _) = &mut self.0 else { panic!("gRPC carries no text") };
        socket.send(Message::text(text)).await.ok();
    }

    /// The next response but for heartbeats, or `None` at the end. gRPC's status is given as an error of call 0.
    pub async fn next(&mut self) -> Option<Value> {
        let next = async {
            loop {
                let response = self.read().await?;
                if response["heartbeat"].is_null() {
                    return Some(response);
                }
            }
        };
        timeout(PATIENCE, next).await.expect("a response arrives")
    }

    /// Sends a request, and gives the next response.
    pub async fn ask(&mut self, request: Value) -> Value {
        self.send(request).await;
        self.next().await.expect("the connection stays open")
    }

    async fn read(&mut self) -> Option<Value> {
        let (socket, form) = match &mut self.0 {
            Transport::Socket(socket, form) => (socket, form),
            Transport::Grpc(_, responses) => {
                return match responses.message().await {
                    Ok(response) => response.as_ref().map(json::to_value),
                    Err(status) => Some(json!({"call": 0, "error": {"reason": reason(&status)}})),
                };
            }
        };
        let bytes = socket.next().await?.ok().filter(|message| !message.is_close())?.into_data();
        Some(match form {
            Form::Json => serde_json::from_slice(&bytes).unwrap(),
            Form::Protobuf => json::to_value(&pb::ConnectResponse::decode(bytes).unwrap()),
            Form::Gzip(gunzip) => {
                gunzip.write_all(&bytes).and_then(|()| gunzip.flush()).unwrap();
                serde_json::from_slice(&std::mem::take(gunzip.get_mut())).unwrap()
            }
        })
    }
}
