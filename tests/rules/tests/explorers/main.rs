//! Explorers & Pirates, alone and with Cities & Knights: docs/rules/explorers-and-pirates.md, rule by rule.
//!
//! Most cases play on a part of the starting island with open sea to its east, where they lay the
//! hexes that they need:
//!
//! ```text
//! r=-1 q=-2..5    H4  P10 ~   ~   ~   ~   ~   ~
//! r= 0 q=-3..5  P6  M12 F8  ~   ~   ~   ~   ~   ~
//! r= 1 q=-3..4    G10 P4  ~   ~   ~   ~   ~   ~
//! ```
//!
//! Ships follow the lane along the top of the middle row. It leaves the island at 0,-1,S, and
//! touches the hex 2,-1 from its third edge to its sixth:
//!
//! ```text
//! edge          0,0,NW    0,0,NE     1,0,NW    1,0,NE     2,0,NW    2,0,NE     3,0,NW
//! corner  0,-1,S     0,0,N     1,-1,S     1,0,N     2,-1,S     2,0,N     3,-1,S     3,0,N
//! ```

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a test fails")]

mod building;
mod exploring;
mod fish;
mod knights;
mod lairs;
mod maps;
mod pirate;
mod sailing;
mod setup;
mod spices;
mod turn;

use hexhall_proto::v1 as pb;
use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, SPECTATOR, Table, hexes, json};

const HOME: &str = "harbor_settlement 0,-1,S";

fn scenario(number: usize, players: i32) -> Table {
    Table::of(&format!("explorers-{number}"), players)
}

/// The map above with these hexes laid on it, each like `"2,-1 gold"` or `"2,-1 forest 9"`.
fn charted(table: Table, laid: &[&str]) -> Table {
    let mut map = hexes(
        "r=-1 q=-2..5    H4  P10 ~   ~   ~   ~   ~   ~
         r= 0 q=-3..5  P6  M12 F8  ~   ~   ~   ~   ~   ~
         r= 1 q=-3..4    G10 P4  ~   ~   ~   ~   ~   ~",
    );
    for hex in laid {
        let words: Vec<_> = hex.split(' ').collect();
        let number = words.get(2).map_or(0, |number| number.parse().unwrap());
        let known = map.as_array_mut().unwrap().iter_mut().find(|known| known["hex"] == words[0]).unwrap();
        *known = json!({"hex": words[0], "terrain": words[1], "number": number});
    }
    table.board(json!({"hexes": map}))
}

/// Three players with all three missions, on that map.
fn sea(laid: &[&str]) -> Table {
    charted(scenario(5, 3), laid)
}

/// Seat 0's movement phase.
#[track_caller]
fn sailing(table: &Table, seats: &[&str]) -> Game {
    table.acting(seats).play(0, "setSail").clone()
}

trait Explorers {
    fn voyage(&self) -> pb::Voyage;
    fn vessel(&self, seat: i32, ship: i32) -> pb::Ship;
    fn site(&self, hex: &str) -> pb::Site;
    fn basin(&self, corner: &str) -> Vec<String>;
    /// The ships, settlers and crews that a seat has left.
    fn stock(&self, seat: usize) -> [i32; 3];
    /// Seat 0 makes a move in which these single dice are rolled.
    fn cast(&mut self, action: &str, dice: &[u8]) -> &mut Self;
    /// Everyone rolls 2, which brings each a gold, until seat 0's next movement phase.
    fn next_voyage(&mut self) -> &mut Self;
}

impl Explorers for Game {
    fn voyage(&self) -> pb::Voyage {
        self.message(SPECTATOR).voyage.unwrap()
    }

    #[track_caller]
    fn vessel(&self, seat: i32, ship: i32) -> pb::Ship {
        self.voyage().ships.into_iter().find(|known| (known.owner, known.ship) == (seat, ship)).unwrap()
    }

    #[track_caller]
    fn site(&self, hex: &str) -> pb::Site {
        self.voyage().sites.into_iter().find(|site| site.hex == hex).unwrap()
    }

    fn basin(&self, corner: &str) -> Vec<String> {
        self.voyage().basins.into_iter().filter(|basin| basin.corner == corner).flat_map(|basin| basin.cargo).collect()
    }

    fn stock(&self, seat: usize) -> [i32; 3] {
        let stock = &self.voyage().stocks[seat];
        [stock.ships, stock.settlers, stock.crews]
    }

    #[track_caller]
    fn cast(&mut self, action: &str, dice: &[u8]) -> &mut Self {
        self.play_with(0, action, json!({"singleDice": dice}))
    }

    #[track_caller]
    fn next_voyage(&mut self) -> &mut Self {
        while self.end_turn().roll(2).active() != 0 {}
        self.play(0, "setSail")
    }
}
