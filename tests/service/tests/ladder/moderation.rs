//! What moderators see of the ladder, and do to it.

use hexhall_service_tests::{Client, eventually};
use serde_json::{Value, json};

use crate::support::*;

#[tokio::test]
async fn voiding_a_game_takes_back_its_rating_changes_once() {
    let app = app_with(json!({})).await;
    let [ann, bo, cy, di] = guests(&app).await;
    Game::finished(&[&ann, &bo, &cy]).await;
    let before = leaderboard(&app, "").await;
    let profile = async || ann.get("/v1/players/me/profile").await.ok();
    let profile_before = profile().await;
    let rigged = Game::finished(&[&di, &bo, &ann]).await;
    assert_ne!(leaderboard(&app, "").await, before);

    for _ in 0..2 {
        app.admin(&["void", &rigged.0, "--reason", "collusion"]).await;
        assert_eq!(leaderboard(&app, "").await, before);
    }
    assert_eq!(profile().await, profile_before);
    let matches = ann.get("/v1/players/me/matches").await.ok();
    assert_eq!(column(&matches["matches"], "/game/result/voided"), json!([true, false]));
    assert_rebuilds_the_same(&app).await;
}

#[tokio::test]
async fn banned_and_deleted_players_leave_the_leaderboards_and_the_queues() {
    let app = app_with(json!({})).await;
    let [ann, bo, cy] = guests(&app).await;
    let game = Game::finished(&[&ann, &bo, &cy]).await;
    let season = format!("season={}", text(&game.view(&ann).await["terms"]["season"]));
    let ranks = async || {
        let (all_time, season) = (leaderboard(&app, "").await, leaderboard(&app, &season).await);
        assert_eq!(all_time["entries"], season["entries"]);
        json!([column(&all_time["entries"], "/player/id"), column(&all_time["entries"], "/rank")])
    };
    let ticket = Ticket::enter(&ann, QUEUE).await;

    app.admin(&["ban", &ann.id, "--reason", "cheating"]).await;
    assert_eq!(ranks().await, json!([[bo.id, cy.id], [1, 2]]));
    assert_rebuilds_the_same(&app).await;
    app.admin(&["unban", &ann.id, "--reason", "a mistake"]).await;
    assert_eq!(ranks().await, json!([[ann.id, bo.id, cy.id], [1, 2, 3]]));
    let let_back_in = async || (ann.get(&ticket.path).await.status == 200).then_some(());
    eventually("her token works", let_back_in).await;
    assert_eq!(ticket.status().await, "CANCELLED");

    bo.post("/v1/me/delete", json!({})).await.ok();
    app.admin(&["ban", &cy.id, "--reason", "rudeness"]).await;
    assert_eq!(ranks().await, json!([[ann.id], [1]]));
    let runs_out = sqlx::query("UPDATE bans SET expire_time = now()");
    runs_out.execute(&app.pool().await).await.unwrap();
    app.restart().await;
    let listed_again = async || (leaderboard(&app, "").await["players"] == 2).then_some(());
    eventually("the ban's end is noticed", listed_again).await;
    assert_eq!(ranks().await, json!([[ann.id, cy.id], [1, 2]]));
}

/// Two cards of one kind for one of another, if the hands allow it.
fn bargain(giver: &Value, taker: &Value) -> Option<Value> {
    let (give, _) = giver.as_object()?.iter().find(|(_, count)| count.as_u64() >= Some(2))?;
    let take = taker.as_object()?.keys().find(|&kind| kind != give)?;
    Some(json!({"offerTrade": {"give": {give: 2}, "take": {take: 1}}}))
}

/// Plays on until `giver` has made such a trade with `taker`.
async fn trade(game: &Game, players: &[&Client; 3], giver: &Client, taker: &Client) {
    let seat = game.view(giver).await["you"]["seat"].take();
    let may_trade = |view: &Value| {
        let actions = view["you"]["legalActions"].as_array();
        view["you"]["seat"] == seat && actions.is_some_and(|actions| actions.contains(&json!({"endTurn": {}})))
    };
    loop {
        let view = game.play_until(players, may_trade).await;
        if let Some(offer) = bargain(&view["you"]["cards"], &game.view(taker).await["you"]["cards"]) {
            let id = game.act(giver, offer).await["offers"][0]["id"].take();
            game.act(taker, json!({"acceptOffer": {"offer": id}})).await;
            return;
        }
        game.act(giver, json!({"endTurn": {}})).await;
    }
}

#[tokio::test]
async fn a_pairs_statistics_count_their_games_and_the_cards_that_went_one_way() {
    let app = app_with(json!({"options": {"victoryPoints": 30}})).await;
    let studio = app.studio("studio").await;
    let mut members = Vec::new();
    for name in ["Ann", "Bo", "Cy"] {
        let login = app.anonymous().post("/v1/guests", json!({"displayName": name, "appId": studio.id})).await;
        members.push(app.logged_in(&login.ok()));
    }
    let players @ [ann, bo, cy] = [&members[0], &members[1], &members[2]];

    let ranked = Game::ranked(&players, QUEUE).await;
    trade(&ranked, &players, ann, bo).await;
    ranked.concede(&[bo, ann, cy]).await;
    let casual = Game(text(&ranked.post(ann, "rematch").await.ok()["game"]["id"]));
    for player in [bo, cy] {
        casual.post(player, "join").await.ok();
    }
    trade(&casual, &players, ann, bo).await;
    casual.concede(&[bo, ann, cy]).await;
    projected(&app).await;

    let between = async |first: &Client, second: &Client| {
        let path = format!("/v1/moderation/players/{}/with/{}", first.id, second.id);
        studio.get(&path).await.ok()["statistics"].take()
    };
    let pair = between(ann, bo).await;
    let counts = ["gamesTogether", "rankedGamesTogether", "trades", "netCardsTraded"].map(|field| &pair[field]);
    assert_eq!(counts, [2, 1, 2, 2]);
    assert_eq!([&pair["first"]["cardsGiven"], &pair["first"]["wins"], &pair["second"]["wins"]], [4, 0, 2]);
    assert_eq!(pair["recentGameIds"], json!([casual.0, ranked.0]));
    assert_eq!(between(bo, ann).await["netCardsTraded"], -2);
    assert_eq!(between(ann, cy).await["trades"], 0);

    let total = ann.get("/v1/players/me/profile").await.ok()["profile"]["total"].take();
    assert_eq!([&total["games"], &total["trades"]], [2, 2]);
    assert_rebuilds_the_same(&app).await;
}
