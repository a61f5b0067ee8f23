use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, Knights, Table, json};

use crate::{acting, harvest, rolling};

/// Seat 0 has rolled a 7 after the first attack.
#[track_caller]
fn seven(table: &Table, other: &str) -> Game {
    table.rolling(&["settlement 0,2,S; game.attacks=1", other]).throw([3, 4], "ship").clone()
}

#[test]
fn h7_h24_a_hex_with_any_villain_produces_nothing() {
    for villain in ["robber", "storm", "privateer"] {
        let seat = format!("city 2,0,N; storehouse 2,0,N; token_wall 2,0,N; {villain} 2,0");
        rolling(&[&seat]).throw([4, 4], "ship").assert_goods(0, "favor");
    }
}

#[test]
fn h24_storm_and_privateer_start_off_the_board_and_nothing_moves_before_the_first_attack() {
    assert!(harvest().start().board().pieces.iter().all(|piece| piece.piece == "robber"));
    let mut game = rolling(&["holds bishop"]);
    assert_eq!(game.throw([3, 4], "ship").decisions(), ["0 act"]);
    game.refuses(0, "playBishopOnVillain", "TOO_SOON");
}

#[test]
fn h24_exactly_one_villain_moves_and_its_mover_steals() {
    for villain in ["robber", "storm", "privateer"] {
        let mut game = seven(&harvest(), "settlement 2,0,N; cards coin");
        game.play(0, format!("moveVillain {villain} 2,0 1")).assert_goods(0, "coin");
        assert_eq!((game.at("2,0").as_str(), game.decisions()), (villain, vec!["0 act".into()]));
        assert_eq!(game.board().robber, if villain == "robber" { "2,0" } else { "1,-1" });
    }
}

#[test]
fn h24_a_villain_needs_a_hex_without_one_and_the_privateer_the_coast() {
    let game = seven(&harvest(), "storm 2,0; privateer -2,0");
    game.refuses(0, "moveVillain storm 2,0", "MUST_MOVE");
    for action in ["moveVillain storm 1,-1", "moveVillain privateer 2,0", "moveRobber 2,0"] {
        game.refuses(0, action, "PLACE_CLOSED");
    }
    game.refuses(0, "moveVillain privateer 0,0", "PLACE_CLOSED");
    assert_eq!(game.listed(0, "moveVillain").iter().filter(|action| action.starts_with("privateer")).count(), 10);
    assert_eq!(game.listed(0, "moveRobber").len(), 16);
}

#[test]
fn h24_a_villain_that_is_switched_off_cannot_be_moved() {
    for villain in ["storm", "privateer"] {
        seven(&harvest().option(villain, false), "").refuses(0, format!("moveVillain {villain} 2,0"), "NO_SUCH_PIECE");
    }
}

#[test]
fn h24_a_knight_chases_the_villain_next_to_it_and_no_other() {
    let mut game = acting(&["settlement 0,2,S; basic_knight+active 2,0,N; storm 2,0; privateer -2,0; game.attacks=1"]);
    game.refuses(0, "chaseRobber 2,0,N", "NOT_CONNECTED");
    game.refuses(0, "chaseVillain 2,0,N privateer", "NOT_CONNECTED");
    game.play(0, "chaseVillain 2,0,N storm").refuses(0, "moveVillain privateer 0,2", "NO_SUCH_PIECE");
    game.refuses(0, "moveRobber 0,0", "WRONG_PHASE");
    game.play(0, "moveVillain storm 0,0 - brick_token").assert_goods(0, "brick_token");
    assert_eq!([game.at("0,0"), game.at("2,0,N")], ["storm", "basic_knight 0"]);
}

#[test]
fn h24_robber_flees_moves_only_the_robber() {
    let mut game = Table::of("harvest", 3).rolling(&["robber 0,0; storm 2,0; game.attacks=1"]);
    game.play_with(0, "roll", json!({"dice": [2, 2], "eventCard": "robber_flees", "eventDie": "ship"}));
    assert_eq!([game.at("1,-1"), game.at("2,0")], ["robber", "storm"]);
}

#[test]
fn h13_h20_robber_and_storm_may_take_the_hexes_token_or_card_instead_of_stealing() {
    let game = seven(&harvest(), "settlement 2,0,N; cards coin");
    for (villain, take) in [("robber", "grain_token"), ("storm", "grain_token"), ("storm", "grain")] {
        game.clone()
            .play(0, format!("moveVillain {villain} 2,0 - {take}"))
            .assert_goods(0, take)
            .assert_goods(1, "coin");
    }
    game.refuses(0, "moveVillain storm 2,0", "INVALID_VICTIM");
    game.refuses(0, "moveVillain storm 2,0 1 grain_token", "INVALID_VICTIM");
    game.refuses(0, "moveVillain storm 2,0 - ore_token", "WRONG_CARD_KIND");
    game.refuses(0, "moveVillain privateer 2,0 - grain_token", "WRONG_CARD_KIND");
}

#[test]
fn h20_the_desert_and_an_empty_bank_give_no_token() {
    let game = seven(&harvest(), "robber 0,0; cards grain_token:12");
    assert!(game.listed(0, "moveVillain").iter().all(|action| !action.contains(" 1,-1 ")));
    game.refuses(0, "moveVillain robber 2,0 - grain_token", "WRONG_CARD_KIND");
    assert!(game.allows(0, "moveVillain robber 2,0 - grain"));
}

#[test]
fn h20_h24_the_bishop_moves_any_villain_and_one_token_replaces_all_its_thefts() {
    let mut game = acting(&[
        "settlement 0,2,S; holds bishop; game.attacks=1",
        "settlement 2,0,N; cards coin",
        "settlement 1,1,N; cards ore",
    ]);
    game.play(0, "playBishopOnVillain");
    game.clone().play(0, "moveVillain privateer 2,0").assert_goods(0, "coin+ore");
    game.play(0, "moveVillain robber 2,0 - grain_token").assert_goods(0, "grain_token");
    assert_eq!(game.progress(0), json!({}));
}

#[test]
fn h20_h21_hx12_a_wall_of_either_mode_stops_the_theft_but_not_the_blockade() {
    for wall in ["wall", "token_wall"] {
        let mut game = seven(&harvest(), &format!("city -2,-1,S; {wall} -2,-1,S; cards coin"));
        game.refuses(0, "moveRobber -2,0 1", "INVALID_VICTIM");
        assert!(game.allows(0, "moveRobber -2,0") && game.allows(0, "moveVillain robber -2,0 - lumber"));
        game.play(0, "moveVillain robber -2,0 - lumber_token").assert_goods(0, "lumber_token");
        game.end_turn().throw([4, 4], "ship").assert_goods(1, "coin+favor");
    }
}

#[test]
fn h21_an_unwalled_building_at_the_same_hex_exposes_its_owner() {
    let walled = "city -2,-1,S; wall -2,-1,S; cards coin";
    seven(&harvest(), &format!("{walled}; settlement -1,-1,S")).play(0, "moveRobber -2,0 1").assert_goods(0, "coin");
    seven(&harvest().option("wallsStopTheft", false), walled).play(0, "moveRobber -2,0 1").assert_goods(0, "coin");
}

#[test]
fn h5_h21_the_bishop_spares_walled_buildings_and_outposts() {
    let mut game = acting(&[
        "settlement 0,2,S; holds bishop; game.attacks=1",
        "city 1,1,N; wall 1,1,N; cards coin",
        "outpost 2,0,N; cards ore",
    ]);
    game.play(0, "playBishopOnVillain").play(0, "moveVillain storm 2,0").assert_goods(0, "");
}

#[test]
fn h24_the_fleeing_robber_does_not_join_another_villain_on_the_desert() {
    let mut game = Table::of("harvest", 3).rolling(&["robber 0,0; storm 1,-1; game.attacks=1"]);
    game.play_with(0, "roll", json!({"dice": [2, 2], "eventCard": "robber_flees", "eventDie": "ship"}));
    assert_eq!(game.at("1,-1"), "storm");
}

#[test]
fn h20_h25_a_token_that_lies_before_its_owner_needs_no_building() {
    let mut game = rolling(&["game.attacks=1"]);
    game.throw([3, 4], "ship").play(0, "moveVillain storm 2,0 - grain_token").assert_goods(0, "grain_token");
}
