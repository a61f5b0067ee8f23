//! Many games as JSON Lines.

use hexhall_service_tests::{Client, TestApp, eventually};
use serde_json::{Value, json};

use crate::support::{Saved, create, hexhall, resign, resigned, says, text};

async fn exported(client: &Client, query: &str) -> Vec<String> {
    let reply = client.get(&format!("/v1/exports?{query}")).await;
    assert_eq!((reply.status, &reply.headers["content-type"]), (200, &"application/x-ndjson".parse().unwrap()));
    let path = |line| format!("/v1/games/{}", text(&serde_json::from_str::<Value>(line).unwrap()["gameId"]));
    reply.text.lines().map(path).collect()
}

async fn until_exported(client: &Client, games: &[String]) {
    eventually("every game is listed", async || (exported(client, "").await == games).then_some(())).await;
}

#[tokio::test]
async fn a_players_ended_games_stream_in_the_order_they_ended_and_can_be_resumed() {
    let app = TestApp::start().await;
    let (ann, stranger) = (app.guest("Ann").await, app.guest("Bo").await);
    let ends_last = create(&ann, json!({"players": 3, "bots": ["easy", "easy"]})).await;
    let running = create(&ann, json!({"players": 3, "bots": ["easy", "easy"]})).await;
    let (public, private) = (resigned(&ann, false).await, resigned(&ann, true).await);
    // Times are kept to the millisecond, and these two must differ.
    tokio::time::sleep(std::time::Duration::from_millis(5)).await;
    resign(&ann, &ends_last).await;
    let all = [public.clone(), private, ends_last.clone()];
    until_exported(&ann, &all).await;

    let id = |path: &str| path.rsplit('/').next().unwrap().to_owned();
    assert_eq!(exported(&ann, "maxGames=2").await, all[..2]);
    assert_eq!(exported(&ann, &format!("afterGameId={}", id(&public))).await, all[1..]);
    let ended = ann.get(&ends_last).await.ok()["game"]["updateTime"].take();
    assert_eq!(exported(&ann, &format!("sinceTime={}", text(&ended))).await, all[2..]);
    assert_eq!(exported(&stranger, &format!("playerId={}", ann.id)).await, [public, ends_last]);
    assert!(exported(&stranger, "").await.is_empty());

    app.anonymous().get("/v1/exports").await.refused(401, "MISSING_TOKEN");
    ann.get(&format!("/v1/exports?afterGameId={}", id(&running))).await.refused(400, "INVALID_FIELD");
    ann.get("/v1/exports?maxGames=-1").await.refused(400, "INVALID_FIELD");
    ann.get(&format!("/v1/exports?playerId={}", id(&running))).await.refused(404, "PLAYER_NOT_FOUND");

    let lines = ann.get("/v1/exports").await.text;
    says(&hexhall(&["verify", Saved::new(&lines).path()], 0).await, "All 3 games check out.");
    let forged = Saved::new(lines.replacen("\"Ann\"", "\"Eve\"", 1));
    says(&hexhall(&["verify", forged.path()], 1).await, "failed for 1 of 3 games");
}

#[tokio::test]
async fn an_app_exports_its_own_games_and_no_others() {
    let app = TestApp::start().await;
    let (studio, rival) = (app.studio("Studio").await, app.studio("Rival").await);
    let sign_up = json!({"displayName": "Ann", "appId": studio.id});
    let ann = app.logged_in(&app.anonymous().post("/v1/guests", sign_up).await.ok());
    resigned(&app.guest("Bo").await, false).await;
    let games = [resigned(&ann, true).await, resigned(&ann, false).await];

    until_exported(&studio, &games).await;
    assert!(exported(&rival, "").await.is_empty());
    assert_eq!(exported(&rival, &format!("playerId={}", ann.id)).await, games[1..]);
}
