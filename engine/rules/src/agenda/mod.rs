//! What is still to happen. One roll can pause many times, so the state holds pending steps in
//! place of phase flags: they run until one opens a decision, and resume when all are answered.

mod ask;
mod job;
mod note;
mod words;

pub(crate) use ask::asks;
pub(crate) use job::jobs;
pub(crate) use note::Entry;
pub use note::Note;
pub(crate) use words::{Words, as_words};

pub(crate) use crate::lists::steps::{AskKind, ByAsk, Job};
use crate::seat::BySeat;
use crate::{Ask, Seat, Seats};

/// Something for a seat to decide, or for the engine to do on its behalf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Ask(Ask),
    Job(Job),
}

impl From<Ask> for Task {
    fn from(ask: Ask) -> Self {
        Self::Ask(ask)
    }
}

impl From<Job> for Task {
    fn from(job: Job) -> Self {
        Self::Job(job)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) seat: Seat,
    pub(crate) task: Task,
}

/// Something that the game waits for one seat to decide. It is known to all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// Its number, from 1, which is never reused in a game.
    pub id: u32,
    /// What is asked.
    pub ask: Ask,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Agenda {
    pub(crate) open: BySeat<Option<Decision>>,
    pub(crate) awaited: Seats,
    /// The steps that wait for the open decisions; the last is next.
    pub(crate) deferred: Vec<Step>,
    opened: u32,
}

impl Agenda {
    #[inline]
    pub(crate) fn open(&mut self, seat: Seat, ask: Ask) {
        self.opened = self.opened.wrapping_add(1);
        self.open[seat] = Some(Decision { id: self.opened, ask });
        self.awaited.insert(seat);
    }

    #[inline]
    pub(crate) fn close(&mut self, seat: Seat) {
        self.open[seat] = None;
        self.awaited.remove(seat);
    }

    pub(crate) fn renumber_after(&mut self, later: &Self) {
        self.opened = later.opened;
        for seat in self.awaited {
            if let Some(decision) = self.open[seat] {
                self.open(seat, decision.ask);
            }
        }
    }

    pub(crate) fn clear(&mut self) {
        *self = Self { opened: self.opened, ..Self::default() };
    }
}
