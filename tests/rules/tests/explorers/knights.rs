use hexhall_rule_tests::census::hex;
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, SPECTATOR, Table, json};

use crate::maps::assert_shuffled;
use crate::setup::course;
use crate::{Explorers, HOME, charted, sailing};

fn combined(number: usize) -> Table {
    Table::of(&format!("cities-knights.explorers-{number}"), 3)
}

fn sea(laid: &[&str]) -> Table {
    charted(combined(5), laid)
}

#[test]
fn ek1_a_coastal_settlement_takes_either_upgrade_and_neither_becomes_the_other() {
    let game = sea(&[]).acting(&[&format!("{HOME}; settlement -1,0,S -2,0,N; city -3,0,S; cards ore:3+grain:2")]);
    assert_eq!(game.listed(0, "buildCity"), ["-1,0,S", "-2,0,N"]);
    assert_eq!(game.listed(0, "upgradeBuilding"), ["-1,0,S harbor_settlement"]);
    assert_eq!(game.supply(0, "city"), 3);
}

#[test]
fn ek1_only_a_city_yields_commodities_and_only_a_harbour_settlement_serves_ships() {
    let cards = "cards brick:2+coin+wool+ore";
    let mut game = sea(&[]).rolling(&[&format!("{HOME}; {cards}"), &format!("city -1,0,S; vessel -1,1,NW; {cards}")]);
    game.throw([4, 4], "ship")
        .assert_goods(0, "brick:2+coin+wool+ore+lumber")
        .assert_goods(1, "brick:2+coin+wool+ore+lumber+paper");
    game.refuses(0, "buildWall 0,-1,S", "NEEDS_CITY");
    game.refuses(0, "buyImprovement politics", "NEEDS_CITY");
    game.end_turn().throw_idle();
    assert!(game.listed(1, "launchShip").is_empty() && game.listed(1, "buildCargo").is_empty());
}

#[test]
fn ek1_a_pillaged_city_may_become_a_harbour_settlement() {
    let mut game = sea(&[]).rolling(&["city 0,-1,S; cards ore:2+grain:2; game.barbarians=6"]);
    game.throw([1, 1], "ship").play(0, "loseCity 0,-1,S").play(0, "upgradeBuilding 0,-1,S harbor_settlement");
    assert_eq!(game.points(0), 2);
}

#[test]
fn ek1_k43_a_reduced_city_only_becomes_a_city() {
    let game = sea(&[]).acting(&["reduced_city 0,-1,S; cards ore:3+grain:2"]);
    game.refuses(0, "upgradeBuilding 0,-1,S harbor_settlement", "NO_SUCH_PIECE");
    assert_eq!(game.listed(0, "buildCity"), ["0,-1,S"]);
}

#[test]
fn ek1_k43_a_reduced_city_holds_back_other_cities_but_no_harbour_settlement() {
    let game = sea(&[]).acting(&["reduced_city 0,-1,S; settlement -1,0,S; cards ore:3+grain:2; holds medicine"]);
    assert_eq!(game.listed(0, "buildCity"), ["0,-1,S"]);
    assert_eq!(game.listed(0, "upgradeBuilding"), ["-1,0,S harbor_settlement"]);
    assert_eq!(game.listed(0, "playMedicineOnUpgrade"), ["-1,0,S harbor_settlement"]);
}

#[test]
fn ek2_ek15_scenarios_two_to_five_are_offered_on_a_shuffled_island_with_seven_more_points() {
    for (number, target) in [(2, 19), (3, 22), (4, 22), (5, 24)] {
        assert_shuffled(
            &combined(number),
            &json!({"hills": 2, "forest": 3, "pasture": 3, "fields": 3, "mountains": 3}),
        );
        assert_eq!(combined(number).start().seat(0)["pointsToWin"], target);
    }
    assert!(combined(1).try_start().is_err());
}

#[test]
fn ek3_everyone_starts_with_a_harbour_settlement_and_a_city_that_pays_single_resources() {
    for (city_first, first) in [(false, "0 setup_harbor"), (true, "0 setup_city")] {
        let mut game = combined(4).option("cityFirst", city_first).start();
        assert_eq!(course(&mut game)[0], first);
        let board = game.board();
        for city in board.pieces.iter().filter(|piece| piece.piece == "city") {
            let seat = city.owner.unwrap() as usize;
            let touched = hexhall_rule_tests::geometry::hexes_at(&city.place);
            let producing = board.hexes.iter().filter(|hex| hex.number > 0 && touched.contains(&hex.hex)).count();
            assert_eq!((game.points(seat), game.seat(seat)["cardCount"].take()), (4, json!(producing)));
        }
        assert_eq!(["paper", "cloth", "coin"].map(|kind| game.bank(kind)), [12; 3]);
        assert_eq!((game.supply(2, "city"), game.stock(2)), (3, [2, 1, 9]));
    }
}

#[test]
fn ek4_knights_keep_to_roads_and_neither_block_ships_nor_chase_the_pirate() {
    let seats = [
        "basic_knight+active 0,-1,S; vessel 0,0,NW; vessel 0,0,W; cards wool+ore; game.attacks=1",
        "own_pirate 1,0; basic_knight -1,1,N",
    ];
    let mut game = sea(&[]).acting(&seats);
    assert!(game.listed(0, "moveKnight").is_empty() && game.listed(0, "buildKnight").is_empty());
    game.refuses(0, "chasePirate 0,-1,S", "NOT_IN_RULESET");
    game.refuses(0, "chaseRobber 0,-1,S", "NOT_IN_RULESET");
    assert_eq!(game.play(0, "setSail").play(0, "sailShip 1 -1,1,NW").vessel(0, 1).moves_left, 3);
}

#[test]
fn ek4_no_knight_is_built_moved_recruited_or_driven_to_a_face_down_hex() {
    let roads = "roads 0,0,N 1,-1,S 1,0,N";
    let seats = [&format!("{roads}; basic_knight+active 0,0,N; cards wool+ore; holds deserter"), "basic_knight -2,0,N"];
    let table = sea(&["1,-1 forest 9", "2,-1 unexplored"]);
    let mut game = table.acting(&seats);
    game.refuses(0, "buildKnight 1,0,N", "PLACE_CLOSED");
    assert_eq!(game.listed(0, "moveKnight"), ["0,0,N 1,-1,S"]);
    assert_eq!(game.play(0, "playDeserter 1").play(1, "giveUpKnight -2,0,N").listed(0, "placeKnight"), ["1,-1,S"]);
    let mut driven = table.acting(&["road 0,0,NE; holds intrigue", "road 1,0,NW; basic_knight 1,-1,S"]);
    assert_eq!(driven.play(0, "playIntrigue 1,-1,S").supply(1, "basic_knight"), 2);
    assert!(sea(&["1,-1 forest 9", "2,-1 gold"]).acting(&seats).allows(0, "buildKnight 1,0,N"));
}

#[test]
fn ek4_a_knight_at_a_lair_does_not_fight() {
    let table = sea(&["1,-1 forest 9", "2,-1 gold"]);
    let mut game = sailing(&table, &["vessel 1,0,NW crew; mighty_knight+active 1,0,N", "crews 2,-1 2"]);
    assert_eq!(game.play(0, "landCrew 0 2,-1").cast("endTurn", &[4, 3]).tally(1, "lairs_mission"), 2);
}

#[test]
fn ek5_ek6_ex6_only_cities_draw_barbarians_and_only_knights_defend_on_any_island() {
    let mut game = sea(&["2,-1 forest 9", "4,-1 hills 5", "4,1 gold"]).rolling(&[
        "city -2,0,N 2,0,N; harbor_settlement 0,-1,S 1,0,N; basic_knight+active 2,-1,N; game.barbarians=6",
        "city 4,-1,N; trade_metropolis 4,-1,N; trade=4; harbor_settlement -1,0,S",
        "harbor_settlement -3,0,S; basin -3,0,S crew crew; vessel 0,0,NW crew; crews 4,1 2",
    ]);
    assert_eq!(
        game.throw([1, 1], "ship").events_of(SPECTATOR, "barbariansAttacked"),
        [json!({"strength": 3, "defense": 1})]
    );
    assert_eq!(game.legal(0), ["loseCity -2,0,N", "loseCity 2,0,N"]);
    assert_eq!(game.play(0, "loseCity 2,0,N").decisions(), ["0 act"]);
}

#[test]
fn ek7_commodities_trade_at_three_for_one_and_sell_for_gold_but_gold_buys_none() {
    let mut game = sea(&["2,-1 spice"]).acting(&["site 2,-1 0 fast_gold; crews 2,-1 1; cards coin:7+ore:4+gold:2"]);
    game.refuses(0, "buyWithGold paper", "WRONG_CARD_KIND");
    game.play(0, "tradeWithBank coin:3 wool")
        .play(0, "tradeWithBank ore:3 paper")
        .play(0, "buyGold coin")
        .play(0, "sellForGold coin");
    game.assert_goods(0, "ore+wool+paper+gold:4").refuses(0, "sellForGold ore", "AT_MAXIMUM");
}

#[test]
fn ek7_a_two_for_one_rate_never_buys_gold() {
    let game = sea(&[]).acting(&["trade=3; cards coin:2"]);
    assert!(game.allows(0, "tradeWithBank coin:2 ore"));
    game.refuses(0, "buyGold coin", "NOT_ENOUGH_CARDS");
    game.refuses(0, "tradeWithBank coin:2 gold", "WRONG_CARD_KIND");
}

#[test]
fn ek8_medicine_builds_a_harbour_settlement_for_ore_and_grain_or_a_city() {
    let mut game = sea(&[]).acting(&["settlement 0,-1,S -2,0,N; holds medicine medicine; cards ore:3+grain:2"]);
    assert_eq!(game.listed(0, "playMedicineOnUpgrade"), ["0,-1,S harbor_settlement"]);
    game.play(0, "playMedicineOnUpgrade 0,-1,S harbor_settlement").assert_goods(0, "ore:2+grain");
    assert_eq!(game.play(0, "playMedicine -2,0,N").assert_goods(0, "").points(0), 4);
}

#[test]
fn ek9_the_bishop_places_the_pirate_and_robs_every_ship_there_or_by_option_one() {
    let seats = [
        "holds bishop; game.attacks=1",
        "vessel 1,0,NW; vessel 1,0,NE; cards ore:2; own_pirate 3,0",
        "vessel 1,0,W; cards coin",
    ];
    let mut game = sea(&[]).acting(&seats);
    game.play(0, "playBishopOnVillain").refuses(0, "placePirateShip 0,0", "WRONG_TERRAIN");
    game.play(0, "placePirateShip 1,0").assert_goods(0, "ore+coin");
    assert_eq!([game.at("1,0"), game.at("3,0")], ["pirate 0", ""]);
    let mut one = sea(&[]).option("bishopRobsAll", false).acting(&seats);
    one.play(0, "playBishopOnVillain").play(0, "placePirateShip 1,0 2").assert_goods(0, "coin");
}

#[test]
fn ek9_ek17_the_bishop_that_robs_all_takes_no_gold() {
    let mut game = sea(&[]).acting(&["holds bishop; game.attacks=1", "vessel 1,0,NW; cards gold:2"]);
    game.play(0, "playBishopOnVillain").play(0, "placePirateShip 1,0").assert_goods(1, "gold:2");
}

#[test]
fn ek10_mining_and_irrigation_count_a_hex_at_a_harbour_settlement_once() {
    let table = sea(&["2,-1 mountains 9", "3,-1 fields 5"]);
    let mut game = table.acting(&["harbor_settlement 1,0,N 2,0,N; holds mining irrigation"]);
    game.play(0, "playMining").play(0, "playIrrigation").assert_goods(0, "ore:2+grain:2");
}

#[test]
fn ek11_the_deserter_takes_no_crew() {
    sea(&[]).acting(&["holds deserter", "vessel 0,0,NW crew"]).refuses(0, "playDeserter 1", "NO_EFFECT");
}

#[test]
fn ek12_the_inventor_swaps_across_islands_and_captured_lairs_but_not_shoals() {
    let table = sea(&["2,-1 gold 5", "3,-1 forest 9", "4,-1 shoal", "5,-1 gold"]);
    let mut game = table.acting(&["site 4,-1 3; holds inventor inventor"]);
    game.refuses(0, "playInventor -2,-1 4,-1", "WRONG_TERRAIN");
    game.refuses(0, "playInventor -2,-1 5,-1", "WRONG_TERRAIN");
    let board = game.play(0, "playInventor -2,-1 2,-1").play(0, "playInventor 2,-1 3,-1").board();
    assert_eq!(["-2,-1", "2,-1", "3,-1"].map(|at| hex(&board, at).number), [5, 9, 4]);
}

#[test]
fn ek13_road_building_builds_no_ship() {
    let mut game = sea(&[]).acting(&[&format!("{HOME}; holds science_road_building")]);
    assert_eq!(game.play(0, "playScienceRoadBuilding").verbs(0), ["buildRoad"]);
}

#[test]
fn ek14_the_aqueduct_comes_with_the_gold_and_a_commodity_cancels_both() {
    let mut game = sea(&["2,-1 gold 8"]).rolling(&[
        "science=3; settlement 2,0,N",
        "science=3; city 0,-1,S",
        "science=3; cards lumber:19",
    ]);
    game.throw([4, 4], "ship").play(0, "takeCards ore").play(2, "takeCards wool");
    game.assert_goods(0, "ore+gold:3").assert_goods(1, "paper").assert_goods(2, "lumber:19+wool+gold");
    assert_eq!(game.decisions(), ["0 act"]);
}

#[test]
fn ek16_on_a_seven_commodities_count_and_are_stolen_and_walls_raise_the_limit() {
    let mut game =
        sea(&[]).rolling(&["game.attacks=1", "vessel 1,0,NW; cards coin:8", "city 0,-1,S; wall 0,-1,S; cards paper:9"]);
    game.throw([3, 4], "ship").play(1, "discard coin:4").play(0, "placePirateShip 1,0 1").assert_goods(0, "coin");
}

#[test]
fn ek16_no_pirate_is_placed_before_the_first_attack_unless_the_option_is_off() {
    let mut game = sea(&[]).rolling(&["holds bishop"]);
    assert_eq!(game.throw([3, 4], "ship").decisions(), ["0 act"]);
    game.refuses(0, "playBishopOnVillain", "TOO_SOON");
    let mut awake = sea(&[]).option("pirateSleeps", false).rolling(&["holds bishop"]);
    assert!(awake.throw([3, 4], "ship").play(0, "placePirateShip 1,0").allows(0, "playBishopOnVillain"));
}

#[test]
fn ek17_a_city_takes_four_gold_from_a_gold_field() {
    let table = sea(&["2,-1 gold 8"]);
    table.rolling(&["city 2,0,N"]).throw([4, 4], "ship").assert_goods(0, "gold:5");
    table.option("cityGold", 2).rolling(&["city 2,0,N"]).throw([4, 4], "ship").assert_goods(0, "gold:3");
}

#[test]
fn ek17_the_merchant_stands_on_resource_hexes_only_and_a_harbour_settlement_will_do() {
    let table = sea(&["2,-1 gold 5", "3,-1 spice"]);
    let game =
        table.acting(&[&format!("{HOME}; settlement 2,0,N; site 3,-1 0 fast_gold; crews 3,-1 1; holds merchant")]);
    assert_eq!(game.listed(0, "playMerchant"), ["-1,0"]);
}

#[test]
fn ek17_no_progress_card_touches_gold_or_ships_and_there_is_no_longest_road() {
    let game = sea(&[]).acting(&[
        "holds wedding saboteur master_merchant resource_monopoly merchant_fleet diplomat",
        "city -2,0,N; line -3,1 4; road 0,0,W -1,1,NW; vessel 0,0,NW crew; cards gold:6",
    ]);
    for card in ["playWedding", "playSaboteur", "playMasterMerchant 1"] {
        game.refuses(0, card, "NO_EFFECT");
    }
    game.refuses(0, "playResourceMonopoly gold", "WRONG_CARD_KIND");
    game.refuses(0, "playMerchantFleet gold", "WRONG_CARD_KIND");
    game.refuses(0, "playDiplomat 0,0,NW", "NO_SUCH_PIECE");
    assert_eq!(game.points(1), 2);
}

#[test]
fn ek17_knights_and_progress_cards_belong_to_the_action_phase() {
    let game = sailing(&sea(&[]), &["road -1,0,NE; basic_knight+active 0,-1,S; holds merchant_fleet"]);
    game.refuses(0, "moveKnight 0,-1,S -1,0,N", "WRONG_PHASE");
    game.refuses(0, "playMerchantFleet ore", "WRONG_PHASE");
}

#[test]
fn ek17_k48_setting_sail_is_no_way_round_the_limit_on_progress_cards() {
    let mut game = sea(&[]).acting(&["holds spy spy spy smith smith"]);
    game.refuses(0, "setSail", "TOO_MANY_PROGRESS_CARDS");
    assert_eq!(game.play(0, "discardProgressCard spy").play(0, "setSail").end_turn().active(), 1);
}
