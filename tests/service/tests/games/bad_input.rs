//! Bad requests get a 4xx that names the cause, over both protocols, and store nothing.

use hexhall_proto::json;
use hexhall_proto::v1::game_service_client::GameServiceClient;
use hexhall_proto::v1::{CreateGameRequest, JoinGameRequest, ListGamesRequest, SubmitActionRequest};
use hexhall_service_tests::{Client, TestApp, reason};
use serde_json::{Value, json};

use crate::support::{Game, sandbox};

async fn records(app: &TestApp) -> i64 {
    sqlx::query_scalar("SELECT count(*) FROM records").fetch_one(&app.pool().await).await.unwrap()
}

async fn refuses_move(game: &Game, client: &Client, request: Value, status: u16, why: &str) {
    let message = game.post(client, "/actions", request.clone()).await.refused(status, why);
    let request = SubmitActionRequest { id: game.id.clone(), ..json::from_value(&request).unwrap() };
    let error = GameServiceClient::new(client.grpc()).submit_action(request).await.unwrap_err();
    assert_eq!((reason(&error).as_str(), error.message()), (why, message.as_str()));
}

#[tokio::test]
async fn a_bad_move_is_refused_alike_over_rest_and_grpc() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 3, json!({"players": 3})).await;
    let staged = sandbox(&players[0], true, json!([{"cards": {"ore": 4}}])).await;
    let waiting = Game::create(&players[0], json!({})).await;
    let (stranger, stored) = (app.guest("Zed").await, records(&app).await);
    let build = |corner: &str| json!({"buildSettlement": {"corner": corner}});
    let trade = |ore: i64| json!({"action": {"tradeWithBank": {"give": {"ore": ore}, "take": {"wool": 1}}}});
    let unknown = Game { id: uuid::Uuid::max().to_string() };
    let first = &players[0];

    for (game, client, request, status, why) in [
        (&game, first, json!({}), 400, "MISSING_ACTION"),
        (&game, first, json!({"action": {}}), 400, "MISSING_ACTION"),
        (&game, first, json!({"action": build("3,3,N")}), 400, "OFF_BOARD"),
        (&game, first, json!({"action": build("up there")}), 400, "INVALID_PLACE"),
        (&game, first, json!({"action": {"roll": {}}}), 400, "WRONG_PHASE"),
        (&game, first, json!({"action": build("0,0,N"), "seat": 1}), 403, "NOT_YOUR_SEAT"),
        (&game, first, json!({"action": build("0,0,N"), "seat": -1}), 400, "NO_SUCH_SEAT"),
        (&game, first, json!({"action": build("0,0,N"), "outcome": {"dice": [1, 1]}}), 400, "SANDBOX_ONLY"),
        (&game, first, json!({"action": build("0,0,N"), "expectedVersion": -5}), 409, "STALE_VERSION"),
        (&game, first, json!({"action": build("0,0,N"), "commandId": "x".repeat(129)}), 400, "INVALID_FIELD"),
        (&game, &players[1], json!({"action": build("0,0,N")}), 400, "NOT_YOUR_TURN"),
        (&game, &stranger, json!({"action": build("0,0,N")}), 403, "NOT_SEATED"),
        (&game, &app.anonymous(), json!({"action": build("0,0,N")}), 401, "MISSING_TOKEN"),
        (&staged, first, trade(-4), 400, "INVALID_NUMBER"),
        (&staged, first, trade(i32::MAX.into()), 400, "INVALID_NUMBER"),
        (&staged, &stranger, trade(4), 403, "NOT_SEATED"),
        (&waiting, first, json!({"action": {"roll": {}}}), 400, "GAME_NOT_STARTED"),
        (&unknown, first, json!({"action": {"roll": {}}}), 404, "GAME_NOT_FOUND"),
        (&Game { id: "nonsense".into() }, first, json!({"action": {"roll": {}}}), 404, "GAME_NOT_FOUND"),
    ] {
        refuses_move(game, client, request, status, why).await;
    }
    let unknown_field = game.post(first, "/actions", json!({"action": {"buildCastle": {}}})).await;
    assert!(unknown_field.status == 400 && unknown_field.text.contains("buildCastle"));
    assert_eq!(records(&app).await, stored);
    assert!(!app.log().contains("panicked"));
}

#[tokio::test]
async fn a_bad_game_is_refused_alike_over_rest_and_grpc() {
    let app = TestApp::start().await;
    let host = app.guest("Ann").await;
    let too_close = json!({"position": {"seats": [{"settlements": ["0,0,N", "1,-1,S"]}]}});
    for (request, status, why) in [
        (json!({"ruleset": "chess"}), 400, "UNKNOWN_RULESET"),
        (json!({"players": -1}), 400, "INVALID_PLAYER_COUNT"),
        (json!({"players": i32::MAX}), 400, "INVALID_PLAYER_COUNT"),
        (json!({"options": {"victoryPoints": 1e9}}), 400, "INVALID_OPTION"),
        (json!({"bots": ["genius"]}), 400, "UNKNOWN_BOT"),
        (json!({"players": 3, "bots": vec!["easy"; 4]}), 400, "TOO_MANY_SEATS"),
        (json!({"bots": vec!["easy"; 1000]}), 400, "TOO_MANY_SEATS"),
        (json!({"color": "plaid"}), 400, "UNKNOWN_COLOR"),
        (json!({"clock": {}}), 400, "INVALID_CLOCK"),
        (json!({"clock": {"decisionSeconds": 5, "reserveSeconds": -1}}), 400, "INVALID_CLOCK"),
        (json!({"waitSeconds": i32::MAX}), 400, "INVALID_FIELD"),
        (json!({"requestId": "x".repeat(129)}), 400, "INVALID_FIELD"),
        (json!({"sandbox": {}, "bots": ["easy"]}), 400, "INVALID_SANDBOX"),
        (json!({"sandbox": {}, "clock": {"decisionSeconds": 5}}), 400, "INVALID_SANDBOX"),
        (json!({"sandbox": too_close}), 400, "TOO_CLOSE_TO_BUILDING"),
        (json!({"players": 3, "seats": [{"playerId": host.id}]}), 403, "API_KEY_REQUIRED"),
    ] {
        host.post("/v1/games", request.clone()).await.refused(status, why);
        let request: CreateGameRequest = json::from_value(&request).unwrap();
        assert_eq!(reason(&GameServiceClient::new(host.grpc()).create_game(request).await.unwrap_err()), why);
    }
    assert_eq!(records(&app).await, 0);
}

#[tokio::test]
async fn a_bad_cursor_or_filter_is_refused_by_name() {
    let app = TestApp::start().await;
    let host = app.guest("Ann").await;
    let game = Game::create(&host, json!({})).await;
    for (path, field) in [
        (game.path("/updates?after=-1"), "after"),
        (game.path("/updates?pageSize=-1"), "pageSize"),
        (game.path("/updates?pageToken=x"), "pageToken"),
        (game.path("/stream?chatAfter=-1"), "chatAfter"),
        (game.path("/chat?pageToken=4294967295"), "pageToken"),
        ("/v1/games?pageToken=7fffffffffffffff-0".into(), "pageToken"),
    ] {
        assert!(host.get(&path).await.refused(400, "INVALID_FIELD").contains(field));
    }
    let request = ListGamesRequest { filter: 77, ..Default::default() };
    assert_eq!(reason(&GameServiceClient::new(host.grpc()).list_games(request).await.unwrap_err()), "INVALID_FIELD");
    assert_eq!(game.get(&host, "/updates?after=2147483647").await.ok()["updates"], json!([]));
}

#[tokio::test]
async fn entropy_with_nul_is_refused_over_both_protocols() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let id = ann.post("/v1/games", json!({})).await.ok()["game"]["id"].as_str().unwrap().to_owned();
    ann.post(&format!("/v1/games/{id}/join"), json!({"entropy": "a\0b"})).await.refused(400, "INVALID_FIELD");

    let join = JoinGameRequest { id, entropy: "a\0b".into(), ..Default::default() };
    let status = GameServiceClient::new(ann.grpc()).join_game(join).await.unwrap_err();
    assert_eq!(reason(&status), "INVALID_FIELD");
}
