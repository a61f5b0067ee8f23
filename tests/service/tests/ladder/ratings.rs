//! From the queue to the leaderboard.

use hexhall_service_tests::TestApp;
use serde_json::{Value, json};

use crate::support::*;

/// The formula as docs/ranked.md gives it, for seats of (rating, place).
fn change(own: (f64, u64), seats: &[(f64, u64)], k: f64) -> f64 {
    let surprise = |&(rating, place): &(f64, u64)| {
        let score = 0.5 + 0.5 * f64::from(place.cmp(&own.1) as i8);
        score - 1.0 / (1.0 + 10_f64.powf((rating - own.0) / 400.0))
    };
    k / (seats.len() - 1) as f64 * seats.iter().map(surprise).sum::<f64>()
}

#[tokio::test]
async fn four_guests_queue_play_to_the_end_and_are_rated_by_the_formula_also_after_a_rebuild() {
    let app = app_with(json!({"id": "base-4", "options": {"victoryPoints": 3}})).await;
    let players = guests::<4>(&app).await;
    let players = players.each_ref();
    let mut ratings = [1500.0; 4];

    for games in 1..=2 {
        let game = Game::ranked(&players, "base-4").await;
        let ended = game.play_until(&players, |game| game["result"].is_object()).await;
        assert_eq!(ended["result"]["reason"], "victory");

        let of_player = |index: usize| {
            let seat = items(&ended["seats"]).iter().find(|seat| seat["player"]["id"] == players[index].id).unwrap();
            assert_eq!(seat["rating"], ratings[index]);
            items(&ended["result"]["standings"]).iter().find(|standing| standing["seat"] == seat["seat"]).unwrap()
        };
        let standings = [0, 1, 2, 3].map(of_player);
        let seats = [0, 1, 2, 3].map(|index| (ratings[index], standings[index]["place"].as_u64().unwrap()));
        for index in 0..4 {
            let hundredths = (100.0 * change(seats[index], &seats, 64.0)).round();
            assert_eq!(standings[index]["ratingChange"], hundredths / 100.0);
            ratings[index] = ((100.0 * ratings[index]).round() + hundredths) / 100.0;
        }

        projected(&app).await;
        let board = app.anonymous().get("/v1/leaderboards/base-4").await.ok();
        assert_eq!(items(&board["entries"]).len(), 4);
        for entry in items(&board["entries"]) {
            let index = players.iter().position(|player| entry["player"]["id"] == player.id).unwrap();
            let higher = ratings.iter().filter(|&&rating| rating > ratings[index]).count();
            assert_eq!(entry["rating"], ratings[index]);
            assert_eq!(entry["rank"], higher + 1);
            assert_eq!(entry["player"]["displayName"], format!("Guest {index}"));
            assert_eq!((&entry["games"], &entry["provisional"]), (&json!(games), &json!(true)));
        }
        assert_rebuilds_the_same(&app).await;
        assert_eq!(app.anonymous().get("/v1/leaderboards/base-4").await.ok(), board);
    }
}

#[tokio::test]
async fn established_players_move_by_half_as_much_and_later_leavers_lose_less() {
    let app = app_with(json!({"players": 4})).await;
    let players = guests::<4>(&app).await;
    for player in &players {
        rate(&app, player, 1500).await;
    }
    Game::finished(&players.each_ref()).await;

    let entries = &leaderboard(&app, "").await["entries"];
    assert_eq!(column(entries, "/player/id"), json!(players.map(|player| player.id)));
    assert_eq!(numbers(entries, "/rating"), [1516.0, 1505.33, 1494.67, 1484.0]);
    assert_eq!(column(entries, "/provisional"), json!([false, false, false, false]));
}

#[tokio::test]
async fn each_default_queue_makes_games_of_its_ruleset_and_keeps_a_rating_of_its_own() {
    let app = TestApp::start().await;
    let guests = guests::<4>(&app).await;
    let queues = guests[0].get("/v1/queues").await.ok()["queues"].take();
    for queue in items(&queues) {
        let players = &guests.each_ref()[..queue["players"].as_u64().unwrap() as usize];
        let game = Game::ranked(players, &text(&queue["id"])).await;
        assert_eq!(game.finish_setup(players).await["ruleset"], queue["ruleset"]);
        game.concede(players).await;
    }
    projected(&app).await;
    let profile = guests[0].get("/v1/players/me/profile").await.ok();
    assert_eq!(numbers(&profile["profile"]["ratings"], "/rating"), [1532.0; 4]);
}

#[tokio::test]
async fn only_the_leaver_is_rated_for_a_game_abandoned_in_setup() {
    let app = app_with(json!({})).await;
    let [ann, bo, cy] = guests(&app).await;
    Game::ranked(&[&ann, &bo, &cy], QUEUE).await.resign(&bo).await;

    let entries = &leaderboard(&app, "").await["entries"];
    assert_eq!(column(entries, "/player/id"), json!([bo.id]));
    assert_eq!(numbers(entries, "/rating"), [1468.0]);
}

#[tokio::test]
async fn a_player_is_not_paired_before_their_last_game_is_in_their_rating() {
    let config = config(json!({})).to_string();
    let app = TestApp::with(&["--ladder", &config, "--roles", "gateway,command,matchmaking"]).await;
    let [ann, bo, cy] = guests(&app).await;
    Game::finished(&[&ann, &bo, &cy]).await;
    let [ticket, ..] = Ticket::each([&ann, &bo, &cy]).await;

    let _projection = app.node(&["--roles", "projection"]).await;
    let game = ticket.game().await.view(&ann).await;
    assert_eq!(numbers(&game["seats"], "/rating").iter().copied().reduce(f64::max), Some(1532.0));
}

fn season(id: &str, start_year: i32, end_year: i32) -> Value {
    let time = |year| format!("{year}-01-01T00:00:00Z");
    json!({"id": id, "startTime": time(start_year), "endTime": time(end_year)})
}

#[tokio::test]
async fn a_game_counts_for_the_season_it_started_in_and_ratings_carry_over() {
    // Each node's calendar stands for one point in time.
    let flags = |seasons: Value| {
        let mut config = config(json!({}));
        config["seasons"] = seasons;
        ["--ladder".to_owned(), config.to_string()]
    };
    let spring = flags(json!([season("spring", 2000, 3000)]));
    let summer = flags(json!([season("summer", 2001, 3000), season("autumn", 3000, 3001)]));

    let app = TestApp::with(&spring.each_ref().map(String::as_str)).await;
    let [ann, bo, cy, di] = guests(&app).await;
    let first = Game::ranked(&[&ann, &bo, &cy], QUEUE).await;
    first.finish_setup(&[&ann, &bo, &cy]).await;
    app.kill();

    let app = app.node(&summer.each_ref().map(String::as_str)).await;
    let [ann, bo, cy, di] = [ann, bo, cy, di].map(|player| player.via(&app));
    first.concede(&[&ann, &bo, &cy]).await;
    Game::finished(&[&di, &bo, &ann]).await;

    let ratings = async |query| {
        let entries = &leaderboard(&app, query).await["entries"];
        (column(entries, "/player/id"), numbers(entries, "/rating"), numbers(entries, "/games"))
    };
    let in_summer = (json!([di.id, bo.id, ann.id]), vec![1533.47, 1501.47, 1497.06], vec![1.0; 3]);
    assert_eq!(
        ratings("season=spring").await,
        (json!([ann.id, bo.id, cy.id]), vec![1532.0, 1500.0, 1468.0], vec![1.0; 3])
    );
    assert_eq!(ratings("season=Summer").await, in_summer);
    assert_eq!(ratings("season=current").await, in_summer);
    assert_eq!(ratings("season=autumn").await.0, json!([]));
    assert_eq!(ratings("").await.1, [1533.47, 1501.47, 1497.06, 1468.0]);
    assert_eq!(ratings("").await.2, [1.0, 2.0, 2.0, 1.0]);

    let seasons = ann.get("/v1/seasons").await.ok();
    assert_eq!(column(&seasons["seasons"], "/id"), json!(["spring", "summer", "autumn"]));
    assert_eq!(seasons["current"], "summer");
    ann.get("/v1/leaderboards/base-3?season=winter").await.refused(404, "SEASON_NOT_FOUND");
    assert_rebuilds_the_same(&app).await;

    // Striking out the spring's game takes its change out of the summer's rating too.
    app.admin(&["void", &first.0, "--reason", "collusion"]).await;
    assert_eq!(ratings("season=summer").await.1, [1533.47, 1501.47, 1465.06]);
    assert_eq!(ratings("").await, ratings("season=summer").await);
    assert_rebuilds_the_same(&app).await;
}
