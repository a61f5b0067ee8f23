use hexhall_rule_tests::{Game, Table, Value, json};

use crate::{about_to_win, well_off};

fn paired(players: i32) -> Table {
    Table::of("base", players).option("pairedPlayers", true)
}

/// Five seats in seat 0's action phase. Seat 3, its partner, has these holdings.
fn with_partner(holdings: Value) -> Game {
    paired(5).position(json!({"rolled": true, "seats": [{"cards": {"wool": 1}}, {}, {}, holdings]}))
}

#[test]
fn b80_the_player_three_seats_to_the_left_acts_after_each_turn_and_nobody_else() {
    for players in [5, 6] {
        let mut game = paired(players).position(json!({}));
        for first in (0..players).chain([0]) {
            assert_eq!(game.decisions(), [format!("{first} roll")]);
            assert_eq!(game.roll(2).end_turn().decisions(), [format!("{} paired_act", (first + 3) % players)]);
            game.end_turn();
        }
    }
    paired(4).refuses(Value::Null, "CONFLICTING_OPTIONS");
}

#[test]
fn b81_the_partner_neither_rolls_nor_trades_with_players() {
    let mut game = with_partner(well_off());
    game.end_turn().refuses(3, "roll", "WRONG_PHASE");
    game.refuses(3, "offerTrade ore wool", "WRONG_PHASE");
    game.refuses(0, "offerTrade wool ore", "NOT_YOUR_TURN");
}

#[test]
fn b81_the_partner_trades_with_the_bank_builds_buys_and_plays_one_card() {
    let mut game = with_partner(well_off());
    game.refuses(3, "buildRoad 1,0,NW", "NOT_YOUR_TURN");
    game.end_turn();
    for action in [
        "tradeWithBank ore:4 wool",
        "buildRoad 1,0,NW",
        "buildSettlement 1,0,N",
        "buildCity 1,0,N",
        "buyDevelopmentCard",
    ] {
        game.play(3, action);
    }
    assert_eq!(game.play(3, "playKnight").play(3, "moveRobber 0,1").decisions(), ["3 paired_act"]);
    game.refuses(3, "playMonopoly ore", "ONCE_PER_TURN");
}

#[test]
fn b82_the_partner_can_win_in_its_phase() {
    let mut game = with_partner(about_to_win());
    assert_eq!(game.end_turn().play(3, "buildSettlement 0,0,N").winners(), Some(vec![3]));
}

#[test]
fn b82_the_partner_is_tested_when_its_phase_begins_unless_the_roller_has_won() {
    let partner =
        json!({"cities": ["0,-3,N", "1,-3,N", "2,-3,N", "2,-2,N"], "developmentCards": vec!["victory_point"; 2]});
    let game = paired(5).position(json!({"rolled": true, "seats": [about_to_win(), {}, {}, partner]}));
    assert_eq!(game.winners(), None);
    assert_eq!(game.clone().end_turn().winners(), Some(vec![3]));
    assert_eq!(game.clone().play(0, "buildSettlement 0,0,N").winners(), Some(vec![0]));
}

#[test]
fn b82_each_turn_and_each_phase_has_its_own_limits() {
    let first = json!({"cards": {"wool": 1, "grain": 1, "ore": 1}, "developmentCards": ["monopoly"]});
    let mut game = paired(5).position(json!({"rolled": true, "seats": [first, {}, {}, well_off()]}));
    game.play(0, "playMonopoly brick");
    game.play_with(0, "buyDevelopmentCard", json!({"drawn": "year_of_plenty"})).end_turn();
    game.play_with(3, "buyDevelopmentCard", json!({"drawn": "road_building"}));
    game.refuses(3, "playRoadBuilding", "CARD_BOUGHT_THIS_TURN");
    game.play(3, "playMonopoly ore").end_turn();
    game.roll(2).end_turn().end_turn().roll(2).end_turn();
    game.play(0, "playYearOfPlenty ore:2").end_turn().play(3, "playRoadBuilding");
}
