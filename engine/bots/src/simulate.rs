//! Bots against each other, without a server.

use std::sync::Arc;

use hexhall_rules::{EndReason, Rules, State, Viewer};

use crate::{Bot, Luck};

/// A table of bots, one for each seat of the rules.
#[derive(Clone, Debug)]
pub struct Simulation {
    rules: Arc<Rules>,
    bots: Vec<Bot>,
    seed: u64,
}

/// What some games came to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many were played.
    pub games: u64,
    /// How many actions they took.
    pub actions: u64,
    /// How many were stuck or hit the turn limit.
    pub unfinished: u64,
    /// How many each bot won, in the order in which the bots were given.
    pub wins: Vec<u64>,
}

impl Simulation {
    /// `None` unless there is one bot for each seat.
    pub fn new(rules: Arc<Rules>, bots: Vec<Bot>, seed: u64) -> Option<Self> {
        (bots.len() == rules.players()).then_some(Self { rules, bots, seed })
    }

    /// Plays game number `game`, which also rotates the seats, and adds it to `tally`.
    pub fn play(&self, game: u64, tally: &mut Tally) {
        let mut luck = Luck::new(self.seed.rotate_left(32) ^ game);
        let bot_at = |seat: usize| (seat + game as usize) % self.bots.len();
        let (mut state, mut actions) = (State::new(self.rules.clone()), Vec::new());
        state.start(&mut luck, &mut Vec::new());
        while let Some(seat) = state.awaited().first() {
            let action =
                self.bots[bot_at(seat.index())].decide(&state.view(Viewer::Seat(seat)), &mut luck, &mut actions);
            let Some(checked) = action.and_then(|action| state.check(seat, &action).ok()) else { break };
            state.play_unrecorded(checked, &mut luck);
            tally.actions += 1;
        }
        tally.games += 1;
        tally.wins.resize(self.bots.len(), 0);
        match state.ending().filter(|ending| ending.reason != EndReason::TurnLimit) {
            Some(ending) => ending.winners.into_iter().for_each(|seat| tally.wins[bot_at(seat.index())] += 1),
            None => tally.unfinished += 1,
        }
    }
}
