//! Judging an action by trying it out.

use hexhall_rules::{Action, State, View, Viewer};

use super::goals::CARD;
use super::mind::purse;
use super::standing::standing;
use super::{Mind, USELESS};
use crate::luck::Fate;
use crate::{Luck, table};

/// The most decisions that are played out after the action itself.
const FOLLOW_UPS: usize = 8;
/// What an action must gain to be taken by choice. Since each must gain, none can repeat for ever.
const THRESHOLD: f32 = 0.02;

impl Mind<'_> {
    /// What a guess at the game looks like just after an action.
    pub(super) fn imagine(&self, action: &Action) -> Option<State> {
        let guess = self.guess.get_or_init(|| {
            let mut luck = Luck::new(self.seed);
            Box::new(self.view.sample(&mut |bound| luck.below(bound)))
        });
        let mut state = State::clone(guess);
        table::play(&mut state, self.seat, action, &mut Fate(self.seed))?;
        Some(state)
    }

    /// The score of an action, from what it and the decisions that it opens lead to.
    pub(super) fn foresee(&self, action: &Action) -> f32 {
        if !self.style.foresees {
            return USELESS;
        }
        let Some(mut state) = self.imagine(action) else { return USELESS };
        let (mut luck, mut actions) = (Luck::new(self.seed), Vec::new());
        for _ in 0..FOLLOW_UPS {
            let Some(seat) = table::mover(&state) else { break };
            let view = state.view(Viewer::Seat(seat));
            if view.decision(seat).is_some_and(|decision| decision.ask.is_phase()) {
                break;
            }
            view.list_actions(&mut actions);
            let Some(answer) = super::choose(&view, &mut actions, &mut luck, self.style.hasty()) else { break };
            table::play(&mut state, seat, &answer, &mut Fate(self.seed));
        }
        let view = state.view(Viewer::Seat(self.seat));
        let hand = purse(&view, self.seat);
        let gain = self.lead_in(&view) - self.lead.get_or_init(|| self.lead_in(&self.view));
        gain + self.swap(self.hand - hand, hand - self.hand) - THRESHOLD
    }

    fn lead_in(&self, view: &View<'_>) -> f32 {
        let rival = |seat| self.threat(seat) * (standing(view, seat) + CARD * f32::from(view.card_count(seat)));
        let won = view.ending().is_some_and(|ending| ending.winners.contains(self.seat));
        let rivals = self.opponents().into_iter().map(rival).sum::<f32>() / self.opponents().len() as f32;
        standing(view, self.seat) - rivals + if won { 100.0 } else { 0.0 }
    }
}
