use hexhall_rule_tests::{Game, SPECTATOR, Value, json};

use crate::{acting, round};

fn market() -> Game {
    acting(json!([
        {"settlements": ["0,0,N"], "cards": {"ore": 4, "brick": 1, "lumber": 1}, "developmentCards": ["knight", "monopoly"]},
        {"settlements": ["2,0,N"], "cards": {"wool": 3, "grain": 1}},
        {"cards": {"wool": 1}},
    ]))
}

fn open(game: &Game) -> Vec<i32> {
    game.message(SPECTATOR).offers.iter().map(|offer| offer.id).collect()
}

fn closed(game: &Game) -> Value {
    game.events_of(SPECTATOR, "offerClosed").into()
}

#[test]
fn b37_b39_an_accepted_offer_swaps_both_sides_at_once() {
    let mut game = market();
    game.play(0, "offerTrade ore:3+brick wool:2");
    let offer =
        json!({"id": 1, "seat": 0, "give": {"ore": 3, "brick": 1}, "take": {"wool": 2}, "to": [1, 2], "declined": []});
    assert_eq!(game.view(SPECTATOR)["offers"], json!([offer]));
    assert_eq!(game.awaited(), [0], "nobody has to answer");
    assert_eq!(game.legal(1), ["acceptOffer 1", "declineOffer 1"]);
    game.play(1, "acceptOffer 1");
    assert_eq!(game.hand(0), json!({"ore": 1, "lumber": 1, "wool": 2}));
    assert_eq!(game.hand(1), json!({"ore": 3, "brick": 1, "wool": 1, "grain": 1}));
    assert_eq!(closed(&game), json!([{"offer": 1, "reason": "accepted"}]));
    game.refuses(2, "acceptOffer 1", "OFFER_NOT_OPEN");
}

#[test]
fn b37_others_may_offer_but_only_to_the_active_player() {
    let mut game = market();
    game.refuses(1, "offerTrade grain wool 2", "INVALID_TRADE");
    game.refuses(0, "offerTrade ore wool 0", "INVALID_TRADE");
    game.refuses(0, "offerTrade ore wool 3", "INVALID_TRADE");
    game.play(1, "offerTrade grain wool").refuses(2, "acceptOffer 1", "NOT_YOUR_OFFER");
    game.refuses(2, "offerTrade wool grain - 1", "NOT_YOUR_OFFER");
    game.play(1, "offerTrade grain ore").play(0, "acceptOffer 2");
    assert_eq!(game.hand(1), json!({"wool": 3, "ore": 1}));
}

#[test]
fn b91_only_an_addressee_answers_an_offer_and_only_its_author_withdraws_it() {
    let mut game = market();
    game.play(0, "offerTrade ore wool 2");
    for (seat, action) in [(1, "acceptOffer 1"), (1, "declineOffer 1"), (0, "acceptOffer 1"), (2, "withdrawOffer 1")] {
        game.refuses(seat, action, "NOT_YOUR_OFFER");
    }
    assert_eq!(closed(game.play(0, "withdrawOffer 1")), json!([{"offer": 1, "reason": "withdrawn"}]));
    game.refuses(2, "acceptOffer 1", "OFFER_NOT_OPEN");
}

#[test]
fn b37_b91_a_counter_offer_goes_to_the_author_and_leaves_the_original_open() {
    let mut game = market();
    game.play(0, "offerTrade ore wool").play(1, "offerTrade wool ore:2 - 1");
    game.refuses(0, "offerTrade ore grain 2 2", "INVALID_TRADE");
    game.refuses(0, "offerTrade ore grain - 9", "OFFER_NOT_OPEN");
    game.play(0, "offerTrade ore:2 wool+grain - 2");
    let last = &game.view(SPECTATOR)["offers"][2];
    assert_eq!((&last["to"], &last["counterTo"], open(&game)), (&json!([1]), &json!(2), vec![1, 2, 3]));
    assert_eq!(game.play(1, "acceptOffer 3").hand(1), json!({"wool": 2, "ore": 2}));
}

#[test]
fn b91_an_offer_closes_when_its_last_addressee_declines() {
    let mut game = market();
    game.play(0, "offerTrade ore wool").play(1, "declineOffer 1");
    assert_eq!(game.view(SPECTATOR)["offers"][0]["declined"], json!([1]));
    game.refuses(1, "acceptOffer 1", "NOT_YOUR_OFFER");
    assert_eq!(closed(game.play(2, "declineOffer 1")), json!([{"offer": 1, "reason": "declined"}]));
}

#[test]
fn b38_a_trade_cannot_give_something_for_nothing() {
    for terms in ["ore -", "- wool", "- -", "ore wool:0", "ore:0 wool", "ore:2 ore", "ore+brick wool+ore"] {
        market().refuses(0, format!("offerTrade {terms}"), "INVALID_TRADE");
    }
    market().refuses(0, "offerTrade ore wool:-1", "INVALID_NUMBER");
}

#[test]
fn b38_b51_only_resource_cards_can_be_traded() {
    market().refuses(0, "offerTrade knight wool", "UNKNOWN_KIND");
    market().refuses(0, "offerTrade ore road", "UNKNOWN_KIND");
    market().refuses(0, "offerTrade ore paper", "WRONG_CARD_KIND");
}

#[test]
fn b39_both_parties_must_hold_their_cards() {
    let mut game = market();
    game.refuses(0, "offerTrade ore:5 wool", "NOT_ENOUGH_CARDS");
    game.play(0, "offerTrade ore wool:2").refuses(2, "acceptOffer 1", "NOT_ENOUGH_CARDS");
    game.play(1, "offerTrade wool grain").refuses(0, "acceptOffer 2", "NOT_ENOUGH_CARDS");
}

#[test]
fn b39_offers_lapse_with_the_turn_and_their_ids_are_not_reused() {
    let mut game = market();
    game.play(0, "offerTrade ore wool").play(1, "offerTrade wool ore").end_turn();
    assert_eq!(closed(&game), json!([{"offer": 1, "reason": "lapsed"}, {"offer": 2, "reason": "lapsed"}]));
    game.roll(2).refuses(1, "acceptOffer 1", "OFFER_NOT_OPEN");
    round(&mut game);
    assert_eq!(open(game.roll(2).play(1, "offerTrade wool ore")), [3]);
}

#[test]
fn b90_an_offer_lapses_when_its_author_parts_with_a_kind_that_it_gives() {
    let mut game = market();
    game.play(0, "offerTrade ore wool").play(0, "offerTrade brick wool").play(0, "offerTrade ore grain");
    game.play(1, "offerTrade grain ore").play(1, "offerTrade wool ore");
    assert_eq!(open(game.clone().play(0, "buildRoad 0,0,NE")), [1, 3, 4, 5]);
    assert_eq!(open(game.clone().play(2, "acceptOffer 1")), [2, 4, 5], "though enough ore is left");
    assert_eq!(open(game.clone().play(0, "playMonopoly wool")), [1, 2, 3, 4]);
    game.play(0, "playKnight").play_with(0, "moveRobber 2,0 1", json!({"stolen": "wool"}));
    assert_eq!(open(&game), [1, 2, 3], "a theft could have taken any kind");
}

#[test]
fn b39_a_turn_can_hold_many_trades() {
    let mut game = market();
    for id in (1..=19).step_by(2) {
        game.play(0, "offerTrade ore wool").play(2, format!("acceptOffer {id}"));
        game.play(2, "offerTrade ore wool").play(0, format!("acceptOffer {}", id + 1));
    }
    assert_eq!(game.hand(2), json!({"wool": 1}));
}
