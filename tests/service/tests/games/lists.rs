//! Game lists and rulesets.

use hexhall_service_tests::{Client, TestApp};
use serde_json::json;

use crate::support::{Game, items, projected};

pub(crate) async fn listed(client: &Client, query: &str) -> Vec<String> {
    let (mut ids, mut token) = (Vec::new(), String::new());
    loop {
        let page = client.get(&format!("/v1/games?{query}&pageSize=2&pageToken={token}")).await.ok();
        ids.extend(items(&page["games"]).iter().map(|game| game["id"].as_str().unwrap().to_owned()));
        token = page["nextPageToken"].as_str().unwrap().to_owned();
        if token.is_empty() {
            return ids;
        }
    }
}

#[tokio::test]
async fn each_list_has_its_own_games_newest_first() {
    let app = TestApp::start().await;
    let (running, players) = Game::among(&app, 3, json!({"players": 3})).await;
    let (first, second, nobody) = (&players[0], &players[1], app.anonymous());
    let open = Game::create(first, json!({})).await;
    let private = Game::create(first, json!({"private": true})).await;
    let staged = Game::create(first, json!({"sandbox": {}})).await;
    let ended = Game::create(first, json!({})).await;
    ended.post(first, "/leave", json!({})).await.ok();
    projected(&app).await;

    let ids = |games: &[&Game]| games.iter().map(|game| game.id.clone()).collect::<Vec<_>>();
    assert_eq!(listed(first, "").await, ids(&[&ended, &staged, &private, &open, &running]));
    assert_eq!(listed(first, "status=waiting&ruleset=BASE").await, ids(&[&private, &open]));
    assert_eq!(listed(&nobody, "filter=open").await, ids(&[&open]));
    assert_eq!(listed(&nobody, "filter=live").await, ids(&[&running]));
    assert_eq!(listed(first, "filter=my_turn").await, ids(&[&running]));
    assert_eq!(listed(second, "filter=my_turn").await, ids(&[]));
    nobody.get("/v1/games").await.refused(401, "MISSING_TOKEN");

    running.step(&players).await;
    running.step(&players).await;
    projected(&app).await;
    assert_eq!(listed(first, "filter=my_turn").await, ids(&[]));
    let summary = second.get("/v1/games?filter=my_turn").await.ok()["games"][0].take();
    assert_eq!((&summary["awaitedSeats"], &summary["seats"][0]["points"]), (&json!([1]), &json!(1)));
    assert_eq!(summary["seats"][1]["player"], running.view(second).await["seats"][1]["player"]);
}

#[tokio::test]
async fn every_listed_ruleset_can_be_created_with_its_defaults_and_every_listed_bot() {
    let app = TestApp::start().await;
    let host = app.guest("Ann").await;
    let catalogue = app.anonymous().get("/v1/rulesets").await.ok();
    for (ruleset, bot) in items(&catalogue["rulesets"]).iter().zip(items(&catalogue["bots"]).iter().cycle()) {
        let game =
            host.post("/v1/games", json!({"ruleset": ruleset["id"], "bots": [bot], "manualStart": true})).await.ok();
        for option in items(&ruleset["options"]) {
            assert!(game["game"]["options"].get(option["key"].as_str().unwrap()).is_some(), "{option}");
        }
    }
    assert!(items(&catalogue["rulesets"]).iter().any(|ruleset| ruleset["id"] == "base"));
}
