use hexhall_rule_tests::{Game, SPECTATOR, Table, Value, json};

use crate::base;

fn with(option: &str) -> Game {
    base().option(option, true).position(json!({"rolled": true, "seats": [
        {
            "settlements": ["0,0,N"], "roads": ["2,-1,NE"],
            "cards": {"brick": 1, "lumber": 1, "wool": 1, "grain": 2, "ore": 7},
            "developmentCards": ["knight", "road_building"],
        },
        {"settlements": ["2,0,S"], "cards": {"wool": 8}},
    ]}))
}

#[test]
fn b83_with_separate_trade_and_build_the_first_purchase_ends_the_turns_trading() {
    for purchase in ["buildRoad 0,0,NE", "buildSettlement 2,-1,N", "buildCity 0,0,N", "buyDevelopmentCard"] {
        let mut game = with("separateTradeBuild");
        game.play(1, "offerTrade wool ore").play(0, purchase);
        assert_eq!(game.view(SPECTATOR)["offers"], json!([]));
        game.refuses(0, "tradeWithBank ore:4 wool", "TRADING_CLOSED");
        game.refuses(0, "offerTrade ore wool", "TRADING_CLOSED");
        game.refuses(1, "offerTrade wool ore", "TRADING_CLOSED");
        crate::round(&mut game);
        game.roll(2).play(0, "tradeWithBank ore:4 wool");
    }
}

#[test]
fn b83_playing_a_card_does_not_end_the_trading() {
    let mut game = with("separateTradeBuild");
    game.play(0, "playRoadBuilding").time_out().time_out();
    assert!(game.allows(0, "tradeWithBank ore:4 wool") && game.allows(0, "offerTrade ore wool"));
}

#[test]
fn b84_with_knight_discards_a_knight_calls_for_discards_first() {
    let mut game = with("knightDiscards");
    assert_eq!(game.play(0, "playKnight").decisions(), ["0 discard", "1 discard"]);
    assert_eq!(game.play(1, "discard wool:4").play(0, "discard ore:6").decisions(), ["0 move_robber"]);
}

#[test]
fn b85_with_optional_steal_the_mover_may_decline() {
    let mut game = with("optionalSteal");
    let moves = game.play(0, "playKnight").listed(0, "moveRobber");
    assert!(moves.contains(&"2,0".to_owned()) && moves.contains(&"2,0 1".to_owned()));
    assert_eq!(game.play(0, "moveRobber 2,0").hand(1), json!({"wool": 8}));
}

#[test]
fn b85_with_active_offers_only_the_others_may_only_answer_or_counter() {
    let mut game = with("activeOffersOnly");
    game.refuses(1, "offerTrade wool ore", "NOT_YOUR_TURN");
    assert_eq!(game.view(1)["you"]["choices"], json!([]));
    game.play(0, "offerTrade ore wool:2");
    assert_eq!(game.view(1)["you"]["choices"][0]["counterOnly"], true);
    assert_eq!(game.play(1, "offerTrade wool ore - 1").play(0, "acceptOffer 2").hand(1), json!({"wool": 7, "ore": 1}));
}

#[test]
fn b93_balanced_dice_give_no_pair_twice_until_24_have_come_up() {
    let mut game = base().option("balancedDice", true).position(json!({}));
    let mut rolls = Vec::new();
    while rolls.len() < 48 {
        let seat = game.awaited()[0];
        let view = game.view(seat);
        let actions = view["you"]["legalActions"].as_array().unwrap();
        let hurried = actions.iter().find(|action| action["endTurn"].is_object()).unwrap_or(&actions[0]);
        game.play(seat, hurried.clone());
        rolls.extend(hurried["roll"].is_object().then(|| game.view(seat)["turn"]["dice"].to_string()));
    }
    let pairs = |rolls: &[String]| std::collections::HashSet::<&String>::from_iter(rolls).len();
    assert_eq!([pairs(&rolls[..24]), pairs(&rolls[24..])], [24, 24]);
    base().option("balancedDice", true).option("eventCards", true).refuses(Value::Null, "CONFLICTING_OPTIONS");
}

#[test]
fn b33_an_option_sets_the_discard_limit() {
    let seats = json!([{"cards": {"ore": 9}}, {"cards": {"wool": 10}}, {"cards": {"grain": 2}}]);
    let discarding =
        |limit: i32| base().option("discardLimit", limit).position(json!({"seats": seats})).roll(7).awaited();
    assert_eq!(discarding(9), [1]);
    assert_eq!(discarding(1), [0, 1, 2]);
}

#[test]
fn b83_b84_b85_the_official_rules_are_the_default() {
    let options = hexhall_proto::json::struct_to_value(&hexhall_wire::options_to(base().start().state().rules()));
    for key in ["separateTradeBuild", "knightDiscards", "optionalSteal", "activeOffersOnly", "beginnerPieces"] {
        assert_eq!(options[key], false, "{key}");
    }
    assert_eq!((options["victoryPoints"].as_f64(), options["discardLimit"].as_f64()), (Some(10.0), Some(7.0)));
}

#[test]
fn a_bad_option_is_refused_by_name() {
    assert!(Table::of("chess", 3).refuses(Value::Null, "UNKNOWN_RULESET").contains("base"));
    assert!(base().option("victoryPts", 9).refuses(Value::Null, "UNKNOWN_OPTION").contains("victoryPts"));
    for (key, values) in [
        ("victoryPoints", json!([2, 31, -10, 9.5, 1e300, 65_546, "many", true, [10], {}])),
        ("discardLimit", json!([0, 101, ""])),
        ("optionalSteal", json!([2, "maybe"])),
        ("board", json!(["round", 1, false])),
    ] {
        for value in values.as_array().unwrap() {
            assert!(base().option(key, value.clone()).refuses(Value::Null, "INVALID_OPTION").contains(key));
        }
    }
    base().option("victoryPoints", 9).option("victory_points", 11).refuses(Value::Null, "INVALID_OPTION");
}

#[test]
fn options_and_actions_are_read_as_people_type_them() {
    let table = Table::of("Base", 3)
        .option("victory_points", "12")
        .option("board", "Beginner")
        .option("discardLimit", Value::Null);
    let mut game = table
        .position(json!({"rolled": true, "seats": [{"settlements": [" 0, 0, n "], "cards": {"Wheat": 4, "wood": 1}}]}));
    game.play(0, json!({"trade_with_bank": {"give": {"WHEAT": 4}, "take": {"Brick": "1", "sheep": 0}}}));
    game.play(0, json!({"buildRoad": {"edge": "0, 0, ne"}}));
    assert_eq!((game.at("0,0,NE").as_str(), &game.seat(0)["pointsToWin"]), ("road 0", &json!(12)));
}
