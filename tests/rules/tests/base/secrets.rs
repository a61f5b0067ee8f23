use hexhall_rule_tests::{Game, SPECTATOR, Value, json};

use crate::{acting, base, rolling};

fn moved(game: &Game) -> Value {
    game.events_of(SPECTATOR, "cardsMoved").into()
}

#[test]
fn b63_b65_all_see_a_seats_counts_and_only_its_owner_the_kinds() {
    let mut game = acting(json!([{
        "cities": ["0,0,N"], "roads": ["0,0,NE"], "knightsPlayed": 1,
        "cards": {"wool": 1, "grain": 1, "ore": 3}, "developmentCards": ["victory_point"],
    }]));
    game.play_with(0, "buyDevelopmentCard", json!({"drawn": "monopoly"}));
    for view in [game.view(SPECTATOR), game.view(1)] {
        for (field, expected) in [
            ("points", json!(2)),
            ("cardCount", json!(2)),
            ("developmentCardCounts", json!({"development": 2})),
            ("newDevelopmentCardCount", json!(1)),
            ("faceUpCards", json!({"knight": 1})),
            ("supply", json!({"road": 14, "settlement": 5, "city": 3})),
            ("tallies", json!({"route_length": 1})),
            ("cards", json!({})),
            ("developmentCards", json!({})),
        ] {
            assert_eq!(view["seats"][0][field], expected, "{field}");
        }
        assert_eq!((&view["bank"]["ore"], &view["decks"]["development"]), (&json!(17), &json!(22)));
        assert_eq!(view["awaitedSeats"], json!([0]));
    }
    let you = &game.view(0)["you"];
    assert_eq!((&you["cards"], &you["points"]), (&json!({"ore": 2}), &json!(3)));
    assert_eq!(you["developmentCards"], json!({"victory_point": 1, "monopoly": 1}));
    assert_eq!(game.view(SPECTATOR).get("you"), None);
}

#[test]
fn b64_all_see_the_kinds_and_amounts_of_every_movement_but_a_theft() {
    let shown = |game: &Game| -> Value {
        moved(game).as_array().unwrap().iter().map(|moved| json!([moved["cause"], moved["cards"]])).collect()
    };
    let mut game = rolling(json!([
        {"cities": ["2,0,N"], "cards": {"brick": 5, "lumber": 1, "ore": 2}, "developmentCards": ["monopoly", "year_of_plenty"]},
        {"cards": {"wool": 2}},
        {"cards": {"wool": 1}},
    ]));
    assert_eq!(shown(game.clone().roll(7).play(0, "discard brick:4")), json!([["discard", {"brick": 4}]]));
    assert_eq!(shown(game.clone().play(0, "playYearOfPlenty ore:2")), json!([["year_of_plenty", {"ore": 2}]]));
    let monopoly = json!([["monopoly", {"wool": 2}], ["monopoly", {"wool": 1}]]);
    assert_eq!(shown(game.clone().play(0, "playMonopoly wool")), monopoly);
    assert_eq!(shown(game.roll(8)), json!([["production", {"ore": 2}]]));
    assert_eq!(shown(game.play(0, "buildRoad 2,0,NE")), json!([["purchase", {"brick": 1, "lumber": 1}]]));
    let banked = json!([["bank_trade", {"brick": 4}], ["bank_trade", {"grain": 1}]]);
    assert_eq!(shown(game.play(0, "tradeWithBank brick:4 grain")), banked);
    game.play(0, "offerTrade ore wool 1");
    assert_eq!(game.events_of(2, "offerMade")[0]["offer"]["give"], json!({"ore": 1}));
    assert_eq!(
        shown(game.play(1, "acceptOffer 1")),
        json!([["player_trade", {"ore": 1}], ["player_trade", {"wool": 1}]])
    );

    let preset = base().option("board", "beginner").option("beginnerPieces", true).start();
    assert_eq!(shown(&preset)[1], json!(["setup", {"grain": 2, "ore": 1}]));
}

#[test]
fn b48_b65_only_the_buyer_sees_the_card_drawn() {
    let mut game = acting(json!([{"cards": {"wool": 1, "grain": 1, "ore": 1}}]));
    game.play_with(0, "buyDevelopmentCard", json!({"drawn": "victory_point"}));
    assert_eq!(game.events_of(0, "deckCardMoved")[0]["card"], "victory_point");
    let back = json!({"deck": "development", "card": "", "from": {"zone": "deck"}, "to": {"zone": "hand", "seat": 0}});
    assert_eq!(game.events_of(1, "deckCardMoved"), [back]);
    assert_eq!(game.events(1), game.events(SPECTATOR));
}

#[test]
fn b66_all_learn_who_robbed_whom_and_only_those_two_of_what() {
    let mut game = rolling(json!([{}, {"settlements": ["2,0,N"], "cards": {"ore": 1}}, {"settlements": ["2,0,S"]}]));
    game.roll(7);
    let theft = |from, count, cards| json!([{"from": from, "to": 0, "cards": cards, "count": count, "cause": "theft"}]);
    assert_eq!(moved(game.clone().play(0, "moveRobber 2,0 2")), theft(2, 0, json!({})));
    game.play(0, "moveRobber 2,0 1");
    assert_eq!(moved(&game), theft(1, 1, json!({})));
    assert_eq!(game.events(2), game.events(SPECTATOR));
    for party in [0, 1] {
        assert_eq!(json!(game.events_of(party, "cardsMoved")), theft(1, 1, json!({"ore": 1})));
    }
}

#[test]
fn b67_the_state_holds_no_deck_order_and_no_future_dice() {
    let position = json!({"seats": [{"cards": {"wool": 1, "grain": 1, "ore": 1}}]});
    let games: Vec<_> = (0..20).map(|seed| base().seed(seed).position(position.clone())).collect();
    assert!(games.iter().all(|game| game.state() == games[0].state()));
    let rolled = |game: &Game| game.clone().play(0, "roll").events(0);
    let drawn = |game: &Game| game.clone().roll(2).play(0, "buyDevelopmentCard").events(0);
    assert!(games.iter().any(|game| rolled(game) != rolled(&games[0])));
    assert!(games.iter().any(|game| drawn(game) != drawn(&games[0])));
}

#[test]
fn b68_an_offer_fares_the_same_whether_or_not_its_addressee_can_pay() {
    let [can, cannot] = [("wool", "grain", "knight"), ("grain", "wool", "victory_point")].map(|(one, other, card)| {
        let seats =
            json!([{"cards": {"ore": 1}}, {"cards": {one: 1}, "developmentCards": [card]}, {"cards": {other: 1}}]);
        acting(seats).play(0, "offerTrade ore wool 1").clone()
    });
    assert_eq!((can.view(0), can.history(0)), (cannot.view(0), cannot.history(0)));
    assert_eq!((can.view(SPECTATOR), can.history(SPECTATOR)), (cannot.view(SPECTATOR), cannot.history(SPECTATOR)));
    assert_eq!(cannot.legal(1), ["declineOffer 1"]);
}

#[test]
fn b69_every_ending_reveals_the_victory_point_cards_and_no_others() {
    let seats = json!([
        {"settlements": ["0,0,N", "1,0,N"], "cards": {"grain": 2, "ore": 3}},
        {"developmentCards": ["victory_point", "victory_point", "monopoly"]},
    ]);
    let game = base().option("victoryPoints", 3).position(json!({"rolled": true, "seats": seats}));
    for ended in [game.clone().play(0, "buildCity 0,0,N"), game.clone().stop()] {
        let seat = &ended.view(SPECTATOR)["seats"][1];
        assert_eq!((&seat["points"], &seat["faceUpCards"]), (&json!(2), &json!({"victory_point": 2})));
        assert_eq!(
            (&seat["developmentCardCounts"], &seat["developmentCards"]),
            (&json!({"development": 1}), &json!({}))
        );
    }
}
