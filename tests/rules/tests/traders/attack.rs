use hexhall_rule_tests::census::{counted, hex};
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, Knights, SPECTATOR, Table, json};

use crate::{PLENTY, barbarians, gold, set_up, throws};

const SHORES: [(&str, i32); 10] = [
    ("-2,1", 4),
    ("-2,0", 12),
    ("-1,-1", 9),
    ("0,-2", 3),
    ("1,-2", 8),
    ("2,-1", 10),
    ("2,0", 11),
    ("1,1", 5),
    ("0,2", 2),
    ("-1,2", 6),
];
/// The sides of the coastal forest `2,0`, from the north-east.
const SIDES: [&str; 6] = ["2,0,NE", "3,0,W", "2,1,NW", "1,1,NE", "2,0,W", "2,0,NW"];
const CONQUERED: &str = "barbarian 2,0 2,0 2,0";

fn attack() -> Table {
    Table::of("barbarian-attack", 4)
}

fn drawing(card: &str, position: &str) -> Game {
    let mut game = attack().acting(&[&format!("{position}; {PLENTY}")]);
    game.play_with(0, "buyMusterCard", json!({"drawn": card}));
    game
}

/// Seat 3, which has no knights, ends its turn.
fn battle(enemy: &str, sides: &[&[usize]], ties: &[u8], die: u8) -> Game {
    let riders =
        |sides: &&[usize]| format!("rider {}", sides.iter().map(|&side| SIDES[side]).collect::<Vec<_>>().join(" "));
    let mut lines: Vec<_> = sides.iter().map(riders).collect();
    lines.push(enemy.to_owned());
    let mut position = hexhall_rule_tests::stage::position(&lines.iter().map(String::as_str).collect::<Vec<_>>());
    (position["activeSeat"], position["rolled"]) = (3.into(), true.into());
    let mut outcome = throws(ties);
    outcome["then"].as_array_mut().unwrap().extend((die > 0).then(|| json!({"singleDice": [die]})));
    let mut game = attack().position(position);
    game.play_with(3, "endTurn", outcome);
    game
}

fn prisoners(game: &Game) -> Vec<i32> {
    (0..3).map(|seat| game.tally(seat, "prisoners")).collect()
}

#[test]
fn t33_the_numbers_are_fixed_and_the_coast_is_shuffled_by_itself() {
    for seed in 0..5 {
        let board = attack().seed(seed).start().board();
        assert_eq!(SHORES.map(|(name, _)| (name, hex(&board, name).number)), SHORES);
        let coast = counted(SHORES.map(|(name, _)| &hex(&board, name).terrain));
        assert_eq!(coast, json!({"forest": 2, "hills": 2, "pasture": 3, "mountains": 1, "fields": 2}));
        assert_eq!(
            ["0,-1", "1,-1", "-1,0", "0,0", "1,0", "-1,1", "0,1"].map(|name| hex(&board, name).number),
            [4, 5, 6, 10, 8, 9, 3]
        );
        assert_eq!(["-2,2", "2,-2"].map(|name| hex(&board, name).terrain.clone()), ["castle", "desert"]);
    }
}

#[test]
fn t34_two_barbarians_wait_and_everyone_starts_with_a_city() {
    let game = set_up(attack().start());
    assert_eq!(SHORES.map(|(name, _)| barbarians(&game, name)), [0, 1, 0, 0, 0, 0, 0, 0, 1, 0]);
    assert_eq!((game.points(0), game.supply(0, "rider"), gold(&game, 0)), (3, 6, 0));
    assert!(game.seat(0)["cardCount"].as_i64().unwrap() <= 3);
}

#[test]
fn t35_a_seven_robs_any_player() {
    let mut game = attack().rolling(&["", "cards ore", "cards wool:8"]);
    game.roll(7).play(2, "discard wool:4");
    assert_eq!(game.listed(0, "steal"), ["1", "2"]);
    assert_eq!(game.play(0, "steal 1").hand(0), json!({"ore": 1}));
}

#[test]
fn t36_a_new_building_lands_barbarians_on_three_different_numbers() {
    let mut game = attack().acting(&[&format!("settlement 0,0,N; {CONQUERED}; cards ore:3+grain:2")]);
    game.play_with(0, "buildCity 0,0,N", throws(&[4, 7, 4, 11, 5]));
    assert_eq!(["-2,1", "2,0", "1,1"].map(|name| barbarians(&game, name)), [1, 3, 1]);
    assert_eq!(game.hand(0), json!({}));

    let mut last = attack().acting(&[&format!("settlement 0,0,N; {PLENTY}"), "prisoners=29"]);
    last.play_with(0, "buildCity 0,0,N", throws(&[4, 5, 6]));
    assert_eq!(["-2,1", "1,1", "-1,2"].map(|name| barbarians(&last, name)), [1, 0, 0]);
}

#[test]
fn t37_a_conquered_hex_is_barren_and_closed_until_a_barbarian_leaves() {
    let mut game = attack().rolling(&[&format!("settlement 2,1,N 2,0,N; {CONQUERED}; {PLENTY}")]);
    assert_eq!(game.roll(11).hand(0)["lumber"], 6);
    assert_eq!((game.points(0), game.at("2,1,N")), (1, "settlement 0 conquered".to_owned()));
    game.refuses(0, "buildCity 2,1,N", "PLACE_CLOSED");
    game.refuses(0, "buildRoad 2,0,NW", "PLACE_CLOSED");
    game.play_with(0, "buyMusterCard", json!({"drawn": "barbarian_intrigue"})).play(0, "takeBarbarian 2,0");
    assert_eq!(game.points(0), 2);
    assert!(game.allows(0, "buildCity 2,1,N") && game.allows(0, "buildRoad 2,0,NW"));
}

#[test]
fn t38_knighthood_and_the_swift_knight_place_a_knight_at_once() {
    assert_eq!(attack().start().view(SPECTATOR)["decks"], json!({"muster": 26}));
    assert_eq!(drawing("knighthood", "rider -2,2,W").listed(0, "placeRider").len(), 5);
    assert_eq!(drawing("swift_knight", "rider -2,2,W").listed(0, "placeRider").len(), 71);
    assert_eq!(drawing("knighthood", &format!("rider {}", SIDES.join(" "))).decisions(), ["0 act"]);
}

#[test]
fn t38_treason_pays_and_moves_two_barbarians_between_four_hexes() {
    let mut game = drawing("treason", "barbarian 2,0 2,0 1,1");
    game.play(0, "takeBarbarian 2,0").refuses(0, "takeBarbarian 2,0", "PLACE_CLOSED");
    game.play(0, "takeBarbarian 1,1").refuses(0, "placeBarbarian 1,1", "PLACE_CLOSED");
    game.play(0, "placeBarbarian 0,2").play(0, "placeBarbarian -1,2");
    assert_eq!((["2,0", "1,1", "0,2", "-1,2"].map(|name| barbarians(&game, name)), gold(&game, 0)), ([1, 0, 1, 1], 2));
}

#[test]
fn t38_intrigue_takes_a_prisoner_or_draws_again() {
    assert_eq!(drawing("barbarian_intrigue", "barbarian 2,0").play(0, "takeBarbarian 2,0").tally(0, "prisoners"), 1);
    assert!(drawing("barbarian_intrigue", "").deck("muster") <= 24);
}

#[test]
fn t39_a_knight_rides_three_paths_or_five_for_a_grain_and_must_leave_the_castle() {
    let mut game = attack().acting(&["rider -2,0,NW; cards grain", "rider -1,0,NW"]);
    game.end_turn().refuses(0, "moveRider -2,0,NW -1,0,NW", "PLACE_OCCUPIED");
    game.refuses(0, "moveRider -2,0,NW 1,0,NW", "OUT_OF_REACH");
    assert_eq!(game.clone().play(0, "moveRider -2,0,NW -1,0,NE").hand(0), json!({"grain": 1}));
    assert_eq!(game.play(0, "moveRider -2,0,NW 0,0,NE").hand(0), json!({}));
    assert_eq!(game.decisions(), ["1 roll"]);

    let mut game = attack().acting(&["rider -2,2,NE"]);
    game.end_turn().refuses(0, "pass", "MUST_MOVE");
    game.refuses(0, "moveRider -2,2,NE -2,2,NW", "PLACE_CLOSED");
}

#[test]
fn t40_t41_tx7_more_knights_than_barbarians_win_and_share_the_prisoners() {
    assert_eq!(barbarians(&battle(CONQUERED, &[&[0, 2, 3]], &[], 0), "2,0"), 3);
    let game = battle(CONQUERED, &[&[0, 2, 3], &[5]], &[], 1);
    assert_eq!((barbarians(&game, "2,0"), prisoners(&game), game.points(0)), (0, vec![2, 1, 0], 1));
}

#[test]
fn t41_dice_decide_between_equal_claims_and_gold_makes_amends() {
    let game = battle("barbarian 2,0", &[&[0], &[2], &[3]], &[9, 9, 4, 3, 8], 1);
    assert_eq!((prisoners(&game), [0, 1, 2].map(|seat| gold(&game, seat))), (vec![0, 1, 0], [3, 0, 3]));
    let game = battle(CONQUERED, &[&[0, 2], &[3, 5]], &[5, 6], 1);
    assert_eq!((prisoners(&game), gold(&game, 0)), (vec![1, 2, 0], 3));
}

#[test]
fn t42_the_die_takes_the_knights_of_two_opposite_sides() {
    for (die, lost) in [(1, [1, 4]), (5, [0, 3]), (6, [2, 5])] {
        let game = battle("barbarian 2,0", &[&[0, 1, 2, 3, 4, 5]], &[], die);
        assert_eq!((0..6).filter(|&side| game.at(SIDES[side]).is_empty()).collect::<Vec<_>>(), lost);
        assert_eq!((gold(&game, 0), game.supply(0, "rider")), (6, 2));
    }
}
