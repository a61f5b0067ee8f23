//! Table talk.

use futures::future::join_all;
use hexhall_service_tests::{Client, TestApp};
use serde_json::{Value, json};

use crate::support::{Game, items};

async fn texts(game: &Game, reader: &Client) -> Vec<Value> {
    items(&game.get(reader, "/chat").await.ok()["messages"]).iter().map(|line| line["text"].clone()).collect()
}

#[tokio::test]
async fn chat_has_its_own_cursor_and_reaches_streams_on_every_node() {
    let app = TestApp::start().await;
    let other = app.node(&[]).await;
    let (game, players) = Game::among(&app, 2, json!({})).await;
    for _ in 0..2 {
        let sent =
            game.post(&players[0], "/chat", json!({"text": " <b>hi</b>\r\nthere\t ", "requestId": "r"})).await.ok();
        assert_eq!((&sent["message"]["number"], &sent["message"]["text"]), (&json!(1), &json!("<b>hi</b> there")));
    }
    let mut from_now = players[1].via(&other).stream(&game.path("/stream?after=2")).await;
    let mut from_the_start = app.anonymous().stream(&game.path("/stream?after=2&chatAfter=0")).await;
    let writers = [players[0].via(&other), players[1].via(&app)];
    join_all(writers.iter().cycle().take(6).map(|writer| game.post(writer, "/chat", json!({"text": "木 for 🐑?"}))))
        .await;

    for (stream, first) in [(&mut from_now, 2), (&mut from_the_start, 1)] {
        for number in first..=7 {
            let event = stream.next().await.unwrap();
            assert_eq!((event.name.as_deref(), event.id, &event.data["number"]), (Some("chat"), None, &json!(number)));
        }
    }
    let page = game.get(&players[0], "/chat?after=1&pageSize=4").await.ok();
    assert_eq!((items(&page["messages"]).len(), &page["nextPageToken"]), (4, &json!("5")));
    assert_eq!(game.view(&players[0]).await["version"], 2);
}

#[tokio::test]
async fn only_members_write_and_only_lines_of_a_stated_length() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 1, json!({})).await;
    game.post(&app.guest("Zed").await, "/chat", json!({"text": "hi"})).await.refused(403, "NOT_SEATED");
    for text in [" \n".to_owned(), "語".repeat(501)] {
        game.post(&players[0], "/chat", json!({"text": text})).await.refused(400, "INVALID_FIELD");
    }
    game.post(&players[0], "/chat", json!({"text": "語".repeat(500)})).await.ok();

    let fill = "INSERT INTO chat (game_id, number, player_id, text) SELECT game_id, generate_series(2, 500), player_id, '' FROM chat";
    sqlx::query(fill).execute(&app.pool().await).await.unwrap();
    game.post(&players[0], "/chat", json!({"text": "more"})).await.refused(400, "CHAT_LIMIT_REACHED");
}

#[tokio::test]
async fn a_muted_players_lines_are_hidden_from_the_muter_and_a_deleted_players_from_all() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 3, json!({})).await;
    players[0].put(&format!("/v1/me/mutes/{}", players[1].id)).await.ok();
    let mut stream = players[0].stream(&game.path("/stream?after=3")).await;
    game.post(&players[1], "/chat", json!({"text": "noise"})).await.ok();
    game.post(&players[2], "/chat", json!({"text": "signal"})).await.ok();
    assert_eq!(stream.next().await.unwrap().data["player"]["displayName"], "Cy");
    assert_eq!(texts(&game, &players[0]).await, ["signal"]);
    assert_eq!(texts(&game, &players[2]).await, ["noise", "signal"]);

    players[1].post("/v1/me/delete", json!({})).await.ok();
    assert_eq!(texts(&game, &players[2]).await, ["signal"]);
}
