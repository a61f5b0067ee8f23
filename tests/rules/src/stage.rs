//! A position in one line a seat. Clauses are separated by semicolons:
//!
//! | Clause | Meaning |
//! |---|---|
//! | `city 0,0,N 1,0,N` | pieces of one kind, with any marks as in `basic_knight+active` |
//! | `roads 0,0,N 1,-1,S 1,0,N`, `ships …` | pieces along a walk through corners |
//! | `line -2,0 5` | roads as in [`line()`] |
//! | `cards ore:3+wool` | the hand, and any tokens |
//! | `store 0,0,N ore_token:2` | the tokens that lie in a building |
//! | `holds spy spy`, `shows printer` | cards of a deck, in hand or face up |
//! | `science=3`, `game.attacks=1` | a tally of the seat or of the game |

use serde_json::{Value, json};

use crate::geometry::{line, walk};
use crate::{Game, Table, shorthand};

/// Stages a table from such lines.
pub trait Stage {
    /// These seats, before seat 0 rolls.
    fn rolling(&self, seats: &[&str]) -> Game;
    /// These seats, in seat 0's action phase.
    fn acting(&self, seats: &[&str]) -> Game;
}

impl Stage for Table {
    #[track_caller]
    fn rolling(&self, seats: &[&str]) -> Game {
        self.position(position(seats))
    }

    #[track_caller]
    fn acting(&self, seats: &[&str]) -> Game {
        let mut position = position(seats);
        position["rolled"] = true.into();
        self.position(position)
    }
}

/// The API's `Position` for these seats.
pub fn position(lines: &[&str]) -> Value {
    let (mut seats, mut pieces, mut stores, mut tallies) = (Vec::new(), Vec::new(), Vec::new(), json!({}));
    for (owner, clauses) in lines.iter().enumerate() {
        let mut seat = json!({});
        for clause in clauses.split(';').map(str::trim).filter(|clause| !clause.is_empty()) {
            let (head, rest) = clause.split_once(' ').unwrap_or((clause, ""));
            let words: Vec<_> = rest.split_whitespace().map(str::to_owned).collect();
            match (head, head.split_once('=')) {
                (_, Some((tally, value))) => match tally.strip_prefix("game.") {
                    Some(tally) => tallies[tally] = value.parse().unwrap(),
                    None => seat["tallies"][tally] = value.parse().unwrap(),
                },
                ("cards", _) => seat["cards"] = shorthand::cards(rest),
                ("holds", _) => seat["developmentCards"] = words.into(),
                ("shows", _) => seat["faceUpCards"] = words.into(),
                ("roads" | "ships", _) => pieces.extend(placed(head.trim_end_matches('s'), walk(rest), Some(owner))),
                ("line", _) => pieces.extend(placed("road", line(&words[0], words[1].parse().unwrap()), Some(owner))),
                ("store", _) => stores.push(json!({"corner": words[0], "tokens": shorthand::cards(&words[1])})),
                ("robber" | "pirate" | "storm" | "privateer", _) => pieces.extend(placed(head, words, None)),
                _ => pieces.extend(placed(head, words, Some(owner))),
            }
        }
        seats.push(seat);
    }
    json!({"seats": seats, "pieces": pieces, "stores": stores, "tallies": tallies})
}

fn placed(kind: &str, places: Vec<String>, owner: Option<usize>) -> Vec<Value> {
    let words: Vec<_> = kind.split('+').collect();
    places.iter().map(|place| json!({"piece": words[0], "marks": words[1..], "place": place, "owner": owner})).collect()
}
