//! Clocks across restarts. Their arithmetic is tested with the table.

use std::time::Duration;

use hexhall_service_tests::TestApp;
use serde_json::{Value, json};

use crate::support::{Game, events, is_over};

fn deadline(game: &Value) -> f64 {
    let time: prost_types::Timestamp = game["deadlines"][0]["time"].as_str().unwrap().parse().unwrap();
    time.seconds as f64 + f64::from(time.nanos) / 1e9
}

#[tokio::test]
async fn a_game_whose_players_all_walk_away_ends_by_itself_across_a_restart() {
    let app = TestApp::start().await;
    // On a loaded machine they may time out during setup already. The game must end either way.
    let (game, players) = Game::among(&app, 3, json!({"players": 3, "clock": {"decisionSeconds": 1}})).await;
    for _ in 0..12 {
        for player in &players {
            let you = game.view(player).await["you"].take();
            if you["decisionId"].is_number() {
                game.act(player, you["legalActions"][0].clone()).await;
                break;
            }
        }
    }
    app.restart().await;

    // Watched through the database, so that no request can be what wakes the game.
    let pool = app.pool().await;
    let ended = "SELECT EXISTS (SELECT FROM members WHERE end_time IS NOT NULL)";
    hexhall_service_tests::eventually("the end", async || {
        sqlx::query_scalar::<_, bool>(ended).fetch_one(&pool).await.unwrap().then_some(())
    })
    .await;
    let end = game.view(&players[0]).await;
    assert_eq!(end["result"]["reason"], "abandoned");
    assert!(events(&game.updates(&players[0], "").await, "/table/timeRanOut").len() >= 3);
}

#[tokio::test]
async fn time_during_which_the_service_was_down_is_charged_to_nobody() {
    const DOWN: Duration = Duration::from_secs(3);
    let app = TestApp::start().await;
    let clock = json!({"decisionSeconds": 1, "reserveSeconds": 1000});
    let (game, players) = Game::among(&app, 3, json!({"players": 3, "clock": clock})).await;
    let before = game.view(&players[0]).await;
    app.kill();
    tokio::time::sleep(DOWN).await;
    app.restart().await;

    let after = game.view(&players[0]).await;
    assert!(deadline(&after) - deadline(&before) >= DOWN.as_secs_f64());
    assert_eq!(after["version"], before["version"]);
    let path = game.path(&format!("/stream?after={}&heartbeatSeconds=1", after["version"]));
    let beat = players[0].stream(&path).await.next().await.unwrap();
    assert!(deadline(&beat.data["clocks"]) >= deadline(&after));
    game.step(&players).await;
    let record = &hexhall_service_tests::every_record(&mut app.pool().await.acquire().await.unwrap()).await[3];
    assert!(record.downtime.unwrap().seconds >= 3);
}

#[tokio::test]
async fn a_bot_finishes_for_a_player_who_resigned_and_the_last_person_may_claim_the_win() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 3, json!({"players": 3})).await;
    game.finish_setup(&players).await;
    let seat = game.resign(&players[0]).await["seats"][0].take();
    assert_eq!((&seat["controller"], &seat["departure"]), (&json!("CONTROLLER_BOT"), &json!("resigned")));
    assert_eq!(seat["player"]["id"], players[0].id);
    game.until(&players[1], "the bot's turn to end", |game| game["activeSeat"] == 1).await;
    game.post(&players[0], "/reclaim", json!({})).await.refused(400, "SEAT_LOST");

    game.post(&players[1], "/claim", json!({})).await.refused(400, "NOT_LAST_PLAYER");
    assert!(!is_over(&game.resign(&players[2]).await));
    assert_eq!(game.post(&players[1], "/claim", json!({})).await.ok()["game"]["result"]["winners"], json!([1]));
}
