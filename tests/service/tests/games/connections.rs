//! `Connect`, over gRPC and as a WebSocket.

use hexhall_service_tests::{Client, Connection, Reply, TestApp};
use http::Method;
use serde_json::{Value, json};

use crate::support::{Game, items, projected, sandbox};

async fn every_kind(client: &Client) -> Vec<Connection> {
    let mut connections = vec![Connection::grpc(client).await.unwrap()];
    for protocol in ["", "hexhall.json.gzip", "hexhall.protobuf"] {
        connections.push(Connection::socket(client, protocol).await.unwrap());
    }
    connections
}

/// The next answers, which may come in any order, by their calls' numbers.
async fn answers<const N: usize>(connection: &mut Connection) -> [Value; N] {
    let mut answers = Vec::new();
    while answers.len() < N {
        answers.push(connection.next().await.unwrap());
    }
    answers.sort_by_key(|answer| answer["call"].as_i64());
    answers.try_into().unwrap()
}

fn refusal(answer: &Value) -> (i64, &str) {
    (answer["call"].as_i64().unwrap(), answer["error"]["reason"].as_str().unwrap_or_else(|| panic!("{answer}")))
}

#[tokio::test]
async fn one_connection_follows_many_games_and_takes_moves_and_chat() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    for mut connection in every_kind(&ann).await {
        let (one, other) = (sandbox(&ann, true, json!([])).await, sandbox(&ann, true, json!([])).await);
        let first = connection.ask(json!({"call": 1, "streamUpdates": {"id": one.id, "withChanges": true}})).await;
        assert_eq!(first["streamUpdates"]["update"]["game"]["seats"][0]["player"]["displayName"], "Ann");
        connection.send(json!({"call": 2, "streamUpdates": {"id": other.id, "after": 1, "chatAfter": 0}})).await;

        let ending = json!({"call": 3, "submitAction": {"id": one.id, "action": {"endTurn": {}}, "commandId": "a"}});
        connection.send(ending.clone()).await;
        let [update, reply] = answers(&mut connection).await;
        let changes = items(&update["streamUpdates"]["update"]["changes"]);
        assert!(changes.contains(&json!({"op": "replace", "path": "/activeSeat", "value": 1})), "{update}");
        assert_eq!((&reply["call"], &reply["submitAction"]["version"]), (&json!(3), &json!(2)));
        assert_eq!(connection.ask(ending).await, reply, "a repeat gets the original reply");

        connection.send(json!({"call": 4, "sendChat": {"id": other.id, "text": "Hello"}})).await;
        let [heard, said] = answers(&mut connection).await;
        assert_eq!((&heard["call"], &heard["streamUpdates"]["chat"]), (&json!(2), &said["sendChat"]["message"]));

        assert_eq!(connection.ask(json!({"call": 1, "cancel": {}})).await, json!({"call": 1, "done": {}}));
        one.act(&ann, json!({"roll": {}})).await.ok();
        other.post(&ann, "/stop", json!({})).await.ok();
        let [last, done] = answers(&mut connection).await;
        assert_eq!((&last["call"], &last["streamUpdates"]["update"]["version"]), (&json!(2), &json!(2)));
        assert_eq!(done, json!({"call": 2, "done": {}}));
    }
}

#[tokio::test]
async fn a_connection_tells_personal_news_and_sends_moves_on_to_a_command_node() {
    let app = TestApp::start().await;
    let gateway = app.node(&["--roles", "gateway", "--command-url", &app.url()]).await;
    let (game, players) = Game::among(&app, 3, json!({"players": 3})).await;
    projected(&app).await;
    let mut connection = Connection::socket(&players[1].via(&gateway), "").await.unwrap();
    let snapshot = connection.ask(json!({"call": 1, "streamMyGames": {}})).await;
    assert_eq!(snapshot["streamMyGames"]["snapshot"]["games"][0]["id"], game.id);
    for _ in 0..2 {
        game.step(&players).await;
    }
    assert_eq!(connection.next().await.unwrap()["streamMyGames"]["yourTurn"]["id"], game.id);
    let action = &game.view(&players[1]).await["you"]["legalActions"][0];
    let reply = connection.ask(json!({"call": 2, "submitAction": {"id": game.id, "action": action}})).await;
    assert_eq!(reply["submitAction"]["version"], game.view(&players[1]).await["version"]);
}

#[tokio::test]
async fn a_bad_request_is_refused_under_its_number_and_the_connection_goes_on() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let game = sandbox(&ann, true, json!([])).await;
    let mut socket = Connection::socket(&ann, "").await.unwrap();
    socket.send_text("{").await;
    assert_eq!(refusal(&socket.next().await.unwrap()), (0, "MALFORMED_JSON"));
    assert_eq!(refusal(&socket.ask(json!({"call": 5, "submit": {}})).await), (5, "UNKNOWN_FIELD"));
    for mut connection in every_kind(&ann).await.into_iter().chain([socket]) {
        assert_eq!(refusal(&connection.ask(json!({"call": 6})).await), (6, "INVALID_FIELD"));
        let token = json!({"call": 7, "authenticate": {"token": "ä\nb"}});
        assert_eq!(refusal(&connection.ask(token).await), (7, "INVALID_TOKEN"));
        let roll = connection.ask(json!({"call": 8, "submitAction": {"id": game.id, "action": {"roll": {}}}})).await;
        assert_eq!((refusal(&roll), &roll["error"]["code"]), ((8, "WRONG_PHASE"), &json!(400)), "she is still Ann");

        let huge = json!({"call": 9, "sendChat": {"id": game.id, "text": "a".repeat(17_000)}});
        assert_eq!(refusal(&connection.ask(huge).await), (0, "BODY_TOO_LARGE"));
        assert_eq!(connection.next().await, None);
    }
    ann.get("/v1/connect").await.refused(400, "NOT_A_WEBSOCKET");
}

#[tokio::test]
async fn calls_on_a_connection_count_against_the_same_limits() {
    let app = TestApp::with(&["--rate-limit", "1", "--max-streams", "2"]).await;
    let ann = app.guest("Ann").await;
    let game = sandbox(&ann, true, json!([])).await;
    let (mut first, mut second) = (Connection::grpc(&ann).await.unwrap(), Connection::socket(&ann, "").await.unwrap());
    Connection::socket(&ann, "").await.err().unwrap().refused(429, "TOO_MANY_STREAMS");
    assert!(second.ask(json!({"authenticate": {"token": ann.token}})).await["done"].is_object(), "it keeps its place");

    let follow = json!({"call": 1, "streamUpdates": {"id": game.id}});
    let _stream = ann.stream(&game.path("/stream")).await;
    assert!(first.ask(follow.clone()).await["streamUpdates"].is_object());
    assert_eq!(refusal(&second.ask(follow).await), (1, "TOO_MANY_STREAMS"));

    let preview = json!({"call": 2, "previewAction": {"id": game.id, "action": {"endTurn": {}}}});
    let mut answer = Value::Null;
    while answer["error"].is_null() {
        answer = second.ask(preview.clone()).await;
    }
    assert_eq!((refusal(&answer), &answer["error"]["retrySeconds"]), ((2, "RATE_LIMITED"), &json!(1)));
}

#[tokio::test]
async fn a_connection_ends_with_its_session_and_with_its_node() {
    let app = TestApp::start().await;
    let (ann, bo) = (app.guest("Ann").await, app.guest("Bo").await);
    let (mut anns, bos) = (every_kind(&ann).await, every_kind(&bo).await);
    anns.push(Connection::socket(&app.anonymous(), "").await.unwrap());
    anns[4].ask(json!({"authenticate": {"token": ann.token}})).await;
    let session = &ann.get("/v1/sessions").await.ok()["sessions"][0]["id"];
    ann.delete(&format!("/v1/sessions/{}", session.as_str().unwrap())).await.ok();
    let expect_the_end = async |connections: Vec<Connection>, reason| {
        for mut connection in connections {
            assert_eq!(refusal(&connection.next().await.unwrap()), (0, reason));
            assert_eq!(connection.next().await, None);
        }
    };
    expect_the_end(anns, "INVALID_TOKEN").await;
    let (status, ()) = tokio::join!(app.stop(), expect_the_end(bos, "SHUTTING_DOWN"));
    assert!(status.success());
}

#[tokio::test]
async fn only_pages_of_the_listed_origins_and_the_servers_own_may_open_a_socket() {
    let app = TestApp::with(&["--cors-origins", "https://studio.example"]).await;
    let from = |origin: &str| {
        Connection::upgrade(app.anonymous().request(Method::GET, "/v1/connect")).header("origin", origin)
    };
    Reply::to(from("https://other.example")).await.refused(403, "ORIGIN_NOT_ALLOWED");
    for origin in ["https://studio.example", &app.url()] {
        assert_eq!(from(origin).send().await.unwrap().status(), 101);
    }
}
