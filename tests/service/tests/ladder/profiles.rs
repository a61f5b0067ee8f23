//! A player's history and statistics.

use hexhall_service_tests::Client;
use serde_json::{Value, json};

use crate::support::*;

/// Every item of a list, fetched one to a page.
async fn all(client: &Client, path: &str, list: &str) -> Value {
    let (mut found, mut token) = (Vec::new(), String::new());
    loop {
        let page = client.get(&format!("{path}pageSize=1&pageToken={token}")).await.ok();
        found.extend_from_slice(items(&page[list]));
        token = text(&page["nextPageToken"]);
        if token.is_empty() {
            return found.into();
        }
    }
}

#[tokio::test]
async fn a_profile_has_ratings_their_history_matches_and_statistics() {
    let app = app_with(json!({})).await;
    let [ann, bo, cy] = guests(&app).await;
    let won = Game::finished(&[&ann, &bo, &cy]).await;
    let lost = Game::finished(&[&cy, &bo, &ann]).await;
    let spoilt = Game::ranked(&[&ann, &bo, &cy], QUEUE).await;
    spoilt.resign(&bo).await;
    projected(&app).await;
    let (nobody, anns) = (app.anonymous(), format!("/v1/players/{}", ann.id));

    let profile = nobody.get(&format!("{anns}/profile")).await.ok()["profile"].take();
    let rating = json!({"queue": QUEUE, "rating": 1495.62, "games": 2, "provisional": true, "rank": 2});
    assert_eq!(profile["ratings"], json!([rating]));
    assert_eq!(column(&profile["statistics"], "/queue"), json!([QUEUE]));
    let total = ["games", "wins", "leaves", "averagePlace"].map(|field| profile["total"][field].as_f64().unwrap());
    assert_eq!(total, [2.0, 1.0, 1.0, 2.0]);

    let changes = all(&nobody, &format!("{anns}/ratings/{QUEUE}?"), "changes").await;
    assert_eq!(column(&changes, "/gameId"), json!([lost.0, won.0]));
    assert_eq!(numbers(&changes, "/change"), [-36.38, 32.0]);
    assert_eq!(numbers(&changes, "/rating"), [1495.62, 1532.0]);
    assert_eq!(ann.get("/v1/players/me/ratings/base-3").await.ok()["changes"], changes);

    let matches = all(&nobody, &format!("{anns}/matches?queue={QUEUE}&"), "matches").await;
    assert_eq!(column(&matches, "/game/id"), json!([spoilt.0, lost.0, won.0]));
    assert_eq!(column(&matches, "/standing/place"), json!([1, 3, 1]));
    assert!(items(&column(&matches[0]["game"]["seats"], "/player/displayName")).contains(&json!("Guest 2")));

    let seasons = nobody.get("/v1/seasons").await.ok();
    assert!(items(&column(&seasons["seasons"], "/id")).contains(&changes[0]["season"]));
    let stranger = format!("/v1/players/{}", uuid::Uuid::new_v4());
    for rest in ["profile", "matches", "ratings/base-3"] {
        nobody.get(&format!("{stranger}/{rest}")).await.refused(404, "PLAYER_NOT_FOUND");
    }
}

#[tokio::test]
async fn a_private_game_is_in_nobody_elses_view_of_a_profile_and_a_sandbox_is_in_none() {
    let app = app_with(json!({})).await;
    let [ann, bo] = guests(&app).await;
    let private = json!({"players": 3, "bots": ["easy", "easy"], "private": true});
    let sandbox = json!({"players": 3, "sandbox": {"position": {"activeSeat": 0}}});
    for request in [private, sandbox] {
        Game(text(&ann.post("/v1/games", request).await.ok()["game"]["id"])).resign(&ann).await;
    }
    projected(&app).await;

    for (viewer, games) in [(&ann, 1), (&bo, 0), (&app.anonymous(), 0)] {
        let read = async |rest| viewer.get(&format!("/v1/players/{}/{rest}", ann.id)).await.ok();
        assert_eq!(items(&read("matches").await["matches"]).len(), games);
        assert_eq!(read("matches?queue=base-3").await["matches"], json!([]));
        let profile = read("profile").await["profile"].take();
        assert_eq!((&profile["total"]["leaves"], &profile["ratings"]), (&json!(games), &json!([])));
    }
}
