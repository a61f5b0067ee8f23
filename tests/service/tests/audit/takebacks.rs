//! A game with takebacks and balanced dice verifies, forks and adds up as any other.

use std::collections::HashSet;

use hexhall_service_tests::TestApp;
use serde_json::{Value, json};

use crate::support::{says, verified};

#[tokio::test]
async fn a_game_with_takebacks_and_balanced_dice_verifies_and_forks() {
    let app = TestApp::start().await;
    let players = [app.guest("Ann").await, app.guest("Bob").await, app.guest("Cai").await];
    let request = json!({"players": 3, "takebacks": true, "options": {"balancedDice": true, "victoryPoints": 30}});
    let id = players[0].post("/v1/games", request).await.ok()["game"]["id"].take();
    let path = format!("/v1/games/{}", id.as_str().unwrap());
    let mut game = Value::Null;
    for player in &players {
        game = player.post(&format!("{path}/join"), json!({})).await.ok()["game"].take();
    }

    let (mut rolls, mut takebacks) = (Vec::new(), 0);
    for step in 0.. {
        let seat = &game["seats"][game["awaitedSeats"][0].as_u64().unwrap() as usize];
        let mover = players.iter().find(|player| seat["player"]["id"] == player.id).unwrap();
        let legal = mover.get(&path).await.ok()["game"]["you"]["legalActions"].take();
        let hurried = legal.as_array().unwrap().iter().find(|action| action["endTurn"].is_object() && step % 2 == 0);
        let action = hurried.unwrap_or(&legal[0]);
        game = mover.post(&format!("{path}/actions"), json!({"action": action})).await.ok()["game"].take();
        rolls.extend(action["roll"].is_object().then(|| game["turn"]["dice"].to_string()));
        if step % 5 == 0 && game["you"]["takebackVersion"].is_number() {
            let request = json!({"version": game["you"]["takebackVersion"]});
            game = mover.post(&format!("{path}/takeback"), request.clone()).await.ok()["game"].take();
            assert_eq!(mover.post(&format!("{path}/takeback"), request).await.ok()["game"]["version"], game["version"]);
            takebacks += 1;
        }
        if rolls.len() == 48 {
            break;
        }
    }
    assert!(takebacks > 2 && rolls.chunks(24).all(|deck| HashSet::<&String>::from_iter(deck).len() == 24));
    app.admin(&["abort", id.as_str().unwrap(), "--reason", "done"]).await;

    says(&verified(&players[0], &path).await, "every move was legal");
    let last = players[0].get(&format!("{path}?version={}&openHands=true", game["version"])).await.ok()["game"].take();
    let fork = players[0].post(&format!("{path}/fork"), json!({"version": game["version"]})).await.ok()["game"].take();
    assert_eq!([&fork["board"], &fork["bank"], &fork["turn"]], [&last["board"], &last["bank"], &last["turn"]]);
    let report = players[0].get(&format!("{path}/report")).await.ok();
    assert_eq!(report["report"]["dice"]["rolls"], 48);
}
