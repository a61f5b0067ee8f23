//! Evidence that outlasts a deletion, and what a moderator can do short of a ban.

use hexhall_service_tests::{Client, TestApp, eventually};
use serde_json::{Value, json};

use crate::{
    id, own,
    receiver::{Answer, Receiver},
    seat, user,
};

/// Ann's report of what Zanzibar said in their game, after which he has deleted himself.
async fn fled(app: &TestApp, acme: &Client) -> (Client, Client, String) {
    let [ann, rude, cai] =
        [user(app, acme, "ann").await, user(app, acme, "zanzibar").await, user(app, acme, "cai").await];
    let game = seat(acme, &[&ann, &rude, &cai], json!({})).await;
    for (player, text) in [(&rude, "quokka"), (&ann, "stop that")] {
        player.post(&format!("/v1/games/{game}/chat"), json!({"text": text})).await.ok();
    }
    let filed = ann.post("/v1/reports", json!({"playerId": rude.id, "gameId": game})).await.ok()["report"].take();
    let path = format!("/v1/moderation/reports/{}", id(&filed));
    assert_eq!((&filed["userId"], &acme.get(&path).await.ok()["report"]["userId"]), (&json!(""), &json!("zanzibar")));
    rude.post("/v1/me/delete", json!({})).await.ok();
    (ann, rude, path)
}

async fn act(moderator: &Client, verb: &str, player: &Client, mut body: Value) -> hexhall_service_tests::Reply {
    body["reason"] = "be kind".into();
    moderator.post(&format!("/v1/moderation/players/{}/{verb}", player.id), body).await
}

#[tokio::test]
async fn deleting_oneself_neither_empties_a_report_nor_escapes_its_ban() {
    let app = TestApp::with(&["--webhook-networks", "127.0.0.1"]).await;
    let (acme, receiver) = (app.studio("acme").await, Receiver::start(Answer::Accept).await);
    acme.post(&own(&acme, "webhooks"), json!({"url": receiver.url, "events": ["report_filed"]})).await.ok();
    let (ann, rude, report) = fled(&app, &acme).await;
    let read = acme.get(&report).await.ok();
    assert_eq!(receiver.data_of("report_filed").await["reportId"], read["report"]["id"]);
    assert_eq!(
        [&read["report"]["playerName"], &read["chat"][0]["text"], &read["chat"][1]["text"]],
        ["ZANZIBAR", "quokka", "stop that"]
    );

    let mint = async || acme.post(&own(&acme, "player-tokens"), json!({"userId": "zanzibar"})).await;
    let back = app.logged_in(&mint().await.ok());
    act(&acme, "ban", &rude, json!({"duration": "7d"})).await.ok();
    back.get("/v1/me").await.refused(403, "BANNED");
    mint().await.refused(403, "BANNED");

    acme.post(&format!("{report}/close"), json!({"reason": "banned", "reply": "Thank you."})).await.ok();
    let told = ann.get("/v1/me/notices").await.ok()["notices"][0].take();
    assert_eq!([&told["kind"], &told["text"]], ["NOTICE_KIND_REPORT_UPHELD", "Thank you."]);
    let dump = app.dump().await;
    assert!(!dump.contains("quokka") && !dump.contains("ZANZIBAR"));
    act(&acme, "unban", &rude, json!({})).await.ok();
    back.get("/v1/me").await.ok();
}

#[tokio::test]
async fn an_open_report_keeps_its_evidence_for_thirty_days() {
    let app = TestApp::start().await;
    fled(&app, &app.studio("acme").await).await;
    let pool = app.pool().await;
    sqlx::query("UPDATE players SET delete_time = delete_time - interval '30 days'").execute(&pool).await.unwrap();
    app.restart().await;
    eventually("the evidence is gone", async || (!app.dump().await.contains("quokka")).then_some(())).await;
    assert!(!app.dump().await.to_lowercase().contains("zanzibar"));
    assert_eq!(sqlx::query("SELECT FROM former_logins").execute(&pool).await.unwrap().rows_affected(), 0);
}

#[tokio::test]
async fn a_player_is_warned_muted_and_kept_from_the_queues_even_across_a_deletion() {
    let app = TestApp::start().await;
    let acme = app.studio("acme").await;
    let bob = user(&app, &acme, "bob").await;
    let chat = format!("/v1/games/{}/chat", id(&bob.post("/v1/games", json!({})).await.ok()["game"]));
    let ticket = id(&bob.post("/v1/tickets", json!({"queue": "base-4"})).await.ok()["ticket"]);
    act(&acme, "warn", &bob, json!({})).await.ok();
    let ambiguous = act(&acme, "restrict", &bob, json!({"restriction": "chat", "duration": "1M"})).await;
    assert!(ambiguous.refused(400, "INVALID_FIELD").contains("min or month"));
    act(&acme, "restrict", &bob, json!({"restriction": "chat", "duration": "1h30m"})).await.ok();
    app.admin(&["restrict", &bob.id, "--from", "ranked", "--for", "1y", "--reason", "stalling"]).await;

    assert!(bob.post(&chat, json!({"text": "hi"})).await.refused(403, "CHAT_MUTED").ends_with("be kind"));
    assert_eq!(bob.get(&format!("/v1/tickets/{ticket}")).await.ok()["ticket"]["status"], "TICKET_STATUS_CANCELLED");
    let notices = bob.get("/v1/me/notices").await.ok()["notices"].take();
    bob.delete(&format!("/v1/me/notices/{}", id(&notices[0]))).await.ok();
    assert_eq!(bob.get("/v1/me/notices").await.ok()["notices"][1]["kind"], "NOTICE_KIND_WARNING");
    let record = acme.get(&format!("/v1/moderation/players/{}", bob.id)).await.ok();
    assert_eq!([&record["sanctions"][1]["reason"], &record["acts"][1]["kind"]], ["stalling", "ACT_KIND_WARN"]);

    act(&acme, "unrestrict", &bob, json!({"restriction": "ranked"})).await.refused(403, "OPERATORS_BAN");
    act(&acme, "unrestrict", &bob, json!({"restriction": "chat"})).await.ok();
    bob.post(&chat, json!({"text": "hi"})).await.ok();
    bob.post("/v1/me/delete", json!({})).await.ok();
    user(&app, &acme, "bob").await.post("/v1/tickets", json!({"queue": "base-4"})).await.refused(403, "RANKED_BANNED");
}
