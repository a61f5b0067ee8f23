use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, SPECTATOR, json};

use crate::{acting, harvest, rolling};

#[test]
fn h4_each_building_has_its_points_and_pieces() {
    for (piece, points, pieces) in
        [("outpost", 0, 2), ("settlement", 1, 5), ("city", 2, 4), ("commercial_city", 3, 2), ("industrial_city", 3, 2)]
    {
        let game = acting(&[&format!("{piece} 3,-1,S")]);
        assert_eq!((game.points(0), game.supply(0, piece), game.supply(1, piece)), (points, pieces - 1, pieces));
    }
}

#[test]
fn h4_each_player_starts_with_a_community_and_a_village() {
    let mut game = harvest().start();
    while game.state().in_setup() {
        game.time_out();
    }
    for seat in 0..3 {
        assert_eq!((game.supply(seat, "settlement"), game.supply(seat, "city"), game.points(seat)), (4, 3, 3));
        assert_eq!(game.seat(seat)["tokens"], json!({}));
    }
}

#[test]
fn h4_a_village_becomes_either_city_and_keeps_what_was_added() {
    for city in ["commercial_city", "industrial_city"] {
        let mut game =
            acting(&["city 0,0,N; wall 0,0,N; storehouse 0,0,N; trade_metropolis 0,0,N; trade=4; cards ore:3+grain:2"]);
        game.play(0, format!("upgradeBuilding 0,0,N {city}")).assert_goods(0, "");
        for piece in [city, "wall", "storehouse", "trade_metropolis"] {
            assert!(game.at("0,0,N").contains(&format!("{piece} 0")), "{piece}");
        }
        assert_eq!((game.points(0), game.supply(0, "city")), (5, 4));
    }
}

#[test]
fn h4_a_city_needs_an_own_village_and_a_piece() {
    let game =
        acting(&["settlement -1,0,N; city 0,0,N; commercial_city 1,0,N 2,0,N; cards ore:3+grain:2", "city 0,0,S"]);
    assert_eq!(game.listed(0, "upgradeBuilding"), ["0,0,N industrial_city"]);
    game.refuses(0, "upgradeBuilding 0,0,N commercial_city", "NO_PIECES_LEFT");
    for corner in ["-1,0,N", "1,0,N", "0,0,S"] {
        game.refuses(0, format!("upgradeBuilding {corner} industrial_city"), "NO_SUCH_PIECE");
    }
}

#[test]
fn h5_an_outpost_needs_the_coast_a_road_and_distance() {
    let mut game = acting(&["roads 2,-1,S 2,0,N 3,-1,S 2,1,N 2,0,S; cards lumber:2+wool", "settlement 1,1,N"]);
    assert_eq!(game.listed(0, "buildOutpost"), ["2,0,N", "2,1,N", "3,-1,S"]);
    game.refuses(0, "buildOutpost 2,0,S", "TOO_CLOSE_TO_BUILDING");
    game.refuses(0, "buildOutpost -2,0,N", "NOT_CONNECTED");
    game.play(0, "buildOutpost 3,-1,S").assert_goods(0, "");
    game.transfer(None, Some(0), "brick+lumber+wool+grain").refuses(
        0,
        "buildSettlement 2,0,N",
        "TOO_CLOSE_TO_BUILDING",
    );
    acting(&["road 0,0,NE; cards lumber:2+wool"]).refuses(0, "buildOutpost 0,0,N", "WRONG_TERRAIN");
}

#[test]
fn h5_an_outpost_cuts_opposing_roads() {
    let game = acting(&["line -2,0 10", "outpost 2,0,N"]);
    assert_eq!(game.tally(0, "route_length"), 9);
    acting(&["road 2,0,NW; cards brick+lumber", "outpost 2,0,N"]).refuses(0, "buildRoad 2,0,NE", "NOT_CONNECTED");
}

#[test]
fn h5_h7_an_outpost_gives_no_harvest_no_harbour_and_no_victim() {
    let mut game = rolling(&["game.attacks=1", "outpost 3,-1,S; cards grain:2"]);
    game.throw([3, 4], "ship").refuses(0, "moveRobber 2,0 1", "INVALID_VICTIM");
    game.play(0, "moveRobber 0,0").end_turn().throw([4, 4], "ship").assert_goods(1, "grain:2+favor");
    game.refuses(1, "tradeWithBank grain:2 ore", "INVALID_TRADE");
}

#[test]
fn h5_an_outpost_becomes_a_community_for_brick_and_grain() {
    let mut game = acting(&["outpost 3,-1,S; cards brick+grain:3+ore:3"]);
    game.refuses(0, "buildCity 3,-1,S", "NO_SUCH_PIECE");
    game.play(0, "upgradeBuilding 3,-1,S settlement").assert_goods(0, "grain:2+ore:3");
    assert_eq!((game.at("3,-1,S").as_str(), game.supply(0, "outpost")), ("settlement 0", 2));
    assert!(game.allows(0, "tradeWithBank grain:2 wool"));
}

#[test]
fn h6_either_city_allows_improvements_a_wall_and_a_metropolis_which_adds_no_harvest() {
    for (city, yields) in [("commercial_city", "ore:2+coin"), ("industrial_city", "ore+coin:2")] {
        let mut game = acting(&[&format!("{city} 0,0,N; trade=3; cards cloth:4+brick:2")]);
        game.play(0, "buildWall 0,0,N").play(0, "chooseWallMode false");
        assert_eq!(game.play(0, "buyImprovement trade").play(0, "placeMetropolis 0,0,N").points(0), 5);
        game.end_turn().throw([4, 5], "ship").assert_goods(0, yields);
    }
}

#[test]
fn h6_h20_each_village_or_city_draws_one_barbarian_and_is_pillaged_one_step() {
    let mut game = rolling(&[
        "commercial_city 0,0,N; token_wall 0,0,N; storehouse 0,0,N; game.barbarians=6",
        "industrial_city 0,0,S; wall 0,0,S; outpost 3,-1,S",
        "city 1,0,N; settlement -1,0,N",
    ]);
    assert_eq!(game.throw([6, 6], "ship").events_of(SPECTATOR, "barbariansAttacked")[0]["strength"], 3);
    game.play(0, "loseCity 0,0,N").play(1, "loseCity 0,0,S").play(2, "loseCity 1,0,N");
    assert_eq!(["0,0,N", "0,0,S", "1,0,N"].map(|at| game.at(at)), ["city 0, storehouse 0", "city 1", "settlement 2"]);
    assert_eq!(game.supply(0, "wall"), 3);
}

#[test]
fn h6_pillage_may_exceed_a_piece_limit_which_then_bars_building() {
    let mut game = rolling(&["settlement -2,0,S -1,0,S 0,0,S 1,0,S 2,0,S; city 0,0,N; road 2,0,NW; game.barbarians=6;
                              cards brick+lumber+wool+grain:5+ore:6"]);
    game.throw([6, 6], "ship").play(0, "loseCity 0,0,N");
    assert_eq!((game.at("0,0,N").as_str(), game.supply(0, "settlement")), ("settlement 0", 0));
    game.play(0, "buildCity 0,0,S").refuses(0, "buildSettlement 2,0,N", "NO_PIECES_LEFT");
    assert!(game.play(0, "buildCity 1,0,S").allows(0, "buildSettlement 2,0,N"));
}

#[test]
fn h6_medicine_discounts_either_upgrade_but_not_an_outposts() {
    let mut game = acting(&["settlement 0,0,N; outpost 3,-1,S; holds medicine medicine; cards ore:4+grain:2"]);
    assert!(!game.allows(0, "playMedicineOnUpgrade 3,-1,S settlement"));
    game.play(0, "playMedicine 0,0,N").play(0, "playMedicineOnUpgrade 0,0,N industrial_city").assert_goods(0, "");
    assert_eq!((game.at("0,0,N").as_str(), game.progress(0)), ("industrial_city 0", json!({})));
}

#[test]
fn h6_fifteen_points_win() {
    let mut game = harvest().acting(&["settlement 0,0,N; defender=12; cards ore:6+grain:4"]);
    assert_eq!(game.play(0, "buildCity 0,0,N").winners(), None);
    assert_eq!(game.play(0, "upgradeBuilding 0,0,N commercial_city").winners(), Some(vec![0]));
}
