//! Artisan: docs/rules/artisan.md, rule by rule.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a test fails")]

mod building;
mod completion;
mod drafting;
mod ending;
mod production;
mod setup;
mod strategies;

use hexhall_proto::v1 as pb;
use hexhall_rule_tests::{Game, SPECTATOR, Table, Value, hexes, json, shorthand, stage};

const COLORS: [&str; 5] = ["brick", "lumber", "wool", "grain", "ore"];
const SETTLEMENT: &str = "brick+lumber+wool+grain";
/// Buildings worth 9 points, none linked to another.
const NINE_POINTS: &str = "city 0,-2,N 2,-2,N -2,2,S 0,2,S; settlement -2,0,S";

/// The corners `q,0,N` each touch one numbered hex only.
fn table(players: i32) -> Table {
    Table::of("artisan", players).board(json!({"hexes": hexes(
        "r=-2 q= 0..2      G9  P11 G12
         r=-1 q=-1..2    D   D   D   D
         r= 0 q=-2..2  H3  F6  H6  M4  P2
         r= 1 q=-2..1    D   D   D   D
         r= 2 q=-2..0      G8  F10 M5",
    )}))
}

/// Stages a position from a line for each seat and one for the table. Beyond the clauses of
/// [`stage::position`]:
///
/// | Clause | Meaning |
/// |---|---|
/// | `row 4 brick:3` | a seat's tiles in a row |
/// | `done 6 lumber`, `done 7` | a row that it has completed |
/// | `award robber_master` | an award that it holds |
/// | `factory brick:3+lumber`, `center ore` | the next factory's tiles, and the centre's |
/// | `round 3`, `active 1` | the round, and the seat that play goes on from |
trait Workshop {
    fn staged(&self, phase: &str, seats: &[&str], shared: &str) -> Game;

    /// At the start of a round.
    #[track_caller]
    fn producing(&self, seats: &[&str]) -> Game {
        self.staged("move_or_leave_robber", seats, "round 2")
    }

    #[track_caller]
    fn drafting(&self, seats: &[&str], shared: &str) -> Game {
        self.staged("draft", seats, shared)
    }

    #[track_caller]
    fn building(&self, seats: &[&str], shared: &str) -> Game {
        self.staged("build", seats, shared)
    }
}

impl Workshop for Table {
    #[track_caller]
    fn staged(&self, phase: &str, seats: &[&str], shared: &str) -> Game {
        let (mut rows, mut factories, mut awards, mut rest) = (Vec::new(), Vec::new(), json!({}), Vec::new());
        for (seat, line) in seats.iter().enumerate() {
            let mut others = Vec::new();
            for clause in line.split(';') {
                match clause.split_whitespace().collect::<Vec<_>>()[..] {
                    ["row", row, tiles] => rows.push(json!({"seat": seat, "number": row, "tiles": cards(tiles)})),
                    ["done", row, ref colors @ ..] => {
                        rows.push(json!({"seat": seat, "number": row, "activated": colors, "completed": true}))
                    }
                    ["award", award] => awards[award] = seat.into(),
                    _ => others.push(clause),
                }
            }
            rest.push(others.join(";"));
        }
        let mut position = stage::position(&rest.iter().map(String::as_str).collect::<Vec<_>>());
        for clause in shared.split_terminator(';') {
            match clause.trim().split_once(' ').unwrap() {
                ("factory", tiles) => factories.push(json!({"tiles": cards(tiles)})),
                ("center", tiles) => position["workshop"]["center"] = cards(tiles),
                ("round", round) => position["tallies"]["round"] = round.into(),
                ("active", seat) => position["activeSeat"] = seat.into(),
                _ => panic!("{clause:?} means nothing"),
            }
        }
        position["workshop"]["rows"] = rows.into();
        position["workshop"]["factories"] = factories.into();
        (position["awards"], position["phase"]) = (awards, phase.into());
        self.position(position)
    }
}

fn cards(text: &str) -> Value {
    shorthand::cards(text)
}

fn workshop(game: &Game) -> pb::Workshop {
    game.message(SPECTATOR).workshop.unwrap()
}

fn row(game: &Game, seat: i32, number: i32) -> pb::Row {
    workshop(game).rows.into_iter().find(|row| (row.seat, row.number) == (seat, number)).unwrap()
}

fn tiles(game: &Game, seat: i32, number: i32) -> Value {
    json!(row(game, seat, number).tiles)
}

fn factory_sizes(game: &Game) -> Vec<i32> {
    workshop(game).factories.iter().map(|factory| factory.tiles.values().sum()).collect()
}

fn round(game: &Game) -> i32 {
    game.message(SPECTATOR).tallies["round"]
}

/// Every seat that has yet to build in this round passes.
fn pass_all(game: &mut Game) -> &mut Game {
    let now = round(game);
    while round(game) == now && game.decisions().first().is_some_and(|decision| decision.ends_with(" build")) {
        game.play(game.awaited()[0], "pass");
    }
    game
}

/// Plays the moves of timeouts, which use no row and build nothing, and gives what the next round's
/// production pays a seat.
fn next_yield(game: &mut Game, seat: usize) -> Value {
    let now = round(game);
    while round(game) == now {
        game.time_out();
    }
    let paid = game.events_of(SPECTATOR, "cardsMoved").into_iter().find(|moved| moved["to"] == seat);
    paid.map_or(json!({}), |moved| moved["cards"].clone())
}
