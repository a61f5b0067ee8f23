use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, Table, json};

use crate::{PLENTY, barbarians, gold, throws};

fn attack() -> Table {
    Table::of("cities-knights.barbarian-attack", 3)
}

#[test]
fn tk8_the_ship_and_each_improvement_land_a_barbarian() {
    let mut game = attack().rolling(&["settlement 2,0,N; city 0,0,N; barbarian 2,0 2,0; cards paper; prisoners=5"]);
    game.throw([5, 6], "ship");
    assert_eq!((barbarians(&game, "2,0"), game.ship(), game.hand(0), game.points(0)), (3, 0, json!({"paper": 1}), 4));
    assert_eq!(barbarians(game.play_with(0, "buyImprovement science", throws(&[5])), "1,1"), 1);
    game.refuses(0, "buyMusterCard", "NOT_IN_RULESET");
}

#[test]
fn tk8_a_conquered_metropolis_keeps_its_points_and_blocks_its_track() {
    let game =
        attack().acting(&["city 2,1,N; science_metropolis 2,1,N; science=4; barbarian 2,0 2,0 2,0; cards paper:5"]);
    assert_eq!(game.points(0), 4);
    game.refuses(0, "buyImprovement science", "PLACE_CLOSED");
}

#[test]
fn tk9_knights_are_recruited_at_the_castle_and_a_fresh_one_rides_three_paths() {
    let mut game = attack().acting(&[PLENTY]);
    game.refuses(0, "placeRider 0,0,NE", "PLACE_CLOSED");
    game.play(0, "placeRider -2,2,NE").play(0, "promoteRider -2,2,NE").play(0, "activateRider -2,2,NE");
    game.assert_goods(0, "brick:6+lumber:6+wool:4+grain:5+ore:4").end_turn();
    game.refuses(0, "moveRider -2,2,NE 0,2,NE", "OUT_OF_REACH");
    assert!(!game.play(0, "moveRider -2,2,NE 0,2,NW").at("0,2,NW").contains("active"));
}

#[test]
fn tk9_an_active_knight_rides_five_paths_or_displaces_a_weaker_one() {
    let mut game = attack().acting(&["strong_rider+active -2,0,NW", "rider+active -1,0,NW; strong_rider -2,0,NE"]);
    assert!(game.end_turn().allows(0, "moveRider -2,0,NW 0,0,NE"));
    game.refuses(0, "moveRider -2,0,NW -2,0,NE", "KNIGHT_TOO_WEAK");
    assert_eq!(game.play(0, "moveRider -2,0,NW -1,0,NW").listed(1, "placeRider"), ["-1,0,NE", "-1,0,W", "0,-1,W"]);
    assert_eq!(game.play(1, "placeRider -1,0,NE").at("-1,0,NE"), "rider 1");
}

#[test]
fn tk9_active_knights_fight_with_their_strength_and_a_loss_costs_a_level() {
    let idle = attack().acting(&["", "strong_rider 2,0,W; barbarian 2,0"]).end_turn().clone();
    assert_eq!(barbarians(&idle, "2,0"), 1);
    let mut game = attack().acting(&["", "strong_rider+active 2,0,W; barbarian 2,0"]);
    game.play_with(0, "endTurn", json!({"singleDice": [4]}));
    assert_eq!((game.tally(1, "prisoners"), gold(&game, 1), game.at("2,0,W")), (1, 3, "rider 1 active".to_owned()));
}

#[test]
fn tk10_intrigue_the_inventor_the_deserter_and_the_bishop_are_adapted() {
    let others = "settlement 2,1,N; rider+active 0,0,NE; barbarian 2,0 2,0 2,0; cards ore";
    let holding = |card: &str| attack().acting(&[&format!("holds {card}"), others, "settlement 2,0,N; cards wool"]);
    assert_eq!(holding("intrigue").play(0, "playIntrigueOnBarbarian 2,0").tally(0, "prisoners"), 1);
    assert!(
        holding("inventor").allows(0, "playInventor 0,-1 1,-1")
            && !holding("inventor").allows(0, "playInventor 0,-1 1,1")
    );
    assert_eq!(
        holding("deserter").play(0, "playDeserterOnRider 1").play(1, "giveUpRider 0,0,NE").at("0,0,NE"),
        "rider 0 active"
    );
    assert_eq!(holding("bishop").play(0, "playBishopOnVillain").play(0, "robHex 2,0").hand(0), json!({"wool": 1}));
}

#[test]
fn tk10_the_merchant_leaves_a_conquered_hex() {
    let mut game = attack().rolling(&["settlement 2,0,N; merchant 2,0; barbarian 2,0 2,0"]);
    assert_eq!(game.points(0), 2);
    assert_eq!(game.throw([5, 6], "ship").points(0), 1);
}
