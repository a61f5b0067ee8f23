//! A database that is there, and does not do its work.

use std::time::{Duration, Instant};

use hexhall_service_tests::{Client, Reply, TestApp, eventually};
use http::Method;
use serde_json::json;
use tokio::time::sleep;

use crate::{
    fault::{fill_disk, free_disk},
    player::text,
    postgres::Postgres,
    proxy::{Loss, Proxy},
    recovery::answered,
};

/// What docs/operations.md promises.
const STOP_LIMIT: Duration = Duration::from_secs(25);

async fn start() -> (Postgres, Proxy, TestApp) {
    let postgres = Postgres::start().await;
    let proxy = Proxy::to(postgres.socket()).await;
    let app = TestApp::on(&proxy.url(), &[], &[]).await;
    (postgres, proxy, app)
}

async fn until_readiness(node: &TestApp, status: u16, words: &str) {
    let says = |reply: Reply| (reply.status == status && reply.text.starts_with(words)).then_some(());
    eventually(words, async || says(node.anonymous().get("/readyz").await)).await;
}

async fn is_listed(host: &Client, game: &str) -> bool {
    answered(async || host.get("/v1/games").await).await.ok()["games"].to_string().contains(game)
}

#[tokio::test]
async fn a_node_that_is_cut_off_trusts_no_token_is_not_ready_and_stops_in_time() {
    let (postgres, proxy, cut_off) = start().await;
    let other = TestApp::on(&Proxy::to(postgres.socket()).await.url(), &[], &[]).await;
    let ann = cut_off.guest("Ann").await;
    ann.get("/v1/rulesets").await.ok();

    proxy.point_at(None);
    proxy.lose_connections(Loss::Silent);
    ann.via(&other).delete("/v1/sessions/current").await.ok();
    let refused = eventually("the token stops working", async || {
        Some(ann.get("/v1/rulesets").await).filter(|reply| reply.status != 200)
    });
    refused.await.refused(503, "DATABASE_UNAVAILABLE");
    until_readiness(&cut_off, 503, "the database does not answer").await;
    until_readiness(&other, 200, "ready").await;
    assert!(cut_off.metric("hexhall_silent_connections_total").await > 0.0);

    let under_way = tokio::spawn(cut_off.anonymous().request(Method::POST, "/v1/guests").body("{}").send());
    sleep(Duration::from_millis(100)).await;
    let signalled = Instant::now();
    cut_off.stop().await;
    assert!(signalled.elapsed() < STOP_LIMIT, "it took {:?}", signalled.elapsed());
    under_way.abort();
}

#[tokio::test]
async fn a_start_against_a_silent_port_ends_and_says_why() {
    let (_postgres, proxy, app) = start().await;
    proxy.point_at(None);
    let output = app.run(&["serve", "--listen", "127.0.0.1:0"]).await;
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && message.contains("did not answer within 10s"), "{message}");
}

#[tokio::test]
async fn while_moves_cannot_be_stored_every_node_says_so_and_other_reads_go_on() {
    let (postgres, proxy, app) = start().await;
    let (idle, ann) = (TestApp::on(&proxy.url(), &[], &[]).await, app.guest("Ann").await);
    let game = text(&ann.post("/v1/games", json!({})).await.ok()["game"]["id"]);
    eventually("the game is listed", async || is_listed(&ann, &game).await.then_some(())).await;
    let is_seen_everywhere = async || {
        for node in [&app, &idle] {
            until_readiness(node, 200, "degraded: moves cannot be stored").await;
            assert_eq!(node.anonymous().get("/readyz/strict").await.status, 503);
            eventually("the gauge", async || (node.metric("hexhall_taking_moves").await == 0.0).then_some(())).await;
            assert!(ann.via(node).get("/v1/games").await.ok()["games"].to_string().contains(&game));
        }
    };
    let keep_trying = async || loop {
        ann.post("/v1/games", json!({})).await.refused(503, "DATABASE_UNAVAILABLE");
        sleep(Duration::from_millis(200)).await;
    };

    let lock = postgres.lock("records").await;
    is_seen_everywhere().await;
    drop(lock);
    until_readiness(&idle, 200, "ready").await;

    fill_disk(&postgres).await;
    tokio::select! { () = is_seen_everywhere() => {} _ = keep_trying() => {} }
    free_disk(&postgres).await;
    until_readiness(&idle, 200, "ready").await;

    postgres.set("default_transaction_read_only", "on").await;
    eventually("it shows", async || (app.metric("hexhall_database_read_only").await == 1.0).then_some(())).await;
    tokio::select! { () = is_seen_everywhere() => {} _ = keep_trying() => {} }
    ann.get(&format!("/v1/games/{game}")).await.ok();
}

#[tokio::test]
async fn a_node_on_a_replica_is_not_ready_while_the_others_store_moves() {
    let (postgres, _proxy, app) = start().await;
    let (replica, own_proxy) = (postgres.replica().await, Proxy::to(postgres.socket()).await);
    let astray = TestApp::on(&own_proxy.url(), &[], &[]).await;
    own_proxy.point_at(Some(replica.socket()));
    own_proxy.lose_connections(Loss::Closed);
    until_readiness(&astray, 503, "this node's database is read-only").await;
    until_readiness(&app, 200, "ready").await;

    own_proxy.point_at(Some(postgres.socket()));
    until_readiness(&astray, 200, "ready").await;
}

#[tokio::test]
async fn a_lock_that_the_projection_gives_up_on_sets_no_game_aside() {
    let (postgres, _proxy, app) = start().await;
    postgres.execute("ALTER ROLE hexhall SET lock_timeout = '100ms'").await;
    app.restart().await;
    let (ann, lock) = (app.guest("Ann").await, postgres.lock("hands").await);
    let game = text(&ann.post("/v1/games", json!({})).await.ok()["game"]["id"]);
    eventually("the lock times out", async || app.log().contains("lock timeout").then_some(())).await;
    drop(lock);
    eventually("the game is listed", async || is_listed(&ann, &game).await.then_some(())).await;
    assert!(!app.log().contains("set aside"));
}

#[tokio::test]
async fn a_row_that_cannot_be_read_holds_up_no_other_games_list_or_stream() {
    let (postgres, proxy, app) = start().await;
    let (watcher, ann) = (TestApp::on(&proxy.url(), &["--roles", "gateway"], &[]).await, app.guest("Ann").await);
    let mut games = Vec::new();
    for _ in 0..3 {
        let game = text(&ann.post("/v1/games", json!({})).await.ok()["game"]["id"]);
        let stream = ann.via(&watcher).stream(&format!("/v1/games/{game}/stream?after=1")).await;
        games.push((game, stream));
    }
    for ((game, _), format_and_link) in games.iter().zip(["2, sha256('')", "1, 'short'"]) {
        let row = format!(
            "INSERT INTO records VALUES ('{game}', '{game}', 2, {format_and_link}, NULL, NULL, '', lane_of('{game}'))"
        );
        postgres
            .execute(&format!(
                "{row}; INSERT INTO outbox (lane, game_id, milestone) VALUES (lane_of('{game}'), '{game}', false)"
            ))
            .await;
    }
    for (_, stream) in &mut games[..2] {
        assert_eq!(stream.next().await.unwrap().data["error"]["details"][0]["reason"], "STREAM_INTERRUPTED");
    }

    let (bo, (healthy, stream)) = (app.guest("Bo").await, &mut games[2]);
    bo.post(&format!("/v1/games/{healthy}/join"), json!({})).await.ok();
    assert_eq!(stream.next().await.unwrap().data["version"], 2);
    eventually("the game is listed", async || is_listed(&bo, healthy).await.then_some(())).await;
    postgres.until("SELECT FROM checkpoints HAVING count(failure) = 2").await;
}
