//! The knights that stand on paths: placing and moving them (T38, T39, TK9).

use std::iter::successors;

use super::Invasion;
use crate::referee::{At, Cue, Moment, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Action, Ask, Edge, Edges, Good, Goods, Mark, Piece, Placed, Reason, Seat, State, Terrain};

pub(super) const RIDERS: [Piece; 3] = [Piece::Rider, Piece::StrongRider, Piece::MightyRider];
pub(super) const FODDER: Goods = Goods::of(1, Good::Grain);
const TROT: usize = 3;
const GALLOP: usize = 5;

/// Everyone's, each with its edge.
pub(super) fn all(state: &State) -> impl Iterator<Item = (Edge, Placed)> + Clone {
    let riders = state.pieces.loose().iter().filter(|placed| placed.piece.strength() > 0);
    riders.filter_map(|&rider| Some((rider.place.edge()?, rider)))
}

pub(super) fn of(state: &State, seat: Seat) -> impl Iterator<Item = (Edge, Placed)> + Clone {
    all(state).filter(move |(_, rider)| rider.owner == Some(seat))
}

pub(super) fn on(state: &State, edge: Edge) -> Option<Placed> {
    all(state).find(|&(place, _)| place == edge).map(|(_, rider)| rider)
}

pub(super) fn own(at: At<'_>, edge: Edge) -> Checked<Placed> {
    let rider = on(at, edge).filter(|rider| rider.owner == Some(at.seat));
    rider.ok_or(Reason::NoSuchPiece.because("you have no knight at {}").about(edge))
}

pub(super) fn castle(state: &State) -> Edges {
    state.board.all(Terrain::Castle).edges()
}

fn free(state: &State) -> Edges {
    state.board.land_edges() - all(state).map(|(edge, _)| edge).collect()
}

/// The paths within 0, 1 and more steps of one.
fn reaches(state: &State, from: Edge) -> impl Iterator<Item = Edges> + use<> {
    let paths = state.board.land_edges();
    successors(Some(Edges::of(from)), move |&near| Some(near.corners().edges() & paths).filter(|&far| far != near))
}

fn within(state: &State, from: Edge, steps: usize) -> Edges {
    reaches(state, from).take(steps + 1).last().unwrap_or_default()
}

/// Puts a knight on a path, with these marks.
pub(super) fn put(play: &mut Play<'_>, seat: Seat, piece: Piece, edge: Edge, marks: impl IntoIterator<Item = Mark>) {
    play.put(seat, piece, edge);
    marks.into_iter().for_each(|mark| play.mark(edge, mark, true));
}

/// Places a knight on a path: by a card, as a recruit, or after it was displaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaceRider {
    /// Where.
    pub edge: Edge,
}

const fn piece_for(ask: Ask) -> Piece {
    if let Ask::Withdraw { rider, .. } = ask { rider } else { Piece::Rider }
}

fn sites(at: At<'_>) -> Edges {
    let (free, castle) = (free(at), castle(at));
    match at.ask {
        Ask::SwiftKnight => free,
        Ask::Withdraw { from, .. } => {
            reaches(at, from).map(|near| near & (free - castle)).find(|near| !near.is_empty()).unwrap_or_default()
        }
        _ => free & castle,
    }
}

impl Rule for PlaceRider {
    const VETTED: bool = true;

    fn ready(at: At<'_>) -> Checked {
        at.can_build(piece_for(at.ask))
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        sites(at).into_iter().map(|edge| Self { edge })
    }

    fn check(&self, at: At<'_>) -> Checked {
        at.on_board(self.edge)?;
        ensure!(on(at, self.edge).is_none(), Occupied, "a knight stands on {}", self.edge);
        ensure!(sites(at).contains(self.edge), Closed, "this knight cannot be placed on {}", self.edge);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay_for(cue, Piece::Rider);
        play.put(cue.seat, piece_for(cue.ask), self.edge);
    }
}

/// Moves a knight along the paths. With Cities & Knights it displaces a weaker one that stands there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveRider {
    /// Its edge.
    pub from: Edge,
    /// Its new edge.
    pub to: Edge,
}

fn can_act(rider: Placed) -> bool {
    rider.marks.contains(Mark::Active) && !rider.marks.contains(Mark::New)
}

impl MoveRider {
    fn price(self, state: &State) -> Goods {
        let is_free = state.rules.terms::<Invasion>().knights_rest || within(state, self.from, TROT).contains(self.to);
        if is_free { Goods::NONE } else { FODDER }
    }

    /// All but the price.
    fn check_way(self, at: At<'_>) -> Checked {
        let rider = own(at, self.from)?;
        ensure!(!rider.marks.contains(Mark::Moved), OncePerTurn, "that knight has moved this turn");
        ensure!(self.to != self.from, MustMove, "the knight must move to another path");
        ensure!(!castle(at).contains(self.to), Closed, "a knight does not stop at the castle");
        let mut steps = if can_act(rider) || !at.rules.terms::<Invasion>().knights_rest { GALLOP } else { TROT };
        if let Some(other) = on(at, self.to) {
            ensure!(can_act(rider) && other.owner != rider.owner, Occupied, "a knight stands on {}", self.to);
            ensure!(other.piece.strength() < rider.piece.strength(), TooWeak, "a knight displaces only a weaker one");
            steps = TROT;
        }
        ensure!(within(at, self.from, steps).contains(self.to), OutOfReach, "that knight cannot reach {}", self.to);
        Ok(())
    }
}

/// The seat's knights that have yet to move, and a free path nearby to move to.
fn mobile(at: At<'_>) -> Edges {
    let open = free(at) - castle(at);
    let unmoved = of(at, at.seat).filter(|(_, rider)| !rider.marks.contains(Mark::Moved));
    unmoved.map(|(edge, _)| edge).filter(|&edge| within(at, edge, TROT).meets(open)).collect()
}

impl Rule for MoveRider {
    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let unmoved = of(at.state, at.seat).filter(|(_, rider)| !rider.marks.contains(Mark::Moved));
        unmoved.flat_map(move |(from, _)| within(at, from, GALLOP).into_iter().map(move |to| Self { from, to }))
    }

    /// Whether a player could pay for a longer move is their secret.
    fn is_possible(at: At<'_>) -> bool {
        !mobile(at).is_empty()
    }

    fn check(&self, at: At<'_>) -> Checked {
        self.check_way(at)?;
        at.affords(self.price(at))
    }

    /// Only a knight that must leave the castle is moved, and for nothing.
    fn merit(&self, at: At<'_>) -> i32 {
        if castle(at).contains(self.from) && self.price(at).is_empty() && on(at, self.to).is_none() {
            0
        } else {
            i32::MIN
        }
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let (Some(rider), price) = (on(play, self.from), self.price(play)) else { return };
        if !price.is_empty() {
            play.pay(cue.seat, price);
        }
        if let Some(Placed { piece, owner: Some(owner), .. }) = on(play, self.to) {
            play.remove(owner, piece, self.to);
            play.then(owner, Ask::Withdraw { from: self.to, rider: piece });
        }
        play.shift(rider, self.to);
        play.mark(self.to, Mark::Moved, true);
        play.mark(self.to, Mark::Active, false);
        play.then(cue.seat, Ask::Ride);
    }
}

pub(super) fn check_castle_is_left(at: At<'_>, action: &Action) -> Checked {
    let stays =
        matches!((at, action), (Moment { ask: Ask::Ride, .. }, Action::Pass(_))) && mobile(at).meets(castle(at));
    ensure!(!stays, MustMove, "your knights must leave the castle");
    Ok(())
}

pub(super) fn audit(state: &State) -> Checked {
    let edges: Edges = all(state).map(|(edge, _)| edge).collect();
    ensure!(edges.len() == all(state).count(), InvalidSandbox, "a path holds one knight at most");
    let are_players = all(state).all(|(_, rider)| rider.owner.is_some_and(|seat| state.seats().contains(seat)));
    ensure!(are_players, InvalidSandbox, "a neutral colour has no knights here");
    Ok(())
}
