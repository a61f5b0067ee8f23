//! What completed rows yield (A11 to A14).

use super::ROBBER_ROW;
use super::options::{PRODUCTION_MATCH, ROW7, YIELD_BY_DOTS};
use crate::modules::base::production::pay_claims;
use crate::referee::Play;
use crate::seat::BySeat;
use crate::{Goods, Hex, Hexes, Seat, State};

pub(super) fn matches_by_number(state: &State) -> bool {
    state.rules.options.name(&PRODUCTION_MATCH) == "number"
}

fn yield_at(state: &State, seat: Seat, hex: Hex) -> Option<Goods> {
    let (terrain, activated) = (state.board.terrain(hex)?, state.workshop().activated(seat, state.board.number(hex)));
    let pays = activated.contains(terrain.resource()?) || !activated.is_empty() && matches_by_number(state);
    let times = if state.rules.options.is_on(&YIELD_BY_DOTS) { state.board.dots(hex).into() } else { 1 };
    let count = |piece| (state.pieces.own(seat, piece) & hex.corners()).len() as u16;
    pays.then(|| {
        state.rules.buildings.iter().map(|building| building.yields[terrain] * (times * count(building.piece))).sum()
    })
}

pub(crate) fn produce(play: &mut Play<'_>, first: Seat) {
    let grants_immunity = play.rules.options.name(&ROW7) != "control_only";
    let claims = BySeat::from_fn(|seat| {
        let is_immune = grants_immunity && play.workshop().is_completed(seat, ROBBER_ROW);
        let hexes = play.pieces.buildings_of(seat).hexes() - if is_immune { Hexes::EMPTY } else { play.blocked() };
        hexes.into_iter().filter_map(|hex| yield_at(play, seat, hex)).sum()
    });
    pay_claims(play, first, &claims);
}
