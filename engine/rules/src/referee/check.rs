//! Which actions are legal.

use super::{Flow, Moment};
use crate::action::{Verb, Verbs};
use crate::refusal::{Checked, ensure};
use crate::{Action, Ask, Choice, Reason, Refusal, Seat, State};

/// After this many actions in one turn, only those that finish the turn are legal.
pub const ACTIONS_PER_TURN: u16 = 200;

/// An action that [`State::check`] has found legal. It is good only for the state that checked it.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Move<'a> {
    pub(super) seat: Seat,
    pub(super) action: &'a Action,
}

impl State {
    /// Checks an action, and changes nothing.
    #[inline]
    pub fn check<'a>(&self, seat: Seat, action: &'a Action) -> Result<Move<'a>, Refusal> {
        self.judge(seat, action).map(|()| Move { seat, action })
    }

    fn judge(&self, seat: Seat, action: &Action) -> Checked {
        let at = &self.moment_for(seat, action.verb())?;
        action.check(at)?;
        self.rules.hooks.vetoes.iter().try_for_each(|veto| veto(at, action))
    }

    /// The moment at which the seat would act, if it may take such an action at all.
    #[inline(always)]
    pub(super) fn moment_for(&self, seat: Seat, verb: Verb) -> Checked<Moment<'_>> {
        let ask = match self.question(seat) {
            Some(&ask) if self.answers(ask).contains(verb) => ask,
            other => return Err(self.out_of_place(verb, other.copied())),
        };
        self.within_limit(ask, verb)?;
        Ok(Moment { state: self, seat, ask })
    }

    pub(crate) fn list(&self, seat: Seat, list: &mut Vec<Action>) {
        let Some(&ask) = self.question(seat) else { return };
        let at = &Moment { state: self, seat, ask };
        Verb::list_all(*self.answers(ask), at, list);
        if self.turn.actions >= ACTIONS_PER_TURN {
            list.retain(|action| self.within_limit(ask, action.verb()).is_ok());
        }
        for veto in &self.rules.hooks.vetoes {
            list.retain(|action| veto(at, action).is_ok());
        }
    }

    pub(crate) fn choices(&self, seat: Seat) -> Vec<Choice> {
        let Some(&ask) = self.question(seat) else { return Vec::new() };
        let verbs = self.answers(ask).filter(|verb| self.within_limit(ask, verb).is_ok());
        verbs.into_iter().filter_map(|verb| verb.choice(&Moment { state: self, seat, ask })).collect()
    }

    /// Whether a decision would leave the seat anything to do but pass.
    pub(crate) fn could_answer(&self, seat: Seat, ask: Ask) -> bool {
        let at = &Moment { state: self, seat, ask };
        self.answers(ask).without(Verb::Pass).into_iter().any(|verb| verb.is_possible(at))
    }

    /// What the seat is asked. While the active player may trade, the others may bargain.
    #[inline]
    pub(super) fn question(&self, seat: Seat) -> Option<&Ask> {
        let may_bargain = || self.asked(self.turn.active) == Some(Ask::Act) && self.seats().contains(seat);
        match &self.agenda.open[seat] {
            Some(decision) => Some(&decision.ask),
            None => may_bargain().then_some(&Ask::Bargain),
        }
    }

    #[inline]
    fn answers(&self, ask: Ask) -> &Verbs {
        &self.rules.answers[ask.kind()]
    }

    #[inline]
    fn within_limit(&self, ask: Ask, verb: Verb) -> Checked {
        let finishes =
            || matches!(verb.flow(), Flow::Concludes | Flow::Clears) || !(ask.is_phase() || ask == Ask::Bargain);
        ensure!(
            self.turn.actions < ACTIONS_PER_TURN || finishes(),
            ActionLimit,
            "a turn has at most {} actions: it can only be finished now",
            ACTIONS_PER_TURN,
        );
        Ok(())
    }

    #[cold]
    fn out_of_place(&self, verb: Verb, ask: Option<Ask>) -> Refusal {
        if self.ending.is_some() {
            return Reason::GameOver.because("the game is over");
        }
        if !self.rules.has(verb) {
            return Reason::NotInRuleset.because("{} is not part of this game's rules").about(verb.name());
        }
        match (ask, self.agenda.awaited.first()) {
            (None | Some(Ask::Bargain), Some(awaited)) => {
                Reason::NotYourTurn.because("the game is waiting for seat {}").about(awaited)
            }
            (None, None) => Reason::WrongPhase.because("the game has not started"),
            (Some(ask), _) => match ask.kind().plain_prompt() {
                Some(_) => Reason::WrongPhase.because("that is not possible now. {}").about(ask.kind()),
                None => Reason::WrongPhase
                    .because("that is not possible now: answer the decision {} first")
                    .about(ask.name()),
            },
        }
    }
}
