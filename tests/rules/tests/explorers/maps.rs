use hexhall_proto::v1 as pb;
use hexhall_rule_tests::census::{counted, hex, sorted};
use hexhall_rule_tests::{Table, Value, hexes, json};

use crate::scenario;

const LAND_HO: &str = "r=-3 q=0 M11 F9\nr=-2 q=-1 G3 P8\nr=-1 q=-2 H4 P10\nr=0 q=-3 P6 M12 F8\nr=1 q=-3 G10 P4\nr=2 q=-3 F11 H6\nr=3 q=-3 M3 F5";
const LAIRS: &str = "r=-3 q=0 P11 F9\nr=-2 q=-1 G3 P8\nr=-1 q=-2 H4 M10\nr=0 q=-3 P6 M12 F8\nr=1 q=-3 G10 P4\nr=2 q=-3 F11 M6\nr=3 q=-3 H3 F5";

/// The starting island of a board, in the form of [`hexes`].
fn island(board: &pb::Board) -> Vec<Value> {
    let laid = |known: &Value| {
        let laid = hex(board, known["hex"].as_str().unwrap());
        json!({"hex": laid.hex, "terrain": laid.terrain, "number": laid.number})
    };
    hexes(LAND_HO).as_array().unwrap().iter().map(laid).collect()
}

/// Expects the island to be shuffled from these terrains, under the printed numbers and with pasture in the west.
#[track_caller]
pub(crate) fn assert_shuffled(table: &Table, terrains: &Value) {
    let islands = [1, 2, 3].map(|seed| island(&table.clone().seed(seed).start().board()));
    assert!(islands[0] != islands[1] && islands[1] != islands[2]);
    for mut island in islands {
        assert!(
            island
                .iter()
                .zip(hexes(LAND_HO).as_array().unwrap())
                .all(|(laid, printed)| laid["number"] == printed["number"])
        );
        assert_eq!(island.remove(6), json!({"hex": "-3,0", "terrain": "pasture", "number": 6}));
        assert_eq!(&counted(island.iter().map(|hex| hex["terrain"].as_str().unwrap())), terrains);
    }
}

#[test]
fn e42_e43_each_scenario_has_its_printed_layout() {
    for (number, rows, cells, hidden) in [
        (1, ["II..XX", "II..XXX", "II..X.XX", "III......"], 51, 8),
        (2, ["II..XXX", "II..XXXX", "II..XX.XX", "III......."], 58, 11),
        (3, ["II..XXX", "II..XXXX", "II..XX.XX", "IIIC......"], 58, 11),
        (4, ["II..XXXX", "II..XXXXX", "II..XX.X.X", "IIIC......."], 65, 13),
        (5, ["II..XXXXX", "II..XXXXXX", "II..XX.X.XX", "IIIC........"], 72, 16),
    ] {
        let row = |r: i32| {
            ((-3 - r).max(-3)..)
                .zip(rows[3 - r.unsigned_abs() as usize].chars())
                .map(move |(q, cell)| format!("{q},{r} {cell}"))
        };
        let cell = |hex: &pb::Hex| match hex.terrain.as_str() {
            "sea" => '.',
            "unexplored" => 'X',
            "council" => 'C',
            _ => 'I',
        };
        let board = scenario(number, 3).start().board();
        assert_eq!(
            sorted(board.hexes.iter().map(|hex| format!("{} {}", hex.hex, cell(hex)))),
            sorted((-3..=3).flat_map(row))
        );
        assert_eq!((board.hexes.len(), board.hexes.iter().filter(|hex| cell(hex) == 'X').count()), (cells, 2 * hidden));
    }
}

#[test]
fn e44_the_first_two_scenarios_have_a_fixed_island() {
    assert_eq!(json!(island(&scenario(1, 3).seed(7).start().board())), hexes(LAND_HO));
    assert_eq!(json!(island(&scenario(2, 3).seed(7).start().board())), hexes(LAIRS));
}

#[test]
fn e44_the_later_scenarios_shuffle_the_terrain_and_never_the_numbers() {
    let terrains = json!({"hills": 2, "forest": 4, "pasture": 3, "fields": 2, "mountains": 3});
    for table in [scenario(2, 3).option("shuffleIsland", true), scenario(3, 3), scenario(4, 3), scenario(5, 3)] {
        assert_shuffled(&table, &terrains);
    }
}

#[test]
fn e46_each_scenario_has_its_missions_and_target() {
    for (number, missions, target) in [
        (1, &[][..], 8),
        (2, &["lairs"], 12),
        (3, &["fish", "lairs"], 15),
        (4, &["fish", "spice"], 15),
        (5, &["fish", "lairs", "spice"], 17),
    ] {
        let game = scenario(number, 4).start().message(0);
        assert_eq!(sorted(game.awards.iter().map(|award| award.award.trim_end_matches("_leader"))), missions);
        assert_eq!(game.seats[0].points_to_win, target);
    }
    assert!(scenario(5, 5).try_start().is_err());
}
