use hexhall_rule_tests::census::hex;
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, Knights, Table, json};

const BUILDER: &str = "settlement 2,0,N; cards ore:3+grain:2+wool:3";
const BIDDER: &str = "cards wool:2+grain:2";

fn caravans() -> Table {
    Table::of("caravans", 3)
}

/// Seat 0 has built a city and ended its turn, with these camels on the board.
fn voting(camels: &str) -> Game {
    let mut game = caravans().acting(&[BUILDER, BIDDER, &format!("{BIDDER}; {camels}")]);
    game.play(0, "buildCity 2,0,N").end_turn();
    game
}

fn places_for_the_next(camels: &str) -> Vec<String> {
    voting(camels).play(0, "pass").play(1, "pass").play(2, "pass").listed(0, "placeCamel")
}

#[test]
fn t28_the_oasis_is_in_the_middle_and_the_robber_never_comes_there() {
    let board = caravans().start().board();
    assert_eq!(
        (hex(&board, "0,0").terrain.as_str(), hex(&board, "0,0").number, board.robber.as_str()),
        ("oasis", 0, "")
    );
    caravans().rolling(&[]).roll(7).refuses(0, "moveRobber 0,0", "PLACE_CLOSED");
}

#[test]
fn t29_three_caravans_leave_the_oasis_and_each_goes_on_from_its_head() {
    assert_eq!(places_for_the_next(""), ["-1,0,NE true", "0,1,W", "1,0,NW true"]);
    assert_eq!(places_for_the_next("camel 0,1,W"), ["-1,0,NE true", "-1,2,NE", "-1,2,NW", "1,0,NW true"]);
}

#[test]
fn t29_a_caravan_that_runs_into_another_ends() {
    // The southern one has gone round the hex 0,1, to the corner that it left from.
    let ring = "camel 0,1,W -1,2,NE 0,1,NW; camel+northward 0,2,NW 1,1,W 0,1,NE";
    assert_eq!(places_for_the_next(ring), ["-1,0,NE true", "1,0,NW true"]);
}

#[test]
fn t30_only_a_turn_with_a_new_building_ends_in_a_vote() {
    assert_eq!(voting("").decisions(), ["0 bid"]);
    assert_eq!(caravans().acting(&[BUILDER]).end_turn().decisions(), ["1 roll"]);
}

#[test]
fn t31_a_majority_of_one_places_the_camel_and_all_bids_are_spent() {
    let mut game = voting("");
    game.refuses(0, "bidForCamel ore", "WRONG_CARD_KIND");
    game.play(0, "bidForCamel wool").play(1, "bidForCamel wool:2+grain").play(2, "bidForCamel grain");
    game.play(1, "placeCamel 0,1,W").assert_goods(0, "wool:2").assert_goods(1, "grain");
    assert_eq!((game.at("0,1,W"), game.decisions()), ("camel".to_owned(), vec!["1 roll".to_owned()]));
}

#[test]
fn t31_tx6_bidders_who_agree_outvote_the_highest() {
    let mut game = voting("");
    game.play(0, "bidForCamel wool:3").play(1, "bidForCamel wool:2").play(2, "bidForCamel grain:2");
    game.play(0, "placeCamel 1,0,NW true").play(1, "placeCamel 0,1,W");
    assert_eq!(game.clone().play(2, "placeCamel -1,0,NE true").decisions(), ["0 place_camel"]);
    assert_eq!(game.play(2, "placeCamel 0,1,W").at("0,1,W"), "camel");
    assert!(game.places("proposal").is_empty());
}

#[test]
fn t31_tied_bidders_who_disagree_leave_it_to_the_active_player() {
    let mut game = voting("");
    game.play(0, "pass").play(1, "bidForCamel wool").play(2, "bidForCamel wool");
    assert_eq!(game.play(1, "placeCamel 0,1,W").play(2, "placeCamel 1,0,NW true").decisions(), ["0 place_camel"]);
}

#[test]
fn t32_tx5_camels_score_a_building_between_them_and_double_a_road() {
    assert_eq!(caravans().acting(&["settlement -1,2,N; camel 0,1,W"]).points(0), 1);
    assert_eq!(caravans().acting(&["settlement -1,2,N; camel 0,1,W -1,2,NE"]).points(0), 2);
    let game = caravans().acting(&["line -1,2 4; camel -1,2,NE 0,2,NW"]);
    assert_eq!((game.tally(0, "route_length"), game.holder("longest_road")), (6, Some(0)));
}

#[test]
fn tk7_with_knights_bids_are_brick_and_lumber_and_the_robber_waits() {
    let table = Table::of("cities-knights.caravans", 3);
    let mut game = table.acting(&[&format!("{BUILDER}+brick+lumber")]);
    game.play(0, "buildCity 2,0,N").end_turn().refuses(0, "bidForCamel wool", "WRONG_CARD_KIND");
    assert_eq!(game.play(0, "bidForCamel brick+lumber").hand(0), json!({"wool": 3}));
    assert_eq!(table.rolling(&[]).throw([3, 4], "trade").decisions(), ["0 act"]);
}
