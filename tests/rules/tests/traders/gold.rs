use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, SPECTATOR, Table, json};

use crate::gold;

const WITH_GOLD: [&str; 3] = ["rivers", "barbarian-attack", "traders-barbarians"];

#[test]
fn t22_two_gold_buy_a_resource_twice_in_a_turn() {
    for ruleset in WITH_GOLD {
        let mut game = Table::of(ruleset, 3).acting(&["cards gold:7"]);
        game.play(0, "buyWithGold ore").play(0, "buyWithGold wool").assert_goods(0, "gold:3+ore+wool");
        game.refuses(0, "buyWithGold ore", "AT_MAXIMUM");
    }
}

#[test]
fn t22_gold_costs_four_cards_or_three_at_a_general_harbour() {
    let left = |harbor: &str| {
        let mut game = Table::of("rivers", 3).acting(&[&format!("settlement {harbor}; cards grain:4")]);
        assert_eq!(gold(game.play(0, "buyGold grain"), 0), 1);
        game.hand(0)
    };
    assert_eq!([left("0,0,S"), left("1,-2,N"), left("0,-2,N")], [json!({}), json!({}), json!({"grain": 1})]);
}

#[test]
fn t22_gold_is_public_and_no_card_but_can_be_traded() {
    let mut game = Table::of("rivers", 3).rolling(&["cards ore", "settlement 0,0,S; cards gold:9"]);
    assert_eq!(game.view(SPECTATOR)["seats"][1]["tokens"], json!({"gold": 9}));
    assert_eq!(game.roll(7).decisions(), ["0 move_robber"]);
    assert_eq!(gold(game.play(0, "moveRobber 0,0"), 1), 9);
    assert!(game.allows(0, "offerTrade ore gold:2"));
}
