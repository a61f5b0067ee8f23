//! Sandbox games and forks.

use hexhall_service_tests::TestApp;
use serde_json::json;

use crate::support::{Game, events, sandbox};

#[tokio::test]
async fn the_creator_of_an_empty_sandbox_plays_every_seat_from_setup_without_a_clock() {
    let app = TestApp::start().await;
    let host = [app.guest("Ann").await];
    let game = Game::create(&host[0], json!({"players": 3, "sandbox": {}})).await;
    let mut seats = Vec::new();
    for _ in 0..12 {
        seats.push(game.view(&host[0]).await["you"]["seat"].as_u64().unwrap());
        game.step(&host).await;
    }
    assert_eq!(seats, [0, 0, 1, 1, 2, 2, 2, 2, 1, 1, 0, 0]);
    let view = game.view(&host[0]).await;
    assert_eq!((&view["terms"]["sandbox"], &view["deadlines"]), (&json!(true), &json!([])));
    assert_eq!(game.resign(&host[0]).await["status"], "GAME_STATUS_FINISHED");
}

#[tokio::test]
async fn a_sandbox_has_its_own_board_and_takes_only_possible_outcomes() {
    let app = TestApp::start().await;
    let host = app.guest("Ann").await;
    let hexes = json!([{"hex": "0,0", "terrain": "forest", "number": 4}, {"hex": "1,0", "terrain": "desert"}]);
    let staged = json!({"board": {"hexes": hexes}, "position": {"seats": [{}, {"cities": ["0,0,N"]}]}});
    let game = Game::create(&host, json!({"players": 3, "sandbox": staged})).await;
    let roll =
        async |dice| game.post(&host, "/actions", json!({"action": {"roll": {}}, "outcome": {"dice": dice}})).await;
    assert_eq!(roll([0, 7]).await.status, 400);
    assert_eq!(roll([1, 3]).await.ok()["game"]["turn"]["dice"], json!([1, 3]));

    app.restart().await;
    assert_eq!(game.get(&host, "?seat=1").await.ok()["game"]["you"]["cards"], json!({"lumber": 2}));
    game.get(&app.guest("Bo").await, "?seat=1").await.refused(403, "NOT_YOUR_SEAT");
}

#[tokio::test]
async fn a_sandbox_is_won_like_any_game() {
    let app = TestApp::start().await;
    let host = app.guest("Ann").await;
    let seat = json!({"cities": ["0,0,N", "0,0,S", "2,0,N"], "settlements": ["0,-2,N", "-2,0,S", "-2,2,S"], "cards": {"ore": 3, "grain": 2}});
    let game = sandbox(&host, true, json!([seat])).await;
    let result = game.act(&host, json!({"buildCity": {"corner": "0, -2, n"}})).await.ok()["game"]["result"].take();
    assert_eq!(result["winners"], json!([0]));
    assert_eq!((&result["standings"][1]["place"], &result["standings"][2]["place"]), (&json!(2), &json!(2)));
}

#[tokio::test]
async fn a_position_of_an_ended_game_forks_into_a_sandbox_with_a_new_seed() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 3, json!({"players": 3})).await;
    game.finish_setup(&players).await;
    let (mut then, student) = (game.view(&players[0]).await, app.guest("Zed").await);
    let request = json!({"version": then["version"], "requestId": "study"});
    game.post(&student, "/fork", request.clone()).await.refused(400, "GAME_NOT_OVER");
    for player in &players {
        game.resign(player).await;
    }

    let forked = game.post(&student, "/fork", request.clone()).await.ok();
    // Nobody else plays in a sandbox.
    then["you"]["resignation"] = json!("RESIGNATION_ENDS_GAME");
    for part in ["board", "bank", "decks", "you", "decisions", "options"] {
        assert_eq!(forked["game"][part], then[part], "{part}");
    }
    assert_ne!(forked["game"]["seedCommitment"], then["seedCommitment"]);
    assert_eq!(forked["game"]["terms"]["forkOf"], game.id);
    let fork = Game::of(&forked);
    assert_eq!(Game::of(&game.post(&student, "/fork", request).await.ok()).id, fork.id);

    app.restart().await;
    fork.post(&student, "/actions", json!({"action": {"roll": {}}, "outcome": {"dice": [6, 6]}})).await.ok();
    assert_eq!(events(&fork.updates(&student, "").await, "/diceRolled")[0]["dice"], json!([6, 6]));
    for version in [json!(-1), json!(1), game.view(&student).await["version"].take(), json!(999)] {
        game.post(&student, "/fork", json!({"version": version})).await.refused(400, "NO_SUCH_VERSION");
    }
}
