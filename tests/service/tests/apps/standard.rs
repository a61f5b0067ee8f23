//! What Standard Webhooks asks of a sender. CI also checks the signatures with that standard's own library.

use std::time::{Duration, SystemTime};

use hexhall_service_tests::{Client, TestApp, eventually};
use prost_types::Timestamp;
use serde_json::{Value, json};

use crate::{
    id, own,
    receiver::{Answer, Receiver},
    seat, user,
    webhooks::{ALLOW_LOOPBACK, logged, ping, register},
};

fn time(value: &Value) -> SystemTime {
    value.as_str().unwrap().parse::<Timestamp>().unwrap().try_into().unwrap()
}

async fn describe(studio: &Client, webhook: &str) -> Value {
    let list = studio.get(&own(studio, "webhooks")).await.ok();
    list["webhooks"].as_array().unwrap().iter().find(|listed| webhook.ends_with(&id(listed))).unwrap().clone()
}

#[tokio::test]
async fn a_receiver_that_is_gone_hears_nothing_until_its_webhook_is_enabled() {
    let app = TestApp::with(&ALLOW_LOOPBACK).await;
    let acme = app.studio("acme").await;
    let (gone, witness) = (Receiver::start(Answer::Gone).await, Receiver::start(Answer::Accept).await);
    let (webhook, to_witness) = (register(&acme, &gone, &[]).await, register(&acme, &witness, &[]).await);
    let held = ping(&acme, &webhook).await;
    logged(&acme, &webhook, |entry| entry["responseStatus"] == 410).await;
    assert!(describe(&acme, &webhook).await["disableTime"].is_string());
    assert!(describe(&acme, &to_witness).await["disableTime"].is_null());
    for call in ["ping", "deliveries/retry"] {
        acme.post(&format!("{webhook}/{call}"), json!({})).await.refused(400, "WEBHOOK_DISABLED");
    }

    // The ping is due again before the game begins, so by the witness's news it has been passed over.
    let a_while_later = sqlx::query("UPDATE webhook_deliveries SET next_attempt_time = now()");
    a_while_later.execute(&app.pool().await).await.unwrap();
    let players = [user(&app, &acme, "ann").await, user(&app, &acme, "bob").await, user(&app, &acme, "cai").await];
    seat(&acme, &players.each_ref(), json!({})).await;
    witness.data_of("game_started").await;
    let log = acme.get(&format!("{webhook}/deliveries")).await.ok();
    assert_eq!((log["deliveries"].as_array().unwrap().len(), &log["deliveries"][0]["attempts"]), (1, &json!(1)));

    gone.answer(Answer::Accept);
    for _repeat in 0..2 {
        let enabled = acme.post(&format!("{webhook}/enable"), json!({})).await.ok();
        assert!(enabled["webhook"]["disableTime"].is_null());
    }
    gone.wait_for("what was held back arrives", |request| request.id == held && request.accepted).await;
}

#[tokio::test]
async fn what_a_webhook_has_held_for_a_week_is_dropped_and_so_is_an_expired_secret() {
    let app = TestApp::with(&ALLOW_LOOPBACK).await;
    let (acme, gone) = (app.studio("acme").await, Receiver::start(Answer::Gone).await);
    let webhook = register(&acme, &gone, &[]).await;
    ping(&acme, &webhook).await;
    logged(&acme, &webhook, |entry| entry["responseStatus"] == 410).await;
    acme.post(&format!("{webhook}/rotate"), json!({"grace": "0s"})).await.ok();
    let pool = app.pool().await;
    sqlx::query("UPDATE webhooks SET disable_time = now() - interval '8 days'").execute(&pool).await.unwrap();

    app.restart().await;
    let swept = "SELECT FROM webhooks WHERE old_secret IS NULL AND NOT EXISTS (SELECT FROM webhook_deliveries)";
    eventually("a starting node sweeps", async || sqlx::query(swept).fetch_optional(&pool).await.unwrap()).await;
}

#[tokio::test]
async fn a_busy_receiver_is_left_alone_for_as_long_as_it_asks_up_to_an_hour() {
    let app = TestApp::with(&ALLOW_LOOPBACK).await;
    let (acme, receiver) = (app.studio("acme").await, Receiver::start(Answer::Accept).await);
    let webhook = register(&acme, &receiver, &[]).await;
    for (header, seconds) in [("600", 600), ("Fri, 31 Dec 9999 23:59:59 GMT", 3600), ("31536000", 3600)] {
        receiver.answer(Answer::Busy(header));
        let (before, wait) = (SystemTime::now(), Duration::from_secs(seconds));
        let delivery = ping(&acme, &webhook).await;
        let entry = logged(&acme, &webhook, |entry| entry["id"] == delivery && entry["responseStatus"] == 429).await;
        let next = time(&entry["nextAttemptTime"]);
        assert!((before + wait..=SystemTime::now() + wait).contains(&next), "{header}: {entry}");
    }

    receiver.answer(Answer::Busy("whenever"));
    let delivery = ping(&acme, &webhook).await;
    logged(&acme, &webhook, |entry| entry["id"] == delivery && entry["attempts"].as_i64() > Some(1)).await;
}

#[tokio::test]
async fn after_a_rotation_the_old_secret_signs_too_for_its_grace_period() {
    let app = TestApp::with(&ALLOW_LOOPBACK).await;
    let (acme, receiver) = (app.studio("acme").await, Receiver::start(Answer::Accept).await);
    let webhook = register(&acme, &receiver, &[]).await;
    let rotate = async |request| acme.post(&format!("{webhook}/rotate"), request).await;
    let signatures = async || {
        let delivery = ping(&acme, &webhook).await;
        receiver.wait_for("the ping arrives", |request| request.id == delivery).await.signature.split(' ').count()
    };
    assert_eq!(signatures().await, 1);

    let (before, day) = (SystemTime::now(), Duration::from_hours(24));
    let rotated = rotate(json!({"requestId": "first"})).await.ok();
    assert!((before + day..=SystemTime::now() + day).contains(&time(&rotated["webhook"]["oldSecretExpireTime"])));
    assert_eq!(describe(&acme, &webhook).await, rotated["webhook"]);
    assert_eq!(signatures().await, 2);
    assert_eq!(rotate(json!({"requestId": "first"})).await.ok(), rotated);

    assert_ne!(rotate(json!({"requestId": "second"})).await.ok()["secret"], rotated["secret"]);
    assert_eq!(signatures().await, 2);
    rotate(json!({"grace": "0s"})).await.ok();
    assert_eq!(signatures().await, 1);
    assert!(describe(&acme, &webhook).await["oldSecretExpireTime"].is_null());
    for grace in ["-1s", "2592001s"] {
        rotate(json!({"grace": grace})).await.refused(400, "INVALID_FIELD");
    }
}
