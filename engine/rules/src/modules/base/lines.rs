//! Which roads and ships are open, and so can be moved (S11, S12, K65, KS8). Opposing pieces play no part in it.

use crate::{Corner, Corners, Edge, Edges};

/// One seat's roads, or its ships, and the buildings and knights that anchor them.
#[derive(Clone, Copy)]
pub(crate) struct Lines {
    pub(crate) edges: Edges,
    pub(crate) anchors: Corners,
}

impl Lines {
    /// Whether a piece is at an end or opens a ring, and is not closed.
    pub(crate) fn is_loose(self, edge: Edge) -> bool {
        let rest = Self { edges: self.edges.without(edge), ..self };
        if !(edge.corners() - rest.anchors - rest.edges.corners()).is_empty() {
            return true;
        }
        let mut ends = edge.corners().into_iter();
        let (Some(one), Some(other)) = (ends.next(), ends.next()) else { return false };
        let is_on_ring =
            rest.spread(one, Corners::EMPTY).contains(other) || rest.spread(other, Corners::EMPTY).contains(one);
        is_on_ring && !rest.anchors_both(one, other, Corners::of(one))
    }

    /// The corners that the pieces lead to from `from`, stopping at anchors and avoiding `barred`.
    fn spread(self, from: Corner, barred: Corners) -> Corners {
        let mut reached = Corners::of(from);
        loop {
            let further = reached | (((reached - self.anchors).edges() & self.edges).corners() - barred);
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }

    /// Whether `path`, which has come as far as `head`, and a second path from `other` can each
    /// reach an anchor without touching.
    fn anchors_both(self, head: Corner, other: Corner, path: Corners) -> bool {
        if self.anchors.contains(head) {
            return self.spread(other, path).meets(self.anchors);
        }
        let onward = ((head.edges() & self.edges).corners() - path).without(other);
        onward.into_iter().any(|next| self.anchors_both(next, other, path | Corners::of(next)))
    }
}
