//! A host stops a game of bots, or puts a sandbox away.

use hexhall_service_tests::TestApp;
use serde_json::json;

use crate::support::Game;

#[tokio::test]
async fn a_player_or_an_app_stops_its_game_of_bots_and_the_log_verifies() {
    let app = TestApp::with(&["--bot-delay", "1s"]).await;
    for host in [app.guest("Ann").await, app.studio("studio").await] {
        let game = Game::create(&host, json!({"players": 3, "bots": ["hard", "hard", "hard"]})).await;
        let stopped = game.post(&host, "/stop", json!({})).await.ok()["game"].take();
        assert_eq!(stopped["status"], "GAME_STATUS_ABORTED");
        assert_eq!((&stopped["result"]["reason"], &stopped["result"]["standings"]), (&json!("stopped"), &json!([])));
        assert_eq!(game.post(&host, "/stop", json!({})).await.ok()["game"], stopped);
    }
    let audit = app.run(&["audit"]).await;
    assert!(String::from_utf8_lossy(&audit.stdout).contains("Verified 2 games"), "{audit:?}");
}

#[tokio::test]
async fn a_host_cannot_escape_a_loss_by_stopping() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let game = Game::create(&ann, json!({"players": 3, "bots": ["easy", "easy"]})).await;
    game.post(&ann, "/stop", json!({})).await.refused(400, "PEOPLE_SEATED");
}

#[tokio::test]
async fn a_sandbox_that_is_put_away_takes_no_move_and_can_be_forked() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let sandbox = Game::create(&ann, json!({"sandbox": {}})).await;
    let action = sandbox.view(&ann).await["you"]["legalActions"][0].take();
    sandbox.post(&ann, "/stop", json!({})).await.ok();
    sandbox.act(&ann, action.clone()).await.refused(400, "GAME_OVER");
    Game::of(&sandbox.post(&ann, "/fork", json!({"version": 1})).await.ok()).act(&ann, action).await.ok();
}
