//! Cities & Knights with Seafarers. On this map the upper zigzag leaves the main island at 0,-1,S,
//! crosses three corners of open sea and lands at 2,-1,S.

use hexhall_rule_tests::census::hex;
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, SPECTATOR, Table, hexes, json};

use crate::Knights;
use crate::marching::destinations;

const NEW_SHORES: &str = "cities-knights.seafarers-new-shores";
const DESERT: &str = "cities-knights.seafarers-through-the-desert";

fn strait() -> Table {
    Table::of(NEW_SHORES, 3).board(json!({"hexes": hexes(
        "r=-1 q=-1..3    F3  ~   ~   ~   P10
         r= 0 q=-2..3  F8  G4  ~   ~   X5  M6
         r= 1 q=-2..2    P9  D   ~   ~   G11"
    )}))
}

#[track_caller]
fn acting(seats: &[&str]) -> Game {
    strait().acting(seats)
}

const FLEET: &str = "settlement 0,-1,S; ships 0,-1,S 0,0,N 1,-1,S 1,0,N";

fn movable_ships(game: &Game) -> Vec<String> {
    let mut ships: Vec<_> =
        game.listed(0, "moveShip").iter().map(|edges| edges.split(' ').next().unwrap().to_owned()).collect();
    ships.dedup();
    ships
}

#[test]
fn ks1_there_are_ships_and_progress_cards_but_no_development_cards() {
    let game = acting(&["settlement -1,0,N; line -2,0 3; ships -1,0,N 0,-1,S 0,0,N; cards wool+grain+ore"]);
    game.refuses(0, "buyDevelopmentCard", "NOT_IN_RULESET");
    assert_eq!(game.view(SPECTATOR)["awards"], json!([{"award": "longest_road", "holder": 0, "points": 2}]));
    assert_eq!(game.view(SPECTATOR)["decks"], json!({"science": 18, "trade": 18, "politics": 18}));
}

#[test]
fn ks1_the_starting_city_stays_in_the_start_area_and_may_take_a_ship() {
    let mut game = Table::of(NEW_SHORES, 3).setup();
    for (seat, corner, edge) in [(0, "-1,1,N", "-1,1,NW"), (1, "-2,2,N", "-2,2,NW"), (2, "-1,2,N", "-1,2,NE")] {
        game.play(seat, format!("buildSettlement {corner}")).play(seat, format!("buildRoad {edge}"));
    }
    game.refuses(2, "buildCity 2,-2,N", "PLACE_CLOSED");
    game.play(2, "buildCity 0,0,N").play(2, "buildShip 0,0,NE");
    assert_eq!([game.at("0,0,N"), game.at("0,0,NE")], ["city 2", "ship 2"]);
}

#[test]
fn ks2_ks3_two_scenarios_are_offered_and_both_go_to_sixteen() {
    for ruleset in [NEW_SHORES, DESERT] {
        assert_eq!(Table::of(ruleset, 4).start().seat(0)["pointsToWin"], 16);
    }
    for scenario in ["four-islands", "fog-islands"] {
        assert!(Table::of(&format!("cities-knights.seafarers-{scenario}"), 4).try_start().is_err());
    }
}

#[test]
fn ks3_special_points_count_in_comparisons_and_survive_pillage() {
    let mut game = acting(&[
        "settlement 0,-1,S; ships 0,-1,S 0,0,N 1,-1,S 1,0,N 2,-1,S; cards brick+lumber+wool+grain:3+ore:4; game.barbarians=6",
        "defender=3; holds wedding",
    ]);
    assert_eq!(game.play(0, "buildSettlement 2,-1,S").play(0, "buildCity 2,-1,S").points(0), 5);
    game.end_turn().throw([6, 6], "ship").play(0, "loseCity 2,-1,S");
    assert_eq!(game.points(0), 4);
    assert!(game.allows(1, "playWedding"));
}

#[test]
fn ks4_ks5_a_knight_is_built_at_a_ship_but_only_on_land() {
    let game = acting(&["ships 0,-1,S 0,0,N 1,-1,S 1,0,N 2,-1,S; cards wool+ore"]);
    assert_eq!(game.listed(0, "buildKnight"), ["0,-1,S", "2,-1,S"]);
    game.refuses(0, "buildKnight 0,0,N", "WRONG_TERRAIN");
}

#[test]
fn ks4_an_opposing_knight_stops_a_line_of_ships() {
    let seat = format!("{FLEET}; cards wool+lumber");
    acting(&[&seat, "basic_knight 1,0,N"]).refuses(0, "buildShip 1,0,NE", "NOT_CONNECTED");
    assert!(acting(&[&format!("{seat}; basic_knight 1,0,N")]).allows(0, "buildShip 1,0,NE"));
}

#[test]
fn ks5_the_deserters_replacement_needs_land() {
    let mut game = acting(&[&format!("{FLEET}; road -1,0,NE; holds deserter"), "basic_knight 1,0,N"]);
    game.play(0, "playDeserter 1").play(1, "giveUpKnight 1,0,N");
    assert_eq!(game.listed(0, "placeKnight"), ["-1,0,N"]);
}

#[test]
fn k83_ks5_a_starting_knight_needs_land() {
    let mut game = strait().option("startingKnight", true).setup();
    for (seat, building, route) in [
        (0, "buildSettlement 0,-1,S", "buildShip 0,0,NW"),
        (1, "buildSettlement -2,0,N", "buildRoad -2,0,NW"),
        (2, "buildSettlement -2,0,S", "buildRoad -2,1,NW"),
        (2, "buildCity -1,0,S", "buildRoad -2,1,NE"),
        (1, "buildCity -1,-1,N", "buildRoad -1,-1,NW"),
        (0, "buildCity 0,0,S", "buildShip 0,1,W"),
    ] {
        game.play(seat, building).play(seat, route);
    }
    assert_eq!(game.legal(0), ["placeKnight -1,2,N"]);
}

#[test]
fn ks6_ks7_a_knight_crosses_the_sea_past_the_pirate_and_may_stop_on_it() {
    let game = acting(&[&format!("{FLEET}; road -1,0,NE; basic_knight+active -1,0,N; pirate 0,0")]);
    assert_eq!(destinations(&game), ["0,0,N", "1,-1,S", "1,0,N"]);
}

#[test]
fn ks6_a_path_changes_between_road_and_ship_only_at_an_own_building() {
    let pieces = "roads -1,-1,S -1,0,N 0,-1,S; ships 0,-1,S 0,0,N";
    let reach = |knights: &str| destinations(&acting(&[&format!("{pieces}; {knights}")]));
    assert_eq!(reach("basic_knight+active -1,-1,S"), ["-1,0,N", "0,-1,S"]);
    assert_eq!(reach("basic_knight+active -1,-1,S; basic_knight 0,-1,S"), ["-1,0,N"]);
    assert_eq!(reach("basic_knight+active 0,-1,S"), ["-1,-1,S", "-1,0,N", "0,0,N"]);
    assert_eq!(acting(&[&format!("{pieces}; basic_knight 0,-1,S")]).tally(0, "route_length"), 2);
}

#[test]
fn ks6_ks7_a_knight_at_sea_is_activated_promoted_and_displaced_like_any_other() {
    let mut game = acting(&[
        &format!("{FLEET}; basic_knight 0,0,N; cards grain+wool+ore"),
        "ships 1,0,N 2,-1,S 1,1,N 1,0,S; basic_knight 1,0,N",
    ]);
    game.play(0, "activateKnight 0,0,N").play(0, "promoteKnight 0,0,N").round().play(0, "moveKnight 0,0,N 1,0,N");
    assert_eq!(game.listed(1, "placeKnight"), ["1,0,S", "1,1,N", "2,-1,S"]);
    assert_eq!(game.play(1, "placeKnight 1,0,S").at("1,0,S"), "basic_knight 1");
}

#[test]
fn ks8_an_own_knight_closes_a_line_of_ships_until_it_leaves() {
    let mut game = acting(&[&format!("{FLEET}; basic_knight+active 1,0,N")]);
    assert!(movable_ships(&game).is_empty());
    game.refuses(0, "moveShip 1,0,NW 0,0,W", "ROUTE_NOT_OPEN");
    assert_eq!(movable_ships(game.play(0, "moveKnight 1,0,N 1,-1,S")), ["1,0,NW"]);
}

#[test]
fn ks9_an_opposing_knight_cuts_a_route_without_opening_it() {
    let game =
        acting(&["settlement 0,-1,S 2,0,N; ships 0,-1,S 0,0,N 1,-1,S 1,0,N 2,-1,S 2,0,N", "basic_knight 1,-1,S"]);
    assert_eq!(game.tally(0, "route_length"), 3);
    assert!(movable_ships(&game).is_empty());
}

#[test]
fn ks10_a_knight_at_the_pirate_chases_it_and_robs_a_ship() {
    let mut game = acting(&["basic_knight+active 0,0,N; pirate 0,0; game.attacks=1", "ship 1,1,NW; cards coin"]);
    game.refuses(0, "chaseRobber 0,0,N", "NOT_CONNECTED");
    assert_eq!(game.play(0, "chasePirate 0,0,N").verbs(0), ["movePirate"]);
    game.play(0, "movePirate 1,1 1");
    assert_eq!((game.at("0,0,N").as_str(), game.hand(0)), ("basic_knight 0", json!({"coin": 1})));
}

#[test]
fn ks10_a_knight_next_to_both_chases_only_one() {
    let mut game = acting(&["basic_knight+active 0,-1,S -2,0,N; pirate 0,0; robber -1,0; game.attacks=1"]);
    game.refuses(0, "chasePirate -2,0,N", "NOT_CONNECTED");
    assert_eq!(game.play(0, "chaseRobber 0,-1,S").verbs(0), ["moveRobber"]);
    game.play(0, "moveRobber 2,0").refuses(0, "chasePirate 0,-1,S", "KNIGHT_NOT_ACTIVE");
}

#[test]
fn ks11_until_the_first_attack_the_pirate_stays_and_blocks() {
    let seat = "settlement -1,0,N; ship -1,0,NE; basic_knight+active 0,-1,S; pirate 0,0; cards wool+lumber";
    let mut game = strait().rolling(&[seat]);
    assert_eq!(game.throw([3, 4], "ship").decisions(), ["0 act"]);
    game.refuses(0, "chasePirate 0,-1,S", "TOO_SOON");
    game.refuses(0, "buildShip 0,0,NW", "PLACE_CLOSED");
    let mut later = strait().rolling(&[&format!("{seat}; game.attacks=1")]);
    assert_eq!(later.throw([3, 4], "ship").verbs(0), ["movePirate", "moveRobber"]);
    let start = Table::of(NEW_SHORES, 3).setup();
    assert_eq!([start.at("0,-3"), start.at("3,0")], ["robber", "pirate"]);
}

#[test]
fn ks12_gold_gives_resources_only_and_comes_before_aqueducts() {
    let mut game = strait().rolling(&["science=3", "city 2,0,N; science=3", "settlement 1,1,N"]);
    game.throw([2, 3], "ship").refuses(1, "takeCards ore+coin", "WRONG_CARD_KIND");
    game.play(1, "takeCards ore+wool").play(2, "takeCards brick").play(0, "takeCards grain");
    assert_eq!((game.hand(1), game.decisions()), (json!({"ore": 1, "wool": 1}), vec!["0 act".into()]));
}

#[test]
fn ks13_the_merchant_stays_off_gold_and_sea() {
    let game = acting(&["settlement 2,0,N; holds merchant"]);
    assert_eq!(game.listed(0, "playMerchant"), ["3,-1"]);
    game.refuses(0, "playMerchant 2,0", "WRONG_TERRAIN");
    game.refuses(0, "playMerchant 2,-1", "WRONG_TERRAIN");
}

#[test]
fn ks7_ks14_every_island_and_the_knights_at_sea_count_in_an_attack() {
    let mut game = strait()
        .rolling(&[&format!("{FLEET}; city 2,0,N; strong_knight+active 1,0,N; game.barbarians=6"), "city -2,0,N"]);
    game.throw([6, 6], "ship");
    assert_eq!(game.events_of(SPECTATOR, "barbariansAttacked"), [json!({"strength": 2, "defense": 2})]);
}

#[test]
fn ks15_road_building_places_roads_or_ships() {
    let mut game = acting(&["settlement -1,0,N; holds science_road_building"]);
    game.play(0, "playScienceRoadBuilding").play(0, "buildShip -1,0,NE").play(0, "buildRoad -1,0,NW");
    assert_eq!((game.supply(0, "ship"), game.supply(0, "road")), (14, 14));
    assert!(acting(&["ship 0,0,NE; holds science_road_building"]).allows(0, "playScienceRoadBuilding"));
}

#[test]
fn ks15_the_bishop_moves_only_the_robber_and_robs_no_ship() {
    let mut game = acting(&["holds bishop; pirate 0,0; game.attacks=1", "ship -1,0,NE; cards ore"]);
    game.refuses(0, "playBishop 1,0", "WRONG_TERRAIN");
    assert_eq!((game.play(0, "playBishop -1,0").hand(0), game.decisions()), (json!({}), vec!["0 act".into()]));
}

#[test]
fn ks15_intrigue_works_at_a_ship_and_the_inventor_on_gold_but_not_irrigation_or_mining() {
    let mut game =
        acting(&["settlement 2,-1,S; ship 1,0,NE; holds intrigue inventor irrigation mining", "basic_knight 1,0,N"]);
    assert_eq!(game.play(0, "playIntrigue 1,0,N").at("1,0,N"), "");
    assert_eq!(hex(&game.play(0, "playInventor 2,0 -1,0").board(), "2,0").number, 4);
    game.refuses(0, "playIrrigation", "NO_EFFECT");
    game.refuses(0, "playMining", "NO_EFFECT");
}

#[test]
fn ks16_the_diplomat_removes_an_open_ship_even_at_the_pirate() {
    let mut game = acting(&["holds diplomat; pirate 1,0", FLEET]);
    assert_eq!(game.listed(0, "playDiplomat"), ["1,0,NW"]);
    assert_eq!(game.play(0, "playDiplomat 1,0,NW").supply(1, "ship"), 13);
}

#[test]
fn ks16_a_road_and_a_ship_do_not_close_each_other() {
    let game = acting(&["holds diplomat", "settlement -1,0,N; road -1,0,NE; ship 0,0,NW; basic_knight 0,0,N"]);
    assert_eq!(game.listed(0, "playDiplomat"), ["-1,0,NE", "0,0,NW"]);
}

#[test]
fn ks16_a_piece_is_put_back_as_its_own_kind_and_a_ship_counts_as_new() {
    let game = acting(&[&format!("{FLEET}; road -1,0,NE; holds diplomat")]);
    assert_eq!(game.clone().play(0, "playDiplomat -1,0,NE").verbs(0), ["buildRoad", "pass"]);
    let mut game = game;
    assert_eq!(game.play(0, "playDiplomat 1,0,NW").verbs(0), ["buildShip", "pass"]);
    game.refuses(0, "buildShip 1,0,NW", "MUST_MOVE");
    game.play(0, "buildShip 0,0,W").refuses(0, "moveShip 0,0,W 1,0,NW", "TOO_SOON");
    assert_eq!(movable_ships(&game), ["0,0,NE"]);
}

#[test]
fn ks16_a_ring_of_ships_is_open_as_one_of_roads_is() {
    let ring = format!("ship {}", hexhall_rule_tests::geometry::edges_of("0,-1").join(" "));
    let game = acting(&["holds diplomat", &format!("settlement 0,-1,S; {ring}")]);
    assert_eq!(game.listed(0, "playDiplomat"), ["-1,0,NE", "0,0,NW"]);
}
