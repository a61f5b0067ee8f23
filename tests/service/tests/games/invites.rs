//! Who gets into a private game, and who learns that it exists.

use hexhall_service_tests::TestApp;
use serde_json::{Value, json};

use crate::my_games::expect;
use crate::support::{Game, guests, projected};

fn code_of(game: &Value) -> String {
    game["inviteCode"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn an_invite_leads_players_and_spectators_to_a_game_that_has_started_or_ended() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 3, json!({"private": true, "players": 3})).await;
    let invite = format!("/v1/invites/{}", code_of(&game.view(&players[0]).await));
    projected(&app).await;
    assert_eq!(players[1].get(&invite).await.ok()["game"]["you"]["seat"], 1);
    let watched = app.anonymous().get(&invite).await.ok()["game"].take();
    assert_eq!((&watched["status"], watched.get("you")), (&json!("GAME_STATUS_PLAYING"), None));

    game.resign(&players[0]).await;
    projected(&app).await;
    assert_eq!(Game::of(&app.anonymous().get(&invite).await.ok()).id, game.id);
}

#[tokio::test]
async fn joining_or_leaving_a_private_game_tells_a_stranger_no_more_than_of_one_that_does_not_exist() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 2, json!({"private": true})).await;
    let (stranger, nothing) = (app.guest("Zed").await, Game { id: uuid::Uuid::now_v7().to_string() });
    for (route, body) in [("/join", json!({})), ("/join", json!({"inviteCode": "AAAAA-AAAAA"})), ("/leave", json!({}))]
    {
        let hidden = game.post(&stranger, route, body.clone()).await;
        hidden.refused(404, "GAME_NOT_FOUND");
        assert_eq!(hidden.text.replace(&game.id, &nothing.id), nothing.post(&stranger, route, body).await.text);
    }
    for _ in 0..2 {
        game.post(&players[1], "/leave", json!({})).await.ok();
    }
    game.post(&players[1], "/join", json!({})).await.refused(403, "INVITE_REQUIRED");
}

#[tokio::test]
async fn a_removed_player_is_told_and_their_invite_code_opens_nothing_to_them() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 2, json!({"private": true})).await;
    let [host, removed] = &players[..] else { unreachable!() };
    let code = code_of(&game.view(removed).await);
    projected(&app).await;
    let mut own = removed.stream("/v1/me/stream").await;
    own.next().await.unwrap();
    let mut lobby = removed.stream(&game.path(&format!("/stream?after=2&inviteCode={code}"))).await;

    game.post(host, "/seats/1/clear", json!({})).await.ok();
    game.post(host, "/chat", json!({"text": "At last"})).await.ok();
    let last = lobby.next().await.unwrap();
    assert!(last.name.as_deref() == Some("error") && last.data.to_string().contains("REMOVED_BY_HOST"), "{last:?}");
    expect(&mut own, "removed", &game).await;
    for route in ["", "/chat", "/updates", "/stream"] {
        game.get(removed, &format!("{route}?inviteCode={code}")).await.refused(403, "REMOVED_BY_HOST");
    }
}

#[tokio::test]
async fn a_new_invite_code_shuts_out_the_old_one_and_keeps_the_seats() {
    let app = TestApp::start().await;
    let [ann, bo, cy] = &guests(&app, 3).await[..] else { unreachable!() };
    let game = Game::create(ann, json!({"private": true, "players": 3})).await;
    let old = code_of(&game.view(ann).await);
    game.post(bo, "/join", json!({"inviteCode": old})).await.ok();
    let mut watching = app.anonymous().stream(&game.path(&format!("/stream?after=2&inviteCode={old}"))).await;

    let change = async || code_of(&game.post(ann, "/invite-code", json!({"requestId": "once"})).await.ok()["game"]);
    let new = change().await;
    assert_ne!(new, old);
    assert_eq!([change().await, code_of(&game.view(bo).await)], [new.clone(), new.clone()]);
    assert_eq!(watching.next().await.unwrap().name.as_deref(), Some("error"));
    game.get(cy, &format!("/chat?inviteCode={old}")).await.refused(403, "INVITE_REQUIRED");
    game.post(cy, "/join", json!({"inviteCode": old})).await.refused(403, "INVITE_REQUIRED");
    projected(&app).await;
    cy.get(&format!("/v1/invites/{old}")).await.refused(404, "INVITE_NOT_FOUND");
    cy.get(&format!("/v1/invites/{new}")).await.ok();

    game.post(cy, "/join", json!({"inviteCode": new})).await.ok();
    game.post(ann, "/invite-code", json!({})).await.refused(400, "GAME_STARTED");
    Game::create(ann, json!({})).await.post(ann, "/invite-code", json!({})).await.refused(400, "NOT_PRIVATE");
    game.resign(cy).await;
    let audit = app.run(&["audit"]).await;
    assert!(audit.status.success(), "{audit:?}");
}

#[tokio::test]
async fn an_invited_spectator_reports_a_player_of_a_private_game() {
    let app = TestApp::start().await;
    let [ann, spectator] = &guests(&app, 2).await[..] else { unreachable!() };
    let game = Game::create(ann, json!({"private": true})).await;
    let about = |code: &str| json!({"playerId": ann.id, "gameId": game.id, "inviteCode": code});
    spectator.post("/v1/reports", about("AAAAA-AAAAA")).await.refused(404, "GAME_NOT_FOUND");
    let filed = spectator.post("/v1/reports", about(&code_of(&game.view(ann).await))).await.ok();
    assert_eq!(filed["report"]["gameId"], game.id);
}
