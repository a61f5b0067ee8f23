//! The export of one game.

use hexhall_proto::v1::ExportGameRequest;
use hexhall_proto::v1::audit_service_client::AuditServiceClient;
use hexhall_service_tests::{TestApp, eventually};
use serde_json::json;

use crate::support::{Saved, create, hexhall, items, records, resign, resigned, says, text, verified};

#[tokio::test]
async fn a_game_is_exported_only_once_it_has_ended_with_the_seed_it_committed_to() {
    let app = TestApp::start().await;
    let ann = app.guest("Änn").await;
    let game = create(&ann, json!({"players": 3, "bots": ["easy", "easy"]})).await;
    let before = ann.get(&game).await.ok()["game"].take();
    assert_eq!(before["seed"], "");
    ann.get(&format!("{game}/export")).await.refused(400, "GAME_NOT_OVER");

    resign(&ann, &game).await;
    let export = app.anonymous().get(&format!("{game}/export")).await.ok();
    assert_eq!(export["seedCommitment"], before["seedCommitment"]);
    assert_eq!(export["seed"], ann.get(&game).await.ok()["game"]["seed"]);
    assert!(items(&export["seats"]).iter().any(|seat| seat["displayName"] == "Änn" && seat["playerId"] == ann.id));
    let last = records(&export).last().unwrap();
    assert_eq!((&last["actorId"], &last["move"]["action"]), (&json!(ann.id), &json!({"resign": {}})));

    let request = ExportGameRequest { id: text(&export["gameId"]).to_owned(), ..ExportGameRequest::default() };
    let over_grpc = AuditServiceClient::new(ann.grpc()).export_game(request).await.unwrap().into_inner();
    assert_eq!(hexhall_proto::json::to_value(&over_grpc.export.unwrap()), export);
}

#[tokio::test]
async fn a_private_games_export_and_report_are_for_its_players_and_the_invited() {
    let app = TestApp::start().await;
    let (ann, stranger) = (app.guest("Ann").await, app.guest("Bo").await);
    let game = resigned(&ann, true).await;
    let code = ann.get(&game).await.ok()["game"]["inviteCode"].take();
    for what in ["export", "report"] {
        ann.get(&format!("{game}/{what}")).await.ok();
        stranger.get(&format!("{game}/{what}")).await.refused(404, "GAME_NOT_FOUND");
        stranger.get(&format!("{game}/{what}?inviteCode={}", text(&code))).await.ok();
    }
}

#[tokio::test]
async fn an_export_says_which_moves_the_clock_made() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let clock = json!({"decisionSeconds": 1, "reserveSeconds": 0});
    let game = create(&ann, json!({"players": 3, "bots": ["easy", "easy"], "clock": clock})).await;
    let is_paused = async || ann.get(&game).await.ok()["game"].get("expireTime").map(drop);
    eventually("the game waits for its one player", is_paused).await;
    ann.post(&format!("{game}/reclaim"), json!({})).await.ok();
    ann.post(&format!("{game}/actions"), json!({"action": {"resign": {}}})).await.ok();
    let export = ann.get(&format!("{game}/export")).await.ok();
    // The third timeout paused the game, and made no move.
    assert_eq!(records(&export).filter(|record| record["move"]["mover"] == "MOVER_TIMEOUT").count(), 2);
    let printed = verified(&ann, &game).await;
    says(&printed, "Moves: 1 by players, ");
    says(&printed, "2 on a timeout");
}

#[tokio::test]
async fn a_lobby_that_never_started_exports_and_verifies() {
    let app = TestApp::start().await;
    let (ann, bo) = (app.guest("Ann").await, app.guest("Bo").await);
    let game = create(&ann, json!({"players": 4, "options": {"Victory_Points": "8", "board": null}})).await;
    bo.post(&format!("{game}/join"), json!({"entropy": " é\n", "color": " Green"})).await.ok();
    ann.post(&format!("{game}/bots"), json!({"bot": "easy"})).await.ok();
    for player in [&ann, &bo] {
        player.post(&format!("{game}/leave"), json!({})).await.ok();
    }
    says(&verified(&ann, &game).await, "5 records");
    assert_eq!(ann.get(&format!("{game}/report")).await.ok()["report"]["dice"]["rolls"], 0);
}

#[tokio::test]
async fn a_ranked_games_export_verifies_with_its_rating_changes() {
    let queue = json!({"id": "base-3", "confirmSeconds": 600, "ticketSeconds": 3600});
    let app = TestApp::with(&["--ladder", &json!({"queues": [queue]}).to_string()]).await;
    let mut waiting = Vec::new();
    for name in ["Ann", "Bo", "Cy"] {
        let player = app.guest(name).await;
        let ticket = player.post("/v1/tickets", json!({"queue": "base-3"})).await.ok();
        waiting.push((player, format!("/v1/tickets/{}", text(&ticket["ticket"]["id"]))));
    }
    let mut game = String::new();
    for (player, ticket) in &waiting {
        game = eventually("a match", async || {
            let id = player.get(ticket).await.ok()["ticket"]["gameId"].take();
            (id != "").then(|| format!("/v1/games/{}", text(&id)))
        })
        .await;
        player.post(&format!("{game}/join"), json!({"entropy": player.id})).await.ok();
    }
    let ann = &waiting[0].0;
    resign(ann, &game).await;
    verified(ann, &game).await;

    let mut export = ann.get(&format!("{game}/export")).await.ok();
    let change = &mut export["result"]["standings"][2]["ratingChange"];
    assert!(change.as_f64().unwrap() < 0.0);
    *change = json!(0);
    let printed = hexhall(&["verify", Saved::new(export.to_string()).path()], 1).await;
    says(&printed, "`result.standings[2].ratingChange` is 0");
}
