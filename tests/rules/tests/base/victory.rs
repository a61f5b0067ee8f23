use hexhall_rule_tests::geometry::line;
use hexhall_rule_tests::{Game, SPECTATOR, Value, json};

use crate::{acting, base, rolling};

const CITIES: [&str; 4] = ["-2,2,S", "-1,2,S", "0,2,S", "1,1,S"];

/// Holdings with 8 points more.
fn on_eight(mut holdings: Value) -> Value {
    holdings["cities"] = json!(CITIES);
    holdings
}

#[test]
fn b60_points_are_buildings_awards_and_cards_and_public_points_leave_out_the_cards() {
    let game = acting(json!([{}, {
        "settlements": ["0,0,N"], "cities": CITIES[..2], "roads": line("-2,0", 5), "knightsPlayed": 3,
        "developmentCards": ["victory_point", "victory_point", "knight"],
    }]));
    let view = game.view(1);
    assert_eq!((&view["you"]["points"], &view["seats"][1]["points"]), (&json!(11), &json!(9)));
}

#[test]
fn b61_b62_the_tenth_point_wins_at_once_hidden_cards_included() {
    let cards = json!({"brick": 1, "lumber": 1, "wool": 1, "grain": 1});
    let mut game =
        acting(json!([on_eight(json!({"roads": ["0,0,NE"], "cards": cards, "developmentCards": ["victory_point"]}))]));
    assert_eq!(game.winners(), None);
    game.play(0, "buildSettlement 0,0,N");
    assert_eq!(game.events(SPECTATOR).last(), Some(&json!({"playEnded": {"reason": "victory", "winners": [0]}})));
    assert!(game.awaited().is_empty());
    game.refuses(0, "endTurn", "GAME_OVER");
    game.refuses(1, "roll", "GAME_OVER");
}

/// Seat 0 cuts its way to handing Longest Road, and the tenth point, from seat 1 to seat 2.
fn ten_off_turn() -> Game {
    let mut game = acting(json!([
        {"roads": ["0,-1,W"], "cards": {"brick": 1, "lumber": 1, "wool": 1, "grain": 1}},
        {"roads": line("-2,0", 7), "cards": {"brick": 2, "lumber": 2}},
        on_eight(json!({"roads": line("-2,1", 5)})),
    ]));
    game.play(0, "buildSettlement -1,0,N");
    assert_eq!((game.points(2), game.winners()), (10, None));
    game.end_turn().roll(2);
    game
}

#[test]
fn b61_ten_points_off_turn_win_when_the_own_turn_begins() {
    let mut game = ten_off_turn();
    assert_eq!(game.winners(), None);
    assert_eq!(game.end_turn().winners(), Some(vec![2]));
}

#[test]
fn b61_ten_points_that_are_lost_before_the_own_turn_do_not_win() {
    let mut game = ten_off_turn();
    game.play(1, "buildRoad 1,0,NE").play(1, "buildRoad 2,0,NW").end_turn();
    assert_eq!((game.points(2), game.winners()), (8, None));
}

#[test]
fn b61_b62_the_active_player_wins_alone_though_another_has_more() {
    let rival = on_eight(json!({"developmentCards": vec!["victory_point"; 4]}));
    let cities = ["-2,0,N", "-1,0,N", "0,0,N", "1,0,N"];
    let mut game = acting(json!([{"cities": cities, "knightsPlayed": 2, "developmentCards": ["knight"]}, rival]));
    assert_eq!(game.play(0, "playKnight").winners(), Some(vec![0]));
}

#[test]
fn b62_a_win_drops_the_pending_robber_move() {
    let mut game = rolling(json!([on_eight(json!({"knightsPlayed": 2, "developmentCards": ["knight"]}))]));
    assert_eq!(game.play(0, "playKnight").winners(), Some(vec![0]));
    game.refuses(0, "moveRobber 1,0", "GAME_OVER");
}

#[test]
fn b62_a_win_drops_the_second_free_road() {
    let mut game = rolling(json!([on_eight(json!({"roads": line("-2,0", 4), "developmentCards": ["road_building"]}))]));
    assert_eq!(game.play(0, "playRoadBuilding").play(0, "buildRoad 0,0,NW").winners(), Some(vec![0]));
    game.refuses(0, "buildRoad 0,0,NE", "GAME_OVER");
}

#[test]
fn b61_an_option_sets_the_target() {
    let seats = json!([on_eight(json!({"knightsPlayed": 2, "developmentCards": ["knight"]}))]);
    let mut game = base().option("victoryPoints", 11).position(json!({"seats": seats}));
    assert_eq!((game.play(0, "playKnight").winners(), &game.seat(0)["pointsToWin"]), (None, &json!(11)));
}
