//! `hexhall load`.

use hexhall_service_tests::TestApp;
use serde_json::Value;

async fn load(app: &TestApp, flags: &[&str]) -> Value {
    let output = app.run(&[&["load", "--json", "--games", "2", "--seconds", "1"], flags].concat()).await;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

async fn count(app: &TestApp, sql: &'static str) -> i64 {
    sqlx::query_scalar(sql).fetch_one(&app.pool().await).await.unwrap()
}

#[tokio::test]
async fn every_move_that_it_reports_is_in_the_log_and_it_leaves_no_game_running() {
    let app = TestApp::start().await;
    let other = app.node(&[]).await;
    let report = load(&app, &["--url", &format!("{},{}", app.url(), other.url())]).await;
    assert_eq!(report["errors"], 0);
    assert!(0.0 < report["p50Ms"].as_f64().unwrap() && report["p50Ms"].as_f64() <= report["p99Ms"].as_f64());

    // Each game also has one to four resignations.
    let commands = count(&app, "SELECT count(command_id) FROM records").await;
    let games = count(&app, "SELECT count(DISTINCT game_id) FROM records").await;
    let resignations = commands - report["moves"].as_i64().unwrap();
    assert!((1..=4 * games).contains(&resignations), "{report} and {commands} commands");
    assert!(app.run(&["rebuild"]).await.status.success());
    assert_eq!(count(&app, "SELECT count(*) FROM games WHERE end_time IS NULL").await, 0);
}

#[tokio::test]
async fn it_plays_another_ruleset_against_bots_at_an_address_without_a_scheme() {
    let app = TestApp::start().await;
    let address = app.url().replace("http://", "");
    let report =
        load(&app, &["--url", &address, "--ruleset", "cities-knights", "--bot-seats", "2", "--with-game"]).await;
    assert_eq!(report["errors"], 0);
    assert_eq!(count(&app, "SELECT count(*) FROM players").await, 4);
}

#[tokio::test]
async fn it_says_why_it_cannot_run() {
    let app = TestApp::with(&["--rate-limit", "on", "--sign-in-limit", "1"]).await;
    let complaint = async |flags: &[&str]| {
        let output = app.run(&[&["load"], flags].concat()).await;
        assert!(!output.status.success());
        String::from_utf8_lossy(&output.stderr).into_owned()
    };
    assert!(complaint(&["--url", &app.url()]).await.contains("--rate-limit off"));
    assert!(complaint(&["--url", &app.url().replace("http", "https")]).await.contains("http://HOST:PORT"));
    assert!(complaint(&["--url", &app.url(), "--seconds", "0"]).await.contains("--seconds"));
    app.kill();
    assert!(complaint(&["--url", &app.url()]).await.contains("cannot connect to"));
}
