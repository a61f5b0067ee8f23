use hexhall_rule_tests::{Value, json};

use crate::{Knights, acting, rolling};

/// The kinds that seat 0 does not trade at 4:1, with their rates.
fn rates(seats: &[&str]) -> Value {
    let mut rates = acting(seats).view(0)["you"]["bankRates"].take();
    assert_eq!(rates.as_object().unwrap().len(), 8);
    rates.as_object_mut().unwrap().retain(|_, rate| rate != 4);
    rates
}

#[test]
fn k14_players_trade_resources_and_commodities_together() {
    let mut game = acting(&["cards coin+ore; holds spy", "cards paper+wool"]);
    game.refuses(0, "offerTrade coin coin+wool", "INVALID_TRADE");
    assert!(game.clone().try_play(0, "offerTrade spy wool", json!({})).is_err());
    let offer = game.play(0, "offerTrade coin+ore paper").view(1)["offers"][0]["id"].take();
    game.play(1, format!("acceptOffer {offer}"));
    assert_eq!([game.hand(0), game.hand(1)], [json!({"paper": 1}), json!({"coin": 1, "ore": 1, "wool": 1})]);
}

#[test]
fn k15_four_of_any_kind_buy_one_of_any_other() {
    let mut game = acting(&["cards coin:8+ore:4"]);
    game.refuses(0, "tradeWithBank coin:3 wool", "INVALID_TRADE");
    game.refuses(0, "tradeWithBank coin:4 coin", "INVALID_TRADE");
    game.play(0, "tradeWithBank coin:4 wool").play(0, "tradeWithBank coin:4 paper");
    assert_eq!(game.play(0, "tradeWithBank ore:4 cloth").hand(0), json!({"wool": 1, "paper": 1, "cloth": 1}));
}

#[test]
fn k15_a_generic_harbour_takes_commodities_and_a_special_one_only_its_resource() {
    assert_eq!(
        rates(&["settlement -2,0,N"]),
        json!({"brick": 3, "lumber": 3, "wool": 3, "grain": 3, "ore": 3, "paper": 3, "cloth": 3, "coin": 3})
    );
    assert_eq!(rates(&["settlement -2,0,S"]), json!({"wool": 2}));
    assert_eq!(
        acting(&["settlement -2,0,S; cards wool:2"]).play(0, "tradeWithBank wool:2 coin").hand(0),
        json!({"coin": 1})
    );
}

#[test]
fn k15_k19_trade_level_three_trades_commodities_at_two_for_one() {
    assert_eq!(rates(&["trade=2"]), json!({}));
    assert_eq!(rates(&["trade=3"]), json!({"paper": 2, "cloth": 2, "coin": 2}));
    let mut game = acting(&["city 0,0,N; trade=2; cards cloth:3+coin:2"]);
    assert_eq!(game.play(0, "buyImprovement trade").play(0, "tradeWithBank coin:2 ore").hand(0), json!({"ore": 1}));
}

#[test]
fn k15_rates_do_not_stack() {
    let mut game = acting(&["settlement -2,0,S; merchant -2,1; holds merchant_fleet; cards wool:2"]);
    game.play(0, "playMerchantFleet wool").refuses(0, "tradeWithBank wool ore", "INVALID_TRADE");
    assert!(game.allows(0, "tradeWithBank wool:2 ore"));
}

#[test]
fn k15_k24_the_merchant_gives_its_controller_a_point_and_the_rate_even_beside_the_robber() {
    assert_eq!(rates(&["settlement 0,0,N; merchant 0,-1; robber 0,-1"]), json!({"ore": 2}));
    assert_eq!(rates(&["settlement -1,0,N", "settlement 0,0,N; merchant 0,-1"]), json!({}));
    assert_eq!(acting(&["settlement 0,0,N; merchant 0,-1; robber 0,-1"]).points(0), 2);
}

#[test]
fn k24_the_merchant_affects_neither_production_nor_the_robber() {
    let game = rolling(&["settlement 0,0,N; merchant 0,-1; game.attacks=1"]);
    assert_eq!(game.clone().throw([4, 5], "ship").hand(0), json!({"ore": 1}));
    assert_eq!(game.clone().throw([3, 4], "ship").play(0, "moveRobber 0,-1").at("0,-1"), "robber, merchant 0");
}
