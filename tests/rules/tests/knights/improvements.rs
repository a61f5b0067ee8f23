use hexhall_rule_tests::json;

use crate::{Knights, acting, rolling};

#[test]
fn k16_a_wall_costs_two_brick_and_goes_under_an_own_city_without_one() {
    let mut game =
        acting(&["city 0,0,N 1,0,N; trade_metropolis 1,0,N; trade=4; settlement 2,0,N; cards brick:5", "city 0,0,S"]);
    game.refuses(0, "buildWall 2,0,N", "NEEDS_CITY");
    game.refuses(0, "buildWall 0,0,S", "NEEDS_CITY");
    game.play(0, "buildWall 0,0,N").refuses(0, "buildWall 0,0,N", "PLACE_OCCUPIED");
    game.play(0, "buildWall 1,0,N");
    assert_eq!((game.at("0,0,N").as_str(), game.hand(0), game.points(0)), ("city 0, wall 0", json!({"brick": 1}), 7));
    acting(&["city 0,0,N; cards brick"]).refuses(0, "buildWall 0,0,N", "NOT_ENOUGH_CARDS");
}

#[test]
fn k16_a_player_has_three_walls() {
    let game = acting(&["city -1,0,N 0,0,N 1,0,N 2,0,N; wall 0,0,N 1,0,N 2,0,N; cards brick:2"]);
    game.refuses(0, "buildWall -1,0,N", "NO_PIECES_LEFT");
}

#[test]
fn k17_level_n_costs_n_commodities_up_to_five_in_one_turn() {
    let mut game = acting(&["city 0,0,N"]);
    for level in 1..=5 {
        game.refuses(0, "buyImprovement politics", "NOT_ENOUGH_CARDS");
        game.transfer(None, Some(0), &format!("coin:{level}")).play(0, "buyImprovement politics");
        assert_eq!((game.tally(0, "politics"), game.hand(0)), (level, json!({})));
        if level == 4 {
            game.play(0, "placeMetropolis 0,0,N");
        }
    }
    game.transfer(None, Some(0), "coin:6").refuses(0, "buyImprovement politics", "AT_MAXIMUM");
}

#[test]
fn k18_an_improvement_needs_a_city_and_one_with_a_metropolis_will_do() {
    acting(&["settlement 0,0,N; cards paper"]).refuses(0, "buyImprovement science", "NEEDS_CITY");
    assert!(acting(&["city 0,0,N; trade_metropolis 0,0,N; trade=4; cards paper"]).allows(0, "buyImprovement science"));
}

#[test]
fn k18_losing_the_last_city_leaves_levels_abilities_and_cards() {
    let mut game = rolling(&["city 0,0,N; trade=3; cards coin:2; holds merchant_fleet; game.barbarians=6"]);
    game.throw([6, 6], "ship").play(0, "loseCity 0,0,N");
    game.play(0, "tradeWithBank coin:2 ore").play(0, "playMerchantFleet ore");
    game.end_turn().throw_drawing([4, 4], "trade", &["merchant"]);
    assert_eq!((game.tally(0, "trade"), game.progress(0)), (3, json!({"merchant": 1})));
}

#[test]
fn k19_k20_the_aqueduct_gives_a_resource_to_each_player_who_got_nothing_in_turn_order() {
    let mut game = acting(&["science=3", "science=2", "science=5; cards grain:18"]);
    game.end_turn().throw_idle();
    assert_eq!(game.decisions(), ["2 take_resources"]);
    game.refuses(2, "takeCards paper", "WRONG_CARD_KIND");
    game.refuses(2, "takeCards ore:2", "WRONG_CARD_COUNT");
    game.play(2, "takeCards grain");
    assert_eq!(game.listed(0, "takeCards"), ["brick", "lumber", "ore", "wool"]);
    game.refuses(0, "takeCards grain", "BANK_SHORT");
    assert_eq!(game.clone().play(0, "takeCards ore").hand(0), json!({"ore": 1}));
    assert_eq!(game.play(0, "pass").decisions(), ["1 act"]);
}

#[test]
fn k20_the_robber_and_a_shortage_both_leave_the_aqueduct() {
    for obstacle in ["robber 0,-1", "cards ore:19+coin:12"] {
        let mut game = rolling(&["city 0,0,N; science=3", obstacle]);
        assert_eq!(game.throw([4, 5], "ship").decisions(), ["0 take_resources"]);
    }
}

#[test]
fn k20_there_is_no_aqueduct_on_a_seven_or_after_any_card_even_a_lone_commodity() {
    let game = rolling(&["city 0,0,N; science=3", "cards ore:19"]);
    assert_eq!(game.clone().throw([5, 6], "ship").decisions(), ["0 act"]);
    assert_eq!(game.clone().throw([4, 5], "ship").decisions(), ["0 act"]);
    assert_eq!(rolling(&["science=3"]).throw([3, 4], "ship").decisions(), ["0 act"]);
}

#[test]
fn k20_an_earlier_roll_does_not_count_against_the_aqueduct() {
    let mut game = rolling(&["city 0,0,N; science=3"]);
    assert_eq!(game.throw([5, 6], "ship").end_turn().throw_idle().decisions(), ["0 take_resources"]);
}

#[test]
fn k21_the_first_at_level_four_must_put_the_metropolis_on_a_plain_city() {
    let mut game = acting(&[
        "city -1,0,N 0,0,N 1,0,N; trade_metropolis 1,0,N; trade=4; settlement 2,0,N; science=3; cards paper:4",
        "city 0,0,S",
    ]);
    game.play(0, "buyImprovement science");
    assert_eq!(game.legal(0), ["placeMetropolis -1,0,N", "placeMetropolis 0,0,N"]);
    game.play(0, "placeMetropolis 0,0,N");
    assert_eq!((game.at("0,0,N").as_str(), game.points(0)), ("city 0, science_metropolis 0", 11));
}

#[test]
fn k21_a_later_arrival_at_level_four_gets_nothing() {
    let mut game = acting(&["city 0,0,N; trade=3; cards cloth:4", "city 0,0,S; trade_metropolis 0,0,S; trade=4"]);
    game.play(0, "buyImprovement trade");
    assert_eq!((game.decisions(), game.points(0), game.points(1)), (vec!["0 act".into()], 2, 4));
}

#[test]
fn k22_the_first_at_level_five_takes_the_metropolis_and_the_loser_keeps_the_wall() {
    let mut game = acting(&[
        "city 0,0,N 1,0,N; trade=4; cards cloth:5",
        "city 0,0,S; wall 0,0,S; trade_metropolis 0,0,S; trade=4; cards cloth:5",
    ]);
    game.play(0, "buyImprovement trade").play(0, "placeMetropolis 1,0,N");
    assert_eq!([game.at("1,0,N"), game.at("0,0,S")], ["city 0, trade_metropolis 0", "city 1, wall 1"]);
    game.end_turn().throw([6, 6], "ship").play(1, "buyImprovement trade");
    assert_eq!((game.decisions(), game.points(0), game.points(1)), (vec!["1 act".into()], 6, 2));
}

#[test]
fn k21_k22_the_holder_who_reaches_level_five_leaves_the_metropolis_where_it_is() {
    let mut game = acting(&["city 0,0,N 1,0,N; trade_metropolis 0,0,N; trade=4; cards cloth:5"]);
    assert_eq!(game.play(0, "buyImprovement trade").decisions(), ["0 act"]);
    assert_eq!(game.at("0,0,N"), "city 0, trade_metropolis 0");
}

#[test]
fn k23_levels_four_and_five_need_a_plain_city_except_for_the_holder() {
    let game = acting(&[
        "city 0,0,N; trade_metropolis 0,0,N; trade=4; science=3; politics=4; cards cloth:5+paper:4+coin:5",
        "city 0,0,S; politics_metropolis 0,0,S; politics=5",
    ]);
    game.refuses(0, "buyImprovement science", "NEEDS_CITY");
    game.refuses(0, "buyImprovement politics", "NEEDS_CITY");
    assert_eq!(game.listed(0, "buyImprovement"), ["trade"]);
}
