//! The paths of the island, with those that lead to the plazas (T44).
//!
//! A path is an edge, or a corner for the lane from there to its plaza. A stop is a corner, or a hex for its plaza.

use crate::{
    Corner, Corners, Edges, Feature, FeatureKind, Hex, Hexes, Layout, Mark, Piece, Place, Seat, State, Terrain,
};

pub(super) const TRADE_HEXES: [Terrain; 3] = [Terrain::Castle, Terrain::Quarry, Terrain::Glassworks];

pub(super) fn add_lanes(map: &mut Layout) {
    let plazas = map.hexes(|tile| TRADE_HEXES.contains(&tile.terrain));
    for corner in plazas.corners() & (map.hexes(|_| true) - plazas).corners() {
        map.add_feature(Feature::new(FeatureKind::Lane, corner));
    }
}

pub(super) fn plazas(state: &State) -> Hexes {
    TRADE_HEXES.into_iter().fold(Hexes::EMPTY, |all, terrain| all | state.board.all(terrain))
}

pub(super) fn lanes(state: &State) -> Corners {
    state.board.corners_with(FeatureKind::Lane) & plazas(state).corners()
}

pub(super) fn sea_sides(state: &State) -> Edges {
    plazas(state).edges() & state.board.coast()
}

pub(super) fn plaza_of(state: &State, lane: Corner) -> Option<Hex> {
    (lane.hexes() & plazas(state)).first()
}

fn edges(state: &State) -> Edges {
    state.board.land_edges() - sea_sides(state)
}

pub(super) fn all(state: &State) -> impl Iterator<Item = Place> + use<> {
    edges(state).into_iter().map(Place::from).chain(lanes(state).into_iter().map(Place::from))
}

pub(super) fn is_path(state: &State, place: Place) -> bool {
    match place {
        Place::Edge(edge) => edges(state).contains(edge),
        Place::Corner(corner) => lanes(state).contains(corner),
        Place::Hex(_) => false,
    }
}

/// Each path at a stop, with the stop at its other end.
pub(super) fn leaving(state: &State, stop: Place) -> Vec<(Place, Place)> {
    match stop {
        Place::Hex(plaza) => {
            (plaza.corners() & lanes(state)).into_iter().map(|lane| (lane.into(), lane.into())).collect()
        }
        Place::Corner(corner) => {
            let along =
                (corner.edges() & edges(state)).into_iter().map(|edge| (edge.into(), edge.across(corner).into()));
            let inward = plaza_of(state, corner).filter(|_| lanes(state).contains(corner));
            along.chain(inward.map(|plaza| (stop, plaza.into()))).collect()
        }
        Place::Edge(_) => Vec::new(),
    }
}

/// Whose road lies on a path.
pub(super) fn road_owner(state: &State, path: Place) -> Option<Seat> {
    match path {
        Place::Edge(edge) => state.pieces.edge_owner(edge),
        lane => state.pieces.loose_of(Piece::PlazaRoad).find(|road| road.place == lane)?.owner,
    }
}

/// Whose road lies on a path, unless it is damaged.
pub(super) fn paver(state: &State, path: Place) -> Option<Seat> {
    let is_damaged = path.edge().is_some_and(|edge| state.pieces.marked_edges(Mark::Damaged).contains(edge));
    road_owner(state, path).filter(|_| !is_damaged)
}
