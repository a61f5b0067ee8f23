use super::*;

const FOUR_ROWS: &str = "done 2 ore; done 3 ore; done 4 ore; done 5 ore";

#[test]
fn a23_a24_full_rows_wait_for_the_end_of_the_draft_and_complete_in_the_order_filled() {
    let mut game = table(2).drafting(&[], "factory ore:3; factory wool:2; factory grain:2; active 1");
    game.play(1, "draftTiles 0 ore 3 3").play(0, "draftTiles 1 wool 2 2");
    assert_eq!((tiles(&game, 1, 3), row(&game, 1, 3).completed), (cards("ore:3"), false));
    game.play(1, "draftTiles 2 grain 2 2");
    let completed = |seat, row, color| json!({"seat": seat, "row": row, "color": color});
    assert_eq!(
        game.events_of(SPECTATOR, "rowCompleted"),
        [completed(1, 3, "ore"), completed(0, 2, "wool"), completed(1, 2, "grain")]
    );
    assert_eq!((tiles(&game, 1, 3), row(&game, 1, 3).activated), (cards(""), vec!["ore".to_owned()]));
    assert_eq!(COLORS.map(|color| game.bank(color)), [20; 5]);
}

#[test]
fn ax4_a24_a_row_completed_in_round_3_pays_in_every_round_from_round_4() {
    let mut game = table(2).drafting(&["settlement -1,0,N; row 6 lumber:5"], "factory lumber; round 3");
    assert_eq!(game.play(0, "draftTiles 0 lumber 6 1").hand(0), cards(""));
    for expected in 4..=6 {
        assert_eq!((next_yield(&mut game, 0), round(&game)), (cards("lumber"), expected));
    }
}

#[test]
fn ax8_a25_a_row_is_refilled_only_in_a_new_colour_and_still_counts_once() {
    let seat = "settlement 0,-1,S; done 6 brick; row 6 lumber:5";
    let mut game = table(2).option("crafterRows", 2).drafting(&[seat], "factory brick+lumber");
    game.refuses(0, "draftTiles 0 brick 6 1", "INVALID_ROW");
    game.play(0, "draftTiles 0 lumber 6 1").play(1, "draftTiles - brick");
    assert_eq!(row(&game, 0, 6).activated, ["brick", "lumber"]);
    assert_eq!((game.holder("master_crafter"), next_yield(&mut game, 0)), (None, cards("brick+lumber")));
}

#[test]
fn a25_matching_by_number_closes_an_activated_row_but_never_row_7() {
    let game = table(2).option("productionMatch", "number").drafting(&["done 6 brick; done 7"], "factory ore");
    game.refuses(0, "draftTiles 0 ore 6 1", "INVALID_ROW");
    assert!(game.allows(0, "draftTiles 0 ore 7 1"));
}

#[test]
fn ax5_a26_a_later_completer_of_row_7_becomes_robber_master_and_both_are_immune() {
    let seats =
        ["settlement 1,0,N; done 4 ore; row 7 wool:3+ore:3; robber 1,0", "settlement 1,0,S; done 4 ore; row 7 wool:6"];
    let mut game = table(2).drafting(&seats, "factory grain");
    assert_eq!(game.play(0, "draftTiles 0 grain 7 1").holder("robber_master"), Some(0));
    assert_eq!((game.hand(0), game.points(0)), (cards(""), 1));
    pass_all(&mut game).play_with(
        0,
        "pass",
        json!({"tiles": ["ore", "ore", "ore", "ore", "wool", "ore", "ore", "ore"]}),
    );
    assert_eq!([game.hand(0), game.hand(1)], [cards("ore"), cards("")]);

    game.play(0, "draftTiles 0 ore").play(1, "draftTiles 1 wool 7 1");
    while game.decisions() != ["1 move_or_leave_robber"] {
        game.time_out();
    }
    let before = [0, 1].map(|seat| game.hand(seat)["ore"].as_i64().unwrap_or(0) + 1);
    game.play(1, "pass");
    assert_eq!((round(&game), [0, 1].map(|seat| game.hand(seat)["ore"].as_i64().unwrap())), (3, before));
}

#[test]
fn a25_a26_refilling_row_7_wins_the_robber_back_unless_it_gives_only_immunity() {
    let seats = ["done 7; row 7 wool:6", "done 7; award robber_master"];
    assert_eq!(
        table(2).drafting(&seats, "factory ore").play(0, "draftTiles 0 ore 7 1").holder("robber_master"),
        Some(0)
    );
    let mut game = table(2).option("row7", "immunity_only").drafting(&["row 7 wool:6"], "factory ore");
    assert_eq!(pass_all(game.play(0, "draftTiles 0 ore 7 1")).decisions(), ["0 draft"]);
}

#[test]
fn ax11_a26_a31_the_first_to_fill_is_master_crafter_and_the_last_is_robber_master() {
    let seat = format!("{FOUR_ROWS}; row 7 wool:6");
    let mut game = table(2).drafting(&[&seat, &seat], "factory ore; factory grain; active 1");
    game.play(1, "draftTiles 0 ore 7 1").play(0, "draftTiles 1 grain 7 1");
    assert_eq!([game.holder("master_crafter"), game.holder("robber_master")], [Some(1), Some(0)]);
    assert_eq!([game.points(0), game.points(1)], [0, 2]);
    assert!(row(&game, 0, 7).completed && row(&game, 1, 7).completed);
}

#[test]
fn a31_master_crafter_needs_five_rows_and_never_moves() {
    let holder = |table: Table, seats: &[&str]| {
        table.drafting(seats, "factory ore").play(0, "draftTiles 0 ore 6 1").holder("master_crafter")
    };
    let three = "done 2 ore wool; done 3 ore; done 4 ore; row 6 ore:5";
    assert_eq!(holder(table(2), &[three]), None);
    assert_eq!(holder(table(2).option("crafterRows", 4), &[three]), Some(0));
    let (six, five) =
        (format!("{FOUR_ROWS}; done 7; row 6 ore:5"), format!("{FOUR_ROWS}; done 7; award master_crafter"));
    assert_eq!(holder(table(2), &[&six, &five]), Some(1));
}
