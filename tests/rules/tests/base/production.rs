use hexhall_rule_tests::{Game, Value, hexes, json};

use crate::{base, rolling};

fn hands(game: &Game) -> Value {
    (0..3).map(|seat| game.hand(seat)).collect()
}

#[test]
fn b2_b30_each_number_pays_the_resource_of_its_terrain() {
    let board = json!({"hexes": hexes("r=0 q=-2..3 F2 P3 G4 H5 M12 D")});
    let seats = json!([{}, {"settlements": ["-2,0,N", "-1,0,N", "0,0,N", "1,0,N", "2,0,N"], "cities": ["3,0,N"]}]);
    let game = base().board(board).position(json!({"robber": "3,0", "seats": seats}));
    for (total, resource) in [(2, "lumber"), (3, "wool"), (4, "grain"), (5, "brick"), (12, "ore")] {
        assert_eq!(hands(game.clone().roll(total)), json!([{}, {resource: 1}, {}]));
    }
    assert_eq!(hands(game.clone().roll(11)), json!([{}, {}, {}]));
}

#[test]
fn b30_settlements_collect_one_and_cities_two_and_all_add_up() {
    let mut game = rolling(json!([
        {"settlements": ["1,-1,N", "0,1,N"], "cities": ["1,0,N"]},
        {"cities": ["0,0,N", "0,2,N"]},
        {"settlements": ["-2,1,N"], "roads": ["0,1,W"]},
    ]));
    game.roll(4);
    assert_eq!(hands(&game), json!([{"wool": 3, "grain": 1}, {"wool": 2, "grain": 2}, {}]));
    assert_eq!((game.bank("wool"), game.bank("grain")), (14, 16));
    assert_eq!(game.decisions(), ["0 act"]);
}

/// Rolls 8 with 2 ore in the bank. The mountains at (2,0) and the forest at (-2,1) have that number.
fn short_of_ore(a: Value, b: Value) -> Game {
    let mut game = rolling(json!([a, b, {"cards": {"ore": 17}}]));
    game.roll(8);
    assert_eq!(game.decisions(), ["0 act"], "the roll stands");
    game
}

#[test]
fn b31_when_two_players_claim_more_than_the_bank_has_nobody_is_paid() {
    let game = short_of_ore(json!({"cities": ["2,0,N"]}), json!({"settlements": ["2,0,S"]}));
    assert_eq!((game.hand(0), game.hand(1), game.bank("ore")), (json!({}), json!({}), 2));
}

#[test]
fn b31_a_sole_claimant_gets_what_is_left_and_is_owed_nothing() {
    let mut game = short_of_ore(json!({"cities": ["2,0,N"], "settlements": ["2,0,S"]}), json!({}));
    assert_eq!((game.hand(0), game.bank("ore")), (json!({"ore": 2}), 0));
    game.end_turn().roll(2).end_turn().roll(2).play(2, "tradeWithBank ore:4 wool").end_turn().roll(2);
    assert_eq!(game.hand(0), json!({"ore": 2}));
}

#[test]
fn b31_a_bank_that_just_covers_the_claims_pays_everyone() {
    let game = short_of_ore(json!({"settlements": ["2,0,N"]}), json!({"settlements": ["2,0,S"]}));
    assert_eq!((game.hand(0), game.hand(1)), (json!({"ore": 1}), json!({"ore": 1})));
}

#[test]
fn b31_a_shortage_of_one_resource_does_not_stop_another() {
    let game = short_of_ore(json!({"cities": ["2,0,N", "-2,1,N"]}), json!({"settlements": ["2,0,S", "-2,1,S"]}));
    assert_eq!((game.hand(0), game.hand(1)), (json!({"lumber": 2}), json!({"lumber": 1})));
}

#[test]
fn b31_claims_are_summed_over_hexes_and_a_blocked_hex_makes_none() {
    let table = base().board(json!({"hexes": hexes("r=0 q=-2..2 M8 D M8")}));
    let seats =
        json!([{"cities": ["-2,0,N"], "settlements": ["-2,0,S"]}, {"settlements": ["0,0,N"]}, {"cards": {"ore": 17}}]);
    let rolled = |robber| hands(table.position(json!({"robber": robber, "seats": seats})).roll(8));
    assert_eq!(rolled("-1,0"), json!([{}, {}, {"ore": 17}]));
    assert_eq!(rolled("0,0"), json!([{"ore": 2}, {}, {"ore": 17}]));
}

#[test]
fn b36_the_robber_stops_its_own_hex_for_everyone_and_no_other() {
    let seats = json!([{"settlements": ["1,-1,N", "0,1,N"]}, {"cities": ["1,0,N"]}]);
    let mut game = base().position(json!({"robber": "1,-1", "seats": seats}));
    assert_eq!(hands(game.roll(4)), json!([{"grain": 1}, {}, {}]));
}

#[test]
fn b36_the_robber_hinders_neither_building_nor_harbours() {
    let cards = json!({"brick": 2, "lumber": 2, "wool": 1, "grain": 3, "ore": 5});
    let seats = json!([{"roads": ["2,-1,NE"], "cards": cards}]);
    let mut game = base().position(json!({"rolled": true, "robber": "2,-1", "seats": seats}));
    game.play(0, "buildRoad 2,-1,NW").play(0, "buildSettlement 2,-1,N").play(0, "buildCity 2,-1,N");
    assert_eq!(game.play(0, "tradeWithBank ore:2 wool").hand(0), json!({"wool": 1}));
}
