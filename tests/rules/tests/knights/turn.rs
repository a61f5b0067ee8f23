use hexhall_rule_tests::json;

use crate::{Knights, POLITICS_DEALT, acting, rolling};

#[test]
fn k8_k45_only_the_alchemist_comes_before_the_roll() {
    let game = rolling(&["city 0,0,N; basic_knight+active 1,-1,S; line 0,0 3; game.attacks=1; cards paper+ore:4;
                          holds alchemist merchant_fleet science_road_building bishop"]);
    assert_eq!(game.verbs(0), ["playAlchemist", "roll"]);
    for action in ["chaseRobber 1,-1,S", "playScienceRoadBuilding", "buyImprovement science", "playBishop 0,0"] {
        game.refuses(0, action, "WRONG_PHASE");
    }
}

#[test]
fn k8_the_gate_and_its_discards_come_before_production_and_production_before_aqueducts() {
    let mut game = rolling(&["settlement 0,0,N", "science=3; holds spy spy bishop bishop"]);
    game.throw_drawing([3, 6], "science", &["crane"]);
    assert_eq!((game.decisions(), game.hand(0)), (vec!["1 discard_progress".into()], json!({})));
    game.play(1, "discardProgressCard spy");
    assert_eq!((game.decisions(), game.hand(0)), (vec!["1 take_resources".into()], json!({"ore": 1})));
    assert_eq!(game.play(1, "takeCards wool").decisions(), ["0 act"]);
}

#[test]
fn k9_a_gate_gives_a_card_if_the_red_die_is_at_most_the_level_plus_one() {
    for (level, highest) in [(0, 0), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6)] {
        let game = rolling(&["science=5", &format!("trade={level}")]);
        for red in 1..=6 {
            let mut game = game.clone();
            game.throw([red, 7 - red], "trade");
            assert_eq!(game.deck("trade"), if red <= highest { 17 } else { 18 }, "level {level}, red {red}");
            assert_eq!((game.progress(0), game.deck("science")), (json!({}), 18));
        }
    }
}

#[test]
fn k9_players_draw_in_turn_order_from_the_roller() {
    let mut game = acting(&["trade=1", "trade=1", "trade=1"]);
    game.end_turn().throw_drawing([2, 6], "trade", &["merchant", "merchant_fleet", "trade_monopoly"]);
    assert_eq!(
        [1, 2, 0].map(|seat| game.progress(seat)),
        [json!({"merchant": 1}), json!({"merchant_fleet": 1}), json!({"trade_monopoly": 1})]
    );
}

#[test]
fn k9_when_the_deck_is_empty_the_rest_get_nothing() {
    let mut game = rolling(&["politics=1", &format!("politics=1; {}", POLITICS_DEALT[0]), POLITICS_DEALT[1]]);
    let held = game.progress(1);
    game.throw([1, 1], "politics");
    assert_eq!((game.points(0), game.points(1), game.progress(1), game.deck("politics")), (1, 0, held, 0));
}

#[test]
fn k10_a_city_yields_a_commodity_on_forest_pasture_and_mountains() {
    for (corner, dice, resource, city) in [
        ("-2,-1,S", [4, 4], "lumber", json!({"lumber": 1, "paper": 1})),
        ("1,-1,S", [1, 2], "wool", json!({"wool": 1, "cloth": 1})),
        ("0,0,N", [4, 5], "ore", json!({"ore": 1, "coin": 1})),
        ("0,0,N", [5, 6], "brick", json!({"brick": 2})),
        ("0,0,S", [2, 3], "grain", json!({"grain": 2})),
    ] {
        let yields = |seat: String| rolling(&[&seat]).throw(dice, "ship").hand(0);
        assert_eq!(yields(format!("settlement {corner}")), json!({resource: 1}));
        assert_eq!(yields(format!("city {corner}")), city);
        assert_eq!(yields(format!("city {corner}; trade_metropolis {corner}; trade=4")), city);
    }
}

#[test]
fn k10_the_robber_blocks_commodities_too() {
    assert_eq!(rolling(&["city 0,0,N; robber 0,-1"]).throw([4, 5], "ship").hand(0), json!({}));
}

#[test]
fn k11_a_shortage_is_judged_for_each_kind_and_nothing_replaces_a_commodity() {
    let mut shared = rolling(&["city 0,0,N", "city -1,0,N", "cards coin:11"]);
    shared.throw([4, 5], "ship");
    assert_eq!([shared.hand(0), shared.hand(1)], [json!({"ore": 1}), json!({"ore": 1})]);
    let mut alone = rolling(&["city 0,0,N -1,0,N", "", "cards coin:11+ore:19"]);
    assert_eq!(alone.throw([4, 5], "ship").hand(0), json!({"coin": 1}));
}

#[test]
fn k12_k16_each_wall_raises_the_hand_limit_by_two() {
    for (walls, limit) in [("", 7), ("0,0,N", 9), ("0,0,N 1,0,N", 11), ("0,0,N 1,0,N 2,0,N", 13)] {
        let seven = |cards: i32| {
            let seat = format!("city 0,0,N 1,0,N 2,0,N; wall {walls}; cards coin:4+ore:{}; holds spy smith", cards - 4);
            rolling(&["", &seat]).throw([3, 4], "ship").clone()
        };
        assert_eq!(seven(limit).decisions(), ["0 act"]);
        let mut over = seven(limit + 1);
        assert_eq!(over.decisions(), ["1 discard"]);
        assert_eq!(over.time_out().seat(1)["cardCount"], (limit + 1) / 2);
    }
}

#[test]
fn k2_k12_commodities_are_discarded_and_stolen_like_resources() {
    let mut game =
        rolling(&["cards ore:5+coin:4; holds engineer; game.attacks=1", "city 0,0,N; cards cloth; holds spy"]);
    game.throw([3, 4], "ship");
    assert_eq!(game.verbs(0), ["discard"]);
    game.refuses(0, "discard coin:4+ore", "WRONG_CARD_COUNT");
    game.play(0, "discard coin:3+ore").play(0, "moveRobber 0,0 1");
    assert_eq!(game.hand(0), json!({"ore": 4, "coin": 1, "cloth": 1}));
    assert_eq!(game.progress(1), json!({"spy": 1}));
}

#[test]
fn k13_before_the_first_attack_a_seven_brings_discards_and_no_robber() {
    let mut game = rolling(&["", "city 1,-1,S; cards ore:8"]);
    game.throw([3, 4], "ship").play(1, "discard ore:4");
    assert_eq!(game.decisions(), ["0 act"]);
    assert_eq!((game.board().robber.as_str(), game.hand(0)), ("1,-1", json!({})));
}

#[test]
fn k13_before_the_first_attack_neither_knight_nor_bishop_moves_the_robber() {
    let game = acting(&["basic_knight+active 0,0,N; holds bishop"]);
    game.refuses(0, "chaseRobber 0,0,N", "TOO_SOON");
    game.refuses(0, "playBishop 0,0", "TOO_SOON");
}

#[test]
fn k13_k44_a_seven_on_the_roll_of_the_first_attack_moves_the_robber() {
    let mut won = rolling(&["city 0,0,N; basic_knight+active 1,0,N; game.barbarians=6"]);
    assert_eq!(won.throw([3, 4], "ship").decisions(), ["0 move_robber"]);
    let mut lost = rolling(&["city 0,0,N; game.barbarians=6"]);
    assert_eq!(lost.throw([3, 4], "ship").play(0, "loseCity 0,0,N").decisions(), ["0 move_robber"]);
}
