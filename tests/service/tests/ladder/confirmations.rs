//! Between a match and its start.

use axum::{Router, routing::post};
use hexhall_service_tests::{PATIENCE, TestApp};
use serde_json::{Value, json};
use tokio::{net::TcpListener, sync::mpsc, time::timeout};

use crate::support::*;

#[tokio::test]
async fn a_match_is_announced_on_the_players_stream_and_can_no_longer_be_cancelled() {
    let app = app_with(json!({})).await;
    let [ann, bo, cy] = guests(&app).await;
    let mut stream = ann.stream("/v1/me/stream").await;
    let [ticket, ..] = Ticket::each([&ann, &bo, &cy]).await;
    let game = ticket.game().await;

    stream.next().await.unwrap();
    let notice = stream.next().await.unwrap();
    assert_eq!(notice.name.as_deref(), Some("matchFound"));
    assert_eq!((text(&notice.data["id"]), text(&notice.data["terms"]["queue"])), (game.0.clone(), QUEUE.into()));

    assert!(ann.delete(&ticket.path).await.refused(400, "TICKET_MATCHED").contains(&game.0));
    assert_eq!(ask(&ann, QUEUE).await.ok()["ticket"]["gameId"], game.0);
}

#[tokio::test]
async fn a_match_in_a_shared_queue_reaches_the_webhook_of_a_players_app() {
    let config = config(json!({})).to_string();
    let app = TestApp::with(&["--ladder", &config, "--webhook-networks", "127.0.0.1"]).await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap());
    let (sender, mut bodies) = mpsc::unbounded_channel();
    let receiver = post(async move |body: String| sender.send(body).unwrap());
    tokio::spawn(axum::serve(listener, Router::new().route("/", receiver)).into_future());

    let studio = app.studio("studio").await;
    studio.post(&format!("/v1/apps/{}/webhooks", studio.id), json!({"url": url})).await.ok();
    let member = json!({"displayName": "Ann", "appId": studio.id});
    let ann = app.logged_in(&app.anonymous().post("/v1/guests", member).await.ok());
    let [bo, cy] = guests(&app).await;
    let [ticket, ..] = Ticket::each([&ann, &bo, &cy]).await;

    let body = timeout(PATIENCE, bodies.recv()).await.unwrap().unwrap();
    let notice: Value = serde_json::from_str(&body).unwrap();
    assert_eq!(notice["type"], "match_found");
    assert_eq!(notice["data"]["game"]["id"], ticket.game().await.0);
    assert_eq!(items(&notice["data"]["players"]).len(), 1, "{body}");
}

#[tokio::test]
async fn when_one_declines_the_others_queue_again_in_their_old_place() {
    let app = app_with(json!({})).await;
    let [ann, bo, cy, di, eli] = guests(&app).await;
    let [anns, bos, cys] = Ticket::each([&ann, &bo, &cy]).await;
    let declined = anns.game().await;
    let [dis, elis] = Ticket::each([&di, &eli]).await;
    declined.post(&ann, "join").await.ok();
    declined.post(&cy, "leave").await.ok();

    let next = dis.game().await;
    assert_eq!([anns.game().await, bos.game().await], [next.clone(), next]);
    assert_eq!([cys.status().await, elis.status().await], ["MISSED", "WAITING"]);
}

#[tokio::test]
async fn whoever_does_not_confirm_in_time_misses_the_match_and_loses_no_rating() {
    let app = app_with(json!({"confirmSeconds": 4, "freeLeaves": 0, "cooldownSeconds": 3600})).await;
    let [ann, bo, cy] = guests(&app).await;
    let [anns, bos, cys] = Ticket::each([&ann, &bo, &cy]).await;
    let confirmed = anns.game().await.post(&ann, "join").await.status == 200;

    bos.until("MISSED").await;
    assert_eq!(cys.status().await, "MISSED");
    // On a very slow machine Ann, too, is late.
    assert_eq!(anns.status().await, if confirmed { "WAITING" } else { "MISSED" });
    ask(&bo, QUEUE).await.refused(429, "LEAVER_COOLDOWN");
    assert_eq!(leaderboard(&app, "").await["players"], 0);
}

#[tokio::test]
async fn a_repeated_leaver_waits_out_a_cooldown() {
    let app = app_with(json!({"freeLeaves": 1, "cooldownSeconds": 3600})).await;
    let [ann, bo, cy] = guests(&app).await;
    for _ in 0..2 {
        Game::ranked(&[&ann, &bo, &cy], QUEUE).await.resign(&cy).await;
    }
    let refusal = ask(&cy, QUEUE).await;
    assert!(refusal.refused(429, "LEAVER_COOLDOWN").ends_with(" minutes."), "{refusal:?}");
    let seconds: u64 = refusal.headers["retry-after"].to_str().unwrap().parse().unwrap();
    assert!((3000..=3600).contains(&seconds), "{seconds}");
    ask(&ann, QUEUE).await.ok();

    let an_hour_passes = sqlx::query("UPDATE tickets SET update_time = update_time - interval '1h'");
    an_hour_passes.execute(&app.pool().await).await.unwrap();
    ask(&cy, QUEUE).await.ok();
}
