//! What a roll pays (B30, B31).

use crate::referee::Play;
use crate::seat::BySeat;
use crate::{Cause, Goods, Hexes, Piece, Rules, Seat, Seats, State, Terrain};

/// The hexes that produce on the number rolled.
#[inline]
pub(crate) fn producing(state: &State) -> Hexes {
    state.board.numbered(state.turn.rolled()) - state.blocked()
}

pub(crate) fn produce(play: &mut Play<'_>, roller: Seat) {
    produce_by(play, roller, Rules::yield_of);
}

#[inline]
pub(crate) fn produce_by(play: &mut Play<'_>, roller: Seat, yields: impl Fn(&Rules, Piece, Terrain) -> Goods) {
    let (mut claims, mut claimants) = (BySeat::<Goods>::default(), Seats::EMPTY);
    for hex in producing(play) {
        let Some(terrain) = play.board.terrain(hex) else { continue };
        for corner in hex.corners() & play.pieces.buildings() {
            if let Some((piece, seat)) = play.pieces.occupant(corner).zip(play.pieces.corner_owner(corner)) {
                claims[seat] += yields(&play.rules, piece, terrain);
                claimants.insert(seat);
            }
        }
    }
    pay_among(play, roller, &claims, claimants & play.seats());
}

/// Pays every seat its claim. Of a kind that the bank is short of, a sole claimant gets what there
/// is, and several get nothing.
pub(crate) fn pay_claims(play: &mut Play<'_>, first: Seat, claims: &BySeat<Goods>) {
    pay_among(play, first, claims, play.seats());
}

#[inline(always)]
fn pay_among(play: &mut Play<'_>, first: Seat, claims: &BySeat<Goods>, claimants: Seats) {
    let shortfall = claimants.into_iter().map(|seat| claims[seat]).sum::<Goods>() - play.bank;
    let mut withheld = Goods::NONE;
    if !shortfall.is_empty() {
        let contested = |good| claimants.filter(|seat| claims[seat][good] > 0).len() > 1;
        withheld = Goods::each(u16::MAX, shortfall.kinds().filter(contested));
    }
    for seat in claimants.clockwise(first) {
        play.grant(seat, claims[seat] - withheld, Cause::Production);
    }
}
