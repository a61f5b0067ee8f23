use hexhall_rule_tests::census::sorted;
use hexhall_rule_tests::{Game, SPECTATOR, json};

use crate::{Knights, acting};

/// Where seat 0 may move its only knight.
pub(crate) fn destinations(game: &Game) -> Vec<String> {
    sorted(game.listed(0, "moveKnight").iter().map(|corners| corners.split_once(' ').unwrap().1))
}

#[test]
fn k29_a_knight_acts_only_if_it_was_active_when_the_turn_began() {
    let mut game = acting(&["line 0,0 2; basic_knight 0,0,N; cards grain:2; game.attacks=1"]);
    game.refuses(0, "moveKnight 0,0,N 1,-1,S", "KNIGHT_NOT_ACTIVE");
    game.refuses(0, "chaseRobber 0,0,N", "KNIGHT_NOT_ACTIVE");
    game.play(0, "activateKnight 0,0,N").refuses(0, "moveKnight 0,0,N 1,-1,S", "TOO_SOON");
    game.refuses(0, "chaseRobber 0,0,N", "TOO_SOON");
    game.round().play(0, "moveKnight 0,0,N 1,-1,S");
    assert_eq!((game.at("1,-1,S").as_str(), game.hand(0)), ("basic_knight 0", json!({"grain": 1})));
    game.play(0, "activateKnight 1,-1,S").refuses(0, "moveKnight 1,-1,S 0,0,N", "TOO_SOON");
}

#[test]
fn k29_promoting_a_knight_just_activated_does_not_let_it_act() {
    let mut game = acting(&["line 0,0 2; basic_knight 0,0,N; cards grain+wool+ore"]);
    game.play(0, "activateKnight 0,0,N").play(0, "promoteKnight 0,0,N");
    game.refuses(0, "moveKnight 0,0,N 1,-1,S", "TOO_SOON");
}

#[test]
fn k29_any_number_of_knights_act_in_their_owners_turn_only() {
    let mut game = acting(&["line 0,0 4; basic_knight+active 0,-1,S 0,0,N", "line 0,1 1; basic_knight+active 0,0,S"]);
    game.refuses(1, "moveKnight 0,0,S 0,1,N", "NOT_YOUR_TURN");
    game.play(0, "moveKnight 0,0,N 1,0,N").play(0, "moveKnight 0,-1,S 0,0,N");
    assert_eq!([game.at("0,-1,S"), game.at("0,0,N"), game.at("1,0,N")], ["", "basic_knight 0", "basic_knight 0"]);
}

#[test]
fn k30_k31_a_knight_passes_own_pieces_and_ends_on_an_empty_corner() {
    let game =
        acting(&["line -1,0 5; basic_knight+active -1,-1,S; settlement -1,0,N; basic_knight 0,0,N", "road 1,0,NE"]);
    assert_eq!(destinations(&game), ["0,-1,S", "1,-1,S", "1,0,N"]);
    game.refuses(0, "moveKnight -1,-1,S -1,-1,S", "MUST_MOVE");
    game.refuses(0, "moveKnight -1,-1,S -1,0,N", "PLACE_OCCUPIED");
    game.refuses(0, "moveKnight -1,-1,S 2,-1,S", "NOT_CONNECTED");
}

#[test]
fn k30_opposing_buildings_and_knights_bar_the_way() {
    for obstacle in ["settlement 0,-1,S", "basic_knight 0,-1,S"] {
        let game = acting(&["line -1,0 4; basic_knight+active -1,-1,S", obstacle]);
        assert_eq!(destinations(&game), ["-1,0,N"]);
        game.refuses(0, "moveKnight -1,-1,S 0,0,N", "NOT_CONNECTED");
    }
}

#[test]
fn k30_a_road_built_this_turn_counts() {
    let mut game = acting(&["road 0,0,NW; basic_knight+active 0,-1,S; cards brick+lumber"]);
    assert_eq!(destinations(game.play(0, "buildRoad 0,0,NE")), ["0,0,N", "1,-1,S"]);
}

#[test]
fn k32_a_knight_displaces_only_a_strictly_weaker_opposing_one() {
    let kinds = ["basic_knight", "strong_knight", "mighty_knight"];
    for (strength, attacker) in kinds.iter().enumerate() {
        for (resistance, defender) in kinds.iter().enumerate() {
            for state in ["", "+active"] {
                let game =
                    acting(&[&format!("road 0,0,NE; {attacker}+active 0,0,N"), &format!("{defender}{state} 1,-1,S")]);
                if strength > resistance {
                    assert_eq!(destinations(&game), ["1,-1,S"]);
                } else {
                    game.refuses(0, "moveKnight 0,0,N 1,-1,S", "KNIGHT_TOO_WEAK");
                }
            }
        }
    }
    let own = acting(&["road 0,0,NE; strong_knight+active 0,0,N; basic_knight 1,-1,S"]);
    own.refuses(0, "moveKnight 0,0,N 1,-1,S", "PLACE_OCCUPIED");
}

#[test]
fn k33_a_displaced_knight_retreats_along_its_own_roads_and_keeps_its_state() {
    let mut game = acting(&[
        "road 0,0,NE; mighty_knight+active 0,0,N",
        "line 1,0 3; settlement 1,0,N; roads 1,-1,S 0,1,N 0,0,S; strong_knight+active 1,-1,S",
        "basic_knight 0,1,N",
    ]);
    game.play(0, "moveKnight 0,0,N 1,-1,S");
    assert_eq!(game.decisions(), ["1 retreat"]);
    assert_eq!(game.legal(1), ["placeKnight 2,-1,S", "placeKnight 2,0,N"]);
    game.play(1, "placeKnight 2,0,N");
    assert_eq!([game.at("1,-1,S"), game.at("2,0,N")], ["mighty_knight 0", "strong_knight 1 active"]);
    assert_eq!(game.decisions(), ["0 act"]);
    assert!(game.end_turn().throw_idle().allows(1, "moveKnight 2,0,N 2,-1,S"));
}

#[test]
fn k33_the_corner_that_the_attacker_left_counts_as_empty() {
    let mut game = acting(&[
        "roads 0,0,N 1,-1,S 0,1,N 0,0,S; strong_knight+active 0,0,N",
        "roads 0,0,S -1,1,N 0,-1,S 0,0,N 1,-2,S; basic_knight 0,0,S",
    ]);
    game.play(0, "moveKnight 0,0,N 0,0,S");
    assert_eq!(game.listed(1, "placeKnight"), ["-1,1,N", "0,-1,S", "0,0,N", "1,-2,S"]);
    assert_eq!(game.play(1, "placeKnight 0,0,N").at("0,0,N"), "basic_knight 1");
}

#[test]
fn k33_a_knight_with_nowhere_to_go_returns_to_supply() {
    let mut game = acting(&[
        "road 0,0,NE; mighty_knight+active 0,0,N",
        "road 1,0,NW 0,1,NW; settlement 1,0,N; strong_knight+active 1,-1,S",
    ]);
    game.play(0, "moveKnight 0,0,N 1,-1,S");
    assert_eq!((game.decisions(), game.supply(1, "strong_knight")), (vec!["0 act".into()], 2));
    assert_eq!(game.at("1,-1,S"), "mighty_knight 0");
}

#[test]
fn k34_a_knight_at_the_robber_chases_it_to_a_number_and_nobody_discards() {
    let mut game = acting(&["basic_knight+active 0,0,N 2,0,N; robber 0,0; game.attacks=1", "city 0,0,S; cards coin:9"]);
    game.refuses(0, "chaseRobber 2,0,N", "NOT_CONNECTED");
    game.play(0, "chaseRobber 0,0,N");
    assert_eq!(game.decisions(), ["0 chase_robber"]);
    game.refuses(0, "moveRobber 0,0 1", "MUST_MOVE");
    game.refuses(0, "moveRobber 1,-1", "PLACE_CLOSED");
    game.play(0, "moveRobber 0,1 1");
    assert_eq!((game.at("0,0,N").as_str(), game.hand(0)), ("basic_knight 0", json!({"coin": 1})));
    assert_eq!((game.board().robber.as_str(), game.decisions()), ("0,1", vec!["0 act".into()]));
}

#[test]
fn k25_k34_a_knight_does_not_make_its_owner_a_victim() {
    let mut game = acting(&["basic_knight+active 0,0,N; game.attacks=1", "basic_knight 0,0,S; cards coin"]);
    game.play(0, "chaseRobber 0,0,N").refuses(0, "moveRobber 0,1 1", "INVALID_VICTIM");
}

#[test]
fn k36_placing_and_moving_a_knight_change_longest_road() {
    let mut game = acting(&["road 0,0,W; cards wool+ore+grain", "line -2,0 7"]);
    assert_eq!(game.play(0, "buildKnight 0,-1,S").holder("longest_road"), None);
    game.play(0, "activateKnight 0,-1,S").round().play(0, "moveKnight 0,-1,S -1,1,N");
    assert_eq!(game.holder("longest_road"), Some(1));
}

#[test]
fn k36_longest_road_is_judged_once_after_the_retreat() {
    let mut game = acting(&[
        "roads -1,1,N 0,-1,S; strong_knight+active -1,1,N",
        "roads 0,-1,S 0,0,N; basic_knight 0,-1,S",
        "roads 0,-1,N 1,-2,S 0,0,N 1,-1,S 1,0,N 2,-1,S",
    ]);
    assert_eq!(game.holder("longest_road"), Some(2));
    assert_eq!(game.play(0, "moveKnight -1,1,N 0,-1,S").holder("longest_road"), Some(2));
    assert_eq!(game.play(1, "placeKnight 0,0,N").holder("longest_road"), None);

    // Seat 0 is whole again only until the displaced knight has come to rest on its road.
    let mut game = acting(&[
        "roads -1,-1,S -1,0,N 0,-1,S 0,0,N 1,-1,S 1,0,N; strong_knight+active -1,-1,S",
        "roads 0,-1,S -1,1,N 0,0,S 0,1,N 1,-1,S; basic_knight 0,-1,S",
    ]);
    assert!(game.play(0, "moveKnight -1,-1,S 0,-1,S").events_of(SPECTATOR, "awardMoved").is_empty());
    assert_eq!(game.clone().play(1, "placeKnight 1,-1,S").holder("longest_road"), None);
    assert_eq!(game.play(1, "placeKnight 0,0,S").holder("longest_road"), Some(0));
}
