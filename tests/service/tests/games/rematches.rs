//! Rematches that do not go smoothly.

use hexhall_service_tests::{Client, TestApp};
use serde_json::json;

use crate::support::{Game, is_over, items};

async fn ended(app: &TestApp) -> (Game, Vec<Client>) {
    let (game, players) = Game::among(app, 3, json!({"players": 3})).await;
    game.resign(&players[0]).await;
    (game, players)
}

async fn rematch(game: &Game, player: &Client) -> Game {
    Game::of(&game.post(player, "/rematch", json!({})).await.ok())
}

#[tokio::test]
async fn a_rematch_that_ends_before_its_start_makes_way_for_another() {
    let app = TestApp::start().await;
    let (game, players) = ended(&app).await;
    let left = rematch(&game, &players[0]).await;
    left.post(&players[0], "/leave", json!({})).await.ok();

    let forgotten = rematch(&game, &players[1]).await;
    assert_ne!(forgotten.id, left.id);
    // This stands in for its expiry, which takes an hour.
    app.admin(&["abort", &forgotten.id, "--reason", "nobody came"]).await;
    assert!(is_over(&forgotten.view(&players[1]).await));

    let third = rematch(&game, &players[2]).await;
    for player in &players {
        assert_eq!(rematch(&game, player).await.id, third.id);
    }
    assert_eq!(third.view(&players[0]).await["status"], "GAME_STATUS_PLAYING");
}

#[tokio::test]
async fn a_rematch_never_seats_two_players_between_whom_a_block_stands() {
    let app = TestApp::start().await;
    let (game, players) = ended(&app).await;
    let [ann, bo, cy] = &players[..] else { unreachable!() };
    let block = format!("/v1/me/blocks/{}", bo.id);
    ann.put(&block).await.ok();
    let without_bo = rematch(&game, cy).await;
    let seats = without_bo.view(cy).await["seats"].take();
    let has_seat = |player: &Client| items(&seats).iter().any(|seat| seat["player"]["id"] == player.id.as_str());
    assert_eq!([ann, bo, cy].map(has_seat), [true, false, true]);
    game.post(bo, "/rematch", json!({})).await.refused(403, "BLOCKED");
    without_bo.post(bo, "/join", json!({})).await.refused(403, "BLOCKED");
    without_bo.post(cy, "/leave", json!({})).await.ok();

    ann.delete(&block).await.ok();
    let with_both = rematch(&game, cy).await;
    ann.put(&block).await.ok();
    with_both.post(ann, "/join", json!({})).await.ok();
    with_both.post(bo, "/join", json!({})).await.refused(403, "BLOCKED");
}
