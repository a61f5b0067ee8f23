//! What becomes of a deleted player's games.

use hexhall_service_tests::TestApp;
use serde_json::json;

use crate::lists::listed;
use crate::support::{Game, items, projected};

#[tokio::test]
async fn a_deleted_player_keeps_nobody_waiting_and_hosts_nothing() {
    let app = TestApp::start().await;
    let (running, players) = Game::among(&app, 3, json!({"players": 3})).await;
    running.finish_setup(&players).await;
    let [leaver, bo, _] = &players[..] else { unreachable!() };
    let (alone, shared) = (Game::create(leaver, json!({})).await, Game::create(leaver, json!({})).await);
    shared.post(bo, "/join", json!({})).await.ok();
    let sandbox = Game::create(leaver, json!({"sandbox": {}})).await;
    let ended = Game::create(bo, json!({"players": 3, "bots": ["easy"]})).await;
    ended.post(leaver, "/join", json!({})).await.ok();
    ended.resign(bo).await;
    let reserved = Game::of(&ended.post(bo, "/rematch", json!({})).await.ok());
    projected(&app).await;

    leaver.post("/v1/me/delete", json!({})).await.ok();
    let seat = running.view(bo).await["seats"][0].take();
    assert_eq!((&seat["controller"], &seat["departure"]), (&json!("CONTROLLER_BOT"), &json!("resigned")));
    assert_eq!(alone.view(bo).await["result"]["reason"], "cancelled");
    assert_eq!(sandbox.view(bo).await["result"]["reason"], "stopped");
    assert_eq!(shared.view(bo).await["hostId"], bo.id);
    projected(&app).await;
    assert!(!listed(&app.anonymous(), "filter=open").await.contains(&alone.id));

    let assert_has_no_seat = async |lobby: &Game| {
        let seats = lobby.view(bo).await["seats"].take();
        assert!(items(&seats).iter().all(|seat| seat["player"]["id"] != leaver.id.as_str()), "{seats}");
    };
    assert_has_no_seat(&shared).await;
    assert_has_no_seat(&reserved).await;
    reserved.post(bo, "/leave", json!({})).await.ok();
    assert_has_no_seat(&Game::of(&ended.post(bo, "/rematch", json!({})).await.ok())).await;
}
