use crate::agenda::{Job, Task};
use crate::modules::base::turn;
use crate::referee::Play;
use crate::refusal::Checked;
use crate::{Position, Seat, State, TurnKind};

/// Steps that run in order, for one seat.
pub(crate) type Steps = Vec<Task>;

/// One round of setup: each seat in turn takes these steps.
pub(crate) struct Round {
    pub(crate) reversed: bool,
    pub(crate) steps: Steps,
}

/// What follows what, from setup to victory.
pub(crate) struct Course {
    pub(crate) before_setup: Steps,
    pub(crate) setup: Vec<Round>,
    pub(crate) after_setup: Steps,
    /// What begins play, once setup is done.
    pub(crate) opening: Job,
    /// Sets play going from a sandbox position.
    pub(crate) resume: fn(&mut Play<'_>, &Position) -> Checked,
    /// What follows the action `roll`. The first step gives the production number.
    pub(crate) roll: Steps,
    pub(crate) on_number: Steps,
    pub(crate) on_seven: Steps,
    pub(crate) on_knight: Steps,
    pub(crate) after_bank_trade: Steps,
    pub(crate) before_turn_ends: Steps,
    pub(crate) next_turn: fn(&State) -> (Seat, TurnKind),
    pub(crate) victor: fn(&State) -> Option<Seat>,
}

impl Default for Course {
    fn default() -> Self {
        Self {
            before_setup: Steps::new(),
            setup: Vec::new(),
            after_setup: Steps::new(),
            opening: Job::BeginFirstTurn,
            resume: turn::resume,
            roll: Steps::new(),
            on_number: Steps::new(),
            on_seven: Steps::new(),
            on_knight: Steps::new(),
            after_bank_trade: Steps::new(),
            before_turn_ends: Steps::new(),
            next_turn: turn::next,
            victor: turn::victor,
        }
    }
}
