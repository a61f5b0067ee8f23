//! The maps, which are read from the page that prints them.

use std::collections::BTreeSet;

use hexhall_proto::v1 as pb;
use hexhall_rule_tests::census::{assert_map, counted, harbor_kind, harbors, hex, red_numbers_touch, sorted, tokens};
use hexhall_rule_tests::{Table, json};

use crate::areas::area_of;
use crate::{DESERT, FOG_ISLANDS, FOUR_ISLANDS, NEW_SHORES};

const PAGE: &str = include_str!("../../../../docs/rules/seafarers.md");

/// What a rule prints between two pieces of text.
fn printed(rule: &str, from: &str, to: &str) -> &'static str {
    let text = PAGE.split_once(&format!("**{rule}.**")).unwrap().1;
    text.split_once(from).unwrap().1.split_once(to).unwrap().0
}

fn sites(board: &pb::Board) -> Vec<String> {
    sorted(board.harbors.iter().map(|harbor| &harbor.edge))
}

fn pirate(board: &pb::Board) -> &str {
    &board.pieces.iter().find(|piece| piece.piece == "pirate").unwrap().place
}

fn assert_harbour_set(board: &pb::Board) {
    let set = json!({"3:1": board.harbors.len() - 5, "brick": 1, "lumber": 1, "wool": 1, "grain": 1, "ore": 1});
    assert_eq!(counted(board.harbors.iter().map(harbor_kind)), set);
}

fn assert_printed(ruleset: &str, players: i32, rule: &str, target: i32) {
    let game = Table::of(ruleset, players).start();
    let board = game.board();
    assert_map(&board, printed(rule, "```", "```"));
    assert_eq!(board.robber, printed(rule, "\nRobber (", ")"));
    assert_eq!(pirate(&board), printed(rule, ". Pirate (", ")"));
    assert_eq!(game.seat(0)["pointsToWin"], target);
    assert_harbour_set(&board);
    let listed = printed(rule, "Harbours: ", ".\n").replace(['(', ')'], "");
    let has_types = listed.contains("3:1");
    assert_eq!(if has_types { harbors(&board) } else { sites(&board) }, sorted(listed.split("; ")));
}

#[test]
fn s24_s26_s27_s28_new_shores_is_as_printed() {
    assert_printed(NEW_SHORES, 3, "S27", 14);
    assert_printed(NEW_SHORES, 4, "S28", 14);
}

#[test]
fn s24_s28_harbours_without_printed_types_are_shuffled() {
    assert_ne!(
        harbors(&Table::of(NEW_SHORES, 4).start().board()),
        harbors(&Table::of(NEW_SHORES, 4).seed(1).start().board())
    );
}

#[test]
fn s30_s31_s32_the_four_islands_are_as_printed() {
    assert_printed(FOUR_ISLANDS, 3, "S31", 13);
    assert_printed(FOUR_ISLANDS, 4, "S32", 13);
}

#[test]
fn s34_s38_s39_the_fog_islands_are_as_printed() {
    assert_printed(FOG_ISLANDS, 3, "S38", 12);
    assert_printed(FOG_ISLANDS, 4, "S39", 12);
}

#[test]
fn s41_s43_s44_through_the_desert_is_as_printed() {
    assert_printed(DESERT, 3, "S43", 14);
    assert_printed(DESERT, 4, "S44", 14);
}

/// Checks S25 on many variable boards. The main pool is the area of (0,0), and the other pool is the
/// remaining land with the sea hexes in `extra`. Without `extra`, all land is one pool.
fn shuffled(ruleset: &str, players: i32, extra: &[&str]) -> Vec<pb::Board> {
    let fixed = Table::of(ruleset, players).start().board();
    let main = if extra.is_empty() { BTreeSet::new() } else { area_of(&fixed, "0,0") };
    let is_pooled = |hex: &&pb::Hex| {
        hex.number > 0 || extra.contains(&hex.hex.as_str()) || hex.terrain == "desert" && ruleset == NEW_SHORES
    };
    let is_main = |hex: &&pb::Hex| main.contains(&hex.hex) || hex.terrain == "desert";
    let (main, other): (Vec<_>, Vec<_>) = fixed.hexes.iter().filter(is_pooled).partition(is_main);

    let boards: Vec<_> = (0..30)
        .map(|seed| Table::of(ruleset, players).option("board", "variable").seed(seed).start().board())
        .collect();
    for board in &boards {
        for pool in [&main, &other] {
            let laid: Vec<_> = pool.iter().map(|place| hex(board, &place.hex)).collect();
            assert_eq!(counted(laid.iter().map(|hex| &hex.terrain)), counted(pool.iter().map(|hex| &hex.terrain)));
            assert_eq!(tokens(laid), tokens(pool.iter().copied()));
        }
        assert!(
            board
                .hexes
                .iter()
                .all(|hex| (hex.number == 0) == ["sea", "desert", "unexplored"].contains(&hex.terrain.as_str()))
        );
        assert!(!red_numbers_touch(board));
        assert_eq!((sites(board), pirate(board)), (sites(&fixed), pirate(&fixed)));
        assert_eq!(hex(board, &board.robber).number, hex(&fixed, &fixed.robber).number, "on a desert, or on the 12");
        assert_harbour_set(board);
    }
    for place in &fixed.hexes {
        assert_eq!(boards.iter().any(|board| hex(board, &place.hex) != place), is_pooled(&place), "{place:?}");
    }
    assert_ne!(harbors(&boards[0]), harbors(&boards[1]));
    boards
}

#[test]
fn s25_s29_variable_new_shores_shuffles_the_main_island_and_the_outer_pool_apart() {
    shuffled(NEW_SHORES, 3, &["2,-3", "3,-3", "3,-1", "2,1"]);
    let boards = shuffled(NEW_SHORES, 4, &["2,-3", "4,-3", "4,-1", "3,1"]);
    assert!(boards.iter().all(|board| hex(board, &board.robber).terrain == "desert"));
}

#[test]
fn s25_s33_s40_the_four_islands_and_the_fog_islands_shuffle_all_visible_land_as_one_pool() {
    for (ruleset, players) in [(FOUR_ISLANDS, 3), (FOUR_ISLANDS, 4), (FOG_ISLANDS, 3), (FOG_ISLANDS, 4)] {
        shuffled(ruleset, players, &[]);
    }
}

#[test]
fn s25_s45_variable_through_the_desert_keeps_its_deserts_and_puts_no_red_number_on_gold() {
    for board in [shuffled(DESERT, 3, &["3,-1", "2,1"]), shuffled(DESERT, 4, &["3,0", "2,2"])].concat() {
        assert_eq!(board.robber, "0,-2");
        assert!(!board.hexes.iter().any(|hex| hex.terrain == "gold" && matches!(hex.number, 6 | 8)));
    }
}
