//! Past versions, open hands and forks.

use hexhall_service_tests::TestApp;
use serde_json::{Value, json};

use crate::support::{create, events, items, played, resign, says, text, verified};

#[tokio::test]
async fn any_version_is_as_its_viewer_saw_it_then_and_after_the_end_shows_every_hand() {
    let app = TestApp::start().await;
    let (ann, nobody) = (app.guest("Ann").await, app.anonymous());
    let (game, updates) = played(&ann).await;
    let held =
        |seat: &Value| seat["cards"].as_object().unwrap().values().map(|count| count.as_i64().unwrap()).sum::<i64>();
    for update in updates.iter().step_by(updates.len() / 6) {
        let at = format!("{game}?version={}", update["version"]);
        let own = ann.get(&at).await.ok()["game"].take();
        assert_eq!((&own["you"], &own["link"]), (&update["you"], &update["link"]));
        let through_her_eyes = nobody.get(&format!("{at}&seat={}", update["you"]["seat"])).await.ok();
        assert_eq!(through_her_eyes["game"]["you"], update["you"]);

        let watched = nobody.get(&at).await.ok()["game"].take();
        assert!(watched["you"].is_null() && items(&watched["seats"]).iter().all(|seat| held(seat) == 0));
        let open = nobody.get(&format!("{at}&openHands=true")).await.ok();
        assert!(items(&open["game"]["seats"]).iter().all(|seat| seat["cardCount"] == held(seat)));
    }
}

#[tokio::test]
async fn a_running_game_opens_no_hand_and_cannot_be_forked() {
    let app = TestApp::start().await;
    let ann = app.guest("Ann").await;
    let game = create(&ann, json!({"players": 3, "bots": ["easy", "easy"]})).await;
    ann.get(&format!("{game}?version=1&openHands=true")).await.refused(403, "HANDS_HIDDEN");
    assert_eq!(ann.post(&format!("{game}/fork"), json!({"version": 1})).await.status, 400);
}

#[tokio::test]
async fn a_fork_goes_on_from_a_past_position_and_its_export_verifies_with_a_note() {
    let app = TestApp::start().await;
    let (ann, bo) = (app.guest("Ann").await, app.guest("Bo").await);
    let (game, updates) = played(&ann).await;
    let begins_a_turn = |update: &&Value| events([*update]).any(|event| event["turnBegan"]["kind"] == "regular");
    let version = &updates.iter().filter(begins_a_turn).nth(4).unwrap()["version"];

    let forked = bo.post(&format!("{game}/fork"), json!({"version": version})).await.ok();
    let fork = format!("/v1/games/{}", text(&forked["game"]["id"]));
    let then = bo.get(&format!("{game}?version={version}&openHands=true")).await.ok()["game"].take();
    let now = bo.get(&format!("{fork}?openHands=true")).await.ok()["game"].take();
    assert_eq!((&now["board"], &now["bank"], &now["turn"]), (&then["board"], &then["bank"], &then["turn"]));
    assert_ne!(now["seedCommitment"], then["seedCommitment"]);

    bo.post(&format!("{fork}/actions"), json!({"action": {"roll": {}}, "outcome": {"dice": [1, 1]}})).await.ok();
    resign(&bo, &fork).await;
    let printed = verified(&bo, &fork).await;
    says(&printed, "the outcome of 1 of its moves");
    says(&printed, &format!("a fork of game {}", text(&then["id"])));
}
