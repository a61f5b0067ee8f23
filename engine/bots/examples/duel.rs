//! One bot against three of another kind, with seats rotated. With `refuse` those three neither offer nor accept a trade.
//!
//!     cargo run --release -p hexhall-bots --example duel RULESET BOT RIVAL GAMES SEED [refuse]

use std::error::Error;
use std::sync::Arc;
use std::thread;

use hexhall_bots::{Bot, Simulation};
use hexhall_rules::Rules;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [ruleset, bot, rival, games, seed, refuse @ ..] = &arguments[..] else {
        return Err("give RULESET BOT RIVAL GAMES SEED, and perhaps refuse".into());
    };
    let (rules, rival): (_, Bot) = (Arc::new(Rules::new(ruleset.parse()?, 4, &[])?), rival.parse()?);
    let simulation =
        Simulation::new(rules, vec![bot.parse()?, rival, rival, rival], seed.parse()?).ok_or("four seats")?;
    let simulation = if refuse.is_empty() { simulation } else { simulation.refusing_trades(1..4) };
    let totals = simulation.run(games.parse()?, thread::available_parallelism()?, |_| {});
    let share = totals.wins[0] as f64 / totals.games as f64;
    let margin = 1.96 * (share * (1.0 - share) / totals.games as f64).sqrt();
    println!(
        "{bot} wins {:.1}% ± {:.1} of {games} games; {} unfinished",
        100.0 * share,
        100.0 * margin,
        totals.unfinished
    );
    Ok(())
}
