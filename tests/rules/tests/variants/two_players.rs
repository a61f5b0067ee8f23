use hexhall_rule_tests::census::sorted;
use hexhall_rule_tests::geometry::edges_at;
use hexhall_rule_tests::stage::{Stage, position};
use hexhall_rule_tests::{Game, SPECTATOR, Table, json};

pub(crate) fn two() -> Table {
    Table::of("base", 2)
}

/// Seat 0's action phase. The third and fourth lines are the neutral colours' pieces.
#[track_caller]
pub(crate) fn with_neutrals(table: &Table, colours: &[&str]) -> Game {
    let mut position = position(colours);
    position["seats"].as_array_mut().unwrap().truncate(2);
    position["rolled"] = true.into();
    table.position(position)
}

const BUILDER: &str =
    "settlement 0,0,N; road 0,0,NE 1,0,NW; cards brick:3+lumber:3+wool:3+grain:4+ore:4; holds road_building";

#[test]
fn t8_two_neutral_settlements_stand_first_and_the_players_set_up_as_usual() {
    let mut game = two().setup();
    assert_eq!([game.at("1,-2,S"), game.at("-1,2,N")], ["settlement 2", "settlement 3"]);
    assert_eq!(game.board().pieces.len(), 3);
    assert_eq!((&game.seat(1)["tokens"], game.bank("trade_token")), (&json!({"trade_token": 5}), 10));
    game.refuses(0, "buildSettlement 0,0,N", "TOO_CLOSE_TO_BUILDING");
    for seat in [0, 1, 1, 0] {
        assert_eq!(game.decisions(), [format!("{seat} setup_settlement")]);
        assert_eq!(game.time_out().decisions(), [format!("{seat} setup_road")]);
        game.time_out();
    }
    assert_eq!(game.decisions(), ["0 roll"]);
}

#[test]
fn t9_a_turn_has_two_rolls_and_the_first_is_resolved_in_full_before_the_second() {
    let mut game = two().rolling(&["settlement 2,0,N; holds knight", "city -2,1,N; cards wool:8"]);
    game.roll(7).play(1, "discard wool:4").play(0, "moveRobber -2,1 1");
    assert_eq!(game.legal(0), ["roll"]);
    assert_eq!((game.roll(8).hand(0), game.hand(1)), (json!({"wool": 1, "ore": 1}), json!({"wool": 3})));
    game.refuses(0, "roll", "WRONG_PHASE");
    assert_eq!(game.end_turn().roll(8).decisions(), ["1 second_roll"]);
}

#[test]
fn t9_the_second_roll_is_repeated_until_its_total_differs() {
    let mut game = two().rolling(&["settlement 2,0,N"]);
    game.roll(8).play_with(0, "roll", json!({"dice": [4, 4], "then": [{"dice": [5, 3]}, {"dice": [5, 5]}]}));
    assert_eq!((game.hand(0), game.decisions()), (json!({"ore": 1, "brick": 1}), sorted(["0 act"])));
}

#[test]
fn t9_with_event_cards_an_equal_number_is_applied_again() {
    let mut game = two().option("eventCards", true).rolling(&["city 2,0,N"]);
    game.play_with(0, "roll", json!({"dice": [4, 4], "eventCard": "epidemic"}));
    game.play_with(0, "roll", json!({"dice": [5, 3], "eventCard": "blank"}));
    assert_eq!((game.hand(0), game.decisions()), (json!({"ore": 3}), sorted(["0 act"])));
}

#[test]
fn t10_each_road_brings_a_free_road_for_a_neutral_colour_of_choice() {
    let mut game = with_neutrals(&two(), &[BUILDER, "", "settlement 2,0,S", "settlement -1,2,N"]);
    game.play(0, "buildRoad 0,0,NW");
    let sites = [(2, "2,0,S"), (3, "-1,2,N")]
        .map(|(colour, corner)| edges_at(corner).map(|edge| format!("buildNeutral {colour} {edge}")));
    assert_eq!(game.legal(0), sorted(sites.concat()));
    let hand = game.hand(0);
    game.play(0, "buildNeutral 3 -1,2,NE");
    assert_eq!((game.at("-1,2,NE").as_str(), game.hand(0), game.decisions()), ("road 3", hand, sorted(["0 act"])));
}

#[test]
fn t10_free_roads_bring_neutral_roads_too() {
    let mut game = with_neutrals(&two(), &[BUILDER, "", "settlement -1,2,N"]);
    game.play(0, "playRoadBuilding");
    while game.decisions() != ["0 act"] {
        game.time_out();
    }
    assert_eq!(game.board().pieces.iter().filter(|piece| piece.piece == "road" && piece.owner == Some(2)).count(), 2);
}

#[test]
fn t10_a_settlement_brings_a_neutral_settlement_or_else_a_road_or_else_nothing() {
    let settled = |neutral| with_neutrals(&two(), &[BUILDER, "", neutral]).play(0, "buildSettlement 1,0,N").clone();
    let mut game = settled("settlement -2,1,S; line -2,2 2");
    assert_eq!(game.legal(0), ["buildNeutral 2 -1,1,S"]);
    assert_eq!(game.play(0, "buildNeutral 2 -1,1,S").at("-1,1,S"), "settlement 2");
    assert_eq!(settled("settlement -1,2,N").play(0, "buildNeutral 2 -1,2,NE").at("-1,2,NE"), "road 2");
    assert_eq!(settled("").decisions(), ["0 act"]);
}

#[test]
fn t10_a_neutral_colour_has_only_15_roads() {
    let mut game = with_neutrals(&two(), &[BUILDER, "", "line -2,1 8; line -2,2 7"]);
    assert_eq!(game.play(0, "buildRoad 0,0,NW").decisions(), ["0 act"]);
}

#[test]
fn t10_cities_and_development_cards_bring_nothing() {
    let mut game = with_neutrals(&two(), &[BUILDER, "", "settlement -1,2,N"]);
    assert_eq!(game.play(0, "buildCity 0,0,N").play(0, "buyDevelopmentCard").decisions(), ["0 act"]);
}

#[test]
fn t10_neutrals_receive_nothing_but_can_hold_longest_road() {
    let mut game = with_neutrals(&two(), &[BUILDER, "line -2,1 5", "settlement -1,2,N; line -2,2 5"]);
    assert_eq!(game.play(0, "buildRoad 0,0,NW").play(0, "buildNeutral 2 0,2,NE").holder("longest_road"), Some(2));
    assert!(game.end_turn().roll(3).events_of(SPECTATOR, "cardsMoved").is_empty());
    assert_eq!(game.roll(7).listed(1, "moveRobber").iter().filter(|arguments| arguments.ends_with(" 2")).count(), 0);
}
