use hexhall_rule_tests::json;

use crate::{Knights, acting, rolling};

#[test]
fn k25_a_knight_scores_nothing_produces_nothing_and_uses_no_harbour() {
    let mut game = rolling(&["mighty_knight+active -2,0,S; cards wool:2"]);
    game.throw([4, 4], "ship").refuses(0, "tradeWithBank wool:2 ore", "INVALID_TRADE");
    assert_eq!((game.points(0), game.hand(0)), (0, json!({"wool": 2})));
}

#[test]
fn k25_knights_ignore_the_distance_rule_in_both_directions() {
    let mut game =
        acting(&["settlement -1,0,N; line -1,0 4; cards wool:2+ore+brick+lumber+grain", "basic_knight 1,-1,S"]);
    game.play(0, "buildKnight 0,-1,S").play(0, "buildSettlement 0,0,N");
    assert_eq!(game.at("0,0,N"), "settlement 0");
}

#[test]
fn k26_a_new_knight_is_basic_and_inactive_on_an_empty_corner_of_an_own_road() {
    let mut game = acting(&["settlement -1,0,N; line -1,0 4; cards wool+ore", "basic_knight 1,-1,S; line 1,0 2"]);
    assert_eq!(game.listed(0, "buildKnight"), ["-1,-1,S", "0,-1,S", "0,0,N"]);
    game.refuses(0, "buildKnight -1,0,N", "PLACE_OCCUPIED");
    game.refuses(0, "buildKnight 1,-1,S", "PLACE_OCCUPIED");
    game.refuses(0, "buildKnight 1,0,N", "NOT_CONNECTED");
    game.play(0, "buildKnight 0,0,N").refuses(0, "buildKnight 0,-1,S", "NOT_ENOUGH_CARDS");
    assert_eq!((game.at("0,0,N").as_str(), game.hand(0)), ("basic_knight 0", json!({})));
}

#[test]
fn k26_k28_building_needs_a_basic_piece_which_a_promotion_frees() {
    let mut game = acting(&["line 0,0 2; basic_knight 0,-1,S 0,0,N; cards wool:2+ore:2"]);
    game.refuses(0, "buildKnight 1,-1,S", "NO_PIECES_LEFT");
    game.play(0, "promoteKnight 0,0,N").play(0, "buildKnight 1,-1,S");
    assert_eq!((game.supply(0, "basic_knight"), game.supply(0, "strong_knight")), (0, 1));
}

#[test]
fn k27_activation_costs_one_grain_whatever_the_strength_and_lasts() {
    let mut game = acting(&["mighty_knight 0,0,N; line 0,0 2; cards grain:3+wool+ore", "basic_knight 0,0,S"]);
    game.refuses(0, "activateKnight 0,0,S", "NO_SUCH_PIECE");
    game.play(0, "activateKnight 0,0,N").refuses(0, "activateKnight 0,0,N", "NO_EFFECT");
    game.play(0, "buildKnight 1,-1,S").play(0, "activateKnight 1,-1,S").round();
    assert_eq!([game.at("0,0,N"), game.at("1,-1,S")], ["mighty_knight 0 active", "basic_knight 0 active"]);
    assert_eq!(game.hand(0), json!({"grain": 1}));
    acting(&["basic_knight 0,0,N"]).refuses(0, "activateKnight 0,0,N", "NOT_ENOUGH_CARDS");
}

#[test]
fn k28_promotion_keeps_the_corner_and_the_state() {
    let mut game = acting(&["basic_knight+active 0,0,N; basic_knight 0,0,S; cards wool:2+ore:2"]);
    game.play(0, "promoteKnight 0,0,N").play(0, "promoteKnight 0,0,S").end_turn();
    assert_eq!([game.at("0,0,N"), game.at("0,0,S")], ["strong_knight 0 active", "strong_knight 0"]);
    assert_eq!(game.hand(0), json!({}));
}

#[test]
fn k19_k28_a_mighty_knight_needs_politics_level_three() {
    let mut game = acting(&["city 1,0,N; politics=2; strong_knight 0,0,N; cards wool:2+ore:2+coin:3"]);
    game.refuses(0, "promoteKnight 0,0,N", "LEVEL_TOO_LOW");
    game.play(0, "buyImprovement politics").play(0, "promoteKnight 0,0,N").round();
    assert_eq!(game.at("0,0,N"), "mighty_knight 0");
    game.refuses(0, "promoteKnight 0,0,N", "AT_MAXIMUM");
}

#[test]
fn k28_promotion_needs_the_stronger_piece() {
    let game = acting(&["basic_knight 0,0,N; strong_knight 0,0,S 1,0,N; politics=3; cards wool+ore"]);
    game.refuses(0, "promoteKnight 0,0,N", "NO_PIECES_LEFT");
}

#[test]
fn k28_a_knight_is_promoted_once_a_turn_even_a_new_one() {
    let mut game = acting(&["line 0,0 2; politics=3; cards wool:3+ore:3; holds smith"]);
    game.play(0, "buildKnight 0,0,N").play(0, "promoteKnight 0,0,N");
    game.refuses(0, "promoteKnight 0,0,N", "ONCE_PER_TURN");
    game.refuses(0, "playSmith 0,0,N", "ONCE_PER_TURN");
    assert!(game.round().allows(0, "promoteKnight 0,0,N"));
}

#[test]
fn k28_k29_a_promoted_knight_may_act_and_takes_its_limit_along() {
    let mut game = acting(&["line 0,0 2; basic_knight+active 0,0,N; politics=3; cards wool:3+ore:3"]);
    game.play(0, "promoteKnight 0,0,N").play(0, "moveKnight 0,0,N 1,-1,S");
    game.refuses(0, "promoteKnight 1,-1,S", "ONCE_PER_TURN");
    assert!(game.play(0, "buildKnight 0,0,N").allows(0, "promoteKnight 0,0,N"));
}

#[test]
fn k35_a_road_may_run_up_to_an_opposing_knight_but_not_through_it() {
    let mut game = acting(&["road 0,0,NW; cards brick:2+lumber:2", "basic_knight 1,-1,S"]);
    game.play(0, "buildRoad 0,0,NE").refuses(0, "buildRoad 1,0,NW", "NOT_CONNECTED");
    assert!(acting(&["road 0,0,NE; basic_knight 1,-1,S; cards brick+lumber"]).allows(0, "buildRoad 1,0,NW"));
}

#[test]
fn k35_a_knight_alone_does_not_support_a_road() {
    acting(&["basic_knight 0,0,N; cards brick+lumber"]).refuses(0, "buildRoad 0,0,NE", "NOT_CONNECTED");
}

#[test]
fn k35_only_an_opposing_knight_cuts_a_road() {
    assert_eq!(acting(&["line -2,0 7", "basic_knight -1,0,N"]).tally(0, "route_length"), 4);
    assert_eq!(acting(&["line -2,0 7; basic_knight -1,0,N"]).tally(0, "route_length"), 7);
}

#[test]
fn k35_nobody_settles_on_a_knight() {
    let mut game =
        acting(&["line 0,0 2; basic_knight+active 0,0,N; cards brick+lumber+wool+grain", "basic_knight 0,-1,S"]);
    game.refuses(0, "buildSettlement 0,0,N", "PLACE_OCCUPIED");
    game.refuses(0, "buildSettlement 0,-1,S", "PLACE_OCCUPIED");
    assert!(game.play(0, "moveKnight 0,0,N 1,-1,S").allows(0, "buildSettlement 0,0,N"));
}
