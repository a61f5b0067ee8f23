//! The caps on a player's live games and sandboxes. Most of these servers have no projection, so
//! nothing but the log can tell them who is in which game.

use futures::future::join_all;
use hexhall_service_tests::{Client, Reply, TestApp, eventually};
use serde_json::{Value, json};

use crate::support::{Game, guests, projected};

const UNPROJECTED: [&str; 2] = ["--roles", "gateway,command,matchmaking"];

async fn capped(flags: &[&str]) -> TestApp {
    TestApp::with(&[flags, &UNPROJECTED].concat()).await
}

async fn create(host: &Client) -> Reply {
    host.post("/v1/games", json!({})).await
}

/// How many succeeded. The others must have met the cap.
fn admitted(replies: &[Reply], reason: &str) -> usize {
    let refusals = replies.iter().filter(|reply| reply.status != 200);
    replies.len() - refusals.map(|reply| reply.refused(429, reason)).collect::<Vec<_>>().len()
}

async fn user(app: &TestApp, studio: &Client, id: &str) -> Client {
    app.logged_in(&studio.post(&format!("/v1/apps/{}/player-tokens", studio.id), json!({"userId": id})).await.ok())
}

fn seating(players: &[&Client], require_join: bool) -> Value {
    let seats: Vec<Value> = players.iter().map(|player| json!({"playerId": player.id})).collect();
    json!({"seats": seats, "bots": ["easy"], "requireJoin": require_join})
}

#[tokio::test]
async fn a_burst_of_creating_joining_and_assigning_over_two_nodes_fills_the_cap_exactly() {
    let flags = ["--max-live-games", "10"];
    let app = capped(&flags).await;
    let other = app.node(&[flags, UNPROJECTED].concat()).await;
    let studio = app.studio("studio").await;
    let ann = user(&app, &studio, "ann").await;
    let mut calls = Vec::new();
    for round in 0..20 {
        let (node, rival) = ([&app, &other][round % 2], user(&app, &studio, &round.to_string()).await);
        let lobby = Game::create(&rival, json!({})).await;
        calls.push((ann.via(node), "/v1/games".to_owned(), json!({})));
        calls.push((ann.via(node), lobby.path("/join"), json!({})));
        calls.push((studio.via(node), "/v1/games".to_owned(), seating(&[&rival, &ann], false)));
    }
    let replies = join_all(calls.iter().map(|(caller, path, body)| caller.post(path, body.clone()))).await;
    assert_eq!(admitted(&replies, "TOO_MANY_GAMES"), 10);

    app.restart().await;
    let refusal = studio.post("/v1/games", seating(&[&user(&app, &studio, "bo").await, &ann], false)).await;
    assert_eq!(refusal.json()["error"]["details"][0]["metadata"]["playerId"], ann.id);
}

#[tokio::test]
async fn retries_and_refusals_take_no_room() {
    let app = capped(&["--max-live-games", "2"]).await;
    let ann = app.guest("Ann").await;
    let first = || ann.post("/v1/games", json!({"requestId": "first"}));
    assert_eq!(admitted(&join_all((0..8).map(|_| first())).await, ""), 8);
    ann.post("/v1/games", json!({"color": "plaid"})).await.refused(400, "UNKNOWN_COLOR");
    create(&ann).await.ok();
    create(&ann).await.refused(429, "TOO_MANY_GAMES");

    let game = Game::of(&first().await.ok());
    game.post(&ann, "/join", json!({"color": "red"})).await.ok();
    game.post(&ann, "/leave", json!({})).await.ok();
    create(&ann).await.ok();
    assert_eq!(first().await.ok()["game"]["result"]["reason"], "cancelled");
}

#[tokio::test]
async fn every_way_out_of_a_game_makes_room_at_once() {
    let app = capped(&["--max-live-games", "1", "--bot-delay", "60s"]).await;
    let [ann, bo] = &guests(&app, 2).await[..] else { unreachable!() };
    let bots = Game::create(ann, json!({"players": 3, "bots": ["easy", "easy", "easy"]})).await;
    create(ann).await.refused(429, "TOO_MANY_GAMES");
    bots.post(ann, "/stop", json!({})).await.ok();

    let lobby = Game::create(bo, json!({})).await;
    lobby.post(ann, "/join", json!({})).await.ok();
    lobby.post(ann, "/leave", json!({})).await.ok();
    lobby.post(ann, "/join", json!({})).await.ok();
    create(ann).await.refused(429, "TOO_MANY_GAMES");
    lobby.post(bo, "/seats/1/clear", json!({})).await.ok();

    Game::create(ann, json!({"players": 3, "bots": ["easy", "easy"]})).await.resign(ann).await;
    create(ann).await.ok();
}

#[tokio::test]
async fn a_reserved_seat_takes_room_only_when_it_is_confirmed() {
    let app = capped(&["--max-live-games", "1"]).await;
    let studio = app.studio("studio").await;
    let (ann, bo) = (user(&app, &studio, "ann").await, user(&app, &studio, "bo").await);
    let invitation = Game::create(&studio, seating(&[&ann, &bo], true)).await;
    let own = Game::create(&ann, json!({})).await;
    invitation.post(&ann, "/join", json!({})).await.refused(429, "TOO_MANY_GAMES");
    ann.post("/v1/tickets", json!({"queue": "base-4"})).await.refused(429, "TOO_MANY_GAMES");

    own.post(&ann, "/leave", json!({})).await.ok();
    ann.post("/v1/tickets", json!({"queue": "base-4"})).await.ok();
    invitation.post(&ann, "/join", json!({})).await.ok();
    create(&ann).await.refused(429, "TOO_MANY_GAMES");
}

#[tokio::test]
async fn a_ranked_game_counts_from_its_confirmation() {
    let app =
        capped(&["--max-live-games", "1", "--ladder", r#"{"queues":[{"id":"base-2","confirmSeconds":600}]}"#]).await;
    let [ann, bo] = &guests(&app, 2).await[..] else { unreachable!() };
    ann.post("/v1/tickets", json!({"queue": "base-2"})).await.ok();
    create(ann).await.ok();
    bo.post("/v1/tickets", json!({"queue": "base-2"})).await.ok();
    let id = eventually("a match", async || {
        let tickets = bo.get("/v1/tickets").await.ok();
        tickets["tickets"][0]["gameId"].as_str().filter(|id| !id.is_empty()).map(str::to_owned)
    });
    let game = Game { id: id.await };
    game.post(ann, "/join", json!({})).await.refused(429, "TOO_MANY_GAMES");
    game.post(bo, "/join", json!({})).await.ok();
    create(bo).await.refused(429, "TOO_MANY_GAMES");
}

#[tokio::test]
async fn a_rematch_takes_room_once_from_each_who_asks() {
    let app = capped(&["--max-live-games", "1"]).await;
    let (game, players) = Game::among(&app, 2, json!({"players": 3, "bots": ["easy"]})).await;
    game.resign(&players[0]).await;
    for _ in 0..2 {
        game.post(&players[0], "/rematch", json!({})).await.ok();
    }
    create(&players[0]).await.refused(429, "TOO_MANY_GAMES");
    create(&players[1]).await.ok();
    game.post(&players[1], "/rematch", json!({})).await.refused(429, "TOO_MANY_GAMES");
}

#[tokio::test]
async fn a_seat_lost_to_timeouts_is_taken_back_only_if_there_is_room() {
    let app = capped(&["--max-live-games", "1"]).await;
    let clock = json!({"decisionSeconds": 1, "reserveSeconds": 8});
    let (game, players) = Game::among(&app, 3, json!({"players": 3, "clock": clock})).await;
    game.finish_setup(&players).await;
    // Seat 0 is away, and the others make whatever move is asked of them.
    eventually("seat 0 times out", async || {
        for player in &players[1..] {
            let mut view = game.view(player).await;
            if view["seats"][0]["departure"] == "timed_out" {
                return Some(());
            } else if view["you"]["decisionId"].is_number() {
                game.act(player, view["you"]["legalActions"][0].take()).await;
            }
        }
        None
    })
    .await;
    let other = Game::create(&players[0], json!({})).await;
    game.post(&players[0], "/reclaim", json!({})).await.refused(429, "TOO_MANY_GAMES");
    other.post(&players[0], "/leave", json!({})).await.ok();
    game.post(&players[0], "/reclaim", json!({})).await.ok();
}

#[tokio::test]
async fn a_crash_before_the_append_keeps_its_room_until_the_log_shows_that_nothing_came_of_it() {
    let app = capped(&["--max-live-games", "1"]).await;
    let (ann, pool) = (app.guest("Ann").await, app.pool().await);
    let mut stall = pool.begin().await.unwrap();
    sqlx::query("LOCK records IN EXCLUSIVE MODE").execute(&mut *stall).await.unwrap();
    let request = tokio::spawn(ann.request(http::Method::POST, "/v1/games").send());
    let stalled = "FROM pg_stat_activity WHERE datname = current_database() AND state = 'active'
                   AND wait_event IS NOT NULL AND query LIKE 'SELECT append_to_lane($1, $2%'";
    let ask =
        |select: &str| sqlx::query(sqlx::AssertSqlSafe(format!("SELECT {select} {stalled}"))).fetch_optional(&pool);
    eventually("the append waits", async || ask("1").await.unwrap()).await;
    app.kill();
    ask("pg_terminate_backend(pid, 60000)").await.unwrap();
    stall.rollback().await.unwrap();
    request.abort();

    app.restart().await;
    create(&ann).await.refused(429, "TOO_MANY_GAMES");
    sqlx::query("UPDATE holds SET expire_time = now()").execute(&pool).await.unwrap();
    create(&ann).await.ok();
}

#[tokio::test]
async fn a_crash_after_the_append_keeps_its_room_for_good() {
    let app = capped(&["--max-live-games", "1"]).await;
    let ann = app.guest("Ann").await;
    create(&ann).await.ok();
    let unsettle = "UPDATE holds SET attempt = gen_random_uuid(), version = NULL, expire_time = now()";
    assert_eq!(sqlx::query(unsettle).execute(&app.pool().await).await.unwrap().rows_affected(), 1);
    for _ in 0..2 {
        create(&ann).await.refused(429, "TOO_MANY_GAMES");
    }
}

#[tokio::test]
async fn sandboxes_and_forks_share_a_cap_of_their_own_and_are_put_away() {
    let app = capped(&["--max-live-games", "1", "--max-sandboxes", "3"]).await;
    let ann = app.guest("Ann").await;
    let ended = Game::create(&ann, json!({"sandbox": {}})).await;
    ended.post(&ann, "/stop", json!({})).await.ok();
    let calls = [("/v1/games".to_owned(), json!({"sandbox": {}})), (ended.path("/fork"), json!({"version": 1}))];
    let replies = join_all(calls.iter().cycle().take(12).map(|(path, body)| ann.post(path, body.clone()))).await;
    assert_eq!(admitted(&replies, "TOO_MANY_SANDBOXES"), 3);
    create(&ann).await.ok();

    let open = replies.iter().find(|reply| reply.status == 200).unwrap();
    Game::of(&open.ok()).post(&ann, "/stop", json!({})).await.ok();
    let fork = || ended.post(&ann, "/fork", json!({"version": 1, "requestId": "once"}));
    assert_eq!(fork().await.ok()["game"]["id"], fork().await.ok()["game"]["id"]);
    ann.post("/v1/games", json!({"sandbox": {}})).await.refused(429, "TOO_MANY_SANDBOXES");
}

#[tokio::test]
async fn the_holds_of_ended_games_do_not_pile_up() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    for _ in 0..5 {
        Game::create(&ann, json!({})).await.post(&ann, "/leave", json!({})).await.ok();
    }
    projected(&app).await;
    create(&ann).await.ok();
    let holds: i64 = sqlx::query_scalar("SELECT count(*) FROM holds").fetch_one(&app.pool().await).await.unwrap();
    assert_eq!(holds, 1);
}

#[tokio::test]
async fn games_from_before_the_holds_count_whether_or_not_they_were_projected() {
    let flags = ["--max-live-games", "4", "--max-sandboxes", "1"];
    let app = TestApp::with(&flags).await;
    // Such games were stored in the first format.
    sqlx::query("UPDATE log_format SET format = 1").execute(&app.pool().await).await.unwrap();
    let studio = app.studio("studio").await;
    let (ann, bo) = (user(&app, &studio, "ann").await, user(&app, &studio, "bo").await);
    let (left, lobby) = (Game::create(&ann, json!({})).await, Game::create(&bo, json!({})).await);
    create(&ann).await.ok();
    projected(&app).await;
    app.kill();

    let app = app.node(&[&flags[..], &UNPROJECTED].concat()).await;
    let (ann, studio) = (ann.via(&app), studio.via(&app));
    left.post(&ann, "/leave", json!({})).await.ok();
    lobby.post(&ann, "/join", json!({})).await.ok();
    Game::create(&studio, seating(&[&bo, &ann], false)).await;
    Game::create(&ann, json!({"sandbox": {}})).await;

    let pool = app.pool().await;
    sqlx::raw_sql("DROP FUNCTION take_holds, has_room; DROP TABLE holds").execute(&pool).await.unwrap();
    let migrator = hexhall_migrations::migrator();
    let holds = migrator.iter().find(|migration| migration.description == "holds").unwrap();
    sqlx::raw_sql(holds.sql.clone()).execute(&pool).await.unwrap();
    create(&ann).await.ok();
    create(&ann).await.refused(429, "TOO_MANY_GAMES");
    ann.post("/v1/games", json!({"sandbox": {}})).await.refused(429, "TOO_MANY_SANDBOXES");
}
