//! One port serves everything.

use hexhall_proto::v1::{self as pb, player_service_client::PlayerServiceClient};
use hexhall_service_tests::{Reply, TestApp};
use http::Method;
use prost::Message;
use serde_json::{Value, json};
use tonic_health::pb::{HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient};
use tonic_reflection::pb::v1::{
    ServerReflectionRequest, server_reflection_client::ServerReflectionClient,
    server_reflection_request::MessageRequest, server_reflection_response::MessageResponse,
};

#[tokio::test]
async fn a_guest_made_over_rest_is_the_same_over_grpc_and_grpc_web() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let over_rest = ann.get("/v1/me").await.ok();
    assert_eq!(
        over_rest["player"],
        json!({"id": ann.id, "displayName": "Ann", "guest": true, "bot": false, "deleted": false, "username": ""})
    );

    let over_grpc = PlayerServiceClient::new(ann.grpc()).get_me(pb::GetMeRequest {}).await;
    let over_grpc = over_grpc.unwrap().into_inner();
    assert_eq!(hexhall_proto::json::to_value(&over_grpc), over_rest);

    let request = ann.request(Method::POST, "/hexhall.v1.PlayerService/GetMe");
    let request = request.header("content-type", "application/grpc-web+proto");
    let body = request.body(vec![0; 5]).send().await.unwrap().bytes().await.unwrap();
    let (message, trailers) = body[5..].split_at(over_grpc.encoded_len());
    assert_eq!(message, over_grpc.encode_to_vec());
    assert_eq!(&trailers[5..], b"grpc-status:0\r\n");
}

#[tokio::test]
async fn probes_health_and_reflection_need_no_token() {
    let app = TestApp::start().await;
    let nobody = app.anonymous();
    for path in ["/healthz", "/readyz", "/", "/docs", "/docs/swagger-ui-bundle.js"] {
        assert_eq!(nobody.get(path).await.status, 200, "{path}");
    }

    for service in ["", "hexhall.v1.GameService"] {
        let request = HealthCheckRequest { service: service.into() };
        let health = HealthClient::new(nobody.grpc()).check(request).await.unwrap();
        assert_eq!(health.get_ref().status(), ServingStatus::Serving);
    }

    let request = ServerReflectionRequest {
        host: String::new(),
        message_request: Some(MessageRequest::ListServices(String::new())),
    };
    let mut reflection = ServerReflectionClient::new(nobody.grpc());
    let replies = reflection.server_reflection_info(futures::stream::iter([request])).await;
    let reply = replies.unwrap().get_mut().message().await.unwrap().unwrap();
    let Some(MessageResponse::ListServicesResponse(list)) = reply.message_response else {
        panic!("no list of services");
    };
    assert!(list.service.iter().any(|service| service.name == "hexhall.v1.GameService"));
}

#[tokio::test]
async fn metrics_count_calls_by_their_outcome() {
    let app = TestApp::start().await;
    app.guest("Ann").await.get("/v1/me").await.ok();
    app.anonymous().get("/v1/me").await.refused(401, "MISSING_TOKEN");
    let metrics = app.anonymous().get("/metrics").await.text;
    let method = r#"method="/hexhall.v1.PlayerService/GetMe""#;
    for line in [
        format!(r#"hexhall_calls_total{{{method},code="OK"}} 1"#),
        format!(r#"hexhall_calls_total{{{method},code="UNAUTHENTICATED"}} 1"#),
        format!(r#"hexhall_call_duration_seconds_bucket{{{method},le="+Inf"}} 2"#),
    ] {
        assert!(metrics.lines().any(|found| found == line), "{line} in {metrics}");
    }
}

#[tokio::test]
async fn a_page_of_any_origin_may_call_unless_origins_are_listed() {
    let preflight = async |app: &TestApp, origin: &str| {
        let request = app.anonymous().request(Method::OPTIONS, "/v1/me");
        let request = (request.header("origin", origin))
            .header("access-control-request-method", "PATCH")
            .header("access-control-request-headers", "authorization");
        Reply::to(request).await.headers
    };
    let open = TestApp::start().await;
    let headers = preflight(&open, "https://a.example").await;
    assert_eq!(headers["access-control-allow-origin"], "*");
    assert_eq!(headers["access-control-allow-methods"], "PATCH");
    assert_eq!(headers["access-control-allow-headers"], "authorization");
    let error = open.anonymous().get("/v1/me").await;
    assert_eq!(error.headers["access-control-allow-origin"], "*");

    let listed = open.node(&["--cors-origins", "https://A.example/"]).await;
    let headers = preflight(&listed, "https://a.example").await;
    assert_eq!(headers["access-control-allow-origin"], "https://a.example");
    let headers = preflight(&listed, "https://b.example").await;
    assert!(!headers.contains_key("access-control-allow-origin"));
}

#[tokio::test]
async fn the_openapi_file_describes_every_rpc_and_refers_to_nothing_missing() {
    let app = TestApp::start().await;
    let reply = app.anonymous().get("/openapi.json").await;
    let document = reply.ok();
    let paths = document["paths"].as_object().unwrap().values();
    let operations: Vec<&Value> = paths.flat_map(|path| path.as_object().unwrap().values()).collect();
    for service in hexhall_proto::descriptors().services() {
        for rpc in service.methods() {
            if rpc.is_client_streaming() {
                let schema = format!("#/components/schemas/{}", rpc.input().name());
                assert_eq!(document["x-websocket"]["request"]["$ref"], schema);
                continue;
            }
            let found: Vec<_> = operations.iter().filter(|op| op["operationId"] == rpc.name()).collect();
            assert_eq!(found.len(), 1, "{}", rpc.name());
            assert_ne!(found[0]["summary"], "");
        }
    }
    for reference in reply.text.split("\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some_and(Value::is_object), "{pointer}");
    }
}

#[tokio::test]
async fn a_node_with_only_background_roles_answers_only_probes() {
    let app = TestApp::with(&["--roles", "projection, Matchmaking"]).await;
    assert_eq!(app.anonymous().get("/readyz").await.status, 200);
    app.anonymous().post("/v1/guests", json!({})).await.refused(404, "NO_SUCH_ROUTE");
}
