//! Plans for the setup. A first settlement is worth as much as the best second one that goes with it, which the
//! rules of thumb often miss. In a turn such plans gain next to nothing.

use hexhall_rules::{Action, Seat, State, View, Viewer};

use super::STYLE;
use crate::medium::Mind;
use crate::search::{Guess, Plan, Search};
use crate::{Luck, table};

/// A setup ends by itself, and one that was cut short could not be compared with a whole one.
const SEARCH: Search = Search { most_weighed: usize::MAX, ..super::SEARCH };
/// So many lines are made one move longer at each step.
const BEAM: usize = 32;
/// So many plans go on to the search.
const PLANS: usize = 8;

/// A plan, where it leads in a guess, and the chance to win if the rules of thumb go on from there.
struct Line {
    plan: Plan,
    state: State,
    chance: f32,
}

/// The best of `moves`, alone or as the start of a plan.
pub(super) fn choose(view: &View<'_>, moves: Vec<Action>, luck: &mut Luck) -> Option<Action> {
    let plans = plans(view, view.seat()?, &moves, luck);
    SEARCH.best_plan(view, moves.into_iter().map(|action| Plan::from_iter([action])).chain(plans), luck)
}

/// The best plans of several moves that begin with one of `moves`, by a beam search in one guess.
fn plans(view: &View<'_>, seat: Seat, moves: &[Action], luck: &mut Luck) -> Vec<Plan> {
    let (guess, mut scratch) = (Guess::new(view, luck), Vec::new());
    let root = Line { plan: Plan::new(), state: guess.state.clone(), chance: 0.0 };
    let mut lines = root.longer(moves, &guess, seat, &mut scratch);
    let mut found = Vec::new();
    while !lines.is_empty() {
        found.extend(lines.iter().map(|line| (line.plan.clone(), line.chance)));
        lines.retain(|line| line.state.in_setup() && !line.plan.is_full());
        lines.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        let longer = |line: &Line| line.longer(&line.moves(seat), &guess, seat, &mut scratch);
        lines = lines.iter().take(BEAM).flat_map(longer).collect();
    }
    // The sort is stable, so of the plans that end alike the shortest stays.
    found.sort_by(|a, b| b.1.total_cmp(&a.1));
    found.dedup_by(|a, b| a.1 == b.1);
    found.into_iter().map(|(plan, _)| plan).filter(|plan| plan.len() > 1).take(PLANS).collect()
}

impl Line {
    fn moves(&self, seat: Seat) -> Vec<Action> {
        let view = self.state.view(Viewer::Seat(seat));
        Mind::new(view, 0, STYLE).map_or_else(Vec::new, |mind| SEARCH.shortlist(&mind, &mut view.legal_actions()))
    }

    /// The lines with one of `moves` more, and with the others' moves until it is the seat's again.
    fn longer(&self, moves: &[Action], guess: &Guess, seat: Seat, scratch: &mut Vec<Action>) -> Vec<Self> {
        let with = |action: &Action| {
            let (mut state, mut plan, mut luck) = (self.state.clone(), self.plan.clone(), Luck::new(guess.fate.0));
            plan.try_push(*action).ok()?;
            table::play(&mut state, seat, action, &mut luck)?;
            while let Some(rival) = table::mover(&state).filter(|&mover| mover != seat && state.in_setup()) {
                SEARCH.play_for(rival, &mut state, &mut luck, scratch)?;
            }
            let chance = SEARCH.chance_from(state.clone(), guess, seat, &[], scratch)?;
            Some(Self { plan, state, chance })
        };
        moves.iter().filter_map(with).collect()
    }
}
