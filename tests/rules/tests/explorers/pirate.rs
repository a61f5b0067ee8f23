use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, Knights, Table, json};

use crate::{Explorers, sailing, scenario, sea};

#[track_caller]
fn seven(table: &Table, seats: &[&str]) -> Game {
    table.rolling(seats).roll(7).clone()
}

#[test]
fn e27_a_pirate_goes_on_face_up_sea_away_from_the_starting_island() {
    let game = seven(&scenario(3, 3), &[]);
    let hexes = "1,-1 1,0 2,-2 2,0 3,-3 3,0 4,-1 4,0 5,0 6,0 0,1 0,2 0,3 3,1";
    assert_eq!(game.listed(0, "placePirateShip"), hexhall_rule_tests::census::sorted(hexes.split(' ')));
    for hex in ["0,0", "0,-1", "2,-1", "-1,0"] {
        game.refuses(0, format!("placePirateShip {hex}"), "WRONG_TERRAIN");
    }
    seven(&sea(&["3,0 council"]), &[]).refuses(0, "placePirateShip 3,0", "WRONG_TERRAIN");
}

#[test]
fn e27_an_own_pirate_must_move_and_an_opposing_one_goes_home() {
    seven(&sea(&[]), &["own_pirate 1,0"]).refuses(0, "placePirateShip 1,0", "MUST_MOVE");
    let game = seven(&sea(&[]), &["", "own_pirate 1,0"]);
    assert_eq!(game.clone().play(0, "placePirateShip 1,0").at("1,0"), "pirate 0");
    assert_eq!(["1,0", "3,0"].map(|hex| game.clone().play(0, "placePirateShip 3,0").at(hex)), ["", "pirate 0"]);
    seven(&sea(&[]).option("pirateSameHex", false), &["", "own_pirate 1,0"]).refuses(
        0,
        "placePirateShip 1,0",
        "MUST_MOVE",
    );
}

#[test]
fn e28_the_placer_may_rob_a_ship_on_a_side_of_the_hex_of_one_card() {
    let table = sea(&["2,-1 forest 9"]);
    let mut game =
        seven(&table, &["", "vessel 1,0,NW settler; cards ore+gold:5", "vessel 0,0,NE; settlement 1,0,N; cards wool"]);
    game.refuses(0, "placePirateShip 1,0 2", "INVALID_VICTIM");
    game.clone().play(0, "placePirateShip 1,0").assert_goods(0, "");
    game.play(0, "placePirateShip 1,0 1").assert_goods(0, "ore").assert_goods(1, "gold:5");
    assert_eq!(game.vessel(1, 0).cargo, ["settler"]);
}

#[test]
fn e28_a_victim_without_cards_loses_a_gold() {
    seven(&sea(&[]), &["", "vessel 1,0,NW; cards gold:5"])
        .play(0, "placePirateShip 1,0 1")
        .assert_goods(0, "gold")
        .assert_goods(1, "gold:4");
    seven(&sea(&[]), &["", "vessel 1,0,NW"]).play(0, "placePirateShip 1,0 1").assert_goods(0, "");
}

#[test]
fn e27_e28_a_pirate_on_a_shoal_drives_its_haul_away() {
    let mut game = seven(&sea(&["2,-1 shoal"]), &["site 2,-1 3; lying 2,-1 fish"]);
    assert!(game.play(0, "placePirateShip 2,-1").site("2,-1").cargo.is_empty());
}

#[test]
fn e29_a_step_onto_along_or_off_the_pirates_hex_costs_a_gold() {
    for (from, to) in [("0,0,NE", "1,0,NW"), ("1,0,NW", "1,0,NE"), ("1,0,NE", "2,0,NW"), ("0,0,NE", "2,0,NW")] {
        let (ship, step) = (format!("vessel {from}"), format!("sailShip 0 {to}"));
        sailing(&sea(&[]), &[&format!("{ship}; cards gold:2"), "own_pirate 1,0"])
            .play(0, step.as_str())
            .assert_goods(0, "gold")
            .assert_goods(1, "");
        sailing(&sea(&[]), &[&ship, "own_pirate 1,0"]).refuses(0, step.as_str(), "NOT_ENOUGH_CARDS");
        assert!(sailing(&sea(&[]), &[&format!("{ship}; own_pirate 1,0")]).allows(0, step));
    }
}

#[test]
fn e29_ex2_each_ship_pays_once_a_turn() {
    let mut game = sailing(&sea(&[]), &["vessel 0,0,NE; vessel 0,0,NE; cards gold:2", "own_pirate 1,0"]);
    for ship in 0..2 {
        for edge in ["1,0,NW", "1,0,NE", "2,0,W"] {
            game.play(0, format!("sailShip {ship} {edge}"));
        }
    }
    game.assert_goods(0, "").next_voyage().play(0, "sailShip 0 1,0,NE").assert_goods(0, "gold:2");
}

#[test]
fn e29_a_longer_way_round_the_pirate_is_free() {
    let mut game = sailing(&sea(&[]), &["vessel 0,0,NE; cards gold", "own_pirate 1,0"]);
    assert_eq!(game.play(0, "sailShip 0 2,-1,W").assert_goods(0, "gold").vessel(0, 0).moves_left, 0);
}

#[test]
fn e29_building_and_standing_at_the_pirate_are_free_and_tribute_is_no_purchase() {
    let table = sea(&["2,-1 forest 9"]);
    let mut game = table.acting(&["harbor_settlement 1,0,N; cards gold:5", "own_pirate 1,0"]);
    game.play(0, "buyWithGold wool").play(0, "buyWithGold lumber").play(0, "launchShip 1,0,NW").play(0, "setSail");
    game.clone().end_turn().assert_goods(0, "gold");
    game.play(0, "sailShip 0 0,0,NE").assert_goods(0, "");
}

#[test]
fn e30_each_unmoved_ship_at_the_pirate_rolls_once_and_a_six_replaces_it() {
    let mut game = sailing(
        &sea(&[]),
        &["vessel 0,0,NE; vessel 1,0,NE; vessel 0,0,NW", "own_pirate 1,0; vessel 3,0,NW; cards ore"],
    );
    game.refuses(0, "chasePirateShip 2", "OUT_OF_REACH");
    game.play(0, "sailShip 2 0,0,NE").refuses(0, "chasePirateShip 2", "TOO_SOON");
    game.cast("chasePirateShip 0", &[5]).refuses(0, "chasePirateShip 0", "ONCE_PER_TURN");
    assert_eq!(game.cast("chasePirateShip 1", &[6]).decisions(), ["0 place_pirate"]);
    game.play(0, "placePirateShip 3,0 1").assert_goods(0, "ore");
    assert_eq!([game.vessel(0, 0).moves_left, game.vessel(0, 1).moves_left], [4, 4]);
    assert_eq!((game.at("3,0").as_str(), game.decisions()), ("pirate 0", vec!["0 sail".into()]));
}

#[test]
fn e30_a_new_ship_may_chase_but_only_an_opposing_pirate_in_the_movement_phase() {
    let mut game = sea(&["2,-1 forest 9"]).acting(&["harbor_settlement 1,0,N; cards wool+lumber", "own_pirate 1,0"]);
    game.play(0, "launchShip 1,0,NW").refuses(0, "chasePirateShip 0", "WRONG_PHASE");
    assert!(game.play(0, "setSail").allows(0, "chasePirateShip 0"));
    sailing(&sea(&[]), &["vessel 1,0,NW; own_pirate 1,0"]).refuses(0, "chasePirateShip 0", "NO_SUCH_PIECE");
}

#[test]
fn e41_ex5_a_pirate_bonus_village_adds_exactly_its_number() {
    let table = sea(&["4,-1 spice", "4,1 spice"]);
    for (crews, winning) in [
        ("", json!([6])),
        ("crews 4,1 1", json!([4, 6])),
        ("crews 4,-1 1", json!([5, 6])),
        ("crews 4,1 1; crews 4,-1 1", json!([4, 5, 6])),
    ] {
        let seat = format!("vessel 1,0,NW; site 4,-1 5 pirate_bonus; site 4,1 4 pirate_bonus; {crews}");
        let game = sailing(&table, &[&seat, "own_pirate 1,0"]);
        let wins = |&die: &u8| game.clone().cast("chasePirateShip 0", &[die]).decisions() == ["0 place_pirate"];
        assert_eq!(json!((1..=6).filter(wins).collect::<Vec<_>>()), winning);
    }
}
