//! What lies on a map besides hexes, harbours and pieces.

use crate::referee::Play;
use crate::{Board, Corner, Corners, Edge, Edges, Event, FeatureKind, Good, Hex, Hexes, Place, Seats};

/// Something that belongs to one place of the map, such as a bridge site or a village. It is known to
/// all. A place has one of each kind, unless their goods or their directions tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Feature {
    /// What it is. The kind says which of the other fields it uses.
    pub kind: FeatureKind,
    /// Where it lies.
    pub place: Place,
    /// The number that it shows.
    pub number: u8,
    /// How much of something it has left.
    pub count: u8,
    /// The seats that it concerns.
    pub seats: Seats,
    /// The good that it concerns.
    pub good: Option<Good>,
}

impl Feature {
    /// One with nothing but a place.
    pub fn new(kind: FeatureKind, place: impl Into<Place>) -> Self {
        Self { kind, place: place.into(), number: 0, count: 0, seats: Seats::EMPTY, good: None }
    }

    /// Whether one would replace the other.
    pub(crate) fn is(&self, other: &Self) -> bool {
        (self.kind, self.place, self.good) == (other.kind, other.place, other.good)
            && (self.number == other.number || !self.kind.goes_by_number())
    }
}

impl Place {
    pub(crate) const fn hex(self) -> Option<Hex> {
        if let Self::Hex(hex) = self { Some(hex) } else { None }
    }

    pub(crate) const fn corner(self) -> Option<Corner> {
        if let Self::Corner(corner) = self { Some(corner) } else { None }
    }

    pub(crate) const fn edge(self) -> Option<Edge> {
        if let Self::Edge(edge) = self { Some(edge) } else { None }
    }
}

impl Board {
    /// The features of one kind, in the order in which they were laid.
    pub fn features_of(&self, kind: FeatureKind) -> impl Iterator<Item = Feature> + Clone {
        self.features().iter().copied().filter(move |feature| feature.kind == kind)
    }

    /// The feature of one kind at a place.
    pub fn feature(&self, kind: FeatureKind, place: impl Into<Place>) -> Option<Feature> {
        let place = place.into();
        self.features_of(kind).find(|feature| feature.place == place)
    }

    /// The hexes that have a feature of this kind.
    pub fn hexes_with(&self, kind: FeatureKind) -> Hexes {
        self.features_of(kind).filter_map(|feature| feature.place.hex()).collect()
    }

    /// The corners that have a feature of this kind.
    pub fn corners_with(&self, kind: FeatureKind) -> Corners {
        self.features_of(kind).filter_map(|feature| feature.place.corner()).collect()
    }

    /// The edges that have a feature of this kind.
    pub fn edges_with(&self, kind: FeatureKind) -> Edges {
        self.features_of(kind).filter_map(|feature| feature.place.edge()).collect()
    }
}

impl Play<'_> {
    pub(crate) fn set_feature(&mut self, feature: Feature) {
        if !self.board.features().contains(&feature) {
            self.emit(Event::FeatureSet { feature });
        }
    }

    pub(crate) fn clear_feature(&mut self, feature: Feature) {
        self.emit(Event::FeatureCleared { feature });
    }
}
