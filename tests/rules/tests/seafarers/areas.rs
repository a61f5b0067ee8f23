//! Where a game starts, and what settling elsewhere earns.

use std::collections::BTreeSet;

use hexhall_proto::v1 as pb;
use hexhall_rule_tests::census::sorted;
use hexhall_rule_tests::geometry::{corners_around, corners_of, edges_at, hexes_around};
use hexhall_rule_tests::{Game, SPECTATOR, Table, json};

use crate::{DESERT, FOG_ISLANDS, FOUR_ISLANDS, NEW_SHORES, plenty, staged};

fn group(board: &pb::Board, start: &str, joins: impl Fn(&pb::Hex) -> bool) -> BTreeSet<String> {
    let (mut found, mut pending) = (BTreeSet::new(), vec![start.to_owned()]);
    while let Some(name) = pending.pop() {
        if board.hexes.iter().any(|hex| hex.hex == name && joins(hex)) && found.insert(name.clone()) {
            pending.extend(hexes_around(&name));
        }
    }
    found
}

/// The group of land other than desert that holds a hex.
pub(crate) fn area_of(board: &pb::Board, hex: &str) -> BTreeSet<String> {
    group(board, hex, |hex| hex.number > 0)
}

fn is_land(hex: &pb::Hex) -> bool {
    hex.number > 0 || hex.terrain == "desert"
}

fn corners<'a>(hexes: impl IntoIterator<Item = &'a String>) -> BTreeSet<String> {
    hexes.into_iter().flat_map(|hex| corners_of(hex)).collect()
}

fn corners_where(board: &pb::Board, fits: impl Fn(&pb::Hex) -> bool) -> BTreeSet<String> {
    corners(board.hexes.iter().filter(|hex| fits(hex)).map(|hex| &hex.hex))
}

fn starts(ruleset: &str) -> impl Iterator<Item = Game> {
    let table = move |seed: u64| Table::of(ruleset, 3 + seed as i32 % 2).seed(seed);
    (0..22).map(move |seed| table(seed).option("board", if seed < 2 { "fixed" } else { "variable" }).start())
}

#[test]
fn s26_new_shores_starts_on_the_main_island() {
    for game in starts(NEW_SHORES) {
        assert_eq!(game.listed(0, "buildSettlement"), sorted(corners(&group(&game.board(), "-1,1", is_land))));
    }
    let mut game = Table::of(NEW_SHORES, 3).setup();
    while game.state().in_setup() {
        if game.decisions()[0].ends_with("setup_settlement") {
            game.refuses(game.active(), "buildSettlement 0,-3,N", "PLACE_CLOSED");
        }
        game.time_out();
    }
    assert!((0..3).all(|seat| game.points(seat) == 2));
}

#[test]
fn s30_s34_the_four_islands_and_the_fog_islands_start_on_any_visible_land() {
    for game in starts(FOUR_ISLANDS).take(4).chain(starts(FOG_ISLANDS).take(4)) {
        assert_eq!(game.listed(0, "buildSettlement"), sorted(corners_where(&game.board(), is_land)));
    }
}

#[test]
fn s41_through_the_desert_starts_on_the_main_part() {
    for game in starts(DESERT) {
        assert_eq!(game.listed(0, "buildSettlement"), sorted(corners(&area_of(&game.board(), "-1,1"))));
    }
}

/// The corners at which seat 0, at home on one corner, earns special points by settling.
fn rewarded(ruleset: &str, players: i32, home: &str) -> BTreeSet<String> {
    let table = Table::of(ruleset, players);
    let board = table.setup().board();
    let earns = |corner: &String| {
        let staged = |edge| {
            table.try_position(
                json!({"rolled": true, "seats": [{"settlements": [home], "roads": [edge], "cards": plenty()}]}),
            )
        };
        let mut game = edges_at(corner).into_iter().find_map(|edge| staged(edge).ok()).unwrap();
        let points = game.play(0, format!("buildSettlement {corner}")).points(0);
        assert!(points == 2 || points == 4, "{points} at {corner}");
        points == 4
    };
    let is_free = |corner: &String| corner != home && !corners_around(home).contains(corner);
    corners_where(&board, is_land).into_iter().filter(is_free).filter(earns).collect()
}

#[test]
fn s23_s26_in_new_shores_every_other_island_earns_two_points() {
    for players in [3, 4] {
        let board = Table::of(NEW_SHORES, players).setup().board();
        let main = corners(&group(&board, "-1,1", is_land));
        assert_eq!(rewarded(NEW_SHORES, players, "-1,1,N"), &corners_where(&board, is_land) - &main);
    }
}

#[test]
fn s41_s42_the_strip_is_foreign_and_a_settlement_inside_the_desert_earns_nothing() {
    for players in [3, 4] {
        let board = Table::of(DESERT, players).setup().board();
        let foreign = &corners_where(&board, |hex| hex.number > 0) - &corners(&area_of(&board, "-1,1"));
        assert!(foreign.contains("0,-3,S") && !foreign.contains("1,-3,N"));
        assert_eq!(rewarded(DESERT, players, "-1,1,N"), foreign);
    }
}

#[test]
fn s34_the_fog_islands_have_no_special_points() {
    assert!(rewarded(FOG_ISLANDS, 3, "-1,1,N").is_empty());
}

#[test]
fn s23_only_a_players_first_settlement_in_each_area_earns_whoever_else_is_there() {
    let mut game = staged(
        &Table::of(NEW_SHORES, 3),
        json!({"rolled": true, "seats": [
            {"settlements": ["-1,1,N"], "roads": ["0,-3,NE", "1,-3,NE", "2,-2,NE"], "cards": plenty()},
            {"settlements": ["0,-3,S"]},
        ]}),
    );
    for (action, special, points) in [
        ("buildSettlement 0,-3,N", 2, 4),
        ("buildSettlement 1,-3,N", 2, 5),
        ("buildCity 0,-3,N", 2, 6),
        ("buildSettlement 2,-2,N", 4, 9),
    ] {
        assert_eq!(game.play(0, action).tally(0, "special_points"), special);
        assert_eq!(game.view(SPECTATOR)["seats"][0]["points"], points);
    }
}

#[test]
fn s23_s30_on_the_four_islands_home_is_where_each_player_started() {
    let mut game = Table::of(FOUR_ISLANDS, 3).setup();
    // Seats 0 and 1 face the south-western island across the channel, and seat 1 also starts on it.
    for (seat, corner, piece) in [
        (0, "-1,-1,S", "buildShip -1,0,W"),
        (1, "-2,-1,S", "buildShip -2,0,W"),
        (2, "2,-2,N", "buildRoad 2,-2,NE"),
        (2, "1,1,S", "buildRoad 1,2,W"),
        (1, "-3,3,N", "buildRoad -3,3,NE"),
        (0, "-1,-2,N", "buildRoad -1,-2,NE"),
    ] {
        assert_eq!(
            game.play(seat, format!("buildSettlement {corner}")).play(seat, piece).tally(seat, "special_points"),
            0
        );
    }
    for (seat, ship, corner, special) in [(0, "-2,1,NE", "-1,0,S", 2), (1, "-3,1,NE", "-2,0,S", 0)] {
        game.roll(2).transfer(None, Some(seat), "brick+lumber:2+wool:2+grain").play(seat, format!("buildShip {ship}"));
        assert_eq!(game.play(seat, format!("buildSettlement {corner}")).tally(seat, "special_points"), special);
        game.end_turn();
    }
}
