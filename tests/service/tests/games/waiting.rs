//! How long a game waits for a person. The arithmetic is tested with the table.

use hexhall_service_tests::TestApp;
use serde_json::json;

use crate::support::{Game, is_over};

#[tokio::test]
async fn a_lone_player_who_timed_out_comes_back_after_a_restart() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let request = json!({"players": 3, "bots": ["easy", "easy"], "clock": {"decisionSeconds": 1}});
    let game = Game::create(&ann, request).await;
    let paused = game.until(&ann, "the pause", |game| game["expireTime"].is_string() || is_over(game)).await;
    assert_eq!(paused["status"], "GAME_STATUS_PLAYING");
    app.restart().await;

    let back = game.post(&ann, "/reclaim", json!({})).await.ok()["game"].take();
    assert_eq!(back["version"].as_i64(), paused["version"].as_i64().map(|version| version + 1));
    assert!(back["you"]["decisionId"].is_number() && back["expireTime"].is_null());
}

#[tokio::test]
async fn a_bad_choice_of_automatic_pass_is_refused_and_a_repeat_stores_nothing() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 3, json!({"players": 3})).await;
    let set = async |when| game.post(&players[0], "/auto-pass", json!({"when": when})).await;
    assert!(set(json!(7)).await.refused(400, "INVALID_FIELD").contains("when"));
    let first = set(json!("AUTO_PASS_ALWAYS")).await.ok()["game"].take();
    assert_eq!(first["you"]["autoPass"], "AUTO_PASS_ALWAYS");
    assert_eq!(set(json!("AUTO_PASS_ALWAYS")).await.ok()["game"]["version"], first["version"]);
    assert!(!game.view(&players[1]).await.to_string().contains("AUTO_PASS"));
}
