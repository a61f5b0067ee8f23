use hexhall_rule_tests::json;

use crate::{Knights, acting};

#[test]
fn k71_the_commercial_harbor_swaps_a_resource_for_a_commodity_of_the_opponents_choice() {
    let mut game = acting(&["holds commercial_harbor; cards wool:2+ore:4", "cards coin+paper+grain"]);
    game.play(0, "playCommercialHarbor").play(0, "tradeWithBank ore:4 brick").play(0, "offerAtHarbor 1 brick");
    assert_eq!(game.legal(1), ["giveCards coin", "giveCards paper"]);
    game.refuses(1, "giveCards grain", "WRONG_CARD_KIND");
    game.play(1, "giveCards paper").refuses(0, "offerAtHarbor 1 wool", "ONCE_PER_TURN");
    assert_eq!(
        [game.hand(0), game.hand(1)],
        [json!({"wool": 2, "paper": 1}), json!({"coin": 1, "grain": 1, "brick": 1})]
    );
    assert!(game.allows(0, "offerAtHarbor 2 wool"));
    game.round().refuses(0, "offerAtHarbor 2 wool", "ONCE_PER_TURN");
}

#[test]
fn k71_an_offer_to_a_player_without_commodities_returns_and_is_used_up() {
    let mut game = acting(&["holds commercial_harbor; cards wool", "cards grain"]);
    game.play(0, "playCommercialHarbor").play(0, "offerAtHarbor 1 wool");
    assert_eq!([game.hand(0), game.hand(1)], [json!({"wool": 1}), json!({"grain": 1})]);
    game.refuses(0, "offerAtHarbor 1 wool", "ONCE_PER_TURN");
}

#[test]
fn k71_a_second_copy_grants_a_second_offer() {
    let mut game = acting(&["holds commercial_harbor commercial_harbor; cards wool:3", "cards coin:2+paper:2"]);
    game.play(0, "playCommercialHarbor").play(0, "playCommercialHarbor");
    for _ in 0..2 {
        game.play(0, "offerAtHarbor 1 wool").play(1, "giveCards coin");
    }
    game.refuses(0, "offerAtHarbor 1 wool", "ONCE_PER_TURN");
}

#[test]
fn k71_an_offer_needs_the_card_played_a_resource_in_hand_and_an_opponent() {
    let mut game = acting(&["holds commercial_harbor; cards wool+cloth", "cards coin"]);
    game.refuses(0, "offerAtHarbor 1 wool", "ONCE_PER_TURN");
    game.play(0, "playCommercialHarbor").refuses(0, "offerAtHarbor 1 cloth", "WRONG_CARD_KIND");
    game.refuses(0, "offerAtHarbor 1 ore", "NOT_ENOUGH_CARDS");
    game.refuses(0, "offerAtHarbor 0 wool", "INVALID_VICTIM");
}

#[test]
fn k72_the_master_merchant_takes_two_cards_of_choice_or_the_only_one() {
    let mut game =
        acting(&["holds master_merchant master_merchant", "defender=1; cards ore:2+coin", "defender=1; cards wool"]);
    game.play(0, "playMasterMerchant 1").refuses(0, "takeCards ore", "WRONG_CARD_COUNT");
    game.refuses(0, "takeCards coin:2", "NOT_ENOUGH_CARDS");
    game.play(0, "takeCards ore+coin").play(0, "playMasterMerchant 2").play(0, "takeCards wool");
    assert_eq!([game.hand(0), game.hand(1)], [json!({"ore": 1, "coin": 1, "wool": 1}), json!({"ore": 1})]);
}

#[test]
fn k72_the_master_merchant_needs_an_opponent_with_more_points_and_a_card() {
    let game = acting(&["holds master_merchant", "cards ore:2", "defender=1"]);
    game.refuses(0, "playMasterMerchant 1", "INVALID_VICTIM");
    game.refuses(0, "playMasterMerchant 2", "NO_EFFECT");
}

#[test]
fn k24_k73_the_merchant_changes_hands_even_on_its_own_hex() {
    let mut game = acting(&["settlement 0,0,N; holds merchant; cards brick:2", "settlement 0,0,S; merchant 0,0"]);
    game.play(0, "playMerchant 0,0").play(0, "tradeWithBank brick:2 coin");
    assert_eq!((game.at("0,0").as_str(), game.points(0), game.points(1)), ("merchant 0", 2, 1));
    assert_eq!(game.view(1)["you"]["bankRates"]["brick"], 4);
    assert_eq!(game.round().view(0)["you"]["bankRates"]["brick"], 2);
}

#[test]
fn k73_on_the_desert_the_merchant_gives_the_point_and_no_rate() {
    let mut game = acting(&["settlement 0,0,N; merchant 0,0; holds merchant"]);
    let you = game.play(0, "playMerchant 1,-1").view(0)["you"].take();
    assert!(you["bankRates"].as_object().unwrap().values().all(|rate| rate == 4));
    assert_eq!((game.points(0), game.at("0,0").as_str()), (2, ""));
}

#[test]
fn k73_the_merchant_needs_a_hex_at_an_own_building_and_a_change() {
    let game = acting(&["settlement 0,0,N; basic_knight 2,0,N; merchant 0,0; holds merchant"]);
    assert_eq!(game.listed(0, "playMerchant"), ["0,-1", "1,-1"]);
    game.refuses(0, "playMerchant 0,0", "NO_EFFECT");
    game.refuses(0, "playMerchant 2,0", "WRONG_TERRAIN");
}

#[test]
fn k15_k74_each_merchant_fleet_trades_one_kind_at_two_for_one_until_the_turn_ends() {
    let mut game = acting(&["holds merchant_fleet merchant_fleet; cards ore:6+coin:2"]);
    assert_eq!(game.listed(0, "playMerchantFleet").len(), 8);
    game.play(0, "playMerchantFleet ore").refuses(0, "tradeWithBank coin:2 wool", "INVALID_TRADE");
    game.play(0, "playMerchantFleet coin").play(0, "tradeWithBank coin:2 wool");
    game.play(0, "tradeWithBank ore:2 wool").play(0, "tradeWithBank ore:2 paper");
    assert_eq!(game.hand(0), json!({"ore": 2, "wool": 2, "paper": 1}));
    game.round().refuses(0, "tradeWithBank ore:2 wool", "INVALID_TRADE");
}

#[test]
fn k2_k75_resource_monopoly_takes_up_to_two_of_a_resource_from_each() {
    let mut game = acting(&["holds resource_monopoly", "cards ore:3+coin", "cards ore+wool"]);
    game.refuses(0, "playResourceMonopoly coin", "WRONG_CARD_KIND");
    game.play(0, "playResourceMonopoly ore");
    assert_eq!(
        [0, 1, 2].map(|seat| game.hand(seat)),
        [json!({"ore": 3}), json!({"ore": 1, "coin": 1}), json!({"wool": 1})]
    );
}

#[test]
fn k2_k76_trade_monopoly_takes_one_of_a_commodity_from_each() {
    let mut game = acting(&["holds trade_monopoly", "cards coin:3", "cards coin+ore"]);
    game.refuses(0, "playTradeMonopoly ore", "WRONG_CARD_KIND");
    game.play(0, "playTradeMonopoly coin");
    assert_eq!([0, 1, 2].map(|seat| game.hand(seat)), [json!({"coin": 2}), json!({"coin": 2}), json!({"ore": 1})]);
}
