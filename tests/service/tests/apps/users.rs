//! A studio's players, by its own ids.

use hexhall_service_tests::{TestApp, eventually, example_map};
use serde_json::json;

use crate::{own, seat, user};

#[tokio::test]
async fn a_user_is_found_both_ways_and_renamed_under_a_lock() {
    let app = TestApp::start().await;
    let acme = app.studio("acme").await;
    let (ann, path) = (user(&app, &acme, "steam/7 ä").await, own(&acme, "players/steam%2F7%20%C3%A4"));
    user(&app, &acme, "bob").await;
    assert_eq!(acme.get(&path).await.ok()["player"]["id"], ann.id);
    let found = acme.get(&own(&acme, &format!("players?playerId={}", ann.id))).await.ok();
    assert_eq!((&found["players"][0]["userId"], found["players"][1].is_null()), (&json!("steam/7 ä"), true));
    for query in ["stea", "steam/7 ä", &ann.id] {
        assert_eq!(acme.get(&format!("/v1/moderation/players?query={query}")).await.ok()["players"], found["players"]);
    }
    acme.get(&own(&acme, "players/nobody")).await.refused(404, "PLAYER_NOT_FOUND");

    acme.patch(&path, json!({"displayName": "Player 7", "nameLocked": true})).await.ok();
    ann.patch("/v1/me", json!({"displayName": "Rude"})).await.refused(403, "NAME_LOCKED");
    assert_eq!(user(&app, &acme, "steam/7 ä").await.get("/v1/me").await.ok()["player"]["displayName"], "Player 7");
    acme.patch(&path, json!({"nameLocked": false})).await.ok();
    ann.patch("/v1/me", json!({"displayName": "Ann"})).await.ok();
}

#[tokio::test]
async fn a_guest_who_signs_in_later_keeps_their_player() {
    let app = TestApp::start().await;
    let acme = app.studio("acme").await;
    let (guest, other) = (app.guest("Ann").await, app.guest("Bob").await);
    let link = async |user: &str, token: &str| {
        acme.set(&own(&acme, &format!("players/{user}")), json!({"guestToken": token})).await
    };
    link("ann", &guest.scoped(&["play"]).await.token).await.refused(400, "INVALID_FIELD");
    for _ in 0..2 {
        assert_eq!(link("ann", &guest.token).await.ok()["player"]["guest"], false);
    }
    assert_eq!(user(&app, &acme, "ann").await.id, guest.id);
    link("ann", &other.token).await.refused(409, "ALREADY_LINKED");
    link("bob", &guest.token).await.refused(400, "NOT_A_GUEST");
    assert_eq!(other.get("/v1/me").await.ok()["appId"], "");
}

#[tokio::test]
async fn a_users_data_is_exported_whole_and_then_no_table_holds_it() {
    let app = TestApp::start().await;
    let acme = app.studio("acme").await;
    let [ann, bob, cai] =
        [user(&app, &acme, "zanzibar").await, user(&app, &acme, "bob").await, user(&app, &acme, "cai").await];
    let game = seat(&acme, &[&ann, &bob, &cai], json!({})).await;
    let lines = "INSERT INTO chat (game_id, number, player_id, text) SELECT $1::uuid, n, $2::uuid, 'quokka ' || n FROM generate_series(1, 620) n";
    sqlx::query(lines).bind(&game).bind(&ann.id).execute(&app.pool().await).await.unwrap();
    ann.post("/v1/maps", example_map()).await.ok();
    ann.post("/v1/reports", json!({"playerId": bob.id, "comment": "wombat"})).await.ok();
    ann.post("/v1/me/tokens", json!({"name": "numbat", "scopes": ["read"]})).await.ok();
    let projected =
        async || Some(ann.get("/v1/me/export").await.ok()).filter(|page| page["data"]["games"][0]["id"] == game);
    let first = eventually("the game is listed", projected).await;
    let rest = acme
        .get(&own(&acme, &format!("players/zanzibar/export?pageToken={}", first["nextPageToken"].as_str().unwrap())))
        .await
        .ok();
    assert_eq!((&rest["data"]["chat"][119]["text"], &rest["nextPageToken"]), (&json!("quokka 620"), &json!("")));
    let traces = ["ZANZIBAR", "quokka", "wombat", "numbat", "Twin Isles"];
    assert!(traces.iter().all(|trace| first.to_string().contains(trace)), "{first}");

    acme.post(&format!("/v1/moderation/players/{}/ban", ann.id), json!({"reason": "x"})).await.ok();
    assert_eq!(acme.delete(&own(&acme, "players/zanzibar")).await.ok()["player"]["deleted"], true);
    let dump = app.dump().await;
    for trace in traces.into_iter().chain(["zanzibar"]) {
        assert!(!dump.contains(trace) && !dump.contains(&hex::encode(trace)), "{trace}");
    }
    acme.post(&own(&acme, "player-tokens"), json!({"userId": "zanzibar"})).await.refused(403, "BANNED");
}
