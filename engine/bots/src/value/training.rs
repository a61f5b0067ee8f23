//! Learns the network by TD(λ) from games between bots: first by rules of thumb, which is quick, and then by
//! the network's own judgement, which shows it its errors.

use std::sync::Arc;
use std::thread;

use hexhall_rules::{Action, Rules, Ruleset, Seat, State, Viewer};

use super::network::Network;
use super::{describe, outcome};
use crate::luck::Fate;
use crate::medium::{self, Features, Mind, Style};
use crate::search::{Guess, Search};
use crate::{Luck, expert, table};

/// The games that each of the two threads plays between two lessons.
const GAMES_A_ROUND: u64 = 50;
/// How much of a position's target is the next one's target, and not the next one's estimate.
const LAMBDA: f32 = 0.8;
const BATCH: usize = 512;
/// The latest positions of one thread, from which its batches are drawn.
const MEMORY: usize = 100_000;
/// In a hundred: the positions within a turn that are kept, besides those at its start.
const KEPT_WITHIN_A_TURN: u32 = 2;

struct Stage {
    games: u64,
    /// Whether the players judge their moves by the network.
    judges: bool,
    /// In a hundred: the moves that are picked at random from the shortlist, in setup and after it.
    strays: [u32; 2],
    /// How often each position is drawn, on average.
    lessons: usize,
    /// The learning rate at its start and at its end.
    rates: [f32; 2],
}

/// Going on with either kind of game alone gave a weaker player than this blend. A third stage gave no stronger
/// one, whether it played sibling positions on under the same dice or let a single seat judge.
const STAGES: [Stage; 2] = [
    Stage { games: 126_000, judges: false, strays: [20, 4], lessons: 2, rates: [0.002, 0.0003] },
    Stage { games: 14_000, judges: true, strays: [8, 2], lessons: 3, rates: [0.0004, 0.0] },
];

struct Example {
    seats: Vec<Features>,
    target: Vec<f32>,
}

/// Returns the file of weights. The same seed gives the same file. `progress` is told the games played, and all.
pub fn train(seed: u64, progress: impl Fn(u64, u64)) -> Vec<u8> {
    let (mut luck, tables) = (Luck::new(seed), tables());
    let (mut played, games) = (0, STAGES.iter().map(|stage| stage.games).sum());
    let network = Network::random(&mut luck);
    let [mut first, mut second] = [(); 2].map(|()| Learner::new(network.clone(), luck.seed()));
    for stage in &STAGES {
        let rounds = stage.games / (2 * GAMES_A_ROUND);
        for round in 0..rounds {
            let rate = stage.rates[0] + (stage.rates[1] - stage.rates[0]) * round as f32 / rounds as f32;
            thread::scope(|scope| {
                scope.spawn(|| second.round(&tables, stage, rate));
                first.round(&tables, stage, rate);
            });
            first.network.meet(&mut second.network);
            played += 2 * GAMES_A_ROUND;
            progress(played, games);
        }
    }
    first.network.to_bytes()
}

/// Every ruleset at every size once, and the most played ones many times more.
fn tables() -> Vec<Arc<Rules>> {
    let rules = |ruleset, players| Rules::new(ruleset, players, &[]).ok().map(Arc::new);
    let mut tables: Vec<_> =
        Ruleset::all().iter().flat_map(|it| (2..=6).filter_map(move |size| rules(it, size))).collect();
    let count = tables.len();
    for (id, share) in [("base", 12), ("cities-knights", 1), ("seafarers-new-shores", 2)] {
        let usual = id.parse().ok().and_then(|ruleset| rules(ruleset, 4));
        tables.extend(usual.into_iter().cycle().take(count * share));
    }
    tables
}

/// What each of two threads has to itself. After every round their networks meet halfway.
struct Learner {
    network: Network,
    adam: Adam,
    memory: Vec<Example>,
    luck: Luck,
}

impl Learner {
    fn new(network: Network, seed: u64) -> Self {
        Self { network, adam: Adam::new(), memory: Vec::new(), luck: Luck::new(seed) }
    }

    fn round(&mut self, tables: &[Arc<Rules>], stage: &Stage, rate: f32) {
        let fresh = Vec::from_iter((0..GAMES_A_ROUND).flat_map(|_| self.examples(tables, stage)));
        let Self { network, adam, memory, luck } = self;
        let batches = stage.lessons * fresh.len() / BATCH;
        for example in fresh {
            match memory.len() {
                ..MEMORY => memory.push(example),
                _ => memory[luck.below(MEMORY as u32) as usize] = example,
            }
        }
        for _ in 0..batches {
            let mut gradient = Network::zero();
            for _ in 0..BATCH {
                let Example { seats, target } = &memory[luck.below(memory.len() as u32) as usize];
                network.add_gradient(seats, target, &mut gradient);
            }
            adam.step(network, &gradient, rate);
        }
    }

    /// The positions of one game. One that nobody wins gives none.
    fn examples(&mut self, tables: &[Arc<Rules>], stage: &Stage) -> Vec<Example> {
        let mut state = State::new(tables[self.luck.below(tables.len() as u32) as usize].clone());
        let style = if !stage.judges && self.luck.below(3) == 0 { Style::KEEN } else { Style::KEEN.silent() };
        let (mut positions, mut actions, mut last_turn) = (Vec::new(), Vec::new(), None);
        state.start(&mut self.luck, &mut Vec::new());
        while let Some(seat) = table::mover(&state) {
            let turn = state.view(Viewer::Spectator).turn().number;
            if last_turn.replace(turn) != Some(turn) || self.luck.below(100) < KEPT_WITHIN_A_TURN {
                positions.push(describe(&state));
            }
            let action = self.choose(&state, seat, stage, style, &mut actions);
            if action.and_then(|action| table::play(&mut state, seat, &action, &mut self.luck)).is_none() {
                break;
            }
        }
        let Some(mut ahead) = outcome(&state) else { return Vec::new() };
        let example = |seats: Vec<Features>| {
            let target = ahead.clone();
            for (ahead, estimate) in ahead.iter_mut().zip(self.network.chances(&seats)) {
                *ahead = LAMBDA * *ahead + (1.0 - LAMBDA) * estimate;
            }
            Example { seats, target }
        };
        positions.into_iter().rev().map(example).collect()
    }

    fn choose(
        &mut self,
        state: &State,
        seat: Seat,
        stage: &Stage,
        style: Style,
        actions: &mut Vec<Action>,
    ) -> Option<Action> {
        let (Self { network, luck, .. }, view) = (self, state.view(Viewer::Seat(seat)));
        view.list_actions(actions);
        if luck.below(100) < stage.strays[usize::from(!state.in_setup())] {
            let search = Search { moves: 16, moves_of_a_kind: 5, ..expert::SEARCH };
            let moves = search.shortlist(&Mind::new(view, luck.seed(), style)?, actions);
            return luck.pick(&moves);
        }
        if !stage.judges || actions.len() < 2 {
            return medium::choose(&view, actions, luck, style);
        }
        // A glance: a few moves, each tried once.
        let judge = |state: &State, seat: Seat| {
            outcome(state).unwrap_or_else(|| network.chances(&describe(state)))[seat.index()]
        };
        let search = Search { moves: 6, moves_of_a_kind: 3, stops_early: false, judge: &judge, ..expert::SEARCH };
        let moves = search.shortlist(&Mind::new(view, luck.seed(), style)?, actions);
        let guess = Guess { state: state.clone(), fate: Fate(luck.seed()) };
        let tried = moves.into_iter().map(|action| (action, search.chance_after(&guess, seat, &[action], actions)));
        tried.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(action, _)| action)
    }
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
            *weight -= rate * (*mean / (square.sqrt() + 0.001) + 0.02 * *weight);
        }
    }
}
