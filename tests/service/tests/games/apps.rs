//! Games whose seats an app assigns.

use hexhall_service_tests::{Client, TestApp};
use serde_json::{Value, json};

use crate::lists::listed;
use crate::support::{Game, projected};

async fn users(app: &TestApp, studio: &Client) -> (Vec<Client>, Vec<Value>) {
    let mut users = Vec::new();
    for name in ["Ann", "Bo"] {
        users.push(app.logged_in(
            &app.anonymous().post("/v1/guests", json!({"displayName": name, "appId": studio.id})).await.ok(),
        ));
    }
    let seats = vec![
        json!({"playerId": users[0].id, "color": "green"}),
        json!({"bot": "easy"}),
        json!({"playerId": users[1].id}),
    ];
    (users, seats)
}

#[tokio::test]
async fn an_app_seats_its_own_players_and_sees_none_of_their_cards() {
    let app = TestApp::start().await;
    let (studio, rival) = (app.studio("Studio").await, app.studio("Rival").await);
    let (users, seats) = users(&app, &studio).await;
    let request = json!({"seats": seats, "keepSeatOrder": true, "private": true});
    rival.post("/v1/games", request.clone()).await.refused(403, "OTHER_APP");
    studio.post("/v1/games", json!({"seats": seats, "players": 4})).await.refused(400, "INVALID_FIELD");
    studio.post("/v1/games", json!({"seats": [seats[0], seats[1], seats[0]]})).await.refused(400, "INVALID_FIELD");

    let game = Game::create(&studio, request).await;
    let view = game.view(&users[0]).await;
    assert_eq!(
        (&view["awaitedSeats"], &view["you"]["seat"], &view["seats"][0]["color"]),
        (&json!([0]), &json!(0), &json!("green"))
    );
    assert!(game.view(&studio).await.get("you").is_none());
    game.get(&studio, "?seat=0").await.refused(403, "NOT_YOUR_SEAT");
    game.act(&studio, view["you"]["legalActions"][0].clone()).await.refused(403, "PLAYER_REQUIRED");
    game.get(&rival, "").await.refused(404, "GAME_NOT_FOUND");

    let lobby = Game::create(&users[0], json!({})).await;
    projected(&app).await;
    assert_eq!(listed(&studio, "").await, [lobby.id.clone(), game.id]);
    assert_eq!(listed(&users[1], "filter=open").await, [lobby.id]);
    assert!(listed(&rival, "").await.is_empty() && listed(&app.anonymous(), "filter=open").await.is_empty());
}

#[tokio::test]
async fn an_app_can_wait_for_its_players_to_join_and_start_without_those_who_do_not() {
    let app = TestApp::start().await;
    let (studio, rival) = (app.studio("Studio").await, app.studio("Rival").await);
    let (users, seats) = users(&app, &studio).await;
    let game = Game::create(&studio, json!({"seats": seats, "requireJoin": true})).await;
    let waiting = game.post(&users[0], "/join", json!({"entropy": "mine"})).await.ok();
    assert_eq!(waiting["game"]["seats"][2]["controller"], "CONTROLLER_RESERVED");

    for other in [&users[0], &rival] {
        game.post(other, "/start", json!({"fillWith": "easy"})).await.refused(403, "NOT_HOST");
    }
    let started = game.post(&studio, "/start", json!({"fillWith": "easy"})).await.ok();
    assert_eq!(started["game"]["status"], "GAME_STATUS_PLAYING");
}

#[tokio::test]
async fn an_apps_seats_honour_blocks_unless_it_says_otherwise() {
    let app = TestApp::start().await;
    let studio = app.studio("Studio").await;
    let (users, seats) = users(&app, &studio).await;
    let earlier = json!({"seats": seats, "requestId": "before the block"});
    let game = Game::create(&studio, earlier.clone()).await;
    users[0].put(&format!("/v1/me/blocks/{}", users[1].id)).await.ok();

    for require_join in [false, true] {
        let message = studio.post("/v1/games", json!({"seats": seats, "requireJoin": require_join})).await;
        assert!(message.refused(403, "BLOCKED").contains("ignoreBlocks"));
    }
    assert_eq!(Game::create(&studio, earlier).await.id, game.id);
    let drawn = Game::create(&studio, json!({"seats": seats, "requireJoin": true, "ignoreBlocks": true})).await;
    for user in &users {
        drawn.post(user, "/join", json!({})).await.ok();
    }
    users[0].post("/v1/games", json!({"ignoreBlocks": true})).await.refused(403, "API_KEY_REQUIRED");

    users[1].post("/v1/me/delete", json!({})).await.ok();
    studio.post("/v1/games", json!({"seats": seats})).await.refused(404, "PLAYER_NOT_FOUND");
}
