use hexhall_rule_tests::census::sorted;
use hexhall_rule_tests::geometry::line;
use hexhall_rule_tests::{SPECTATOR, Table, Value, hexes, json};

use crate::{DESERT, FOG_ISLANDS, FOUR_ISLANDS, NEW_SHORES, acting, plenty, staged, strip};

#[test]
fn s1_s46_each_of_three_or_four_players_also_owns_15_ships() {
    for ruleset in [NEW_SHORES, FOUR_ISLANDS, FOG_ISLANDS, DESERT] {
        let view = Table::of(ruleset, 4).start().view(SPECTATOR);
        assert_eq!(view["seats"][3]["supply"], json!({"road": 15, "settlement": 5, "city": 4, "ship": 15}));
        assert_eq!(
            (&view["decks"], &view["awards"][1]["award"]),
            (&json!({"development": 25}), &json!("largest_army"))
        );
        Table::of(ruleset, 2).refuses(Value::Null, "INVALID_PLAYER_COUNT");
    }
}

#[test]
fn s2_the_frame_counts_as_sea_and_only_the_maps_own_edges_exist() {
    let game = acting(json!([{"settlements": ["-2,-1,S"], "ships": ["1,-2,NE"], "cards": plenty()}]));
    assert_eq!(game.listed(0, "buildShip"), sorted(["-2,0,NW", "-2,0,W", "1,-2,NW", "2,-2,NW", "2,-2,W"]));
    game.refuses(0, "buildShip 2,-3,W", "OFF_BOARD");
}

#[test]
fn s3_roads_need_land_and_ships_need_water_and_an_edge_holds_one_piece() {
    let mut game = acting(json!([{"settlements": ["0,0,N", "1,0,N", "-1,-1,S"], "cards": plenty()}]));
    game.refuses(0, "buildShip -1,0,W", "WRONG_TERRAIN");
    game.refuses(0, "buildRoad 1,-1,W", "WRONG_TERRAIN");
    game.play(0, "buildRoad -1,0,W").play(0, "buildShip 1,-1,W");
    game.play(0, "buildRoad 0,0,NE").refuses(0, "buildShip 0,0,NE", "PLACE_OCCUPIED");
    game.play(0, "buildShip 0,0,NW").refuses(0, "buildRoad 0,0,NW", "PLACE_OCCUPIED");
}

#[test]
fn s2_s3_a_building_needs_land_of_any_sort_and_keeps_its_distance_across_water() {
    let table = Table::of(FOG_ISLANDS, 3).board(json!({"hexes": hexes("r=-1 q=0 ~ ~\nr=0 q=-1 D ~ X5\nr=1 q=-1 ~ ~")}));
    let seats = json!([{"ships": ["0,0,NW", "0,0,NE", "0,0,W"], "cards": plenty()}]);
    let game = staged(&table, json!({"rolled": true, "pirate": "0,1", "seats": seats}));
    assert_eq!(game.listed(0, "buildSettlement"), sorted(["0,-1,S", "-1,1,N", "1,-1,S"]));
    game.refuses(0, "buildSettlement 0,0,N", "WRONG_TERRAIN");

    let table = Table::of(FOG_ISLANDS, 3).board(json!({"hexes": hexes("r=-2 q=1 F4\nr=-1 q=0 ~ ~\nr=0 q=0 P6")}));
    let seats = json!([{"settlements": ["0,0,N"], "ships": ["1,-1,W"], "cards": plenty()}]);
    staged(&table, json!({"rolled": true, "seats": seats})).refuses(
        0,
        "buildSettlement 1,-2,S",
        "TOO_CLOSE_TO_BUILDING",
    );
}

#[test]
fn s4_a_harbour_serves_a_building_and_never_a_ship() {
    let rate = |holdings| {
        staged(&Table::of(NEW_SHORES, 3), json!({"seats": [holdings]})).view(0)["you"]["bankRates"]["wool"].take()
    };
    assert_eq!(rate(json!({"ships": ["0,1,NE"]})), 4);
    assert_eq!(rate(json!({"settlements": ["0,1,N"]})), 2);
}

#[test]
fn s5_a_ship_costs_lumber_and_wool() {
    let holding = |cards| acting(json!([{"settlements": ["0,0,N"], "cards": cards}]));
    let mut game = holding(json!({"lumber": 1, "wool": 1}));
    assert_eq!(game.play(0, "buildShip 0,0,NE").hand(0), json!({}));
    assert_eq!((game.at("0,0,NE").as_str(), game.bank("wool")), ("ship 0 new", 19));
    holding(json!({"lumber": 2, "brick": 1})).refuses(0, "buildShip 0,0,NE", "NOT_ENOUGH_CARDS");
    holding(json!({"wool": 2})).refuses(0, "buildShip 0,0,NE", "NOT_ENOUGH_CARDS");
}

#[test]
fn s5_ships_branch_from_own_buildings_and_ships_and_stop_at_an_opposing_building() {
    let game = acting(json!([
        {"settlements": ["0,0,N"], "ships": ["1,-1,W", "0,0,NE", "1,0,NW"], "cards": plenty()},
        {"settlements": ["1,0,N"], "ships": ["-1,0,NW"]},
    ]));
    assert_eq!(game.listed(0, "buildShip"), sorted(["0,0,NW", "1,-1,NW", "0,-1,NE"]));
    game.refuses(0, "buildShip 1,0,NE", "NOT_CONNECTED");
}

#[test]
fn s1_s5_there_is_no_sixteenth_ship() {
    let mut game = acting(json!([{"ships": ([line("-2,0", 10), line("0,-2", 4)].concat()), "cards": plenty()}]));
    game.play(0, "buildShip 1,-1,W").refuses(0, "buildShip 2,-1,W", "NO_PIECES_LEFT");
}

#[test]
fn s6_roads_and_ships_join_only_at_an_own_building() {
    let mut game = acting(json!([{"roads": ["-1,0,NW"], "ships": ["0,0,NE"], "cards": plenty()}]));
    game.refuses(0, "buildShip -1,0,NE", "NOT_CONNECTED");
    game.refuses(0, "buildRoad 0,0,NW", "NOT_CONNECTED");
    game.play(0, "buildSettlement -1,0,N").play(0, "buildShip -1,0,NE");
    game.play(0, "buildSettlement 0,0,N").play(0, "buildRoad 0,0,NW");
}

#[test]
fn s7_an_own_ship_supports_a_settlement() {
    let mut game = acting(json!([{"ships": ["1,-1,W"], "cards": plenty()}, {"ships": ["2,-1,W"]}]));
    assert_eq!(game.listed(0, "buildSettlement"), ["0,0,N"]);
    assert_eq!(game.play(0, "buildSettlement 0,0,N").points(0), 1);
}

#[test]
fn s8_a_setup_settlement_on_the_coast_may_take_a_ship_off_the_pirates_hex() {
    let game = Table::of(FOUR_ISLANDS, 3).setup();
    let mut by_the_pirate = game.clone();
    assert_eq!(by_the_pirate.play(0, "buildSettlement 0,0,N").listed(0, "buildShip"), ["1,-1,W"]);
    assert_eq!(by_the_pirate.listed(0, "buildRoad"), ["0,0,NE", "1,-1,W"]);
    by_the_pirate.refuses(0, "buildShip 1,0,NW", "NOT_CONNECTED");
    assert_eq!(by_the_pirate.play(0, "buildShip 1,-1,W").decisions(), ["1 setup_settlement"]);
    assert!(game.clone().play(0, "buildSettlement 2,-2,N").listed(0, "buildShip").is_empty());
}

#[test]
fn s9_road_building_gives_any_two_pieces() {
    let mut game = acting(json!([{"settlements": ["0,0,N"], "developmentCards": ["road_building"]}]));
    assert_eq!(game.play(0, "playRoadBuilding").verbs(0), ["buildRoad", "buildShip"]);
    for (first, second) in [("Road", "Road"), ("Road", "Ship"), ("Ship", "Road"), ("Ship", "Ship")] {
        let mut game = game.clone();
        assert_eq!(game.play(0, format!("build{first} 0,0,NE")).verbs(0), ["buildRoad", "buildShip", "pass"]);
        assert_eq!(game.play(0, format!("build{second} 0,0,NW")).legal(0), ["endTurn"]);
    }
}

#[test]
fn s9_road_building_is_playable_when_only_a_ship_can_be_placed() {
    let seats =
        json!([{"settlements": ["0,0,N"], "developmentCards": ["road_building"]}, {"roads": ["0,0,NE", "0,0,NW"]}]);
    let mut game = staged(&strip(), json!({"pirate": "-1,2", "seats": seats}));
    assert_eq!(game.play(0, "playRoadBuilding").legal(0), ["buildShip 1,-1,W"]);
    staged(&strip(), json!({"pirate": "0,-1", "seats": seats})).refuses(0, "playRoadBuilding", "NO_EFFECT");
}
