//! Maps as large as the grid allows, and beyond.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use hexhall_bots::Bot;
use hexhall_proto::json::to_value;
use hexhall_rule_tests::geometry::{corners_of, edges_of, ends_of};
use hexhall_rule_tests::{Table, Value, hexes, json, seat};
use hexhall_rules::{EndReason, Viewer};

use crate::{acting, base};

const TERRAINS: [&str; 5] = ["hills", "forest", "pasture", "fields", "mountains"];
const NUMBERS: [u8; 9] = [3, 4, 5, 6, 8, 9, 10, 11, 12];

fn rhombus(columns: RangeInclusive<i32>, rows: RangeInclusive<i32>) -> Table {
    let places = rows.flat_map(|r| columns.clone().map(move |q| format!("{q},{r}")));
    let tile = |(index, hex)| json!({"hex": hex, "terrain": TERRAINS[index % 5], "number": NUMBERS[index % 9]});
    base().board(json!({"hexes": places.enumerate().map(tile).collect::<Vec<_>>()}))
}

#[test]
fn a_map_of_14_by_14_or_more_has_every_corner_and_edge_in_its_place() {
    for (columns, rows) in [(-7..=6, -7..=6), (-6..=7, -6..=7), (-5..=8, -7..=6), (-7..=6, -6..=7), (-7..=8, -7..=7)] {
        let board = rhombus(columns.clone(), rows.clone()).setup().board();
        assert_eq!(board.hexes.len(), columns.count() * rows.count());
        let corners: BTreeSet<_> = board.hexes.iter().flat_map(|hex| corners_of(&hex.hex)).collect();
        let edges: BTreeSet<_> = board.hexes.iter().flat_map(|hex| edges_of(&hex.hex)).collect();
        assert_eq!(corners, board.corners.into_iter().map(|corner| corner.corner).collect());
        assert_eq!(edges, board.edges.iter().map(|edge| edge.edge.clone()).collect());
        for edge in board.edges {
            assert_eq!(BTreeSet::from(ends_of(&edge.edge)), edge.corners.into_iter().collect());
        }
    }
}

#[test]
fn no_rule_reaches_round_from_one_rim_of_the_largest_map_to_another() {
    let table = rhombus(-7..=8, -7..=7);
    let rim = ["-7,-7", "8,-7", "-7,0", "8,0", "-7,7", "8,7"].into_iter().flat_map(corners_of);
    let (all_corners, all_edges) = (table.setup().legal(0).len(), table.setup().board().edges);
    for corner in rim {
        let mut roads: Vec<_> = all_edges.iter().filter(|edge| edge.corners.contains(&corner)).collect();
        roads.sort_by_key(|edge| &edge.edge);
        let mut game = table.setup();
        let mut listed = game.play(0, format!("buildSettlement {corner}")).legal(0);
        listed.sort();
        assert_eq!(listed, roads.iter().map(|edge| format!("buildRoad {}", edge.edge)).collect::<Vec<_>>());
        assert_eq!(game.time_out().legal(1).len(), all_corners - 1 - roads.len(), "beside {corner}");
    }
}

#[test]
fn bots_win_a_game_on_the_largest_map() {
    let mut game = rhombus(-7..=8, -7..=7).setup();
    while let Some(&awaited) = game.awaited().first() {
        let action = Bot::Medium.choose(&game.state().view(Viewer::Seat(seat(awaited))), 1).unwrap();
        game.play(awaited, to_value(&hexhall_wire::action_to(&action)));
    }
    assert_eq!(game.state().ending().unwrap().reason, EndReason::Victory);
}

#[test]
fn a_hex_off_the_grid_is_refused_by_name() {
    let (rim, beyond) = ("INVALID_SANDBOX", "INVALID_PLACE");
    for (q, r, reason) in [(-8, 0, rim), (9, 0, rim), (0, -8, rim), (0, 8, rim), (10, 0, beyond), (0, -99, beyond)] {
        let table = base().board(json!({"hexes": hexes(&format!("r=0 q=0 F4\nr={r} q={q} P5"))}));
        let message = table.refuses(Value::Null, reason);
        assert!(message.contains(&format!("{q},{r}")) && message.contains("q runs from -7 to 8"), "{message}");
    }
    assert!(acting(json!([])).refuses(0, "buildRoad 10,0,W", beyond).contains("10,0,W"));
}
