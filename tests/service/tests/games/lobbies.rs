//! Joining, hosting, privacy and rematches.

use hexhall_service_tests::{TestApp, eventually};
use serde_json::{Value, json};

use crate::support::{Game, guests, is_over, items, projected};

fn column(game: &Value, field: &str) -> Vec<String> {
    let mut values: Vec<String> =
        items(&game["seats"]).iter().map(|seat| seat[field].as_str().unwrap().into()).collect();
    values.sort();
    values
}

#[tokio::test]
async fn players_choose_colours_and_the_host_adds_and_removes_until_the_game_is_full() {
    let app = TestApp::start().await;
    let [ann, bo, cy] = &guests(&app, 3).await[..] else { unreachable!() };
    let game = Game::create(ann, json!({"color": "Purple"})).await;
    game.post(bo, "/join", json!({"color": "purple"})).await.refused(409, "COLOR_TAKEN");
    let joined = game.post(bo, "/join", json!({"color": "red", "entropy": "salt"})).await.ok();
    assert_eq!(joined["game"]["seats"][1]["player"]["displayName"], "Bo");
    assert_eq!(game.post(bo, "/join", json!({})).await.ok()["game"]["version"], joined["game"]["version"]);

    game.post(cy, "/join", json!({})).await.ok();
    game.post(bo, "/seats/2/clear", json!({})).await.refused(403, "NOT_HOST");
    game.post(ann, "/seats/2/clear", json!({})).await.ok();
    game.post(cy, "/join", json!({})).await.refused(403, "REMOVED_BY_HOST");

    game.post(bo, "/bots", json!({"bot": "easy"})).await.refused(403, "NOT_HOST");
    for _ in 0..2 {
        let added = game.post(ann, "/bots", json!({"bot": "easy", "requestId": "once"})).await.ok();
        assert_eq!(added["game"]["status"], "GAME_STATUS_WAITING");
    }
    let started = game.post(ann, "/bots", json!({"bot": "random"})).await.ok()["game"].take();
    assert_eq!(started["status"], "GAME_STATUS_PLAYING");
    assert_eq!(column(&started, "color"), ["blue", "purple", "red", "white"]);
    game.post(bo, "/join", json!({})).await.ok();
    game.post(bo, "/leave", json!({})).await.refused(400, "GAME_STARTED");
}

#[tokio::test]
async fn the_host_starts_early_without_the_open_seats_or_with_bots_in_them() {
    let app = TestApp::start().await;
    let host = app.guest("Ann").await;
    let game = Game::create(&host, json!({"bots": ["easy", "easy"]})).await;
    assert_eq!(items(&game.post(&host, "/start", json!({})).await.ok()["game"]["seats"]).len(), 3);
    game.finish_setup(std::slice::from_ref(&host)).await;

    let game = Game::create(&host, json!({})).await;
    game.post(&host, "/start", json!({})).await.refused(400, "TOO_FEW_PLAYERS");
    let started = game.post(&host, "/start", json!({"fillWith": "easy"})).await.ok();
    assert_eq!(column(&started["game"], "bot"), ["", "easy", "easy", "easy"]);
}

#[tokio::test]
async fn a_lobby_passes_to_the_next_player_and_closes_with_the_last_or_when_it_expires() {
    let app = TestApp::start().await;
    let [ann, bo] = &guests(&app, 2).await[..] else { unreachable!() };
    let forgotten = Game::create(ann, json!({"waitSeconds": 1})).await;
    let game = Game::create(ann, json!({})).await;
    game.post(bo, "/join", json!({})).await.ok();
    for _ in 0..2 {
        game.post(ann, "/leave", json!({})).await.ok();
    }
    assert_eq!(game.view(bo).await["hostId"], bo.id);
    game.post(bo, "/leave", json!({})).await.ok();
    assert_eq!(game.view(ann).await["result"]["reason"], "cancelled");

    let expired = forgotten.until(ann, "expiry", is_over).await;
    assert_eq!((&expired["status"], &expired["result"]["reason"]), (&json!("GAME_STATUS_ABORTED"), &json!("expired")));
    forgotten.post(bo, "/join", json!({})).await.refused(400, "GAME_OVER");
}

#[tokio::test]
async fn a_private_game_opens_only_to_its_invite_code_even_after_its_end() {
    let app = TestApp::start().await;
    let [ann, bo, stranger] = &guests(&app, 3).await[..] else { unreachable!() };
    let game = Game::create(ann, json!({"private": true, "players": 3, "bots": ["easy"]})).await;
    let code = game.view(ann).await["inviteCode"].as_str().unwrap().to_owned();
    let typed = code.to_lowercase().replace('-', "").replace('0', "o");
    let found = eventually("the invite", async || {
        Some(bo.get(&format!("/v1/invites/{typed}")).await).filter(|reply| reply.status == 200)
    })
    .await;
    assert_eq!((Game::of(&found.ok()).id, &found.ok()["game"]["inviteCode"]), (game.id.clone(), &json!("")));
    bo.get("/v1/invites/AAAAA-AAAAA").await.refused(404, "INVITE_NOT_FOUND");
    game.post(bo, "/join", json!({"inviteCode": "AAAAA-AAAAA"})).await.refused(404, "GAME_NOT_FOUND");
    game.post(bo, "/join", json!({"inviteCode": typed})).await.ok();
    game.resign(bo).await;

    projected(&app).await;
    app.restart().await;
    for route in ["", "?version=1", "/updates", "/stream", "/chat"] {
        game.get(stranger, route).await.refused(404, "GAME_NOT_FOUND");
    }
    for route in ["/fork", "/rematch", "/claim", "/start"] {
        game.post(stranger, route, json!({})).await.refused(404, "GAME_NOT_FOUND");
    }
    game.get(stranger, &format!("?inviteCode={code}")).await.ok();
    game.get(bo, "").await.ok();
}

#[tokio::test]
async fn a_bot_takes_the_seat_that_is_named_and_a_player_gives_up_a_colour() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let game = Game::create(&ann, json!({"color": "red"})).await;
    let seats = game.post(&ann, "/bots", json!({"bot": "easy", "seat": 2})).await.ok()["game"]["seats"].take();
    assert_eq!((&seats[1]["controller"], &seats[2]["bot"]), (&json!("CONTROLLER_OPEN"), &json!("easy")));
    game.post(&ann, "/bots", json!({"bot": "easy", "seat": 0})).await.refused(409, "SEAT_TAKEN");
    for seat in [-1, 4] {
        game.post(&ann, "/bots", json!({"bot": "easy", "seat": seat})).await.refused(400, "NO_SUCH_SEAT");
    }
    for (color, held) in [("", "red"), ("any", "")] {
        assert_eq!(game.post(&ann, "/join", json!({"color": color})).await.ok()["game"]["seats"][0]["color"], held);
    }
}

#[tokio::test]
async fn everyone_who_asks_for_a_rematch_meets_in_one_game_with_the_same_rules() {
    let app = TestApp::start().await;
    let request = json!({"players": 3, "bots": ["random"], "options": {"victoryPoints": 7}});
    let (game, players) = Game::among(&app, 2, request).await;
    let stranger = app.guest("Zed").await;
    game.post(&players[0], "/rematch", json!({})).await.refused(400, "GAME_NOT_OVER");
    game.resign(&players[0]).await;
    game.post(&stranger, "/rematch", json!({})).await.refused(403, "NOT_SEATED");

    let rematch = Game::of(&game.post(&players[1], "/rematch", json!({})).await.ok());
    rematch.post(&stranger, "/join", json!({})).await.refused(400, "GAME_FULL");
    let started = game.post(&players[0], "/rematch", json!({})).await.ok()["game"].take();
    assert_eq!((&started["id"], &started["status"]), (&json!(rematch.id), &json!("GAME_STATUS_PLAYING")));
    assert_eq!((&started["options"]["victoryPoints"], &started["terms"]["rematchOf"]), (&json!(7), &json!(game.id)));
    assert_eq!(column(&started, "bot"), ["", "", "random"]);
}

#[tokio::test]
async fn a_block_in_either_direction_keeps_a_player_out() {
    let app = TestApp::start().await;
    let [ann, bo] = &guests(&app, 2).await[..] else { unreachable!() };
    ann.put(&format!("/v1/me/blocks/{}", bo.id)).await.ok();
    Game::create(ann, json!({})).await.post(bo, "/join", json!({})).await.refused(403, "BLOCKED");
    Game::create(bo, json!({})).await.post(ann, "/join", json!({})).await.refused(403, "BLOCKED");
}

#[tokio::test]
async fn a_player_at_the_cap_of_live_games_must_leave_one_first() {
    let app = TestApp::with(&["--max-live-games", "1"]).await;
    let [ann, bo] = &guests(&app, 2).await[..] else { unreachable!() };
    let own = Game::create(ann, json!({"requestId": "first"})).await;
    let other = Game::create(bo, json!({})).await;
    projected(&app).await;
    ann.post("/v1/games", json!({})).await.refused(429, "TOO_MANY_GAMES");
    other.post(ann, "/join", json!({})).await.refused(429, "TOO_MANY_GAMES");
    assert_eq!(Game::create(ann, json!({"requestId": "first"})).await.id, own.id);
    Game::create(ann, json!({"sandbox": {}})).await;

    own.post(ann, "/leave", json!({})).await.ok();
    projected(&app).await;
    other.post(ann, "/join", json!({})).await.ok();
}
