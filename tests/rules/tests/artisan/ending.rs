use hexhall_rules::EndReason;

use super::*;

/// A seat that reaches 10 points, less any penalty, with `buildSettlement 0,0,N`.
fn about_to_win(more: &str) -> String {
    format!("{NINE_POINTS}; cards {SETTLEMENT}; {more}")
}

fn result(game: &Game) -> Option<(EndReason, Vec<usize>)> {
    game.state().ending().map(|ending| ending.reason).zip(game.winners())
}

#[test]
fn a33_the_score_is_buildings_and_awards_less_overflow_and_may_be_negative() {
    let seats = ["settlement 0,0,N; city 2,0,N; award master_crafter; award robber_master; overflow=2", "overflow=3"];
    let points = |penalty: i32| {
        let game = table(2).option("overflowPenalty", penalty).building(&seats, "");
        [game.points(0), game.points(1)]
    };
    assert_eq!([0, 1, 2].map(points), [[5, 0], [3, -3], [1, -6]]);
}

#[test]
fn a34_a_build_that_reaches_the_target_wins_at_once() {
    let mut game = table(2).building(&[&about_to_win("")], "");
    assert_eq!(result(game.play(0, "buildSettlement 0,0,N")), Some((EndReason::Victory, vec![0])));
    let mut game = table(2).option("victoryPoints", 11).building(&[&about_to_win("")], "");
    assert_eq!(game.play(0, "buildSettlement 0,0,N").winners(), None);
}

#[test]
fn a34_a_completed_row_that_reaches_the_target_wins_before_the_next_is_resolved() {
    let seats = ["row 2 wool", &format!("{NINE_POINTS}; row 2 ore")];
    let mut game = table(2).option("crafterRows", 1).drafting(&seats, "factory ore; factory wool; active 1");
    assert_eq!(game.play(1, "draftTiles 0 ore 2 1").winners(), None);
    assert_eq!(game.play(0, "draftTiles 1 wool 2 1").winners(), Some(vec![1]));
    assert!(!row(&game, 0, 2).completed);
}

#[test]
fn a34_with_the_check_at_the_end_of_the_round_a_later_builder_can_overtake() {
    let rival = "city 2,0,N 0,-1,S -1,1,S 1,1,S; award master_crafter; cards brick+lumber+wool+grain";
    let mut game = table(2).option("winCheck", "round_end").building(&[&about_to_win(""), rival], "");
    game.play(0, "buildSettlement 1,-1,N").play(0, "pass").play(1, "buildSettlement 0,1,N");
    assert_eq!((game.points(0) >= 10, game.winners()), (true, None));
    assert_eq!(result(game.play(1, "pass")), Some((EndReason::Victory, vec![1])));
}

#[test]
fn ax13_a35_overflow_counts_against_the_target_unless_it_is_due_only_at_the_round_limit() {
    let seat = about_to_win("overflow=1");
    let mut game = table(2).building(&[&seat], "");
    assert_eq!(pass_all(game.play(0, "buildSettlement 0,0,N")).winners(), None);
    let mut game = table(2).option("penaltyTiming", "round_limit_only").building(&[&seat], "");
    assert_eq!(game.play(0, "buildSettlement 0,0,N").winners(), Some(vec![0]));
}

#[test]
fn a36_the_game_ends_after_the_building_of_round_8() {
    let seats = ["settlement 0,0,N", "city 2,0,N"];
    assert_eq!(pass_all(&mut table(2).building(&seats, "round 7")).winners(), None);
    assert_eq!(result(pass_all(&mut table(2).building(&seats, "round 8"))), Some((EndReason::RoundLimit, vec![1])));
    assert_eq!(pass_all(&mut table(2).option("rounds", 9).building(&seats, "round 8")).winners(), None);
}

#[test]
fn a35_a36_the_net_score_decides_then_different_rows_then_least_overflow_and_then_the_win_is_shared() {
    let winners = |first: &str, second: &str| {
        let table = table(3).option("penaltyTiming", "round_limit_only");
        pass_all(&mut table.building(&[first, second, ""], "round 8")).winners().unwrap()
    };
    assert_eq!(winners("city 0,0,N; overflow=2; done 2 ore", "settlement 2,0,N"), [1]);
    assert_eq!(winners("settlement 0,0,N; done 2 ore wool grain", "city 2,0,N; overflow=1; done 2 ore; done 7"), [1]);
    assert_eq!(winners("city 0,0,N; overflow=1", "settlement 2,0,N"), [1]);
    assert_eq!(winners("settlement 0,0,N", "settlement 2,0,N"), [0, 1]);
}
