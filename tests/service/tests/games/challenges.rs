//! Seats that a player keeps for others.

use hexhall_service_tests::TestApp;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_challenge_is_heard_and_accepted_or_declined_or_it_expires() {
    let app = TestApp::start().await;
    let [ann, bob, eve] = guests(&app, 3).await.try_into().ok().unwrap();
    let program = app.logged_in(&app.anonymous().post("/v1/guests", json!({"bot": true})).await.ok());
    let mut news = program.stream("/v1/me/stream").await;
    news.next().await.unwrap();

    let game = Game::create(&ann, json!({"players": 3, "invite": [bob.id, program.id]})).await;
    let heard = news.next().await.unwrap();
    assert_eq!((heard.name.as_deref(), &heard.data["terms"]["challenge"]), (Some("matchFound"), &json!(true)));
    game.post(&eve, "/join", json!({})).await.refused(400, "GAME_FULL");
    game.post(&program, "/join", json!({})).await.ok();
    game.post(&bob, "/leave", json!({})).await.ok();
    assert_eq!(game.post(&eve, "/join", json!({})).await.ok()["game"]["status"], "GAME_STATUS_PLAYING");

    let ignored = Game::create(&ann, json!({"players": 2, "invite": [bob.id], "waitSeconds": 1})).await;
    assert_eq!(ignored.until(&ann, "it expires", is_over).await["result"]["reason"], "expired");
}

#[tokio::test]
async fn blocks_and_a_players_wishes_hold_for_challenges() {
    let app = TestApp::start().await;
    let [ann, bob, cai] = guests(&app, 3).await.try_into().ok().unwrap();
    let challenge = async || ann.post("/v1/games", json!({"invite": [bob.id]})).await;

    bob.patch("/v1/me/privacy", json!({"challengers": "friends"})).await.ok();
    ann.put(&format!("/v1/me/friends/{}", bob.id)).await.ok();
    challenge().await.refused(403, "CHALLENGE_REFUSED");
    bob.put(&format!("/v1/me/friends/{}", ann.id)).await.ok();
    challenge().await.ok();
    challenge().await.ok();

    // The host does not learn of a block between two guests.
    cai.put(&format!("/v1/me/blocks/{}", bob.id)).await.ok();
    let both = Game::create(&ann, json!({"invite": [bob.id, cai.id]})).await;
    both.post(&cai, "/join", json!({})).await.ok();
    both.post(&bob, "/join", json!({})).await.refused(403, "BLOCKED");
    projected(&app).await;
    assert!(challenge().await.refused(403, "CHALLENGE_REFUSED").contains("yet to answer"));
    bob.post("/v1/games", json!({"invite": [cai.id]})).await.refused(403, "BLOCKED");
    for (guest, status) in [(&ann.id, 400), (&both.id, 404)] {
        assert_eq!(ann.post("/v1/games", json!({"invite": [guest]})).await.status, status);
    }
}
