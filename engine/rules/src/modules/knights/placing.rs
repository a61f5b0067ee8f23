//! Knights that are placed free: in retreat, for a deserter, or at the start (K33, K63, K83).

use super::{marching, training};
use crate::agenda::Job;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Corner, Corners, Mark, Piece, Seat};

pub(crate) fn call_starting_knights(play: &mut Play<'_>, first: Seat) {
    for seat in play.clockwise(first) {
        play.then(seat, Job::BeginSetupTurn);
        play.then(seat, Ask::StartingKnight);
    }
    play.then(first, Job::ReviewAwards);
}

/// Places the knight that the decision is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaceKnight {
    /// Where.
    pub corner: Corner,
}

/// Its owner, its kind, and whether it is active.
fn knight(seat: Seat, ask: Ask) -> (Seat, Piece, bool) {
    match ask {
        Ask::Retreat { owner, knight, active, .. } => (owner, knight, active),
        Ask::Recruit { knight, active } => (seat, knight, active),
        _ => (seat, Piece::BasicKnight, true),
    }
}

fn sites(at: At<'_>) -> Corners {
    match at.ask {
        Ask::Retreat { owner, from, .. } => marching::reachable(at, owner, from) - training::unavailable(at),
        _ => training::sites(at, at.seat),
    }
}

impl Rule for PlaceKnight {
    const VETTED: bool = true;

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        sites(at).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        if !matches!(at.ask, Ask::Retreat { .. }) {
            return training::check_site(at, self.corner);
        }
        ensure!(
            sites(at).contains(self.corner),
            NotConnected,
            "a knight retreats along its own roads, to an empty corner"
        );
        Ok(())
    }

    /// The awards are reviewed once the whole action that called for this is complete (K36).
    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let (owner, knight, active) = knight(cue.seat, cue.ask);
        play.put(owner, knight, self.corner);
        play.mark(self.corner, Mark::Active, active);
    }
}
