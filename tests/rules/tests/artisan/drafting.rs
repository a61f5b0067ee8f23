use super::*;

const AX2: &str = "factory brick:3+lumber; factory ore";

#[test]
fn a15_each_factory_gets_four_tiles_from_the_bag_in_order_and_the_centre_none() {
    let mut game = table(2).building(&[], "active 1");
    game.play_with(1, "pass", json!({"tiles": ["ore", "ore", "ore", "wool", "grain", "grain", "grain", "grain"]}));
    let workshop = workshop(&game);
    assert_eq!([0, 1].map(|index| json!(workshop.factories[index].tiles)), [cards("ore:3+wool"), cards("grain:4")]);
    assert_eq!(factory_sizes(&game), [4; 5]);
    assert!(workshop.center.is_empty());
    assert_eq!(COLORS.map(|color| game.bank(color)).iter().sum::<i32>(), 80);
}

#[test]
fn a6_a15_the_fill_draws_each_tile_in_the_bag_alike() {
    let game = table(2).building(&["row 12 ore:11; row 11 ore:4"], "active 1");
    let ore = |seed| 5 - game.clone().reseed(seed).play(1, "pass").bank("ore");
    // 5 of the 85 tiles are ore: 118 are expected in 100 fills of 20, with a deviation of 9.
    assert!((85..=150).contains(&(0..100).map(ore).sum::<i32>()));
}

#[test]
fn ax10_a15_a_short_bag_leaves_the_last_factories_short() {
    let game = table(2).producing(&["cards brick:20+lumber:20+wool:20+grain:17+ore:17"]);
    assert_eq!(factory_sizes(&game), [4, 2, 0, 0, 0]);
}

#[test]
fn a15_an_empty_bag_skips_the_draft_and_the_round_still_counts() {
    let mut game = table(2).option("rounds", 2).producing(&["cards brick:20+lumber:20+wool:20+grain:20+ore:20"]);
    assert_eq!(game.decisions(), ["0 build"]);
    assert!(pass_all(&mut game).winners().is_some());
}

#[test]
fn a16_the_marker_holder_starts_and_play_goes_clockwise_without_passing() {
    let mut game = table(3).producing(&["", "", "award first_player"]);
    assert_eq!(game.verbs(2), ["draftTiles"]);
    assert_eq!([(); 4].map(|()| (game.awaited()[0], game.time_out()).0), [2, 0, 1, 2]);
}

#[test]
fn a16_only_a_colour_that_lies_at_a_source_can_be_taken() {
    let game = table(2).drafting(&[], AX2);
    for action in ["draftTiles 0 ore", "draftTiles 2 ore", "draftTiles 9 ore", "draftTiles - brick"] {
        game.refuses(0, action, "NO_SUCH_TILES");
    }
    game.refuses(1, "draftTiles 0 brick", "NOT_YOUR_TURN");
}

#[test]
fn ax2_a16_a18_a19_tiles_go_to_a_row_to_the_hand_or_to_both_and_the_rest_to_the_centre() {
    for (action, in_row, in_hand) in [("4 3", "brick:3", ""), ("", "", "brick:3"), ("4 2", "brick:2", "brick")] {
        let mut game = table(2).drafting(&[], AX2);
        game.play(0, format!("draftTiles 0 brick {action}"));
        assert_eq!((tiles(&game, 0, 4), game.hand(0)), (cards(in_row), cards(in_hand)));
        assert_eq!((json!(workshop(&game).center), factory_sizes(&game)[0]), (cards("lumber"), 0));
        assert_eq!(game.tally(0, "overflow"), 0);
    }
}

#[test]
fn a17_the_first_to_take_from_the_centre_gains_the_marker_for_building_and_the_next_draft() {
    let mut game = table(3).drafting(&[], "factory ore+wool+grain+brick");
    game.play(0, "draftTiles 0 ore").play(1, "draftTiles - wool");
    assert_eq!((game.holder("first_player"), game.points(1)), (Some(1), 0));
    game.play(2, "draftTiles - grain").play(0, "draftTiles - brick");
    assert_eq!(game.decisions(), ["1 build"]);
    assert_eq!(pass_all(&mut game).decisions(), ["1 draft"]);
}

#[test]
fn a17_a_holder_who_takes_first_keeps_the_marker_as_when_nobody_takes() {
    let mut game = table(2).drafting(&[], "center ore+wool");
    assert_eq!(game.play(0, "draftTiles - ore").play(1, "draftTiles - wool").holder("first_player"), Some(0));
    let mut game = table(2).drafting(&["", "award first_player"], "factory ore:4");
    assert_eq!(game.play(0, "draftTiles 0 ore").decisions(), ["1 build"]);
}

#[test]
fn a18_tiles_in_a_row_pay_for_nothing_and_tiles_in_hand_fill_no_row() {
    let game = table(2).building(&["cards brick+lumber+wool; row 4 grain:3"], "");
    game.refuses(0, "buildSettlement 0,0,N", "NOT_ENOUGH_CARDS");
    table(2).drafting(&["cards ore:3"], AX2).refuses(0, "draftTiles 1 ore 4 2", "WRONG_CARD_COUNT");
}

#[test]
fn a19_the_count_is_from_one_to_what_is_taken_and_fits() {
    let game = table(2).drafting(&[], AX2);
    for action in ["4 0", "4 4", "2 3", "- 1"] {
        game.refuses(0, format!("draftTiles 0 brick {action}"), "WRONG_CARD_COUNT");
    }
    // To hand, 2 ways into row 2 and 3 into each of the ten others.
    assert_eq!(game.listed(0, "draftTiles").iter().filter(|action| action.starts_with("0 brick")).count(), 33);
}

#[test]
fn ax6_a19_tiles_beyond_the_free_space_overflow_unless_the_rule_is_lenient() {
    for (rule, hand, overflow, bag) in [("strict", "", 2, 16), ("lenient", "brick:2", 0, 14)] {
        let mut game = table(2).option("overflowRule", rule).drafting(&["row 4 brick:3"], AX2);
        game.play(0, "draftTiles 0 brick 4 1");
        assert_eq!((tiles(&game, 0, 4), game.hand(0)), (cards("brick:4"), cards(hand)));
        assert_eq!((game.tally(0, "overflow"), game.bank("brick")), (overflow, bag));
    }
}

#[test]
fn a19_splitting_does_not_save_what_would_not_have_fitted() {
    let mut game = table(2).drafting(&[], AX2);
    game.play(0, "draftTiles 0 brick 2 1");
    assert_eq!((tiles(&game, 0, 2), game.hand(0), game.tally(0, "overflow")), (cards("brick"), cards("brick"), 1));
}

#[test]
fn a20_rows_may_share_a_colour_that_no_hex_has_and_row_7_takes_a_mix() {
    let game = table(2).drafting(&["row 3 ore; row 7 wool:2"], AX2);
    assert_eq!(tiles(game.clone().play(0, "draftTiles 1 ore 9 1"), 0, 9), cards("ore"));
    assert_eq!(tiles(game.clone().play(0, "draftTiles 1 ore 3 1"), 0, 3), cards("ore:2"));
    assert_eq!(tiles(game.clone().play(0, "draftTiles 1 ore 7 1"), 0, 7), cards("wool:2+ore"));
}

#[test]
fn a21_a22_a23_a_full_row_or_one_that_the_game_lacks_takes_nothing() {
    let game = table(2).option("maxRow", 10).drafting(&["row 2 brick:2; row 7 wool:7"], AX2);
    for action in ["0 brick 2 1", "1 ore 2 1", "1 ore 7 1", "1 ore 11 1", "1 ore 1 1"] {
        game.refuses(0, format!("draftTiles {action}"), "INVALID_ROW");
    }
    table(2).option("row7", "off").drafting(&[], AX2).refuses(0, "draftTiles 1 ore 7 1", "INVALID_ROW");
}

#[test]
fn ax7_a22_a_pivot_returns_the_rows_tiles_to_the_bag_as_its_option_says() {
    let staged = |pivot| table(2).option("pivot", pivot).drafting(&["row 6 brick:4"], "factory lumber:2+ore");
    for (pivot, overflow) in [("free", 0), ("penalised", 4)] {
        let mut game = staged(pivot);
        assert_eq!(game.bank("brick"), 16);
        game.play(0, "draftTiles 0 lumber 6 2");
        assert_eq!((game.bank("brick"), tiles(&game, 0, 6)), (20, cards("lumber:2")));
        assert_eq!(game.tally(0, "overflow"), overflow);
    }
    staged("off").refuses(0, "draftTiles 0 lumber 6 2", "INVALID_ROW");
}

#[test]
fn a22_a_pivoted_row_counts_as_empty() {
    let mut game = table(2).drafting(&["row 3 ore:2"], AX2);
    game.play(0, "draftTiles 0 brick 3 3");
    assert_eq!((tiles(&game, 0, 3), game.tally(0, "overflow")), (cards("brick:3"), 0));
}

#[test]
fn a23_unfinished_rows_keep_their_tiles_into_the_next_round() {
    let mut game = table(2).drafting(&[], "factory ore:4");
    pass_all(game.play(0, "draftTiles 0 ore 5 4"));
    assert_eq!((round(&game), tiles(&game, 0, 5)), (2, cards("ore:4")));
}
