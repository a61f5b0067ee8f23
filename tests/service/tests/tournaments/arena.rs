//! An arena, with late entry and pauses.

use hexhall_service_tests::{TestApp, eventually};
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn an_arena_seats_whoever_is_free_until_its_time_is_up() {
    let app = TestApp::start().await;
    let players = guests(&app, 5).await;
    let cup = Cup::started(&players[0], json!({"format": " Arena", "breakSeconds": 1}), &players[..4]).await;
    let first = cup.round(1).await.remove(0);
    let (winner, pauser) = (seated_at(&first, &players)[0], seated_at(&first, &players)[1]);
    join_all(&first, &players).await;
    pauser.post(&cup.path("/withdraw"), json!({})).await.ok();
    players[4].post(&cup.path("/join"), json!({})).await.ok();
    concede(&first, &players).await;

    let second = cup.round(2).await.remove(0);
    assert_eq!((seated_at(&second, &players).len(), &second["playerIds"][0]), (4, &json!(winner.id)));
    assert!(!items(&second["playerIds"]).contains(&json!(pauser.id)));
    assert_eq!(winner.get(&cup.path("")).await.ok()["tournament"]["entry"]["gameId"], second["gameId"]);
    assert_eq!(cup.line_of(pauser).await["status"], "ENTRY_STATUS_WITHDRAWN");
    pauser.post(&cup.path("/join"), json!({})).await.ok();

    // A game that is running when the time is up is played out, and counts.
    sqlx::raw_sql("UPDATE tournaments SET end_time = now()").execute(&app.pool().await).await.unwrap();
    eventually("it seats no more", async || cup.read().await["nextRoundTime"].is_null().then_some(())).await;
    concede(&second, &players).await;
    cup.until("FINISHED").await;
    let best = cup.list("standings").await.remove(0);
    assert_eq!([&best["player"]["id"], &best["score"], &best["games"]], [&json!(winner.id), &json!(8), &json!(2)]);
}

#[tokio::test]
async fn an_arena_pauses_those_who_do_not_come_to_their_table() {
    let app = TestApp::start().await;
    let players = guests(&app, 3).await;
    let cup = Cup::started(&players[0], json!({"format": "arena", "confirmSeconds": 1}), &players).await;
    let all_paused = async || {
        cup.list("standings").await.iter().all(|line| line["status"] == "ENTRY_STATUS_WITHDRAWN").then_some(())
    };
    eventually("all are paused", all_paused).await;
    let tables = cup.list("tables").await;
    assert_eq!((tables.len(), &tables[0]["ended"], &tables[0]["scores"]), (1, &json!(true), &json!([])));
}
