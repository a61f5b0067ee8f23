use hexhall_rule_tests::census::{counted, sorted};
use hexhall_rule_tests::{Game, SPECTATOR, Value, json};

use crate::{base, rolling};

fn after_seven(seats: Value) -> Game {
    let mut game = rolling(seats);
    game.roll(7);
    game
}

#[test]
fn b32_a_seven_brings_discards_then_the_robber_and_the_theft_then_actions() {
    let mut game = after_seven(json!([{"cities": ["0,0,N"]}, {"settlements": ["2,0,N"], "cards": {"ore": 8}}]));
    assert_eq!((game.decisions(), game.hand(0)), (sorted(["1 discard"]), json!({})));
    game.refuses(0, "moveRobber 2,0 1", "NOT_YOUR_TURN");
    assert_eq!(game.play(1, "discard ore:4").decisions(), ["0 move_robber"]);
    assert_eq!(game.play(0, "moveRobber 2,0 1").decisions(), ["0 act"]);
    assert_eq!((game.hand(0), game.hand(1)), (json!({"ore": 1}), json!({"ore": 3})));
}

#[test]
fn b5_b33_eight_or_more_cards_lose_half_rounded_down_to_the_bank() {
    for (held, lost) in [(8, 4), (9, 4), (11, 5), (19, 9)] {
        let mut game = after_seven(json!([{"cards": {"ore": held}}]));
        assert_eq!(game.view(0)["you"]["choices"][0]["count"], lost);
        game.refuses(0, format!("discard ore:{}", lost - 1), "WRONG_CARD_COUNT");
        game.refuses(0, format!("discard ore:{}", lost + 1), "WRONG_CARD_COUNT");
        game.play(0, format!("discard ore:{lost}"));
        assert_eq!((game.hand(0), game.bank("ore")), (json!({"ore": held - lost}), 19 - held + lost));
        assert_eq!(game.decisions(), ["0 move_robber"], "one discard is enough, whatever is left");
    }
}

#[test]
fn b33_seven_cards_are_safe_and_development_cards_do_not_count() {
    let game = after_seven(json!([{}, {"cards": {"ore": 7}, "developmentCards": ["knight", "knight"]}]));
    assert_eq!(game.decisions(), ["0 move_robber"]);
    game.refuses(1, "discard ore:3", "NOT_YOUR_TURN");
}

#[test]
fn b33_players_choose_their_own_discards_in_any_order() {
    let hand = json!({"cards": {"ore": 5, "wool": 3}});
    let mut game = after_seven(json!([hand, hand, hand]));
    let decision = game.view(0)["you"]["decisionId"].take();
    assert_eq!(game.view(1)["you"]["choices"][0]["from"], hand["cards"]);
    game.refuses(2, "discard wool:4", "NOT_ENOUGH_CARDS");
    assert_eq!(game.play(2, "discard wool:3+ore").awaited(), [0, 1]);
    game.refuses(2, "discard ore:2", "NOT_YOUR_TURN");
    assert_eq!(game.view(0)["you"]["decisionId"], decision);
    assert_eq!(game.play(0, "discard ore:4").awaited(), [1]);
    assert_eq!(game.play(1, "discard ore:2+wool:2").decisions(), ["0 move_robber"]);
    assert_eq!(game.hand(1), json!({"ore": 3, "wool": 1}));
}

#[test]
fn b34_b86_the_robber_must_move_and_may_go_to_any_other_land_hex() {
    let mut game = base().position(json!({"robber": "2,0", "seats": [{"cities": ["0,0,N"]}]}));
    game.roll(7);
    let others = game.board().hexes.into_iter().map(|hex| hex.hex).filter(|hex| hex != "2,0");
    assert_eq!(game.listed(0, "moveRobber"), sorted(others));
    game.refuses(0, "moveRobber 2,0", "MUST_MOVE");
    game.refuses(0, "moveRobber 3,0", "OFF_BOARD");
    assert_eq!(game.play(0, "moveRobber 0,0").board().robber, "0,0");
}

fn three_round_a_hex() -> Game {
    after_seven(json!([
        {"settlements": ["1,0,N", "-2,1,N"], "cards": {"brick": 1}},
        {"cities": ["1,1,N"], "roads": ["-2,1,W"], "cards": {"ore": 3, "wool": 1}},
        {"settlements": ["0,1,N", "-2,2,S"], "developmentCards": ["knight"]},
    ]))
}

#[test]
fn b35_the_mover_must_rob_one_opponent_with_a_building_there() {
    let mut game = three_round_a_hex();
    game.refuses(0, "moveRobber 1,0", "INVALID_VICTIM");
    game.refuses(0, "moveRobber 1,0 0", "INVALID_VICTIM");
    game.refuses(0, "moveRobber 1,0 3", "INVALID_VICTIM");
    game.refuses(0, "moveRobber -2,1 1", "INVALID_VICTIM");
    game.play_with(0, "moveRobber 1,0 1", json!({"stolen": "wool"}));
    assert_eq!((game.hand(0), game.hand(1)), (json!({"brick": 1, "wool": 1}), json!({"ore": 3})));
}

#[test]
fn b35_b51_an_empty_hand_may_be_picked_and_yields_not_even_a_development_card() {
    let mut game = three_round_a_hex();
    game.play(0, "moveRobber 1,0 2");
    assert_eq!((game.hand(0), game.decisions()), (json!({"brick": 1}), sorted(["0 act"])));
    assert_eq!(game.seat(2)["developmentCards"], json!({"knight": 1}));
}

#[test]
fn b35_play_goes_on_when_the_robber_goes_where_nobody_can_be_robbed() {
    for hex in ["0,-2", "-2,0", "-2,2"] {
        let mut game = three_round_a_hex();
        game.play(0, format!("moveRobber {hex}"));
        assert_eq!((game.hand(0), game.decisions()), (json!({"brick": 1}), sorted(["0 act"])));
        assert_eq!(game.view(SPECTATOR)["board"]["robber"], hex);
    }
}

#[test]
fn b35_each_card_is_as_likely_to_be_stolen_as_any_other() {
    let game = three_round_a_hex();
    let theft = |seed| game.clone().reseed(seed).play(0, "moveRobber 1,0 1").events_of(0, "cardsMoved").remove(0);
    let stolen = counted((0..600).map(|seed| theft(seed)["cards"].take()));
    // Three cards of four are ore: 450, with a standard deviation of 11. A pick among kinds gives 300.
    assert!((410..=490).contains(&stolen[r#"{"ore":1}"#].as_u64().unwrap()), "{stolen}");
    assert_eq!(stolen.as_object().unwrap().len(), 2);
}
