//! The way by sea to the errand that pays best, for the moving ships of Explorers & Pirates.

use std::iter::successors;

use hexhall_rules::{Edge, Edges, Terrain, View};

/// An errand this many steps away is worth half.
const HALF_WAY: f32 = 6.0;

/// Something for a ship to do: the edges from which it can, and what it is worth.
pub(super) type Errand = (Edges, f32);

/// Where a ship is bound.
pub(super) struct Course {
    /// The edges that are 0, 1 and more steps from there, short of the ship's own distance.
    rings: Vec<Edges>,
}

impl Course {
    /// `None` if no errand can be reached.
    pub(super) fn plot(view: &View<'_>, from: Edge, errands: &[Errand]) -> Option<Self> {
        let rings: Vec<_> = waves(view, Edges::of(from)).collect();
        let reach = |&(edges, worth): &Errand| {
            let steps = rings.iter().position(|ring| ring.meets(edges))?;
            Some((worth / (HALF_WAY + steps as f32), edges, steps))
        };
        let (_, goal, steps) = errands.iter().filter_map(reach).max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Self { rings: waves(view, goal & view.sea_routes()).take(steps).collect() })
    }

    /// The steps that are left.
    pub(super) fn length(&self) -> usize {
        self.rings.len()
    }

    /// The steps that would be left from an edge, if that is nearer.
    pub(super) fn left_from(&self, edge: Edge) -> Option<usize> {
        self.rings.iter().position(|ring| ring.contains(edge))
    }
}

/// The edges from which a ship turns up a face-down hex, which ends its move.
pub(super) fn frontier(view: &View<'_>) -> Edges {
    view.board().all(Terrain::Unexplored).corners().edges()
}

/// `start`, and the sea routes that are 1, 2 and more steps from it.
fn waves(view: &View<'_>, start: Edges) -> impl Iterator<Item = Edges> + use<> {
    let (routes, frontier) = (view.sea_routes(), frontier(view));
    let mut seen = start;
    successors(Some(start), move |&wave| {
        let front = if wave == start { wave } else { wave - frontier };
        let next = (front.corners().edges() & routes) - seen;
        seen |= next;
        (!next.is_empty()).then_some(next)
    })
}
