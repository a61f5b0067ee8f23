use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, SPECTATOR, json};

use crate::{acting, harvest, rolling};

#[test]
fn h1_h2_cards_are_hidden_and_tokens_public() {
    let view = acting(&["cards ore+coin+wool_token:2"]).view(SPECTATOR);
    let seat = &view["seats"][0];
    assert_eq!(
        [&seat["cards"], &seat["cardCount"], &seat["tokens"]],
        [&json!({}), &json!(2), &json!({"wool_token": 2})]
    );
}

#[test]
fn h1_h23_the_monopolies_take_their_own_cards_and_no_tokens() {
    let mut game = acting(&["holds resource_monopoly trade_monopoly", "cards ore+ore_token:2+coin:2"]);
    game.refuses(0, "playResourceMonopoly coin", "WRONG_CARD_KIND");
    game.refuses(0, "playResourceMonopoly ore_token", "WRONG_CARD_KIND");
    game.play(0, "playResourceMonopoly ore").play(0, "playTradeMonopoly coin").assert_goods(0, "ore+coin");
}

#[test]
fn h2_the_bank_has_twelve_tokens_of_each_resource_and_spent_ones_return() {
    let mut tokens = harvest().start().view(SPECTATOR)["bank"].take();
    tokens.as_object_mut().unwrap().retain(|kind, _| kind.ends_with("_token"));
    assert_eq!(
        tokens,
        json!({"brick_token": 12, "lumber_token": 12, "wool_token": 12, "grain_token": 12, "ore_token": 12})
    );
    let mut game = acting(&["basic_knight 0,0,N; cards grain_token"]);
    assert_eq!((game.bank("grain_token"), game.play(0, "activateKnight 0,0,N").bank("grain_token")), (11, 12));
    assert_eq!(game.bank("grain"), 19);
}

#[test]
fn h20_a_storehouse_goes_on_any_own_building_but_an_outpost() {
    let mut game = acting(&[
        "settlement -1,0,N; city 0,0,N; industrial_city 1,0,N; outpost 3,-1,S; cards lumber:6+brick:3+ore:3",
        "city 0,0,S",
    ]);
    assert_eq!(game.listed(0, "buildStorehouse"), ["-1,0,N", "0,0,N", "1,0,N"]);
    game.play(0, "buildStorehouse -1,0,N").refuses(0, "buildStorehouse -1,0,N", "PLACE_OCCUPIED");
    game.play(0, "buildStorehouse 1,0,N").refuses(0, "buildStorehouse 0,0,N", "NO_PIECES_LEFT");
    assert_eq!(game.assert_goods(0, "lumber:2+brick+ore").points(0), 6);
}

#[test]
fn h20_a_walls_mode_is_chosen_once_and_both_modes_share_three_pieces() {
    let mut game = acting(&["city -1,0,N 0,0,N 1,0,N 2,0,N; cards brick:6; holds engineer"]);
    assert_eq!(game.play(0, "buildWall 0,0,N").decisions(), ["0 wall_mode"]);
    game.play(0, "chooseWallMode true").refuses(0, "chooseWallMode false", "WRONG_PHASE");
    game.refuses(0, "buildWall 0,0,N", "PLACE_OCCUPIED");
    game.play(0, "playEngineer 1,0,N").play(0, "chooseWallMode true");
    game.play(0, "buildWall 2,0,N").play(0, "chooseWallMode false").refuses(0, "buildWall -1,0,N", "NO_PIECES_LEFT");
    assert_eq!([game.at("1,0,N"), game.at("2,0,N")], ["city 0, token_wall 0", "city 0, wall 0"]);
}

#[test]
fn h22_tokens_pay_for_everything_that_their_cards_do() {
    let pieces =
        "settlement 0,-1,S; city 0,0,S; outpost -2,0,N; line 0,0 5; basic_knight 1,0,N; holds medicine medicine";
    for (purchase, price) in [
        ("buildRoad 2,0,NE", "brick_token+lumber"),
        ("buildSettlement 1,-1,S", "brick_token+lumber_token+wool_token+grain_token"),
        ("buildOutpost 2,0,N", "lumber+lumber_token+wool_token"),
        ("buildCity 0,-1,S", "ore+ore_token:2+grain_token:2"),
        ("upgradeBuilding 0,0,S commercial_city", "ore_token:3+grain:2"),
        ("upgradeBuilding -2,0,N settlement", "brick_token+grain_token"),
        ("playMedicine 0,-1,S", "ore_token:2+grain_token"),
        ("playMedicineOnUpgrade 0,0,S industrial_city", "ore_token:2+grain_token"),
        ("buildWall 0,0,S", "brick+brick_token"),
        ("buildStorehouse 0,0,S", "lumber_token:2+brick_token+ore_token"),
        ("buildKnight 0,0,N", "wool_token+ore_token"),
        ("promoteKnight 1,0,N", "wool_token+ore"),
        ("activateKnight 1,0,N", "grain_token"),
    ] {
        let mut game = acting(&[&format!("{pieces}; cards {price}")]);
        assert!(game.legal(0).contains(&purchase.to_owned()), "{purchase}");
        game.play(0, purchase).assert_goods(0, "");
    }
}

#[test]
fn h22_cards_pay_first_unless_the_player_asks_to_choose_the_mix() {
    let mut game = acting(&["settlement 0,0,N; cards brick+lumber+brick_token+lumber_token"]);
    game.clone().play(0, "buildRoad 0,0,NE").assert_goods(0, "brick_token+lumber_token");
    game.play(0, "setPreference ask").play(0, "buildRoad 0,0,NE");
    assert_eq!(game.listed(0, "payWith").len(), 4);
    game.refuses(0, "payWith brick+brick_token", "WRONG_PAYMENT");
    game.play(0, "payWith brick_token+lumber").assert_goods(0, "brick+lumber_token");
    assert_eq!((game.at("0,0,NE").as_str(), game.decisions()), ("road 0", vec!["0 act".into()]));
}

#[test]
fn h22_tokens_go_into_bank_and_harbour_trades_which_return_cards() {
    let mut game = acting(&["settlement 3,-1,S; cards ore:2+ore_token:4+grain+grain_token"]);
    game.refuses(0, "tradeWithBank ore_token ore", "INVALID_TRADE");
    game.refuses(0, "tradeWithBank ore_token:4 ore", "INVALID_TRADE");
    game.refuses(0, "tradeWithBank ore_token:4 wool_token", "WRONG_CARD_KIND");
    game.play(0, "tradeWithBank ore+ore_token:3 wool").play(0, "tradeWithBank grain+grain_token coin");
    game.assert_goods(0, "ore+ore_token+wool+coin");
    assert!(acting(&["cards ore:2+ore_token:2"]).legal(0).contains(&"tradeWithBank ore:2+ore_token:2 wool".into()));
}

#[test]
fn h22_players_trade_tokens_but_never_one_token_for_one_card() {
    let mut game = acting(&["cards ore_token:2+wool", "cards grain+grain_token"]);
    for offer in ["ore_token grain", "ore_token ore", "wool grain_token", "ore_token coin"] {
        game.refuses(0, format!("offerTrade {offer}"), "INVALID_TRADE");
    }
    assert!(game.allows(0, "offerTrade ore_token grain_token"));
    let offer = game.play(0, "offerTrade ore_token:2 grain").view(1)["offers"][0]["id"].take();
    game.play(1, format!("acceptOffer {offer}"))
        .assert_goods(0, "wool+grain")
        .assert_goods(1, "ore_token:2+grain_token");
}

#[test]
fn h20_h23_hx11_tokens_do_not_count_on_a_seven_and_a_token_wall_raises_no_limit() {
    let mut game = rolling(&[
        "cards ore:7+ore_token:5",
        "city 0,0,N; token_wall 0,0,N; cards wool:8+wool_token:4",
        "city 0,0,S; wall 0,0,S; cards grain:9",
    ]);
    assert_eq!(game.throw([3, 4], "ship").decisions(), ["1 discard"]);
    game.refuses(1, "discard wool_token:4", "WRONG_CARD_KIND");
    game.play(1, "discard wool:4").assert_goods(1, "wool:4+wool_token:4");
}

#[test]
fn h23_thefts_and_progress_cards_ignore_tokens() {
    let holder = "holds master_merchant wedding saboteur commercial_harbor; cards ore_token; game.attacks=1";
    let mut game = rolling(&[holder, "city 0,0,N; cards wool_token:6"]);
    game.throw([3, 4], "ship").play(0, "moveRobber 0,0 1").assert_goods(1, "wool_token:6");
    for card in ["playMasterMerchant 1", "playWedding", "playSaboteur"] {
        game.refuses(0, card, "NO_EFFECT");
    }
    game.play(0, "playCommercialHarbor").refuses(0, "offerAtHarbor 1 ore_token", "WRONG_CARD_KIND");
    game.refuses(0, "offerAtHarbor 1 ore", "NOT_ENOUGH_CARDS");
    game.transfer(None, Some(1), "grain:3");
    assert_eq!(game.clone().play(0, "playMasterMerchant 1").legal(0), ["takeCards grain:2"]);
    assert_eq!(game.clone().play(0, "playWedding").legal(1), ["giveCards grain:2"]);
    assert_eq!(game.play(0, "playSaboteur").legal(1), ["discard grain"]);
}

#[test]
fn h23_a_cards_event_moves_no_token() {
    let mut game = harvest().option("numberSource", "cards").rolling(&["cards ore_token", "cards wool+wool_token"]);
    game.play_with(0, "roll", json!({"dice": [3, 3], "eventCard": "good_neighbors", "eventDie": "ship"}));
    assert_eq!(game.legal(1), ["giveCards wool"]);
    game.play(1, "giveCards wool").assert_goods(0, "ore_token+favor").assert_goods(2, "wool+favor");
}

#[test]
fn h23_mining_and_irrigation_pay_cards_whatever_the_preference() {
    let mut game = acting(&["commercial_city 0,0,S; storehouse 0,0,S; holds mining irrigation"]);
    game.play(0, "setPreference tokens")
        .play(0, "playMining")
        .play(0, "playIrrigation")
        .assert_goods(0, "ore:2+grain:2");
}
