//! What a roll pays (B30, B31).

use crate::referee::Play;
use crate::seat::BySeat;
use crate::{Cause, Goods, Hexes, Seat, Seats, State};

/// The hexes that produce on the number rolled.
#[inline]
pub(crate) fn producing(state: &State) -> Hexes {
    state.board.numbered(state.turn.rolled()) - state.blocked()
}

pub(crate) fn produce(play: &mut Play<'_>, roller: Seat) {
    produce_by(play, roller, |cards| cards);
}

/// Produces, with each building's cards from each hex changed by `adjust`.
#[inline]
pub(crate) fn produce_by(play: &mut Play<'_>, roller: Seat, adjust: impl Fn(Goods) -> Goods) {
    let (mut claims, mut claimants, mut total) = (BySeat::<Goods>::default(), Seats::EMPTY, Goods::NONE);
    for source in play.board.sources(play.turn.rolled()).iter().filter(|source| !play.is_blocked(source.hex)) {
        for (_, piece, seat) in play.pieces.on(source.corners) {
            let cards = adjust(play.rules.yield_of(piece, source.terrain));
            claims[seat] += cards;
            total += cards;
            claimants.insert(seat);
        }
    }
    if play.bank.covers(total) {
        (claimants & play.seats()).clockwise(roller).for_each(|seat| play.grant(seat, claims[seat], Cause::Production));
    } else {
        pay_claims(play, roller, &claims);
    }
}

/// Pays every seat its claim. Of a kind that the bank is short of, a sole claimant gets what there
/// is, and several get nothing.
pub(crate) fn pay_claims(play: &mut Play<'_>, first: Seat, claims: &BySeat<Goods>) {
    let claimants = play.seats();
    let shortfall = claimants.into_iter().map(|seat| claims[seat]).sum::<Goods>() - play.bank;
    let contested = |good| claimants.filter(|seat| claims[seat][good] > 0).len() > 1;
    let withheld = Goods::each(u16::MAX, shortfall.kinds().filter(contested));
    for seat in claimants.clockwise(first) {
        play.grant(seat, claims[seat] - withheld, Cause::Production);
    }
}
