//! What a roll pays (B30, B31).

use crate::referee::Play;
use crate::rules::Building;
use crate::seat::BySeat;
use crate::{Cause, Goods, Hexes, Seat, State, Terrain};

/// The hexes that produce on the number rolled.
#[inline]
pub(crate) fn producing(state: &State) -> Hexes {
    state.board.numbered(state.turn.rolled()) - state.blocked()
}

pub(crate) fn produce(play: &mut Play<'_>, roller: Seat) {
    produce_by(play, roller, |building, terrain| building.yields[terrain]);
}

#[inline]
pub(crate) fn produce_by(play: &mut Play<'_>, roller: Seat, yields: impl Fn(&Building, Terrain) -> Goods) {
    let mut claims = BySeat::<Goods>::default();
    for hex in producing(play) {
        let Some(terrain) = play.board.terrain(hex) else { continue };
        let corners = hex.corners();
        for building in &play.rules.buildings {
            for corner in corners & play.pieces.all(building.piece) {
                if let Some(owner) = play.pieces.corner_owner(corner) {
                    claims[owner] += yields(building, terrain);
                }
            }
        }
    }
    pay_claims(play, roller, &claims);
}

/// Pays every seat its claim. Of a kind that the bank is short of, a sole claimant gets what there
/// is, and several get nothing.
#[inline]
pub(crate) fn pay_claims(play: &mut Play<'_>, first: Seat, claims: &BySeat<Goods>) {
    let seats = play.clockwise(first);
    let shortfall = seats.clone().map(|seat| claims[seat]).sum::<Goods>() - play.bank;
    let mut withheld = Goods::NONE;
    if !shortfall.is_empty() {
        let contested = |good| seats.clone().filter(|&seat| claims[seat][good] > 0).count() > 1;
        withheld = Goods::each(u16::MAX, shortfall.kinds().filter(contested));
    }
    for seat in seats {
        play.grant(seat, claims[seat] - withheld, Cause::Production);
    }
}
