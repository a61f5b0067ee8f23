//! What an active knight can do (K29 to K34, K85, KS6).

use super::{barbarians, training};
use crate::agenda::Job;
use crate::lists::records::Memo;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Corner, Corners, Event, Hexes, Mark, Piece, Seat, State, Terrain};

/// The seat's knights that can act now.
pub(crate) fn able(at: At<'_>) -> Corners {
    (at.pieces.marked(Mark::Active) & at.pieces.corners_of(at.seat)) - at.pieces.marked(Mark::New)
}

pub(crate) fn check_able(at: At<'_>, corner: Corner) -> Checked<Piece> {
    let knight = training::own(at, corner)?;
    ensure!(at.pieces.marked(Mark::Active).contains(corner), NotActive, "that knight is not active");
    ensure!(able(at).contains(corner), TooSoon, "a knight cannot act in the turn in which it was activated");
    Ok(knight)
}

/// The other corners to which the seat's roads and ships lead. A path ends at an opposing piece,
/// and changes between road and ship only at the seat's own buildings.
pub(super) fn reachable(state: &State, seat: Seat, from: Corner) -> Corners {
    let (obstacles, buildings) = (state.pieces.obstacles(seat), state.pieces.buildings_of(seat));
    let routes = [Piece::Road, Piece::Ship].map(|piece| state.pieces.line(seat, piece));
    let mut reached = [Corners::EMPTY; 2];
    loop {
        let hubs = Corners::of(from) | ((reached[0] | reached[1]) & buildings);
        let passed = reached.map(|corners| hubs | (corners - obstacles));
        let mut further = [0, 1].map(|kind| (passed[kind].edges() & routes[kind]).corners());
        further[0] |= state.byways(seat, passed[0]);
        if further == reached {
            return (reached[0] | reached[1]).without(from);
        }
        reached = further;
    }
}

/// Lifts an opposing knight, and has it placed again along its owner's roads, if it can be. The
/// active player chooses for a neutral colour (TK4).
pub(super) fn drive_off(play: &mut Play<'_>, from: Corner) {
    let Some((owner, knight)) = training::on(play, from) else { return };
    let active = play.pieces.marked(Mark::Active).contains(from);
    let chooser = if play.seats().contains(owner) { owner } else { play.turn.active };
    play.remove(owner, knight, from);
    play.then(chooser, Ask::Retreat { owner, from, knight, active });
}

/// Moves a knight along its owner's roads, and displaces a weaker knight that stands there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveKnight {
    /// Its corner.
    pub from: Corner,
    /// Its new corner.
    pub to: Corner,
}

impl MoveKnight {
    fn check_arrival(&self, at: At<'_>, knight: Piece) -> Checked {
        match training::on(at, self.to).filter(|&(owner, _)| owner != at.seat) {
            Some((_, other)) => {
                ensure!(other.strength() < knight.strength(), TooWeak, "a knight displaces only a weaker one")
            }
            None => {
                ensure!(!training::unavailable(at).contains(self.to), Occupied, "a knight cannot stop at {}", self.to)
            }
        }
        Ok(())
    }
}

impl Rule for MoveKnight {
    const VETTED: bool = true;

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let knights = able(at).into_iter().filter_map(move |from| Some((from, training::own(at, from).ok()?)));
        knights.flat_map(move |(from, knight)| {
            let moves = reachable(at, at.seat, from).into_iter().map(move |to| Self { from, to });
            moves.filter(move |step| step.check_arrival(at, knight).is_ok())
        })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let knight = check_able(at, self.from)?;
        ensure!(self.to != self.from, MustMove, "the knight must move to another corner");
        ensure!(
            reachable(at, at.seat, self.from).contains(self.to),
            NotConnected,
            "your roads don't lead that knight to {}",
            self.to
        );
        self.check_arrival(at, knight)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let Some((owner, piece)) = training::on(play, self.from) else { return };
        drive_off(play, self.to);
        play.emit(Event::PieceMoved { piece, from: self.from.into(), to: self.to.into(), owner: Some(owner) });
        play.mark(self.to, Mark::Active, false);
        play.then(cue.seat, Job::ReviewAwards);
    }
}

/// Checks that the knight at a corner can chase a villain, which `ask` then has moved.
pub(crate) fn check_chase(at: At<'_>, corner: Corner, villain: Piece, ask: Ask) -> Checked {
    check_able(at, corner)?;
    barbarians::check_landed(at)?;
    let is_near = at.pieces.marker(villain).is_some_and(|hex| hex.corners().contains(corner));
    ensure!(is_near, NotConnected, "that knight does not stand at the {}'s hex", villain.name());
    check_first_chase(at)?;
    ensure!(at.could_answer(at.seat, ask), NoEffect, "the {} has nowhere to go", villain.name());
    Ok(())
}

pub(crate) fn check_first_chase(at: At<'_>) -> Checked {
    let is_second = at.ask == Ask::Roll && at.memos[at.seat][Memo::ChasedBeforeRoll] > 0;
    ensure!(!is_second, OncePerTurn, "only one knight may chase before the roll");
    Ok(())
}

pub(crate) fn chase(play: &mut Play<'_>, cue: Cue, corner: Corner, ask: Ask) {
    play.mark(corner, Mark::Active, false);
    if cue.ask == Ask::Roll {
        play.count(cue.seat, Memo::ChasedBeforeRoll);
    }
    play.then(cue.seat, ask);
}

/// A chased robber goes only to a hex with a number.
pub(super) fn closed_to_chase(at: At<'_>) -> Hexes {
    if matches!(at.ask, Ask::ChaseRobber | Ask::ChaseVillain { .. }) {
        at.board.numbered(0) - at.board.all(Terrain::Lake)
    } else {
        Hexes::EMPTY
    }
}

/// Has a knight chase the robber.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChaseRobber {
    /// Where the knight stands.
    pub corner: Corner,
}

impl Rule for ChaseRobber {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        able(at).into_iter().map(|corner| Self { corner })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_chase(at, self.corner, Piece::Robber, Ask::ChaseRobber)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        chase(play, cue, self.corner, Ask::ChaseRobber);
    }
}
