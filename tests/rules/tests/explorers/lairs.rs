use hexhall_rule_tests::census::{hex, sorted};
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, Knights, SPECTATOR, Table, json};

use crate::{Explorers, sailing, sea};

fn lair() -> Table {
    sea(&["2,-1 gold"])
}

/// Seat 0 has landed the third crew, beside those of these seats.
#[track_caller]
fn captured(table: &Table, crews: [u8; 3]) -> Game {
    let [own, second, third] = crews.map(|count| format!("crews 2,-1 {count}"));
    sailing(table, &[&format!("vessel 1,0,NW crew; {own}"), &second, &third]).play(0, "landCrew 0 2,-1").clone()
}

fn steps(game: &Game) -> [i32; 3] {
    [0, 1, 2].map(|seat| game.tally(seat, "lairs_mission"))
}

#[test]
fn e31_a_marker_is_worth_its_present_step_and_the_leader_one_more() {
    for (mission, points) in
        [("lairs", &[1, 1, 2, 2, 2, 3, 3][..]), ("fish", &[1, 1, 2, 2, 2, 3, 3]), ("spice", &[1, 1, 2, 2, 3, 3])]
    {
        assert_eq!(sea(&[]).acting(&[]).holder(&format!("{mission}_leader")), None);
        for (step, points) in (1..).zip(points) {
            assert_eq!(sea(&[]).acting(&[&format!("{mission}_mission={step}")]).points(0), points + 1);
        }
    }
}

#[test]
fn e32_up_to_three_crews_of_any_owners_land_on_a_lair_and_cannot_be_taken_back() {
    let mut game =
        sailing(&lair(), &["vessel 1,0,NW crew crew; vessel 2,0,NE crew; vessel 0,0,NE crew", "crews 2,-1 1"]);
    game.refuses(0, "landCrew 2 2,-1", "OUT_OF_REACH");
    game.play(0, "landCrew 0 2,-1").refuses(0, "loadCargo 0 2,-1", "NO_SUCH_CARGO");
    assert_eq!(steps(game.clone().end_turn()), [0, 0, 0]);
    game.play(0, "landCrew 0 2,-1").refuses(0, "landCrew 1 2,-1", "NO_ROOM");
    game.refuses(0, "loadCargo 0 2,-1", "NO_SUCH_CARGO");
    assert_eq!((steps(&game), hex(&game.board(), "2,-1").number), ([0, 0, 0], 0));
}

#[test]
fn e33_ex3_a_tie_goes_to_the_player_with_more_crews() {
    let mut game = captured(&lair(), [0, 2, 0]);
    game.play_with(0, "endTurn", json!({"singleDice": [4, 3], "number": 5}));
    game.assert_goods(0, "gold:2").assert_goods(1, "gold:2").assert_goods(2, "");
    assert_eq!((steps(&game), sorted(game.site("2,-1").crews), game.stock(1)[2]), ([1, 2, 0], sorted([0, 1]), 8));
    assert_eq!((hex(&game.board(), "2,-1").number, game.decisions()), (5, vec!["1 roll".into()]));
}

#[test]
fn e33_the_highest_die_plus_crews_is_the_hero_and_those_still_tied_roll_again() {
    assert_eq!(steps(captured(&lair(), [0, 2, 0]).cast("endTurn", &[5, 3])), [2, 1, 0]);
    assert_eq!(steps(captured(&lair(), [0, 1, 1]).cast("endTurn", &[2, 6, 6, 3, 3, 1, 2])), [1, 1, 2]);
}

#[test]
fn e33_a_sole_participant_is_the_hero_without_rolling() {
    let mut game = captured(&lair(), [2, 0, 0]);
    assert!(game.end_turn().assert_goods(0, "gold:2").events_of(SPECTATOR, "dieRolled").is_empty());
    assert_eq!((steps(&game), game.site("2,-1").crews), ([2, 0, 0], vec![0, 0]));
}

#[test]
fn e31_e33_the_active_player_advances_first_and_so_leads_among_equals() {
    let mut game =
        sailing(&lair(), &["vessel 1,0,NW crew; lairs_mission=1", "crews 2,-1 1; lairs_mission=1", "crews 2,-1 1"]);
    game.play(0, "landCrew 0 2,-1").cast("endTurn", &[1, 1, 6]);
    assert_eq!((steps(&game), game.holder("lairs_leader")), ([2, 2, 2], Some(0)));
}

#[test]
fn e6_e33_a_lair_wins_the_game_for_the_active_player_at_once_and_for_others_on_their_turn() {
    let table = lair().option("victoryPoints", 3);
    let mut own = sailing(&table, &["settlement -2,0,N; vessel 1,0,NW crew; crews 2,-1 2"]);
    assert_eq!(own.play(0, "landCrew 0 2,-1").end_turn().winners(), Some(vec![0]));
    let mut other = sailing(&table, &["vessel 1,0,NW crew", "", "settlement -2,0,N; crews 2,-1 2"]);
    assert_eq!(other.play(0, "landCrew 0 2,-1").cast("endTurn", &[1, 6]).winners(), None);
    assert_eq!(other.roll(2).end_turn().winners(), Some(vec![2]));
}

#[test]
fn e33_several_lairs_are_resolved_in_the_order_of_their_capture() {
    let seat = "vessel 2,0,NW crew crew; crews 2,-1 2; crews 3,-1 2";
    for order in [["2,-1", "3,-1"], ["3,-1", "2,-1"]] {
        let mut game = sailing(&sea(&["2,-1 gold", "3,-1 gold"]), &[seat]);
        order.iter().for_each(|lair| _ = game.play(0, format!("landCrew 0 {lair}")));
        assert_eq!(game.end_turn().events_of(0, "hexLaid").iter().map(|laid| &laid["hex"]).collect::<Vec<_>>(), order);
        assert_eq!(steps(&game), [4, 0, 0]);
    }
}

#[test]
fn e34_survivors_block_nothing_and_are_picked_up_by_their_owner() {
    let mut game = sailing(&lair(), &["vessel 1,0,NW crew; vessel 2,0,NE settler; crews 2,-1 1", "crews 2,-1 1"]);
    game.play(0, "landCrew 0 2,-1")
        .cast("endTurn", &[6, 1])
        .roll(12)
        .end_turn()
        .roll(12)
        .end_turn()
        .roll(12)
        .play(0, "setSail");
    game.play(0, "landSettler 1 2,0,N").play(0, "loadCargo 0 2,-1").refuses(0, "loadCargo 0 2,-1", "NO_SUCH_CARGO");
    assert_eq!((game.vessel(0, 0).cargo, game.site("2,-1").crews), (vec!["crew".into()], vec![1]));
    assert!(!game.allows(0, "landCrew 0 2,-1"));
}

#[test]
fn e35_the_six_lair_tokens_are_each_used_once() {
    let possible = |game: &Game| {
        (2..=12)
            .filter(|number| game.clone().try_play(0, "endTurn", json!({"number": number})).is_ok())
            .collect::<Vec<_>>()
    };
    assert_eq!(possible(&captured(&lair(), [2, 0, 0])), [2, 3, 5, 6, 8, 11]);
    assert_eq!(possible(&captured(&lair().option("lairNumbers", "4, 4, 9, 9, 10, 12"), [2, 0, 0])), [4, 9, 10, 12]);

    let mut game = sailing(&sea(&["2,-1 gold", "3,-1 gold"]), &["vessel 2,0,NW crew crew; crews 2,-1 2; crews 3,-1 2"]);
    game.play(0, "landCrew 0 2,-1").play_with(0, "endTurn", json!({"number": 5}));
    game.roll(2).end_turn().roll(2).end_turn().roll(2).play(0, "setSail").play(0, "landCrew 0 3,-1");
    assert_eq!(possible(&game), [2, 3, 6, 8, 11]);
}
