//! Which ships are free to move (S11, S12, KS8). Opposing pieces play no part in it.

use crate::{Corner, Corners, Edge, Edges};

/// One seat's ships and the buildings and knights that anchor them.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub(super) ships: Edges,
    pub(super) anchors: Corners,
}

impl Lines {
    /// Whether a ship is an end ship, and not closed.
    pub(super) fn is_loose(self, ship: Edge) -> bool {
        let rest = Self { ships: self.ships.without(ship), ..self };
        if !(ship.corners() - rest.anchors - rest.ships.corners()).is_empty() {
            return true;
        }
        let mut ends = ship.corners().into_iter();
        let (Some(one), Some(other)) = (ends.next(), ends.next()) else { return false };
        let is_on_ring =
            rest.spread(one, Corners::EMPTY).contains(other) || rest.spread(other, Corners::EMPTY).contains(one);
        is_on_ring && !rest.anchors_both(one, other, Corners::of(one))
    }

    /// The corners that ships lead to from `from`, stopping at anchors and avoiding `barred`.
    fn spread(self, from: Corner, barred: Corners) -> Corners {
        let mut reached = Corners::of(from);
        loop {
            let further = reached | (((reached - self.anchors).edges() & self.ships).corners() - barred);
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
        let onward = ((head.edges() & self.ships).corners() - path).without(other);
        onward.into_iter().any(|next| self.anchors_both(next, other, path | Corners::of(next)))
    }
}
