//! Forgotten passwords, and forgotten guests.

use hexhall_service_tests::{TestApp, eventually};
use serde_json::json;

use crate::{PASSWORD, holds, log_in, sign_up};

#[tokio::test]
async fn a_recovery_code_sets_a_password_once_and_ends_every_other_way_in() {
    let app = TestApp::start().await;
    let ann = app.logged_in(&sign_up(&app, "ann").await.ok());
    let script = ann.scoped(&["play"]).await;
    ann.post("/v1/me/recovery-codes", json!({"password": "a guess"})).await.refused(403, "WRONG_PASSWORD");
    let codes = async || ann.post("/v1/me/recovery-codes", json!({"password": PASSWORD})).await.ok()["codes"].take();
    let (replaced, codes) = (codes().await, codes().await);
    let code = codes[9].as_str().unwrap();
    assert!(!holds(&app.dump().await, &code.replace('-', "")));

    sign_up(&app, "bob").await.ok();
    let recover = async |username: &str, code: &str, password: &str| {
        app.anonymous()
            .post("/v1/sessions/recover", json!({"username": username, "code": code, "newPassword": password}))
            .await
    };
    recover("ann", replaced[0].as_str().unwrap(), "new password").await.refused(401, "WRONG_RECOVERY_CODE");
    recover("bob", code, "new password").await.refused(401, "WRONG_RECOVERY_CODE");
    recover("ann", code, "short").await.refused(400, "INVALID_PASSWORD");
    let from_paper = code.to_uppercase().replace('-', " ").replace('0', "O").replace('1', "l");
    assert_eq!(app.logged_in(&recover("ANN", &from_paper, "new password").await.ok()).id, ann.id);

    recover("ann", code, "third password").await.refused(401, "WRONG_RECOVERY_CODE");
    log_in(&app, "ann").await.refused(401, "WRONG_CREDENTIALS");
    for old in [ann, script] {
        old.get("/v1/me").await.refused(401, "INVALID_TOKEN");
    }
}

#[tokio::test]
async fn only_unused_guests_are_erased_and_only_if_the_operator_asks() {
    let app = TestApp::start().await;
    let (gone, back) = (app.guest("Gone").await, app.guest("Back").await);
    let account = app.logged_in(&sign_up(&app, "ann").await.ok());
    sqlx::query("UPDATE players SET seen_time = now() - interval '91 days'").execute(&app.pool().await).await.unwrap();
    app.restart().await;
    back.get("/v1/me").await.ok();
    let is_deleted =
        async |id: &str| app.anonymous().get(&format!("/v1/players/{id}")).await.ok()["player"]["deleted"] == true;
    assert!(!is_deleted(&gone.id).await);

    let _sweeper = app.node(&["--erase-guests-after", "90d"]).await;
    eventually("the guest is erased", async || is_deleted(&gone.id).await.then_some(())).await;
    assert!(!is_deleted(&back.id).await && !is_deleted(&account.id).await);
}
