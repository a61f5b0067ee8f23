//! The Bishop and the Diplomat.

use crate::agenda::Job;
use crate::modules::base::lines::Lines;
use crate::modules::base::robber::{check_robber_site, exposed, robber_sites};
use crate::modules::knights::adapted::Adaptation;
use crate::modules::knights::barbarians;
use crate::modules::knights::progress::{holds, spend};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Card, Cause, Edge, Goods, Hex, Mark, Piece, Reason, Seat, State};

/// Plays the Bishop, and robs every opponent at the robber's new hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayBishop {
    /// That hex.
    pub hex: Hex,
}

impl Rule for PlayBishop {
    const VETTED: bool = true;

    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Bishop)?;
        barbarians::check_landed(at)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        robber_sites(at).into_iter().map(|hex| Self { hex })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_robber_site(at, self.hex)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Bishop);
        play.move_marker(Piece::Robber, self.hex, None);
        play.rob_all(cue.seat, exposed(play, cue.seat, self.hex));
    }
}

/// The owner and kind of a road or ship that is open (K65, KS16).
fn open_route(state: &State, edge: Edge) -> Checked<(Seat, Piece)> {
    let found = state.pieces.edge_owner(edge).zip(state.pieces.route(edge));
    let (owner, piece) = found.ok_or(Reason::NoSuchPiece.because("nothing lies on {}").about(edge))?;
    ensure!(!state.pieces.marked_edges(Mark::Damaged).contains(edge), NotOpen, "a damaged road cannot be moved");
    ensure!(piece != Piece::Bridge, NotOpen, "a bridge cannot be moved");
    let anchors = state.pieces.corners_of(owner) | state.byways(owner, edge.corners());
    let lines = Lines { edges: state.pieces.line(owner, piece), anchors };
    ensure!(lines.is_loose(edge), NotOpen, "the piece on {} has no open end", edge);
    Ok((owner, piece))
}

/// Plays the Diplomat, and removes an open road or ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayDiplomat {
    /// Where it lies.
    pub edge: Edge,
}

impl PlayDiplomat {
    fn fee(self, state: &State) -> Goods {
        (state.rules.terms::<Adaptation>().diplomats_fee)(state, self.edge)
    }
}

impl Rule for PlayDiplomat {
    fn ready(at: At<'_>) -> Checked {
        holds(at, Card::Diplomat)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.pieces.occupied_edges().into_iter().map(|edge| Self { edge })
    }

    fn check(&self, at: At<'_>) -> Checked {
        open_route(at, self.edge)?;
        at.holds(self.fee(at))
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        spend(play, cue.seat, Card::Diplomat);
        let from = self.edge;
        let Ok((owner, piece)) = open_route(play, from) else { return };
        play.remove(owner, piece, from);
        let fee = self.fee(play);
        if !fee.is_empty() {
            play.transfer(Some(cue.seat), None, fee, Cause::River);
        }
        if owner == cue.seat {
            play.then(owner, if piece == Piece::Ship { Ask::ReplaceShip { from } } else { Ask::ReplaceRoad { from } });
        }
        play.then(cue.seat, Job::ReviewAwards);
    }
}
