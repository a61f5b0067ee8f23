use hexhall_service_tests::{Client, TestApp};
use serde_json::{Value, json};
use uuid::Uuid;

async fn open_game(host: &Client, private: bool) -> String {
    let created = host.post("/v1/games", json!({"players": 4, "private": private})).await.ok();
    created["game"]["id"].as_str().unwrap().to_owned()
}

async fn chat(reader: &Client, game: &str) -> Value {
    let chat = reader.get(&format!("/v1/games/{game}/chat")).await.ok();
    chat["messages"].as_array().unwrap().iter().map(|line| line["text"].clone()).collect()
}

#[tokio::test]
async fn a_mute_hides_a_players_chat_from_one_reader_until_it_is_lifted() {
    let app = TestApp::start().await;
    let (ann, bob) = (app.guest("Ann").await, app.guest("Bob").await);
    let game = open_game(&ann, false).await;
    bob.post(&format!("/v1/games/{game}/join"), json!({})).await.ok();
    bob.post(&format!("/v1/games/{game}/chat"), json!({"text": "boo"})).await.ok();

    let mute = format!("/v1/me/mutes/{}", bob.id);
    ann.put(&mute).await.ok();
    ann.put(&mute).await.ok();
    assert_eq!(ann.get("/v1/me/mutes").await.ok()["players"][0]["displayName"], "Bob");
    assert_eq!(ann.get("/v1/me/blocks").await.ok()["players"], json!([]));
    assert_eq!((chat(&ann, &game).await, chat(&bob, &game).await), (json!([]), json!(["boo"])));
    ann.delete(&mute).await.ok();
    assert_eq!(chat(&ann, &game).await, json!(["boo"]));

    bob.put(&mute).await.refused(400, "NOT_ANOTHER_PLAYER");
    bob.put(&format!("/v1/me/mutes/{}", Uuid::new_v4())).await.refused(404, "PLAYER_NOT_FOUND");
}

#[tokio::test]
async fn a_block_keeps_two_players_out_of_each_others_games() {
    let app = TestApp::start().await;
    let (ann, bob) = (app.guest("Ann").await, app.guest("Bob").await);
    let block = format!("/v1/me/blocks/{}", bob.id);
    ann.put(&block).await.ok();
    let anns = format!("/v1/games/{}/join", open_game(&ann, false).await);
    let bobs = format!("/v1/games/{}/join", open_game(&bob, false).await);
    assert_eq!(bob.post(&anns, json!({})).await.status, 403);
    assert_eq!(ann.post(&bobs, json!({})).await.status, 403);
    ann.delete(&block).await.ok();
    bob.post(&anns, json!({})).await.ok();
}

#[tokio::test]
async fn a_report_names_a_game_that_the_reporter_can_see_and_the_player_is_in() {
    let app = TestApp::start().await;
    let (ann, bob) = (app.guest("Ann").await, app.guest("Bob").await);
    let about = |game: &str| json!({"playerId": bob.id, "gameId": game, "reason": "stalling"});
    let report = ann.post("/v1/reports", about(&open_game(&bob, false).await)).await.ok();
    assert_eq!(report["report"]["reason"], "REPORT_REASON_STALLING");
    let hidden = ann.post("/v1/reports", about(&open_game(&bob, true).await)).await;
    assert!(matches!(hidden.status, 403 | 404), "{hidden:?}");
    ann.post("/v1/reports", about(&open_game(&ann, false).await)).await.refused(400, "NOT_IN_GAME");
}

#[tokio::test]
async fn a_player_makes_twenty_reports_a_day_and_a_repeat_counts_once() {
    let app = TestApp::start().await;
    let (ann, bob) = (app.guest("Ann").await, app.guest("Bob").await);
    let report = async |n: u32| ann.post("/v1/reports", json!({"playerId": bob.id, "requestId": n})).await;
    let first = report(0).await.ok();
    for n in 1..20 {
        report(n).await.ok();
    }
    report(20).await.refused(429, "TOO_MANY_REPORTS");
    assert_eq!(report(0).await.ok(), first);
}
