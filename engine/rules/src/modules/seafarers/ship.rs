//! Building and moving ships (S5 to S13).

use crate::lists::records::Memo;
use crate::modules::base::lines::Lines;
use crate::modules::base::longest_road;
use crate::modules::base::road::{check_empty, heads, heads_now};
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::rules::{Query, Terms};
use crate::{Corners, Edge, Edges, Event, Hex, Mark, Piece, Seat, Seats, State};

/// What a scenario changes about ships.
#[derive(Clone, Copy)]
pub(crate) struct Seamanship {
    /// The corners that close a seat's line as its buildings do.
    pub(crate) moorings: Query<Corners>,
    /// Where a seat that has these ships may put another, besides the usual conditions.
    pub(crate) allowed: fn(&State, Seat, Edges) -> Edges,
}

impl Terms for Seamanship {
    const USUAL: Self = Self { moorings: |_, _| Corners::EMPTY, allowed: |state, _, _| state.board.edges() };
}

/// Where a seat's next ship can start, and the edges that its scenario allows it.
#[derive(Clone, Copy)]
struct Reach {
    heads: Corners,
    allowed: Edges,
}

impl Reach {
    fn new(at: At<'_>, heads: Corners, ships: Edges) -> Self {
        Self { heads, allowed: (at.rules.terms::<Seamanship>().allowed)(at, at.seat, ships) }
    }

    fn now(at: At<'_>) -> Self {
        Self::new(at, heads_now(at, Piece::Ship), at.pieces.routes(at.seat, Piece::Ship))
    }
}

fn blockade(state: &State) -> Edges {
    state.pieces.marker(Piece::Pirate).map(Hex::edges).unwrap_or_default()
}

fn sites(at: At<'_>, reach: Reach) -> Edges {
    (reach.heads.edges() & reach.allowed & at.board.waters())
        - at.pieces.occupied_edges()
        - blockade(at)
        - at.ask.vacated().into_iter().collect()
}

fn check_site(at: At<'_>, reach: Reach, edge: Edge) -> Checked {
    check_empty(at, edge)?;
    ensure!(at.board.waters().contains(edge), WrongTerrain, "a ship needs water beside it, and {} has none", edge);
    ensure!(!blockade(at).contains(edge), Closed, "the pirate blocks {}", edge);
    ensure!(at.ask.vacated() != Some(edge), MustMove, "the ship must go to another edge");
    ensure!(reach.allowed.contains(edge), Closed, "a ship must extend your line by a shortest way");
    ensure!(
        sites(at, reach).contains(edge),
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
        sites(at, Reach::now(at)).into_iter().map(|edge| Self { edge })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_site(at, Reach::now(at), self.edge)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay_for(cue, Piece::Ship);
        play.place(cue.seat, Piece::Ship, self.edge);
        play.mark(self.edge, Mark::New, true);
    }
}

/// Checks that a ship can be lifted, and says where it could then be placed.
fn lift(at: At<'_>, ship: Edge) -> Checked<Reach> {
    let ships = at.pieces.routes(at.seat, Piece::Ship);
    ensure!(ships.contains(ship), NoSuchPiece, "you have no ship on {}", ship);
    ensure!(
        !at.pieces.marked_edges(Mark::New).contains(ship),
        TooSoon,
        "a ship cannot move in the turn in which it was built"
    );
    ensure!(!blockade(at).contains(ship), Closed, "the pirate blocks {}", ship);
    let anchors = at.pieces.corners_of(at.seat) | (at.rules.terms::<Seamanship>().moorings)(at, at.seat);
    let lines = Lines { edges: ships, anchors };
    ensure!(lines.is_loose(ship), NotOpen, "only a ship at the open end of a line can move");
    Ok(Reach::new(at, heads(at, at.seat, ships.without(ship)), ships.without(ship)))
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
            let sites = lift(at, from).map(|reach| sites(at, reach)).unwrap_or_default();
            sites.into_iter().map(move |to| Self { from, to })
        })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let reach = lift(at, self.from)?;
        ensure!(self.to != self.from, MustMove, "the ship must go to another edge");
        check_site(at, reach, self.to)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let (piece, from, to) = (Piece::Ship, self.from.into(), self.to.into());
        play.count(cue.seat, Memo::ShipMoved);
        play.emit(Event::PieceMoved { piece, from, to, owner: Some(cue.seat) });
        longest_road::recount(play, Seats::of(cue.seat));
        play.react(cue.seat, piece, to);
    }
}
