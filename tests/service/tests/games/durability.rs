//! Crashes and rebuilds.

use hexhall_service_tests::{Client, TestApp, eventually};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, PgPool};
use uuid::Uuid;

use crate::support::{Game, is_over, items, projected, sandbox};

const READ_MODELS: [&str; 5] = ["games", "members", "boards", "hands", "checkpoints"];

async fn read_models(pool: &PgPool) -> Vec<Vec<String>> {
    let mut tables = Vec::new();
    for table in READ_MODELS {
        let rows = sqlx::query_scalar(AssertSqlSafe(format!("SELECT t::text FROM {table} t ORDER BY 1")));
        tables.push(rows.fetch_all(pool).await.unwrap());
    }
    tables
}

fn timeless(mut game: Value) -> Value {
    game["serverTime"].take();
    game["deadlines"].take();
    game["expireTime"].take();
    game
}

#[tokio::test]
async fn after_kill_9_every_acknowledged_or_broadcast_move_is_there_and_the_bots_go_on() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--data-dir", folder.path().to_str().unwrap(), "--bot-delay", "5ms"];
    let app = TestApp::on("", &flags, &[]).await;
    let (game, players) = Game::among(&app, 1, json!({"bots": ["easy", "easy", "easy"]})).await;
    let bots_only = json!({"players": 3, "bots": ["easy", "easy", "easy"], "options": {"victoryPoints": 6}});
    let watched = Game::create(&players[0], bots_only).await;
    let mut stream = players[0].stream(&watched.path("/stream")).await;
    let mut acknowledged = Vec::new();
    for _ in 0..3 {
        acknowledged.push(game.step(&players).await);
    }
    let mut broadcast = vec![stream.next().await.unwrap().data];
    app.kill();
    while let Some(event) = stream.next().await {
        broadcast.push(event.data);
    }

    app.restart().await;
    let updates = game.updates(&players[0], "").await;
    for reply in acknowledged {
        let stored = &updates[reply["version"].as_u64().unwrap() as usize - 1];
        assert_eq!((&stored["events"], &stored["link"]), (&reply["events"], &reply["game"]["link"]));
    }
    for _ in 0..6 {
        game.step(&players).await;
    }
    watched.until(&players[0], "the bots' game to end", is_over).await;
    assert!(watched.updates(&players[0], "").await.starts_with(&broadcast));
    assert!(app.stop().await.success());
}

/// A lobby that somebody left, a running game, an ended one and a sandbox.
async fn games_of_every_kind(app: &TestApp) -> (Vec<Game>, Vec<Client>) {
    let (running, players) = Game::among(app, 3, json!({"players": 3})).await;
    running.step(&players).await;
    let lobby = Game::create(&players[0], json!({"private": true})).await;
    let invite = json!({"inviteCode": lobby.view(&players[0]).await["inviteCode"]});
    lobby.post(&players[1], "/join", invite).await.ok();
    projected(app).await;
    lobby.post(&players[1], "/leave", json!({})).await.ok();
    let ended = Game::create(&players[0], json!({"bots": ["easy", "easy", "easy"]})).await;
    ended.resign(&players[0]).await;
    (vec![running, lobby, ended, sandbox(&players[0], true, json!([{"cards": {"ore": 2}}])).await], players)
}

#[tokio::test]
async fn a_rebuild_gives_identical_read_models_whatever_state_they_were_in() {
    let app = TestApp::start().await;
    games_of_every_kind(&app).await;
    projected(&app).await;
    let pool = app.pool().await;
    let before = read_models(&pool).await;
    assert!(before.iter().all(|rows| !rows.is_empty()));

    for damage in [
        "UPDATE hands SET view = ''; UPDATE members SET status = 9",
        "TRUNCATE games, members, boards, hands, checkpoints",
    ] {
        sqlx::raw_sql(damage).execute(&pool).await.unwrap();
        let output = app.run(&["rebuild"]).await;
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        assert!(String::from_utf8_lossy(&output.stdout).contains("4 games"));
        assert_eq!(read_models(&pool).await, before);
    }
}

#[tokio::test]
async fn stored_boards_and_hands_equal_the_folded_game_and_are_never_served_stale() {
    let app = TestApp::start().await;
    let (games, players) = games_of_every_kind(&app).await;
    projected(&app).await;
    let reader = app.node(&["--roles", "gateway,command"]).await;
    for game in &games {
        for viewer in [&players[0], &players[1], &app.anonymous()] {
            let (stored, folded) = (game.get(&viewer.via(&reader), "").await, game.get(viewer, "").await);
            assert_eq!(stored.status, folded.status);
            assert_eq!(timeless(stored.json()["game"].take()), timeless(folded.json()["game"].take()));
        }
    }

    // No projection runs now, so the stored views fall behind.
    let writer = app.node(&["--roles", "gateway,command"]).await;
    app.kill();
    let players: Vec<Client> = players.iter().map(|player| player.via(&writer)).collect();
    let moved = games[0].step(&players).await;
    assert_eq!(games[0].view(&players[0].via(&reader)).await["version"], moved["version"]);
}

#[tokio::test]
async fn a_game_that_cannot_be_projected_is_set_aside_and_blocks_no_other() {
    let app = TestApp::start().await;
    let (pool, broken) = (app.pool().await, Uuid::from_u128(1));
    sqlx::query(
        "WITH record AS (INSERT INTO records (lane, game_id, actor, version, format, link, seed, body)
                         VALUES (lane_of($1), $1, $1, 1, 1, $2, $2, 'nonsense'))
         INSERT INTO outbox (lane, game_id, milestone) VALUES (lane_of($1), $1, false)",
    )
    .bind(broken)
    .bind(&[0_u8; 32][..])
    .execute(&pool)
    .await
    .unwrap();
    let host = app.guest("Ann").await;
    Game::create(&host, json!({})).await;
    projected(&app).await;
    eventually("the report", async || app.log().contains(&broken.to_string()).then_some(())).await;

    let output = app.run(&["rebuild"]).await;
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("set aside {broken}")));
    assert_eq!(items(&host.get("/v1/games").await.ok()["games"]).len(), 1);
}
