//! Input as people send it is read, and what is wrong gets a 4xx that names the cause.

use hexhall_proto::v1::{self as pb, player_service_client::PlayerServiceClient};
use hexhall_service_tests::{Client, Reply, TestApp, reason};
use http::Method;
use serde_json::json;
use tonic::{Code, Request, client::Grpc};

async fn post_guest(client: &Client, body: impl Into<reqwest::Body>) -> Reply {
    let request = client.request(Method::POST, "/v1/guests");
    let as_curl_sends_it = request.header("content-type", "application/x-www-form-urlencoded");
    Reply::to(as_curl_sends_it.body(body)).await
}

async fn player_count(app: &TestApp) -> i64 {
    let query = sqlx::query_scalar("SELECT count(*) FROM players");
    query.fetch_one(&app.pool().await).await.unwrap()
}

#[tokio::test]
async fn a_request_is_read_as_people_really_send_it() {
    let app = TestApp::start().await;
    let nobody = app.anonymous();
    let utf16 = "\u{feff}{\"displayName\": \"Zoë\"}".encode_utf16().flat_map(u16::to_le_bytes);
    for body in [
        "\u{feff}{\r\n\t\"display_name\": \" Zoë \"\r\n}\r\n".into(),
        "{\"DisplayName\": \"Zoe\u{308}\", \"bot\": \"false\", \"appId\": null}".into(),
        Vec::from_iter(utf16),
    ] {
        assert_eq!(post_guest(&nobody, body).await.ok()["player"]["displayName"], "Zoë");
    }
    let guest = app.logged_in(&post_guest(&nobody, "").await.ok());

    let path = format!("/v1/players/{}/", guest.id.to_uppercase());
    assert_eq!(nobody.get(&path).await.ok()["player"]["displayName"], "Guest");
    guest.get("/v1/sessions?page_size=1&pageToken=").await.ok();
    guest.get("/v1/sessions?pageSize=").await.ok();
    let sloppy = format!("bearer  \"{}\"", guest.token);
    Reply::to(nobody.request(Method::GET, "/v1/me").header("authorization", sloppy)).await.ok();
}

#[tokio::test]
async fn a_bad_body_is_refused_by_its_cause_and_nothing_is_stored() {
    let app = TestApp::start().await;
    let nobody = app.anonymous();
    let huge = json!({"displayName": "a".repeat(2 << 20)}).to_string();
    let deep = "[".repeat(100_000);
    for (body, status, expected, cause) in [
        ("{\"displayName\": ", 400, "MALFORMED_JSON", "line 1"),
        ("displayName=Ann", 400, "MALFORMED_JSON", "column 1"),
        ("[]", 400, "INVALID_FIELD", "an object"),
        ("{\"nickname\": \"Ann\"}", 400, "UNKNOWN_FIELD", "nickname"),
        ("{\"displayName\": [\"Ann\"]}", 400, "INVALID_FIELD", "displayName"),
        ("{\"displayName\": \"A\\u0000\"}", 400, "INVALID_FIELD", "NUL"),
        ("{\"displayName\": \"A\\ud800\"}", 400, "MALFORMED_JSON", "escape"),
        ("{\"displayName\": \"A\\u001b\"}", 400, "INVALID_NAME", "U+001B"),
        ("{\"appId\": \"acme\"}", 400, "INVALID_FIELD", "appId"),
        (&deep, 400, "MALFORMED_JSON", "deeper"),
        (&huge, 413, "BODY_TOO_LARGE", "131072"),
    ] {
        let message = post_guest(&nobody, body.to_owned()).await.refused(status, expected);
        assert!(message.contains(cause), "{message}");
    }
    let late = json!({"device": "d".repeat(101)});
    nobody.post("/v1/guests", late).await.refused(400, "INVALID_FIELD");
    assert_eq!(player_count(&app).await, 0);
}

#[tokio::test]
async fn a_bad_route_query_or_token_is_refused_by_its_cause() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    for (path, status, expected, cause) in [
        ("/v1/nothing", 404, "NO_SUCH_ROUTE", "/v1/nothing"),
        ("/nothing", 404, "NO_SUCH_ROUTE", "/docs"),
        ("/v1/guests", 405, "METHOD_NOT_ALLOWED", "POST"),
        ("/v1/players/7", 400, "INVALID_FIELD", "UUID"),
        ("/v1/players/%ff%00", 400, "INVALID_FIELD", "id"),
        ("/v1/players/7?id=8", 400, "INVALID_FIELD", "more than once"),
        ("/v1/sessions?limit=1", 400, "UNKNOWN_FIELD", "pageSize"),
        ("/v1/sessions?pageSize=-1", 400, "INVALID_FIELD", "negative"),
        ("/v1/sessions?pageSize=99999999999", 400, "INVALID_FIELD", "32 bits"),
        ("/v1/sessions?pageSize=1&page_size=2", 400, "INVALID_FIELD", "more than once"),
        ("/v1/sessions?pageToken=x", 400, "INVALID_FIELD", "nextPageToken"),
    ] {
        let message = ann.get(path).await.refused(status, expected);
        assert!(message.contains(cause), "{path}: {message}");
    }

    let missing = app.anonymous().get("/v1/me").await;
    assert_eq!(missing.headers["www-authenticate"], "Bearer");
    let error = &missing.json()["error"];
    assert_eq!((&error["code"], &error["status"]), (&json!(401), &json!("UNAUTHENTICATED")));
    assert_eq!(error["details"][0]["@type"], "type.googleapis.com/google.rpc.ErrorInfo");
    for token in ["nonsense", "hxa_nonsense", "hxk_nonsense", "two words"] {
        let message = app.client("", token).get("/v1/me").await.refused(401, "INVALID_TOKEN");
        assert!(!message.contains(token));
    }
}

#[tokio::test]
async fn bad_input_over_grpc_is_the_clients_fault_too() {
    let app = TestApp::start().await;
    let mut players = PlayerServiceClient::new(app.anonymous().grpc());
    let guest = |display_name: String, device: &str| pb::CreateGuestRequest {
        display_name,
        device: device.into(),
        ..Default::default()
    };
    for (request, expected) in [
        (guest("a".repeat(41), ""), "INVALID_NAME"),
        (guest("Ann".into(), "a\0b"), "INVALID_FIELD"),
        (guest("a".repeat(5 << 20), ""), "BODY_TOO_LARGE"),
    ] {
        let status = players.create_guest(request).await.unwrap_err();
        assert_eq!((status.code(), reason(&status).as_str()), (Code::InvalidArgument, expected));
    }
    let status = players.get_me(pb::GetMeRequest {}).await.unwrap_err();
    assert_eq!((status.code(), reason(&status).as_str()), (Code::Unauthenticated, "MISSING_TOKEN"));

    // Field 1 is a number here, where the server expects a string.
    let mut raw = Grpc::new(app.anonymous().grpc());
    raw.ready().await.unwrap();
    let path = "/hexhall.v1.PlayerService/CreateGuest".parse().unwrap();
    let codec = tonic_prost::ProstCodec::<u32, ()>::default();
    let status = raw.unary(Request::new(7), path, codec).await.unwrap_err();
    assert_eq!((status.code(), reason(&status).as_str()), (Code::InvalidArgument, "MALFORMED_MESSAGE"));
    assert_eq!(player_count(&app).await, 0);
}
