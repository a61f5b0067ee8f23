//! Queues and seasons that change while nodes run.

use std::cell::Cell;

use hexhall_service_tests::{Client, TestApp, eventually};
use serde_json::{Value, json};
use time::{Duration, OffsetDateTime, format_description::well_known::Rfc3339};

use crate::support::{
    Game, QUEUE, Ticket, app_with, ask, assert_rebuilds_the_same, column, config, guests, items, numbers, projected,
};

fn from_now(days: i64) -> String {
    (OffsetDateTime::now_utc() + Duration::days(days)).format(&Rfc3339).unwrap()
}

fn season(id: &str, start: i64, end: i64) -> Value {
    json!({"id": id, "startTime": from_now(start), "endTime": from_now(end)})
}

async fn begin_pulling(app: &TestApp) {
    let mut spring = season("spring", 0, 90);
    spring["pullPercent"] = 50.into();
    app.operator().await.set("/v1/seasons/spring", spring).await.ok();
}

async fn changes(player: &Client) -> Value {
    player.get(&format!("/v1/players/me/ratings/{QUEUE}")).await.ok()["changes"].take()
}

#[tokio::test]
async fn a_queue_is_opened_and_a_season_begun_while_two_nodes_play_and_the_ladder_equals_a_rebuild() {
    let app = app_with(json!({"closed": true})).await;
    let other = app.node(&["--ladder", &config(json!({"closed": true})).to_string()]).await;
    let [ann, bob, cai] = guests(&app).await;
    let (bob, cai, operator) = (bob.via(&other), cai.via(&other), app.operator().await);
    ask(&bob, QUEUE).await.refused(400, "QUEUE_CLOSED");

    let is_done = Cell::new(false);
    let load = async {
        while !is_done.get() {
            let urls = format!("{},{}", app.url(), other.url());
            let output =
                app.run(&["load", "--url", &urls, "--games", "4", "--rate", "30", "--seconds", "3", "--json"]).await;
            assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["errors"], 0);
        }
    };
    let ranked = async {
        operator.set(&format!("/v1/queues/{QUEUE}"), config(json!({"name": "Trio"}))["queues"][0].take()).await.ok();
        let is_open = async || (bob.get("/v1/queues").await.ok()["queues"][0]["open"] == true).then_some(());
        eventually("the other node has the queue", is_open).await;
        Game::finished(&[&ann, &bob, &cai]).await;
        begin_pulling(&app).await;
        let has_begun = async || (bob.get("/v1/seasons").await.ok()["current"] == "spring").then_some(());
        eventually("the other node has the season", has_begun).await;
        let games = [Game::finished(&[&ann, &bob, &cai]).await, Game::finished(&[&ann, &bob, &cai]).await];
        is_done.set(true);
        games
    };
    let ((), [first, _]) = tokio::join!(load, ranked);
    assert_rebuilds_the_same(&app).await;
    assert_eq!(numbers(&changes(&ann).await, "/pull"), [0.0, -16.0, 0.0]);
    assert_eq!(first.view(&ann).await["terms"]["season"], "spring");
    assert_eq!(items(&ann.get("/v1/seasons").await.ok()["seasons"]).len(), 2);

    operator.post(&format!("/v1/moderation/games/{}/void", first.0), json!({"reason": "x"})).await.ok();
    assert_rebuilds_the_same(&app).await;
    assert_eq!(numbers(&changes(&ann).await, "/pull"), [-16.0, 0.0]);
    let recorded = operator.get("/v1/setting-changes").await.ok()["changes"].take();
    assert_eq!([&recorded[0]["season"]["id"], &recorded[1]["queue"]["name"]], ["spring", "Trio"]);
}

#[tokio::test]
async fn two_games_that_both_begin_a_players_season_pull_once() {
    let app = app_with(json!({})).await;
    let [ann, bob, cai, dan, eve] = guests(&app).await;
    Game::finished(&[&ann, &bob, &cai]).await;
    begin_pulling(&app).await;
    let left = Game::ranked(&[&ann, &bob, &cai], QUEUE).await;
    left.finish_setup(&[&ann, &bob, &cai]).await;
    left.resign(&ann).await;
    Game::finished(&[&ann, &dan, &eve]).await;
    projected(&app).await;
    left.concede(&[&bob, &cai]).await;
    assert_rebuilds_the_same(&app).await;
    assert_eq!(numbers(&changes(&ann).await, "/pull"), [0.0, -16.0, 0.0]);
}

#[tokio::test]
async fn an_app_schedules_its_own_queue_and_season_and_counts_its_days() {
    let app = TestApp::start().await;
    let (acme, rival) = (app.studio("acme").await, app.studio("rival").await);
    let mut players = Vec::new();
    for user in ["ann", "bob"] {
        players.push(
            app.logged_in(
                &acme.post(&format!("/v1/apps/{}/player-tokens", acme.id), json!({"userId": user})).await.ok(),
            ),
        );
    }
    let put = async |by: &Client, mut queue: Value| {
        (queue["ruleset"], queue["players"]) = ("base".into(), 2.into());
        by.set("/v1/queues/duel", queue).await
    };
    assert_eq!(put(&acme, json!({"openTime": "2999-01-31"})).await.ok()["queue"]["openTime"], "2999-01-31T00:00:00Z");
    ask(&players[0], "duel").await.refused(400, "QUEUE_CLOSED");
    put(&rival, json!({})).await.refused(403, "OTHER_APP");
    acme.set("/v1/queues/base-4", json!({})).await.refused(403, "OTHER_APP");
    put(&app.operator().await, json!({"appId": uuid::Uuid::max().to_string()})).await.refused(404, "APP_NOT_FOUND");

    acme.set("/v1/seasons/past", season("past", -9, -1)).await.refused(400, "INVALID_FIELD");
    let cup = acme.set("/v1/seasons/cup", season("cup", -1, 9)).await.ok();
    let of_acme = format!("/v1/apps/{}/seasons", cup["season"]["appId"].as_str().unwrap());
    assert_eq!(app.anonymous().get(&of_acme).await.ok()["current"], "cup");
    acme.set("/v1/seasons/next", season("next", 8, 20)).await.refused(400, "INVALID_FIELD");
    acme.delete("/v1/seasons/cup").await.refused(400, "SEASON_BEGUN");
    assert_ne!(rival.get("/v1/seasons").await.ok()["current"], "cup");

    put(&acme, json!({})).await.ok();
    let game = Game::ranked(&[&players[0], &players[1]], "duel").await;
    assert_eq!(game.view(&players[0]).await["terms"]["season"], "cup");
    acme.post(&format!("/v1/moderation/games/{}/abort", game.0), json!({"reason": "x"})).await.ok();
    let ticket = Ticket::enter(&players[0], "duel").await;
    put(&acme, json!({"closed": true})).await.ok();
    ticket.until("CANCELLED").await;

    projected(&app).await;
    for (studio, expected) in [(&acme, [2.0, 1.0, 0.0, 1.0, 2.0]), (&rival, [0.0; 5])] {
        let days = studio.get("/v1/statistics?days=2").await.ok()["days"].take();
        let fields = ["/players", "/gamesStarted", "/gamesFinished", "/gamesAbandoned", "/ticketsMatched"];
        assert_eq!(fields.map(|field| numbers(&days, field).iter().sum::<f64>()), expected);
    }
}

#[tokio::test]
async fn a_played_season_stays_listed_and_a_ladder_that_cannot_work_is_refused() {
    let ladder =
        |queue: Value, season: Value| json!({"queues": config(queue)["queues"], "seasons": [season]}).to_string();
    let app = TestApp::with(&["--ladder", &ladder(json!({}), season("old", -9, 1))]).await;
    let [ann, bob, cai] = guests(&app).await;
    Game::finished(&[&ann, &bob, &cai]).await;
    projected(&app).await;
    let later = app.node(&["--ladder", &ladder(json!({}), season("new", 1, 9))]).await;
    assert_eq!(column(&later.anonymous().get("/v1/seasons").await.ok()["seasons"], "/id"), json!(["old", "new"]));

    let stranger = json!({"appId": uuid::Uuid::max().to_string()});
    for (ladder, cause) in
        [(ladder(json!({}), season("over", -9, -1)), "has ended"), (ladder(stranger, season("new", 1, 9)), "no app")]
    {
        let output = app.run(&["serve", "--listen", "127.0.0.1:0", "--ladder", &ladder]).await;
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
    app.node(&["--ladder", &ladder(json!({}), season("old", -9, -1))]).await;
}
