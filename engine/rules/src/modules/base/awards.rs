//! Who holds an award (B58, B59).

use super::longest_road;
use crate::referee::Play;
use crate::{Award, Card, Seat, State, Tally};

/// The least that earns an award, and what a seat has towards it.
fn standing(state: &State, award: Award, seat: Seat) -> (u16, u16) {
    match award {
        Award::LongestRoad => (5, state.tallies[seat][Tally::RouteLength]),
        Award::LargestArmy => (3, state.decks.face_up[seat][Card::Knight].into()),
    }
}

/// A holder who is among the best keeps the award. Otherwise it goes to a sole leader, or nobody.
pub(crate) fn rightful_holder(state: &State, award: Award) -> Option<Seat> {
    let score = |seat| standing(state, award, seat).1;
    let colors = state.rules.colors;
    let best = colors.into_iter().map(score).max()?.max(standing(state, award, Seat::FIRST).0);
    let leaders = colors.filter(|seat| score(seat) == best);
    state.awards[award].filter(|&holder| leaders.contains(holder)).or(leaders.sole())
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
