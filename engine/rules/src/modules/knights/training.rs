//! Building, activating and promoting knights (K25 to K28).

use crate::modules::base::building::check_empty_land;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Corner, Corners, Good, Goods, Mark, Marks, Piece, Reason, Seat, State, Terrain, Track};

pub(crate) const KNIGHTS: [Piece; 3] = [Piece::BasicKnight, Piece::StrongKnight, Piece::MightyKnight];
pub(crate) const ACTIVATION: Goods = Goods::of(1, Good::Grain);

/// Everyone's knights.
pub(crate) fn all(state: &State) -> Corners {
    state.pieces.occupied_corners() - state.pieces.buildings()
}

pub(crate) fn of(state: &State, seat: Seat) -> Corners {
    all(state) & state.pieces.corners_of(seat)
}

/// The knight on a corner, and whose it is.
pub(crate) fn on(state: &State, corner: Corner) -> Option<(Seat, Piece)> {
    let knight = KNIGHTS.into_iter().find(|&knight| state.pieces.all(knight).contains(corner))?;
    Some((state.pieces.corner_owner(corner)?, knight))
}

pub(crate) fn own(at: At<'_>, corner: Corner) -> Checked<Piece> {
    let knight = on(at, corner).filter(|&(owner, _)| owner == at.seat).map(|(_, knight)| knight);
    knight.ok_or(Reason::NoSuchPiece.because("you have no knight at {}").about(corner))
}

/// The strength of the seat's knights on these corners.
pub(crate) fn strength(state: &State, seat: Seat, among: Corners) -> u16 {
    KNIGHTS.into_iter().map(|knight| knight.strength() * (state.pieces.own(seat, knight) & among).len() as u16).sum()
}

/// The corners that no knight may stop on: those taken, and those of face-down hexes (EK4).
pub(super) fn unavailable(state: &State) -> Corners {
    state.pieces.occupied_corners() | state.board.all(Terrain::Unexplored).corners()
}

/// Where a new knight may go (K26, KS5).
pub(crate) fn sites(state: &State, seat: Seat) -> Corners {
    (state.ends_of(seat, state.pieces.edges_of(seat)) & state.board.land_corners()) - unavailable(state)
}

pub(super) fn check_site(at: At<'_>, corner: Corner) -> Checked {
    check_empty_land(at, corner)?;
    ensure!(!unavailable(at).contains(corner), Closed, "the corner {} touches a face-down hex", corner);
    ensure!(sites(at, at.seat).contains(corner), NotConnected, "no road of yours leads to {}", corner);
    Ok(())
}

pub(super) fn activate(play: &mut Play<'_>, corner: Corner) {
    play.mark(corner, Mark::Active, true);
    play.mark(corner, Mark::New, true);
}

/// Builds an inactive basic knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildKnight {
    /// Where.
    pub corner: Corner,
}

impl Rule for BuildKnight {
    const VETTED: bool = true;

    fn ready(at: At<'_>) -> Checked {
        at.can_build(Piece::BasicKnight)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        sites(at, at.seat).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_site(at, self.corner)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay_for(cue, Piece::BasicKnight);
        play.place(cue.seat, Piece::BasicKnight, self.corner);
    }
}

/// Activates a knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActivateKnight {
    /// Where it stands.
    pub corner: Corner,
}

impl Rule for ActivateKnight {
    fn ready(at: At<'_>) -> Checked {
        at.affords(ACTIVATION)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        of(at, at.seat).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        own(at, self.corner)?;
        ensure!(!at.pieces.marked(Mark::Active).contains(self.corner), NoEffect, "that knight is active already");
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay(cue.seat, ACTIVATION);
        activate(play, self.corner);
    }
}

/// Makes a knight one step stronger: paid, or free as the Smith's second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PromoteKnight {
    /// Where it stands.
    pub corner: Corner,
}

fn next_rank(knight: Piece) -> Option<Piece> {
    KNIGHTS.get(usize::from(knight.strength())).copied()
}

pub(crate) fn promote(play: &mut Play<'_>, corner: Corner) {
    let Some((owner, knight)) = on(play, corner) else { return };
    let Some(stronger) = next_rank(knight) else { return };
    let marks = play.pieces.marks(corner.into());
    play.remove(owner, knight, corner);
    play.place(owner, stronger, corner);
    marks.into_iter().chain([Mark::Promoted]).for_each(|mark| play.mark(corner, mark, true));
}

/// `stronger` is the next rank of a knight with these marks, if there is one.
pub(crate) fn check_promotion(at: At<'_>, stronger: Option<Piece>, marks: Marks) -> Checked {
    let stronger = stronger.ok_or(Reason::AtMaximum.because("that knight is mighty already"))?;
    let is_allowed = stronger.strength() < 3 || Track::Politics.gives_ability(at, at.seat);
    ensure!(is_allowed, LevelTooLow, "a mighty knight needs politics at level 3");
    ensure!(!marks.contains(Mark::Promoted), OncePerTurn, "that knight has been promoted this turn");
    at.has_spare(stronger)
}

impl Rule for PromoteKnight {
    fn ready(at: At<'_>) -> Checked {
        at.can_pay_for(Piece::StrongKnight)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        of(at, at.seat).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_promotion(at, next_rank(own(at, self.corner)?), at.pieces.marks(self.corner.into()))
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay_for(cue, Piece::StrongKnight);
        promote(play, self.corner);
    }
}
