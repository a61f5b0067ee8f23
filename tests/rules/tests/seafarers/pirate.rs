use hexhall_rule_tests::census::sorted;
use hexhall_rule_tests::geometry::line;
use hexhall_rule_tests::{Game, Table, Value, hexes, json};

use crate::{FOUR_ISLANDS, NEW_SHORES, plenty, staged, strip};

fn harbourside() -> Game {
    staged(
        &strip(),
        json!({"pirate": "-1,2", "seats": [
            {"ships": ["1,-1,NE"], "developmentCards": ["knight"]},
            {"ships": ["0,0,NE", "1,-1,W"], "cards": {"ore": 8}},
            {"settlements": ["1,0,N"], "roads": ["1,0,NW"], "cards": {"wool": 2}},
        ]}),
    )
}

fn hexes_of(game: &Game, action: &str) -> Vec<String> {
    let mut hexes = sorted(game.listed(0, action).iter().map(|arguments| arguments.split(' ').next().unwrap()));
    hexes.dedup();
    hexes
}

#[test]
fn s14_a_seven_or_a_knight_moves_the_robber_or_the_pirate_but_not_both() {
    let (mut seven, mut knight) = (harbourside(), harbourside());
    assert_eq!(seven.roll(7).decisions(), ["1 discard"]);
    seven.play(1, "discard ore:4");
    knight.roll(2).play(0, "playKnight");
    for game in [seven, knight] {
        assert_eq!(game.verbs(0), ["movePirate", "moveRobber"]);
        let mut sailed = game.clone();
        sailed.play(0, "movePirate 0,2").refuses(0, "moveRobber -2,0", "WRONG_PHASE");
        assert_eq!((sailed.at("0,2"), sailed.at("-1,1")), ("pirate".to_owned(), "robber".to_owned()));
        game.clone().play(0, "moveRobber -2,0").refuses(0, "movePirate 0,2", "WRONG_PHASE");
    }
}

#[test]
fn s14_the_robber_goes_to_other_land_and_the_pirate_to_other_sea_or_the_frame() {
    let mut game = staged(&Table::of(NEW_SHORES, 3), json!({"pirate": "1,0", "seats": []}));
    game.roll(7);
    let (sea, land): (Vec<_>, Vec<_>) = game.board().hexes.into_iter().partition(|hex| hex.terrain == "sea");
    assert_eq!(hexes_of(&game, "moveRobber"), sorted(land.iter().map(|hex| &hex.hex).filter(|&hex| hex != "0,-3")));
    let frame = game.board().frame;
    let water = sea.iter().chain(&frame).map(|hex| &hex.hex);
    assert_eq!(hexes_of(&game, "movePirate"), sorted(water.filter(|&hex| hex != "1,0")));
    assert_eq!(frame.len(), 24);
    game.refuses(0, "moveRobber 1,1", "WRONG_TERRAIN");
    game.refuses(0, "movePirate 0,0", "WRONG_TERRAIN");
    game.refuses(0, "movePirate 1,0", "MUST_MOVE");
    game.refuses(0, "movePirate 4,0", "OFF_BOARD");
}

#[test]
fn s15_the_pirate_takes_one_card_from_a_ships_owner_and_the_robber_from_a_buildings() {
    let mut game = harbourside();
    game.play(0, "playKnight");
    for action in ["movePirate 1,-1", "movePirate 1,-1 0", "movePirate 1,-1 2", "moveRobber 0,0 1"] {
        game.refuses(0, action, "INVALID_VICTIM");
    }
    assert_eq!(game.clone().play(0, "moveRobber 0,0").hand(0), json!({}));
    assert_eq!(game.clone().play(0, "movePirate 2,-1").hand(0), json!({}));
    assert_eq!(game.play(0, "movePirate 1,-1 1").hand(0), json!({"ore": 1}));
    assert_eq!(game.events_of(2, "cardsMoved")[0]["cards"], json!({}));
}

fn blockaded(holdings: Value) -> Game {
    staged(&strip(), json!({"pirate": "1,-1", "robber": "-1,0", "seats": [holdings]}))
}

#[test]
fn s10_s16_no_ship_is_built_on_or_moved_onto_or_off_the_pirates_edges() {
    let mut game =
        blockaded(json!({"settlements": ["0,0,N", "2,0,N"], "ships": ["0,0,NE", "2,0,NE"], "cards": plenty()}));
    game.roll(2);
    for action in ["buildShip 1,-1,W", "buildShip 1,0,NW", "moveShip 2,0,NE 1,-1,W", "moveShip 0,0,NE 0,0,NW"] {
        game.refuses(0, action, "PLACE_CLOSED");
    }
    game.play(0, "buildShip 0,0,NW").play(0, "buildShip -1,0,NE").play(0, "moveShip 2,0,NE -1,0,NW");
}

#[test]
fn s16_the_pirate_hinders_no_road_building_production_or_route() {
    let mut game = blockaded(json!({"ships": line("-2,0", 7), "settlements": ["0,0,N"], "cards": plenty()}));
    assert_eq!(game.roll(6).hand(0)["wool"], 10);
    assert_eq!(game.play(0, "buildSettlement 1,0,N").tally(0, "route_length"), 7);
    blockaded(json!({"settlements": ["0,0,N"], "cards": plenty()})).roll(2).play(0, "buildRoad 0,0,NE");

    let harbour = staged(&Table::of(NEW_SHORES, 3), json!({"pirate": "1,0", "seats": [{"settlements": ["0,1,N"]}]}));
    assert_eq!(harbour.view(0)["you"]["bankRates"]["wool"], 2);
}

#[test]
fn s17_a_pirate_on_the_frame_blocks_its_edges_until_it_first_moves() {
    let seats = json!([{"settlements": ["3,-1,S"], "cards": plenty(), "developmentCards": ["knight"]}]);
    let mut game = staged(&Table::of(NEW_SHORES, 3), json!({"rolled": true, "seats": seats}));
    assert_eq!(game.listed(0, "buildShip"), ["2,0,NE"]);
    game.play(0, "playKnight").play(0, "movePirate 2,-3");
    assert_eq!(game.listed(0, "buildShip"), ["2,0,NE", "3,0,NW", "3,0,W"]);
}

#[test]
fn s17_without_a_desert_or_a_named_start_the_robber_waits_off_the_board() {
    let mut game = Table::of(FOUR_ISLANDS, 3).board(json!({"hexes": hexes("r=0 q=0 F4 ~ P5")})).position(json!({}));
    assert_eq!(game.board().robber, "");
    assert_eq!(game.roll(7).listed(0, "moveRobber"), ["0,0", "2,0"]);
    assert_eq!(game.play(0, "moveRobber 2,0").board().robber, "2,0");
}

#[test]
fn s14_the_pirate_may_go_to_the_frame_beside_the_map() {
    let mut game = crate::acting(json!([{"developmentCards": ["knight"]}, {"ships": ["3,0,W"], "cards": {"ore": 1}}]));
    game.play(0, "playKnight").refuses(0, "movePirate 4,0", "OFF_BOARD");
    assert!(game.board().frame.iter().any(|hex| hex.hex == "3,0"));
    assert_eq!(game.play(0, "movePirate 3,0 1").hand(0), json!({"ore": 1}));
}
