//! Retries, and commands that arrive at the same instant through two nodes.

use futures::future::join_all;
use hexhall_service_tests::{Client, TestApp};
use serde_json::{Value, json};

use crate::support::{Game, events, guests, items, sandbox};

/// One client's two devices, on different nodes.
async fn two_nodes() -> ([TestApp; 2], [Client; 2]) {
    let app = TestApp::start().await;
    let other = app.node(&[]).await;
    let host = app.guest("Ann").await;
    let devices = [host.via(&other), host];
    ([app, other], devices)
}

fn trade(take: &str) -> Value {
    json!({"tradeWithBank": {"give": {"ore": 4}, "take": {take: 1}}})
}

#[tokio::test]
async fn a_repeated_move_is_applied_once_and_gets_the_original_reply() {
    let (_nodes, devices) = two_nodes().await;
    let game = sandbox(&devices[0], true, json!([{"cards": {"ore": 12}}])).await;
    let request = json!({"action": trade("wool"), "commandId": "one", "expectedVersion": 1});
    let replies =
        join_all(devices.iter().cycle().take(6).map(|device| game.post(device, "/actions", request.clone()))).await;
    assert!(replies.iter().all(|reply| reply.ok() == replies[0].ok()));

    // The move would be legal a second time, the game has moved on, and the spelling differs.
    game.act(&devices[1], trade("grain")).await.ok();
    let again = game.post(&devices[0], "/actions", json!({"action": trade("Sheep"), "commandId": "one"})).await;
    assert_eq!(again.ok(), replies[0].ok());
    assert_eq!(game.view(&devices[0]).await["you"]["cards"], json!({"ore": 4, "wool": 1, "grain": 1}));

    let reused = json!({"action": trade("brick"), "commandId": "one"});
    game.post(&devices[0], "/actions", reused).await.refused(400, "COMMAND_ID_REUSED");
}

#[tokio::test]
async fn a_refusal_does_not_use_up_a_command_id_and_a_stale_version_conflicts() {
    let (_nodes, devices) = two_nodes().await;
    let game = sandbox(&devices[0], true, json!([{"cards": {"ore": 8}}])).await;
    let send = async |device: usize, action, version: i32| {
        game.post(&devices[device], "/actions", json!({"action": action, "commandId": "c", "expectedVersion": version}))
            .await
    };
    send(1, json!({"roll": {}}), 1).await.refused(400, "WRONG_PHASE");
    game.act(&devices[0], trade("wool")).await.ok();
    assert!(send(0, trade("wool"), 1).await.refused(409, "STALE_VERSION").contains("version 2"));
    // This node still has version 1 in memory, and must not refuse on the strength of that.
    assert_eq!(send(1, trade("wool"), 2).await.ok()["version"], 3);
}

#[tokio::test]
async fn simultaneous_discards_all_land_and_a_closed_decision_conflicts() {
    let (_nodes, devices) = two_nodes().await;
    let hands = json!([{"cards": {"ore": 8}}, {"cards": {"wool": 8}}, {"cards": {"grain": 8}}]);
    let game = sandbox(&devices[0], false, hands).await;
    game.post(&devices[0], "/actions", json!({"action": {"roll": {}}, "outcome": {"dice": [3, 4]}})).await.ok();

    let mut discards = Vec::new();
    for seat in 0..3 {
        let you = game.get(&devices[1], &format!("?seat={seat}")).await.ok()["game"]["you"].take();
        discards.push(json!({"seat": seat, "action": you["legalActions"][0], "expectedDecision": you["decisionId"]}));
    }
    let sent = discards
        .iter()
        .zip(devices.iter().cycle())
        .map(|(discard, device)| game.post(device, "/actions", discard.clone()));
    join_all(sent).await.iter().for_each(|reply| drop(reply.ok()));
    assert!(items(&game.view(&devices[0]).await["seats"]).iter().all(|seat| seat["cardCount"] == 4));
    game.post(&devices[1], "/actions", discards[0].clone()).await.refused(409, "DECISION_CLOSED");
}

#[tokio::test]
async fn of_two_who_accept_an_offer_at_once_one_trades_and_the_other_is_told() {
    let (_nodes, devices) = two_nodes().await;
    let hands = json!([{"cards": {"ore": 2}}, {"cards": {"wool": 1}}, {"cards": {"wool": 1}}]);
    let game = sandbox(&devices[0], true, hands).await;
    let offered = game.act(&devices[0], json!({"offerTrade": {"give": {"ore": 1}, "take": {"wool": 1}}})).await.ok();
    let accept = json!({"acceptOffer": {"offer": offered["game"]["offers"][0]["id"]}});

    let sent = devices
        .iter()
        .zip(1..)
        .map(|(device, seat)| game.post(device, "/actions", json!({"seat": seat, "action": accept})));
    let mut replies = join_all(sent).await;
    replies.sort_by_key(|reply| reply.status);
    replies[0].ok();
    replies[1].refused(400, "OFFER_NOT_OPEN");
    assert_eq!(game.view(&devices[0]).await["you"]["cards"], json!({"ore": 1, "wool": 1}));
}

#[tokio::test]
async fn exactly_one_of_several_players_gets_the_last_seat() {
    let (nodes, devices) = two_nodes().await;
    let game = Game::create(&devices[0], json!({"bots": ["easy", "easy"]})).await;
    let rivals = guests(&nodes[0], 8).await;
    let rivals: Vec<Client> = rivals.iter().zip(nodes.iter().cycle()).map(|(rival, node)| rival.via(node)).collect();
    let replies = join_all(rivals.iter().map(|rival| game.post(rival, "/join", json!({})))).await;

    let (seated, refused): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 200);
    assert_eq!(seated.len(), 1);
    refused.iter().for_each(|reply| drop(reply.refused(400, "GAME_STARTED")));
    assert_eq!(events(&game.updates(&devices[0], "").await, "/table/gameStarted").len(), 1);
}

#[tokio::test]
async fn a_repeated_creation_gives_one_game() {
    let (nodes, devices) = two_nodes().await;
    let request = json!({"requestId": "mine", "options": {"victoryPoints": 8}});
    let games = join_all(devices.iter().cycle().take(4).map(|device| Game::create(device, request.clone()))).await;
    assert!(games.iter().all(|game| game.id == games[0].id));
    devices[0].post("/v1/games", json!({"requestId": "mine"})).await.refused(400, "REQUEST_ID_REUSED");
    assert_ne!(Game::create(&nodes[0].guest("Bo").await, request).await.id, games[0].id);
}
