//! Building and moving ships (S5 to S13).

use super::lines::Lines;
use crate::lists::records::Memo;
use crate::modules::base::longest_road;
use crate::modules::base::road::{check_empty, heads, heads_now};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Corners, Edge, Edges, Event, Hex, Mark, Piece, Seats, State};

fn blockade(state: &State) -> Edges {
    state.pieces.marker(Piece::Pirate).map(Hex::edges).unwrap_or_default()
}

fn waters(state: &State) -> Edges {
    state.board.edges() - state.board.land().inner_edges()
}

fn sites(at: At<'_>, heads: Corners) -> Edges {
    (heads.edges() & waters(at)) - at.pieces.occupied_edges() - blockade(at) - at.ask.vacated().into_iter().collect()
}

fn check_site(at: At<'_>, heads: Corners, edge: Edge) -> Checked {
    check_empty(at, edge)?;
    ensure!(waters(at).contains(edge), WrongTerrain, "a ship needs water beside it, and {} has none", edge);
    ensure!(!blockade(at).contains(edge), Closed, "the pirate blocks {}", edge);
    ensure!(at.ask.vacated() != Some(edge), MustMove, "the ship must go to another edge");
    ensure!(
        sites(at, heads).contains(edge),
        NotConnected,
        "a ship must touch your building (in setup, the new one), or continue your ships at a corner that no opponent holds",
    );
    Ok(())
}

/// Builds a ship: paid, free or in setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildShip {
    /// Where.
    pub edge: Edge,
}

impl Rule for BuildShip {
    const VETTED: bool = true;

    fn ready(at: At<'_>) -> Checked {
        at.can_build(Piece::Ship)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        sites(at, heads_now(at, Piece::Ship)).into_iter().map(|edge| Self { edge })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_site(at, heads_now(at, Piece::Ship), self.edge)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay_for(cue, Piece::Ship);
        play.place(cue.seat, Piece::Ship, self.edge);
        play.mark(self.edge, Mark::New, true);
    }
}

/// Checks that a ship can be lifted, and gives the corners from which it could then be placed.
fn lift(at: At<'_>, ship: Edge) -> Checked<Corners> {
    let ships = at.pieces.routes(at.seat, Piece::Ship);
    ensure!(ships.contains(ship), NoSuchPiece, "you have no ship on {}", ship);
    ensure!(
        !at.pieces.marked_edges(Mark::New).contains(ship),
        TooSoon,
        "a ship cannot move in the turn in which it was built"
    );
    ensure!(!blockade(at).contains(ship), Closed, "the pirate blocks {}", ship);
    let lines = Lines { ships, anchors: at.pieces.corners_of(at.seat) };
    ensure!(lines.is_loose(ship), NotOpen, "only a ship at the open end of a line can move");
    Ok(heads(at, at.seat, ships.without(ship)))
}

/// Moves an end ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveShip {
    /// Its edge.
    pub from: Edge,
    /// Its new edge.
    pub to: Edge,
}

impl Rule for MoveShip {
    const VETTED: bool = true;

    fn ready(at: At<'_>) -> Checked {
        ensure!(at.memos[at.seat][Memo::ShipMoved] == 0, OncePerTurn, "you have moved a ship this turn");
        Ok(())
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.pieces.routes(at.seat, Piece::Ship).into_iter().flat_map(move |from| {
            let sites = lift(at, from).map(|heads| sites(at, heads)).unwrap_or_default();
            sites.into_iter().map(move |to| Self { from, to })
        })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let heads = lift(at, self.from)?;
        ensure!(self.to != self.from, MustMove, "the ship must go to another edge");
        check_site(at, heads, self.to)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let (piece, from, to) = (Piece::Ship, self.from.into(), self.to.into());
        play.count(cue.seat, Memo::ShipMoved);
        play.emit(Event::PieceMoved { piece, from, to, owner: Some(cue.seat) });
        longest_road::recount(play, Seats::of(cue.seat));
        play.react(cue.seat, piece, to);
    }
}
