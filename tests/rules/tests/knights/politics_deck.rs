use hexhall_rule_tests::census::sorted;
use hexhall_rule_tests::geometry::edges_of;
use hexhall_rule_tests::{SPECTATOR, json};

use crate::{Knights, acting};

#[test]
fn k61_the_bishop_robs_each_opponent_at_the_new_hex_once() {
    let mut game =
        acting(&["holds bishop; game.attacks=1", "city 0,0,N 0,1,N; cards coin:9", "settlement -1,1,N; cards ore"]);
    game.play(0, "playBishop 0,0");
    assert_eq!((game.board().robber.as_str(), game.hand(0)), ("0,0", json!({"coin": 1, "ore": 1})));
    assert_eq!(game.decisions(), ["0 act"]);
}

#[test]
fn k61_the_bishop_must_move_the_robber_but_needs_no_victim() {
    let game = acting(&["holds bishop; game.attacks=1; robber 0,0"]);
    game.refuses(0, "playBishop 0,0", "MUST_MOVE");
    assert_eq!(game.listed(0, "playBishop").len(), 18);
}

#[test]
fn k63_the_victim_chooses_the_deserter_and_a_like_knight_may_act_at_once() {
    let mut game = acting(&["line 0,0 2; holds deserter", "mighty_knight+active 1,-1,S; basic_knight 0,0,S"]);
    game.play(0, "playDeserter 1");
    assert_eq!(game.legal(1), ["giveUpKnight 0,0,S", "giveUpKnight 1,-1,S"]);
    let mut basic = game.clone();
    assert_eq!(basic.play(1, "giveUpKnight 0,0,S").play(0, "placeKnight 0,0,N").at("0,0,N"), "basic_knight 0");
    game.play(1, "giveUpKnight 1,-1,S");
    assert_eq!(game.legal(0), ["pass", "placeKnight 0,-1,S", "placeKnight 0,0,N", "placeKnight 1,-1,S"]);
    assert_eq!(game.play(0, "placeKnight 1,-1,S").at("1,-1,S"), "mighty_knight 0 active");
    assert!(game.allows(0, "moveKnight 1,-1,S 0,0,N"));
    assert_eq!(game.supply(1, "mighty_knight"), 2);
}

#[test]
fn k63_without_the_piece_a_basic_knight_takes_the_deserters_place() {
    let mut game = acting(&["line 0,0 2; mighty_knight 1,0,N 2,0,N; holds deserter", "mighty_knight+active 0,0,S"]);
    game.play(0, "playDeserter 1").play(1, "giveUpKnight 0,0,S").play(0, "placeKnight 0,0,N");
    assert_eq!(game.at("0,0,N"), "basic_knight 0 active");
}

#[test]
fn k63_the_removal_stands_if_nothing_can_be_placed() {
    for obstacle in ["", "line 0,0 2; basic_knight 1,0,N 2,0,N"] {
        let mut game = acting(&[&format!("{obstacle}; holds deserter"), "basic_knight 0,0,S"]);
        game.play(0, "playDeserter 1").play(1, "giveUpKnight 0,0,S");
        assert_eq!((game.at("0,0,S").as_str(), game.decisions()), ("", vec!["0 act".into()]));
    }
}

#[test]
fn k63_the_deserter_needs_an_opponent_with_a_knight() {
    let game = acting(&["basic_knight 0,0,N; holds deserter", "basic_knight 0,0,S"]);
    game.refuses(0, "playDeserter 2", "NO_EFFECT");
    game.refuses(0, "playDeserter 0", "INVALID_VICTIM");
}

#[test]
fn k36_k63_longest_road_is_judged_after_the_deserters_replacement() {
    let mut game = acting(&["road 0,0,W; holds deserter", "basic_knight 0,-1,S", "line -2,0 7"]);
    game.play(0, "playDeserter 1").play(1, "giveUpKnight 0,-1,S");
    assert_eq!(game.holder("longest_road"), None);
    assert_eq!(game.clone().play(0, "placeKnight 0,-1,S").holder("longest_road"), None);
    assert_eq!(game.play(0, "pass").holder("longest_road"), Some(2));
}

#[test]
fn k36_k64_the_diplomat_returns_an_opposing_road_to_its_supply() {
    let mut game = acting(&["road 0,1,NW; holds diplomat", "line -2,0 5"]);
    game.play(0, "playDiplomat 0,0,NW");
    assert_eq!((game.at("0,0,NW").as_str(), game.supply(1, "road")), ("", 11));
    assert_eq!((game.holder("longest_road"), game.decisions()), (None, vec!["0 act".into()]));
}

#[test]
fn k64_an_own_road_may_go_to_another_edge_that_is_legal_without_it() {
    let mut game = acting(&["settlement 0,0,N; road 0,0,NE; holds diplomat"]);
    game.play(0, "playDiplomat 0,0,NE");
    assert_eq!(game.legal(0), ["buildRoad 0,0,NW", "buildRoad 1,-1,W", "pass"]);
    assert_eq!(game.clone().play(0, "pass").supply(0, "road"), 15);
    assert_eq!(game.play(0, "buildRoad 0,0,NW").at("0,0,NW"), "road 0");
}

#[test]
fn k36_k64_the_holder_who_replaces_a_road_keeps_a_tied_longest_road() {
    let mut game = acting(&["line -2,0 5; holds diplomat", "line -2,1 4; cards brick+lumber"]);
    game.end_turn().throw_idle().play(1, "buildRoad 0,1,NW").end_turn().throw_idle().end_turn().throw_idle();
    assert!(game.play(0, "playDiplomat -2,0,NW").events_of(SPECTATOR, "awardMoved").is_empty());
    assert_eq!(game.clone().play(0, "buildRoad 0,0,NE").holder("longest_road"), Some(0));
    assert_eq!(game.play(0, "pass").holder("longest_road"), Some(1));
}

#[test]
fn k64_k65_a_road_is_open_at_an_end_without_a_piece_of_its_owner() {
    let open = |own: &str, other: &str| acting(&[&format!("{other}; holds diplomat"), own]).listed(0, "playDiplomat");
    assert_eq!(open("settlement 0,-1,S; line 0,0 3", ""), ["1,0,NW"]);
    assert_eq!(open("line 0,0 3", ""), ["0,0,NW", "1,0,NW"]);
    assert!(open("settlement 0,-1,S 1,0,N; line 0,0 3", "").is_empty());
    assert!(open("city 0,-1,S; basic_knight 1,0,N; line 0,0 3", "").is_empty());
    assert_eq!(open("settlement 0,-1,S; line 0,0 3", "settlement 1,0,N; road 1,0,NE"), sorted(["1,0,NE", "1,0,NW"]));
    assert!(open("settlement 0,-1,S 1,0,N; line 0,0 3", "basic_knight 0,0,N").is_empty());
}

#[test]
fn k65_a_ring_is_open_unless_it_joins_two_pieces_of_its_owner() {
    let ring = |pieces: &str| acting(&["holds diplomat", &format!("road {}; {pieces}", edges_of("0,0").join(" "))]);
    assert_eq!(ring("").listed(0, "playDiplomat"), sorted(edges_of("0,0")));
    assert_eq!(ring("settlement 0,0,N").listed(0, "playDiplomat"), ["0,0,NE", "0,0,NW"]);
    assert_eq!(ring("settlement 0,0,N").play(0, "playDiplomat 0,0,NE").at("0,0,NE"), "");
    assert!(ring("settlement 0,0,N 0,0,S").listed(0, "playDiplomat").is_empty());
    assert!(ring("settlement 0,0,N; basic_knight 0,0,S").listed(0, "playDiplomat").is_empty());
}

#[test]
fn k64_the_diplomat_needs_an_open_road() {
    let game = acting(&["holds diplomat", "line 0,0 3"]);
    game.refuses(0, "playDiplomat 0,0,NE", "ROUTE_NOT_OPEN");
    game.refuses(0, "playDiplomat 0,0,W", "NO_SUCH_PIECE");
}

#[test]
fn k66_intrigue_drives_any_opposing_knight_off_an_own_road() {
    let mut game = acting(&["road 0,0,NE; holds intrigue", "line 1,0 2; mighty_knight+active 1,-1,S"]);
    game.play(0, "playIntrigue 1,-1,S");
    assert_eq!(game.legal(1), ["placeKnight 1,0,N", "placeKnight 2,-1,S"]);
    game.play(1, "placeKnight 1,0,N");
    assert_eq!([game.at("1,-1,S"), game.at("1,0,N")], ["", "mighty_knight 1 active"]);
    assert_eq!(game.decisions(), ["0 act"]);
}

#[test]
fn k36_k66_a_knight_that_cannot_retreat_from_intrigue_is_removed() {
    let mut game = acting(&["line -1,0 6; holds intrigue", "basic_knight 1,-1,S"]);
    game.play(0, "playIntrigue 1,-1,S");
    assert_eq!((game.supply(1, "basic_knight"), game.holder("longest_road")), (2, Some(0)));
}

#[test]
fn k66_intrigue_needs_an_opposing_knight_on_an_own_road() {
    let game = acting(&["road 0,0,NE; basic_knight 0,0,N; holds intrigue", "basic_knight 1,0,N; settlement 1,-1,S"]);
    for corner in ["0,0,N", "1,0,N", "1,-1,S"] {
        game.refuses(0, format!("playIntrigue {corner}"), "NO_SUCH_PIECE");
    }
}

#[test]
fn k67_the_saboteur_halves_the_hands_of_those_with_as_many_points() {
    let mut game = acting(&[
        "defender=2; holds saboteur; cards wool:9",
        "city 0,0,N; wall 0,0,N; cards ore:3+coin:2",
        "defender=1; cards ore:9",
    ]);
    assert_eq!(game.play(0, "playSaboteur").decisions(), ["1 discard"]);
    game.refuses(1, "discard ore:3", "WRONG_CARD_COUNT");
    game.play(1, "discard ore+coin");
    assert_eq!((game.hand(1), game.bank("coin")), (json!({"ore": 2, "coin": 1}), 11));
    assert_eq!((game.hand(0), game.decisions()), (json!({"wool": 9}), vec!["0 act".into()]));
}

#[test]
fn k67_the_saboteur_needs_such_an_opponent_with_two_cards() {
    acting(&["defender=1; holds saboteur", "defender=2; cards ore", "cards ore:8"]).refuses(
        0,
        "playSaboteur",
        "NO_EFFECT",
    );
}

#[test]
fn k68_the_spy_may_take_a_card_which_can_be_played_at_once() {
    let mut game = acting(&["holds spy", "holds spy smith", "holds merchant_fleet"]);
    game.play(0, "playSpy 1");
    assert_eq!(game.legal(0), ["pass", "takeProgressCard smith", "takeProgressCard spy"]);
    game.refuses(0, "takeProgressCard merchant_fleet", "CARD_NOT_HELD");
    assert_eq!(game.clone().play(0, "pass").progress(1), json!({"spy": 1, "smith": 1}));
    game.play(0, "takeProgressCard spy").play(0, "playSpy 2").play(0, "takeProgressCard merchant_fleet");
    assert_eq!(
        [0, 1, 2].map(|seat| game.progress(seat)),
        [json!({"merchant_fleet": 1}), json!({"smith": 1}), json!({})]
    );
}

#[test]
fn k68_the_spy_needs_an_opponent_with_a_card_in_hand() {
    let game = acting(&["holds spy smith", "shows printer"]);
    game.refuses(0, "playSpy 1", "NO_EFFECT");
    game.refuses(0, "playSpy 0", "INVALID_VICTIM");
}

#[test]
fn k69_the_warlord_activates_all_own_knights_and_only_the_earlier_ones_may_act() {
    let mut game = acting(&[
        "line 0,0 4; basic_knight 0,-1,S; strong_knight 0,0,N; basic_knight+active 1,-1,S; holds warlord",
        "basic_knight 0,0,S",
    ]);
    game.play(0, "playWarlord").refuses(0, "moveKnight 0,0,N 1,0,N", "TOO_SOON");
    assert!(game.allows(0, "moveKnight 1,-1,S 1,0,N"));
    game.end_turn();
    assert_eq!(
        ["0,-1,S", "0,0,N", "0,0,S"].map(|at| game.at(at)),
        ["basic_knight 0 active", "strong_knight 0 active", "basic_knight 1"]
    );
}

#[test]
fn k69_the_warlord_needs_an_inactive_knight() {
    acting(&["basic_knight+active 0,0,N; holds warlord", "basic_knight 0,0,S"]).refuses(0, "playWarlord", "NO_EFFECT");
}

#[test]
fn k70_at_a_wedding_each_opponent_with_more_points_gives_two_cards_or_all() {
    let mut game = acting(&["holds wedding", "defender=1; cards ore:2+coin:2", "defender=1; cards wool"]);
    game.play(0, "playWedding").refuses(1, "giveCards ore", "WRONG_CARD_COUNT");
    game.play(1, "giveCards ore+coin").play(2, "giveCards wool");
    assert_eq!(game.hand(0), json!({"ore": 1, "coin": 1, "wool": 1}));
}

#[test]
fn k70_the_wedding_needs_an_opponent_with_more_points_and_a_card() {
    acting(&["holds wedding", "cards ore:2", "defender=1"]).refuses(0, "playWedding", "NO_EFFECT");
    assert_eq!(
        acting(&["holds wedding", "cards ore:3", "defender=1; cards ore:3"]).play(0, "playWedding").awaited(),
        [2]
    );
}
