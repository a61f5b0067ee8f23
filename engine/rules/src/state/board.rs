use crate::grid::ByHex;
use crate::lists::pieces::ByTerrain;
use crate::{Corner, Corners, Edge, Edges, Event, Feature, FeatureKind, Good, Goods, Hex, Hexes, Place, Terrain, Tile};

/// The highest number token.
const MAX_NUMBER: usize = 12;

/// The map: terrain, numbers and harbours. It is known to all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    tiles: ByHex<Option<(Terrain, u8)>>,
    by_terrain: ByTerrain<Hexes>,
    by_number: [Hexes; MAX_NUMBER + 1],
    /// The same once more, in the form that every roll needs.
    sources: [Vec<Source>; MAX_NUMBER + 1],
    hexes: Hexes,
    land: Hexes,
    /// The corners and the edges of `land`, which every list of sites needs.
    land_corners: Corners,
    land_edges: Edges,
    /// The hexes that were turned up, as they were then. The face-down stacks hold the rest.
    revealed: Vec<Tile>,
    harbors: Vec<Harbor>,
    generic_harbors: Corners,
    special_harbors: Vec<(Good, Corners)>,
    features: Vec<Feature>,
    extras: Vec<Event>,
}

/// A hex that a roll can make produce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub(crate) hex: Hex,
    pub(crate) terrain: Terrain,
    pub(crate) corners: [Corner; 6],
}

/// A harbour, which serves both ends of its edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Harbor {
    /// Where it is.
    pub edge: Edge,
    /// The resource that it takes at 2:1. Without one it takes any at 3:1.
    pub resource: Option<Good>,
}

/// The harbours that serve some buildings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Harbors {
    pub(crate) has_generic: bool,
    /// One of each kind that has a 2:1 harbour, which is quicker to reckon rates from than a set.
    pub(crate) special: Goods,
}

impl Board {
    /// Every hex of the map.
    #[inline]
    pub fn hexes(&self) -> Hexes {
        self.hexes
    }

    /// The hexes that can be built at.
    #[inline]
    pub fn land(&self) -> Hexes {
        self.land
    }

    #[inline]
    pub(crate) fn land_corners(&self) -> Corners {
        self.land_corners
    }

    #[inline]
    pub(crate) fn land_edges(&self) -> Edges {
        self.land_edges
    }

    /// Every corner of the map.
    #[inline]
    pub fn corners(&self) -> Corners {
        self.hexes.corners()
    }

    /// Every edge of the map.
    #[inline]
    pub fn edges(&self) -> Edges {
        self.hexes.edges()
    }

    /// Whether the place is part of the map.
    pub fn has(&self, place: impl Into<Place>) -> bool {
        match place.into() {
            Place::Hex(hex) => self.hexes.contains(hex),
            Place::Corner(corner) => self.corners().contains(corner),
            Place::Edge(edge) => self.edges().contains(edge),
        }
    }

    /// A hex's terrain, if it is on the map.
    #[inline]
    pub fn terrain(&self, hex: Hex) -> Option<Terrain> {
        self.tiles[hex].map(|(terrain, _)| terrain)
    }

    /// The resource that a hex produces.
    #[inline]
    pub fn resource(&self, hex: Hex) -> Option<Good> {
        self.terrain(hex)?.resource()
    }

    /// A hex's number token, or 0.
    #[inline]
    pub fn number(&self, hex: Hex) -> u8 {
        self.tiles[hex].map_or(0, |(_, number)| number)
    }

    /// In how many of 36 rolls a hex produces.
    #[inline]
    pub fn dots(&self, hex: Hex) -> u8 {
        6u8.saturating_sub(self.number(hex).abs_diff(7))
    }

    /// The hexes of one terrain.
    #[inline]
    pub fn all(&self, terrain: Terrain) -> Hexes {
        self.by_terrain[terrain]
    }

    /// The hexes that bear a number, or with 0 those that bear none.
    #[inline]
    pub fn numbered(&self, number: u8) -> Hexes {
        self.by_number.get(usize::from(number)).copied().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn sources(&self, number: u8) -> &[Source] {
        self.sources.get(usize::from(number)).map_or(&[], Vec::as_slice)
    }

    /// Every harbour.
    pub fn harbors(&self) -> &[Harbor] {
        &self.harbors
    }

    /// The edges between land and anything else.
    pub fn coast(&self) -> Edges {
        self.land_edges - self.land.inner_edges()
    }

    /// All that lies on the map besides hexes, harbours, fishing grounds and pieces.
    pub fn features(&self) -> &[Feature] {
        &self.features
    }

    /// The positions around the map, which count as sea.
    pub fn frame(&self) -> Hexes {
        self.hexes.grown() - self.hexes
    }

    /// The edges with water beside them.
    pub fn waters(&self) -> Edges {
        self.edges() - self.land.inner_edges()
    }

    /// The events of their own with which modules have added to the map.
    pub(crate) fn extras(&self) -> &[Event] {
        &self.extras
    }

    pub(crate) fn add_extra(&mut self, laid: Event) {
        self.extras.push(laid);
    }

    pub(super) fn set_feature(&mut self, feature: Feature) {
        if let Some(old) = self.features.iter_mut().find(|old| old.is(&feature)) {
            return *old = feature;
        }
        self.features.push(feature);
        if let (FeatureKind::SecondNumber, Place::Hex(hex)) = (feature.kind, feature.place)
            && let Some(terrain) = self.terrain(hex).filter(|_| !self.numbered(feature.number).contains(hex))
        {
            self.produce_on(feature.number.min(MAX_NUMBER as u8), hex, terrain);
        }
    }

    pub(super) fn clear_feature(&mut self, feature: Feature) {
        self.features.retain(|old| !old.is(&feature));
    }

    pub(crate) fn revealed(&self) -> &[Tile] {
        &self.revealed
    }

    /// The corners of the 3:1 harbours.
    #[inline]
    pub(crate) fn generic_harbors(&self) -> Corners {
        self.generic_harbors
    }

    /// The corners of each 2:1 harbour.
    #[inline]
    pub(crate) fn special_harbors(&self) -> &[(Good, Corners)] {
        &self.special_harbors
    }

    pub(super) fn harbors_at(&self, buildings: Corners) -> Harbors {
        let special = self.special_harbors.iter().filter(|(_, corners)| corners.meets(buildings));
        let kinds = special.map(|&(good, _)| good).collect();
        Harbors { has_generic: self.generic_harbors.meets(buildings), special: Goods::each(1, kinds) }
    }

    pub(super) fn lay(&mut self, hex: Hex, terrain: Terrain, number: u8) {
        let number = number.min(MAX_NUMBER as u8);
        if self.terrain(hex) == Some(Terrain::Unexplored) {
            self.revealed.push(Tile { hex, terrain, number });
        }
        if let Some((terrain, number)) = self.tiles[hex].replace((terrain, number)) {
            self.by_terrain[terrain].remove(hex);
            self.by_number[usize::from(number)].remove(hex);
            self.sources[usize::from(number)].retain(|source| source.hex != hex);
        }
        self.by_terrain[terrain].insert(hex);
        self.produce_on(number, hex, terrain);
        self.hexes.insert(hex);
        self.land.set(hex, terrain.is_land());
        (self.land_corners, self.land_edges) = (self.land.corners(), self.land.edges());
    }

    fn produce_on(&mut self, number: u8, hex: Hex, terrain: Terrain) {
        self.by_number[usize::from(number)].insert(hex);
        let sources = &mut self.sources[usize::from(number)];
        sources.insert(
            sources.partition_point(|source| source.hex < hex),
            Source { hex, terrain, corners: hex.each_corner() },
        );
    }

    pub(super) fn add_harbor(&mut self, harbor: Harbor) {
        self.harbors.push(harbor);
        match harbor.resource {
            Some(resource) => self.special_harbors.push((resource, harbor.edge.corners())),
            None => self.generic_harbors |= harbor.edge.corners(),
        }
    }
}
