//! The pirate fleet (S67).

use std::cmp::Ordering;

use super::line;
use crate::agenda::Job;
use crate::referee::Play;
use crate::{Ask, Cause, Event, FeatureKind, Fixed, Good, Hex, Piece, Purpose, Seat, State};

/// The lower die.
fn strength(state: &State) -> u8 {
    state.turn.dice.map_or(0, |[red, yellow]| red.min(yellow))
}

pub(crate) fn sail(play: &mut Play<'_>, roller: Seat) {
    let route: Vec<Hex> = play.board.features_of(FeatureKind::FleetRoute).filter_map(|stop| stop.place.hex()).collect();
    let Some(from) = route.iter().position(|&hex| play.pieces.marker(Piece::Pirate) == Some(hex)) else { return };
    let stop = route[(from + usize::from(strength(play))) % route.len()];
    play.move_marker(Piece::Pirate, stop, None);
    if play.board.feature(FeatureKind::Haven, stop).is_none() {
        let attacked = play.pieces.owners(stop.corners());
        attacked.clockwise(roller).for_each(|seat| play.then(seat, Job::MeetFleet));
    }
}

pub(crate) fn meet(play: &mut Play<'_>, seat: Seat) {
    match line::warships(play, seat).cmp(&strength(play)) {
        Ordering::Less => (0..=play.pieces.count(seat, Piece::City)).for_each(|_| lose_a_card(play, seat)),
        Ordering::Equal => {}
        Ordering::Greater => play.then(seat, Ask::TakeResources { count: 1, cause: Cause::Fleet }),
    }
}

fn lose_a_card(play: &mut Play<'_>, seat: Seat) {
    let hand = play.goods[seat].only(Good::CARDS).iter().map(|(good, count)| (good, count.into()));
    if let Some(good) = play.pick(Purpose::Theft, hand, Fixed::Stolen) {
        play.transfer(Some(seat), None, good.into(), Cause::Fleet);
    }
}

pub(super) fn redraw(play: &mut Play<'_>, event: &Event) {
    if let Event::GoodsMoved { from: Some(seat), cause: Cause::Fleet, .. } = *event {
        lose_a_card(play, seat);
    }
}
