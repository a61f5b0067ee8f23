//! Trade with the villages, and the end that comes when they run out (S57, S58, S60).

use super::held;
use crate::agenda::Job;
use crate::modules::base::awards::best;
use crate::referee::Play;
use crate::{Corners, EndReason, Feature, FeatureKind, Piece, Seat, Seats, State, Tally};

/// With no more stocked villages than this, the game ends.
const LAST_VILLAGES: usize = 3;

fn all(state: &State) -> impl Iterator<Item = Feature> + Clone {
    state.board.features_of(FeatureKind::ClothVillage)
}

pub(super) fn traded_with(state: &State, seat: Seat) -> Corners {
    all(state).filter(|village| village.seats.contains(seat)).filter_map(|village| village.place.corner()).collect()
}

/// The corners to which the seat's ships lead from its buildings.
fn reached(state: &State, seat: Seat) -> Corners {
    let (ships, mut reached) = (state.pieces.routes(seat, Piece::Ship), state.pieces.buildings_of(seat));
    loop {
        let further = reached | (reached.edges() & ships).corners();
        if further == reached {
            return reached;
        }
        reached = further;
    }
}

pub(super) fn make_contact(play: &mut Play<'_>, seat: Seat) {
    for corner in reached(play, seat) - traded_with(play, seat) {
        let Some(village) = play.board.feature(FeatureKind::ClothVillage, corner) else { continue };
        let (seats, count) = (village.seats | Seats::of(seat), village.count.saturating_sub(1));
        play.set_feature(Feature { seats, count, ..village });
        play.raise(Some(seat), Tally::Bolts, (village.count - count).into());
        play.then(seat, Job::CountVillages);
    }
}

pub(crate) fn pay(play: &mut Play<'_>, roller: Seat) {
    let mut paying: Vec<_> =
        all(play).filter(|village| village.number == play.turn.rolled() && village.count > 0).collect();
    paying.sort_by_key(|village| village.place.corner().map(|corner| corner.each_hex()[0]));
    for village in paying.into_iter().filter(|village| !village.seats.is_empty()) {
        let (traders, stock) = (village.seats.len() as u16, u16::from(village.count));
        let from_reserve = traders.saturating_sub(stock).min(play.game_tallies[Tally::BoltReserve]);
        play.set_feature(Feature { count: village.count.saturating_sub(traders as u8), ..village });
        play.lower(None, Tally::BoltReserve, from_reserve);
        for trader in village.seats.clockwise(roller).take((stock + from_reserve).into()) {
            play.raise(Some(trader), Tally::Bolts, 1);
        }
    }
    play.then(roller, Job::CountVillages);
}

pub(crate) fn end_if_exhausted(play: &mut Play<'_>, _: Seat) {
    // A sandbox's own map may never have had more.
    if all(play).count() > LAST_VILLAGES && all(play).filter(|village| village.count > 0).count() <= LAST_VILLAGES {
        let leaders = best(play.seats(), (i32::MIN, 0), |seat| (play.points(seat), held(play, seat)));
        play.end(EndReason::ClothExhausted, leaders.first().into_iter().collect());
    }
}
