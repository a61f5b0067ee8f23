//! The search that `hard` and `expert` share. It takes the few moves that the rules of thumb like
//! best, and plays on from each in the same guesses at the hidden cards and the dice, dropping the
//! worse half of the moves again and again.

use arrayvec::ArrayVec;
use hexhall_rules::action::EndTurn;
use hexhall_rules::{Action, Seat, State, View, Viewer};

use crate::luck::Fate;
use crate::medium::{self, Mind, NEVER, Style};
use crate::{Luck, table};

const END: Action = Action::EndTurn(EndTurn);

/// A seat's next moves. After them, or once one is not allowed, the rules of thumb take over.
pub(crate) type Plan = ArrayVec<Action, 3>;

/// A search's budget, and how it judges.
pub(crate) struct Search<'a> {
    /// The most games that are imagined for one decision.
    pub(crate) iterations: usize,
    /// The most moves that are searched.
    pub(crate) moves: usize,
    /// The most of them that are of one kind, where there are several kinds.
    pub(crate) moves_of_a_kind: usize,
    /// How many turns an imagined game goes on after the present one.
    pub(crate) horizon: u16,
    /// It stops sooner once its players have weighed this many moves, which bounds its cost under any rules.
    pub(crate) most_weighed: usize,
    /// By how much a move must raise the chance to win to displace the favourite. Less is mostly noise.
    pub(crate) doubt: f32,
    /// Whether the seat is imagined to end its turn sooner than its rules of thumb would, if that is judged better.
    pub(crate) stops_early: bool,
    /// How the others are imagined to play.
    pub(crate) rivals: Style,
    /// A seat's chance to win.
    pub(crate) judge: &'a dyn Fn(&State, Seat) -> f32,
}

/// One way in which the hidden cards may lie and the dice may fall.
pub(crate) struct Guess {
    pub(crate) state: State,
    pub(crate) fate: Fate,
}

impl Guess {
    pub(crate) fn new(view: &View<'_>, luck: &mut Luck) -> Self {
        Self { state: view.sample(&mut |bound| luck.below(bound)), fate: Fate(luck.seed()) }
    }
}

struct Candidate {
    plan: Plan,
    /// What it is credited with in each guess.
    credit: f32,
    /// The sum of its chances to win, over the guesses so far.
    chances: f32,
}

impl Search<'_> {
    /// The best of `moves`, whose first is the favourite.
    pub(crate) fn best(&self, view: &View<'_>, moves: Vec<Action>, luck: &mut Luck) -> Option<Action> {
        self.best_plan(view, moves.into_iter().map(|action| Plan::from_iter([action])), luck)
    }

    /// The first move of the best of `plans`, whose first is the favourite.
    pub(crate) fn best_plan(
        &self,
        view: &View<'_>,
        plans: impl Iterator<Item = Plan>,
        luck: &mut Luck,
    ) -> Option<Action> {
        let (seat, mut scratch) = (view.seat()?, Vec::new());
        let candidate =
            |(rank, plan)| Candidate { plan, credit: if rank == 0 { self.doubt } else { 0.0 }, chances: 0.0 };
        let mut candidates: Vec<Candidate> = plans.enumerate().map(candidate).collect();
        while candidates.iter().any(|other| other.plan.first() != candidates[0].plan.first()) {
            for _ in 0..(self.iterations / self.moves.ilog2() as usize / candidates.len()).max(1) {
                let guess = Guess::new(view, luck);
                for candidate in &mut candidates {
                    let chance = self.chance_after(&guess, seat, &candidate.plan, &mut scratch);
                    candidate.chances += candidate.credit + chance.unwrap_or(0.0);
                }
            }
            candidates.sort_by(|a, b| b.chances.total_cmp(&a.chances));
            candidates.truncate(candidates.len().div_ceil(2));
        }
        candidates.first()?.plan.first().copied()
    }

    /// The moves to search, best first.
    pub(crate) fn shortlist(&self, mind: &Mind<'_>, actions: &mut Vec<Action>) -> Vec<Action> {
        let mut scored: Vec<_> = medium::scores(mind, actions).collect();
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        let Some(&(favorite, _)) = scored.first() else { return Vec::new() };
        // An offer that fails costs nothing, and all else is still possible after it.
        if let Action::OfferTrade(_) = favorite {
            scored.truncate(1);
        }
        scored.retain(|&(action, score)| score > NEVER || action == favorite);
        let is_varied = scored.iter().any(|(action, _)| action.verb() != favorite.verb());
        let mut moves: Vec<Action> = Vec::new();
        for (action, _) in scored {
            let alike = moves.iter().filter(|other| other.verb() == action.verb()).count();
            if moves.len() < self.moves && !(is_varied && alike >= self.moves_of_a_kind) {
                moves.push(action);
            }
        }
        moves
    }

    /// A seat's chance to win if it follows a plan in one guess. `None` if the first move is illegal there.
    pub(crate) fn chance_after(
        &self,
        guess: &Guess,
        seat: Seat,
        plan: &[Action],
        scratch: &mut Vec<Action>,
    ) -> Option<f32> {
        let (mut state, (action, rest)) = (guess.state.clone(), plan.split_first()?);
        table::play(&mut state, seat, action, &mut { guess.fate })?;
        self.chance_from(state, guess, seat, rest, scratch)
    }

    /// The same from a state that has followed from the guess.
    pub(crate) fn chance_from(
        &self,
        mut state: State,
        guess: &Guess,
        seat: Seat,
        mut plan: &[Action],
        scratch: &mut Vec<Action>,
    ) -> Option<f32> {
        let turn = |state: &State| state.view(Viewer::Spectator).turn().number;
        let (last, mut fate, mut luck) = (turn(&guess.state) + self.horizon, guess.fate, Luck::new(guess.fate.0));
        let (mut weighed, mut stopped) = (0, 0.0);
        while weighed < self.most_weighed
            && turn(&state) <= last
            && let Some(mover) = table::mover(&state)
        {
            if mover == seat
                && let Some((planned, rest)) = plan.split_first()
            {
                plan = table::play(&mut state, seat, planned, &mut fate).map_or(&[], |()| rest);
                continue;
            }
            let (view, style) =
                (state.view(Viewer::Seat(mover)), if mover == seat { Style::KEEN } else { self.rivals });
            view.list_actions(scratch);
            weighed += scratch.len();
            let action = medium::choose(&view, scratch, &mut luck, style.hasty())?;
            if self.stops_early && mover == seat && action != END && scratch.contains(&END) {
                let mut ended = state.clone();
                table::play(&mut ended, seat, &END, &mut { fate })?;
                stopped = (self.judge)(&ended, seat).max(stopped);
            }
            table::play(&mut state, mover, &action, &mut fate)?;
        }
        Some((self.judge)(&state, seat).max(stopped))
    }

    /// Makes the move that a rival is imagined to make, and returns it.
    pub(crate) fn play_for(
        &self,
        rival: Seat,
        state: &mut State,
        luck: &mut Luck,
        scratch: &mut Vec<Action>,
    ) -> Option<Action> {
        let view = state.view(Viewer::Seat(rival));
        view.list_actions(scratch);
        let action = medium::choose(&view, scratch, luck, self.rivals.hasty())?;
        table::play(state, rival, &action, luck).map(|()| action)
    }
}
