//! Callers who send without finishing, or ask without reading, beside players at the same address.

use bytes::Bytes;
use futures::{StreamExt, stream::FuturesUnordered};
use h2::{RecvStream, SendStream, client::ResponseFuture};
use hexhall_proto::v1 as pb;
use hexhall_service_tests::{Client, PATIENCE, TestApp, eventually};
use http::{Method, Request};
use prost::Message;
use serde_json::json;
use tokio::{net::TcpStream, task::JoinHandle, time::timeout};

const MAX_UNREAD_BYTES: usize = 32 << 20;
const GRPC: &str = "application/grpc";

/// An HTTP/2 connection that takes only as much of a reply as it is told to.
struct Connection {
    sender: h2::client::SendRequest<Bytes>,
    task: JoinHandle<Result<(), h2::Error>>,
}

impl Connection {
    async fn open(app: &TestApp) -> Self {
        let socket = TcpStream::connect(app.url().trim_start_matches("http://")).await.unwrap();
        socket.set_nodelay(true).unwrap();
        let mut builder = h2::client::Builder::new();
        builder.initial_connection_window_size(1 << 30).initial_max_send_streams(1024);
        let (sender, connection) = builder.handshake(socket).await.unwrap();
        Self { sender, task: tokio::spawn(connection) }
    }

    /// Sends a request with this much of its body, and leaves the body open.
    fn begin(&mut self, head: http::request::Builder, body: Bytes) -> (ResponseFuture, SendStream<Bytes>) {
        let (response, mut stream) = self.sender.send_request(head.body(()).unwrap(), false).unwrap();
        stream.send_data(body, false).unwrap();
        (response, stream)
    }

    fn send(&mut self, head: http::request::Builder, body: Bytes) -> ResponseFuture {
        let (response, mut stream) = self.begin(head, body);
        stream.send_data(Bytes::new(), true).unwrap();
        response
    }
}

fn head(method: Method, path: &str, content_type: &str) -> http::request::Builder {
    Request::builder().method(method).uri(format!("http://localhost{path}")).header("content-type", content_type)
}

async fn read_to_end(mut body: RecvStream) -> usize {
    let mut length = 0;
    while let Some(data) = body.data().await {
        let data = data.unwrap();
        body.flow_control().release_capacity(data.len()).unwrap();
        length += data.len();
    }
    length
}

/// A game that bots have played to its end.
async fn ended_game(host: &Client) -> String {
    let request = json!({"players": 4, "bots": ["random", "random", "random", "random"]});
    let id = host.post("/v1/games", request).await.ok()["game"]["id"].as_str().unwrap().to_owned();
    let is_over = async || host.get(&format!("/v1/games/{id}")).await.ok()["game"]["result"].as_object().map(drop);
    eventually("the game ends", is_over).await;
    id
}

#[tokio::test]
async fn unfinished_bodies_cost_their_senders_the_connection_and_a_player_nothing() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let game = ann.post("/v1/games", json!({"players": 3, "sandbox": {}})).await.ok()["game"].take();
    let path = format!("/v1/games/{}", game["id"].as_str().unwrap());
    let mut updates = ann.stream(&format!("{path}/stream?after={}", game["version"])).await;

    // A gRPC frame that promises 1 MiB.
    let start = Bytes::from([&[0, 0, 16, 0, 0][..], &[0; 120 << 10]].concat());
    let (mut unfinished, mut connections) = (Vec::new(), FuturesUnordered::new());
    for (count, path, content_type) in [
        (600, "/v1/guests", "application/json"),
        (600, "/hexhall.v1.PlayerService/CreateGuest", GRPC),
        (300, "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo", GRPC),
    ] {
        let mut connection = Connection::open(&app).await;
        unfinished.extend((0..count).map(|_| connection.begin(head(Method::POST, path, content_type), start.clone())));
        connections.push(connection.task);
    }
    timeout(PATIENCE, connections.next()).await.expect("a connection is dropped");
    eventually("the log says why", async || app.log().contains("over_budget").then_some(())).await;

    ann.post(&format!("{path}/actions"), json!({"action": game["you"]["legalActions"][0]})).await.ok();
    assert_eq!(updates.next().await.unwrap().data["version"], game["version"].as_i64().unwrap() + 1);
    app.guest("Bob").await;
}

#[tokio::test]
async fn unread_exports_hold_up_only_their_callers_next_ones_and_all_arrive_once_read() {
    let app = TestApp::start().await;
    let (ann, bob) = (app.guest("Ann").await, app.guest("Bob").await);
    let id = ended_game(&ann).await;
    let path = format!("/v1/games/{id}/export");
    let size = bob.get(&path).await.text.len();

    let mut connection = Connection::open(&app).await;
    let mut ask = |head: http::request::Builder, body| {
        connection.send(head.header("authorization", format!("Bearer {}", ann.token)), body)
    };
    // One at a time, so that no call waits for its turn long enough to time out.
    let mut unread = Vec::new();
    for _ in 0..MAX_UNREAD_BYTES.div_ceil(size) {
        unread.push(ask(head(Method::GET, &path, "text/plain"), Bytes::new()).await.unwrap().into_body());
    }
    let message = pb::ExportGameRequest { id, ..Default::default() }.encode_to_vec();
    let frame = Bytes::from([&[0][..], &(message.len() as u32).to_be_bytes(), &message].concat());
    let mut waiting = FuturesUnordered::from_iter([
        ask(head(Method::POST, "/hexhall.v1.AuditService/ExportGame", GRPC), frame),
        ask(head(Method::GET, &path.replace("export", "updates"), "text/plain"), Bytes::new()),
        ask(head(Method::GET, &path.replace("export", "report"), "text/plain"), Bytes::new()),
    ]);

    // Callers take turns, so Ann's would have been made between these.
    for _ in 0..4 {
        assert_eq!(bob.get(&path).await.text.len(), size);
    }
    ann.get("/v1/me").await.ok();
    assert!(futures::poll!(waiting.next()).is_pending());

    for body in unread {
        assert_eq!(read_to_end(body).await, size);
    }
    while let Some(response) = waiting.next().await {
        let response = response.unwrap();
        assert_eq!(response.status(), 200);
        assert!(read_to_end(response.into_body()).await > 1000);
    }
}
