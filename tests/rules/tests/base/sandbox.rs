//! Staged positions and fixed outcomes.

use hexhall_rule_tests::geometry::line;
use hexhall_rule_tests::{SPECTATOR, Value, hexes, json};

use crate::{acting, base, rolling};

#[test]
fn a_position_leaves_the_rest_in_the_bank_and_the_deck() {
    let game = base().position(json!({"activeSeat": 1, "rolled": true, "robber": "2,0", "seats": [
        {"cards": {"ore": 3}, "knightsPlayed": 2},
        {"cards": {"ore": 4}, "developmentCards": ["knight"], "roads": ["0,0,NE", "0,2,NE"]},
    ]}));
    assert_eq!((game.bank("ore"), &game.view(SPECTATOR)["decks"]["development"]), (12, &json!(22)));
    assert_eq!((game.decisions(), game.board().robber), (vec!["1 act".to_owned()], "2,0".to_owned()));
    assert!(game.allows(1, "playKnight"), "its cards were bought on an earlier turn");
}

#[test]
fn an_award_goes_to_a_sole_leader_unless_the_position_names_the_holder() {
    let seats = |roads, knights| json!([{"roads": line("-2,0", 5), "knightsPlayed": 3}, {"roads": line("-2,1", roads), "knightsPlayed": knights}]);
    let holders =
        |position| ["longest_road", "largest_army"].map(|award| base().position(Value::clone(position)).holder(award));
    let (led, tied) = (json!({"seats": seats(6, 2)}), json!({"seats": seats(5, 3)}));
    let named = json!({"seats": seats(5, 3), "longestRoad": 1, "largestArmy": 1});
    assert_eq!([&led, &tied, &named].map(holders), [[Some(1), Some(0)], [None, None], [Some(1), Some(1)]]);
    let unearned = json!({"seats": seats(4, 4), "longestRoad": 1, "largestArmy": 0});
    assert_eq!(holders(&unearned), [Some(1), Some(0)], "a position need not be reachable");
    base().refuses(json!({"longestRoad": 5}), "INVALID_SANDBOX");
    base().refuses(json!({"awards": {"harbormaster": 0}}), "INVALID_SANDBOX");
}

#[test]
fn a_position_that_breaks_a_limit_or_the_distance_rule_is_refused() {
    let corners = ["-2,0,N", "-1,0,N", "0,0,N", "1,0,N", "2,0,N", "0,2,N"];
    for (seats, reason) in [
        (json!([{"settlements": corners}]), "NO_PIECES_LEFT"),
        (json!([{"cities": corners[..5]}]), "NO_PIECES_LEFT"),
        (json!([{"roads": ([line("-2,0", 10), line("-2,1", 6)].concat())}]), "NO_PIECES_LEFT"),
        (json!([{"settlements": ["0,0,N"]}, {"cities": ["1,-1,S"]}]), "TOO_CLOSE_TO_BUILDING"),
        (json!([{"settlements": ["0,0,N"], "cities": ["0,0,N"]}]), "PLACE_OCCUPIED"),
        (json!([{"roads": ["0,0,NE"]}, {"roads": ["0,0,NE"]}]), "PLACE_OCCUPIED"),
        (json!([{"settlements": ["4,0,N"]}]), "OFF_BOARD"),
        (json!([{"settlements": ["0,0,NE"]}]), "INVALID_PLACE"),
        (json!([{"cards": {"ore": 10}}, {"cards": {"ore": 10}}]), "INVALID_SANDBOX"),
        (json!([{"cards": {"paper": 1}}]), "INVALID_SANDBOX"),
        (json!([{"cards": {"ore": -1}}]), "INVALID_NUMBER"),
        (json!([{"cards": {"gems": 1}}]), "UNKNOWN_KIND"),
        (json!([{"developmentCards": vec!["monopoly"; 3]}]), "INVALID_SANDBOX"),
        (json!([{"developmentCards": ["knight"], "knightsPlayed": 14}]), "INVALID_SANDBOX"),
        (json!([{"knightsPlayed": -1}]), "INVALID_NUMBER"),
        (json!([{"tallies": {"route_length": 9}}]), "INVALID_SANDBOX"),
        (json!([{}, {}, {}, {}]), "INVALID_SANDBOX"),
    ] {
        base().refuses(json!({"seats": seats}), reason);
    }
    for (position, reason) in [
        (json!({"activeSeat": 3}), "INVALID_SANDBOX"),
        (json!({"activeSeat": -1}), "INVALID_SEAT"),
        (json!({"robber": "3,0"}), "OFF_BOARD"),
        (json!({"pieces": [{"piece": "road", "place": "0,0,N", "owner": 0}]}), "INVALID_SANDBOX"),
        (json!({"pieces": [{"piece": "city", "place": "0,0,N"}]}), "INVALID_SANDBOX"),
        (json!({"pieces": [{"piece": "road", "place": "0,0,NE", "owner": 0, "marks": ["active"]}]}), "INVALID_SANDBOX"),
    ] {
        base().refuses(position, reason);
    }
}

#[test]
fn an_impossible_board_is_refused() {
    let refuses = |hexes: Value, harbors: Value| {
        base().board(json!({"hexes": hexes, "harbors": harbors})).refuses(json!({}), "INVALID_SANDBOX");
    };
    for map in ["", "r=0 q=0 F7", "r=0 q=0 F1", "r=0 q=0 F13", "r=0 q=0 D5", "r=0 q=0 F4\nr=0 q=0 P5", "r=0 q=-8 F4"] {
        refuses(hexes(map), json!([]));
    }
    for harbors in [
        json!([{"edge": "1,0,W"}]),
        json!([{"edge": "3,0,W"}]),
        json!([{"edge": "0,0,W"}, {"edge": "0,0,W"}]),
        json!([{"edge": "0,0,W", "resource": "paper"}]),
    ] {
        refuses(hexes("r=0 q=0 F4 D"), harbors);
    }
}

#[test]
fn a_board_too_small_for_the_rules_never_leaves_a_game_stuck() {
    for map in ["r=0 q=0 F4", "r=0 q=0 D", "r=0 q=0 F4 D"] {
        let Ok(mut game) = base().board(json!({"hexes": hexes(map)})).try_position(Value::Null) else { continue };
        for _ in 0..200 {
            game.time_out();
        }
        assert!(!game.state().in_setup());
    }
}

#[test]
fn an_outcome_that_is_impossible_or_of_no_use_is_refused() {
    let mut game = rolling(json!([{}, {"settlements": ["2,0,N"], "cards": {"ore": 1}}]));
    for dice in [json!([0, 3]), json!([3, 7]), json!([3]), json!([1, 2, 3]), json!([257, 1])] {
        game.refuses_with(0, "roll", json!({"dice": dice}), "IMPOSSIBLE_OUTCOME");
    }
    game.refuses_with(0, "roll", json!({"dice": [1, 1], "stolen": "ore"}), "IMPOSSIBLE_OUTCOME");
    game.refuses_with(0, "roll", json!({"dice": [1, 1], "then": [{"dice": [2, 2]}]}), "IMPOSSIBLE_OUTCOME");
    game.roll(7).refuses_with(0, "moveRobber 2,0 1", json!({"stolen": "wool"}), "IMPOSSIBLE_OUTCOME");
    game.refuses_with(0, "moveRobber 0,-2", json!({"stolen": "ore"}), "IMPOSSIBLE_OUTCOME");

    let game =
        acting(json!([{"cards": {"wool": 1, "grain": 1, "ore": 1}, "developmentCards": ["monopoly", "monopoly"]}]));
    game.refuses_with(0, "buyDevelopmentCard", json!({"drawn": "monopoly"}), "IMPOSSIBLE_OUTCOME");
    game.refuses_with(0, "endTurn", json!({"dice": [1, 1]}), "IMPOSSIBLE_OUTCOME");
}

#[test]
fn a_malformed_action_is_refused_with_the_field_that_is_wrong() {
    let game = acting(json!([{"settlements": ["0,0,N"], "cards": {"brick": 4, "lumber": 1}}]));
    for (action, reason, named) in [
        ("buildRoad", "INVALID_PLACE", "edge"),
        ("buildRoad 0,0,N", "INVALID_PLACE", "edge"),
        ("buildRoad 99999999999,0,NE", "INVALID_PLACE", "edge"),
        ("tradeWithBank brick:-4 ore", "INVALID_NUMBER", "give"),
        ("tradeWithBank brick:4 ore:65537", "INVALID_NUMBER", "take"),
        ("playMonopoly gems", "UNKNOWN_KIND", "resource"),
        ("moveRobber 1,0 -1", "INVALID_SEAT", "victim"),
        ("acceptOffer -1", "INVALID_NUMBER", "offer"),
    ] {
        assert!(game.refuses(0, action, reason).contains(named), "{action}");
    }
    game.refuses(0, "tradeWithBank brick:30000+lumber:30000+wood:30000+Wood:30000 ore", "NOT_ENOUGH_CARDS");
    game.refuses(0, json!({}), "MISSING_ACTION");
}
