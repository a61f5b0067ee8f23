use hexhall_rule_tests::{SPECTATOR, Value, json};

use crate::{acting, rolling};

const SPENDING: [&str; 7] = [
    "buildRoad 0,0,NW",
    "buildSettlement 1,0,N",
    "buildCity 0,0,N",
    "buyDevelopmentCard",
    "tradeWithBank ore:4 wool",
    "offerTrade ore wool",
    "endTurn",
];

/// Holdings that allow all of [`SPENDING`].
fn well_off() -> Value {
    json!({
        "settlements": ["0,0,N"], "roads": ["0,0,NE", "1,0,NW"],
        "cards": {"brick": 2, "lumber": 2, "wool": 2, "grain": 4, "ore": 8},
        "developmentCards": ["knight", "road_building", "monopoly"],
    })
}

#[test]
fn b26_a_turn_is_one_roll_then_actions_then_its_end() {
    let mut game = rolling(json!([]));
    assert_eq!(game.legal(0), ["roll"]);
    game.refuses(1, "roll", "NOT_YOUR_TURN");
    game.play_with(0, "roll", json!({"dice": [5, 3]}));
    assert_eq!(game.events(SPECTATOR), [json!({"diceRolled": {"seat": 0, "dice": [5, 3]}})]);
    assert_eq!(game.legal(0), ["endTurn"]);
    game.refuses(0, "roll", "WRONG_PHASE");
    game.refuses(0, "pass", "WRONG_PHASE");
    game.refuses(1, "endTurn", "NOT_YOUR_TURN");
    game.end_turn();
    assert_eq!(game.decisions(), ["1 roll"]);
}

#[test]
fn b27_nothing_is_traded_built_or_bought_before_the_roll() {
    let mut game = rolling(json!([well_off(), {"cards": {"wool": 1}}]));
    for action in SPENDING {
        game.refuses(0, action, "WRONG_PHASE");
    }
    game.refuses(1, "offerTrade wool ore", "NOT_YOUR_TURN");
    game.roll(2);
    assert!(SPENDING.iter().all(|&action| game.allows(0, action)));
}

#[test]
fn b27_after_a_card_before_the_roll_the_player_must_still_roll() {
    let mut game = rolling(json!([well_off()]));
    game.play(0, "playKnight").refuses(0, "roll", "WRONG_PHASE");
    game.play(0, "moveRobber 2,0");
    assert_eq!(game.legal(0), ["roll"]);
}

#[test]
fn b28_trades_and_builds_mix_in_any_order() {
    let mut game = acting(json!([well_off(), {"cards": {"wool": 1}}]));
    game.play(0, "buildRoad 0,0,NW").play(0, "tradeWithBank ore:4 brick").play(0, "buildCity 0,0,N");
    game.play(0, "offerTrade ore wool").play(1, "acceptOffer 1").play(0, "buildSettlement 1,0,N");
    assert_eq!(game.hand(0), json!({"brick": 1, "wool": 2, "grain": 1}));
}

#[test]
fn b28_a_harbour_serves_as_soon_as_its_settlement_is_built() {
    let cards = json!({"brick": 1, "lumber": 1, "wool": 1, "grain": 1, "ore": 2});
    let mut game = acting(json!([{"roads": ["2,-1,NE"], "cards": cards}]));
    game.refuses(0, "tradeWithBank ore:2 wool", "INVALID_TRADE");
    game.play(0, "buildSettlement 2,-1,N").play(0, "tradeWithBank ore:2 wool");
    assert_eq!(game.hand(0), json!({"wool": 1}));
}

#[test]
fn b29_an_open_forced_step_shuts_out_every_other_action() {
    let seats = json!([well_off(), {"cards": {"wool": 1}}]);
    let (mut discarding, mut robbing, mut paving) = (rolling(seats.clone()), acting(seats.clone()), acting(seats));
    discarding.roll(7);
    robbing.play(0, "playKnight");
    paving.play(0, "playRoadBuilding");
    for (game, forced) in [(discarding, "discard"), (robbing, "moveRobber"), (paving, "buildRoad")] {
        assert_eq!(game.verbs(0), [forced]);
        for action in SPENDING.iter().chain(&["roll", "pass", "playMonopoly ore"]) {
            if !action.starts_with(forced) {
                game.refuses(0, *action, "WRONG_PHASE");
            }
        }
        game.refuses(1, "offerTrade wool ore", "NOT_YOUR_TURN");
    }
}

#[test]
fn b29_an_open_offer_cannot_be_accepted_during_a_forced_step() {
    let mut game = acting(json!([well_off(), {"cards": {"wool": 1}}]));
    game.play(0, "offerTrade ore wool").play(0, "playKnight");
    game.refuses(1, "acceptOffer 1", "NOT_YOUR_TURN");
    game.play(0, "moveRobber 2,0").play(1, "acceptOffer 1");
}
