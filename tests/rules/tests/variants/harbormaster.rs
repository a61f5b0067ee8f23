//! Harbours serve (0,-2,N) and (0,-3,S), (2,-1,N) and (3,-2,S), (3,-1,S) and (2,1,N); on the base
//! game's board also (1,2,N), (0,3,N) and (-3,3,N).

use hexhall_rule_tests::stage::{Stage, position};
use hexhall_rule_tests::{Table, json};

use crate::{knights, roll_with};

fn harbormaster() -> Table {
    Table::of("base", 3).option("harbormaster", true)
}

#[test]
fn t7_three_harbour_points_take_the_award_and_the_target_rises_by_one() {
    let mut game = harbormaster().acting(&["settlement 0,-2,N 2,-1,N; city 0,0,N; cards grain:2+ore:3"]);
    assert_eq!((game.holder("harbormaster"), game.points(0)), (None, 4));
    game.play(0, "buildCity 0,-2,N");
    assert_eq!((game.holder("harbormaster"), game.points(0)), (Some(0), 7));
    assert_eq!(game.seat(1)["pointsToWin"], 11);
}

#[test]
fn t7_another_player_needs_strictly_more() {
    let challenger = "city 1,2,N; road 0,3,NW; cards brick+lumber+wool+grain:3+ore:3";
    let mut game = harbormaster().acting(&[challenger, "city 0,-2,N; settlement 2,-1,N"]);
    assert_eq!(game.play(0, "buildSettlement 0,3,N").holder("harbormaster"), Some(1));
    assert_eq!(game.play(0, "buildCity 0,3,N").holder("harbormaster"), Some(0));
}

#[test]
fn tk3_a_metropolis_counts_like_any_city_and_the_target_is_14() {
    let table = knights(3).option("harbormaster", true);
    let game = table.acting(&["city 0,-2,N; science_metropolis 0,-2,N; science=4"]);
    assert_eq!((game.holder("harbormaster"), &game.seat(0)["pointsToWin"]), (None, &14.into()));
}

#[test]
fn t7_tk3_after_a_pillage_the_award_stays_passes_or_is_set_aside_like_longest_road() {
    let holder_after_pillage = |holder: &str, other: &str| {
        let table = Table::of("cities-knights", 3).option("harbormaster", true);
        let harbors = ["0,-2,NW", "2,-1,NE", "3,0,W", "1,2,NW", "0,3,NW", "-3,3,NE"];
        let mut board = crate::island("D");
        board["harbors"] = harbors.iter().map(|edge| json!({"edge": edge})).collect();
        let mut position = position(&[holder, other, "game.barbarians=6"]);
        position["awards"]["harbormaster"] = 0.into();
        let mut game = table.board(board).position(position);
        roll_with(&mut game, 2, "ship").play(0, "loseCity 0,-2,N").holder("harbormaster")
    };
    let (three, four) = ("city 0,-2,N; settlement 2,-1,N", "city 0,-2,N 2,-1,N");
    let rival = "settlement 1,2,N 0,3,N -3,3,N";
    assert_eq!(holder_after_pillage(three, ""), None);
    assert_eq!(holder_after_pillage(three, rival), Some(1));
    assert_eq!(holder_after_pillage(four, rival), Some(0));
}
