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
//! | `vessel 0,0,NW crew crew`, `basin 0,-1,S settler` | the seat's next ship of Explorers & Pirates, or a basin, with its cargo |
//! | `site 2,-1 4 pirate_bonus`, `crews 2,-1 2`, `lying 2,-1 spice` | what a hex shows, the seat's crews on it, and other cargo |
//! | `own_pirate 1,0` | the seat's pirate ship |
//! | `feature cloth_village 1,-1,N 11 5 0+2` | a feature of the map: its place, number, count and seats |
//! | `science=3`, `game.attacks=1` | a tally of the seat or of the game |

use hexhall_proto::{json::to_value, v1 as pb};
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
    let (mut voyage, mut features) = (Voyage::default(), Vec::new());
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
                ("vessel" | "basin" | "site" | "crews" | "lying", _) => voyage.add(head, &words, owner),
                ("own_pirate", _) => pieces.extend(placed("pirate", words, Some(owner))),
                ("feature", _) => features.push(feature(&words)),
                ("robber" | "pirate" | "storm" | "privateer" | "barbarian" | "camel" | "camel+northward", _) => {
                    pieces.extend(placed(head, words, None));
                }
                _ => pieces.extend(placed(head, words, Some(owner))),
            }
        }
        seats.push(seat);
    }
    let voyage = to_value(&voyage.0);
    json!({"seats": seats, "pieces": pieces, "stores": stores, "tallies": tallies, "voyage": voyage, "features": features})
}

fn feature(words: &[String]) -> Value {
    let seats: Vec<_> = words.get(4).into_iter().flat_map(|seats| seats.split('+')).collect();
    json!({"kind": words[0], "place": words[1], "number": words[2], "count": words[3], "seats": seats})
}

#[derive(Default)]
struct Voyage(pb::Voyage);

impl Voyage {
    fn add(&mut self, head: &str, words: &[String], owner: usize) {
        let (place, rest, owner) = (words[0].clone(), words[1..].to_vec(), owner as i32);
        match head {
            "vessel" => {
                let ship = self.0.ships.iter().filter(|ship| ship.owner == owner).count() as i32;
                self.0.ships.push(pb::Ship { owner, ship, edge: place, cargo: rest, ..Default::default() });
            }
            "basin" => self.0.basins.push(pb::Basin { corner: place, cargo: rest }),
            "crews" => self.site(place).crews.extend(vec![owner; rest[0].parse().unwrap()]),
            "lying" => self.site(place).cargo.extend(rest),
            _ => {
                let site = self.site(place);
                (site.face, site.village) = (rest[0].parse().unwrap(), rest.get(1).cloned().unwrap_or_default());
            }
        }
    }

    fn site(&mut self, hex: String) -> &mut pb::Site {
        let index = self.0.sites.iter().position(|site| site.hex == hex).unwrap_or_else(|| {
            self.0.sites.push(pb::Site { hex, ..Default::default() });
            self.0.sites.len() - 1
        });
        &mut self.0.sites[index]
    }
}

fn placed(kind: &str, places: Vec<String>, owner: Option<usize>) -> Vec<Value> {
    let words: Vec<_> = kind.split('+').collect();
    places.iter().map(|place| json!({"piece": words[0], "marks": words[1..], "place": place, "owner": owner})).collect()
}
