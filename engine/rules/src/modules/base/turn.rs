//! The course of a turn, and the end of the game (B26 to B29, B61, B62).

use std::iter::once;

use super::awards;
use crate::agenda::Job;
use crate::referee::{At, Cue, Flow, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, EndReason, Event, Position, Seat, State, TurnKind};

/// After this many regular turns the game ends on points.
pub const TURN_LIMIT: u16 = 1000;

/// Rolls the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll;

impl Rule for Roll {
    const FLOW: Flow = Flow::Concludes;

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.then_all(cue.seat, |course| &course.roll);
    }
}

/// Ends the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndTurn;

impl Rule for EndTurn {
    const FLOW: Flow = Flow::Concludes;

    #[inline(always)]
    fn ready(at: At<'_>) -> Checked {
        at.rules.hooks.duties.iter().try_for_each(|duty| duty(at, at.seat))
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.lapse_offers(|_| true);
        play.then_all(cue.seat, |course| &course.before_turn_ends);
        play.then(cue.seat, Job::BeginNextTurn);
    }
}

/// Declines an optional step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass;

impl Rule for Pass {
    const FLOW: Flow = Flow::Concludes;

    fn ready(at: At<'_>) -> Checked {
        ensure!(at.ask.is_optional(), WrongPhase, "this step cannot be declined");
        Ok(())
    }

    fn candidates(_: At<'_>) -> impl Iterator<Item = Self> {
        once(Self)
    }

    fn merit(&self, _: At<'_>) -> i32 {
        i32::MIN
    }

    fn play(self, _: &mut Play<'_>, _: Cue) {}
}

pub(crate) fn next(state: &State) -> (Seat, TurnKind) {
    (state.turn.roller.left(1, state.rules.players()), TurnKind::Regular)
}

pub(crate) fn begin_first(play: &mut Play<'_>, seat: Seat) {
    begin(play, seat, TurnKind::Regular);
}

pub(crate) fn begin_next(play: &mut Play<'_>, _: Seat) {
    let (seat, kind) = (play.rules.course.next_turn)(play);
    if kind == TurnKind::Regular && play.turn.number >= TURN_LIMIT {
        let leaders = awards::best(play.seats(), i32::MIN, |seat| play.points(seat));
        return play.end(EndReason::TurnLimit, leaders);
    }
    begin(play, seat, kind);
}

#[inline]
fn begin(play: &mut Play<'_>, seat: Seat, kind: TurnKind) {
    let number = play.turn.number.saturating_add(u16::from(kind == TurnKind::Regular));
    play.emit(Event::TurnBegan { seat, kind, number });
    match kind {
        TurnKind::Paired => play.then(seat, Ask::PairedAct),
        TurnKind::SpecialBuild => {
            play.then(seat, Ask::SpecialBuild);
            play.then(seat, Job::BeginNextTurn);
        }
        _ => play.then(seat, Ask::Roll),
    }
}

pub(crate) fn throw_dice(play: &mut Play<'_>, seat: Seat) {
    until_number_stands(play, |play| {
        let dice = play.two_dice();
        play.emit(Event::DiceRolled { seat, dice });
    });
}

/// Throws until no rule asks for another number.
#[inline]
pub(crate) fn until_number_stands(play: &mut Play<'_>, throw: impl Fn(&mut Play<'_>)) {
    // Fair dice never get near the bound.
    for _ in 0..100 {
        throw(play);
        if !play.rules.hooks.rerolls.iter().any(|rerolls| rerolls(play)) {
            return;
        }
    }
}

pub(crate) fn resume(play: &mut Play<'_>, position: &Position) -> Checked {
    ensure!(
        position.phase.is_empty(),
        InvalidSandbox,
        "this ruleset takes no phase: say whether the player has rolled"
    );
    play.emit(Event::TurnBegan { seat: position.active, kind: TurnKind::Regular, number: 1 });
    play.then(position.active, if position.rolled { Ask::Act } else { Ask::Roll });
    Ok(())
}

pub(crate) fn resolve_dice(play: &mut Play<'_>, seat: Seat) {
    if play.turn.rolled() == 7 {
        play.then_all(seat, |course| &course.on_seven);
    } else {
        play.then_all(seat, |course| &course.on_number);
    }
}

/// Only the active player can win, and only in a turn of their own.
pub(crate) fn victor(state: &State) -> Option<Seat> {
    let seat = state.turn.active;
    (matches!(state.turn.kind, TurnKind::Regular | TurnKind::Paired) && state.points(seat) >= state.target(seat))
        .then_some(seat)
}
