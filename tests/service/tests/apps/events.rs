//! What an app needs to run events of its own, and to hear of Hexhall's.

use hexhall_service_tests::TestApp;
use serde_json::json;

use crate::{
    id,
    receiver::{Answer, Receiver},
    seat, user,
    webhooks::{ALLOW_LOOPBACK, register},
};

#[tokio::test]
async fn an_app_names_its_game_gets_its_code_pauses_it_and_lets_it_outlast_a_leaver() {
    let app = TestApp::start().await;
    let acme = app.studio("acme").await;
    let players = [&user(&app, &acme, "ann").await, &user(&app, &acme, "bob").await, &user(&app, &acme, "cai").await];
    let settings = json!({"name": "Board 1", "metadata": {"heat": "7"}, "standIns": true, "private": true});
    let path = format!("/v1/games/{}", seat(&acme, &players, settings).await);

    let game = acme.get(&path).await.ok()["game"].take();
    assert_eq!([&game["terms"]["name"], &game["terms"]["metadata"]], [&json!("Board 1"), &json!({"heat": "7"})]);
    let watched = app.anonymous().get(&format!("{path}?inviteCode={}", game["inviteCode"].as_str().unwrap())).await;
    assert_eq!(watched.ok()["game"]["inviteCode"], "");

    acme.post(&format!("{path}/pause"), json!({})).await.ok();
    let left = players[1].post(&format!("{path}/actions"), json!({"action": {"resign": {}}})).await.ok()["game"].take();
    assert!(
        left["status"] == "GAME_STATUS_PLAYING" && left["resumeTime"].is_string() && left["deadlines"] == json!([])
    );
    acme.post(&format!("{path}/resume"), json!({})).await.ok();
    acme.post(&format!("{path}/time"), json!({"seconds": 30, "seat": 2})).await.ok();
    assert_eq!(acme.get(&path).await.ok()["game"]["seats"][2]["reserve"], "30s");

    let long = json!({"bots": ["easy", "easy"], "players": 2, "metadata": {"note": "x".repeat(201)}});
    assert!(acme.post("/v1/games", long).await.refused(400, "INVALID_FIELD").contains("200"));
    players[0].post("/v1/games", json!({"name": "Mine"})).await.refused(403, "API_KEY_REQUIRED");
}

#[tokio::test]
async fn an_apps_tournament_is_for_its_players_and_its_webhook_hears_of_rounds_and_standings() {
    let app = TestApp::with(&ALLOW_LOOPBACK).await;
    let (acme, receiver) = (app.studio("acme").await, Receiver::start(Answer::Accept).await);
    register(&acme, &receiver, &["tournament_round", "tournament_standings", "tournament_ended"]).await;
    let request = json!({"name": "Cup", "confirmSeconds": 1, "breakSeconds": 3600});
    let cup = id(&acme.post("/v1/tournaments", request).await.ok()["tournament"]);
    let path = |rest| format!("/v1/tournaments/{cup}/{rest}");
    app.guest("Stranger").await.post(&path("join"), json!({})).await.refused(403, "OTHER_APP");
    for name in ["ann", "bob", "cai"] {
        user(&app, &acme, name).await.post(&path("join"), json!({})).await.ok();
    }
    acme.post(&path("start"), json!({})).await.ok();
    for kind in ["tournament_round", "tournament_standings"] {
        let data = receiver.data_of(kind).await;
        assert_eq!([&data["tournamentId"], &data["round"]], [&json!(cup), &json!(1)]);
    }
    acme.post(&path("cancel"), json!({})).await.ok();
    assert_eq!(receiver.data_of("tournament_ended").await["tournamentId"], cup);
}
