//! Settlements and cities (B22, B44 to B47).

use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Cause, Corner, Corners, Goods, Piece, Reason, Seat, State};

/// The corners that could take a new building of the seat's, were it connected.
#[inline]
pub(crate) fn open_corners(state: &State, seat: Seat) -> Corners {
    let crowded = if state.rules.distance_rule { state.pieces.buildings().neighbors() } else { Corners::EMPTY };
    let spaced = state.board.land_corners() - state.pieces.occupied_corners() - crowded;
    state.rules.hooks.closed_corners.iter().fold(spaced, |open, closed| open - closed(state, seat))
}

/// Where a new building may go. In setup it needs no road.
#[inline]
pub(crate) fn new_sites(at: At<'_>) -> Corners {
    let open = open_corners(at, at.seat);
    if at.in_setup() || !at.rules.needs_connection {
        open
    } else {
        open & at.ends_of(at.seat, at.pieces.edges_of(at.seat))
    }
}

pub(crate) fn check_empty_land(at: At<'_>, corner: Corner) -> Checked {
    at.on_board(corner)?;
    ensure!(at.board.land_corners().contains(corner), WrongTerrain, "the corner {} touches no land", corner);
    ensure!(!at.pieces.occupied_corners().contains(corner), Occupied, "the corner {} is taken", corner);
    Ok(())
}

pub(crate) fn check_new_site(at: At<'_>, corner: Corner) -> Checked {
    if new_sites(at).contains(corner) {
        return Ok(());
    }
    check_empty_land(at, corner)?;
    if let Some(neighbor) = (corner.neighbors() & at.pieces.buildings()).first() {
        return Err(Reason::TooClose
            .because("the building at {} is only one edge away; two are needed")
            .about(neighbor));
    }
    ensure!(open_corners(at, at.seat).contains(corner), Closed, "you may not build on {} now", corner);
    Err(Reason::NotConnected.because("no road of yours leads to {}").about(corner))
}

/// Checks that the seat has a piece of this kind at a corner.
pub(crate) fn check_own(at: At<'_>, piece: Piece, corner: Corner) -> Checked {
    at.on_board(corner)?;
    ensure!(at.pieces.own(at.seat, piece).contains(corner), NoSuchPiece, "you have no {} there", piece.name());
    Ok(())
}

/// How often in 36 rolls a hex at the corner produces.
pub(crate) fn dots(state: &State, corner: Corner) -> i32 {
    corner.hexes().into_iter().map(|hex| i32::from(state.board.dots(hex))).sum()
}

pub(crate) fn charge(play: &mut Play<'_>, seat: Seat, price: Goods) {
    play.transfer(Some(seat), None, price, Cause::Purchase);
}

/// Replaces one building by another. The old piece returns to the supply.
pub(crate) fn replace(play: &mut Play<'_>, seat: Seat, corner: Corner, old: Piece, new: Piece) {
    play.remove(seat, old, corner);
    play.place(seat, new, corner);
}

/// Builds a settlement, paid or in setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildSettlement {
    /// Where.
    pub corner: Corner,
}

impl Rule for BuildSettlement {
    const VETTED: bool = true;

    #[inline(always)]
    fn ready(at: At<'_>) -> Checked {
        at.can_build(Piece::Settlement)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        new_sites(at).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_new_site(at, self.corner)
    }

    fn merit(&self, at: At<'_>) -> i32 {
        dots(at, self.corner)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay_for(cue, Piece::Settlement);
        play.place(cue.seat, Piece::Settlement, self.corner);
    }
}

/// Upgrades a settlement to a city, or places a city where setup calls for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildCity {
    /// Where.
    pub corner: Corner,
}

impl BuildCity {
    #[inline(always)]
    pub(crate) fn check_piece(at: At<'_>) -> Checked {
        let reuses_piece = (at.rules.upgradable)(at, at.seat).material() == Piece::City;
        if reuses_piece { Ok(()) } else { at.has_spare(Piece::City) }
    }

    pub(crate) fn upgrade(self, play: &mut Play<'_>, seat: Seat) {
        replace(play, seat, self.corner, (play.rules.upgradable)(play, seat), Piece::City);
    }
}

impl Rule for BuildCity {
    const VETTED: bool = true;

    #[inline(always)]
    fn ready(at: At<'_>) -> Checked {
        Self::check_piece(at)?;
        at.can_pay_for(Piece::City)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let sites =
            if at.in_setup() { new_sites(at) } else { at.pieces.own(at.seat, (at.rules.upgradable)(at, at.seat)) };
        sites.into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        if at.in_setup() {
            check_new_site(at, self.corner)
        } else {
            check_own(at, (at.rules.upgradable)(at, at.seat), self.corner)
        }
    }

    fn merit(&self, at: At<'_>) -> i32 {
        dots(at, self.corner)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        if play.in_setup() {
            return play.place(cue.seat, Piece::City, self.corner);
        }
        play.pay_for(cue, Piece::City);
        self.upgrade(play, cue.seat);
    }
}
