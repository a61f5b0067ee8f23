//! Nothing that is sent holds what its reader may not know (B66 to B68).

use hexhall_service_tests::TestApp;
use serde_json::{Value, json};

use crate::support::{Game, events, guests, items, sandbox};

/// Removes what differs between any two games.
fn comparable(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, value| {
                !(name.ends_with("Time")
                    || name == "link"
                    || name == "seedCommitment"
                    || name == "id" && value.is_string())
            });
            fields.values_mut().for_each(comparable);
        }
        Value::Array(items) => items.iter_mut().for_each(comparable),
        _ => {}
    }
}

#[tokio::test]
async fn games_that_differ_only_in_secrets_look_the_same_in_every_reply() {
    let app = TestApp::start().await;
    let people = guests(&app, 2).await;
    let (host, stranger) = (&people[0], &people[1]);
    let mut seen = Vec::new();
    for (stolen, held, drawn) in [("brick", "monopoly", "knight"), ("lumber", "victory_point", "road_building")] {
        let seats = json!([
            {"cards": {"ore": 1, "wool": 1, "grain": 1}, "developmentCards": ["knight"]},
            {"cards": {"brick": 1, "lumber": 1}, "developmentCards": [held], "settlements": ["1,0,N"]},
        ]);
        let game = sandbox(host, true, seats).await;
        for request in [
            json!({"action": {"buyDevelopmentCard": {}}, "outcome": {"drawn": drawn}}),
            json!({"action": {"playKnight": {}}}),
            json!({"action": {"moveRobber": {"hex": "1,0", "victim": 1}}, "outcome": {"stolen": stolen}}),
        ] {
            game.post(host, "/actions", request).await.ok();
        }
        let thefts = events(&game.updates(host, "seat=1").await, "/cardsMoved");
        assert_eq!(thefts.last().unwrap()["cards"], json!({stolen: 1}));

        let mut replies = vec![game.post(host, "/actions", json!({"seat": 2, "action": {"endTurn": {}}})).await.json()];
        for (reader, seat) in [(stranger, ""), (host, "seat=2")] {
            replies.extend(game.updates(reader, &format!("withGame=true&{seat}")).await);
            for version in ["", "version=1", "version=4"] {
                replies.push(game.get(reader, &format!("?{seat}&{version}")).await.ok());
            }
        }
        let mut replies = Value::Array(replies);
        assert!(!replies.to_string().contains("bookkeeping"));
        comparable(&mut replies);
        seen.push(replies);
    }
    assert_eq!(seen[0], seen[1]);
}

#[tokio::test]
async fn another_seats_view_open_hands_and_the_seed_wait_for_the_end() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 3, json!({"players": 3})).await;
    game.finish_setup(&players).await;
    let mut sent = String::new();
    for reader in [&players[0], &app.anonymous()] {
        for route in ["", "/updates", "/stream"] {
            game.get(reader, &format!("{route}?seat=1")).await.refused(403, "NOT_YOUR_SEAT");
            game.get(reader, &format!("{route}?openHands=true")).await.refused(403, "HANDS_HIDDEN");
        }
        sent += &game.get(reader, "/updates?withGame=true").await.text;
    }
    let own = game.view(&players[1]).await;
    let spectators = game.view(&app.anonymous()).await;
    assert!(
        spectators.get("you").is_none() && items(&spectators["seats"]).iter().all(|seat| seat["cards"] == json!({}))
    );
    assert_eq!(game.get(&players[1], "?seat=1").await.ok()["game"]["you"], own["you"]);

    for player in &players {
        game.resign(player).await;
    }
    let then = format!("?version={}", own["version"]);
    assert_eq!(game.get(&app.anonymous(), &format!("{then}&seat=1")).await.ok()["game"]["you"], own["you"]);
    let open = game.get(&app.anonymous(), &format!("{then}&openHands=true")).await.ok();
    assert_eq!(open["game"]["seats"][1]["cards"], own["you"]["cards"]);
    let seed = game.view(&players[0]).await["seed"].take();
    assert!(seed.as_str().unwrap().len() == 64 && !sent.contains(seed.as_str().unwrap()));
}

#[tokio::test]
async fn a_past_version_is_what_its_player_was_sent_then() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 1, json!({"bots": ["easy", "easy", "easy"]})).await;
    let mut replies = Vec::new();
    for _ in 0..6 {
        replies.push(game.step(&players).await);
    }
    for reply in replies {
        assert_eq!(game.get(&players[0], &format!("?version={}", reply["version"])).await.ok()["game"], reply["game"]);
    }
    for version in [0, -1, 99_999] {
        game.get(&players[0], &format!("?version={version}")).await.refused(400, "NO_SUCH_VERSION");
    }
}
