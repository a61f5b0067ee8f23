//! The catalogue, points by source, why not, and previews.

use hexhall_service_tests::{Client, Reply, TestApp};
use http::Method;
use serde_json::{Value, json};

use crate::support::{Game, items, projected, sandbox};

fn find<'a>(list: &'a Value, wanted: &[(&str, &str)]) -> &'a Value {
    let found = items(list).iter().find(|item| wanted.iter().all(|&(field, value)| item[field] == value));
    found.unwrap_or(&Value::Null)
}

fn entry<'a>(catalog: &'a Value, of_type: &str, id: &str) -> &'a Value {
    find(&catalog["entries"], &[("type", of_type), ("id", id)])
}

async fn staged(host: &Client, ruleset: &str, position: Value) -> Game {
    Game::create(host, json!({"ruleset": ruleset, "players": 3, "sandbox": {"position": position}})).await
}

async fn preview(game: &Game, host: &Client, action: Value) -> Value {
    game.post(host, "/preview", json!({"action": action})).await.ok()["preview"].take()
}

#[tokio::test]
async fn a_catalogue_follows_the_seats_the_options_and_the_language() {
    let app = TestApp::start().await;
    let get = async |path: &str| app.anonymous().get(&format!("/v1/rulesets/{path}")).await;
    let usual = get("cities-knights/catalog").await.ok();
    let city = entry(&usual, "piece", "city");
    assert_eq!(
        [&city["price"], &city["points"], &city["limit"]],
        [&json!({"grain": 2, "ore": 3}), &json!(2), &json!(4)]
    );
    assert_eq!(entry(&usual, "tally", "science")["levels"][2]["price"], json!({"paper": 3}));
    assert!(entry(&usual, "card", "knight").is_null() && entry(&usual, "award", "harbormaster").is_null());

    let options = r#"options={"harbormaster":true,"victoryPoints":15}"#;
    let other = get(&format!("Cities_Knights/catalog?players=6&language=de&{options}")).await.ok();
    assert_eq!([&entry(&usual, "good", "ore")["limit"], &entry(&other, "good", "ore")["limit"]], [19, 24]);
    assert_eq!(entry(&other, "award", "harbormaster")["name"], "Hafenmeister");
    assert!(other["guide"][0]["text"].as_str().unwrap().contains("16 Siegpunkte"), "{}", other["guide"][0]);

    let listed = app.anonymous().get("/v1/rulesets?language=de").await.ok();
    let board = find(&find(&listed["rulesets"], &[("name", "Städte & Ritter")])["options"], &[("key", "board")]);
    assert_eq!([&board["name"], &board["valueNames"]["random"]], ["Spielplan", "Zufällig"]);

    get("monopoly/catalog").await.refused(404, "UNKNOWN_RULESET");
    get("base/catalog?players=-1").await.refused(400, "INVALID_PLAYER_COUNT");
    get(r#"base/catalog?options={"spice":true}"#).await.refused(400, "UNKNOWN_OPTION");
    for options in ["harbormaster".to_owned(), "[]".to_owned(), "[".repeat(4000), "x".repeat(5000)] {
        get(&format!("base/catalog?options={options}")).await.refused(400, "INVALID_FIELD");
    }
}

#[tokio::test]
async fn a_catalogue_can_be_cached_for_each_language() {
    let app = TestApp::start().await;
    let get = async |language: &str, known: &str| {
        let request = app.anonymous().request(Method::GET, "/v1/rulesets/base/catalog");
        Reply::to(request.header("accept-language", language).header("if-none-match", known)).await
    };
    let first = get("en", "\"other\"").await;
    let tag = first.headers["etag"].to_str().unwrap();
    assert_eq!((first.status, first.headers["cache-control"].to_str().unwrap()), (200, "public, max-age=300"));
    assert!(first.headers.get_all("vary").iter().any(|names| names.to_str().unwrap().contains("accept-language")));

    let again = get("en", tag).await;
    assert_eq!((again.status, again.text.as_str(), &again.headers["etag"]), (304, "", &first.headers["etag"]));
    assert_eq!(get("de", tag).await.ok()["language"], "de");
    assert_eq!(app.anonymous().get("/v1/rulesets/none/catalog").await.headers["cache-control"], "no-store");
}

#[tokio::test]
async fn hidden_points_are_a_source_only_for_their_holder_until_the_end() {
    let app = TestApp::start().await;
    let host = app.guest("Ann").await;
    let game = sandbox(&host, true, json!([{"cities": ["0,0,N"], "developmentCards": ["victory_point"]}])).await;
    let (city, card) = (json!({"source": "city", "points": 2}), json!({"source": "victory_point", "points": 1}));
    let view = game.view(&host).await;
    assert_eq!(view["seats"][0]["pointSources"], json!([city]));
    assert_eq!(view["you"]["pointSources"], json!([city, card]));

    let ended = game.act(&host, json!({"resign": {}})).await.ok();
    let told = items(&ended["events"]).iter().find_map(|event| event.pointer("/table/gameEnded/result")).unwrap();
    projected(&app).await;
    app.restart().await;
    let listed = host.get("/v1/games").await.ok();
    for result in [&ended["game"]["result"], told, &game.view(&host).await["result"], &listed["games"][0]["result"]] {
        let standing = items(&result["standings"]).iter().find(|standing| standing["seat"] == 0).unwrap();
        assert_eq!(standing["pointSources"], json!([city, card]));
    }
}

#[tokio::test]
async fn what_is_unavailable_is_told_on_request_as_sending_it_would_be() {
    let app = TestApp::start().await;
    let host = app.guest("Ann").await;
    let seats = json!([{"cities": ["0,0,N"], "cards": {"grain": 2, "ore": 2, "paper": 1}}]);
    let game = staged(&host, "cities-knights", json!({"rolled": true, "seats": seats})).await;
    assert_eq!(game.view(&host).await["you"]["unavailable"], json!([]));

    let you = game.get(&host, "?explain=true&language=de").await.ok()["game"]["you"].take();
    let city = find(&you["unavailable"], &[("action", "buildCity")]);
    assert_eq!((&city["reason"], &city["metadata"]), (&json!("NOT_ENOUGH_CARDS"), &json!({"lacking": "ore:1"})));
    assert!(city["message"].as_str().unwrap().contains("1 Erz"), "{city}");
    let refusal = game.act(&host, json!({"buildCity": {"corner": "0,0,N"}})).await.json();
    assert_eq!(refusal["error"]["details"][0]["metadata"], city["metadata"]);

    assert!(find(&you["unavailable"], &[("action", "buyImprovement")]).is_null());
    let tracks: Vec<_> = items(&you["unavailableForms"]).iter().map(|form| &form["value"]).collect();
    assert_eq!(tracks, ["trade", "politics"]);
    let all = items(&you["unavailable"]).iter().chain(items(&you["unavailableForms"]));
    for entry in all.filter(|entry| entry["example"].is_object()) {
        game.act(&host, entry["example"].clone()).await.refused(400, entry["reason"].as_str().unwrap());
    }

    let bought = json!({"action": {"buyImprovement": {"track": "science"}}, "explain": true});
    let after = game.post(&host, "/actions", bought).await.ok()["game"]["you"]["unavailable"].take();
    assert_eq!(find(&after, &[("action", "buyImprovement")])["reason"], "NOT_ENOUGH_CARDS");
    assert_eq!(game.updates(&host, "after=1&explain=true").await[0]["you"]["unavailable"], after);
    game.resign(&host).await;
    let mut stream = host.stream(&game.path("/stream?after=1&explain=true&withGame=true")).await;
    assert_eq!(stream.next().await.unwrap().data["game"]["you"]["unavailable"], after);
    let over = game.get(&host, "?explain=true").await.ok()["game"]["you"]["unavailable"].take();
    assert!(!items(&over).is_empty() && items(&over).iter().all(|entry| entry["reason"] == "GAME_OVER"));
}

#[tokio::test]
async fn a_player_who_has_left_is_told_so_for_every_action() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 3, json!({"players": 3})).await;
    game.finish_setup(&players).await;
    game.resign(&players[1]).await;
    let you = game.get(&players[1], "?explain=true").await.ok()["game"]["you"].take();
    assert_eq!(find(&you["unavailable"], &[("action", "roll")])["reason"], "SEAT_LOST");
    game.post(&players[1], "/preview", json!({"action": {"roll": {}}})).await.refused(400, "SEAT_LOST");
    game.post(&players[2], "/preview", json!({"action": {"roll": {}}})).await.refused(400, "NOT_YOUR_TURN");
    game.post(&players[0], "/preview", json!({})).await.refused(400, "MISSING_ACTION");
    assert!(game.get(&app.anonymous(), "?explain=true").await.ok()["game"]["you"].is_null());
}

#[tokio::test]
async fn a_preview_stores_nothing_and_stops_at_what_is_hidden() {
    let app = TestApp::start().await;
    let host = app.guest("Ann").await;
    let cards = json!({"grain": 2, "ore": 3, "wool": 1});
    let own = json!({"settlements": ["0,0,N"], "cards": cards, "developmentCards": ["monopoly"]});
    let game = sandbox(&host, true, json!([own, {"cards": {"brick": 4}}])).await;
    let before = game.view(&host).await;

    let city = preview(&game, &host, json!({"buildCity": {"corner": "0,0,N"}})).await;
    let sources = json!([{"source": "city", "points": 2}, {"source": "settlement", "points": -1}]);
    let pays = json!({"grain": 2, "ore": 3});
    let expected =
        json!({"pays": pays, "gains": {}, "loses": [], "points": 1, "pointSources": sources, "uncertain": false});
    assert_eq!(city, expected);

    let card = preview(&game, &host, json!({"buyDevelopmentCard": {}})).await;
    assert_eq!((&card["pays"], &card["uncertain"]), (&json!({"grain": 1, "ore": 1, "wool": 1}), &json!(true)));
    let held = preview(&game, &host, json!({"playMonopoly": {"resource": "brick"}})).await;
    assert_eq!(held, preview(&game, &host, json!({"playMonopoly": {"resource": "lumber"}})).await);
    assert_eq!(held["loses"], json!([{"type": "card", "id": "monopoly", "count": 1}]));
    assert_eq!(game.view(&host).await["link"], before["link"]);
}

#[tokio::test]
async fn a_preview_shows_the_tiles_and_the_points_that_a_draft_throws_away() {
    let app = TestApp::start().await;
    let host = app.guest("Ann").await;
    let factories = json!([{"tiles": {"ore": 4}}, {"tiles": {"wool": 4}}]);
    let rows = json!([{"seat": 0, "number": 2, "tiles": {"brick": 1}}]);
    let game = staged(&host, "artisan", json!({"workshop": {"factories": factories, "rows": rows}})).await;
    let draft =
        preview(&game, &host, json!({"draftTiles": {"factory": 0, "color": "ore", "row": 2, "count": 2}})).await;
    let thrown = json!([{"type": "good", "id": "brick", "count": 1}, {"type": "good", "id": "ore", "count": 2}]);
    assert_eq!((&draft["loses"], &draft["points"]), (&thrown, &json!(-2)));
}

#[tokio::test]
async fn a_decision_has_its_cause_and_its_count() {
    let app = TestApp::start().await;
    let host = app.guest("Ann").await;
    let game = sandbox(&host, false, json!([{}, {"cards": {"ore": 9}}])).await;
    let rolled = game.post(&host, "/actions", json!({"action": {"roll": {}}, "outcome": {"dice": [3, 4]}})).await.ok();
    let decision = &rolled["game"]["decisions"][0];
    assert_eq!((&decision["cause"], &decision["count"]), (&json!("discard"), &json!(4)));
}
