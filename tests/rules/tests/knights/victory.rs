use hexhall_rule_tests::{SPECTATOR, json};

use crate::{Knights, acting, rolling};

#[test]
fn k77_every_source_of_points_counts_and_all_are_public() {
    let game = acting(&[
        "",
        "settlement -2,0,N; reduced_city -1,0,N; city 0,0,N; trade_metropolis 0,0,N; trade=4; line -2,1 5; defender=3;
         shows printer constitution; merchant 0,0; wall 0,0,N; mighty_knight 1,0,N",
    ]);
    let points = 1 + 1 + 2 + 2 + 2 + 3 + 2 + 1;
    assert_eq!(game.points(1), points);
    assert_eq!(game.view(SPECTATOR)["seats"][1]["points"], points);
}

#[test]
fn k78_thirteen_points_win() {
    let mut game = acting(&["settlement 0,0,N; defender=10; holds merchant; cards ore:3+grain:2"]);
    assert_eq!(game.play(0, "buildCity 0,0,N").winners(), None);
    assert_eq!(game.play(0, "playMerchant 0,0").winners(), Some(vec![0]));
}

#[test]
fn k78_a_point_from_another_players_roll_wins_when_the_own_turn_begins() {
    let mut game = rolling(&["", "defender=12; science=1"]);
    assert_eq!(game.throw_drawing([1, 1], "science", &["printer"]).winners(), None);
    assert_eq!(game.end_turn().winners(), Some(vec![1]));
}

#[test]
fn k77_k78_a_point_lost_before_the_own_turn_does_not_win() {
    let mut game = acting(&["settlement 0,0,S; holds merchant", "settlement 0,0,N; defender=11; merchant 0,0"]);
    assert_eq!((game.play(0, "playMerchant 0,0").end_turn().winners(), game.points(1)), (None, 12));
}

#[test]
fn k78_a_point_from_the_own_roll_wins_before_production() {
    let mut printer = rolling(&["settlement 0,0,N; defender=11; science=2"]);
    printer.throw_drawing([3, 6], "science", &["printer"]);
    let mut defender = rolling(&["settlement 0,0,N; defender=11; basic_knight+active 1,0,N; game.barbarians=6"]);
    defender.throw([3, 6], "ship");
    for game in [printer, defender] {
        assert_eq!((game.winners(), game.hand(0)), (Some(vec![0]), json!({})));
    }
}
