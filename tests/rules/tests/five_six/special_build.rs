use hexhall_rule_tests::geometry::line;
use hexhall_rule_tests::{Game, SPECTATOR, Table, Value, json};

use crate::{about_to_win, well_off};

/// Five seats with these holdings, in the slot that seat 1 gets after seat 0's turn.
fn first_slot(seats: Value) -> Game {
    let mut game = Table::of("base", 5).position(json!({"rolled": true, "seats": seats}));
    game.end_turn();
    game
}

fn pass_all(game: &mut Game) -> &mut Game {
    while game.winners().is_none() && game.message(SPECTATOR).turn.unwrap().kind == "special_build" {
        game.play(game.active(), "pass");
    }
    game
}

#[test]
fn b77_from_the_first_turn_on_every_other_player_gets_a_slot_clockwise() {
    for players in [5, 6] {
        let mut game = Table::of("base", players as i32).start();
        while game.state().in_setup() {
            game.time_out();
        }
        for roller in (0..players).chain([0]) {
            assert_eq!(game.decisions(), [format!("{roller} roll")]);
            game.roll(2).end_turn();
            for seat in (1..players).map(|steps| (roller + steps) % players) {
                assert_eq!(game.decisions(), [format!("{seat} special_build")]);
                game.refuses(roller, "pass", "NOT_YOUR_TURN");
                game.play(seat, "pass");
            }
        }
    }
}

#[test]
fn b68_b77_a_slot_opens_for_an_empty_hand_too() {
    assert_eq!(first_slot(json!([])).legal(1), ["pass"]);
}

#[test]
fn b78_a_slot_allows_any_number_of_builds_and_purchases() {
    let mut game = first_slot(json!([{}, well_off()]));
    for action in
        ["buildRoad 1,0,NW", "buildRoad 0,0,NW", "buildSettlement 1,0,N", "buildCity 1,0,N", "buyDevelopmentCard"]
    {
        game.play(1, action);
    }
    assert_eq!(game.play(1, "buyDevelopmentCard").hand(1), json!({"ore": 3}));
    assert_eq!(game.decisions(), ["1 special_build"]);
}

#[test]
fn b78_a_slot_allows_no_trade_no_card_and_no_roll() {
    let game = first_slot(json!([{"cards": {"wool": 1}}, well_off()]));
    for action in ["tradeWithBank ore:4 wool", "offerTrade ore wool", "playKnight", "playMonopoly ore", "roll"] {
        game.refuses(1, action, "WRONG_PHASE");
    }
    game.refuses(0, "offerTrade wool ore", "NOT_YOUR_TURN");
    assert_eq!(game.view(1)["you"]["choices"], json!([]));
}

#[test]
fn b79_an_award_changes_hands_in_a_slot() {
    let mut game =
        first_slot(json!([{"roads": line("-2,0", 5)}, {"roads": line("-2,1", 5), "cards": {"brick": 1, "lumber": 1}}]));
    assert_eq!(game.play(1, "buildRoad 0,1,NE").holder("longest_road"), Some(1));
}

#[test]
fn b79_ten_points_in_a_slot_win_only_when_the_own_turn_begins() {
    let mut game = first_slot(json!([{}, {}, about_to_win()]));
    game.play(1, "pass").play(2, "buildSettlement 0,0,N");
    assert_eq!((game.points(2), pass_all(&mut game).winners()), (10, None));
    game.roll(2).end_turn();
    assert_eq!((game.decisions(), game.winners()), (vec!["2 special_build".to_owned()], None));
    assert_eq!(pass_all(&mut game).winners(), Some(vec![2]));
}

#[test]
fn b79_a_card_bought_in_a_slot_is_playable_in_the_turn_that_follows() {
    let mut game = first_slot(json!([{}, {"cards": {"wool": 1, "grain": 1, "ore": 1}}]));
    game.play_with(1, "buyDevelopmentCard", json!({"drawn": "knight"}));
    assert_eq!(pass_all(&mut game).legal(1), ["playKnight", "roll"]);
}

#[test]
fn b79_no_slots_follow_a_winning_turn() {
    let mut game = Table::of("base", 5).position(json!({"rolled": true, "seats": [about_to_win()]}));
    assert_eq!(game.play(0, "buildSettlement 0,0,N").winners(), Some(vec![0]));
    game.refuses(1, "pass", "GAME_OVER");
}

#[test]
fn b79_b83_a_purchase_in_a_slot_does_not_end_the_trading_of_the_next_turn() {
    let table = Table::of("base", 5).option("separateTradeBuild", true);
    let mut game = table.position(json!({"rolled": true, "seats": [{}, well_off()]}));
    game.end_turn().play(1, "buildRoad 0,0,NW");
    pass_all(&mut game).roll(2).play(1, "tradeWithBank ore:4 wool");
}
