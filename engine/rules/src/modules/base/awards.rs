//! Who holds an award (B58, B59).

use super::longest_road;
use crate::referee::Play;
use crate::rules::Query;
use crate::{Award, Seat, Seats, State};

/// How an award that goes to the best is won.
#[derive(Clone, Copy)]
pub(crate) struct Contest {
    pub(crate) rivals: fn(&State) -> Seats,
    /// The lowest score that earns it.
    pub(crate) least: u16,
    pub(crate) score: Query<u16>,
}

impl Contest {
    /// One that no neutral colour takes part in.
    pub(crate) const fn of_players(least: u16, score: Query<u16>) -> Self {
        Self { rivals: State::seats, least, score }
    }
}

/// A holder who is among the best keeps the award. Otherwise it goes to a sole leader, or nobody.
fn rightful_holder(state: &State, award: Award) -> Option<Seat> {
    let Some(Contest { rivals, least, score }) = state.rules.contests[award] else { return state.awards[award] };
    let leaders = best(rivals(state), least, |seat| score(state, seat));
    state.awards[award].filter(|&holder| leaders.contains(holder)).or(leaders.sole())
}

/// Those of `seats` with the highest score, if that is at least `least`.
pub(crate) fn best<T: Ord + Copy>(seats: Seats, least: T, score: impl Fn(Seat) -> T) -> Seats {
    let (mut top, mut leaders) = (least, Seats::EMPTY);
    for seat in seats {
        let score = score(seat);
        if score > top {
            (top, leaders) = (score, Seats::EMPTY);
        }
        leaders.insert_if(seat, score == top);
    }
    leaders
}

pub(crate) fn reassign(play: &mut Play<'_>, award: Award) {
    if play.rules.awards.contains(award) {
        play.set_award(award, rightful_holder(play, award));
    }
}

/// Recounts everything, for after pieces have moved or left the board (K36).
pub(crate) fn review(play: &mut Play<'_>, _: Seat) {
    longest_road::recount(play, play.rules.colors);
    for award in play.rules.awards {
        reassign(play, award);
    }
}
