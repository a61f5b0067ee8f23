//! Gold fields (S18 to S20).

use crate::modules::base::production::producing;
use crate::referee::Play;
use crate::{Ask, Cause, Corner, Seat, Terrain};

pub(crate) fn produce(play: &mut Play<'_>, roller: Seat) {
    let fields = producing(play) & play.board.all(Terrain::Gold);
    for seat in play.clockwise(roller) {
        let count = fields.into_iter().map(|hex| play.shares(seat, hex.corners())).sum();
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
