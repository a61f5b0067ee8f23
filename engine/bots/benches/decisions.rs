//! The processor time that `medium`, `hard` and `expert` take for a decision, in every ruleset.

use std::error::Error;
use std::hint::black_box;
use std::sync::Arc;

use cpu_time::ThreadTime;
use hexhall_bots::{Bot, Simulation};
use hexhall_rules::{Rules, Ruleset, Viewer};

fn main() -> Result<(), Box<dyn Error>> {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("{:<46}{:<8}{:>10}{:>10}{:>10}", "milliseconds", "", "mean", "p99", "longest");
    for ruleset in Ruleset::all().iter().filter(|ruleset| wanted.is_empty() || wanted.contains(&ruleset.id().into())) {
        let rules = Arc::new(Rules::new(ruleset, 4, &[])?);
        let simulation = Simulation::new(rules, vec![Bot::Medium; 4], 0).ok_or("one bot a seat")?;
        for bot in [Bot::Medium, Bot::Hard, Bot::Expert] {
            let mut times = Vec::new();
            simulation.play(0, |state, seat, _| {
                let view = state.view(Viewer::Seat(seat));
                if view.legal_actions().len() > 1 {
                    let start = ThreadTime::now();
                    black_box(bot.choose(&view, times.len() as u64));
                    times.push(start.elapsed().as_secs_f64() * 1e3);
                }
            });
            times.sort_by(f64::total_cmp);
            let mean = times.iter().sum::<f64>() / times.len() as f64;
            let (p99, longest) = (times[times.len() * 99 / 100], times[times.len() - 1]);
            println!("{:<46}{:<8}{mean:>10.3}{p99:>10.3}{longest:>10.3}", ruleset.id(), bot.name());
        }
    }
    Ok(())
}
