//! Creating a tournament, entering it, and what its organiser can do.

use hexhall_service_tests::{TestApp, eventually, example_map};
use serde_json::{Value, json};
use time::{Duration, OffsetDateTime, format_description::well_known::Rfc3339};

use crate::support::*;

#[tokio::test]
async fn a_request_that_cannot_be_played_is_refused_with_its_cause() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    for (field, value, reason, cause) in [
        ("name", json!(" "), "INVALID_FIELD", "name"),
        ("format", json!("swiss"), "INVALID_FIELD", "championship or arena"),
        ("rounds", json!(11), "INVALID_FIELD", "1 to 10"),
        ("durationSeconds", json!(60), "INVALID_FIELD", "for an arena"),
        ("breakSeconds", json!(-1), "INVALID_FIELD", "breakSeconds"),
        ("startTime", json!("2001-01-01T00:00:00Z"), "INVALID_FIELD", "90 days"),
        ("openHands", json!(true), "INVALID_FIELD", "delay"),
        ("clock", json!({"decisionSeconds": 0}), "INVALID_CLOCK", "decisionSeconds"),
        ("options", json!({"victoryPoints": 99}), "INVALID_OPTION", "victoryPoints"),
    ] {
        let mut request = json!({"name": "Cup"});
        request[field] = value;
        assert!(ann.post("/v1/tournaments", request).await.refused(400, reason).contains(cause), "{field}");
    }

    let map = ann.post("/v1/maps", example_map()).await.ok()["map"]["id"].take();
    let again = json!({"requestId": "once", "mapId": map});
    assert_eq!(Cup::create(&ann, again.clone()).await.id, Cup::create(&ann, again).await.id);
    for _ in 1..10 {
        Cup::create(&ann, json!({})).await;
    }
    ann.post("/v1/tournaments", json!({"name": "Cup"})).await.refused(429, "TOO_MANY_TOURNAMENTS");
}

#[tokio::test]
async fn entry_takes_the_code_a_free_place_no_block_and_good_time() {
    let app = TestApp::start().await;
    let (host, players) = (app.guest("Host").await, guests(&app, 5).await);
    let cup = Cup::create(&host, json!({"private": true, "maxPlayers": 3})).await;
    let code = json!({"inviteCode": text(&cup.read().await["inviteCode"]).to_lowercase().replace('-', " ")});
    players[0].post(&cup.path("/join"), json!({})).await.refused(404, "TOURNAMENT_NOT_FOUND");
    assert_eq!(players[0].get("/v1/tournaments").await.ok()["tournaments"], json!([]));
    host.put(&format!("/v1/me/blocks/{}", players[4].id)).await.ok();
    players[4].post(&cup.path("/join"), code.clone()).await.refused(403, "BLOCKED");

    for player in [0, 1, 1, 2] {
        players[player].post(&cup.path("/join"), code.clone()).await.ok();
    }
    players[3].post(&cup.path("/join"), code.clone()).await.refused(400, "TOURNAMENT_FULL");
    players[2].post(&cup.path("/withdraw"), json!({})).await.ok();
    host.post(&cup.path("/start"), json!({})).await.refused(400, "TOO_FEW_ENTRANTS");
    players[3].post(&cup.path("/join"), code.clone()).await.ok();
    host.post(&cup.path("/start"), json!({})).await.ok();
    players[2].post(&cup.path("/join"), code).await.refused(400, "TOURNAMENT_CLOSED");
    assert_eq!(players[0].get("/v1/tournaments?mine=true").await.ok()["tournaments"][0]["players"], 3);

    let table = cup.round(1).await.remove(0);
    host.get(&game_of(&table)).await.refused(404, "GAME_NOT_FOUND");
    host.get(&format!("{}?inviteCode={}", game_of(&table), text(&table["inviteCode"]))).await.ok();
    host.post(&cup.path("/cancel"), json!({})).await.ok();
    let result =
        async || Some(players[0].get(&game_of(&table)).await.ok()["game"]["result"].take()).filter(Value::is_object);
    assert_eq!(eventually("the table is called off", result).await["reason"], "cancelled");
}

#[tokio::test]
async fn at_its_time_a_tournament_starts_or_for_want_of_players_is_cancelled() {
    let app = TestApp::start().await;
    let players = guests(&app, 3).await;
    let tomorrow = (OffsetDateTime::now_utc() + Duration::DAY).format(&Rfc3339).unwrap();
    let full = Cup::create(&players[0], json!({"startTime": tomorrow})).await;
    let empty = Cup::create(&players[0], json!({"startTime": tomorrow})).await;
    for player in &players {
        player.post(&full.path("/join"), json!({})).await.ok();
    }
    let day_passes = "UPDATE tournaments SET start_time = now(), check_time = now(), revision = revision + 1";
    sqlx::raw_sql(day_passes).execute(&app.pool().await).await.unwrap();
    assert_eq!(full.round(1).await.len(), 1);
    empty.until("CANCELLED").await;
}

#[tokio::test]
async fn the_organisers_acts_take_effect_and_are_recorded_and_streamed() {
    let app = TestApp::start().await;
    let (host, players) = (app.guest("Host").await, guests(&app, 4).await);
    let cup = Cup::started(&host, json!({"rounds": 1}), &players).await;
    let mut stream = app.anonymous().stream(&cup.path("/stream")).await;
    let table = cup.round(1).await.remove(0);
    let (game, seated) = (game_of(&table), seated_at(&table, &players));
    join_all(&table, &players).await;

    for _ in 0..2 {
        host.post(&cup.path("/announcements"), json!({"text": "Hello\nall", "requestId": "a"})).await.ok();
        host.post(&format!("{game}/pause"), json!({})).await.ok();
        host.post(&format!("{game}/time"), json!({"seconds": 60, "requestId": "b"})).await.ok();
    }
    let view = seated[0].get(&game).await.ok()["game"].take();
    assert_eq!(view["seats"][0]["reserve"], "60s");
    let action = json!({"action": view["you"]["legalActions"][0]});
    seated[0].post(&format!("{game}/actions"), action.clone()).await.refused(400, "GAME_PAUSED");
    seated[0].post(&format!("{game}/resume"), json!({})).await.refused(403, "NOT_HOST");
    host.post(&format!("{game}/resume"), json!({})).await.ok();
    seated[0].post(&format!("{game}/actions"), action).await.ok();

    host.post(&cup.path("/remove"), json!({"playerId": seated[3].id, "reason": "rude"})).await.ok();
    let is_out = async || (host.get(&game).await.ok()["game"]["seats"][3]["departure"] == "removed").then_some(());
    eventually("a bot has the seat", is_out).await;
    seated[3].post(&cup.path("/join"), json!({})).await.refused(403, "DISQUALIFIED");
    play_out(&table, &players).await;

    let last = cup.round(2).await.remove(0);
    assert_eq!((&last["stage"], items(&last["playerIds"]).len()), (&json!("STAGE_FINAL"), 3));
    let (best, join) = (seated_at(&last, &players)[0], format!("{}/join", game_of(&last)));
    best.post(&join, json!({"preferredSeats": [2]})).await.ok();
    concede(&last, &players).await;
    assert_eq!(best.get(&game_of(&last)).await.ok()["game"]["you"]["seat"], 2);

    let (mut acts, mut standings) = (Vec::new(), Value::Null);
    while let Some(event) = stream.next().await {
        match event.name.unwrap().as_str() {
            "act" => acts.push(event.data),
            "standings" => standings = event.data["standings"].clone(),
            _ => {}
        }
    }
    let kinds = Vec::from_iter(acts.iter().map(|act| text(&act["kind"])));
    assert_eq!(kinds, ["start", "announce", "pause", "add_time", "resume", "remove"]);
    assert_eq!((&acts[1]["text"], &acts), (&json!("Hello all"), &cup.list("acts").await));
    assert_eq!(items(&standings), cup.list("standings").await);
    assert_eq!([&standings[0]["player"]["id"], &standings[3]["player"]["id"]], [&json!(best.id), &json!(seated[3].id)]);

    app.admin(&["void", &text(&table["gameId"]), "--reason", "collusion"]).await;
    eventually("the game no longer counts", async || (cup.line_of(best).await["games"] == 0).then_some(())).await;
}

#[tokio::test]
async fn names_stay_text_in_the_csv_and_an_erased_organiser_leaves_no_words() {
    let app = TestApp::start().await;
    let (host, sly) = (app.guest("Host").await, app.guest("=SUM(A1), \"Sly\"").await);
    let cup = Cup::create(&host, json!({"name": "Host's own cup"})).await;
    sly.post(&cup.path("/join"), json!({})).await.ok();
    host.post(&cup.path("/announcements"), json!({"text": "Host's own words"})).await.ok();

    let csv = app.anonymous().get(&cup.path("/results")).await;
    assert_eq!(csv.headers["content-type"], "text/csv; charset=utf-8");
    let line = format!(r#"1,{},"'=SUM(A1), ""Sly""",active,preliminary,0,0,0,0,0,0,0"#, sly.id);
    assert_eq!(Vec::from_iter(csv.text.lines().skip(1)), [line]);
    assert_eq!(sly.get("/v1/me/export").await.text.matches(&cup.id).count(), 1);

    host.post("/v1/me/delete", json!({})).await.ok();
    assert!(!app.dump().await.contains("own cup") && !app.dump().await.contains("own words"));
    assert_eq!(sly.get(&cup.path("")).await.ok()["tournament"]["status"], "TOURNAMENT_STATUS_CANCELLED");
}
