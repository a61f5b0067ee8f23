use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{SPECTATOR, json};

use crate::{Knights, knights, settle};

#[test]
fn k82_a_void_first_attack_only_sends_the_ship_home_and_frees_the_robber() {
    let table = knights().option("firstAttackVoid", true);
    for cities in ["0,0,N", "0,0,N 1,0,N"] {
        let mut game = table.rolling(&[&format!("city {cities}; basic_knight+active 0,0,S; game.barbarians=6")]);
        let points = game.points(0);
        game.throw([3, 4], "ship");
        assert_eq!((game.ship(), game.points(0), game.at("0,0,S").as_str()), (0, points, "basic_knight 0 active"));
        assert_eq!(game.decisions(), ["0 move_robber"]);
    }
}

#[test]
fn k82_the_second_attack_is_a_real_one() {
    let mut game = knights().option("firstAttackVoid", true).rolling(&["city 0,0,N; game.barbarians=6"]);
    for _ in 0..7 {
        game.throw([6, 6], "ship").end_turn();
    }
    assert_eq!(game.throw([6, 6], "ship").decisions(), ["0 pillage"]);
}

#[test]
fn k83_after_setup_everyone_places_an_active_knight_that_may_act_in_the_first_turn() {
    let mut game = knights().option("startingKnight", true).setup();
    settle(&mut game);
    let hand = game.hand(0);
    assert_eq!(game.legal(0), ["placeKnight -1,0,N", "placeKnight 1,-1,S"]);
    for (seat, corner) in [(0, "-1,0,N"), (1, "3,-1,S"), (2, "0,1,N")] {
        assert_eq!(game.awaited(), [seat]);
        assert_eq!(game.play(seat, format!("placeKnight {corner}")).at(corner), format!("basic_knight {seat} active"));
    }
    assert_eq!(game.hand(0), hand);
    game.throw_idle().transfer(None, Some(0), "brick").play(0, "buildRoad -1,0,NE");
    assert!(game.allows(0, "moveKnight -1,0,N 0,-1,S"));
}

#[test]
fn k83_a_player_with_no_free_corner_is_skipped() {
    let mut game = knights().option("startingKnight", true).setup();
    for (seat, building, road) in [
        (0, "buildSettlement 0,0,N", "0,0,NE"),
        (1, "buildSettlement 0,0,S", "-1,1,NE"),
        (2, "buildSettlement 1,0,N", "1,0,NW"),
        (2, "buildCity -1,0,S", "-1,1,NW"),
        (1, "buildCity 2,0,N", "2,0,NE"),
        (0, "buildCity -2,0,N", "-2,0,NE"),
    ] {
        game.play(seat, building).play(seat, format!("buildRoad {road}"));
    }
    assert_eq!(game.play(0, "placeKnight 1,-1,S").play(1, "placeKnight -1,1,N").decisions(), ["0 roll"]);
}

#[test]
fn k84_the_first_two_rounds_have_no_event_die_and_no_seven() {
    let mut game = knights().option("easyStart", true).setup();
    settle(&mut game);
    for _ in 0..6 {
        game.play_with(game.active(), "roll", json!({"dice": [3, 4], "then": [{"dice": [6, 1]}, {"dice": [6, 6]}]}));
        assert_eq!(game.view(SPECTATOR)["turn"]["dice"], json!([6, 6]));
        assert!(game.events_of(SPECTATOR, "eventDieRolled").is_empty());
        game.end_turn();
    }
    game.throw([3, 4], "ship");
    assert_eq!((game.ship(), game.view(SPECTATOR)["turn"]["dice"].take()), (1, json!([3, 4])));
}

#[test]
fn k85_one_knight_may_chase_the_robber_before_the_roll() {
    let table = knights().option("knightErrant", true);
    let mut game = table.rolling(&["line 0,0 3; basic_knight+active 0,0,N 1,-1,S; game.attacks=1"]);
    assert_eq!(game.verbs(0), ["chaseRobber", "roll"]);
    game.play(0, "chaseRobber 0,0,N").play(0, "moveRobber 0,0");
    assert_eq!(game.decisions(), ["0 roll"]);
    game.refuses(0, "chaseRobber 1,-1,S", "ONCE_PER_TURN");
    assert!(game.throw_idle().allows(0, "chaseRobber 1,-1,S"));
    table.rolling(&["basic_knight+active 0,0,N"]).refuses(0, "chaseRobber 0,0,N", "TOO_SOON");
}

#[test]
fn k86_only_the_knights_declared_fight_and_become_inactive() {
    let mut game = knights().option("voluntaryDefence", true).acting(&[
        "city 0,0,N 1,0,N; mighty_knight+active 1,-1,S; game.barbarians=6",
        "city 0,0,S; basic_knight+active 0,1,N; strong_knight+active 1,0,S; basic_knight 1,1,N",
    ]);
    game.end_turn().throw([6, 6], "ship");
    assert_eq!(game.decisions(), ["1 defend"]);
    assert_eq!(game.legal(1), ["commitKnight 0,1,N", "commitKnight 1,0,S", "pass"]);
    game.play(1, "commitKnight 0,1,N").refuses(1, "commitKnight 0,1,N", "NO_SUCH_PIECE");
    game.play(1, "pass").play(0, "pass");
    assert_eq!(game.events_of(SPECTATOR, "barbariansAttacked"), [json!({"strength": 3, "defense": 1})]);
    game.play(0, "loseCity 0,0,N");
    assert_eq!(
        ["1,-1,S", "0,1,N", "1,0,S"].map(|corner| game.at(corner)),
        ["mighty_knight 0 active", "basic_knight 1", "strong_knight 1 active"]
    );
}
