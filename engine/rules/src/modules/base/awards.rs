//! Who holds an award (B58, B59).

use super::longest_road;
use crate::modules::{artisan, variants};
use crate::referee::Play;
use crate::rules::Query;
use crate::{Award, Card, Seat, Seats, State, Tally};

/// For an award that goes to the best: who competes, the least that earns it, and what a seat has.
fn contest(state: &State, award: Award) -> Option<(Seats, u16, Query<u16>)> {
    Some(match award {
        Award::LongestRoad => (state.rules.colors, 5, |state, seat| state.tallies[seat][Tally::RouteLength]),
        Award::LargestArmy => (state.seats(), 3, |state, seat| state.decks.face_up[seat][Card::Knight].into()),
        Award::Harbormaster => (state.seats(), 3, variants::harbor_points),
        Award::LargestNetwork => {
            (state.seats(), artisan::network_minimum(&state.rules), artisan::scoring::largest_network)
        }
        Award::LairsLeader => (state.seats(), 1, |state, seat| state.tallies[seat][Tally::LairsMission]),
        Award::FishLeader => (state.seats(), 1, |state, seat| state.tallies[seat][Tally::FishMission]),
        Award::SpiceLeader => (state.seats(), 1, |state, seat| state.tallies[seat][Tally::SpiceMission]),
        Award::MasterCrafter | Award::RobberMaster | Award::FirstPlayer => return None,
    })
}

/// A holder who is among the best keeps the award. Otherwise it goes to a sole leader, or nobody.
fn rightful_holder(state: &State, award: Award) -> Option<Seat> {
    let Some((rivals, least, score)) = contest(state, award) else { return state.awards[award] };
    let leaders = best(rivals, least, |seat| score(state, seat));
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
