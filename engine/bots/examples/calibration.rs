//! How well the analysis judges base games of mixed bots, as the tables of docs/analysis.md.
//!
//!     cargo run --release -p hexhall-bots --example calibration GAMES JUDGED SEED

use std::error::Error;
use std::sync::Arc;
use std::thread;

use hexhall_bots::{Bot, Luck, Simulation, analysis};
use hexhall_rules::{Rules, State, Viewer};

const LEVELS: [Bot; 4] = [Bot::Random, Bot::Easy, Bot::Medium, Bot::Hard];
/// Each seat is drawn from these. `hard` is rare, since it is slow.
const MIX: [(Bot, usize); 4] = [(Bot::Random, 2), (Bot::Easy, 4), (Bot::Medium, 9), (Bot::Hard, 1)];

/// One turn's start, by seat.
struct Position {
    chances: Vec<f32>,
    points: Vec<i32>,
    won: Vec<bool>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let counts: Vec<u64> = std::env::args().skip(1).map(|count| count.parse()).collect::<Result<_, _>>()?;
    let &[games, judged, seed] = &counts[..] else { return Err("give GAMES JUDGED SEED".into()) };
    let rules = Arc::new(Rules::new("base".parse()?, 4, &[])?);

    let positions = on_two_threads(games, |game| positions(&rules, seed, game));
    let forecasts = || positions.iter().flat_map(|position| position.chances.iter().zip(&position.won));
    println!("| Tenth | Forecasts | Mean forecast | Won |\n|---|---|---|---|");
    for tenth in 0..10 {
        let within = || forecasts().filter(|&(chance, _)| ((chance * 10.0) as usize).min(9) == tenth);
        let (said, won) = (mean(within().map(|(&chance, _)| chance)), mean(within().map(|(_, &won)| won.into())));
        println!("| {} | {} | {:.1}% | {:.1}% |", tenth + 1, within().count(), 100.0 * said, 100.0 * won);
    }
    let by_points = (1..30).map(|slope| brier(&positions, |position| softmax(&position.points, slope as f32 / 10.0)));
    let own = brier(&positions, |position| position.chances.clone());
    println!(
        "\nBrier score {own:.4}, and {:.4} from the points alone at their best slope",
        by_points.fold(1.0, f64::min)
    );

    let accuracies = on_two_threads(judged, |game| accuracies(&rules, seed, game));
    for bot in LEVELS {
        let own = || accuracies.iter().filter(|&&(judged, _)| judged == bot).map(|&(_, accuracy)| accuracy);
        let accuracy = mean(own());
        let variance = mean(own().map(|each| (each - accuracy as f32).powi(2)));
        println!("{bot}: accuracy {accuracy:.1} ± {:.1}", 1.96 * (variance / judged as f64).sqrt());
    }
    Ok(())
}

fn positions(rules: &Arc<Rules>, seed: u64, game: u64) -> Vec<Position> {
    let (mix, mut luck) = (Vec::from_iter(MIX.into_iter().flat_map(|(bot, share)| vec![bot; share])), Luck::new(game));
    let Some(simulation) = Simulation::new(rules.clone(), (0..4).filter_map(|_| luck.pick(&mix)).collect(), seed)
    else {
        return Vec::new();
    };
    let (mut seen, mut turn) = (Vec::new(), 0);
    let played = simulation.play(game, |state: &State, _, _| {
        if std::mem::replace(&mut turn, state.view(Viewer::Spectator).turn().number) != turn {
            seen.push((
                analysis::win_chances(state),
                rules.seats().into_iter().map(|seat| state.points(seat)).collect(),
            ));
        }
    });
    let winners = played.state.ending().map(|ending| ending.winners).unwrap_or_default();
    let won = Vec::from_iter(rules.seats().into_iter().map(|seat| winners.contains(seat)));
    seen.into_iter().map(|(chances, points)| Position { chances, points, won: won.clone() }).collect()
}

/// Each level's accuracy in one game of all four.
fn accuracies(rules: &Arc<Rules>, seed: u64, game: u64) -> Vec<(Bot, f32)> {
    let Some(simulation) = Simulation::new(rules.clone(), LEVELS.to_vec(), seed) else { return Vec::new() };
    let (mut losses, mut luck) = (LEVELS.map(|_| Vec::new()), Luck::new(game));
    let played = simulation.play(game, |state, seat, action| {
        let judgement = analysis::judge(&state.view(Viewer::Seat(seat)), action, &mut luck);
        losses[seat.index()].extend(judgement.map(|judgement| judgement.loss));
    });
    rules
        .seats()
        .into_iter()
        .map(|seat| (LEVELS[played.bot_at(seat)], analysis::accuracy(&losses[seat.index()])))
        .collect()
}

fn on_two_threads<T: Send>(games: u64, each: impl Fn(u64) -> Vec<T> + Sync) -> Vec<T> {
    let half = |first: u64| Vec::from_iter((first..games).step_by(2).flat_map(&each));
    thread::scope(|scope| {
        let odd = scope.spawn(|| half(1));
        half(0).into_iter().chain(odd.join().unwrap_or_default()).collect()
    })
}

fn brier(positions: &[Position], forecast: impl Fn(&Position) -> Vec<f32>) -> f64 {
    let pairs = positions.iter().flat_map(|position| forecast(position).into_iter().zip(&position.won));
    mean(pairs.map(|(chance, &won)| (chance - f32::from(won)).powi(2)))
}

fn softmax(points: &[i32], slope: f32) -> Vec<f32> {
    let weights = points.iter().map(|&points| (slope * points as f32).exp());
    let total: f32 = weights.clone().sum();
    weights.map(|weight| weight / total).collect()
}

fn mean(values: impl Iterator<Item = f32>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + f64::from(value), count + 1.0));
    sum / count
}
