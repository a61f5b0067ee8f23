use hexhall_service_tests::{Client, TestApp, eventually};
use serde_json::{Value, json};

use crate::{
    id, own,
    receiver::{Answer, Receiver},
    seat, user,
};

pub(crate) const ALLOW_LOOPBACK: [&str; 2] = ["--webhook-networks", "127.0.0.1"];

/// Registers a webhook, and returns its path.
pub(crate) async fn register(studio: &Client, receiver: &Receiver, events: &[&str]) -> String {
    let body = json!({"url": receiver.url, "events": events});
    let created = studio.post(&own(studio, "webhooks"), body).await.ok();
    own(studio, &format!("webhooks/{}", id(&created["webhook"])))
}

pub(crate) async fn ping(studio: &Client, webhook: &str) -> String {
    id(&studio.post(&format!("{webhook}/ping"), json!({})).await.ok()["delivery"])
}

pub(crate) async fn logged(studio: &Client, webhook: &str, wanted: impl Fn(&Value) -> bool) -> Value {
    eventually("the log shows it", async || {
        let log = studio.get(&format!("{webhook}/deliveries")).await.ok();
        log["deliveries"].as_array().unwrap().iter().find(|entry| wanted(entry)).cloned()
    })
    .await
}

#[tokio::test]
async fn an_app_hears_of_a_game_from_its_match_to_its_end_with_nothing_hidden() {
    let app = TestApp::with(&ALLOW_LOOPBACK).await;
    let acme = app.studio("acme").await;
    let (everything, endings) = (Receiver::start(Answer::Accept).await, Receiver::start(Answer::Accept).await);
    register(&acme, &everything, &[]).await;
    register(&acme, &endings, &["game_ended"]).await;
    let (ann, bob, cai) =
        (user(&app, &acme, "ann").await, user(&app, &acme, "bob").await, user(&app, &acme, "cai").await);
    let game = seat(&acme, &[&ann, &bob, &cai], json!({"requireJoin": true, "private": true})).await;

    assert_eq!(everything.data_of("match_found").await["players"].as_array().unwrap().len(), 3);
    for player in [&ann, &bob, &cai] {
        player.post(&format!("/v1/games/{game}/join"), json!({})).await.ok();
    }
    assert_eq!(everything.data_of("game_started").await["game"]["id"], game);
    let turn = everything.data_of("your_turn").await;
    assert_eq!(turn["players"], json!([{"playerId": ann.id, "userId": "ann", "seat": 0}]));
    assert_eq!(turn["game"]["seats"][1]["player"]["displayName"], "BOB");

    let invite = ann.get(&format!("/v1/games/{game}")).await.ok()["game"]["inviteCode"].take();
    acme.post(&format!("/v1/moderation/games/{game}/abort"), json!({"reason": "test"})).await.ok();
    assert_eq!(everything.data_of("game_ended").await["game"]["status"], "GAME_STATUS_ABORTED");
    endings.data_of("game_ended").await;
    assert!(endings.requests().iter().all(|request| request.body["type"] == "game_ended"));
    for request in everything.requests() {
        assert!(!request.body.to_string().contains(invite.as_str().unwrap()));
        for seat in request.body["data"]["game"]["seats"].as_array().unwrap() {
            assert_eq!((&seat["cards"], &seat["developmentCards"]), (&json!({}), &json!({})));
        }
    }

    let count = async || {
        let query = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM webhook_deliveries");
        query.fetch_one(&app.pool().await).await.unwrap()
    };
    let before = count().await;
    assert!(app.run(&["rebuild"]).await.status.success());
    assert_eq!(count().await, before, "a rebuild sends nothing");
}

#[tokio::test]
async fn in_a_shared_game_each_app_learns_only_its_own_users_ids() {
    let app = TestApp::with(&ALLOW_LOOPBACK).await;
    let mut sides = Vec::new();
    for name in ["acme", "rival"] {
        let (studio, receiver) = (app.studio(name).await, Receiver::start(Answer::Accept).await);
        register(&studio, &receiver, &[]).await;
        let login = studio.post(&own(&studio, "player-tokens"), json!({"userId": name})).await.ok();
        sides.push((app.logged_in(&login), receiver));
    }
    let host = app.guest("Host").await;
    let game = id(&host.post("/v1/games", json!({"players": 3})).await.ok()["game"]);
    for (player, _) in &sides {
        player.post(&format!("/v1/games/{game}/join"), json!({})).await.ok();
    }
    for ((_, receiver), (own, other)) in sides.iter().zip([("acme", "rival"), ("rival", "acme")]) {
        let started = receiver.data_of("game_started").await;
        assert_eq!(started["players"][0]["userId"], own);
        assert!(!started.to_string().contains(other));
    }
}

#[tokio::test]
async fn a_player_is_warned_of_a_deadline_unless_they_move_first() {
    let app = TestApp::with(&ALLOW_LOOPBACK).await;
    let (acme, receiver) = (app.studio("acme").await, Receiver::start(Answer::Accept).await);
    register(&acme, &receiver, &["deadline_near"]).await;
    let (ann, bob, cai) =
        (user(&app, &acme, "ann").await, user(&app, &acme, "bob").await, user(&app, &acme, "cai").await);
    let game = format!("/v1/games/{}", seat(&acme, &[&ann, &bob, &cai], json!({})).await);
    let pool = app.pool().await;
    let only_warning_is_for = async |player: &Client| {
        let query = "SELECT players[1]::text FROM webhook_deliveries WHERE deadline - next_attempt_time = '1 hour'";
        let check = async || {
            let warned: Vec<String> = sqlx::query_scalar(query).fetch_all(&pool).await.unwrap();
            (warned == [player.id.clone()]).then_some(())
        };
        eventually("one warning is queued", check).await;
    };
    only_warning_is_for(&ann).await;
    for _settlement_and_road in 0..2 {
        let action = ann.get(&game).await.ok()["game"]["you"]["legalActions"][0].take();
        ann.post(&format!("{game}/actions"), json!({"action": action})).await.ok();
    }
    only_warning_is_for(&bob).await;
    assert!(receiver.requests().is_empty());

    let a_day_later = sqlx::query("UPDATE webhook_deliveries SET next_attempt_time = now()");
    a_day_later.execute(&pool).await.unwrap();
    let warning = receiver.data_of("deadline_near").await;
    assert_eq!(warning["players"][0]["userId"], "bob");
    assert_eq!(warning["deadlineTime"], warning["game"]["deadlines"][0]["time"]);
}

#[tokio::test]
async fn nothing_is_lost_while_the_receiver_fails_or_the_server_is_killed_mid_delivery() {
    let app = TestApp::with(&[&ALLOW_LOOPBACK[..], &["--webhook-timeout", "3s"]].concat()).await;
    let (acme, receiver) = (app.studio("acme").await, Receiver::start(Answer::Fail).await);
    let webhook = register(&acme, &receiver, &[]).await;
    let refused = ping(&acme, &webhook).await;
    let entry = logged(&acme, &webhook, |entry| entry["responseStatus"] == 502).await;
    assert_eq!(entry["status"], "DELIVERY_STATUS_PENDING");

    receiver.answer(Answer::Hang);
    let cut_off = ping(&acme, &webhook).await;
    receiver.wait_for("an attempt is under way", |request| request.id == cut_off).await;
    app.kill();
    receiver.answer(Answer::Accept);
    app.restart().await;

    for id in [refused, cut_off] {
        receiver.wait_for("it arrives", |request| request.id == id && request.accepted).await;
        let done = |entry: &Value| entry["id"] == id && entry["status"] == "DELIVERY_STATUS_DELIVERED";
        assert!(logged(&acme, &webhook, done).await["attempts"].as_i64().unwrap() > 1);
    }
}

#[tokio::test]
async fn a_delivery_whose_attempts_are_used_up_can_be_sent_again() {
    let app = TestApp::with(&ALLOW_LOOPBACK).await;
    let (acme, receiver) = (app.studio("acme").await, Receiver::start(Answer::Fail).await);
    let webhook = register(&acme, &receiver, &[]).await;
    ping(&acme, &webhook).await;
    let days_later = sqlx::query("UPDATE webhook_deliveries SET attempts = 100");
    days_later.execute(&app.pool().await).await.unwrap();
    logged(&acme, &webhook, |entry| entry["status"] == "DELIVERY_STATUS_FAILED").await;
    for (status, count) in [("failed", 1), ("pending", 0), ("delivered", 0)] {
        let log = acme.get(&format!("{webhook}/deliveries?status={status}")).await.ok();
        assert_eq!(log["deliveries"].as_array().unwrap().len(), count, "{status}");
    }
    receiver.answer(Answer::Accept);
    assert_eq!(acme.post(&format!("{webhook}/deliveries/retry"), json!({})).await.ok()["count"], 1);
    receiver.data_of("ping").await;
    acme.delete(&webhook).await.ok();
    acme.get(&format!("{webhook}/deliveries")).await.refused(404, "WEBHOOK_NOT_FOUND");
}

#[tokio::test]
async fn a_receiver_that_never_answers_delays_no_other() {
    // The timeout outlasts the test, so the stuck lanes never come free.
    let app = TestApp::with(&[&ALLOW_LOOPBACK[..], &["--webhook-timeout", "10m"]].concat()).await;
    let acme = app.studio("acme").await;
    let (stuck, quick) = (Receiver::start(Answer::Hang).await, Receiver::start(Answer::Accept).await);
    let (to_stuck, to_quick) = (register(&acme, &stuck, &[]).await, register(&acme, &quick, &[]).await);
    for _ in 0..40 {
        ping(&acme, &to_stuck).await;
    }
    eventually("its lanes are full", async || (stuck.requests().len() >= 8).then_some(())).await;
    ping(&acme, &to_quick).await;
    quick.data_of("ping").await;
    assert_eq!(stuck.requests().len(), 8);
}

#[tokio::test]
async fn loopback_is_refused_unless_allowed_and_a_redirect_is_never_followed() {
    let strict = TestApp::start().await;
    let (acme, target) = (strict.studio("acme").await, Receiver::start(Answer::Accept).await);
    for url in [target.url.clone(), target.url.replace("127.0.0.1", "localhost")] {
        acme.post(&own(&acme, "webhooks"), json!({"url": url})).await.refused(400, "PRIVATE_ADDRESS");
    }

    // What a lenient gateway let in is still refused by the node that delivers.
    let gateway = strict.node(&[&ALLOW_LOOPBACK[..], &["--roles", "gateway"]].concat()).await;
    let acme = acme.via(&gateway);
    let direct = register(&acme, &target, &[]).await;
    ping(&acme, &direct).await;
    logged(&acme, &direct, |entry| entry["error"].as_str().unwrap().contains("private")).await;
    acme.delete(&direct).await.ok();

    strict.kill();
    let _lenient = strict.node(&ALLOW_LOOPBACK).await;
    let redirecting = Receiver::start(Answer::Redirect(target.url.clone())).await;
    let indirect = register(&acme, &redirecting, &[]).await;
    ping(&acme, &indirect).await;
    logged(&acme, &indirect, |entry| entry["responseStatus"] == 307).await;
    assert!(target.requests().is_empty());
}
