//! Where camels stand, where the next can go, and what they score (T29, T32).

use crate::referee::Play;
use crate::refusal::{Checked, ensure};
use crate::{Corner, Corners, Edge, Edges, Mark, Piece, Seat, State, Terrain};

pub(super) const HERD: usize = 22;

/// A camel's edge, and which way it faces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Camel {
    pub(super) edge: Edge,
    pub(super) northward: bool,
}

impl Camel {
    fn leaving(tail: Corner, edge: Edge) -> Self {
        Self { edge, northward: edge.across(tail).position().1 < tail.position().1 }
    }

    fn tail(self) -> Corner {
        let [one, other] = self.edge.ends();
        if Self::leaving(one, self.edge) == self { one } else { other }
    }

    pub(super) fn put(self, play: &mut Play<'_>) {
        play.put_stray(Piece::Camel, self.edge);
        play.mark(self.edge, Mark::Northward, self.northward);
    }
}

fn all(state: &State) -> impl Iterator<Item = Camel> + Clone {
    let placed = state.pieces.loose_of(Piece::Camel);
    placed
        .filter_map(|camel| Some(Camel { edge: camel.place.edge()?, northward: camel.marks.contains(Mark::Northward) }))
}

pub(super) fn edges(state: &State) -> Edges {
    all(state).map(|camel| camel.edge).collect()
}

/// A caravan goes on from each head and each start that no camel leaves yet.
pub(super) fn sites(state: &State) -> Vec<Camel> {
    if all(state).count() >= HERD {
        return Vec::new();
    }
    let (oases, free) = (state.board.all(Terrain::Oasis), state.board.land_edges() - edges(state));
    let tails: Corners = all(state).map(Camel::tail).collect();
    let heads: Corners = all(state).map(|camel| camel.edge.across(camel.tail())).collect();
    // The last three are a hex's S, NW and NE corners.
    let starts: Corners = oases.into_iter().flat_map(|oasis| oasis.each_corner().into_iter().skip(3)).collect();
    let onward = |corner: Corner| {
        let ways = if heads.contains(corner) { free } else { free - oases.edges() };
        (corner.edges() & ways).into_iter().map(move |edge| Camel::leaving(corner, edge))
    };
    ((heads | starts) - tails).into_iter().flat_map(onward).collect()
}

pub(super) fn points(state: &State, seat: Seat) -> i32 {
    let camels = edges(state);
    state.pieces.buildings_of(seat).filter(|corner| (corner.edges() & camels).len() >= 2).len() as i32
}

pub(super) fn audit(state: &State) -> Checked {
    let count = all(state).count();
    ensure!(count <= HERD, NoPiecesLeft, "the position has more {} pieces than there are", Piece::Camel.name());
    ensure!(count == edges(state).len(), InvalidSandbox, "an edge holds one camel at most");
    Ok(())
}
