use hexhall_rule_tests::geometry::{edges_at, line};
use hexhall_rule_tests::{Game, SPECTATOR, Value, json};

use crate::{acting, base, rolling, round};

const PLAYS: [(&str, &str); 4] = [
    ("knight", "playKnight"),
    ("road_building", "playRoadBuilding"),
    ("year_of_plenty", "playYearOfPlenty ore:2"),
    ("monopoly", "playMonopoly ore"),
];

fn holding(cards: &[&str]) -> Value {
    json!({"settlements": ["0,0,N"], "cards": {"wool": 2, "grain": 2, "ore": 2}, "developmentCards": cards})
}

/// Seat 0 plays a card, and its choices are made for it.
fn play_out(game: &mut Game, action: &str) {
    let phase = game.decisions();
    game.play(0, action);
    while game.decisions() != phase {
        game.time_out();
    }
}

#[test]
fn b48_any_number_of_cards_can_be_bought_in_a_turn() {
    let mut game = acting(json!([holding(&["knight"])]));
    game.play_with(0, "buyDevelopmentCard", json!({"drawn": "monopoly"}));
    game.play_with(0, "buyDevelopmentCard", json!({"drawn": "knight"}));
    let view = game.view(0);
    assert_eq!(view["you"]["developmentCards"], json!({"knight": 2, "monopoly": 1}));
    assert_eq!(view["you"]["newDevelopmentCards"], json!({"knight": 1, "monopoly": 1}));
    assert_eq!(view["decks"]["development"], 22);
}

#[test]
fn b49_b86_any_card_may_be_played_before_the_roll_and_uses_up_the_turns_allowance() {
    for (_, first) in PLAYS {
        let mut game = rolling(json!([holding(&[PLAYS.map(|(card, _)| card); 2].concat())]));
        play_out(&mut game, first);
        assert_eq!(game.legal(0), ["roll"]);
        game.roll(2);
        for (_, second) in PLAYS {
            game.refuses(0, second, "ONCE_PER_TURN");
        }
        round(&mut game);
        assert!(PLAYS.iter().all(|&(_, action)| game.allows(0, action)));
    }
}

#[test]
fn b49_a_card_is_played_only_from_the_hand_and_on_the_own_turn() {
    for (card, action) in PLAYS {
        let mut game = acting(json!([{"settlements": ["2,0,N"]}, holding(&[card])]));
        game.refuses(0, action, "CARD_NOT_HELD");
        game.refuses(1, action, "NOT_YOUR_TURN");
        assert!(game.end_turn().roll(2).allows(1, action));
    }
}

#[test]
fn b50_a_card_cannot_be_played_on_the_turn_it_was_bought() {
    for (card, action) in PLAYS {
        let mut game = acting(json!([holding(&[])]));
        game.play_with(0, "buyDevelopmentCard", json!({"drawn": card})).refuses(0, action, "CARD_BOUGHT_THIS_TURN");
        round(&mut game);
        game.play(0, action);
    }
}

#[test]
fn b50_an_older_card_of_the_same_kind_is_playable() {
    for (card, action) in PLAYS {
        let mut game = acting(json!([holding(&[card])]));
        game.play_with(0, "buyDevelopmentCard", json!({"drawn": card})).play(0, action);
        assert_eq!(game.view(0)["you"]["newDevelopmentCards"], json!({card: 1}));
    }
}

#[test]
fn b6_b51_a_played_card_leaves_the_hand_for_good_and_only_knights_count() {
    for (card, action) in PLAYS {
        let mut game = acting(json!([holding(&[card])]));
        play_out(&mut game, action);
        round(&mut game);
        game.refuses(0, action, "CARD_NOT_HELD");
        let view = game.view(SPECTATOR);
        assert_eq!(view["decks"]["development"], 24);
        assert_eq!(view["seats"][0]["faceUpCards"], json!({card: 1}));
    }
    let mut game = acting(json!([{"knightsPlayed": 2, "developmentCards": ["monopoly"]}]));
    assert_eq!(game.play(0, "playMonopoly ore").holder("largest_army"), None);
}

#[test]
fn b52_a_knight_moves_the_robber_and_steals_and_nobody_discards() {
    let mut game = acting(json!([holding(&["knight"]), {"settlements": ["2,0,N"], "cards": {"brick": 12}}]));
    assert_eq!(game.play(0, "playKnight").decisions(), ["0 move_robber"]);
    game.refuses(0, "moveRobber 0,0", "MUST_MOVE");
    game.play(0, "moveRobber 2,0 1");
    assert_eq!((&game.hand(0)["brick"], game.hand(1)), (&json!(1), json!({"brick": 11})));
}

#[test]
fn b52_a_seven_after_a_knight_robs_again_and_counts_the_hands_as_they_then_are() {
    let mut game = rolling(json!([
        {"cards": {"ore": 7}, "developmentCards": ["knight"]},
        {"settlements": ["2,0,N"], "cards": {"wool": 8}},
    ]));
    game.play(0, "playKnight").play(0, "moveRobber 2,0 1").roll(7);
    assert_eq!(game.decisions(), ["0 discard"]);
    game.play(0, "discard ore:4").play(0, "moveRobber 2,-1 1");
    assert_eq!(game.hand(0), json!({"ore": 3, "wool": 2}));
}

#[test]
fn b52_a_knight_whose_robber_move_times_out_still_counts_once() {
    let mut game = acting(json!([{"knightsPlayed": 2, "developmentCards": ["knight"]}]));
    game.play(0, "playKnight").time_out();
    assert_ne!(game.board().robber, "0,0");
    assert_eq!((&game.seat(0)["faceUpCards"], game.holder("largest_army")), (&json!({"knight": 3}), Some(0)));
    assert_eq!(game.decisions(), ["0 act"]);
}

fn paver(roads: Vec<String>, opposing: &[String]) -> Game {
    acting(
        json!([{"settlements": ["0,0,N"], "roads": roads, "developmentCards": ["road_building"]}, {"roads": opposing}]),
    )
}

#[test]
fn b53_road_building_places_two_roads_with_an_empty_hand() {
    let mut game = paver(vec![], &[]);
    game.play(0, "playRoadBuilding").refuses(0, "buildRoad 1,0,NW", "NOT_CONNECTED");
    game.play(0, "buildRoad 0,0,NE");
    assert!(game.allows(0, "buildRoad 0,0,NW"), "the second may go elsewhere");
    assert_eq!(game.play(0, "buildRoad 1,0,NW").legal(0), ["endTurn"]);
    assert_eq!((game.seat(0)["supply"]["road"].take(), game.bank("brick")), (json!(13), 19));
}

#[test]
fn b53_the_first_road_is_mandatory_and_a_waived_second_is_not_saved() {
    let mut game = paver(vec![], &[]);
    game.play(0, "playRoadBuilding").refuses(0, "pass", "WRONG_PHASE");
    game.play(0, "buildRoad 0,0,NE").refuses(0, "endTurn", "WRONG_PHASE");
    game.play(0, "pass").refuses(0, "buildRoad 0,0,NW", "NOT_ENOUGH_CARDS");
}

#[test]
fn b53_road_building_with_one_piece_left_places_one_and_with_none_is_unplayable() {
    let roads = |count: usize| [line("-2,0", 10), line("-2,1", count - 10)].concat();
    let mut game = paver(roads(14), &[]);
    assert_eq!(game.play(0, "playRoadBuilding").play(0, "buildRoad 1,-1,W").decisions(), ["0 act"]);
    paver(roads(15), &[]).refuses(0, "playRoadBuilding", "NO_EFFECT");
}

#[test]
fn b53_road_building_with_one_edge_left_places_one_and_with_none_is_unplayable() {
    paver(vec![], &edges_at("0,0,N")).refuses(0, "playRoadBuilding", "NO_EFFECT");
    let mut game = paver(vec![], &["0,0,NW", "1,-1,W", "1,0,NW", "1,0,W"].map(String::from));
    assert_eq!(game.play(0, "playRoadBuilding").play(0, "buildRoad 0,0,NE").decisions(), ["0 act"]);
}

#[test]
fn b54_year_of_plenty_takes_any_two_cards_which_can_be_spent_at_once() {
    let mut game = acting(json!([{"settlements": ["0,0,N"], "developmentCards": ["year_of_plenty"]}]));
    assert_eq!(game.listed(0, "playYearOfPlenty").len(), 15);
    game.refuses(0, "playYearOfPlenty ore", "WRONG_CARD_COUNT");
    game.refuses(0, "playYearOfPlenty ore:2+wool", "WRONG_CARD_COUNT");
    assert_eq!(game.clone().play(0, "playYearOfPlenty ore:2").hand(0), json!({"ore": 2}));
    game.play(0, "playYearOfPlenty brick+lumber").play(0, "buildRoad 0,0,NE");
}

#[test]
fn b54_year_of_plenty_takes_only_what_the_bank_holds() {
    let bank = |wool: i32, ore: i32| {
        let hoard = json!({"brick": 19, "lumber": 19, "grain": 19, "wool": 19 - wool, "ore": 19 - ore});
        acting(json!([{"developmentCards": ["year_of_plenty"]}, {"cards": hoard}]))
    };
    assert_eq!(bank(1, 2).listed(0, "playYearOfPlenty"), ["ore+wool", "ore:2"]);
    bank(1, 2).refuses(0, "playYearOfPlenty wool:2", "BANK_SHORT");
    assert_eq!(bank(0, 1).listed(0, "playYearOfPlenty"), ["ore"]);
    assert_eq!(bank(0, 1).play(0, "playYearOfPlenty ore").hand(0), json!({"ore": 1}));
    assert_eq!(bank(0, 0).legal(0), ["endTurn"]);
}

#[test]
fn b55_monopoly_takes_every_opposing_card_of_a_kind_and_none_of_the_banks() {
    let mut game = acting(json!([holding(&["monopoly"]), {"cards": {"ore": 3, "wool": 1}}, {"cards": {"ore": 9}}]));
    game.refuses(0, "playMonopoly paper", "WRONG_CARD_KIND");
    game.play(0, "playMonopoly ore");
    assert_eq!((&game.hand(0)["ore"], game.bank("ore")), (&json!(14), 5));
    assert_eq!((game.hand(1), game.hand(2)), (json!({"wool": 1}), json!({})));
}

#[test]
fn b55_a_monopoly_that_brings_nothing_is_spent() {
    let mut game = acting(json!([holding(&["monopoly"])]));
    assert_eq!(game.listed(0, "playMonopoly").len(), 5);
    assert_eq!(game.play(0, "playMonopoly brick").seat(0)["developmentCards"], json!({}));
}

#[test]
fn b50_b56_victory_point_cards_count_at_once_in_any_number_and_beside_a_played_card() {
    let table = base().option("victoryPoints", 4);
    let mut game = table.position(json!({"rolled": true, "seats": [holding(&["victory_point", "monopoly"])]}));
    game.play(0, "playMonopoly brick").play_with(0, "buyDevelopmentCard", json!({"drawn": "victory_point"}));
    assert_eq!((game.points(0), game.verbs(0).join(" ")), (3, "buyDevelopmentCard endTurn".to_owned()));
    assert_eq!(game.play_with(0, "buyDevelopmentCard", json!({"drawn": "victory_point"})).winners(), Some(vec![0]));
}
