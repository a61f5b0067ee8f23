//! Traces, logs and metrics, as an operator's tools get them.

use std::sync::{Arc, Mutex};

use axum::{Json, Router, routing::post};
use hexhall_service_tests::{Client, Reply, TestApp, eventually};
use http::Method;
use serde_json::{Value, json};
use tokio::net::TcpListener;

const TRACE: &str = "4bf92f3577b34da6a3ce929d0e0e4736";
const CALLERS_SPAN: &str = "00f067aa0ba902b7";

/// Takes spans over OTLP, in its JSON form.
struct Collector {
    url: String,
    spans: Arc<Mutex<Vec<Value>>>,
}

impl Collector {
    async fn start() -> Self {
        let spans = Arc::new(Mutex::new(Vec::new()));
        let kept = spans.clone();
        let take = async move |Json(export): Json<Value>| {
            let all = |value: &Value, key: &str| value[key].as_array().unwrap().clone();
            let scopes = all(&export, "resourceSpans").into_iter().flat_map(|resource| all(&resource, "scopeSpans"));
            kept.lock().unwrap().extend(scopes.flat_map(|scope| all(&scope, "spans")));
            Json(json!({}))
        };
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, Router::new().route("/v1/traces", post(take))).into_future());
        Self { url, spans }
    }

    fn variables(&self) -> [(&str, &str); 3] {
        [
            ("OTEL_EXPORTER_OTLP_ENDPOINT", &self.url),
            ("OTEL_EXPORTER_OTLP_PROTOCOL", "http/json"),
            ("OTEL_BSP_SCHEDULE_DELAY", "50"),
        ]
    }

    fn in_trace(&self) -> Vec<Value> {
        self.spans.lock().unwrap().iter().filter(|span| span["traceId"] == TRACE).cloned().collect()
    }

    async fn child_of(&self, parent: &Value) -> Value {
        let child = async || self.in_trace().into_iter().find(|span| span["parentSpanId"] == parent["spanId"]);
        eventually("the next span arrives", child).await
    }
}

async fn sandbox(player: &Client) -> Value {
    player.post("/v1/games", json!({"players": 3, "sandbox": {}})).await.ok()["game"].take()
}

async fn traced_move(player: &Client, game: &Value, traceparent: &str) -> Reply {
    let request = player.request(Method::POST, &format!("/v1/games/{}/actions", game["id"].as_str().unwrap()));
    Reply::to(request.header("traceparent", traceparent).json(&json!({"action": game["you"]["legalActions"][0]}))).await
}

async fn projected(app: &TestApp) {
    metric_becomes(app, "hexhall_projection_backlog", |backlog| backlog == 0.0).await;
}

async fn metric_becomes(app: &TestApp, series: &str, wanted: impl Fn(f64) -> bool) {
    let nobody = app.anonymous();
    let read = async || {
        let text = nobody.get("/metrics").await.text;
        let value = text.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok());
        value.filter(|&value| wanted(value))
    };
    eventually(series, read).await;
}

#[tokio::test]
async fn one_trace_runs_from_the_caller_through_three_nodes_to_the_projection() {
    let collector = Collector::start().await;
    let variables = collector.variables();
    let command = TestApp::with_env(&["--roles", "command"], &variables).await;
    let database = command.database_url();
    let gateway = TestApp::on(database, &["--roles", "gateway", "--command-url", &command.url()], &variables).await;
    let _projection = TestApp::on(database, &["--roles", "projection"], &variables).await;
    let ann = gateway.guest("Ann").await;
    let game = sandbox(&ann).await;
    projected(&gateway).await;
    traced_move(&ann, &game, &format!("00-{TRACE}-{CALLERS_SPAN}-01")).await.ok();

    let submit = "hexhall.v1.GameService/SubmitAction";
    let mut span = json!({"spanId": CALLERS_SPAN});
    for name in [submit, submit, "command", "append", "project"] {
        span = collector.child_of(&span).await;
        assert_eq!(span["name"], name);
    }
    assert_eq!((&span["links"][0]["traceId"], &span["links"][0]["spanId"]), (&json!(TRACE), &span["parentSpanId"]));
    let exported = json!(*collector.spans.lock().unwrap()).to_string();
    assert!(!exported.contains(&ann.token) && !exported.contains("corner"), "{exported}");
}

#[tokio::test]
async fn a_calls_span_has_the_rpc_attributes_and_is_an_error_only_if_the_server_failed() {
    let collector = Collector::start().await;
    // No node listens there, so a forwarded call is the server's failure.
    let closed = format!("http://{}", TcpListener::bind("127.0.0.1:0").await.unwrap().local_addr().unwrap());
    let app = TestApp::with_env(&["--roles", "gateway", "--command-url", &closed], &collector.variables()).await;
    let ann = app.guest("Ann").await;
    app.anonymous().get("/v1/me").await.refused(401, "MISSING_TOKEN");
    ann.post("/v1/games", json!({})).await.refused(503, "COMMAND_UNAVAILABLE");
    assert!(app.stop().await.success());

    let spans = collector.spans.lock().unwrap().clone();
    for (method, status, error) in [
        ("hexhall.v1.PlayerService/CreateGuest", "OK", None),
        ("hexhall.v1.PlayerService/GetMe", "UNAUTHENTICATED", None),
        ("hexhall.v1.GameService/CreateGame", "UNAVAILABLE", Some("UNAVAILABLE")),
    ] {
        let span = spans.iter().find(|span| span["name"] == method).unwrap();
        let attribute = |key: &str| {
            let found = span["attributes"].as_array().unwrap().iter().find(|attribute| attribute["key"] == key);
            found.and_then(|attribute| attribute["value"]["stringValue"].as_str())
        };
        let keys = ["rpc.system.name", "rpc.method", "rpc.status_code", "rpc.response.status_code", "error.type"];
        assert_eq!(keys.map(attribute), [Some("grpc"), Some(method), Some(status), Some(status), error]);
        assert_eq!(span["status"]["code"] == 2, error.is_some(), "{span}");
    }
}

#[tokio::test]
async fn an_unsampled_or_malformed_traceparent_joins_no_trace_and_a_shutdown_sends_the_rest() {
    let collector = Collector::start().await;
    let [endpoint, protocol, _] = collector.variables();
    let app = TestApp::with_env(&[], &[endpoint, protocol, ("OTEL_BSP_SCHEDULE_DELAY", "3600000")]).await;
    let ann = app.guest("Ann").await;
    for traceparent in [format!("00-{TRACE}-{CALLERS_SPAN}-00"), format!("00-{TRACE}-nonsense"), String::new()] {
        traced_move(&ann, &sandbox(&ann).await, &traceparent).await.ok();
    }
    assert!(app.stop().await.success());
    let spans = collector.spans.lock().unwrap().clone();
    assert_eq!(spans.iter().filter(|span| span["name"] == "hexhall.v1.GameService/SubmitAction").count(), 2);
    assert_eq!(collector.in_trace(), [] as [Value; 0]);
}

#[tokio::test]
async fn a_json_log_is_one_object_a_line_and_names_the_callers_trace() {
    let app = TestApp::with_env(&["--log-format", "JSON"], &[("RUST_LOG", "hexhall=debug")]).await;
    let ann = app.guest("Ann").await;
    traced_move(&ann, &sandbox(&ann).await, &format!("00-{TRACE}-{CALLERS_SPAN}-01")).await.ok();
    assert!(app.stop().await.success());

    let entries: Vec<Value> = app.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let traced = entries.iter().find(|entry| entry["spans"][0]["trace_id"] == TRACE).unwrap();
    assert_eq!((&traced["message"], &traced["code"]), (&json!("answered"), &json!("OK")));
    assert!(!app.log().contains(&ann.token));
}

#[tokio::test]
async fn any_node_reports_the_lag_of_a_projection_that_does_not_run() {
    let app = TestApp::with(&["--roles", "gateway,command"]).await;
    sandbox(&app.guest("Ann").await).await;
    metric_becomes(&app, "hexhall_projection_backlog", |backlog| backlog == 1.0).await;
    metric_becomes(&app, "hexhall_projection_lag_seconds", |lag| lag > 0.0).await;

    let _projection = app.node(&["--roles", "projection"]).await;
    metric_becomes(&app, "hexhall_projection_lag_seconds", |lag| lag == 0.0).await;
}

#[tokio::test]
async fn a_node_that_decides_on_a_stale_game_counts_a_conflict() {
    let first = TestApp::start().await;
    let (second, ann) = (first.node(&[]).await, first.guest("Ann").await);
    let mut game = sandbox(&ann).await;
    game = traced_move(&ann.via(&second), &game, "").await.ok()["game"].take();
    // The first node has not seen that move, and finds a resignation legal as things were.
    let resign = json!({"action": {"resign": {}}});
    ann.post(&format!("/v1/games/{}/actions", game["id"].as_str().unwrap()), resign).await.ok();
    metric_becomes(&first, "hexhall_conflicts_total", |conflicts| conflicts == 1.0).await;
    metric_becomes(&first, "hexhall_records_total", |records| records == 2.0).await;
}

#[tokio::test]
async fn a_queue_reports_who_waits_and_how_long_its_matches_took() {
    let app = TestApp::with(&["--ladder", r#"{"queues": [{"id": "base-3"}]}"#]).await;
    let join = async |name| app.guest(name).await.post("/v1/tickets", json!({"queue": "base-3"})).await.ok();
    join("Ann").await;
    metric_becomes(&app, r#"hexhall_queue_length{queue="base-3"}"#, |length| length == 1.0).await;
    metric_becomes(&app, r#"hexhall_queue_longest_wait_seconds{queue="base-3"}"#, |wait| wait > 0.0).await;
    join("Bob").await;
    join("Cai").await;
    metric_becomes(&app, r#"hexhall_queue_wait_seconds_count{queue="base-3"}"#, |matched| matched == 3.0).await;
    metric_becomes(&app, r#"hexhall_queue_length{queue="base-3"}"#, |length| length == 0.0).await;
}

#[tokio::test]
async fn a_webhook_that_fails_is_counted() {
    let (app, refuses) = (TestApp::with(&["--webhook-networks", "127.0.0.1"]).await, Collector::start().await);
    let studio = app.studio("acme").await;
    let webhooks = format!("/v1/apps/{}/webhooks", studio.id);
    let created = studio.post(&webhooks, json!({"url": refuses.url})).await.ok();
    studio.post(&format!("{webhooks}/{}/ping", created["webhook"]["id"].as_str().unwrap()), json!({})).await.ok();
    metric_becomes(&app, r#"hexhall_webhook_attempts_total{outcome="retrying"}"#, |attempts| attempts > 0.0).await;
}
