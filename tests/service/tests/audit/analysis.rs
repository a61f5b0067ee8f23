//! Analyses of ended games: the queue, its quota, and the command that does the same offline.

use hexhall_service_tests::{Client, TestApp, eventually};
use serde_json::{Value, json};

use crate::support::{Saved, create, hexhall, items, played, resign, resigned, says};

async fn finished(reader: &Client, game: &str) -> Value {
    let read = async || reader.get(&format!("{game}/analysis")).await.ok()["analysis"].take();
    eventually("the analysis is done", async || Some(read().await).filter(|analysis| analysis["done"] == true)).await
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[tokio::test]
async fn an_analysis_adds_up_names_moves_that_can_be_played_and_equals_the_offline_one() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let (game, _) = played(&ann).await;
    let path = format!("{game}/analysis");
    assert_eq!(ann.get(&path).await.ok()["analysis"]["requested"], false);
    assert_eq!(ann.post(&path, json!({})).await.ok()["analysis"]["done"], false);
    let analysis = finished(&app.anonymous(), &game).await;
    assert_eq!(ann.post(&path, json!({})).await.ok()["analysis"], analysis);

    let ended = ann.get(&game).await.ok()["game"].take();
    let (samples, winner) = (items(&analysis["chances"]), ended["result"]["winners"][0].as_u64().unwrap() as usize);
    let (first, last) = (&samples[0]["chances"], &samples.last().unwrap()["chances"]);
    assert!(samples.len() as f64 > number(&ended["turn"]["number"]) && last[winner] == 1.0);
    for (index, seat) in items(&analysis["seats"]).iter().enumerate() {
        let parts: f64 = ["dice", "draws", "ownMoves", "otherMoves"].iter().map(|part| number(&seat[part])).sum();
        assert!((number(&first[index]) + parts - number(&last[index])).abs() < 0.001, "{seat}");
        assert!((1.0..=100.0).contains(&number(&seat["accuracy"])), "{seat}");
    }
    let moves = items(&analysis["moves"]);
    for judged in moves.iter().filter(|judged| judged["lapse"] != "LAPSE_UNSPECIFIED") {
        assert!(number(&judged["cost"]) - 2.0 * number(&judged["noise"]) > 0.029, "{judged}");
    }
    let worst = moves.iter().max_by(|a, b| number(&a["cost"]).total_cmp(&number(&b["cost"]))).unwrap();
    let fork = ann.post(&format!("{game}/fork"), json!({"version": worst["version"].as_u64().unwrap() - 1})).await.ok();
    let actions = format!("/v1/games/{}/actions", fork["game"]["id"].as_str().unwrap());
    ann.post(&actions, json!({"seat": worst["seat"], "action": worst["better"]})).await.ok();

    let export = Saved::from(&ann, &format!("{game}/export")).await;
    let offline: Value = serde_json::from_str(&hexhall(&["analyze", "--json", export.path()], 0).await).unwrap();
    assert_eq!(offline, analysis);

    let (operator, id) = (app.operator().await, ann.get("/v1/me").await.ok()["player"]["id"].take());
    let listed = operator.get(&format!("/v1/moderation/players/{}/accuracy", id.as_str().unwrap())).await.ok();
    let own = &analysis["seats"][ended["you"]["seat"].as_u64().unwrap() as usize];
    assert_eq!((items(&listed["games"]).len(), &listed["games"][0]["accuracy"]), (1, &own["accuracy"]));
}

#[tokio::test]
async fn games_wait_within_a_quota_until_a_worker_comes() {
    let app = TestApp::with(&["--roles", "gateway,command"]).await;
    let (ann, bob) = (app.guest("Ann").await, app.guest("Bob").await);
    let mut games = Vec::new();
    for _ in 0..4 {
        games.push(resigned(&ann, false).await);
    }
    let ask = async |player: &Client, game: &str| player.post(&format!("{game}/analysis"), json!({})).await;
    for game in &games[..3] {
        ask(&ann, game).await.ok();
    }
    ask(&ann, &games[3]).await.refused(429, "TOO_MANY_ANALYSES");
    assert_eq!(ann.get(&format!("{}/analysis", games[3])).await.ok()["analysis"]["requested"], false);
    ask(&ann, &games[0]).await.ok();
    ask(&bob, &games[3]).await.ok();

    let _worker = app.node(&["--roles", "projection"]).await;
    for game in &games {
        assert_eq!(finished(&ann, game).await["failed"], false);
    }
}

#[tokio::test]
async fn nothing_is_analysed_while_a_game_runs_or_from_a_changed_export() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let game = create(&ann, json!({"players": 3, "bots": ["expert", "easy"]})).await;
    ann.post(&format!("{game}/analysis"), json!({})).await.refused(400, "GAME_NOT_OVER");
    ann.get(&format!("{game}/analysis")).await.refused(400, "GAME_NOT_OVER");
    resign(&ann, &game).await;

    let mut export = ann.get(&format!("{game}/export")).await.ok();
    says(&hexhall(&["analyze", Saved::new(export.to_string()).path()], 0).await, "Accuracy");
    export["seed"] = "0".repeat(64).into();
    says(&hexhall(&["analyze", Saved::new(export.to_string()).path()], 1).await, "does not match its commitment");
}
