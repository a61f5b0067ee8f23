use hexhall_rule_tests::census::hex;
use hexhall_rule_tests::{SPECTATOR, json};

use crate::{Knights, acting, rolling};

#[test]
fn k51_the_alchemist_sets_both_dice_for_everyone_and_the_event_die_is_rolled() {
    let game = rolling(&["holds alchemist alchemist", "city 0,0,N; trade=2"]);
    let play =
        |dice: &str| game.clone().play_with(0, format!("playAlchemist {dice}"), json!({"eventDie": "trade"})).clone();
    let (low, high) = (play("3 6"), play("6 3"));
    assert_eq!((low.hand(1), low.deck("trade"), high.deck("trade")), (json!({"ore": 1, "coin": 1}), 17, 18));
    assert_eq!(high.view(SPECTATOR)["turn"]["dice"], json!([6, 3]));
    assert_eq!(low.decisions(), ["0 act"]);
    low.refuses(0, "playAlchemist 1 1", "WRONG_PHASE");
    low.refuses(0, "roll", "WRONG_PHASE");
}

#[test]
fn k51_the_alchemist_may_choose_a_seven() {
    let mut game = rolling(&["holds alchemist; game.attacks=1", "cards ore:8"]);
    assert_eq!(game.listed(0, "playAlchemist").len(), 36);
    game.play_with(0, "playAlchemist 3 4", json!({"eventDie": "ship"})).play(1, "discard ore:4");
    assert_eq!((game.decisions(), game.ship()), (vec!["0 move_robber".into()], 1));
}

#[test]
fn k51_the_alchemist_needs_the_card_and_real_faces() {
    rolling(&[]).refuses(0, "playAlchemist 1 1", "CARD_NOT_HELD");
    for dice in ["0 3", "3 7"] {
        rolling(&["holds alchemist"]).refuses(0, format!("playAlchemist {dice}"), "INVALID_DIE");
    }
}

#[test]
fn k52_each_crane_takes_one_commodity_off_one_purchase() {
    let mut game = acting(&["city 0,0,N; holds crane crane; cards paper:4"]);
    assert_eq!(game.play(0, "playCrane science").hand(0), json!({"paper": 4}));
    assert_eq!(game.play(0, "buyImprovement science").hand(0), json!({"paper": 2}));
    assert_eq!((game.play(0, "playCrane science").hand(0), game.tally(0, "science")), (json!({}), 3));
}

#[test]
fn k52_the_crane_can_win_a_metropolis() {
    let mut game = acting(&["city 0,0,N; trade=3; holds crane; cards cloth:3"]);
    assert_eq!(game.play(0, "playCrane trade").play(0, "placeMetropolis 0,0,N").points(0), 4);
}

#[test]
fn k52_the_crane_needs_a_legal_and_affordable_purchase() {
    acting(&["settlement 0,0,N; holds crane"]).refuses(0, "playCrane trade", "NEEDS_CITY");
    let game = acting(&[
        "city 0,0,N; trade_metropolis 0,0,N; trade=5; science=3; politics=1; holds crane crane; cards paper:3",
    ]);
    game.refuses(0, "playCrane trade", "AT_MAXIMUM");
    game.refuses(0, "playCrane science", "NEEDS_CITY");
    game.refuses(0, "playCrane politics", "NOT_ENOUGH_CARDS");
}

#[test]
fn k53_the_engineer_builds_a_wall_free() {
    let mut game = acting(&["city 0,0,N; holds engineer; cards brick:2"]);
    game.play(0, "playEngineer 0,0,N");
    assert_eq!((game.at("0,0,N").as_str(), game.hand(0)), ("city 0, wall 0", json!({"brick": 2})));
}

#[test]
fn k53_the_engineer_needs_a_city_without_a_wall_and_a_wall_in_supply() {
    let game = acting(&["city 0,0,N; wall 0,0,N; settlement 1,0,N; holds engineer"]);
    game.refuses(0, "playEngineer 0,0,N", "PLACE_OCCUPIED");
    game.refuses(0, "playEngineer 1,0,N", "NEEDS_CITY");
    let game = acting(&["city -1,0,N 0,0,N 1,0,N 2,0,N; wall 0,0,N 1,0,N 2,0,N; holds engineer"]);
    game.refuses(0, "playEngineer -1,0,N", "NO_PIECES_LEFT");
}

#[test]
fn k54_the_inventor_swaps_two_numbers_for_good_and_the_figures_stay() {
    let mut game = acting(&["holds inventor; robber 0,0", "settlement 0,0,N; merchant 0,-1"]);
    let board = game.play(0, "playInventor 0,0 0,-1").board();
    assert_eq!([hex(&board, "0,0").number, hex(&board, "0,-1").number], [9, 11]);
    assert_eq!([game.at("0,0"), game.at("0,-1")], ["robber", "merchant 1"]);
    assert_eq!(game.end_turn().throw([4, 5], "ship").hand(1), json!({}));
    assert_eq!(game.end_turn().throw([5, 6], "ship").hand(1), json!({"ore": 1}));
}

#[test]
fn k54_the_inventor_needs_two_different_numbers_other_than_2_6_8_and_12() {
    let game = acting(&["holds inventor"]);
    for barred in ["1,-2", "0,1", "2,0", "-1,2", "1,-1"] {
        game.refuses(0, format!("playInventor 0,0 {barred}"), "WRONG_TERRAIN");
        game.refuses(0, format!("playInventor {barred} 0,0"), "WRONG_TERRAIN");
    }
    game.refuses(0, "playInventor 0,0 0,2", "NO_EFFECT");
    game.refuses(0, "playInventor 0,0 0,0", "NO_EFFECT");
    assert_eq!(game.listed(0, "playInventor").len(), 12 * 10 / 2);
}

#[test]
fn k55_irrigation_gives_two_grain_for_each_fields_hex_whatever_stands_there() {
    let mut game = acting(&["city -1,1,N; settlement -1,0,N; basic_knight 2,0,N; robber -1,0; holds irrigation"]);
    assert_eq!(game.play(0, "playIrrigation").hand(0), json!({"grain": 4}));
    let mut short = acting(&["city -1,1,N; holds irrigation", "cards grain:16"]);
    assert_eq!(short.play(0, "playIrrigation").hand(0), json!({"grain": 3}));
}

#[test]
fn k55_irrigation_needs_fields_and_grain_in_the_bank() {
    acting(&["city 0,0,N; holds irrigation"]).refuses(0, "playIrrigation", "NO_EFFECT");
    acting(&["city -1,1,N; holds irrigation", "cards grain:19"]).refuses(0, "playIrrigation", "BANK_SHORT");
}

#[test]
fn k56_medicine_builds_a_city_for_two_ore_and_one_grain() {
    let mut game = acting(&["settlement 0,0,N; holds medicine; cards ore:3+grain:2"]);
    game.play(0, "playMedicine 0,0,N");
    assert_eq!((game.at("0,0,N").as_str(), game.hand(0)), ("city 0", json!({"ore": 1, "grain": 1})));
    assert_eq!(game.supply(0, "settlement"), 5);
}

#[test]
fn k56_medicine_needs_a_legal_upgrade_and_its_cards() {
    acting(&["settlement 0,0,N; holds medicine medicine; cards ore+grain"]).refuses(
        0,
        "playMedicine 0,0,N",
        "NOT_ENOUGH_CARDS",
    );
    let paying = |pieces: &str| acting(&[&format!("{pieces}; holds medicine; cards ore:2+grain")]);
    paying("city 0,0,N").refuses(0, "playMedicine 0,0,N", "NO_SUCH_PIECE");
    paying("city -1,0,N 0,0,N 1,0,N 2,0,N; settlement 0,0,S").refuses(0, "playMedicine 0,0,S", "NO_PIECES_LEFT");
}

#[test]
fn k57_mining_gives_two_ore_for_each_mountains_hex() {
    let mut game = acting(&["city 0,0,N -1,0,N; settlement 0,0,S; robber 0,1; holds mining"]);
    assert_eq!(game.play(0, "playMining").hand(0), json!({"ore": 4}));
}

#[test]
fn k57_mining_needs_mountains_and_ore_in_the_bank() {
    acting(&["city 2,0,N; holds mining"]).refuses(0, "playMining", "NO_EFFECT");
    acting(&["city 0,0,N; holds mining", "cards ore:19"]).refuses(0, "playMining", "BANK_SHORT");
}

#[test]
fn k59_road_building_places_two_free_roads_of_which_the_second_may_be_waived() {
    let mut game = acting(&["settlement 0,0,N; holds science_road_building"]);
    game.play(0, "playScienceRoadBuilding").refuses(0, "pass", "WRONG_PHASE");
    game.play(0, "buildRoad 0,0,NE");
    assert_eq!(game.clone().play(0, "pass").decisions(), ["0 act"]);
    game.play(0, "buildRoad 1,0,NW");
    assert_eq!((game.supply(0, "road"), game.decisions()), (13, vec!["0 act".into()]));
}

#[test]
fn k59_road_building_needs_a_road_that_can_be_placed() {
    let enclosed = acting(&["settlement 0,0,N; holds science_road_building", "road 0,0,NE 0,0,NW 1,-1,W"]);
    enclosed.refuses(0, "playScienceRoadBuilding", "NO_EFFECT");
    let spent = acting(&["line -2,0 10; line -2,1 5; holds science_road_building"]);
    assert!(!spent.allows(0, "playScienceRoadBuilding"));
}

#[test]
fn k60_the_smith_promotes_one_or_two_different_knights_free() {
    let mut game = acting(&["basic_knight+active 0,0,N; basic_knight 0,0,S; politics=3; holds smith"]);
    game.play(0, "playSmith 0,0,N");
    assert_eq!(game.legal(0), ["pass", "promoteKnight 0,0,S"]);
    game.play(0, "promoteKnight 0,0,S").end_turn();
    assert_eq!([game.at("0,0,N"), game.at("0,0,S")], ["strong_knight 0 active", "strong_knight 0"]);
}

#[test]
fn k60_a_piece_freed_by_the_first_promotion_serves_the_second() {
    let mut game = acting(&["basic_knight 0,0,N; strong_knight 0,0,S 1,0,N; politics=3; holds smith"]);
    game.refuses(0, "playSmith 0,0,N", "NO_PIECES_LEFT");
    game.play(0, "playSmith 0,0,S").play(0, "promoteKnight 0,0,N");
    assert_eq!((game.supply(0, "basic_knight"), game.decisions()), (2, vec!["0 act".into()]));
}

#[test]
fn k60_the_smith_needs_a_knight_that_can_be_promoted() {
    let game = acting(&["strong_knight 0,0,N; mighty_knight 1,0,N; holds smith", "basic_knight 0,0,S"]);
    game.refuses(0, "playSmith 0,0,N", "LEVEL_TOO_LOW");
    game.refuses(0, "playSmith 1,0,N", "AT_MAXIMUM");
    game.refuses(0, "playSmith 0,0,S", "NO_SUCH_PIECE");
}
