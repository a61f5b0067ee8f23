//! gzip, and replies that need not be sent twice.

use std::io::{Read, Write};

use flate2::{read, write};
use hexhall_proto::v1::{
    self as pb, game_service_client::GameServiceClient, player_service_client::PlayerServiceClient,
};
use hexhall_service_tests::{Client, Reply, TestApp, reason};
use http::Method;
use reqwest::{RequestBuilder, Response};
use serde_json::json;
use tonic::codec::CompressionEncoding::Gzip;

async fn accepting(encodings: &str, request: RequestBuilder) -> Response {
    request.header("accept-encoding", encodings).send().await.unwrap().error_for_status().unwrap()
}

async fn sandbox(host: &Client) -> String {
    let request = json!({"players": 3, "sandbox": {"position": {"rolled": true}}});
    format!("/v1/games/{}", host.post("/v1/games", request).await.ok()["game"]["id"].as_str().unwrap())
}

#[tokio::test]
async fn replies_and_files_are_compressed_for_those_who_accept_it() {
    let app = TestApp::start().await;
    let nobody = app.anonymous();
    for path in ["/v1/rulesets", "/openapi.json", "/assets/css/base.css", "/assets/css/base.css"] {
        let response = accepting("br, GZIP;q=0.5", nobody.request(Method::GET, path)).await;
        assert_eq!(response.headers()["content-encoding"], "gzip", "{path}");
        assert!(response.headers().get_all("vary").iter().any(|name| name == "accept-encoding"));
        let (packed, mut text) = (response.bytes().await.unwrap(), String::new());
        read::GzDecoder::new(&packed[..]).read_to_string(&mut text).unwrap();
        assert!(text == nobody.get(path).await.text && packed.len() < text.len() / 2, "{path}");

        for refusal in ["br", "gzip;q=0", "identity"] {
            assert!(
                !accepting(refusal, nobody.request(Method::GET, path)).await.headers().contains_key("content-encoding")
            );
        }
    }
}

#[tokio::test]
async fn a_reply_with_a_token_is_never_compressed() {
    let app = TestApp::start().await;
    let response = accepting("gzip", app.anonymous().request(Method::POST, "/v1/guests")).await;
    assert!(!response.headers().contains_key("content-encoding") && response.content_length() > Some(256));

    let mut players = PlayerServiceClient::new(app.anonymous().grpc()).send_compressed(Gzip).accept_compressed(Gzip);
    let guest = players.create_guest(pb::CreateGuestRequest::default()).await.unwrap();
    assert!(guest.metadata().get("grpc-encoding").is_none());
}

#[tokio::test]
async fn each_event_of_a_compressed_stream_can_be_read_as_it_comes() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let game = sandbox(&ann).await;
    let mut readers = Vec::new();
    for reader in [&ann, &app.anonymous(), &app.anonymous()] {
        let stream = accepting("gzip", reader.request(Method::GET, &format!("{game}/stream?withGame=true"))).await;
        readers.push((stream, write::GzDecoder::new(Vec::new())));
    }
    for (version, rest, body) in [(1, "/actions", json!({"action": {"endTurn": {}}})), (2, "/stop", json!({}))] {
        for (stream, text) in &mut readers {
            let has_it = |text: &str| text.contains(&format!("id: {version}\n")) && text.ends_with("}\n\n");
            while !has_it(str::from_utf8(text.get_ref()).unwrap()) {
                text.write_all(&stream.chunk().await.unwrap().unwrap()).and_then(|()| text.flush()).unwrap();
            }
        }
        ann.post(&format!("{game}{rest}"), body).await.ok();
    }
    let mut hands = Vec::new();
    for (stream, mut text) in readers {
        text.write_all(&stream.bytes().await.unwrap()).unwrap();
        hands.push(String::from_utf8(text.finish().unwrap()).unwrap().contains("legalActions"));
    }
    assert_eq!(hands, [true, false, false]);
}

#[tokio::test]
async fn a_grpc_client_with_gzip_is_answered_in_gzip_and_cannot_pack_more_than_the_limit() {
    let app = TestApp::start().await;
    let gateway = app.node(&["--roles", "gateway", "--command-url", &app.url()]).await;
    let ann = app.guest("Ann").await.via(&gateway);
    let mut games = GameServiceClient::new(ann.grpc()).send_compressed(Gzip).accept_compressed(Gzip);
    let request = pb::CreateGameRequest { players: 3, bots: vec!["easy".into(); 2], ..Default::default() };
    let created = games.create_game(request).await.unwrap();
    assert_eq!(created.metadata().get("grpc-encoding").unwrap(), "gzip");

    let id = created.into_inner().game.unwrap().id;
    let request = pb::StreamUpdatesRequest { id: id.clone(), with_game: true, ..Default::default() };
    assert!(games.stream_updates(request).await.unwrap().into_inner().message().await.unwrap().is_some());
    let huge = pb::SendChatRequest { id, text: "a".repeat(3 << 20), ..Default::default() };
    assert_eq!(reason(&games.send_chat(huge).await.unwrap_err()), "BODY_TOO_LARGE");
}

#[tokio::test]
async fn rulesets_catalogues_and_ended_games_are_not_sent_twice() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let game = sandbox(&ann).await;
    assert!(!ann.get(&game).await.headers.contains_key("etag"));
    ann.post(&format!("{game}/stop"), json!({})).await.ok();

    let again = async |path: &str, first: &Reply| {
        Reply::to(ann.request(Method::GET, path).header("if-none-match", &first.headers["etag"])).await.status
    };
    for path in ["/v1/rulesets", "/v1/rulesets/base/catalog", &game, &format!("{game}/updates")] {
        assert_eq!(again(path, &ann.get(path).await).await, 304, "{path}");
    }
    let before = ann.get(&game).await;
    assert_eq!(before.headers["cache-control"], "private, no-cache");
    ann.patch("/v1/me", json!({"displayName": "Anne"})).await.ok();
    assert_eq!(again(&game, &before).await, 200);
}
