//! Trains the value network anew, and replaces its file.
//!
//!     cargo run --release -p hexhall-bots --example train [GAMES]

use std::error::Error;

const GAMES: u64 = 36_000;
/// No measurement uses it.
const SEED: u64 = 0x7261_696e;

fn main() -> Result<(), Box<dyn Error>> {
    let games = std::env::args().nth(1).map_or(Ok(GAMES), |games| games.parse())?;
    let weights = hexhall_bots::train(games, SEED, |played| eprint!("\r{played} of {games} games"));
    eprintln!();
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/value/weights.bin"), weights)?)
}
