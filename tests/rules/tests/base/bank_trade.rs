use hexhall_rule_tests::{Game, Value, json};

use crate::{RESOURCES, acting};

fn rates(holdings: Value) -> Value {
    acting(json!([holdings])).view(0)["you"]["bankRates"].take()
}

fn trader(settlements: &[&str], cards: Value) -> Game {
    acting(json!([{"settlements": settlements, "cards": cards}, {"cards": {"brick": 18}}]))
}

#[test]
fn b40_four_of_a_kind_buy_one_of_another() {
    let mut game = trader(&[], json!({"ore": 5, "wool": 3}));
    assert_eq!(game.listed(0, "tradeWithBank"), ["ore:4 brick", "ore:4 grain", "ore:4 lumber", "ore:4 wool"]);
    for terms in ["ore:4 ore", "ore:3 grain", "ore:5 grain", "ore:2+wool:2 grain", "ore:4 grain:2", "ore:4 -", "- ore"]
    {
        game.refuses(0, format!("tradeWithBank {terms}"), "INVALID_TRADE");
    }
    game.refuses(0, "tradeWithBank wool:4 grain", "NOT_ENOUGH_CARDS");
    game.refuses(1, "tradeWithBank brick:4 grain", "NOT_YOUR_TURN");
    game.play(0, "tradeWithBank ore:4 wool").play(0, "tradeWithBank wool:4 grain");
    assert_eq!((game.hand(0), game.bank("ore"), game.bank("grain")), (json!({"ore": 1, "grain": 1}), 18, 18));
}

#[test]
fn b12_b40_each_harbour_serves_both_its_corners_and_no_other() {
    let harbours = [
        (["0,-2,N", "0,-3,S"], "3:1"),
        (["1,-2,N", "2,-3,S"], "grain"),
        (["2,-1,N", "3,-2,S"], "ore"),
        (["3,-1,S", "2,1,N"], "3:1"),
        (["1,2,N", "1,1,S"], "wool"),
        (["0,3,N", "0,2,S"], "3:1"),
        (["-3,3,N", "-2,2,S"], "3:1"),
        (["-2,0,S", "-3,2,N"], "brick"),
        (["-1,-2,S", "-2,0,N"], "lumber"),
    ];
    for corner in acting(json!([])).board().corners.iter().map(|corner| corner.corner.as_str()) {
        let kind = harbours.iter().find(|(corners, _)| corners.contains(&corner)).map(|&(_, kind)| kind);
        let rate = |resource| match kind {
            Some("3:1") => 3,
            Some(kind) if kind == resource => 2,
            _ => 4,
        };
        let expected: Value = RESOURCES.iter().map(|&resource| (resource, rate(resource))).collect();
        assert_eq!(rates(json!({"settlements": [corner]})), expected, "{corner}");
    }
}

#[test]
fn b40_a_city_keeps_its_harbour_and_a_road_gives_none() {
    assert_eq!(rates(json!({"cities": ["2,-1,N"]}))["ore"], 2);
    assert_eq!(rates(json!({"roads": ["2,-1,NE"]}))["ore"], 4);
}

#[test]
fn b40_the_rate_is_the_best_for_the_resource_given() {
    let game = trader(&["2,-1,N", "0,-2,N"], json!({"ore": 4, "wool": 3}));
    let lots = game.listed(0, "tradeWithBank");
    assert!(lots.len() == 8 && lots.iter().all(|lot| lot.starts_with("ore:2 ") || lot.starts_with("wool:3 ")));
    game.refuses(0, "tradeWithBank wool:2 ore", "INVALID_TRADE");
    game.refuses(0, "tradeWithBank ore wool", "INVALID_TRADE");
}

#[test]
fn b41_the_bank_must_hold_the_card_asked_for() {
    let mut game = trader(&[], json!({"ore": 8}));
    game.refuses(0, "tradeWithBank ore:8 brick:2", "BANK_SHORT");
    game.play(0, "tradeWithBank ore:4 brick").refuses(0, "tradeWithBank ore:4 brick", "BANK_SHORT");
}

#[test]
fn b41_several_lots_at_once_equal_single_trades() {
    let mut at_once = trader(&["2,-1,N"], json!({"ore": 4, "wool": 4}));
    let mut singly = at_once.clone();
    at_once.refuses(0, "tradeWithBank ore:4+wool:4 grain:4", "INVALID_TRADE");
    at_once.refuses(0, "tradeWithBank ore:3+wool:3 grain:2", "INVALID_TRADE");
    at_once.play(0, "tradeWithBank ore:4+wool:4 grain:2+brick");
    singly
        .play(0, "tradeWithBank ore:2 grain")
        .play(0, "tradeWithBank ore:2 grain")
        .play(0, "tradeWithBank wool:4 brick");
    assert_eq!((at_once.hand(0), &at_once.view(0)["bank"]), (singly.hand(0), &singly.view(0)["bank"]));
}

#[test]
fn b41_four_for_one_is_accepted_from_a_player_with_a_better_rate() {
    let mut game = trader(&["2,-1,N"], json!({"ore": 4}));
    game.refuses(0, "tradeWithBank ore:3 grain", "INVALID_TRADE");
    assert_eq!(game.play(0, "tradeWithBank ore:4 grain").hand(0), json!({"grain": 1}));
}
