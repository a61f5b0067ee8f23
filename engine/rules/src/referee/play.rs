//! Carrying out a move, and the steps that follow from it.

use std::ops::Deref;

use arrayvec::ArrayVec;

use super::{Cue, Flow, Moment, Move};
use crate::agenda::{Entry, Step, Task};
use crate::chance::FirstOfEach;
use crate::rules::{Course, Hooks};
use crate::{
    Action, Ask, Card, Chance, EndReason, Event, Fixed, Note, Outcome, Reason, Refusal, Seat, Seats, State, Zone,
};

/// Far more than a setup, which is the longest list of steps. None grows with what a request holds.
const MOST_STEPS: usize = 128;

/// A move in progress. Rules read the state through it, and change it only by [`emit`](Self::emit).
pub(crate) struct Play<'a> {
    state: &'a mut State,
    events: Option<&'a mut Vec<Event>>,
    pub(super) chance: &'a mut dyn Chance,
    /// The fixed draws not yet used. An impossible one stays here.
    pub(super) fixed: Outcome,
    /// The decision being answered and its answer, unless the game is being set up.
    pub(crate) answering: Option<(Ask, &'a Action)>,
    /// The steps that this move has called for; the last is next. Only those that are left when a
    /// decision opens need to be stored.
    todo: ArrayVec<Step, MOST_STEPS>,
    /// Where in `todo` the running step's follow-ups begin. They are reversed once it is done.
    cursor: usize,
    /// Whether anything has happened that could decide the game.
    scored: bool,
    /// The seat for which this is only a preview.
    pub(super) previewer: Option<Seat>,
    /// How many events of a preview came before the first that chance or a secret had a say in.
    pub(super) certain: Option<usize>,
}

impl Deref for Play<'_> {
    type Target = State;

    #[inline]
    fn deref(&self) -> &State {
        self.state
    }
}

impl<'a> Play<'a> {
    #[inline]
    pub(crate) fn new(state: &'a mut State, chance: &'a mut dyn Chance, events: Option<&'a mut Vec<Event>>) -> Self {
        Self {
            state,
            events,
            chance,
            fixed: Outcome::new(),
            answering: None,
            todo: ArrayVec::new(),
            cursor: 0,
            scored: false,
            previewer: None,
            certain: None,
        }
    }

    /// The state as it is now, for checks that the move's rule shares.
    pub(crate) fn at(&self, Cue { seat, ask }: Cue) -> Moment<'_> {
        Moment { state: self.state, seat, ask }
    }

    /// Records a fact and applies it at once.
    #[inline(always)] // The caller names the variant, so the matches on it fold away.
    pub(crate) fn emit(&mut self, event: Event) {
        self.state.fold(&event);
        self.scored |= !matches!(event, Event::Noted(_) | Event::GoodsMoved { .. } | Event::DiceRolled { .. });
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }

    #[inline(always)]
    pub(crate) fn note(&mut self, entry: Entry) {
        self.emit(Event::Noted(Note(entry)));
    }

    /// Says that what follows depends on chance, or on what the mover cannot see. A preview ends here.
    #[inline]
    pub(crate) fn consult_unknown(&mut self) {
        if self.previewer.is_some() && self.certain.is_none() {
            self.certain = self.events.as_ref().map(|events| events.len());
        }
    }

    /// Calls for a step. Steps run in the order in which they are called for, and before any that
    /// were pending already.
    #[inline]
    pub(crate) fn then(&mut self, seat: Seat, task: impl Into<Task>) {
        self.todo.push(Step { seat, task: task.into() });
    }

    /// Calls for one of the rules' lists of steps.
    #[inline]
    pub(crate) fn then_all(&mut self, seat: Seat, steps: impl Fn(&Course) -> &[Task]) {
        for &task in steps(&self.state.rules.course) {
            self.todo.push(Step { seat, task });
        }
    }

    /// Calls each function of a hook. They are fetched one by one, since each borrows the whole play.
    #[inline]
    pub(crate) fn call<F: Copy>(&mut self, hook: impl Fn(&Hooks) -> &[F], call: impl Fn(&mut Self, F)) {
        for index in 0..hook(&self.rules.hooks).len() {
            call(self, hook(&self.rules.hooks)[index]);
        }
    }

    /// Opens a decision at once, beside any others, unless there is nothing to decide.
    #[inline(always)]
    pub(crate) fn ask(&mut self, seat: Seat, ask: Ask) {
        if ask.is_phase() || self.could_answer(seat, ask) {
            self.note(Entry::Opened(seat, ask));
        } else {
            self.call(|hooks| &hooks.when_unanswerable, |play, otherwise| otherwise(play, ask));
        }
    }

    /// Ends the game, and shows the Victory Point cards (B69).
    pub(crate) fn end(&mut self, reason: EndReason, winners: Seats) {
        if self.rules.decks[Card::VictoryPoint] > 0 {
            self.consult_unknown();
        }
        for seat in self.seats() {
            for _ in 0..self.decks.hands[seat][Card::VictoryPoint] {
                self.move_card(Card::VictoryPoint, Zone::Hand(seat), Zone::FaceUp(seat));
            }
        }
        self.emit(Event::PlayEnded { reason, winners });
    }

    pub(super) fn perform(&mut self, Move { seat, action }: Move<'a>) {
        let Some(&ask) = self.question(seat) else { return };
        self.answering = Some((ask, action));
        let cue = Cue { seat, ask };
        let flow = action.verb().flow();
        if flow != Flow::Aside {
            self.note(Entry::Closed(cue.seat));
        }
        if matches!(flow, Flow::Continues | Flow::Clears) && cue.ask.is_phase() {
            self.todo.push(Step { seat: cue.seat, task: cue.ask.into() });
            self.cursor = 1;
        }
        action.play(self, cue);
        self.settle();
    }

    /// Runs the agenda until somebody must decide, or the game ends.
    #[inline]
    pub(crate) fn settle(&mut self) {
        loop {
            self.call(|hooks| &hooks.upkeep, |play, update| update(play));
            if self.scored && self.is_decided() {
                return;
            }
            if self.todo.len() > self.cursor + 1 {
                self.todo[self.cursor..].reverse();
            }
            if !self.agenda.awaited.is_empty() || self.todo.is_empty() && !self.resume() {
                break;
            }
            let Some(step) = self.todo.pop() else { break };
            self.cursor = self.todo.len();
            match step.task {
                Task::Ask(ask) => self.ask(step.seat, ask),
                Task::Job(job) => job.run(self, step.seat),
            }
        }
        for index in 0..self.todo.len() {
            self.note(Entry::Deferred(self.todo[index]));
        }
    }

    /// Whether the game is over, once a seat that has won has been declared the winner.
    #[inline]
    fn is_decided(&mut self) -> bool {
        self.scored = false;
        if self.previewer.is_some_and(|seat| self.may_win_unseen_by(seat)) {
            self.consult_unknown();
        }
        if self.ending.is_none()
            && let Some(winner) = (self.rules.course.victor)(self)
        {
            self.end(EndReason::Victory, Seats::of(winner));
        }
        self.ending.is_some()
    }

    /// Takes up the next of the steps that an earlier move has left, if there is one.
    #[cold]
    fn resume(&mut self) -> bool {
        let Some(&step) = self.agenda.deferred.last() else { return false };
        self.note(Entry::Resumed);
        self.todo.push(step);
        true
    }
}

impl State {
    /// Carries out a checked move, and appends what happened to `events`.
    pub fn play(&mut self, checked: Move<'_>, chance: &mut dyn Chance, events: &mut Vec<Event>) {
        Play::new(self, chance, Some(events)).perform(checked);
    }

    /// As [`play`](Self::play), for simulations, which need no record.
    pub fn play_unrecorded(&mut self, checked: Move<'_>, chance: &mut dyn Chance) {
        Play::new(self, chance, None).perform(checked);
    }

    /// As [`play`](Self::play), with what chance gives fixed beforehand. Nothing changes if a fixed
    /// draw is impossible, or if the move has no use for it.
    pub fn play_fixed(
        &mut self,
        checked: Move<'_>,
        outcome: &[Fixed],
        chance: &mut dyn Chance,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (mut state, mut happened) = (self.clone(), Vec::new());
        let mut play = Play::new(&mut state, chance, Some(&mut happened));
        play.fixed = outcome.to_vec();
        play.perform(checked);
        if let Some(unused) = play.fixed.first() {
            return Err(Reason::ImpossibleOutcome.because(unused.impossibility()));
        }
        drop(play);
        *self = state;
        events.append(&mut happened);
        Ok(())
    }

    /// Ends the game from outside the rules, as when its players have left.
    pub fn stop(&mut self, events: &mut Vec<Event>) {
        if self.ending.is_none() {
            Play::new(self, &mut FirstOfEach, Some(events)).end(EndReason::Stopped, Seats::EMPTY);
        }
    }
}
