//! Who is put with whom.

use std::time::{Duration, SystemTime};

use hexhall_service_tests::{TestApp, eventually};
use prost_types::Timestamp;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_distant_rating_is_matched_once_its_window_has_widened() {
    let app = app_with(json!({"ratingWindow": 100, "windowGrowthPerMinute": 10})).await;
    let [master, ann, bo, cy, di, eli] = guests(&app).await;
    rate(&app, &master, 2100).await;
    let [masters, anns, ..] = Ticket::each([&master, &ann, &bo, &cy]).await;
    anns.game().await;
    let [dis, _] = Ticket::each([&di, &eli]).await;
    assert_eq!(masters.status().await, "WAITING");

    let an_hour_passes = sqlx::query("UPDATE tickets SET create_time = create_time - interval '1h'");
    an_hour_passes.execute(&app.pool().await).await.unwrap();
    assert_eq!(masters.game().await, dis.game().await);
}

#[tokio::test]
async fn players_with_a_block_between_them_are_not_matched() {
    let app = app_with(json!({})).await;
    let [ann, bo, cy, di] = guests(&app).await;
    bo.put(&format!("/v1/me/blocks/{}", ann.id)).await.ok();
    let [anns, bos, _, dis] = Ticket::each([&ann, &bo, &cy, &di]).await;
    assert_eq!(anns.game().await, dis.game().await);
    assert_eq!(bos.status().await, "WAITING");
}

#[tokio::test]
async fn a_queue_may_limit_how_often_the_same_players_meet() {
    let app = app_with(json!({"maxMeetings": 2})).await;
    let [ann, bo, cy, di, eli] = guests(&app).await;
    for _ in 0..2 {
        Game::ranked(&[&ann, &bo, &cy], QUEUE).await.resign(&cy).await;
    }
    projected(&app).await;
    let [anns, bos, cys, dis, _] = Ticket::each([&ann, &bo, &cy, &di, &eli]).await;
    assert_eq!(anns.game().await, dis.game().await);
    assert_eq!([bos.status().await, cys.status().await], ["WAITING", "WAITING"]);
}

#[tokio::test]
async fn no_match_is_made_that_could_start_in_the_next_season() {
    let soon = Timestamp::from(SystemTime::now() + Duration::from_secs(590));
    let config = json!({
        "queues": [{"id": QUEUE, "confirmSeconds": 600}, {"id": "base-4", "confirmSeconds": 60}],
        "seasons": [{"id": "next", "startTime": soon.to_string(), "endTime": "3000-01-01T00:00:00Z"}],
    });
    let app = TestApp::with(&["--ladder", &config.to_string()]).await;
    let [ann, bo, cy, di] = guests(&app).await;
    let [held, ..] = Ticket::each([&ann, &bo, &cy]).await;

    let in_time = Game::ranked(&[&ann, &bo, &cy, &di], "base-4").await;
    assert_eq!(in_time.view(&ann).await["terms"]["season"], "");
    assert_eq!(held.status().await, "WAITING");
}

#[tokio::test]
async fn a_match_whose_node_died_before_creating_its_game_is_finished_by_another() {
    let config = config(json!({})).to_string();
    let app = TestApp::with(&["--ladder", &config, "--roles", "gateway,command,projection"]).await;
    let [ann, bo, cy] = guests(&app).await;
    let mut stream = ann.stream("/v1/me/stream").await;
    let [ticket, ..] = Ticket::each([&ann, &bo, &cy]).await;

    let pool = app.pool().await;
    let refuse_games = "ALTER TABLE records ADD CONSTRAINT no_games CHECK (false)";
    sqlx::query(refuse_games).execute(&pool).await.unwrap();
    let first = app.node(&["--ladder", &config, "--roles", "matchmaking"]).await;
    let paired = async || {
        let query = sqlx::query_scalar("SELECT game_id::text FROM matches");
        query.fetch_optional(&pool).await.unwrap()
    };
    let game: String = eventually("they are paired", paired).await;
    first.kill();
    sqlx::query("ALTER TABLE records DROP CONSTRAINT no_games").execute(&pool).await.unwrap();

    let _second = app.node(&["--ladder", &config, "--roles", "matchmaking"]).await;
    stream.next().await.unwrap();
    assert_eq!(stream.next().await.unwrap().data["id"], game);
    assert_eq!(ticket.game().await, Game(game));
}
