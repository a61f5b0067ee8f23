//! Tokens with scopes. The web client's tests take a stock library through OAuth's flow.

use hexhall_service_tests::{TestApp, eventually};
use serde_json::json;

#[tokio::test]
async fn reading_never_shows_a_live_hand() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let (reader, player) = (ann.scoped(&["read", "chat"]).await, ann.scoped(&["play"]).await);
    let created = ann.post("/v1/games", json!({"players": 3, "bots": ["easy", "easy"], "private": true})).await.ok();
    let game = format!("/v1/games/{}", created["game"]["id"].as_str().unwrap());
    let seat = &created["game"]["you"]["seat"];
    let listed = async || (reader.get("/v1/games").await.ok()["games"][0].is_object()).then_some(());
    eventually("the game is projected", listed).await;

    // A node that has yet to load the game answers from the stored view.
    let other = app.node(&[]).await;
    for reader in [reader.via(&other), reader.clone()] {
        for path in ["", "?explain=true", "?version=1", "/updates?withGame=true"] {
            let reply = reader.get(&format!("{game}{path}")).await;
            assert!(reply.status == 200 && !reply.text.contains("\"you\""), "{path}: {}", reply.text);
        }
        reader.get(&format!("{game}?seat={seat}")).await.refused(403, "NOT_YOUR_SEAT");
    }
    let first = reader.stream(&format!("{game}/stream?withGame=true")).await.next().await.unwrap();
    assert!(!format!("{:?}", first.data).contains("legalActions"));
    assert_eq!(&player.get(&game).await.ok()["game"]["you"]["seat"], seat);

    player.post(&format!("{game}/actions"), json!({"action": {"resign": {}}})).await.ok();
    assert_eq!(&reader.get(&game).await.ok()["game"]["you"]["seat"], seat);
}

#[tokio::test]
async fn a_grant_ends_itself_and_no_other_and_its_player_ends_any() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let (older, newer) = (ann.scoped(&["play"]).await, ann.scoped(&["read"]).await);
    let ticket = older.post("/v1/tickets", json!({"queue": "base-4"})).await.ok()["ticket"]["id"].take();
    let ticket = format!("/v1/tickets/{}", ticket.as_str().unwrap());
    let path = format!("/v1/me/tokens/{}", ann.get("/v1/me/tokens").await.ok()["grants"][1]["id"].as_str().unwrap());
    newer.delete(&path).await.refused(404, "GRANT_NOT_FOUND");
    newer.delete("/v1/me/tokens/current").await.ok();
    assert_eq!(older.get(&ticket).await.ok()["ticket"]["status"], "TICKET_STATUS_WAITING");
    ann.delete(&path).await.ok();
    assert_eq!(ann.get(&ticket).await.ok()["ticket"]["status"], "TICKET_STATUS_CANCELLED");
    for revoked in [older, newer] {
        revoked.get("/v1/me").await.refused(401, "INVALID_TOKEN");
    }
}

#[tokio::test]
async fn anyone_lists_and_downloads_the_ended_public_games() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let mut ids = Vec::new();
    for (private, resigns) in [(true, true), (false, false), (false, true)] {
        let game =
            ann.post("/v1/games", json!({"players": 3, "bots": ["easy", "easy"], "private": private})).await.ok();
        let id = game["game"]["id"].as_str().unwrap().to_owned();
        if resigns {
            ann.post(&format!("/v1/games/{id}/actions"), json!({"action": {"resign": {}}})).await.ok();
        }
        ids.push(id);
    }
    let pool = app.pool().await;
    eventually("all is projected", async || hexhall_store::outbox::is_empty(&pool).await.unwrap().then_some(())).await;
    for path in ["/v1/games?filter=ended", "/v1/exports?allPublic=true", &format!("/v1/exports?playerId={}", ann.id)] {
        let text = app.anonymous().get(path).await.text;
        assert_eq!(Vec::from_iter(ids.iter().map(|id| text.contains(id))), [false, false, true], "{path}");
    }
}
