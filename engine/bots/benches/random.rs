//! The actions that `random` bots play in a second of processor time, in four-seat base games.

use std::error::Error;
use std::num::NonZeroUsize;
use std::sync::Arc;

use cpu_time::ThreadTime;
use hexhall_bots::{Bot, Simulation};
use hexhall_rules::Rules;

fn main() -> Result<(), Box<dyn Error>> {
    let games = std::env::args().skip(1).find_map(|argument| argument.parse().ok()).unwrap_or(5_000);
    let rules = Arc::new(Rules::new("base".parse()?, 4, &[])?);
    let simulation = Simulation::new(rules, vec![Bot::Random; 4], 0).ok_or("one bot a seat")?;
    let start = ThreadTime::now();
    let actions = simulation.run(games, NonZeroUsize::MIN, |_| {}).actions;
    println!("{actions} actions in {games} games, {:.0} a second", actions as f64 / start.elapsed().as_secs_f64());
    Ok(())
}
