//! Every ruleset that the server lists, from the first move to a verified export.
//!
//! `HEXHALL_FULL_GAMES=1` plays to each ruleset's own target, with its fewest and its most seats.

use futures::{StreamExt, stream};
use hexhall_service_tests::{TestApp, play};
use serde_json::{Value, json};

use crate::support::{create, events, items, says, text, verified};

/// Enough for a few dozen turns, whatever a ruleset starts its players with.
const SHORT_TARGET: i64 = 6;

#[tokio::test]
async fn a_client_that_only_picks_legal_actions_finishes_every_ruleset_and_the_export_verifies() {
    let app = TestApp::start().await;
    let listed = app.anonymous().get("/v1/rulesets").await.ok();
    let requests: Vec<Value> = items(&listed["rulesets"]).iter().flat_map(games_of).collect();
    assert!(!requests.is_empty());
    stream::iter(requests).for_each_concurrent(2, |request| finish(&app, request)).await;
}

fn games_of(ruleset: &Value) -> Vec<Value> {
    let game = |players: u64, options: Value| {
        let bots = vec!["medium"; players as usize - 1];
        json!({"ruleset": ruleset["id"], "players": players, "bots": bots, "options": options})
    };
    let [fewest, most] = ["minPlayers", "maxPlayers"].map(|bound| ruleset[bound].as_u64().unwrap());
    if std::env::var_os("HEXHALL_FULL_GAMES").is_some() {
        return vec![game(fewest, json!({})), game(most, json!({}))];
    }
    let target = items(&ruleset["options"]).iter().find(|option| option["key"] == "victoryPoints");
    let short = target.map(|target| json!({"victoryPoints": target["min"].as_i64().unwrap().max(SHORT_TARGET)}));
    vec![game(fewest.max(3).min(most), short.unwrap_or(json!({})))]
}

async fn finish(app: &TestApp, request: Value) {
    let player = app.guest("Ann").await;
    let game = create(&player, request.clone()).await;
    let updates = play(&player, &game, 0).await;

    let result = &player.get(&game).await.ok()["game"]["result"];
    assert!(!items(&result["winners"]).is_empty() && result["reason"] != "abandoned", "{request} ended in {result}");
    says(&verified(&player, &game).await, "signed by the trusted key");

    for event in events(&updates) {
        let sentence = text(&event["text"]);
        let plain = !sentence.contains(['_', '{', '[']) && !sentence.contains("  ");
        assert!(plain && !sentence.starts_with(char::is_lowercase) && sentence.ends_with('.'), "{request}: {event}");
    }
    let report = &player.get(&format!("{game}/report")).await.ok()["report"];
    let last = &items(&report["points"]).last().unwrap()["points"];
    for standing in items(&result["standings"]) {
        assert_eq!(last[standing["seat"].as_u64().unwrap() as usize], standing["points"], "{request}");
    }
    println!("{request}: {} after {} records", result["reason"], updates.len());
}
