//! What a number would pay, found by playing it out on a copy.

use super::Play;
use crate::chance::FirstOfEach;
use crate::{Event, State, Viewer};

/// Far more decisions than one number can open.
const MOST_DECISIONS: usize = 64;

impl State {
    /// What would follow if the active seat now rolled `number`, with the least harmful answer to
    /// each decision. It leaves out the event die, a 7, and a number that would be rolled again.
    pub fn if_rolled(&self, number: u8) -> Vec<Event> {
        let (mut state, mut events, seat) = (self.clone(), Vec::new(), self.turn.active);
        state.agenda.clear();
        state.fold(&Event::DiceRolled { seat, dice: [number / 2, number - number / 2] });
        let pays = matches!(number, 2..=6 | 8..=12) && self.ending.is_none();
        if !pays || self.rules.hooks.rerolls.iter().any(|rerolls| rerolls(&state)) {
            return events;
        }
        let mut chance = FirstOfEach;
        let mut play = Play::new(&mut state, &mut chance, Some(&mut events));
        play.then_all(seat, |course| &course.on_number);
        play.settle();
        drop(play);
        for _ in 0..MOST_DECISIONS {
            let Some(seat) = state.awaited().first() else { break };
            let Some(answer) = state.view(Viewer::Seat(seat)).fallback() else { break };
            let Ok(checked) = state.check(seat, &answer) else { break };
            state.play(checked, &mut chance, &mut events);
        }
        events
    }

    /// The same game with the robber, and all else that blocks a hex, off the board.
    #[must_use]
    pub fn unblocked(&self) -> Self {
        let mut state = self.clone();
        for &piece in &self.rules.villains {
            if let Some(hex) = self.pieces.marker(piece) {
                state.fold(&Event::PieceRemoved { piece, place: hex.into(), owner: self.pieces.controller(piece) });
            }
        }
        state
    }
}
