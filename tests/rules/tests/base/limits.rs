//! The limits that keep a game's log finite.

use hexhall_rule_tests::geometry::hexes_at;
use hexhall_rule_tests::{Game, SPECTATOR, Table, json};

use crate::{acting, base, rolling, round};

#[test]
fn b87_after_1000_turns_the_most_points_win_hidden_ones_included_and_ties_share() {
    let mut game = base().position(json!({"seats": [
        {"cities": ["0,0,N"]},
        {"settlements": ["2,0,N"]},
        {"settlements": ["0,2,N"], "developmentCards": ["victory_point"]},
    ]}));
    for _ in 0..999 {
        game.roll(2).end_turn();
    }
    assert_eq!((game.roll(2).winners(), &game.view(SPECTATOR)["turn"]["number"]), (None, &json!(1000)));
    game.end_turn();
    assert_eq!(game.events_of(SPECTATOR, "playEnded"), [json!({"reason": "turn_limit", "winners": [0, 2]})]);
    assert_eq!(game.view(SPECTATOR)["seats"][2]["points"], 2);
}

#[test]
fn b88_each_player_may_make_20_offers_in_a_turn() {
    let mut game = acting(json!([{"cards": {"ore": 1}}, {"cards": {"wool": 1}}]));
    for id in 1..=20 {
        game.play(1, "offerTrade wool ore").play(1, format!("withdrawOffer {id}"));
    }
    game.refuses(1, "offerTrade wool ore", "OFFER_LIMIT_REACHED");
    assert_eq!(game.view(1)["you"]["choices"], json!([]));
    game.play(0, "offerTrade ore wool").refuses(1, "offerTrade wool ore - 21", "OFFER_LIMIT_REACHED");
    assert!(game.allows(1, "acceptOffer 21"));
    round(&mut game);
    game.roll(2).play(1, "offerTrade wool ore");
}

#[test]
fn b88_every_seat_can_have_all_its_offers_open_at_once() {
    let seats = json!([{"cards": {"ore": 1}}, {"cards": {"wool": 1}}, {"cards": {"wool": 1}}, {"cards": {"wool": 1}}]);
    let mut game = Table::of("base", 4).position(json!({"rolled": true, "seats": seats}));
    for seat in [0, 1, 2, 3].repeat(20) {
        game.play(seat, if seat == 0 { "offerTrade ore wool" } else { "offerTrade wool ore" });
    }
    assert_eq!(game.end_turn().events_of(SPECTATOR, "offerClosed").len(), 80);
}

/// No hand pays for 200 actions, so the bank's trades are undone behind the rules' back.
fn after_bank_trades(count: usize) -> Game {
    let seats = json!([{"cards": {"ore": 4}, "developmentCards": ["knight"]}, {"cards": {"wool": 1}}]);
    let mut game = acting(seats);
    for _ in 0..count {
        game.play(0, "tradeWithBank ore:4 wool").transfer(Some(0), None, "wool").transfer(None, Some(0), "ore:4");
    }
    game
}

#[test]
fn b89_after_200_actions_a_turn_can_only_be_finished() {
    let mut game = after_bank_trades(200);
    assert_eq!(game.legal(0), ["endTurn"]);
    for (seat, action) in [(0, "tradeWithBank ore:4 wool"), (0, "playKnight"), (1, "offerTrade wool ore")] {
        game.refuses(seat, action, "ACTION_LIMIT_REACHED");
    }
    round(&mut game);
    game.roll(2).play(0, "tradeWithBank ore:4 wool");
}

#[test]
fn b89_a_forced_step_is_still_answered_past_the_limit() {
    let mut game = after_bank_trades(199);
    assert_eq!(game.play(0, "playKnight").play(0, "moveRobber 2,0").legal(0), ["endTurn"]);
}

#[test]
fn b92_a_timeout_spends_nothing_takes_what_is_free_and_spares_the_own_buildings() {
    let cards = json!({"brick": 1, "lumber": 1, "wool": 1, "grain": 1, "ore": 3});
    let seats = json!([{"cities": ["0,-1,N"], "cards": cards, "developmentCards": ["knight", "road_building"]}]);
    let mut game = acting(seats.clone());
    assert_eq!(game.clone().play(0, "playRoadBuilding").time_out().time_out().seat(0)["supply"]["road"], 13);
    let robber = game.clone().play(0, "playKnight").time_out().board().robber;
    assert!(!hexes_at("0,-1,N").contains(&robber));
    assert_eq!((game.time_out().active(), game.hand(0)), (1, cards));
    assert_eq!(rolling(seats).time_out().events_of(SPECTATOR, "diceRolled").len(), 1);
}
