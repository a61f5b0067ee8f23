//! The barbarians (K13, K37 to K44, K82, K86).

use super::adapted::Adaptation;
use super::{FIRST_ATTACK_VOID, VOLUNTARY_DEFENCE, cities, training};
use crate::agenda::Job;
use crate::modules::base::{awards, building};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Corner, Corners, Event, Mark, Seat, Seats, State, Tally};

/// The position at which the ship attacks.
pub(super) const LANDING: u16 = 7;

pub(crate) fn have_landed(state: &State) -> bool {
    state.game_tallies[Tally::Attacks] > 0
}

pub(crate) fn check_landed(state: &State) -> Checked {
    ensure!(have_landed(state), TooSoon, "that must wait until the barbarians have attacked once");
    Ok(())
}

pub(crate) fn wake_robber(play: &mut Play<'_>, seat: Seat) {
    if have_landed(play) {
        play.then(seat, Ask::MoveRobber);
    }
}

pub(super) fn advance(play: &mut Play<'_>, roller: Seat) {
    play.raise(None, Tally::Barbarians, 1);
    if play.game_tallies[Tally::Barbarians] < LANDING {
        return;
    }
    if !have_landed(play) && play.rules.options.is_on(&FIRST_ATTACK_VOID) {
        return sail_home(play);
    }
    if play.rules.options.is_on(&VOLUNTARY_DEFENCE) {
        play.clockwise(roller).for_each(|seat| play.then(seat, Ask::Defend));
    }
    play.then(roller, Job::FightBarbarians);
}

fn fighters(state: &State) -> Corners {
    state.pieces.marked(if state.rules.options.is_on(&VOLUNTARY_DEFENCE) { Mark::Committed } else { Mark::Active })
}

pub(crate) fn fight(play: &mut Play<'_>, roller: Seat) {
    let (seats, fighters) = (play.seats(), fighters(play));
    let effort = |seat| training::strength(play, seat, fighters);
    let strength = seats.into_iter().map(|seat| cities::of(play, seat).len() as u16).sum();
    let defense = seats.into_iter().map(effort).sum();
    let best = awards::best(seats, 0, effort);
    let exposed = seats.filter(|seat| !cities::plain(play, seat).is_empty());
    let worst = awards::best(exposed, i32::MIN, |seat| -i32::from(effort(seat)));

    play.emit(Event::BarbariansAttacked { strength, defense });
    let (asked, ask) = match best.sole() {
        _ if defense < strength => (worst, Ask::Pillage),
        None => (best, Ask::ChooseDeck),
        Some(defender) => {
            play.raise(Some(defender), Tally::Defender, 1);
            (Seats::EMPTY, Ask::ChooseDeck)
        }
    };
    play.clockwise(roller).filter(|&seat| asked.contains(seat)).for_each(|seat| play.then(seat, ask));
    play.then(roller, Job::LimitProgressCards);
    play.then(roller, Job::ReviewAwards);
    play.then(roller, Job::EndAttack);
}

pub(crate) fn end_attack(play: &mut Play<'_>, _: Seat) {
    for corner in fighters(play) {
        play.mark(corner, Mark::Active, false);
        play.mark(corner, Mark::Committed, false);
    }
    sail_home(play);
}

fn sail_home(play: &mut Play<'_>) {
    play.set_tally(None, Tally::Barbarians, 0);
    play.raise(None, Tally::Attacks, 1);
}

/// Sends an active knight against the barbarians, where that is voluntary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommitKnight {
    /// Where it stands.
    pub corner: Corner,
}

fn uncommitted(at: At<'_>) -> Corners {
    (at.pieces.marked(Mark::Active) & at.pieces.corners_of(at.seat)) - at.pieces.marked(Mark::Committed)
}

impl Rule for CommitKnight {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        uncommitted(at).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        ensure!(
            uncommitted(at).contains(self.corner),
            NoSuchPiece,
            "you have no active knight to send at {}",
            self.corner
        );
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.mark(self.corner, Mark::Committed, true);
        play.then(cue.seat, Ask::Defend);
    }
}

/// Chooses the city that the barbarians pillage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoseCity {
    /// The city.
    pub corner: Corner,
}

impl Rule for LoseCity {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        cities::plain(at, at.seat).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        cities::check_plain(at, self.corner)
    }

    fn merit(&self, at: At<'_>) -> i32 {
        -building::dots(at, self.corner)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        (play.rules.terms::<Adaptation>().pillage)(play, cue.seat, self.corner);
    }
}
