//! A search ends when its player can no longer take a match.

use hexhall_service_tests::{Client, TestApp};
use serde_json::json;

use crate::support::*;

const OTHER: &str = "other-3";

async fn app_with_two_queues() -> TestApp {
    let queue = |settings| config(settings)["queues"][0].take();
    let queues = [queue(json!({})), queue(json!({"id": OTHER, "ruleset": "base", "players": 3}))];
    TestApp::with(&["--ladder", &json!({"queues": queues}).to_string()]).await
}

/// Ann has a match in one queue, and is the oldest ticket of the other.
async fn matched_and_searching(ann: &Client, bo: &Client, cy: &Client) -> (Game, Ticket) {
    let searching = Ticket::enter(ann, OTHER).await;
    let [matched, ..] = Ticket::each([ann, bo, cy]).await;
    let game = matched.game().await;
    assert_eq!(matched.read().await["confirming"], true);
    (game, searching)
}

#[tokio::test]
async fn a_match_pauses_its_players_other_searches_and_its_start_ends_them() {
    let app = app_with_two_queues().await;
    let [ann, bo, cy, di, eli, flo] = guests(&app).await;
    let (game, searching) = matched_and_searching(&ann, &bo, &cy).await;
    let mut later = Vec::new();
    for player in [&di, &eli, &flo] {
        later.push(Ticket::enter(player, OTHER).await);
    }
    assert_eq!(later[2].game().await, later[0].game().await);
    assert_eq!(searching.status().await, "WAITING");

    for player in [&ann, &bo, &cy] {
        game.post(player, "join").await.ok();
    }
    let held = ann.get("/v1/tickets").await.ok()["tickets"].take();
    assert_eq!((column(&held, "/queue"), column(&held, "/confirming")), (json!([QUEUE]), json!([false])));
    assert_eq!(searching.status().await, "CANCELLED");
}

#[tokio::test]
async fn a_paused_search_goes_on_when_the_match_falls_through() {
    let app = app_with_two_queues().await;
    let [ann, bo, cy, di, eli] = guests(&app).await;
    let (game, searching) = matched_and_searching(&ann, &bo, &cy).await;
    let (dis, _) = (Ticket::enter(&di, OTHER).await, Ticket::enter(&eli, OTHER).await);
    game.post(&cy, "leave").await.ok();
    assert_eq!(searching.game().await, dis.game().await);
}

#[tokio::test]
async fn a_ticket_ends_with_the_session_that_entered_it_and_with_no_other() {
    let app = app_with_two_queues().await;
    let credentials = json!({"username": "ann", "password": "correct horse"});
    let laptop = app.logged_in(&app.anonymous().post("/v1/accounts", credentials.clone()).await.ok());
    let log_in = async || app.logged_in(&app.anonymous().post("/v1/sessions", credentials.clone()).await.ok());
    let (phone, tablet) = (log_in().await, log_in().await);
    let queues = async || column(&laptop.get("/v1/tickets").await.ok()["tickets"], "/queue");
    Ticket::enter(&phone, QUEUE).await;
    Ticket::enter(&tablet, OTHER).await;

    phone.delete("/v1/sessions/current").await.ok();
    assert_eq!(queues().await, json!([OTHER]));
    let change = json!({"password": "correct horse", "newPassword": "battery staple"});
    laptop.post("/v1/me/password", change).await.ok();
    assert_eq!(queues().await, json!([]));
}

#[tokio::test]
async fn whoever_logs_out_during_a_match_is_not_queued_again_when_it_falls_through() {
    let app = app_with(json!({})).await;
    let [ann, bo, cy] = guests(&app).await;
    let [anns, bos, _] = Ticket::each([&ann, &bo, &cy]).await;
    let game = anns.game().await;
    ann.delete("/v1/sessions/current").await.ok();
    game.post(&cy, "leave").await.ok();
    bos.until("WAITING").await;
    assert_eq!(bo.get("/v1/queues").await.ok()["queues"][0]["waiting"], 1);
}
