use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, SPECTATOR, Table, json};

use crate::harvest;

fn spiced() -> Table {
    harvest().option("spice", true)
}

#[test]
fn h29_spice_is_off_by_default() {
    let mut game = harvest().acting(&["settlement 0,-1,S; cards brick+lumber"]);
    game.play(0, "buildRoad 0,0,NW").assert_goods(0, "").refuses(0, "buySpice", "NOT_IN_RULESET");
    assert_eq!(game.bank("spice"), 0);
}

#[test]
fn h29_h31_the_bank_neither_gives_nor_takes_spice() {
    let mut game =
        spiced().rolling(&["science=3; cards ore:4+spice:4; holds resource_monopoly trade_monopoly merchant_fleet"]);
    game.throw_idle().refuses(0, "takeCards spice", "WRONG_CARD_KIND");
    game.play(0, "pass");
    for action in [
        "tradeWithBank ore:4 spice",
        "tradeWithBank spice:4 wool",
        "spendFavors spice",
        "playResourceMonopoly spice",
        "playTradeMonopoly spice",
        "playMerchantFleet spice",
    ] {
        game.refuses(0, action, "WRONG_CARD_KIND");
    }
}

#[test]
fn h1_h29_h31_spice_is_a_hidden_card_that_is_discarded_stolen_given_and_traded() {
    let mut game = spiced()
        .rolling(&["holds master_merchant wedding saboteur; cards ore; game.attacks=1", "city 0,0,N; cards spice:12"]);
    assert_eq!(game.view(0)["seats"][1]["tokens"], json!({}));
    game.throw([3, 4], "ship").play(1, "discard spice:6").play(0, "moveRobber 0,0 1");
    assert_eq!(game.clone().play(0, "playSaboteur").legal(1), ["discard spice:2"]);
    game.play(0, "playMasterMerchant 1")
        .play(0, "takeCards spice:2")
        .play(0, "playWedding")
        .play(1, "giveCards spice:2");
    let offer = game.play(0, "offerTrade ore spice").view(1)["offers"][0]["id"].take();
    game.play(1, format!("acceptOffer {offer}")).assert_goods(0, "spice:6");
}

#[test]
fn h30_a_players_first_road_to_the_desert_brings_a_spice_and_a_public_trade_option() {
    let mut game = spiced().acting(&["settlement -1,0,N; cards brick:3+lumber:3"]);
    game.play(0, "buildRoad -1,0,NE").assert_goods(0, "brick:2+lumber:2").refuses(0, "buySpice", "CARD_NOT_HELD");
    game.play_with(0, "buildRoad 0,0,NW", json!({"drawn": "wool_ore"}))
        .play(0, "buildRoad 0,0,NE")
        .assert_goods(0, "spice");
    assert_eq!(game.view(SPECTATOR)["seats"][0]["faceUpCards"], json!({"wool_ore": 1}));
    assert_eq!((game.deck("trade_option"), game.bank("spice")), (9, 11));
}

#[test]
fn h30_a_free_road_discovers_spice_and_a_setup_road_does_not() {
    let mut game = spiced().setup();
    game.play(0, "buildSettlement 0,0,N").play(0, "buildRoad 0,0,NE").assert_goods(0, "");
    let mut game = spiced().acting(&["settlement 0,0,N; holds science_road_building"]);
    game.play(0, "playScienceRoadBuilding").play(0, "buildRoad 0,0,NE").assert_goods(0, "spice");
}

#[test]
fn h30_each_trade_option_buys_one_spice_a_turn_for_its_pair_in_cards_or_tokens() {
    let resources = ["brick", "lumber", "wool", "grain", "ore"];
    for (index, first) in resources.iter().enumerate() {
        for second in &resources[index + 1..] {
            let mut game = spiced().acting(&[&format!("shows {first}_{second}; cards {first}:2+{second}_token:2")]);
            game.play(0, "buySpice").assert_goods(0, &format!("spice+{first}+{second}_token"));
            game.refuses(0, "buySpice", "ONCE_PER_TURN");
            assert!(game.round().allows(0, "buySpice"));
        }
    }
}

#[test]
fn h30_an_empty_bank_gives_no_spice() {
    let mut game =
        spiced().option("spiceSupply", 1).acting(&["settlement 0,0,N; cards brick:2+lumber:2", "cards spice"]);
    game.play_with(0, "buildRoad 0,0,NE", json!({"drawn": "brick_lumber"})).assert_goods(0, "brick+lumber");
    game.refuses(0, "buySpice", "BANK_SHORT");
}

#[test]
fn h31_three_spice_buy_a_point_three_times_a_game() {
    let mut game = spiced().acting(&["cards spice:12"]);
    game.play(0, "cashSpice").play(0, "cashSpice").play(0, "cashSpice").assert_goods(0, "spice:3");
    game.round().refuses(0, "cashSpice", "AT_MAXIMUM");
    assert_eq!((game.points(0), game.bank("spice")), (3, 9));
    spiced().acting(&["cards spice:2"]).refuses(0, "cashSpice", "NOT_ENOUGH_CARDS");
    let mut cheap = spiced().option("spicePerVp", 1).option("spiceVpMax", 1).acting(&["cards spice:2"]);
    cheap.play(0, "cashSpice").assert_goods(0, "spice").refuses(0, "cashSpice", "AT_MAXIMUM");
}
