//! Starting, stopping, and nodes with different roles.

use std::{fs::Permissions, os::unix::fs::PermissionsExt};

use hexhall_proto::v1::{self as pb, game_service_client::GameServiceClient};
use hexhall_service_tests::{Sse, TestApp, eventually, reason};
use http::Method;
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

#[tokio::test]
async fn a_shutdown_ends_streams_with_an_error_and_they_resume_on_another_node() {
    let app = TestApp::start().await;
    let other = app.node(&[]).await;
    let ann = app.guest("Ann").await;
    let game = ann.post("/v1/games", json!({"players": 4})).await.ok();
    let path = format!("/v1/games/{}", game["game"]["id"].as_str().unwrap());
    let mut over_sse = ann.stream(&format!("{path}/stream")).await;
    let over_grpc = GameServiceClient::new(ann.grpc()).stream_my_games(pb::StreamMyGamesRequest::default()).await;
    let mut over_grpc = over_grpc.unwrap().into_inner();
    let last_id = over_sse.next().await.unwrap().id.unwrap();
    over_grpc.message().await.unwrap();

    assert!(app.stop().await.success());
    let error = over_sse.next().await.unwrap().data;
    assert_eq!(error["error"]["details"][0]["reason"], "SHUTTING_DOWN");
    assert_eq!(reason(&over_grpc.message().await.unwrap_err()), "SHUTTING_DOWN");

    other.guest("Bob").await.post(&format!("{path}/join"), json!({})).await.ok();
    let resume = ann.via(&other).request(Method::GET, &format!("{path}/stream?after=0"));
    let mut resumed = Sse::open(resume.header("last-event-id", last_id)).await;
    assert_eq!(resumed.next().await.unwrap().id.unwrap(), "2");
}

#[tokio::test]
async fn a_gateway_without_the_command_role_forwards_moves_with_the_callers_token() {
    let command = TestApp::with(&["--roles", "command"]).await;
    let gateway = command.node(&["--roles", "gateway", "--command-url", &command.url()]).await;
    let ann = gateway.guest("Ann").await;
    let game = ann.post("/v1/games", json!({"players": 3, "sandbox": {}})).await.ok()["game"].take();
    let path = format!("/v1/games/{}", game["id"].as_str().unwrap());
    let (actions, first) = (format!("{path}/actions"), json!({"action": game["you"]["legalActions"][0]}));
    let played = ann.post(&actions, first.clone()).await.ok();
    assert_eq!(ann.get(&path).await.ok()["game"]["version"], played["version"]);
    gateway.anonymous().post(&actions, first.clone()).await.refused(401, "MISSING_TOKEN");
    let seen = command.anonymous().get("/metrics").await.text;
    assert!(seen.contains(r#"SubmitAction",code="OK"} 1"#) && !seen.contains("GetGame"), "{seen}");

    command.kill();
    ann.post(&actions, first).await.refused(503, "COMMAND_UNAVAILABLE");
    ann.get(&path).await.ok();
}

#[tokio::test]
async fn readiness_follows_the_database_and_liveness_does_not() {
    let app = TestApp::start().await;
    let nobody = app.anonymous();
    let status_becomes = async |status: u16| {
        let check = async || (nobody.get("/readyz").await.status == status).then_some(());
        eventually("readiness follows", check).await;
    };
    let query = sqlx::query_scalar("SELECT current_database()::text");
    let name: String = query.fetch_one(&app.pool().await).await.unwrap();
    let elsewhere = hexhall_store::testing::fresh_database().await;
    let mut admin = PgConnection::connect(&elsewhere).await.unwrap();
    let mut run = async |sql: String| sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut admin).await.unwrap();

    run(format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false")).await;
    run(format!("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")).await;
    status_becomes(503).await;
    assert_eq!(nobody.get("/healthz").await.status, 200);
    nobody.post("/v1/guests", json!({})).await.refused(503, "DATABASE_UNAVAILABLE");

    run(format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true")).await;
    status_becomes(200).await;
    app.guest("Ann").await;
}

#[tokio::test]
async fn without_a_database_url_the_server_keeps_its_own_and_admin_shares_it() {
    let folder = tempfile::tempdir().unwrap();
    // As root, Postgres runs under another account, which must be able to get in.
    std::fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
    let data = folder.path().join("data");
    let app = TestApp::on("", &[], &[("HEXHALL_DATA_DIR", data.to_str().unwrap())]).await;
    let (ann, studio) = (app.guest("Ann").await, app.studio("acme").await);

    let second = app.run(&["serve", "--listen", "127.0.0.1:0"]).await;
    assert!(!second.status.success());
    assert!(String::from_utf8_lossy(&second.stderr).contains("another Hexhall is using"));

    assert!(app.stop().await.success());
    let log = app.log();
    assert!(!log.split_once("shutting down").unwrap().1.contains("WARN"), "{log}");
    assert_eq!(app.admin(&["app", "list"]).await["apps"][0]["id"], studio.id);
    app.restart().await;
    assert_eq!(ann.get("/v1/me").await.ok()["player"]["displayName"], "Ann");
    assert!(app.stop().await.success());
}

#[tokio::test]
async fn a_bad_setting_stops_the_server_with_its_cause() {
    let app = TestApp::start().await;
    for (flag, value, cause) in [
        ("--listen", app.url().as_str(), "in use"),
        ("--roles", "gateway,judge", "matchmaking"),
        ("--rate-limit", "fast", "`off`"),
        ("--trusted-proxies", "nginx", "10.0.0.0/8"),
        ("--database-url", "db/hexhall", "postgres://"),
    ] {
        let mut arguments = vec!["serve", flag, value];
        arguments.extend(["--listen", "127.0.0.1:0"].into_iter().filter(|_| flag != "--listen"));
        let output = app.run(&arguments).await;
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && message.contains(cause), "{message}");
    }
}
