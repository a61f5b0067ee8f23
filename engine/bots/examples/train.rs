//! Trains the value network anew, and replaces its file.
//!
//!     cargo run --release -p hexhall-bots --example train

/// No measurement uses it.
const SEED: u64 = 0x7261_696e;

fn main() -> std::io::Result<()> {
    let weights = hexhall_bots::train(SEED, |played, games| eprint!("\r{played} of {games} games"));
    eprintln!();
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/value/weights.bin"), weights)
}
