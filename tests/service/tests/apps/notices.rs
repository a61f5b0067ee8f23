//! What reaches a player who is not looking at the game.

use hexhall_service_tests::{Client, TestApp, eventually};
use serde_json::{Value, json};

use crate::{
    id,
    receiver::{Answer, Receiver},
    seat, user,
    webhooks::{ALLOW_LOOPBACK, register},
};

/// Makes first moves until somebody can offer a card. Gives their seat and the offer.
async fn until_an_offer_is_possible(path: &str, players: &[&Client]) -> (usize, Value) {
    loop {
        let seat = players[0].get(path).await.ok()["game"]["awaitedSeats"][0].as_u64().unwrap() as usize;
        let game = players[seat].get(path).await.ok()["game"].take();
        let held = game["you"]["cards"].as_object().unwrap().keys().next();
        if let Some(give) = held.filter(|_| game["decisions"][0]["kind"] == "act") {
            let take = if give == "ore" { "wool" } else { "ore" };
            return (seat, json!({"give": {give: 1}, "take": {take: 1}}));
        }
        players[seat].post(&format!("{path}/actions"), json!({"action": game["you"]["legalActions"][0]})).await.ok();
    }
}

#[tokio::test]
async fn a_trade_offer_reaches_the_stream_the_webhook_and_the_list_of_whom_it_is_for() {
    let app = TestApp::with(&ALLOW_LOOPBACK).await;
    let (acme, receiver) = (app.studio("acme").await, Receiver::start(Answer::Accept).await);
    register(&acme, &receiver, &["trade_offered"]).await;
    let players = [&user(&app, &acme, "ann").await, &user(&app, &acme, "bob").await, &user(&app, &acme, "cai").await];
    let game = seat(&acme, &players, json!({})).await;
    let path = format!("/v1/games/{game}");
    let (maker, mut offer) = until_an_offer_is_possible(&path, &players).await;
    let (asked, bystander) = ((maker + 1) % 3, (maker + 2) % 3);
    let mut stream = players[asked].stream("/v1/me/stream").await;
    stream.next().await.unwrap();

    offer["to"] = json!([asked]);
    let made = players[maker].post(&format!("{path}/actions"), json!({"action": {"offerTrade": offer}})).await.ok();
    let notice = loop {
        // The projection may still be telling of the turns before.
        let event = stream.next().await.unwrap();
        if event.name.as_deref() == Some("tradeOffered") {
            break event.data;
        }
    };
    assert_eq!((id(&notice), &notice["offeredSeats"]), (game, &json!([asked])));
    let told = receiver.data_of("trade_offered").await["players"].take();
    assert_eq!((told.as_array().unwrap().len(), &told[0]["playerId"]), (1, &json!(players[asked].id)));
    let awaiting =
        async |seat: usize| players[seat].get("/v1/games?filter=my_turn").await.ok()["games"].as_array().unwrap().len();
    assert_eq!([awaiting(asked).await, awaiting(bystander).await], [1, 0]);

    let decline = json!({"action": {"declineOffer": {"offer": made["game"]["offers"][0]["id"]}}});
    players[asked].post(&format!("{path}/actions"), decline).await.ok();
    eventually("the answered offer leaves the list", async || (awaiting(asked).await == 0).then_some(())).await;
}

#[tokio::test]
async fn an_app_hears_that_its_player_was_removed_from_anothers_lobby() {
    let app = TestApp::with(&ALLOW_LOOPBACK).await;
    let (acme, receiver) = (app.studio("acme").await, Receiver::start(Answer::Accept).await);
    register(&acme, &receiver, &["removed"]).await;
    let (host, ann) = (app.guest("Host").await, user(&app, &acme, "ann").await);
    let game = id(&host.post("/v1/games", json!({})).await.ok()["game"]);
    ann.post(&format!("/v1/games/{game}/join"), json!({})).await.ok();
    let listed = async || ann.get("/v1/games").await.ok()["games"].get(0).cloned();
    eventually("the seat is projected", listed).await;
    host.post(&format!("/v1/games/{game}/seats/1/clear"), json!({})).await.ok();
    let told = receiver.data_of("removed").await;
    assert_eq!((id(&told["game"]), &told["players"][0]["userId"]), (game, &json!("ann")));
}
