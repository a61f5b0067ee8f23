//! Friends, and what they see of each other.

use hexhall_service_tests::{Client, TestApp, eventually};
use serde_json::{Value, json};

async fn friend_of(player: &Client) -> Value {
    player.get("/v1/me/friends").await.ok()["friends"].as_array().unwrap().first().cloned().unwrap_or_default()
}

fn path(friend: &Client) -> String {
    format!("/v1/me/friends/{}", friend.id)
}

#[tokio::test]
async fn a_friend_is_found_asked_and_then_seen_as_far_as_they_allow() {
    let app = TestApp::start().await;
    let (ann, account) = (app.guest("Ann").await, json!({"username": "Zoë", "password": "correct horse"}));
    let zoe = app.logged_in(&app.anonymous().post("/v1/accounts", account).await.ok());
    assert_eq!(ann.get("/v1/usernames/%20ZOE%CC%88").await.ok()["player"]["id"], zoe.id);
    ann.get("/v1/usernames/Zo").await.refused(404, "PLAYER_NOT_FOUND");

    let game = zoe.post("/v1/games", json!({"players": 2, "bots": ["easy"]})).await.ok()["game"]["id"].take();
    assert_eq!(ann.put(&path(&zoe)).await.ok()["friendship"], "FRIENDSHIP_SENT");
    let request = friend_of(&zoe).await;
    assert_eq!([&request["friendship"], &request["online"]], [&json!("FRIENDSHIP_RECEIVED"), &json!(false)]);
    assert_eq!(friend_of(&ann).await["gameId"], "");
    assert_eq!(zoe.put(&path(&ann)).await.ok()["friendship"], "FRIENDSHIP_FRIENDS");

    let minutes_pass = "UPDATE presence SET online_until = now()";
    sqlx::raw_sql(minutes_pass).execute(&app.pool().await).await.unwrap();
    assert_eq!(friend_of(&ann).await["online"], false);
    let _open = zoe.stream("/v1/me/stream").await;
    let seen =
        async || Some(friend_of(&ann).await).filter(|friend| friend["online"] == true && friend["gameId"] == game);
    eventually("she is online, at her game", seen).await;
    for (presence, online) in [("online", true), ("hidden", false)] {
        let privacy = zoe.patch("/v1/me/privacy", json!({"presence": presence})).await.ok()["privacy"].take();
        let friend = friend_of(&ann).await;
        assert_eq!([&friend["online"], &friend["gameId"]], [&json!(online), &json!("")]);
        assert_eq!(privacy["challengers"], "CHALLENGERS_ANYONE");
    }
}

#[tokio::test]
async fn a_friendship_ends_with_a_word_a_block_or_an_erasure() {
    let app = TestApp::start().await;
    let (ann, bob) = (app.guest("Ann").await, app.guest("Bob").await);
    let block = format!("/v1/me/blocks/{}", ann.id);
    ann.put(&path(&ann)).await.refused(400, "NOT_ANOTHER_PLAYER");
    for ending in ["word", "block", "erasure"] {
        bob.delete(&block).await.ok();
        ann.put(&path(&bob)).await.ok();
        bob.put(&path(&ann)).await.ok();
        match ending {
            "word" => bob.delete(&path(&ann)).await.ok(),
            "block" => bob.put(&block).await.ok(),
            _ => bob.post("/v1/me/delete", json!({})).await.ok(),
        };
        assert_eq!(friend_of(&ann).await, Value::Null, "{ending}");
        let again = ann.put(&path(&bob)).await.status;
        assert_eq!(
            again,
            [("word", 200), ("block", 403), ("erasure", 404)].iter().find(|row| row.0 == ending).unwrap().1
        );
    }
}
