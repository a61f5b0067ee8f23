//! Clients with no rule logic play to the end.

use hexhall_proto::json;
use hexhall_proto::v1::game_service_client::GameServiceClient;
use hexhall_proto::v1::stream_updates_response::Item;
use hexhall_proto::v1::{ListUpdatesRequest, StreamUpdatesRequest, SubmitActionRequest};
use hexhall_service_tests::{Client, TestApp};
use serde_json::{Value, json};

use crate::support::{Game, is_over, items};

/// Prefers what scores, which keeps the game short, and otherwise varies with the version.
fn choose(update: &Value) -> Option<Value> {
    update["you"].get("decisionId")?;
    let legal = items(&update["you"]["legalActions"]);
    let preferred = ["buildCity", "buildSettlement", "buyDevelopmentCard"]
        .iter()
        .find_map(|kind| legal.iter().find(|action| action.get(kind).is_some()));
    let varied = update["version"].as_u64().unwrap().wrapping_mul(2_654_435_761) >> 16;
    Some(preferred.unwrap_or(&legal[varied as usize % legal.len()]).clone())
}

/// The move for an update, unless its decision has had one.
fn next_move(update: &Value, answered: &mut u64) -> Option<Value> {
    let action = choose(update).filter(|_| update["version"].as_u64().unwrap() >= *answered)?;
    Some(json!({"action": action, "expectedDecision": update["you"]["decisionId"], "omitGame": true}))
}

async fn play_over_rest(game: &Game, player: &Client) {
    let (mut streamed, mut answered) = (Vec::new(), 0);
    let mut stream = player.stream(&game.path("/stream")).await;
    while let Some(event) = stream.next().await {
        assert_eq!(event.id, Some(event.data["version"].to_string()), "{}", event.data);
        if let Some(request) = next_move(&event.data, &mut answered) {
            answered = game.post(player, "/actions", request).await.ok()["version"].as_u64().unwrap();
        }
        streamed.push(event.data);
    }
    assert!(streamed == game.updates(player, "").await);
}

async fn play_over_grpc(game: &Game, player: &Client) {
    let (mut streamed, mut answered) = (Vec::new(), 0);
    let mut client = GameServiceClient::new(player.grpc());
    let request = StreamUpdatesRequest { id: game.id.clone(), ..Default::default() };
    let mut stream = client.stream_updates(request).await.unwrap().into_inner();
    while let Some(message) = stream.message().await.unwrap() {
        let Some(Item::Update(update)) = message.item else { panic!("nobody chats") };
        if update.awaited_seats.contains(&update.you.as_ref().map_or(-1, |you| you.seat))
            && let Some(request) = next_move(&json::to_value(&update), &mut answered)
        {
            let request = SubmitActionRequest { id: game.id.clone(), ..json::from_value(&request).unwrap() };
            answered = client.submit_action(request).await.unwrap().into_inner().version as u64;
        }
        streamed.push(update);
    }

    let mut listed = Vec::new();
    let mut request = ListUpdatesRequest { id: game.id.clone(), page_size: 150, ..Default::default() };
    while listed.is_empty() || !request.page_token.is_empty() {
        let page = client.list_updates(request.clone()).await.unwrap().into_inner();
        listed.extend(page.updates);
        request.page_token = page.next_page_token;
    }
    assert!(streamed == listed);
    assert!(streamed.iter().zip(1..).all(|(update, version)| update.version == version));
}

#[tokio::test]
async fn four_clients_finish_a_game_over_rest_and_grpc_and_their_streams_equal_their_lists() {
    let app = TestApp::start().await;
    let (game, players) = Game::among(&app, 4, json!({"ruleset": "base", "players": 4})).await;
    tokio::join!(
        play_over_rest(&game, &players[0]),
        play_over_grpc(&game, &players[1]),
        play_over_rest(&game, &players[2]),
        play_over_grpc(&game, &players[3]),
    );

    let end = game.view(&app.anonymous()).await;
    assert_eq!((&end["status"], &end["result"]["reason"]), (&json!("GAME_STATUS_FINISHED"), &json!("victory")));
    let winner = &end["result"]["standings"][0];
    assert_eq!(end["result"]["winners"], json!([winner["seat"]]));
    assert!(winner["points"].as_i64().unwrap() >= 10);
    assert_eq!(game.get(&players[0], &format!("/stream?after={}", end["version"])).await.status, 204);
    game.act(&players[0], json!({"roll": {}})).await.refused(400, "GAME_OVER");
}

#[tokio::test]
async fn with_as_many_bots_as_seats_the_creator_watches_them_finish() {
    let app = TestApp::start().await;
    let host = app.guest("Ann").await;
    let request = json!({"players": 3, "bots": ["easy", "Easy", "random"], "options": {"victoryPoints": 5}});
    let end = Game::create(&host, request).await.until(&host, "the end", is_over).await;
    assert_eq!(end["status"], "GAME_STATUS_FINISHED");
    assert!(end.get("you").is_none());
    assert_eq!(end["options"]["victoryPoints"], 5);
}
