use hexhall_proto::v1::{
    self as pb, game_service_client::GameServiceClient, player_service_client::PlayerServiceClient,
};
use hexhall_service_tests::{Reply, TestApp, eventually, reason};
use serde_json::{Value, json};

use crate::{PASSWORD, holds, log_in, sign_up};

/// Refreshes as a client does that still sends its old token.
async fn refresh(app: &TestApp, login: &Value) -> Reply {
    let body = json!({"refreshToken": login["refreshToken"]});
    app.logged_in(login).post("/v1/sessions/refresh", body).await
}

#[tokio::test]
async fn a_player_lists_their_devices_and_revokes_one_on_every_node() {
    let app = TestApp::start().await;
    let other_node = app.node(&[]).await;
    let laptop = app.logged_in(&sign_up(&app, "ann").await.ok());
    let login = json!({"username": "ann", "password": PASSWORD, "device": "phone"});
    let login = app.anonymous().post("/v1/sessions", login).await.ok();
    let phone = other_node.logged_in(&login);
    let mut over_sse = phone.stream("/v1/me/stream").await;
    let over_grpc = GameServiceClient::new(phone.grpc()).stream_my_games(pb::StreamMyGamesRequest::default()).await;
    let mut over_grpc = over_grpc.unwrap().into_inner();
    let mut kept = laptop.stream("/v1/me/stream").await;
    assert_eq!(over_sse.next().await.unwrap().name.unwrap(), "snapshot");
    over_grpc.message().await.unwrap();
    kept.next().await.unwrap();

    let first = laptop.get("/v1/sessions?pageSize=1").await.ok();
    let newest = &first["sessions"][0];
    assert_eq!((&newest["device"], &newest["current"]), (&json!("phone"), &json!(false)));
    let next = format!("/v1/sessions?pageToken={}", first["nextPageToken"].as_str().unwrap());
    let second = laptop.get(&next).await.ok();
    assert_eq!((&second["sessions"][0]["current"], &second["nextPageToken"]), (&json!(true), &json!("")));

    let path = format!("/v1/sessions/{}", newest["id"].as_str().unwrap());
    app.guest("Eve").await.delete(&path).await.refused(404, "SESSION_NOT_FOUND");
    laptop.delete(&path).await.ok();

    let last = over_sse.next().await.unwrap();
    assert_eq!((last.name.as_deref(), last.id, &last.data["error"]["code"]), (Some("error"), None, &json!(401)));
    assert_eq!(over_sse.next().await, None);
    assert_eq!(reason(&over_grpc.message().await.unwrap_err()), "INVALID_TOKEN");
    phone.get("/v1/me").await.refused(401, "INVALID_TOKEN");
    refresh(&app, &login).await.refused(401, "INVALID_TOKEN");

    laptop.post("/v1/games", json!({"players": 3, "bots": ["easy", "easy"]})).await.ok();
    assert_ne!(kept.next().await.unwrap().name.unwrap(), "error");
    laptop.delete("/v1/sessions/current").await.ok();
    laptop.get("/v1/me").await.refused(401, "INVALID_TOKEN");
}

#[tokio::test]
async fn a_token_expires_and_its_refresh_token_gets_another() {
    let app = TestApp::start().await;
    let hasty = app.node(&["--token-lifetime", "1s"]).await;
    let login = hasty.anonymous().post("/v1/guests", json!({})).await.ok();
    let guest = app.logged_in(&login);
    let expired = async || Some(guest.get("/v1/me").await).filter(|reply| reply.status != 200);
    eventually("the token expires", expired).await.refused(401, "TOKEN_EXPIRED");

    let renewed = app.logged_in(&refresh(&app, &login).await.ok());
    assert_eq!(renewed.get("/v1/me").await.ok()["player"]["id"], guest.id);
    let mixed_up = app.client("", login["refreshToken"].as_str().unwrap());
    mixed_up.get("/v1/me").await.refused(401, "WRONG_KIND_OF_TOKEN");
}

#[tokio::test]
async fn a_lost_reply_to_a_refresh_locks_nobody_out() {
    let app = TestApp::start().await;
    let first = app.anonymous().post("/v1/guests", json!({})).await.ok();
    for _lost in 0..30 {
        refresh(&app, &first).await.ok();
    }
    let second = refresh(&app, &first).await.ok();
    app.logged_in(&first).get("/v1/me").await.ok();
    let third = refresh(&app, &second).await.ok();

    // Using the second showed that it had arrived, which retires the first.
    refresh(&app, &first).await.refused(401, "INVALID_TOKEN");
    app.logged_in(&first).get("/v1/me").await.refused(401, "INVALID_TOKEN");
    let sessions = app.logged_in(&third).get("/v1/sessions").await.ok();
    assert_eq!(sessions["sessions"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn an_event_source_opens_streams_with_a_token_that_is_good_for_nothing_else() {
    let app = TestApp::start().await;
    let (ann, browser) = (app.guest("Ann").await, app.anonymous());
    let created = ann.post("/v1/stream-tokens", json!({})).await.ok();
    let token = created["streamToken"].as_str().unwrap();
    let mut stream = browser.stream(&format!("/v1/me/stream?streamToken={token}")).await;
    assert_eq!(stream.next().await.unwrap().name.unwrap(), "snapshot");

    browser.get(&format!("/v1/me?streamToken={token}")).await.refused(400, "UNKNOWN_FIELD");
    app.client("", token).get("/v1/me").await.refused(401, "WRONG_KIND_OF_TOKEN");
    let long_lived = format!("/v1/me/stream?streamToken={}", ann.token);
    browser.get(&long_lived).await.refused(401, "WRONG_KIND_OF_TOKEN");

    let stale = ann.post("/v1/stream-tokens", json!({})).await.ok();
    let later = sqlx::query("UPDATE stream_tokens SET expire_time = expire_time - interval '5 minutes'");
    later.execute(&app.pool().await).await.unwrap();
    let path = format!("/v1/me/stream?streamToken={}", stale["streamToken"].as_str().unwrap());
    browser.get(&path).await.refused(401, "TOKEN_EXPIRED");
}

#[tokio::test]
async fn no_secret_reaches_the_database_or_the_most_talkative_log() {
    let app = TestApp::with_env(&[], &[("RUST_LOG", "trace")]).await;
    let studio = app.studio("acme").await;
    sign_up(&app, "ann").await.ok();
    let login = log_in(&app, "ann").await.ok();
    let renewed = refresh(&app, &login).await.ok();
    let ann = app.logged_in(&renewed);
    let stream = ann.post("/v1/stream-tokens", json!({})).await.ok();
    let path = format!("/v1/me/stream?streamToken={}", stream["streamToken"].as_str().unwrap());
    app.anonymous().stream(&path).await.next().await.unwrap();
    PlayerServiceClient::new(ann.grpc()).get_me(pb::GetMeRequest {}).await.unwrap();
    studio.get(&format!("/v1/apps/{}/keys", studio.id)).await.ok();

    let (stored, logged) = (app.dump().await, app.log());
    assert!(stored.contains("$argon2id$") && logged.contains("PlayerService/GetMe"));
    let tokens = [&login, &renewed].into_iter().flat_map(|login| [&login["token"], &login["refreshToken"]]);
    let tokens = tokens.chain([&stream["streamToken"]]).map(|token| token.as_str().unwrap());
    for secret in tokens.chain([PASSWORD, &studio.token]) {
        assert!(!holds(&stored, secret) && !logged.contains(secret), "{secret}");
    }
}
