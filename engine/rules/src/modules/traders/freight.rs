//! What the trade hexes hand out and accept (T46, T49).

use super::wagon;
use crate::modules::coins::gold;
use crate::referee::Play;
use crate::{Cause, Event, Feature, FeatureKind, Fixed, Good, Goods, Hex, Kinds, Purpose, Seat, State, Tally, Terrain};

/// Of each of two kinds, in a fresh stack.
const HALF_A_STACK: u8 = 6;

impl Terrain {
    /// The goods that a trade hex takes from a wagon.
    pub fn accepts(self) -> Kinds {
        match self {
            Self::Castle => [Good::Glass, Good::Marble].into(),
            Self::Quarry => [Good::Tools].into(),
            Self::Glassworks => [Good::Sand].into(),
            _ => Kinds::EMPTY,
        }
    }
}

const fn handed_out(terrain: Option<Terrain>) -> [Good; 2] {
    match terrain {
        Some(Terrain::Quarry) => [Good::Sand, Good::Marble],
        Some(Terrain::Glassworks) => [Good::Tools, Good::Glass],
        _ => [Good::Tools, Good::Sand],
    }
}

pub(super) fn load_of(state: &State, seat: Seat) -> Goods {
    state.goods[seat].only(Good::FREIGHT)
}

pub(super) fn arrive(play: &mut Play<'_>, seat: Seat, plaza: Hex) {
    let load = load_of(play, seat);
    if play.board.terrain(plaza).is_some_and(|terrain| terrain.accepts().meets(load.kinds())) {
        play.transfer(Some(seat), None, load, Cause::Delivery);
        play.grant(seat, gold(wagon::level(play, seat).pay), Cause::Delivery);
        play.raise(Some(seat), Tally::Deliveries, 1);
    }
    if load_of(play, seat).is_empty() {
        take_top(play, seat, plaza);
    }
}

/// A stack that has not been laid, or has run out, is a fresh one.
fn take_top(play: &mut Play<'_>, seat: Seat, plaza: Hex) {
    let mut stack = handed_out(play.board.terrain(plaza)).map(|good| {
        let none = Feature { good: Some(good), ..Feature::new(FeatureKind::Stock, plaza) };
        (good, play.board.features().iter().copied().find(|stock| stock.is(&none)).unwrap_or(none))
    });
    if stack.iter().all(|(_, stock)| stock.count == 0) {
        stack.iter_mut().for_each(|(_, stock)| stock.count = HALF_A_STACK);
    }
    let options = stack.map(|(good, stock)| (good, stock.count.into()));
    let Some(top) = play.pick(Purpose::Freight, options.into_iter(), Fixed::Freight) else { return };
    play.grant(seat, top.into(), Cause::Freight);
    for (good, stock) in stack {
        play.set_feature(Feature { count: stock.count - u8::from(good == top), ..stock });
    }
}

pub(super) fn redraw(play: &mut Play<'_>, event: &Event) {
    if let Event::GoodsMoved { to: Some(seat), cause: Cause::Freight, .. } = *event
        && let Some(plaza) = wagon::of(play, seat).and_then(|wagon| wagon.place.hex())
    {
        take_top(play, seat, plaza);
    }
}
