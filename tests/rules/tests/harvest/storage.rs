use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, Knights, SPECTATOR, Table, Value, json};

use crate::{FIELDS, acting, assert_forms, harvest, preferring, twin_fours};

fn on_board() -> Table {
    harvest().option("tokenStorage", "board")
}

/// The tokens and the capacity of the building at a corner.
#[track_caller]
fn store(game: &Game, corner: &str) -> (Value, i64) {
    let mut stores = game.view(SPECTATOR)["board"]["stores"].take();
    let found = stores.as_array_mut().unwrap().iter_mut().find(|store| store["corner"] == corner);
    found.map_or((json!({}), 0), |store| (store["tokens"].take(), store["capacity"].as_i64().unwrap()))
}

/// A village at the west end of a line of ten roads, with two grain tokens.
const DEPOT: &str = "city -2,-1,S; line -2,0 10; store -2,-1,S grain_token:2";

#[test]
fn h25_by_default_tokens_lie_before_their_owner_without_limit_or_transport() {
    let mut game = acting(&["basic_knight 0,0,N; cards grain_token:12"]);
    game.play(0, "activateKnight 0,0,N").assert_goods(0, "grain_token:11");
    assert!(game.board().stores.is_empty());
}

#[test]
fn h26_a_village_or_city_stores_two_and_a_storehouse_four_more() {
    let seat = "settlement -2,0,N -1,0,N; city 0,0,N 1,0,N; industrial_city 2,0,N; storehouse -1,0,N 1,0,N";
    let capacities = |table: Table| {
        let game = table.acting(&[seat]);
        ["-2,0,N", "-1,0,N", "0,0,N", "1,0,N", "2,0,N"].map(|corner| store(&game, corner).1)
    };
    assert_eq!(capacities(on_board()), [0, 4, 2, 6, 2]);
    assert_eq!(capacities(on_board().option("storageTown", 1).option("storageStorehouse", 7)), [0, 7, 1, 8, 1]);
}

#[test]
fn h13_h26_a_token_goes_into_the_building_that_earned_it_or_is_taken_as_a_card() {
    let seat = "commercial_city 0,0,S; store 0,0,S ore_token; city 2,0,N";
    assert_forms(
        &on_board(),
        "commercial_city @; token_wall @",
        FIELDS,
        &["grain:4", "grain:3+grain_token", "grain:2+grain_token:2"],
    );
    let mut game = preferring(&on_board(), "tokens", &[seat]);
    game.throw([2, 3], "ship").assert_goods(0, "grain:2+grain_token+ore_token");
    assert_eq!(
        [store(&game, "0,0,S").0, store(&game, "2,0,N").0],
        [json!({"grain_token": 1, "ore_token": 1}), json!({})]
    );
    preferring(&on_board(), "ask", &[seat]).throw([2, 3], "ship").refuses(
        0,
        "declareHarvest grain+grain_token:2",
        "NO_ROOM",
    );
}

#[test]
fn h26_two_hexes_share_the_room_of_one_building() {
    let table = twin_fours().option("tokenStorage", "board");
    let mut game = preferring(&table, "ask", &["commercial_city 1,-1,S"]);
    game.throw([2, 2], "ship").refuses(0, "declareHarvest brick+brick_token:2+wool+wool_token+cloth", "NO_ROOM");
    game.play(0, "declareHarvest brick:2+brick_token+wool+wool_token+cloth");
    assert_eq!(store(&game, "1,-1,S").0, json!({"brick_token": 1, "wool_token": 1}));
}

#[test]
fn h26_a_building_at_two_hexes_leaves_to_another_what_that_one_can_store() {
    let table = twin_fours().option("tokenStorage", "board").option("storageTown", 1);
    for other in ["0,-1,S", "0,0,S"] {
        let mut game = preferring(&table, "ask", &[&format!("commercial_city 1,-1,S; city {other}")]);
        game.throw([2, 2], "ship").play(0, "declareHarvest brick:4+brick_token+wool+wool_token+cloth");
        assert_eq!(
            [store(&game, "1,-1,S").0, store(&game, other).0],
            [json!({"wool_token": 1}), json!({"brick_token": 1})]
        );
    }
}

#[test]
fn h26_a_villains_token_goes_into_any_building_with_room() {
    let seven =
        |seat: &str| on_board().rolling(&[&format!("{DEPOT}; {seat}; game.attacks=1")]).throw([3, 4], "ship").clone();
    assert_eq!(
        store(seven("city 0,0,S").play(0, "moveVillain storm 0,-1 - ore_token"), "0,0,S").0,
        json!({"ore_token": 1})
    );
    seven("").refuses(0, "moveVillain storm 0,-1 - ore_token", "WRONG_CARD_KIND");
    assert!(seven("").allows(0, "moveVillain storm 0,-1 - ore"));
}

#[test]
fn h26_tokens_that_no_longer_fit_after_pillage_return_to_the_bank() {
    for (pieces, stored, kept) in
        [("city 0,0,N; storehouse 0,0,N", 6, 4), ("city 0,0,N", 2, 0), ("commercial_city 0,0,N", 2, 2)]
    {
        let mut game = on_board().rolling(&[&format!("{pieces}; store 0,0,N ore_token:{stored}; game.barbarians=6")]);
        game.throw([6, 6], "ship").play(0, "loseCity 0,0,N");
        assert_eq!(game.bank("ore_token"), 12 - kept);
        assert_eq!(store(&game, "0,0,N").0["ore_token"].as_i64().unwrap_or(0), i64::from(kept));
    }
}

#[test]
fn h27_six_points_a_turn_carry_tokens_one_road_each_and_are_not_saved() {
    let mut game = on_board().acting(&[&format!("{DEPOT}; basic_knight -2,0,N 1,-1,S; strong_knight 1,0,N")]);
    game.round().refuses(0, "activateKnight 1,0,N", "NOT_ENOUGH_TRANSPORT");
    game.play(0, "activateKnight 1,-1,S").refuses(0, "activateKnight -2,0,N", "NOT_ENOUGH_TRANSPORT");
    assert_eq!(store(&game, "-2,-1,S").0, json!({"grain_token": 1}));
    assert!(game.round().allows(0, "activateKnight -2,0,N"));
}

#[test]
fn h27_each_token_pays_its_own_way() {
    let upgrade = |corner: &str| {
        on_board()
            .acting(&[&format!("{DEPOT}; settlement {corner}; cards ore:3")])
            .allows(0, format!("buildCity {corner}"))
    };
    assert_eq!([upgrade("-1,0,N"), upgrade("0,-1,S")], [true, false]);
}

#[test]
fn h27_a_token_passes_own_pieces_but_no_opposing_building_or_knight() {
    for obstacle in ["settlement -1,-1,S", "basic_knight -1,-1,S"] {
        let own = format!("{DEPOT}; basic_knight 0,-1,S");
        on_board().acting(&[&own, obstacle]).refuses(0, "activateKnight 0,-1,S", "NOT_ENOUGH_TRANSPORT");
        assert!(on_board().acting(&[&format!("{own}; {obstacle}")]).allows(0, "activateKnight 0,-1,S"));
    }
}

#[test]
fn h27_a_trip_may_end_in_own_storage_with_room() {
    let mut game = on_board().acting(&[&format!("{DEPOT}; city 0,-1,S 0,0,S; settlement -1,-1,S")]);
    assert_eq!(game.listed(0, "moveToken"), ["-2,-1,S 0,-1,S grain_token"]);
    game.refuses(0, "moveToken -2,-1,S -1,-1,S grain_token", "NO_ROOM");
    game.refuses(0, "moveToken -2,-1,S 0,0,S grain_token", "NOT_CONNECTED");
    game.play(0, "moveToken -2,-1,S 0,-1,S grain_token").refuses(
        0,
        "moveToken -2,-1,S 0,-1,S grain_token",
        "NOT_ENOUGH_TRANSPORT",
    );
    assert_eq!(store(&game, "0,-1,S").0, json!({"grain_token": 1}));
}

#[test]
fn h27_a_token_already_there_costs_nothing_and_a_road_is_paid_at_either_end() {
    let table = on_board().option("transportPoints", 0);
    let game = table.acting(&["city 0,0,N; road 0,0,NW; store 0,0,N brick_token:2; cards lumber"]);
    assert_eq!(game.listed(0, "buildRoad"), ["0,0,NE", "1,-1,W"]);
    assert!(game.allows(0, "buildWall 0,0,N"));
}

#[test]
fn h27_a_harbour_trade_is_paid_at_the_harbour_and_any_other_at_any_building() {
    let game = on_board().acting(&[&format!("{DEPOT}; settlement 3,-1,S; cards grain:2")]);
    game.refuses(0, "tradeWithBank grain+grain_token ore", "NOT_ENOUGH_TRANSPORT");
    game.clone().play(0, "tradeWithBank grain:2+grain_token:2 ore").assert_goods(0, "ore");
    let mut near = on_board().acting(&["city 2,-1,S; line 2,0 2; settlement 3,-1,S; store 2,-1,S grain_token:2"]);
    assert_eq!(store(near.play(0, "tradeWithBank grain_token:2 ore"), "2,-1,S").0, json!({}));
}

#[test]
fn h27_several_lots_cost_the_transport_of_their_single_trades() {
    // Four tokens buy one card anywhere. A fifth and a sixth buy a second only at the harbour, ten roads away.
    let seat = "city -2,-1,S; storehouse -2,-1,S; line -2,0 10; settlement 3,-1,S; store -2,-1,S grain_token:6";
    let game = on_board().acting(&[seat]);
    assert!(game.allows(0, "tradeWithBank grain_token:4 wool"));
    game.refuses(0, "tradeWithBank grain_token:6 wool:2", "NOT_ENOUGH_TRANSPORT");
}

#[test]
fn h27_stored_tokens_are_not_traded_to_players() {
    let game = on_board().acting(&[&format!("{DEPOT}; cards ore:2"), "city 0,0,S; store 0,0,S wool_token"]);
    game.refuses(0, "offerTrade grain_token:2 wool", "WRONG_CARD_KIND");
    game.refuses(0, "offerTrade ore:2 wool_token", "WRONG_CARD_KIND");
}

#[test]
fn h27_a_payment_asked_for_is_carried_like_any_other() {
    let mut game = on_board().acting(&[&format!("{DEPOT}; basic_knight 0,-1,S 1,0,N; cards grain")]);
    game.play(0, "setPreference ask");
    assert_eq!(game.clone().play(0, "activateKnight 1,0,N").legal(0), ["payWith grain"]);
    game.play(0, "activateKnight 0,-1,S").play(0, "payWith grain_token").assert_goods(0, "grain+grain_token");
    assert_eq!(store(&game, "-2,-1,S").0, json!({"grain_token": 1}));
}

#[test]
fn h27_a_token_comes_from_the_nearest_store() {
    let mut game = on_board().acting(&[&format!("{DEPOT}; city 2,0,N; store 2,0,N grain_token; basic_knight 1,-1,S")]);
    game.play(0, "activateKnight 1,-1,S");
    assert_eq!([store(&game, "-2,-1,S").0, store(&game, "2,0,N").0], [json!({"grain_token": 2}), json!({})]);
}

#[test]
fn h27_a_lot_of_another_kind_does_not_spare_tokens_the_trip_to_their_harbour() {
    // The village is on a 3:1 harbour, and the grain harbour is nine roads away.
    let game =
        on_board().acting(&["city -2,0,N; line -2,0 10; settlement 3,-1,S; store -2,0,N grain_token:2; cards ore:4"]);
    game.refuses(0, "tradeWithBank grain_token:2 wool", "NOT_ENOUGH_TRANSPORT");
    game.refuses(0, "tradeWithBank grain_token:2+ore:4 wool:2", "NOT_ENOUGH_TRANSPORT");
}

#[test]
fn h26_the_mover_chooses_among_several_buildings_with_room() {
    let mut game = on_board().rolling(&[&format!("{DEPOT}; city 0,0,N 0,0,S; game.attacks=1")]);
    game.throw([3, 4], "ship").play(0, "moveVillain storm 0,-1 - ore_token");
    assert_eq!(game.legal(0), ["storeToken 0,0,N", "storeToken 0,0,S"]);
    game.play(0, "storeToken 0,0,S").assert_goods(0, "grain_token:2+ore_token");
    assert_eq!([store(&game, "0,0,N").0, store(&game, "0,0,S").0], [json!({}), json!({"ore_token": 1})]);
}

#[test]
fn h27_tokens_at_four_for_one_need_no_harbour_beside_a_lot_that_uses_one() {
    let seat = "city -2,-1,S; storehouse -2,-1,S; settlement 3,-1,S; store -2,-1,S ore_token:4; cards grain:2";
    on_board().acting(&[seat]).play(0, "tradeWithBank ore_token:4+grain:2 wool:2").assert_goods(0, "wool:2");
}

#[test]
fn h27_b41_the_listed_lot_is_at_the_best_rate_whose_harbour_the_tokens_can_reach() {
    let seat = "city -2,-1,S; storehouse -2,-1,S; line -2,0 10; settlement 3,-1,S; store -2,-1,S grain_token:4";
    let legal = on_board().acting(&[seat]).legal(0);
    assert!(legal.contains(&"tradeWithBank grain_token:4 wool".to_owned()), "{legal:?}");
    assert!(!legal.contains(&"tradeWithBank grain_token:2 wool".to_owned()));
}
