//! A player's own stream.

use hexhall_service_tests::{Sse, TestApp};
use serde_json::json;

use crate::support::{Game, items, projected};

pub(crate) async fn expect(stream: &mut Sse, name: &str, game: &Game) {
    let event = stream.next().await.unwrap();
    assert_eq!((event.name.as_deref(), &event.data["id"]), (Some(name), &json!(game.id)));
}

#[tokio::test]
async fn a_players_stream_tells_of_matches_starts_turns_and_ends_from_any_node() {
    let app = TestApp::start().await;
    let gateway = app.node(&["--roles", "gateway,command"]).await;
    let (game, players) = Game::among(&app, 3, json!({"players": 3})).await;
    projected(&app).await;
    let mut stream = players[1].via(&gateway).stream("/v1/me/stream").await;
    let snapshot = stream.next().await.unwrap();
    assert_eq!((snapshot.name.as_deref(), items(&snapshot.data["games"]).len()), (Some("snapshot"), 1));

    for _ in 0..2 {
        game.step(&players).await;
    }
    expect(&mut stream, "yourTurn", &game).await;
    // A second decision in the same turn is no news.
    game.step(&players).await;
    projected(&app).await;
    game.resign(&players[0]).await;
    expect(&mut stream, "gameOver", &game).await;

    let rematch = Game::of(&game.post(&players[0], "/rematch", json!({})).await.ok());
    expect(&mut stream, "matchFound", &rematch).await;
    for player in &players[1..] {
        rematch.post(player, "/join", json!({})).await.ok();
    }
    expect(&mut stream, "gameStarted", &rematch).await;
    app.anonymous().get("/v1/me/stream").await.refused(401, "MISSING_TOKEN");
}

#[tokio::test]
async fn a_turn_is_told_on_every_node_without_waiting_for_the_projection_and_only_once() {
    let app = TestApp::start().await;
    let other = app.node(&["--roles", "gateway,command"]).await;
    let (game, players) = Game::among(&app, 3, json!({"players": 3})).await;
    projected(&app).await;
    let mut streams = Vec::new();
    for node in [&app, &other] {
        streams.push(players[1].via(node).stream("/v1/me/stream").await);
        streams.last_mut().unwrap().next().await.unwrap();
    }
    let mut holding_up_the_projection = app.pool().await.begin().await.unwrap();
    sqlx::query("LOCK checkpoints IN EXCLUSIVE MODE").execute(&mut *holding_up_the_projection).await.unwrap();
    for _ in 0..2 {
        game.step(&players).await;
    }
    for stream in &mut streams {
        expect(stream, "yourTurn", &game).await;
    }
    holding_up_the_projection.rollback().await.unwrap();
    projected(&app).await;
    game.resign(&players[0]).await;
    for stream in &mut streams {
        expect(stream, "gameOver", &game).await;
    }
}
