//! The way to the best place that a line of roads or ships could reach.

use arrayvec::ArrayVec;
use hexhall_rules::{Ask, Corner, Corners, Edges, Piece};

use super::Mind;

/// The most pieces that are planned ahead.
const REACH: usize = 7;
/// What is left of a site's worth for each piece on the way, as somebody else may get there first.
const PATIENCE: f32 = 0.92;

/// The start of the way to a site.
#[derive(Clone, Copy)]
pub(super) struct Route {
    /// The edges on which the next piece brings the site nearer.
    pub(super) next: Edges,
    /// That piece's share of the site's worth.
    pub(super) worth: f32,
}

impl Mind<'_> {
    /// The corners from which the seat can go on with a kind of piece.
    pub(super) fn heads(&self, piece: Piece) -> Corners {
        let pieces = self.view.pieces();
        match self.ask {
            Ask::SetupRoad => pieces.newest_building(self.seat).into_iter().collect(),
            Ask::HomeRoad { corner } => Corners::of(corner),
            _ => {
                pieces.buildings_of(self.seat) | (pieces.line(self.seat, piece).corners() - pieces.obstacles(self.seat))
            }
        }
    }

    /// Where the seat could settle without building anything first.
    pub(super) fn ready_sites(&self) -> Corners {
        self.view.open_corners(self.seat) & self.view.pieces().edges_of(self.seat).corners()
    }

    /// The best route by road to a new site.
    pub(super) fn road(&self) -> Option<Route> {
        *self.road.get_or_init(|| {
            let sites = self.view.open_corners(self.seat) - self.ready_sites();
            self.route(Piece::Road, self.view.open_edges(self.seat), sites, |site| self.site_worth(site))
        })
    }

    /// The route over `open` edges to that of `sites` which gives the most worth for the cards.
    pub(super) fn route(
        &self,
        piece: Piece,
        open: Edges,
        sites: Corners,
        worth: impl Fn(Corner) -> f32,
    ) -> Option<Route> {
        let obstacles = self.view.pieces().obstacles(self.seat);
        let mut rings = ArrayVec::<Corners, { REACH + 1 }>::new();
        let mut ring = self.heads(piece);
        let (mut seen, mut best) = (ring, None::<(f32, Corner, usize)>);
        for steps in 1..=REACH.min(self.view.supply(self.seat, piece).into()) {
            rings.push(ring);
            ring = (ring.edges() & open).corners() - seen - obstacles;
            seen |= ring;
            // A piece is half the price of a settlement.
            let share = PATIENCE.powi(steps as i32) / (steps + 2) as f32;
            for site in ring & sites {
                let worth = worth(site) * share;
                if best.is_none_or(|(best, ..)| worth > best) {
                    best = Some((worth, site, steps));
                }
            }
            if ring.is_empty() || best.is_some_and(|(.., nearest)| steps > nearest + 1) {
                break;
            }
        }
        let (worth, site, steps) = best?;
        let (mut ahead, mut next) = (Corners::of(site), Edges::EMPTY);
        for ring in rings[..steps].iter().rev() {
            next = ahead.edges() & ring.edges() & open;
            ahead = next.corners() & *ring;
        }
        // A site that can be settled already comes first, and so does a piece to settle with.
        let can_wait = !(self.ready_sites().is_empty() && self.has_spare(Piece::Settlement));
        Some(Route { next, worth: worth * self.style.expansion[usize::from(can_wait)] })
    }
}
