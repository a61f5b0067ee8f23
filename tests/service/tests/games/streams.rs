//! Resuming, several streams, other nodes, and failure.

use hexhall_service_tests::{Sse, TestApp};
use http::Method;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use crate::support::{Game, is_over, items, sandbox};

async fn take(stream: &mut Sse, count: usize) -> Vec<Value> {
    let mut updates = Vec::new();
    while updates.len() < count {
        updates.push(stream.next().await.unwrap().data);
    }
    updates
}

#[tokio::test]
async fn a_second_stream_on_another_node_resumes_from_any_version_and_both_stay_live() {
    let app = TestApp::start().await;
    let other = app.node(&[]).await;
    let (game, players) = Game::among(&app, 3, json!({"players": 3})).await;
    let mut first = players[0].stream(&game.path("/stream")).await;
    game.step(&players).await;
    let resumed =
        players[0].via(&other).request(Method::GET, &game.path("/stream?after=0")).header("Last-Event-ID", "2");
    let mut second = Sse::open(resumed).await;
    for _ in 0..4 {
        game.step(&players).await;
    }

    let updates = game.updates(&players[0], "").await;
    assert_eq!(take(&mut first, updates.len()).await, updates);
    assert_eq!(take(&mut second, updates.len() - 2).await, updates[2..]);
    game.get(&players[0], "/stream?after=99").await.refused(400, "NO_SUCH_VERSION");
}

#[tokio::test]
async fn a_reader_that_falls_behind_a_fast_game_misses_nothing() {
    let app = TestApp::start().await;
    let host = app.guest("Ann").await;
    let request =
        json!({"players": 3, "bots": ["easy", "easy", "easy"], "options": {"victoryPoints": 4}, "manualStart": true});
    let game = Game::create(&host, request).await;
    let mut stream = host.stream(&game.path("/stream?withGame=true")).await;
    game.post(&host, "/start", json!({})).await.ok();
    let end = game.until(&host, "the end", is_over).await;

    let last = end["version"].as_u64().unwrap();
    let updates = take(&mut stream, last as usize).await;
    assert!(updates.iter().zip(1..=last).all(|(update, version)| update["version"] == version));
    assert_eq!(updates.last().unwrap()["game"], end);
    assert!(stream.next().await.is_none());
}

#[tokio::test]
async fn a_client_that_reconnects_during_setup_or_a_discard_gets_its_hand_and_its_decision() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 3, json!({"players": 3})).await;
    game.step(&players).await;
    let discarding = sandbox(&players[0], false, json!([{}, {"cards": {"ore": 9}}])).await;
    discarding.post(&players[0], "/actions", json!({"action": {"roll": {}}, "outcome": {"dice": [1, 6]}})).await.ok();
    app.restart().await;

    for (game, query, cards, action) in
        [(game, "after=3", json!({}), "buildRoad"), (discarding, "after=1&seat=1", json!({"ore": 9}), "discard")]
    {
        let update = players[0].stream(&game.path(&format!("/stream?{query}"))).await.next().await.unwrap().data;
        assert_eq!(update["you"]["cards"], cards);
        assert_eq!(update["you"]["decisionId"], update["decisions"][0]["id"]);
        assert!(items(&update["you"]["legalActions"])[0].get(action).is_some());
        assert_eq!(game.view(&players[0]).await["you"], update["you"]);
    }
}

#[tokio::test]
async fn a_stream_ends_with_an_error_when_its_database_goes_and_resumes_when_it_is_back() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 3, json!({"players": 3})).await;
    let mut stream = players[0].stream(&game.path("/stream")).await;
    take(&mut stream, 3).await;

    let name: String =
        sqlx::query_scalar("SELECT current_database()::text").fetch_one(&app.pool().await).await.unwrap();
    let mut admin =
        PgConnection::connect(&app.database_url().replace(&format!("/{name}?"), "/postgres?")).await.unwrap();
    let mut run = async |sql: String| sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut admin).await.map(drop).unwrap();
    run(format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false")).await;
    run(format!("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")).await;
    let error = stream.next().await.unwrap();
    assert_eq!((error.name.as_deref(), &error.data["error"]["code"]), (Some("error"), &json!(503)));
    assert!(stream.next().await.is_none());

    run(format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true")).await;
    hexhall_service_tests::eventually("the server", async || {
        (game.get(&players[0], "").await.status == 200).then_some(())
    })
    .await;
    let mut stream = players[0].stream(&game.path("/stream?after=3")).await;
    game.step(&players).await;
    assert_eq!(stream.next().await.unwrap().data["version"], 4);
}

#[tokio::test]
async fn a_node_that_cannot_listen_follows_other_nodes_by_polling() {
    let app = TestApp::start().await;
    let deaf = app.node(&["--database-listen-url", &hexhall_store::testing::fresh_database().await]).await;
    let (game, players) = Game::among(&app, 3, json!({"players": 3})).await;
    let mut stream = players[0].via(&deaf).stream(&game.path("/stream?after=3")).await;
    game.step(&players).await;
    assert_eq!(stream.next().await.unwrap().data["version"], 4);
    game.post(&players[1], "/chat", json!({"text": "hello"})).await.ok();
    assert_eq!(stream.next().await.unwrap().data["text"], "hello");
}
