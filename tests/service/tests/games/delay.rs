//! A delayed spectator sees exactly what was true then, by every route.

use std::time::Duration;

use hexhall_service_tests::{Client, TestApp};
use serde_json::{Value, json};
use time::{OffsetDateTime, format_description::well_known::Rfc3339};

use crate::support::*;

fn time_of(value: &Value) -> OffsetDateTime {
    OffsetDateTime::parse(value.as_str().unwrap(), &Rfc3339).unwrap()
}

#[tokio::test]
async fn no_route_shows_a_spectator_anything_newer_until_the_game_has_ended() {
    let app = TestApp::start().await;
    let (game, players) =
        Game::among(&app, 3, json!({"players": 3, "spectatorDelaySeconds": 3600, "openHands": true})).await;
    let spectators: [Client; 3] = [app.anonymous(), app.guest("Eve").await, players[0].scoped(&["read"]).await];
    let start = game.view(&spectators[0]).await;
    let (version, report) = (&start["version"], game.get(&spectators[0], "/report").await.ok());
    let mut stream = spectators[1].stream(&game.path(&format!("/stream?after={version}&heartbeatSeconds=1"))).await;
    game.finish_setup(&players).await;
    game.post(&players[1], "/chat", json!({"text": "I have two ore"})).await.ok();
    projected(&app).await;

    let far_node = app.node(&[]).await;
    for spectator in spectators.iter().flat_map(|spectator| [spectator.via(&far_node), spectator.clone()]) {
        assert_eq!(game.view(&spectator).await, start);
        assert_eq!(game.get(&spectator, "?openHands=true").await.ok()["game"], start);
        assert_eq!(game.updates(&spectator, "").await.last().unwrap()["version"], *version);
        assert_eq!(game.get(&spectator, "/report").await.ok(), report);
        let next = version.as_i64().unwrap() + 1;
        assert!(
            game.get(&spectator, &format!("?version={next}"))
                .await
                .refused(400, "NO_SUCH_VERSION")
                .contains(&format!("to {version},"))
        );
        let listed = spectator.get("/v1/games?filter=live").await.ok()["games"][0].take();
        assert_eq!(
            [&listed["delayed"], &listed["version"], &listed["awaitedSeats"]],
            [&json!(true), &json!(0), &json!([])]
        );
        assert!(items(&listed["seats"]).iter().all(|seat| seat["points"] == 0));
    }
    assert_eq!(game.get(&spectators[1], "/chat").await.ok()["messages"], json!([]));
    for player in &players {
        assert_eq!(player.scoped(&["read"]).await.get("/v1/games?filter=my_turn").await.ok()["games"], json!([]));
        assert_eq!(player.get("/v1/games").await.ok()["games"][0]["seats"][0]["points"], 2);
        game.get(player, "?openHands=true").await.refused(403, "HANDS_HIDDEN");
    }
    let beat = stream.next().await.unwrap();
    assert_eq!((beat.name.as_deref(), &beat.data["clocks"]), (Some("heartbeat"), &Value::Null));

    for player in &players {
        game.resign(player).await;
    }
    let (mut last, mut lines) = (Value::Null, 0);
    while let Some(event) = stream.next().await {
        lines += usize::from(event.name.as_deref() == Some("chat"));
        last = if event.name.is_none() { event.data } else { last };
    }
    assert_eq!((&last["version"], lines), (&game.view(&spectators[0]).await["version"], 1));
}

#[tokio::test]
async fn behind_the_delay_a_spectator_sees_exactly_what_was_true_then() {
    const DELAY: Duration = Duration::from_secs(1);
    let app = TestApp::start().await;
    let (game, players) =
        Game::among(&app, 3, json!({"players": 3, "spectatorDelaySeconds": 1, "openHands": true})).await;
    let (eve, start) = (app.anonymous(), game.view(&players[0]).await["version"].as_i64().unwrap());
    let mut stream = eve.stream(&game.path(&format!("/stream?after={start}&withGame=true&openHands=true"))).await;

    let playing = async {
        let mut reads = Vec::new();
        for step in 0..60 {
            game.step(&players).await;
            let (asked, hands) = (OffsetDateTime::now_utc(), step % 2 == 0);
            let view = game.get(&eve, &format!("?openHands={hands}")).await.ok()["game"].take();
            reads.push((asked, hands, view, OffsetDateTime::now_utc()));
            tokio::time::sleep(Duration::from_millis(step % 7 * 15)).await;
        }
        reads
    };
    let watching = async {
        let mut views = Vec::new();
        while views.len() < 60 {
            views.push((stream.next().await.unwrap().data["game"].take(), OffsetDateTime::now_utc()));
        }
        views
    };
    let (reads, streamed) = tokio::join!(playing, watching);
    app.admin(&["abort", &game.id, "--reason", "done"]).await;

    let truth = async |version: i64, hands| {
        game.get(&eve, &format!("?version={version}&openHands={hands}")).await.ok()["game"].take()
    };
    // The node's clock follows the database's to within a round trip.
    let slack = Duration::from_millis(250);
    for ((view, received), version) in streamed.iter().zip(start + 1..) {
        assert_eq!(*view, truth(version, true).await);
        assert!(time_of(&view["updateTime"]) + DELAY <= *received + slack);
    }
    let moved = reads.iter().filter(|(_, _, view, _)| view["version"] != start);
    assert!(moved.clone().count() > 0);
    for (asked, hands, view, answered) in moved {
        let version = view["version"].as_i64().unwrap();
        assert_eq!(*view, truth(version, *hands).await);
        assert!(time_of(&view["updateTime"]) + DELAY <= *answered + slack);
        assert!(time_of(&truth(version + 1, false).await["updateTime"]) + DELAY + slack > *asked);
    }
}

#[tokio::test]
async fn an_app_cannot_open_the_hands_of_players_who_have_not_joined() {
    let app = TestApp::start().await;
    let acme = app.studio("acme").await;
    let ann = acme.post(&format!("/v1/apps/{}/player-tokens", acme.id), json!({"userId": "ann"})).await.ok();
    let mut request = json!({"seats": [{"playerId": ann["player"]["id"]}], "bots": ["easy"], "spectatorDelaySeconds": 60, "openHands": true});
    assert!(acme.post("/v1/games", request.clone()).await.refused(400, "INVALID_FIELD").contains("requireJoin"));
    request["requireJoin"] = true.into();
    acme.post("/v1/games", request).await.ok();
}
