//! Ways to compare boards and to count what is on them.

use std::collections::BTreeMap;

use hexhall_proto::v1 as pb;
use serde_json::Value;

use crate::geometry::hexes_around;

/// The items as sorted text, for comparing sets.
pub fn sorted<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.sort();
    items
}

/// How often each item occurs, as a JSON object.
pub fn counted<T: ToString>(items: impl IntoIterator<Item = T>) -> Value {
    let mut counts = BTreeMap::<_, u32>::new();
    items.into_iter().for_each(|item| *counts.entry(item.to_string()).or_default() += 1);
    counts.into_iter().collect()
}

/// The number tokens on these hexes, in rising order.
pub fn tokens<'a>(hexes: impl IntoIterator<Item = &'a pb::Hex>) -> Vec<i32> {
    let mut numbers: Vec<_> = hexes.into_iter().map(|hex| hex.number).filter(|&number| number > 0).collect();
    numbers.sort_unstable();
    numbers
}

/// The hex with this name.
#[track_caller]
pub fn hex<'a>(board: &'a pb::Board, name: &str) -> &'a pb::Hex {
    board.hexes.iter().find(|hex| hex.hex == name).expect("the board has no such hex")
}

/// The harbours, sorted, each like `"0,-2,NW 3:1"` or `"1,-2,NE grain"`.
pub fn harbors(board: &pb::Board) -> Vec<String> {
    sorted(board.harbors.iter().map(|harbor| format!("{} {}", harbor.edge, harbor_kind(harbor))))
}

/// A harbour's resource, or `"3:1"`.
pub fn harbor_kind(harbor: &pb::Harbor) -> &str {
    if harbor.resource.is_empty() { "3:1" } else { &harbor.resource }
}

/// Whether a 6 or an 8 shares an edge with another (B18).
pub fn red_numbers_touch(board: &pb::Board) -> bool {
    let red: Vec<_> = board.hexes.iter().filter(|hex| matches!(hex.number, 6 | 8)).map(|hex| &hex.hex).collect();
    red.iter().flat_map(|hex| hexes_around(hex)).any(|neighbor| red.contains(&&neighbor))
}

/// Expects a board to have exactly the hexes of a map in the notation of [`hexes`](crate::hexes).
#[track_caller]
pub fn assert_map(board: &pb::Board, map: &str) {
    let drawn = |hex: &Value| format!("{} {} {}", hex["hex"], hex["terrain"], hex["number"]);
    let laid = board.hexes.iter().map(|hex| format!("{:?} {:?} {}", hex.hex, hex.terrain, hex.number));
    assert_eq!(sorted(laid), sorted(crate::hexes(map).as_array().unwrap().iter().map(drawn)));
}
