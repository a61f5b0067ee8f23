use hexhall_rule_tests::Knights;
use hexhall_rule_tests::stage::Stage;

use crate::{Explorers, HOME, sailing, sea};

#[test]
fn e3_a_sea_route_has_water_or_the_frame_on_one_side() {
    let game =
        sailing(&sea(&["2,-1 shoal", "1,-1 forest 9", "1,0 council"]), &["vessel -3,0,NW; vessel 1,0,NW; site 2,-1 1"]);
    for action in ["sailShip 0 -3,1,W", "sailShip 0 -2,-1,NE", "sailShip 1 2,-1,W", "sailShip 1 1,0,NE"] {
        assert!(game.allows(0, action), "{action}");
    }
    game.refuses(0, "sailShip 0 -3,0,NE", "WRONG_TERRAIN");
}

#[test]
fn e17_a_ship_has_four_points_and_may_reverse() {
    let mut game = sailing(&sea(&[]), &["vessel 0,0,NW"]);
    game.refuses(0, "sailShip 0 2,0,NE", "OUT_OF_REACH");
    assert_eq!(game.clone().play(0, "sailShip 0 2,0,NW").vessel(0, 0).moves_left, 0);
    game.play(0, "sailShip 0 0,0,NE").play(0, "sailShip 0 0,0,NW").play(0, "sailShip 0 0,0,W");
    assert_eq!(game.listed(0, "sailShip"), ["0 -1,0,NE", "0 -1,1,NE", "0 -1,1,NW", "0 0,0,NW"]);
}

#[test]
fn e17_buildings_and_roads_never_block_a_ship_but_land_does() {
    let game = sailing(&sea(&[]), &["vessel 0,-1,W", "settlement 0,-1,S; road -1,0,NE 0,0,W"]);
    assert_eq!(game.clone().play(0, "sailShip 0 -1,1,NW").vessel(0, 0).moves_left, 1);
    game.refuses(0, "sailShip 0 -2,-1,W", "OUT_OF_REACH");
}

#[test]
fn e18_a_ship_cannot_resume_after_another_has_started_and_its_points_lapse() {
    let mut game = sailing(&sea(&[]), &["vessel 0,0,NW; vessel 0,0,W"]);
    game.play(0, "sailShip 0 0,0,NE").play(0, "sailShip 1 0,0,NW").refuses(0, "sailShip 0 1,0,NW", "ONCE_PER_TURN");
    assert_eq!(game.vessel(0, 1).moves_left, 3);
    assert_eq!(game.next_voyage().vessel(0, 0).moves_left, 4);
}

#[test]
fn e19_a_ship_passes_two_others_but_cannot_stop_with_them() {
    let mut game = sailing(&sea(&[]), &["vessel 0,0,NW; vessel 0,0,NE", "vessel 0,0,NE; vessel 1,0,NW"]);
    game.refuses(0, "sailShip 0 0,0,NE", "PLACE_OCCUPIED");
    assert_eq!(game.play(0, "sailShip 0 1,0,NW").vessel(0, 0).moves_left, 2);
}

#[test]
fn e20_one_wool_buys_a_ship_two_more_points_once_a_turn_before_it_is_finished() {
    let mut game = sailing(&sea(&[]), &["vessel 0,0,NW; vessel 0,0,NW; vessel 0,0,W; cards wool:3"]);
    game.play(0, "sailShip 2 -1,0,NE").play(0, "sailShip 0 2,0,NW").play(0, "boostShip 0").play(0, "sailShip 0 3,0,NW");
    game.refuses(0, "boostShip 0", "ONCE_PER_TURN");
    game.refuses(0, "boostShip 2", "ONCE_PER_TURN");
    assert_eq!(game.play(0, "boostShip 1").assert_goods(0, "wool").vessel(0, 1).moves_left, 6);
    sailing(&sea(&[]), &["vessel 0,0,NW"]).refuses(0, "boostShip 0", "NOT_ENOUGH_CARDS");
}

#[test]
fn e21_a_ship_loads_unloads_and_swaps_free_before_during_and_after_its_move() {
    let mut game =
        sailing(&sea(&[]), &[&format!("{HOME}; basin 0,-1,S settler; vessel 0,0,NW crew spice; vessel 3,0,NW")]);
    game.refuses(0, "transferCargo 0 0,-1,S crew", "NO_ROOM");
    game.play(0, "transferCargo 0 0,-1,S settler").play(0, "sailShip 0 0,0,W");
    assert_eq!(game.basin("0,-1,S"), ["crew", "spice"]);
    assert_eq!(game.play(0, "transferCargo 0 0,-1,S crew+spice").vessel(0, 0).moves_left, 3);
    game.play(0, "sailShip 0 -1,0,NE").play(0, "sailShip 1 3,0,NE").play(0, "transferCargo 0 0,-1,S settler");
}

#[test]
fn e21_cargo_passes_between_ships_only_through_an_own_basin() {
    let mut game = sailing(
        &sea(&[]),
        &[&format!("{HOME}; vessel 0,0,NW crew; vessel 0,0,W; vessel -1,1,NW crew"), "harbor_settlement -1,0,S"],
    );
    game.refuses(0, "transferCargo 1 0,-1,S crew", "NO_SUCH_CARGO");
    game.refuses(0, "transferCargo 2 -1,0,S", "OUT_OF_REACH");
    game.refuses(0, "transferCargo 2 0,-1,S", "OUT_OF_REACH");
    game.play(0, "transferCargo 0 0,-1,S").play(0, "transferCargo 1 0,-1,S crew");
    assert_eq!((game.vessel(0, 0).cargo.len(), game.vessel(0, 1).cargo.len(), game.basin("0,-1,S").len()), (0, 1, 0));
}

#[test]
fn e25_a_settler_founds_a_settlement_free_and_the_ship_returns_to_stock() {
    let mut game = sailing(&sea(&["2,-1 forest 9"]), &["vessel 1,0,NW settler; vessel 2,0,NE"]);
    assert_eq!(game.listed(0, "landSettler"), ["0 1,0,N"]);
    game.refuses(0, "landSettler 0 1,-1,S", "WRONG_TERRAIN");
    game.refuses(0, "landSettler 0 2,0,N", "OUT_OF_REACH");
    game.refuses(0, "landSettler 1 2,0,N", "NO_SUCH_CARGO");
    game.play(0, "landSettler 0 1,0,N").assert_goods(0, "");
    assert_eq!((game.at("1,0,N").as_str(), game.stock(0)), ("settlement 0", [2, 2, 9]));
}

#[test]
fn e11_e25_a_landing_needs_an_open_corner_distance_and_a_settlement_in_stock() {
    let refused = |terrain: &str, own: &str, other: &str, reason: &str| {
        let table = sea(&["1,-1 forest 9", &format!("2,-1 {terrain}")]);
        sailing(&table, &[&format!("vessel 1,0,NW settler; {own}"), other]).refuses(0, "landSettler 0 1,0,N", reason);
    };
    refused("gold", "", "", "PLACE_CLOSED");
    refused("spice", "site 2,-1 0 fast_gold", "", "PLACE_CLOSED");
    refused("sea", "", "settlement 1,-1,S", "TOO_CLOSE_TO_BUILDING");
    refused("sea", "settlement -3,0,N -2,0,N -1,0,N -3,0,S -2,0,S", "", "NO_PIECES_LEFT");
}

#[test]
fn e18_e25_landing_with_one_ship_leaves_the_others_their_points() {
    let mut game = sailing(&sea(&["2,-1 forest 9"]), &["vessel 0,0,NW settler; vessel 0,0,W"]);
    assert_eq!(game.play(0, "sailShip 0 1,0,NW").play(0, "landSettler 0 1,0,N").vessel(0, 1).moves_left, 4);
    assert!(game.allows(0, "sailShip 1 1,0,NE"));
}

#[test]
fn e26_a_settler_is_built_shipped_and_landed_in_one_turn_and_upgraded_in_a_later_one() {
    let mut game = sea(&["2,-1 forest 9"]).acting(&[&format!("{HOME}; cards brick+lumber:2+wool:2+grain:3+ore:2")]);
    game.play(0, "launchShip 0,0,NW").play(0, "buildCargo settler 0").play(0, "setSail");
    game.play(0, "sailShip 0 1,0,NW").play(0, "landSettler 0 1,0,N");
    game.refuses(0, "upgradeBuilding 1,0,N harbor_settlement", "WRONG_PHASE");
    game.end_turn().roll(2).end_turn().roll(2).end_turn().roll(2).play(0, "upgradeBuilding 1,0,N harbor_settlement");
}
