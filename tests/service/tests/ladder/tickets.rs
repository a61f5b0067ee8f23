//! Entering and leaving queues.

use std::time::Duration;

use futures::future::join_all;
use hexhall_service_tests::{Client, TestApp, eventually};
use serde_json::{Value, json};

use crate::support::*;

async fn waiting(client: &Client) -> Value {
    client.get("/v1/queues").await.ok()["queues"][0]["waiting"].take()
}

#[tokio::test]
async fn the_default_queues_are_listed_with_their_clocks_and_take_guests() {
    let app = TestApp::start().await;
    let queues = app.anonymous().get("/v1/queues").await.ok()["queues"].take();
    assert_eq!(column(&queues, "/id"), json!(["base-4", "base-3", "base-2", "cities-knights-4"]));
    assert_eq!(queues[0]["clock"], json!({"decisionSeconds": 60, "reserveSeconds": 600}));

    let ann = app.guest("Ann").await;
    for queue in items(&queues) {
        let ticket = ask(&ann, &text(&queue["id"])).await.ok()["ticket"].take();
        assert_eq!((&ticket["status"], &ticket["gameId"]), (&json!("TICKET_STATUS_WAITING"), &json!("")));
        assert!(ticket["expireTime"].is_string());
    }
    assert_eq!(column(&ann.get("/v1/tickets").await.ok()["tickets"], "/queue"), column(&queues, "/id"));
    assert_eq!(waiting(&ann).await, 1);
}

#[tokio::test]
async fn a_player_holds_one_ticket_or_one_live_game_in_a_queue() {
    let app = app_with(json!({})).await;
    let [ann, bo, cy] = guests(&app).await;
    let tickets = join_all((0..6).map(|_| Ticket::enter(&ann, " BASE-3"))).await;
    assert!(tickets.iter().all(|ticket| ticket.path == tickets[0].path));

    let game = Game::ranked(&[&ann, &bo, &cy], QUEUE).await;
    assert!(ask(&ann, QUEUE).await.refused(409, "ALREADY_PLAYING").contains(&game.0));
    game.finish_setup(&[&ann, &bo, &cy]).await;
    game.resign(&ann).await;
    assert_eq!(Ticket::enter(&ann, QUEUE).await.status().await, "WAITING");
    ask(&bo, QUEUE).await.refused(409, "ALREADY_PLAYING");
}

#[tokio::test]
async fn a_ticket_outlives_the_server_until_its_player_cancels_it() {
    let app = app_with(json!({})).await;
    let [ann, bo] = guests(&app).await;
    let request = json!({"queue": QUEUE, "requestId": "first"});
    ann.post("/v1/tickets", request.clone()).await.ok();
    app.restart().await;

    let ticket = Ticket::enter(&ann, QUEUE).await;
    bo.get(&ticket.path).await.refused(404, "TICKET_NOT_FOUND");
    bo.delete(&ticket.path).await.refused(404, "TICKET_NOT_FOUND");
    assert_eq!(ticket.status().await, "WAITING");

    let cancelled = ann.delete(&ticket.path).await.ok();
    assert_eq!(cancelled["ticket"]["status"], "TICKET_STATUS_CANCELLED");
    assert_eq!(ann.delete(&ticket.path).await.ok(), cancelled);
    assert_eq!(ann.post("/v1/tickets", request).await.ok(), cancelled);
    assert_eq!(waiting(&ann).await, 0);
}

#[tokio::test]
async fn a_ticket_that_nothing_renews_expires_and_is_never_matched() {
    let app = app_with(json!({"ticketSeconds": 1})).await;
    let [ann, bo, cy] = guests(&app).await;
    let ticket = Ticket::enter(&ann, QUEUE).await;
    eventually("it expires", async || (waiting(&bo).await == 0).then_some(())).await;

    Ticket::each([&bo, &cy]).await;
    tokio::time::sleep(Duration::from_millis(200)).await;
    assert_eq!(ticket.status().await, "EXPIRED");
    assert_ne!(Ticket::enter(&ann, QUEUE).await.path, ticket.path);
}

#[tokio::test]
async fn a_read_or_an_open_stream_renews_a_ticket() {
    let app = app_with(json!({})).await;
    let [reader, listener] = guests(&app).await;
    let [ticket, _] = Ticket::each([&reader, &listener]).await;
    let pool = app.pool().await;
    let age = sqlx::query("UPDATE tickets SET expire_time = now() + lifetime / 2");
    age.execute(&pool).await.unwrap();
    let renewed = async || -> Vec<String> {
        let query = "SELECT player_id::text FROM tickets WHERE expire_time > now() + lifetime / 2";
        sqlx::query_scalar(query).fetch_all(&pool).await.unwrap()
    };

    let _stream = listener.stream("/v1/me/stream").await;
    eventually("the stream renews", async || (renewed().await == [listener.id.as_str()]).then_some(())).await;
    ticket.read().await;
    assert_eq!(renewed().await.len(), 2);
}

#[tokio::test]
async fn a_queue_says_whether_guests_bots_and_other_apps_players_may_enter() {
    let first = TestApp::start().await;
    let studio = first.studio("studio").await;
    let queue = |id, setting: &str, value: Value| json!({"id": id, "ruleset": "base", "players": 3, setting: value});
    let queues = [
        queue("accounts", "allowGuests", json!(false)),
        queue("bots", "allowBots", json!(true)),
        queue("own", "appId", json!(studio.id)),
    ];
    let app = first.node(&["--ladder", &json!({"queues": queues}).to_string()]).await;
    let sign_up = async |path, request| app.logged_in(&app.anonymous().post(path, request).await.ok());
    let guest = app.guest("Guest").await;
    let bot = sign_up("/v1/guests", json!({"displayName": "Bot", "bot": true})).await;
    let account = sign_up("/v1/accounts", json!({"username": "ann", "password": "a long password"})).await;

    ask(&guest, "accounts").await.refused(403, "GUESTS_NOT_ALLOWED");
    ask(&account, "accounts").await.ok();
    ask(&bot, "bots").await.ok();
    ask(&guest, "own").await.refused(403, "OTHER_APPS_QUEUE");

    let member = json!({"displayName": "Member", "appId": studio.id});
    let members = join_all([(); 3].map(|()| sign_up("/v1/guests", member.clone()))).await;
    let members_bot = sign_up("/v1/guests", json!({"displayName": "Bot", "appId": studio.id, "bot": true})).await;
    ask(&members_bot, "own").await.refused(403, "BOTS_NOT_ALLOWED");
    let game = Game::ranked(&Vec::from_iter(&members), "own").await;
    assert_eq!(game.view(&members[0]).await["terms"]["appId"], studio.id);
    ask(&members[0], "bots").await.ok();

    let listed = async |client: &Client| column(&client.get("/v1/queues").await.ok()["queues"], "/id");
    assert_eq!(listed(&guest).await, json!(["accounts", "bots"]));
    assert_eq!(listed(&members[0]).await, json!(["accounts", "bots", "own"]));
}

#[tokio::test]
async fn a_bad_request_or_configuration_is_refused_with_its_cause() {
    let app = app_with(json!({})).await;
    let ann = app.guest("Ann").await;
    assert!(ask(&ann, "base-9").await.refused(404, "QUEUE_NOT_FOUND").contains(QUEUE));
    assert!(ask(&ann, "").await.refused(400, "INVALID_FIELD").contains("queue"));
    assert_eq!(ask(&ann, "base\0").await.status, 400);
    assert_eq!(ask(&app.anonymous(), QUEUE).await.status, 401);
    ann.get("/v1/tickets/7").await.refused(400, "INVALID_FIELD");

    let empty = tempfile::NamedTempFile::new().unwrap();
    for (ladder, cause) in [
        (empty.path().to_str().unwrap(), "no JSON"),
        ("no-such-file.json", "no-such-file.json"),
        (r#"{"queues": [{"id": "base-4", "colck": {}}]}"#, "colck"),
        (r#"{"queues": [{"id": "base-4", "ticketSeconds": -1}]}"#, "ticketSeconds is -1"),
    ] {
        let output = app.run(&["serve", "--listen", "127.0.0.1:0", "--ladder", ladder]).await;
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains("--ladder") && said.contains(cause), "{said}");
    }
}
