//! Taking back a misclick. The table keeps the states before one player's latest moves, and a
//! takeback's record only names the move, so the log loses nothing.

use std::collections::HashSet;
use std::sync::Arc;

use hexhall_proto::Error;
use hexhall_proto::v1::table_event::Kind;
use hexhall_proto::v1::{self as pb, Mover, Record};
use hexhall_rules::{Event, Seat, State};

use crate::decide::action_of;
use crate::fold::table_event;
use crate::table::{Fact, number};
use crate::{Command, Table};

/// How many moves in a row can be taken back. Stored games depend on it: it may rise, and never fall.
const DEEPEST: usize = 8;
/// Each is a record, and gives a decision's free time anew.
const MOST_TAKEBACKS: u8 = 30;

/// One player's latest moves, the last at the end.
#[derive(Clone, Default)]
pub(crate) struct Undo(Vec<Step>);

#[derive(Clone)]
struct Step {
    version: u32,
    made: Arc<pb::MoveCommand>,
    before: Arc<State>,
    involved_others: bool,
}

impl Undo {
    pub(crate) fn note_facts(&mut self, version: u32, facts: &[Fact]) {
        if let Some(step) = self.0.last_mut().filter(|step| step.version == version) {
            step.involved_others = facts.iter().any(|fact| involves_others(fact, step.made.seat));
        }
    }

    /// The state before the last move, if that has this version.
    pub(crate) fn pop(&mut self, version: i32) -> Option<Arc<State>> {
        self.0.pop_if(|step| step.version.cast_signed() == version).map(|step| step.before)
    }
}

/// Whether a fact shows a card, deals with another seat, or is the table's business.
fn involves_others(fact: &Fact, mover: i32) -> bool {
    let is_other = |seat: Option<Seat>| seat.is_some_and(|seat| number(seat) != mover);
    match *fact {
        Fact::Table(_) => true,
        Fact::Rules(Event::GoodsMoved { from, to, .. }) => is_other(from) || is_other(to),
        Fact::Rules(event) => {
            matches!(event, Event::CardMoved { .. } | Event::OfferMade { .. } | Event::OfferDeclined { .. })
        }
    }
}

impl Table {
    /// Call it when a record has got its version, and before its events.
    pub(crate) fn keep_for_takeback(&mut self, command: &Command) {
        let (true, Command::Move(made), Some(play)) = (self.terms().takebacks(), command, &self.play) else {
            return;
        };
        let steps = &mut self.undo.0;
        steps.retain(|step| made.mover() == Mover::Player && step.made.seat == made.seat);
        if steps.len() == DEEPEST {
            steps.remove(0);
        }
        if made.mover() == Mover::Player {
            let (made, before) = (Arc::new(made.clone()), Arc::new(play.state.clone()));
            steps.push(Step { version: self.version, made, before, involved_others: true });
        }
    }

    /// The version of the move that a seat may take back, or why there is none.
    pub(crate) fn takeback(&self, seat: Seat) -> Result<i32, Error> {
        let refuse = |message: &str| Err(Error::refused("NO_TAKEBACK", message));
        if !self.terms().takebacks() {
            return refuse("This game is played without takebacks.");
        }
        let Some(step) = self.undo.0.last().filter(|step| step.made.seat == number(seat)) else {
            return refuse("Only your own move can be taken back, and only until somebody else has moved.");
        };
        // A preview is made from the seat's own view, so this answer tells them nothing.
        let action = action_of(step.made.action.as_ref()).ok().flatten().filter(|_| !step.involved_others);
        if action.is_none_or(|action| !step.before.preview(seat, &action).is_ok_and(|preview| !preview.is_uncertain)) {
            return refuse("That move rolled, drew or showed something, or dealt with another player.");
        }
        if self.chairs.get(seat.index()).is_some_and(|chair| chair.takebacks >= MOST_TAKEBACKS) {
            return refuse(&format!("A player may take back {MOST_TAKEBACKS} moves in one game."));
        }
        Ok(step.version.cast_signed())
    }
}

/// The version of the move that a record takes back, if it is a takeback.
pub fn taken_back(record: &Record) -> Option<i32> {
    record.events.iter().find_map(|event| match table_event(event)? {
        Kind::MoveTakenBack(taken) => Some(taken.version),
        _ => None,
    })
}

/// The records without the moves that were taken back. Their rules' events fold to the game's state.
pub fn standing_records(records: &[Record]) -> impl Iterator<Item = &Record> {
    let undone: HashSet<i32> = records.iter().filter_map(taken_back).collect();
    records.iter().filter(move |record| !undone.contains(&record.version))
}
