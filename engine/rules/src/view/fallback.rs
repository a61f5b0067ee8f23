//! The move that is made for a player whose time has run out.

use super::View;
use crate::Action;
use crate::referee::{Flow, Moment};

impl View<'_> {
    /// The least harmful legal move, if the viewer is awaited. It spends nothing that it need not,
    /// takes what is free, and favours no opponent.
    pub fn fallback(&self) -> Option<Action> {
        let seat = self.seat()?;
        let at = &Moment { state: self.state, seat, ask: self.decision(seat)?.ask };
        let merit = |action: &Action| match action {
            _ if !at.ask.is_phase() => action.merit(at),
            Action::Roll(_) | Action::EndTurn(_) | Action::Pass(_) => 2,
            _ => i32::from(action.verb().flow() == Flow::Clears),
        };
        self.legal_actions().into_iter().rev().max_by_key(merit)
    }
}
