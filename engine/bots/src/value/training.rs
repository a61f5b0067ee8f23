//! Learns the network by TD(λ) from games between bots that play by rules of thumb, and now and then stray from them.

use std::sync::Arc;
use std::thread;

use hexhall_rules::{Rules, Ruleset, State, Viewer};

use super::network::Network;
use super::{describe, outcome};
use crate::medium::{self, Features, Mind, Style};
use crate::{Luck, expert, table};

/// The games that each of the two threads plays between two lessons.
const GAMES_A_ROUND: u64 = 50;
/// How much of a position's target is the next one's target, and not the next one's estimate.
const LAMBDA: f32 = 0.8;
const BATCH: usize = 256;
/// The latest positions, from which batches are drawn.
const MEMORY: usize = 150_000;
/// How often each position is drawn, on average.
const LESSONS: usize = 2;
const LEARNING_RATE: f32 = 0.002;
/// In a hundred: the moves that stray in setup and after it, and the positions within a turn that are kept.
const STRAYS: [u32; 2] = [25, 5];
const KEPT_WITHIN_A_TURN: u32 = 6;

struct Example {
    seats: Vec<Features>,
    target: Vec<f32>,
}

/// Plays this many games, and returns the file of weights. The same seed gives the same file.
pub fn train(games: u64, seed: u64, progress: impl Fn(u64)) -> Vec<u8> {
    let (mut luck, tables) = (Luck::new(seed), tables());
    let (mut network, mut adam, mut memory) = (Network::random(&mut luck), Adam::new(), Vec::new());
    let rounds = games.div_ceil(2 * GAMES_A_ROUND);
    for round in 0..rounds {
        let [first, second] = [luck.seed(), luck.seed()].map(Luck::new);
        let play =
            |mut luck: Luck| Vec::from_iter((0..GAMES_A_ROUND).flat_map(|_| examples(&network, &tables, &mut luck)));
        let fresh = thread::scope(|scope| {
            let other = scope.spawn(|| play(second));
            [play(first), other.join().unwrap_or_default()]
        });
        let batches = LESSONS * (fresh[0].len() + fresh[1].len()) / BATCH;
        for example in fresh.into_iter().flatten() {
            match memory.len() {
                ..MEMORY => memory.push(example),
                _ => memory[luck.below(MEMORY as u32) as usize] = example,
            }
        }
        let rate = LEARNING_RATE * (1.0 - round as f32 / rounds as f32);
        for _ in 0..batches {
            let mut gradient = Network::zero();
            for _ in 0..BATCH {
                let Example { seats, target } = &memory[luck.below(memory.len() as u32) as usize];
                network.add_gradient(seats, target, &mut gradient);
            }
            adam.step(&mut network, &gradient, rate);
        }
        progress((round + 1) * 2 * GAMES_A_ROUND);
    }
    network.to_bytes()
}

/// Every ruleset at every size once, and the most played ones many times more.
fn tables() -> Vec<Arc<Rules>> {
    let rules = |ruleset, players| Rules::new(ruleset, players, &[]).ok().map(Arc::new);
    let mut tables: Vec<_> =
        Ruleset::all().iter().flat_map(|it| (2..=6).filter_map(move |size| rules(it, size))).collect();
    let count = tables.len();
    for (id, share) in [("base", 4), ("cities-knights", 2), ("seafarers-new-shores", 1)] {
        let usual = id.parse().ok().and_then(|ruleset| rules(ruleset, 4));
        tables.extend(usual.into_iter().cycle().take(count * share));
    }
    tables
}

/// The positions of one game. One that nobody wins gives none.
fn examples(network: &Network, tables: &[Arc<Rules>], luck: &mut Luck) -> Vec<Example> {
    let mut state = State::new(tables[luck.below(tables.len() as u32) as usize].clone());
    let style = if luck.below(2) == 0 { Style::KEEN } else { Style::KEEN.silent() };
    let (mut positions, mut actions, mut last_turn) = (Vec::new(), Vec::new(), None);
    state.start(luck, &mut Vec::new());
    while let Some(seat) = table::mover(&state) {
        let view = state.view(Viewer::Seat(seat));
        if last_turn.replace(view.turn().number) != Some(view.turn().number) || luck.below(100) < KEPT_WITHIN_A_TURN {
            positions.push(describe(&state));
        }
        view.list_actions(&mut actions);
        let action = if luck.below(100) < STRAYS[usize::from(!state.in_setup())] {
            let moves = Mind::new(view, luck.seed(), style).map(|mind| expert::SEARCH.shortlist(&mind, &mut actions));
            luck.pick(&moves.unwrap_or_default())
        } else {
            medium::choose(&view, &mut actions, luck, style)
        };
        if action.and_then(|action| table::play(&mut state, seat, &action, luck)).is_none() {
            break;
        }
    }
    let Some(mut ahead) = outcome(&state) else { return Vec::new() };
    let example = |seats: Vec<Features>| {
        let target = ahead.clone();
        for (ahead, estimate) in ahead.iter_mut().zip(network.chances(&seats)) {
            *ahead = LAMBDA * *ahead + (1.0 - LAMBDA) * estimate;
        }
        Example { seats, target }
    };
    positions.into_iter().rev().map(example).collect()
}

/// Running means of each weight's gradient and of its square.
struct Adam([Network; 2]);

impl Adam {
    fn new() -> Self {
        Self([Network::zero(), Network::zero()])
    }

    fn step(&mut self, network: &mut Network, gradient: &Network, rate: f32) {
        let [means, squares] = self.0.each_mut().map(|moment| moment.0.as_flattened_mut());
        let weights = network.0.as_flattened_mut().iter_mut().zip(gradient.0.as_flattened());
        for ((weight, slope), (mean, square)) in weights.zip(means.iter_mut().zip(squares)) {
            // The tiny terms keep an unused input's means out of the subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.999 * *square + 0.001 * slope * slope + 1e-20;
            *weight -= rate * (*mean / (square.sqrt() + 0.001) + 0.002 * *weight);
        }
    }
}
