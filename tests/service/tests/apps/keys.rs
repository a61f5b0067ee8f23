use hexhall_service_tests::{Client, TestApp, eventually};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{id, own, user};

fn holder(app: &TestApp, studio: &Client, created: &Value) -> Client {
    app.client(&studio.id, created["secret"].as_str().unwrap())
}

#[tokio::test]
async fn an_app_gets_the_same_player_for_the_same_user_id_and_another_app_does_not() {
    let app = TestApp::start().await;
    let (acme, rival) = (app.studio("acme").await, app.studio("rival").await);
    let (phone, laptop) = (user(&app, &acme, "u1").await, user(&app, &acme, "u1").await);
    assert_eq!(phone.id, laptop.id);
    assert_ne!(user(&app, &rival, "u1").await.id, phone.id);
    let me = phone.get("/v1/me").await.ok();
    assert_eq!((&me["appId"], &me["player"]["guest"]), (&json!(acme.id), &json!(false)));

    let mint = own(&acme, "player-tokens");
    rival.post(&mint, json!({"userId": "u1"})).await.refused(403, "OTHER_APP");
    acme.post(&mint, json!({})).await.refused(400, "INVALID_FIELD");
    acme.post(&mint, json!({"userId": "u1", "displayName": "Uma"})).await.ok();
    assert_eq!(phone.get("/v1/me").await.ok()["player"]["displayName"], "Uma");

    phone.post("/v1/me/delete", json!({})).await.ok();
    assert_ne!(user(&app, &acme, "u1").await.id, phone.id);
}

#[tokio::test]
async fn a_sign_up_may_name_an_app_that_exists() {
    let app = TestApp::start().await;
    let acme = app.studio("acme").await;
    let sign_up = async |id: &str| app.anonymous().post("/v1/guests", json!({"appId": id})).await;
    let guest = app.logged_in(&sign_up(&acme.id).await.ok());
    assert_eq!(guest.get("/v1/me").await.ok()["appId"], acme.id);
    sign_up(&Uuid::new_v4().to_string()).await.refused(404, "APP_NOT_FOUND");
}

#[tokio::test]
async fn a_key_does_only_what_its_scopes_allow_and_cannot_get_more() {
    let app = TestApp::start().await;
    let acme = app.studio("acme").await;
    let keys = own(&acme, "keys");
    let first = format!("{keys}/{}", id(&acme.get(&keys).await.ok()["keys"][0]));
    let request = json!({"scopes": ["keys", "Players"], "requestId": "r1"});
    let lost = acme.post(&keys, request.clone()).await.ok();
    let created = acme.post(&keys, request.clone()).await.ok();
    assert_eq!(created["key"], lost["key"]);
    assert_eq!(created["key"]["scopes"], json!(["SCOPE_PLAYERS", "SCOPE_KEYS"]));
    holder(&app, &acme, &lost).get(&keys).await.refused(401, "INVALID_TOKEN");

    let narrow = holder(&app, &acme, &created);
    user(&app, &narrow, "u1").await;
    narrow.get(&own(&acme, "webhooks")).await.refused(403, "MISSING_SCOPE");
    narrow.get("/v1/moderation/reports").await.refused(403, "MISSING_SCOPE");
    narrow.post(&keys, json!({"scopes": ["webhooks"]})).await.refused(403, "MISSING_SCOPE");
    narrow.post(&format!("{first}/rotate"), json!({"grace": 0})).await.refused(403, "MISSING_SCOPE");
    narrow.delete(&first).await.refused(403, "MISSING_SCOPE");
    assert_ne!(narrow.post(&keys, request).await.ok()["key"], created["key"]);
    acme.post(&keys, json!({"scopes": []})).await.refused(400, "INVALID_FIELD");
    assert!(!acme.get(&keys).await.text.contains("hxk_"));
}

#[tokio::test]
async fn a_rotated_key_works_through_its_grace_and_a_revoked_one_stops() {
    let app = TestApp::start().await;
    let first = app.studio("acme").await;
    let keys = own(&first, "keys");
    let rotate = format!("{keys}/{}/rotate", id(&first.get(&keys).await.ok()["keys"][0]));
    let rotated = first.post(&rotate, json!({})).await.ok();
    let second = holder(&app, &first, &rotated);
    assert!(first.get(&keys).await.ok()["keys"][1]["expireTime"].is_string());
    second.post(&rotate, json!({"grace": "0s"})).await.ok();
    first.get(&keys).await.refused(401, "TOKEN_EXPIRED");

    app.admin(&["key", "revoke", "--app", "acme", &id(&rotated["key"])]).await;
    let refused = async || Some(second.get(&keys).await).filter(|reply| reply.status != 200);
    eventually("the server has heard", refused).await.refused(401, "INVALID_TOKEN");

    let made = app.admin(&["key", "create", "--app", &first.id, "--scopes", "games, keys"]).await;
    let replaced = app.admin(&["key", "rotate", "--app", "acme", &id(&made["key"])]).await;
    assert_eq!(replaced["key"]["scopes"], json!(["SCOPE_GAMES", "SCOPE_KEYS"]));
    let listed = holder(&app, &first, &replaced).get(&keys).await.ok();
    assert_eq!(app.admin(&["key", "list", "--app", "acme"]).await["keys"], listed["keys"]);
    assert!(!app.run(&["admin", "app", "create", "acme"]).await.status.success());
}
