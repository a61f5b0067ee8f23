//! Rate limits and caps. The rates here are so low that no machine is too slow to exceed them.

use futures::{StreamExt, stream::FuturesUnordered};
use hexhall_proto::v1::{self as pb, player_service_client::PlayerServiceClient};
use hexhall_service_tests::{Reply, TestApp, eventually, reason};
use http::Method;
use serde_json::json;
use tonic::Code;
use tonic_types::StatusExt;

async fn sign_up_from(app: &TestApp, forwarded_for: &str) -> Reply {
    let request = app.anonymous().request(Method::POST, "/v1/guests");
    Reply::to(request.header("x-forwarded-for", forwarded_for)).await
}

/// For a test that holds calls up with a lock, which the node would otherwise give up on.
const PATIENT: [&str; 2] = ["--database-timeout", "10m"];

#[tokio::test]
async fn a_token_that_calls_too_often_is_told_when_to_come_back_and_slows_no_other() {
    let app = TestApp::with(&["--rate-limit", "1"]).await;
    let (ann, bob) = (app.guest("Ann").await, app.guest("Bob").await);
    let limited = async || {
        let burst = futures::future::join_all((0..20).map(|_| ann.get("/v1/me"))).await;
        burst.into_iter().find(|reply| reply.status != 200)
    };
    let refusal = eventually("Ann is limited", limited).await;
    refusal.refused(429, "RATE_LIMITED");
    assert_eq!(refusal.headers["retry-after"], "1");
    bob.get("/v1/me").await.ok();

    let mut players = PlayerServiceClient::new(ann.grpc());
    let status = eventually("gRPC is limited too", async || players.get_me(pb::GetMeRequest {}).await.err()).await;
    assert_eq!((status.code(), reason(&status).as_str()), (Code::ResourceExhausted, "RATE_LIMITED"));
    tokio::time::sleep(status.get_details_retry_info().unwrap().retry_delay.unwrap()).await;
    eventually("Ann may call again", async || players.get_me(pb::GetMeRequest {}).await.ok()).await;
}

#[tokio::test]
async fn sign_ins_are_limited_by_address_and_only_a_trusted_proxy_can_name_it() {
    let limit = ["--rate-limit", "on", "--sign-in-limit", "1"];
    let direct = TestApp::with(&limit).await;
    sign_up_from(&direct, "192.0.2.1").await.ok();
    let refusal = sign_up_from(&direct, "192.0.2.2").await;
    refusal.refused(429, "RATE_LIMITED");
    assert!(refusal.headers.contains_key("retry-after"));
    let login = json!({"username": "ann", "password": "a guess"});
    direct.anonymous().post("/v1/sessions", login).await.refused(429, "RATE_LIMITED");

    let proxied = direct.node(&[&limit[..], &["--trusted-proxies", "127.0.0.1"]].concat()).await;
    sign_up_from(&proxied, "192.0.2.1").await.ok();
    sign_up_from(&proxied, "192.0.2.2").await.ok();
    sign_up_from(&proxied, "192.0.2.3, 192.0.2.1").await.refused(429, "RATE_LIMITED");
}

#[tokio::test]
async fn a_player_has_only_so_many_streams_and_closing_one_frees_its_place() {
    let app = TestApp::with(&["--max-streams", "2"]).await;
    let ann = app.guest("Ann").await;
    let first = ann.stream("/v1/me/stream").await;
    let _second = ann.stream("/v1/me/stream").await;
    ann.get("/v1/me/stream").await.refused(429, "TOO_MANY_STREAMS");
    let _bobs = app.guest("Bob").await.stream("/v1/me/stream").await;
    assert!(app.anonymous().get("/metrics").await.text.contains("hexhall_open_streams 3\n"));

    drop(first);
    let reopen = async || ann.request(Method::GET, "/v1/me/stream").send().await.unwrap().error_for_status().ok();
    eventually("the place is free", reopen).await;
}

#[tokio::test]
async fn commands_beyond_a_games_queue_are_refused_while_the_database_is_still_stuck() {
    let app = TestApp::with(&PATIENT).await;
    let ann = app.guest("Ann").await;
    let game = ann.post("/v1/games", json!({"players": 3, "sandbox": {}})).await.ok()["game"].take();
    let path = format!("/v1/games/{}/actions", game["id"].as_str().unwrap());
    let first = json!({"action": game["you"]["legalActions"][0], "commandId": "first"});

    let mut stuck = app.pool().await.begin().await.unwrap();
    sqlx::query("LOCK records IN SHARE MODE").execute(&mut *stuck).await.unwrap();
    let mut replies: FuturesUnordered<_> = (0..65).map(|_| ann.post(&path, first.clone())).collect();
    let refusal = replies.next().await.unwrap();
    refusal.refused(503, "GAME_BUSY");
    assert_eq!(refusal.headers["retry-after"], "1");

    stuck.rollback().await.unwrap();
    while let Some(reply) = replies.next().await {
        assert_eq!(reply.ok()["version"], game["version"].as_i64().unwrap() + 1);
    }
}

#[tokio::test]
async fn calls_beyond_what_a_node_takes_at_once_are_refused_and_the_others_are_answered() {
    let app = TestApp::with(&PATIENT).await;
    let ann = app.guest("Ann").await;
    // Enough connections that none reaches its own limit.
    let connections = [(); 8].map(|()| PlayerServiceClient::new(app.anonymous().grpc()));
    let read_ann = |call: usize| {
        let (mut players, id) = (connections[call % connections.len()].clone(), ann.id.clone());
        tokio::spawn(async move { players.get_player(pb::GetPlayerRequest { id }).await })
    };

    let mut stuck = app.pool().await.begin().await.unwrap();
    sqlx::query("LOCK players").execute(&mut *stuck).await.unwrap();
    let mut replies: FuturesUnordered<_> = (0..4097).map(read_ann).collect();
    let refusal = replies.next().await.unwrap().unwrap().unwrap_err();
    assert_eq!((refusal.code(), reason(&refusal).as_str()), (Code::Unavailable, "OVERLOADED"));
    assert!(refusal.get_details_retry_info().is_some());
    assert_eq!(app.anonymous().get("/healthz").await.status, 200);

    stuck.rollback().await.unwrap();
    while let Some(reply) = replies.next().await {
        assert_eq!(reply.unwrap().unwrap().into_inner().player.unwrap().display_name, "Ann");
    }
}
