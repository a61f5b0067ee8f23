//! Cities & Knights, alone and with Seafarers: the K and KS rules of docs/rules, one by one.
//!
//! Unless a case brings its own, the board is that of K6:
//!
//! ```text
//! r=-2 q= 0..2      H6  M2  H5
//! r=-1 q=-1..2    F3  M9  D   F10
//! r= 0 q=-2..2  F8  G4  H11 P3  G8
//! r= 1 q=-2..1    P10 G5  M6  P4
//! r= 2 q=-2..0      G9  P12 F11
//! ```
//!
//! Most pieces stand on the two zigzags above and below its middle row:
//!
//! ```text
//!         -2,0,N         -1,0,N         0,0,N         1,0,N         2,0,N
//! -2,-1,S        -1,-1,S        0,-1,S        1,-1,S        2,-1,S        3,-1,S
//!    |     F8       |     G4      |     H11     |     P3      |     G8      |
//! -3,1,N         -2,1,N         -1,1,N        0,1,N         1,1,N         2,1,N
//!         -2,0,S         -1,0,S         0,0,S         1,0,S         2,0,S
//! ```

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a test fails")]

mod barbarians;
mod improvements;
mod large_table;
mod marching;
mod options;
mod politics_deck;
mod progress;
mod science_deck;
mod seafarers;
mod secrets;
mod setup;
mod trade;
mod trade_deck;
mod training;
mod turn;
mod victory;

use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Game, Knights, Table};

fn knights() -> Table {
    Table::of("cities-knights", 3)
}

#[track_caller]
fn rolling(seats: &[&str]) -> Game {
    knights().rolling(seats)
}

#[track_caller]
fn acting(seats: &[&str]) -> Game {
    knights().acting(seats)
}

/// The whole politics deck but the Constitution, spread over the hands of seats 1 and 2.
const POLITICS_DEALT: [&str; 2] = [
    "holds bishop bishop deserter deserter diplomat diplomat intrigue intrigue",
    "holds saboteur saboteur spy spy spy warlord warlord wedding wedding",
];

/// Plays the whole of setup on the board of K6. Seat 0's city touches F3, F8 and G4.
fn settle(game: &mut Game) {
    for (seat, building, road) in [
        (0, "buildSettlement 0,0,N", "0,0,NE"),
        (1, "buildSettlement 2,0,N", "2,0,NE"),
        (2, "buildSettlement 0,0,S", "0,1,NW"),
        (2, "buildCity 1,1,N", "1,1,NE"),
        (1, "buildCity 1,0,N", "1,0,NE"),
        (0, "buildCity -1,-1,S", "-1,0,NW"),
    ] {
        game.play(seat, building).play(seat, format!("buildRoad {road}"));
    }
}
