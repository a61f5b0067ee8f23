//! A player that searches. It takes the few moves that its rules of thumb like best, and plays on
//! from each in the same guesses at the hidden cards and the dice, dropping the worse half of the
//! moves again and again.

use hexhall_rules::{Action, Seat, State, View, Viewer};

use crate::luck::Fate;
use crate::medium::{self, Mind, NEVER, Style, outlook};
use crate::{Luck, table};

/// The most games that are imagined for one decision.
const ITERATIONS: usize = 240;
/// The most moves that are searched.
const MOVES: usize = 8;
/// The most of them that are of one kind, where there are several kinds.
const MOVES_OF_A_KIND: usize = 3;
/// How many turns an imagined game goes on after the present one.
const HORIZON: u16 = 4;
/// It stops sooner once its players have weighed this many moves, which bounds its cost under any rules.
const MOST_WEIGHED: usize = 300;
/// By how much a move must raise the chance to win to displace the favourite. Less is mostly noise.
const DOUBT: f32 = 0.008;

struct Candidate {
    action: Action,
    /// What it is credited with in each guess.
    credit: f32,
    /// The sum of its chances to win, over the guesses so far.
    chances: f32,
}

pub(crate) fn choose(view: &View<'_>, actions: &mut Vec<Action>, luck: &mut Luck) -> Option<Action> {
    if let Some(action) = medium::obvious(view, actions, Style::KEEN) {
        return Some(action);
    }
    let seat = view.seat()?;
    let mut candidates = shortlist(&Mind::new(*view, luck.seed(), Style::KEEN)?, actions);
    while candidates.len() > 1 {
        for _ in 0..ITERATIONS / MOVES.ilog2() as usize / candidates.len() {
            let (guess, fate) = (view.sample(&mut |bound| luck.below(bound)), Fate(luck.seed()));
            for candidate in &mut candidates {
                let state = play_on(guess.clone(), seat, &candidate.action, fate, actions);
                candidate.chances += candidate.credit + state.map_or(0.0, |state| chance_to_win(&state, seat));
            }
        }
        candidates.sort_by(|a, b| b.chances.total_cmp(&a.chances));
        candidates.truncate(candidates.len().div_ceil(2));
    }
    candidates.first().map(|candidate| candidate.action)
}

/// The moves to search, best first.
fn shortlist(mind: &Mind<'_>, actions: &mut Vec<Action>) -> Vec<Candidate> {
    let mut scored: Vec<_> = medium::scores(mind, actions).collect();
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    let Some(&(favorite, _)) = scored.first() else { return Vec::new() };
    // An offer that fails costs nothing, and all else is still possible after it.
    if let Action::OfferTrade(_) = favorite {
        scored.truncate(1);
    }
    scored.retain(|&(action, score)| score > NEVER || action == favorite);
    let is_varied = scored.iter().any(|(action, _)| action.verb() != favorite.verb());
    let mut candidates: Vec<Candidate> = Vec::new();
    for (action, _) in scored {
        let alike = candidates.iter().filter(|candidate| candidate.action.verb() == action.verb()).count();
        if candidates.len() < MOVES && !(is_varied && alike >= MOVES_OF_A_KIND) {
            candidates.push(Candidate { action, credit: if action == favorite { DOUBT } else { 0.0 }, chances: 0.0 });
        }
    }
    candidates
}

fn play_on(mut state: State, seat: Seat, action: &Action, mut fate: Fate, scratch: &mut Vec<Action>) -> Option<State> {
    let turn = |state: &State| state.view(Viewer::Spectator).turn().number;
    let (last, mut luck) = (turn(&state) + HORIZON, Luck::new(fate.0));
    table::play(&mut state, seat, action, &mut fate)?;
    let mut weighed = 0;
    while weighed < MOST_WEIGHED
        && turn(&state) <= last
        && let Some(mover) = table::mover(&state)
    {
        let (view, style) = (state.view(Viewer::Seat(mover)), if mover == seat { Style::KEEN } else { Style::PLAIN });
        view.list_actions(scratch);
        weighed += scratch.len();
        let action = medium::choose(&view, scratch, &mut luck, style.hasty())?;
        table::play(&mut state, mover, &action, &mut fate)?;
    }
    Some(state)
}

fn chance_to_win(state: &State, seat: Seat) -> f32 {
    if let Some(ending) = state.ending() {
        return f32::from(ending.winners.contains(seat));
    }
    let view = state.view(Viewer::Omniscient);
    let (own, rivals) = (outlook(&view, seat), view.rules().seats().without(seat).into_iter());
    1.0 / (1.0 + rivals.map(|rival| (0.7 * (outlook(&view, rival) - own)).exp()).sum::<f32>())
}
