use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, Table};

use crate::{Explorers, HOME, charted, scenario, sea};

/// An island at 1,-1, whose east side and its two corners it shares with this hex.
fn beside(terrain: &str) -> Table {
    sea(&["1,-1 forest 9", &format!("2,-1 {terrain}")])
}

#[test]
fn e11_nothing_is_built_at_a_face_down_hex_a_lair_or_an_unbefriended_village() {
    let builder = "road 1,0,NW; cards brick+lumber+wool+grain";
    for (terrain, own, other) in
        [("unexplored", "", ""), ("gold", "crews 2,-1 2", ""), ("spice", "site 2,-1 0 fast_gold", "crews 2,-1 1")]
    {
        let game = beside(terrain).acting(&[&format!("{builder}; {own}"), other]);
        game.refuses(0, "buildRoad 2,-1,W", "PLACE_CLOSED");
        game.refuses(0, "buildSettlement 1,0,N", "PLACE_CLOSED");
    }
    for (terrain, own) in [("gold 5", ""), ("spice", "site 2,-1 0 fast_gold; crews 2,-1 1")] {
        let game = beside(terrain).acting(&[&format!("{builder}; {own}")]);
        assert!(game.allows(0, "buildRoad 2,-1,W") && game.allows(0, "buildSettlement 1,0,N"));
    }
}

#[test]
fn e11_e12_a_road_may_end_at_a_face_down_hex_and_does_not_explore_it() {
    let mut game = beside("unexplored").acting(&["settlement 1,-1,S; cards brick+lumber"]);
    assert!(game.play(0, "buildRoad 1,0,NW").assert_goods(0, "").events_of(0, "hexLaid").is_empty());
}

#[test]
fn e12_a_road_needs_land_shares_the_coast_with_ships_and_is_not_carried_on_by_them() {
    let mut game =
        sea(&[]).acting(&[&format!("{HOME}; vessel 0,0,W; cards brick:2+lumber:2+wool+grain"), "vessel 0,0,W"]);
    game.refuses(0, "buildRoad 0,0,NW", "WRONG_TERRAIN");
    game.refuses(0, "buildRoad -1,1,NW", "NOT_CONNECTED");
    game.play(0, "buildRoad 0,0,W").assert_goods(0, "brick+lumber+wool+grain");
    let adrift = sea(&[]).acting(&["vessel 0,0,W; cards brick+lumber+wool+grain"]);
    adrift.refuses(0, "buildSettlement 0,-1,S", "NOT_CONNECTED");
}

#[test]
fn e13_a_harbour_settlement_replaces_a_settlement_at_the_water_or_the_frame() {
    let mut game = sea(&[]).acting(&["settlement 0,-1,S -2,0,N -3,0,S; cards grain:2+ore:2"]);
    assert_eq!(game.listed(0, "upgradeBuilding"), ["-3,0,S harbor_settlement", "0,-1,S harbor_settlement"]);
    game.play(0, "upgradeBuilding 0,-1,S harbor_settlement").assert_goods(0, "");
    assert_eq!((game.points(0), game.supply(0, "settlement"), game.supply(0, "harbor_settlement")), (4, 3, 3));
}

#[test]
fn e13_a_harbour_settlement_keeps_its_distance_and_cuts_roads() {
    let game = sea(&[]).acting(&["road -1,0,NE; cards brick+lumber+wool+grain", HOME]);
    game.refuses(0, "buildSettlement -1,0,N", "TOO_CLOSE_TO_BUILDING");
    game.refuses(0, "buildRoad 0,0,W", "NOT_CONNECTED");
}

#[test]
fn e14_a_ship_is_built_on_a_sea_route_with_room_at_an_own_harbour_settlement_and_sails_at_once() {
    let mut game = sea(&[]).acting(&[
        &format!("{HOME}; settlement -1,0,S; cards lumber+wool"),
        "vessel 0,0,W; vessel 0,0,W; vessel 0,0,NW",
    ]);
    assert_eq!(game.listed(0, "launchShip"), ["-1,0,NE", "0,0,NW"]);
    game.refuses(0, "launchShip 0,0,W", "PLACE_OCCUPIED");
    game.refuses(0, "launchShip -1,1,NW", "NOT_CONNECTED");
    game.play(0, "launchShip 0,0,NW").assert_goods(0, "").play(0, "setSail").play(0, "sailShip 0 2,0,NW");
    assert!(game.vessel(0, 0).cargo.is_empty());
}

#[test]
fn e3_e14_a_new_ship_needs_water_and_may_not_touch_a_face_down_hex() {
    let game = beside("unexplored").acting(&["harbor_settlement 1,-1,S -1,0,N; cards lumber+wool"]);
    game.refuses(0, "launchShip 1,0,NW", "PLACE_CLOSED");
    assert_eq!(game.listed(0, "launchShip"), ["-1,0,NE", "0,-1,W", "0,0,NE", "1,0,W"]);
}

#[test]
fn e14_with_all_three_ships_out_one_may_be_scrapped_with_its_cargo() {
    let mut game = sea(&[])
        .acting(&[&format!("{HOME}; vessel 0,0,NW; vessel 0,0,NW; vessel 3,0,NW crew crew; cards lumber+wool")]);
    game.refuses(0, "launchShip 0,0,W", "NO_PIECES_LEFT");
    assert!(game.allows(0, "launchShip 0,0,NW 1") && !game.allows(0, "launchShip 0,0,NW 2"));
    game.play(0, "launchShip 0,0,W 2");
    assert_eq!((game.vessel(0, 2).edge.as_str(), game.stock(0)), ("0,0,W", [0, 2, 9]));
    sea(&[]).acting(&[&format!("{HOME}; vessel 3,0,NW; cards lumber+wool")]).refuses(
        0,
        "launchShip 0,0,W 0",
        "NO_EFFECT",
    );
}

#[test]
fn e4_e15_settlers_and_crews_go_into_free_slots_at_an_own_harbour_settlement() {
    let mut game = sea(&[]).acting(&[
        &format!("{HOME}; vessel 0,0,NW; vessel 0,0,NE; vessel -1,1,NW; cards brick:2+lumber:2+grain:2+wool:5+ore:3"),
        "harbor_settlement -1,0,S",
    ]);
    game.refuses(0, "buildCargo crew 1", "OUT_OF_REACH");
    game.refuses(0, "buildCargo crew 2", "OUT_OF_REACH");
    game.refuses(0, "buildCargo crew - -1,0,S", "NO_SUCH_PIECE");
    game.refuses(0, "buildCargo fish 0", "WRONG_CARD_KIND");
    game.play(0, "buildCargo settler 0").refuses(0, "buildCargo crew 0", "NO_ROOM");
    game.play(0, "buildCargo crew - 0,-1,S").refuses(0, "buildCargo settler - 0,-1,S", "NO_ROOM");
    game.play(0, "buildCargo crew - 0,-1,S").assert_goods(0, "brick+lumber+grain+wool:2+ore");
    assert_eq!((game.vessel(0, 0).cargo, game.basin("0,-1,S")), (vec!["settler".into()], vec!["crew".into(); 2]));
}

#[test]
fn e2_e15_e46_there_are_two_settlers_nine_crews_and_in_the_first_scenario_no_crews() {
    let paying = format!("{HOME}; cards brick+lumber+grain+wool+ore");
    let full = "vessel 1,0,NW settler; vessel 1,0,NE settler; crews 2,-1 2; crews 3,-1 2; crews 4,-1 2; crews 5,-1 2; crews 5,0 1";
    let game =
        sea(&["2,-1 gold", "3,-1 gold", "4,-1 gold", "5,-1 gold", "5,0 gold"]).acting(&[&format!("{paying}; {full}")]);
    game.refuses(0, "buildCargo settler - 0,-1,S", "NO_PIECES_LEFT");
    game.refuses(0, "buildCargo crew - 0,-1,S", "NO_PIECES_LEFT");
    assert_eq!(charted(scenario(1, 3), &[]).acting(&[&paying]).listed(0, "buildCargo"), ["settler - 0,-1,S"]);
}

#[test]
fn e16_cargo_is_jettisoned_in_the_own_action_or_movement_phase() {
    let mut game = sea(&[]).rolling(&[&format!("{HOME}; vessel 3,0,NW crew spice; basin 0,-1,S settler")]);
    game.refuses(0, "jettisonCargo crew 0", "WRONG_PHASE");
    game.roll(8).refuses(0, "jettisonCargo fish 0", "NO_SUCH_CARGO");
    game.play(0, "jettisonCargo settler - 0,-1,S").play(0, "setSail").play(0, "jettisonCargo crew 0");
    assert_eq!((game.vessel(0, 0).cargo, game.stock(0)), (vec!["spice".into()], [2, 2, 9]));
}
