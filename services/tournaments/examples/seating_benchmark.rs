//! Times the seating of each round of a large championship.
//!
//!     cargo run --release -p hexhall-tournaments --example seating_benchmark

use std::time::Instant;

use hexhall_tournaments::{Past, seat_round};
use uuid::Uuid;

fn main() {
    let players: Vec<Uuid> = (0..2000).map(Uuid::from_u128).collect();
    let mut past = Past::default();
    for round in 1..=10 {
        let started = Instant::now();
        let tables = seat_round(&players, &past, [round; 32]);
        println!("round {round}: {} tables in {:.2?}", tables.len(), started.elapsed());
        tables.iter().for_each(|table| past.add(table));
    }
}
