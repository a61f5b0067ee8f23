//! Stored maps: saving, sharing, moderating, and games on them that verify.

use hexhall_service_tests::{Client, TestApp, eventually, example_map, play};
use serde_json::{Value, json};

use crate::support::{Saved, create, hexhall, items, records, resign, says, text, verified};

fn changed(changes: Value) -> Value {
    let mut map = example_map();
    map.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    map
}

async fn save(author: &Client, changes: Value) -> String {
    text(&author.post("/v1/maps", changed(changes)).await.ok()["map"]["id"]).to_owned()
}

async fn listed(client: &Client, query: &str) -> Vec<String> {
    let page = client.get(&format!("/v1/maps{query}")).await.ok();
    items(&page["maps"]).iter().map(|map| text(&map["id"]).to_owned()).collect()
}

#[tokio::test]
async fn a_game_on_a_map_verifies_without_it_and_its_rematch_and_fork_keep_it() {
    let app = TestApp::start().await;
    let (author, player) = (app.guest("Ann").await, app.guest("Bob").await);
    let map = save(&author, json!({})).await;
    let request = json!({"mapId": map, "players": 3, "bots": ["medium", "medium"], "options": {"victoryPoints": 6}});
    let game = create(&player, request.clone()).await;
    author.post("/v1/me/delete", json!({})).await.ok();
    player.post("/v1/games", request).await.refused(404, "MAP_NOT_FOUND");
    play(&player, &game, 0).await;

    says(&verified(&player, &game).await, "seafarers-new-shores");
    let export = player.get(&format!("{game}/export")).await.ok();
    assert_eq!(items(&records(&export).next().unwrap()["create"]["map"]["board"]["hexes"]).len(), 33);
    assert!(!export.to_string().contains("Twin Isles"));

    for (sequel, body) in [("rematch", json!({})), ("fork", json!({"version": 20}))] {
        let next = player.post(&format!("{game}/{sequel}"), body).await.ok()["game"].take();
        assert_eq!((text(&next["terms"]["mapId"]), items(&next["board"]["hexes"]).len()), (map.as_str(), 33));
    }
    let catalog = player.get(&format!("/v1/rulesets/seafarers-new-shores/catalog?mapId={map}")).await.ok();
    assert_eq!(items(&catalog["entries"]).iter().find(|entry| entry["id"] == "ship").unwrap()["limit"], 10);
}

#[tokio::test]
async fn a_queue_plays_on_its_map_to_the_maps_target() {
    let app = TestApp::start().await;
    let map = save(&app.guest("Ann").await, json!({})).await;
    let queue = |id: &str, map: &str| json!({"id": id, "ruleset": "seafarers-new-shores", "players": 3, "mapId": map});
    let ladder = json!({"queues": [queue("isles", &map), queue("lost", &uuid::Uuid::nil().to_string())]});
    let node = app.node(&["--ladder", &ladder.to_string()]).await;
    app.kill();

    let mut tickets = Vec::new();
    for name in ["Bob", "Cy", "Di"] {
        let player = node.guest(name).await;
        player.post("/v1/tickets", json!({"queue": "lost"})).await.refused(404, "MAP_NOT_FOUND");
        let ticket = player.post("/v1/tickets", json!({"queue": "isles"})).await.ok();
        tickets.push((player, format!("/v1/tickets/{}", text(&ticket["ticket"]["id"]))));
    }
    let (player, ticket) = &tickets[0];
    let game = eventually("a match", async || {
        let id = player.get(ticket).await.ok()["ticket"]["gameId"].take();
        Some(player.get(&format!("/v1/games/{}", text(&id))).await)
            .filter(|reply| !text(&id).is_empty() && reply.status == 200)
    });
    let game = game.await.ok()["game"].take();
    assert_eq!((text(&game["terms"]["mapId"]), &game["options"]["victoryPoints"]), (map.as_str(), &json!(11)));
}

#[tokio::test]
async fn a_map_is_listed_by_its_author_until_a_moderator_unlists_it() {
    let app = TestApp::start().await;
    let (author, other) = (app.guest("Ann").await, app.guest("Bob").await);
    let map = save(&author, json!({"requestId": "once"})).await;
    assert_eq!(save(&author, json!({"requestId": "once"})).await, map);
    author
        .post("/v1/maps", changed(json!({"requestId": "once", "settings": {}})))
        .await
        .refused(400, "REQUEST_ID_REUSED");
    assert_eq!((listed(&other, "").await, listed(&author, "?mine=true").await), (vec![], vec![map.clone()]));

    let path = format!("/v1/maps/{map}");
    author.patch(&path, json!({"listed": true})).await.ok();
    assert_eq!(listed(&other, "").await, [map.as_str()]);
    let report = other.post("/v1/reports", json!({"mapId": map})).await.ok()["report"].take();
    assert_eq!((text(&report["playerId"]), text(&report["mapId"])), (author.id.as_str(), map.as_str()));

    app.admin(&["unlist", &map, "--reason", "its name"]).await;
    author.patch(&path, json!({"listed": true})).await.refused(403, "MAP_BARRED");
    assert!(listed(&other, "").await.is_empty());
    resign(&author, &create(&author, json!({"mapId": map, "players": 3, "bots": ["easy", "easy"]})).await).await;
    author.delete(&path).await.ok();
    other.get(&path).await.refused(404, "MAP_NOT_FOUND");
}

#[tokio::test]
async fn a_map_is_checked_and_a_player_keeps_fifty() {
    let app = TestApp::with(&["--rate-limit", "off"]).await;
    let author = app.guest("Ann").await;
    let checked = author.post("/v1/maps", changed(json!({"validateOnly": true}))).await.ok()["map"].take();
    assert_eq!((&checked["id"], &checked["minPlayers"]), (&json!(""), &json!(3)));
    says(
        &author.post("/v1/maps", changed(json!({"settings": {"robber": "2,0"}}))).await.refused(400, "INVALID_MAP"),
        "2,0",
    );
    author.post("/v1/maps", changed(json!({"name": "", "listed": true}))).await.refused(400, "INVALID_NAME");

    let replies = futures::future::join_all((0..54).map(|_| author.post("/v1/maps", example_map()))).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 50);
    author.post("/v1/maps", example_map()).await.refused(429, "TOO_MANY_MAPS");
    author.delete(&format!("/v1/maps/{}", listed(&author, "?mine=true").await[0])).await.ok();
    save(&author, json!({})).await;
}

#[tokio::test]
async fn simulate_and_playtest_take_a_map_and_show_each_seats_wins() {
    let (file, folder) = (Saved::new(example_map().to_string()), tempfile::tempdir().unwrap());
    let printed = hexhall(&["simulate", "--map", file.path(), "--games", "4", "--json"], 0).await;
    let results: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(items(&results["seatWins"]).iter().map(|wins| wins.as_u64().unwrap()).sum::<u64>(), 4);

    let report = folder.path().join("report.html");
    hexhall(&["playtest", "--map", file.path(), "--games", "2", "--out", report.to_str().unwrap()], 0).await;
    says(&std::fs::read_to_string(report).unwrap(), "New Shores");
    says(&hexhall(&["simulate", "--map", file.path(), "--ruleset", "base"], 1).await, "gold");
}
