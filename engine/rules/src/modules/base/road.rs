//! Roads (B23, B43).

use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Corners, Edge, Edges, Piece, Reason, Seat, State};

/// Builds a road: paid, free or in setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildRoad {
    /// Where.
    pub edge: Edge,
}

/// The corners from which a seat can extend a line of `routes`.
#[inline(always)]
pub(crate) fn heads(state: &State, seat: Seat, routes: Edges) -> Corners {
    state.pieces.buildings_of(seat) | (state.ends_of(seat, routes) - state.pieces.obstacles(seat))
}

/// As [`heads`], except that a setup piece must start at the building just placed.
#[inline(always)]
pub(crate) fn heads_now(at: At<'_>, piece: Piece) -> Corners {
    match at.ask.origin() {
        Some(corner) => Corners::of(corner),
        None if at.ask == Ask::SetupRoad => at.pieces.newest_building(at.seat).into_iter().collect(),
        None => heads(at, at.seat, at.pieces.line(at.seat, piece)),
    }
}

/// The edges that could take a road of the seat's, were it connected.
#[inline(always)]
pub(crate) fn open_edges(state: &State, seat: Seat) -> Edges {
    let empty = state.board.land_edges() - state.pieces.occupied_edges();
    state.rules.hooks.closed_edges.iter().fold(empty, |open, closed| open - closed(state, seat))
}

pub(crate) fn sites(at: At<'_>) -> Edges {
    let sites = heads_now(at, Piece::Road).edges() & open_edges(at, at.seat);
    at.ask.vacated().map_or(sites, |edge| sites.without(edge))
}

pub(crate) fn check_empty(at: At<'_>, edge: Edge) -> Checked {
    at.on_board(edge)?;
    ensure!(!at.pieces.occupied_edges().contains(edge), Occupied, "the edge {} is taken", edge);
    Ok(())
}

impl Rule for BuildRoad {
    const VETTED: bool = true;

    #[inline(always)]
    fn ready(at: At<'_>) -> Checked {
        at.can_build(Piece::Road)
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        sites(at).into_iter().map(|edge| Self { edge })
    }

    fn check(&self, at: At<'_>) -> Checked {
        let edge = self.edge;
        let (heads, is_new) = (heads_now(at, Piece::Road), at.ask.vacated() != Some(edge));
        if is_new && edge.ends().iter().any(|&end| heads.contains(end)) && open_edges(at, at.seat).contains(edge) {
            return Ok(());
        }
        check_empty(at, edge)?;
        ensure!(
            at.board.land_edges().contains(edge),
            WrongTerrain,
            "a road needs land beside it, and {} has none",
            edge
        );
        ensure!(is_new, MustMove, "the road must go to another edge");
        ensure!(open_edges(at, at.seat).contains(edge), Closed, "you may not build on {} now", edge);
        Err(Reason::NotConnected.because(match at.ask {
            ask if ask.origin().is_some() => "this road must touch your starting settlement or city",
            Ask::SetupRoad => "this road must touch the building that you have just placed",
            _ => "a road must touch your building, or continue your road at a corner that no opponent holds",
        }))
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.pay_for(cue, Piece::Road);
        play.place(cue.seat, Piece::Road, self.edge);
    }
}
