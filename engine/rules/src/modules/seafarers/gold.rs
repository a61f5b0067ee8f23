//! Gold fields (S18 to S20).

use crate::modules::base::production::producing;
use crate::referee::Play;
use crate::{Ask, Cause, Corner, Hex, Hexes, Seat, State, Terrain};

/// One share for each of the seat's settlements at these hexes, and two for each city.
pub(crate) fn shares(state: &State, seat: Seat, hexes: Hexes) -> u16 {
    let at_hex = |hex: Hex| -> u16 {
        let buildings = state.rules.buildings.iter();
        let own = |piece| (state.pieces.own(seat, piece) & state.producers(seat) & hex.corners()).len() as u16;
        buildings.map(|building| own(building.piece) * (1 + u16::from(building.is_city))).sum()
    };
    hexes.into_iter().map(at_hex).sum()
}

pub(crate) fn produce(play: &mut Play<'_>, roller: Seat) {
    let fields = producing(play) & play.board.all(Terrain::Gold);
    for seat in play.clockwise(roller) {
        let count = shares(play, seat, fields);
        if count > 0 {
            play.then(seat, Ask::TakeResources { count, cause: Cause::Gold });
        }
    }
}

pub(crate) fn pay_starting(play: &mut Play<'_>, seat: Seat) {
    let hexes = play.pieces.newest_building(seat).map(Corner::hexes).unwrap_or_default();
    let count = (hexes & play.board.all(Terrain::Gold)).len() as u16;
    play.then(seat, Ask::TakeResources { count, cause: Cause::Setup });
}
