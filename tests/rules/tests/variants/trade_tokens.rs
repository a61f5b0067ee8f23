use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, Table, hexes, json};

use crate::hands;
use crate::two_players::two;

pub(crate) fn tokens(game: &Game, seat: usize) -> i64 {
    game.seat(seat)["tokens"]["trade_token"].as_i64().unwrap_or(0)
}

#[test]
fn t11_a_settlement_earns_two_tokens_at_the_desert_and_one_on_the_coast() {
    let earned = |table: Table, road: &str, corner: &str| {
        let mut game = table.acting(&[&format!("road {road}; cards brick+lumber+wool+grain:3+ore:3")]);
        tokens(game.play(0, format!("buildSettlement {corner}")).play(0, format!("buildCity {corner}")), 0)
    };
    assert_eq!(earned(two(), "1,0,NE", "1,0,N"), 0);
    assert_eq!(earned(two(), "2,0,NE", "2,0,N"), 1);
    assert_eq!(earned(two(), "0,0,NE", "0,0,N"), 2);
    assert_eq!(earned(two().board(json!({"hexes": hexes("r=0 q=0 D F4")})), "0,0,NE", "0,0,N"), 3);
    assert_eq!(tokens(two().setup().play(0, "buildSettlement 0,1,N"), 0), 7, "in setup too");
}

#[test]
fn t8_t11_the_supply_of_tokens_is_limited() {
    let mut game = two().acting(&["road 0,0,NE; cards brick+lumber+wool+grain", "cards trade_token:19"]);
    assert_eq!(tokens(game.play(0, "buildSettlement 0,0,N"), 0), 1);
}

#[test]
fn t11_once_a_turn_a_played_knight_can_be_given_up_for_two_tokens() {
    let mut game = two().acting(&["shows knight knight", "holds knight"]);
    game.play(0, "exchangeKnightCard").refuses(0, "exchangeKnightCard", "ONCE_PER_TURN");
    assert_eq!((tokens(&game, 0), &game.seat(0)["faceUpCards"]), (2, &json!({"knight": 1})));
    game.end_turn().roll(2).roll(3).refuses(1, "exchangeKnightCard", "CARD_NOT_HELD");
    game.end_turn().roll(2).roll(3).play(0, "exchangeKnightCard");
}

#[test]
fn t11_giving_up_a_knight_can_cost_largest_army_even_by_a_tie() {
    let holder_after = |own, other| {
        let seats = json!([{"knightsPlayed": own}, {"knightsPlayed": other}]);
        two()
            .position(json!({"rolled": true, "largestArmy": 0, "seats": seats}))
            .play(0, "exchangeKnightCard")
            .holder("largest_army")
    };
    assert_eq!(holder_after(4, 2), Some(0));
    assert_eq!(holder_after(3, 0), None);
    assert_eq!(holder_after(4, 3), None);
    assert_eq!(holder_after(3, 3), Some(1));
}

#[test]
fn t12_an_action_costs_the_public_leader_two_tokens_and_anyone_else_one() {
    let left = |own: &str| {
        let mut game = two().acting(&[&format!("{own}; robber 2,0; cards trade_token:2"), "settlement 0,2,N"]);
        tokens(game.play(0, "banishRobber"), 0)
    };
    assert_eq!([left(""), left("settlement 0,0,N; holds victory_point"), left("city 0,0,N")], [1, 1, 0]);
    two().acting(&["city 0,0,N; robber 2,0; cards trade_token"]).refuses(0, "banishRobber", "NOT_ENOUGH_CARDS");
}

#[test]
fn t12_one_action_a_turn_is_allowed_before_the_rolls_or_after_them() {
    let seats = ["robber 2,0; cards trade_token:5+ore", "settlement 0,0,N; cards wool:2"];
    let mut game = two().rolling(&seats);
    game.clone().roll(2).refuses(0, "banishRobber", "WRONG_PHASE");
    game.play(0, "banishRobber");
    assert_eq!((game.board().robber.as_str(), game.hand(1)), ("0,0", json!({"wool": 2})));
    game.roll(2).roll(3).refuses(0, "forceTrade", "ONCE_PER_TURN");
    two().option("tokenActionsPerTurn", 2).acting(&seats).play(0, "banishRobber").play(0, "forceTrade");
}

#[test]
fn t12_a_forced_trade_takes_two_random_cards_for_two_of_choice_which_may_be_the_same() {
    let mut game = two().acting(&["cards trade_token+ore:2", "cards wool+grain+brick"]);
    game.play_with(0, "forceTrade", json!({"stolen": "wool", "then": [{"stolen": "brick"}]}));
    game.refuses(0, "giveCards ore", "WRONG_CARD_COUNT");
    game.refuses(0, "endTurn", "WRONG_PHASE");
    assert_eq!(
        hands(game.play(0, "giveCards ore+wool")),
        json!([{"ore": 1, "brick": 1}, {"ore": 1, "wool": 1, "grain": 1}])
    );
}

#[test]
fn t12_a_forced_trade_needs_a_card_to_take_and_two_to_give() {
    let mut game = two().acting(&["cards trade_token+ore", "cards wool"]);
    assert_eq!(hands(game.play(0, "forceTrade").play(0, "giveCards ore+wool")), json!([{}, {"ore": 1, "wool": 1}]));
    two().acting(&["cards trade_token+ore:2", ""]).refuses(0, "forceTrade", "NO_EFFECT");
    two().acting(&["cards trade_token", "cards wool"]).refuses(0, "forceTrade", "NOT_ENOUGH_CARDS");
}

#[test]
fn t8_trade_tokens_are_not_cards() {
    let mut game = two().rolling(&["cards trade_token:5+ore:7", "settlement 2,0,N; cards trade_token:5"]);
    game.roll(7).play(0, "moveRobber 2,0 1").roll(2);
    assert_eq!((tokens(&game, 0), tokens(&game, 1)), (5, 5));
    game.refuses(0, "offerTrade trade_token wool", "WRONG_CARD_KIND");
    game.refuses(0, "tradeWithBank trade_token:4 wool", "WRONG_CARD_KIND");
}
