use super::occupant::Occupant;
use crate::collections::{Sets, sift};
use crate::grid::ByCorner;
use crate::lists::pieces::ByPiece;
use crate::piece::Footing;
use crate::seat::BySeat;
use crate::{Corner, Corners, Edge, Edges, Hex, Mark, Marks, Piece, Place, Placed, Seat, Seats};

type ByKind<T> = Sets<Piece, T, { Piece::ALL.len() }>;
type ByMark<T> = Sets<Mark, T, { Mark::ALL.len() }>;

/// All that stands on the board, as sets by kind and by owner. It is known to all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pieces {
    corners_by_kind: ByKind<Corner>,
    corners_by_owner: BySeat<Corners>,
    occupied_corners: Corners,
    occupants: ByCorner<Occupant>,
    buildings: Corners,
    producers: Corners,
    edges_by_kind: ByKind<Edge>,
    edges_by_owner: BySeat<Edges>,
    occupied_edges: Edges,
    markers: ByPiece<Option<(Hex, Option<Seat>)>>,
    marked_corners: ByMark<Corner>,
    marked_edges: ByMark<Edge>,
    counts: BySeat<ByPiece<u8>>,
    used: BySeat<ByPiece<u8>>,
    newest_buildings: BySeat<Option<Corner>>,
    /// The pieces that take up no room, oldest first, each with its own marks.
    loose: Vec<Placed>,
}

impl Pieces {
    /// Everyone's pieces of a kind that stands on corners.
    #[inline]
    pub fn all(&self, piece: Piece) -> Corners {
        self.corners_by_kind.get(piece)
    }

    /// A seat's pieces of a kind that stands on corners.
    #[inline]
    pub fn own(&self, seat: Seat, piece: Piece) -> Corners {
        self.corners_by_kind.get(piece) & self.corners_by_owner[seat]
    }

    /// The corners that a seat occupies.
    #[inline]
    pub fn corners_of(&self, seat: Seat) -> Corners {
        self.corners_by_owner[seat]
    }

    /// The corners that anyone occupies.
    #[inline]
    pub fn occupied_corners(&self) -> Corners {
        self.occupied_corners
    }

    /// The corners that others occupy, through which a seat's roads do not lead (B43, K35).
    #[inline]
    pub fn obstacles(&self, seat: Seat) -> Corners {
        self.occupied_corners - self.corners_by_owner[seat]
    }

    /// Everyone's buildings.
    #[inline]
    pub fn buildings(&self) -> Corners {
        self.buildings
    }

    /// A seat's buildings.
    #[inline]
    pub fn buildings_of(&self, seat: Seat) -> Corners {
        self.buildings & self.corners_by_owner[seat]
    }

    /// A seat's buildings that collect, use harbours and can be robbed.
    #[inline]
    pub fn producers(&self, seat: Seat) -> Corners {
        self.producers & self.corners_by_owner[seat]
    }

    /// A seat's pieces of a kind that lies on edges.
    #[inline]
    pub fn routes(&self, seat: Seat, piece: Piece) -> Edges {
        self.edges_by_kind.get(piece) & self.edges_by_owner[seat]
    }

    /// A seat's roads, and all that counts as one.
    #[inline]
    pub fn roads(&self, seat: Seat) -> Edges {
        self.edges_by_owner[seat] - self.edges_by_kind.get(Piece::Ship)
    }

    /// The seat's pieces with which one of this kind makes a line.
    #[inline]
    pub fn line(&self, seat: Seat, piece: Piece) -> Edges {
        if piece.floats() { self.routes(seat, piece) } else { self.roads(seat) }
    }

    /// The pieces that share their place with whatever else is there, such as camels and wagons.
    #[inline]
    pub fn loose(&self) -> &[Placed] {
        &self.loose
    }

    /// Those of one kind.
    pub fn loose_of(&self, piece: Piece) -> impl Iterator<Item = Placed> + Clone {
        self.loose.iter().copied().filter(move |placed| placed.piece == piece)
    }

    /// The edges that a seat occupies.
    #[inline]
    pub fn edges_of(&self, seat: Seat) -> Edges {
        self.edges_by_owner[seat]
    }

    /// The edges that anyone occupies.
    #[inline]
    pub fn occupied_edges(&self) -> Edges {
        self.occupied_edges
    }

    /// Where the robber, or a piece like it, stands.
    #[inline]
    pub fn marker(&self, piece: Piece) -> Option<Hex> {
        self.markers[piece].map(|(hex, _)| hex)
    }

    /// Who controls a piece that stands on a hex.
    #[inline]
    pub fn controller(&self, piece: Piece) -> Option<Seat> {
        self.markers[piece]?.1
    }

    /// How many of a piece the seat has on the board.
    #[inline]
    pub fn count(&self, seat: Seat, piece: Piece) -> u8 {
        self.counts[seat][piece]
    }

    /// How many pieces of this material have left the seat's supply.
    #[inline]
    pub(crate) fn used(&self, seat: Seat, material: Piece) -> u8 {
        self.used[seat][material]
    }

    /// The building or knight on a corner.
    #[inline]
    pub fn occupant(&self, corner: Corner) -> Option<Piece> {
        self.occupants[corner].get().map(|(piece, _)| piece)
    }

    /// Each building and knight on some corners, with its corner and its owner.
    #[inline(always)]
    pub(crate) fn on(&self, corners: [Corner; 6]) -> impl Iterator<Item = (Corner, Piece, Seat)> {
        let occupied = sift(corners, |corner| self.occupants[corner] != Occupant::default());
        occupied.filter_map(|corner| self.occupants[corner].get().map(|(piece, seat)| (corner, piece, seat)))
    }

    /// The road or ship on an edge.
    pub fn route(&self, edge: Edge) -> Option<Piece> {
        self.edges_by_kind.iter().find(|(_, edges)| edges.contains(edge)).map(|(piece, _)| piece)
    }

    /// Who occupies a corner.
    #[inline]
    pub fn corner_owner(&self, corner: Corner) -> Option<Seat> {
        self.occupants[corner].get().map(|(_, seat)| seat)
    }

    /// Who occupies an edge.
    pub fn edge_owner(&self, edge: Edge) -> Option<Seat> {
        self.edges_by_owner.iter().find(|(_, own)| own.contains(edge)).map(|(seat, _)| seat)
    }

    /// Everyone who occupies one of these corners.
    #[inline]
    pub fn owners(&self, corners: Corners) -> Seats {
        self.corners_by_owner.iter().filter(|(_, own)| own.meets(corners)).map(|(seat, _)| seat).collect()
    }

    /// The corners whose piece has a mark.
    #[inline]
    pub fn marked(&self, mark: Mark) -> Corners {
        self.marked_corners.get(mark)
    }

    /// The edges whose piece has a mark.
    #[inline]
    pub fn marked_edges(&self, mark: Mark) -> Edges {
        self.marked_edges.get(mark)
    }

    /// The building that the seat placed last.
    pub fn newest_building(&self, seat: Seat) -> Option<Corner> {
        self.newest_buildings[seat]
    }

    /// Every piece, one by one.
    pub fn iter(&self) -> impl Iterator<Item = Placed> {
        let fixed = Piece::ALL.iter().flat_map(move |&piece| {
            let corners = self.all(piece).into_iter().map(|corner| (corner.into(), self.corner_owner(corner)));
            let edges = self.edges_by_kind.get(piece).into_iter().map(|edge| (edge.into(), self.edge_owner(edge)));
            let marker = self.markers[piece].map(|(hex, owner)| (hex.into(), owner));
            let places = corners.chain(edges).chain(marker);
            places.map(move |(place, owner)| Placed { piece, place, owner, marks: self.occupants_marks(place) })
        });
        fixed.chain(self.loose.iter().copied())
    }

    /// The marks of the pieces at a place.
    pub fn marks(&self, place: Place) -> Marks {
        let loose = self.loose.iter().filter(|placed| placed.place == place);
        loose.fold(self.occupants_marks(place), |marks, placed| marks | placed.marks)
    }

    fn occupants_marks(&self, place: Place) -> Marks {
        let has = |&mark: &Mark| match place {
            Place::Corner(corner) => self.marked_corners.get(mark).contains(corner),
            Place::Edge(edge) => self.marked_edges.get(mark).contains(edge),
            Place::Hex(_) => false,
        };
        Mark::ALL.iter().copied().filter(has).collect()
    }

    #[inline]
    pub(super) fn age(&mut self) {
        for mark in Mark::FLEETING {
            self.marked_corners.clear(mark);
            self.marked_edges.clear(mark);
        }
        for placed in &mut self.loose {
            placed.marks = placed.marks.filter(Mark::lasts);
        }
    }

    pub(super) fn put(&mut self, piece: Piece, place: Place, owner: Option<Seat>) {
        self.set(piece, place, owner, true);
        if let (Some(seat), Place::Corner(corner), Footing::Building) = (owner, place, piece.footing()) {
            self.newest_buildings[seat] = Some(corner);
        }
    }

    pub(super) fn lift(&mut self, piece: Piece, place: Place, owner: Option<Seat>) {
        if piece.footing() != Footing::Loose {
            for mark in self.occupants_marks(place) {
                self.mark_occupant(place, mark, false);
            }
        }
        self.set(piece, place, owner, false);
    }

    pub(super) fn shift(&mut self, piece: Piece, from: Place, to: Place, owner: Option<Seat>) {
        if let Some(index) = self.find_loose(piece, from, owner) {
            return self.loose[index].place = to;
        }
        let marks = self.occupants_marks(from);
        self.lift(piece, from, self.controller(piece).or(owner));
        self.put(piece, to, owner);
        for mark in marks {
            self.mark_occupant(to, mark, true);
        }
    }

    /// A mark goes to a loose piece that it suits, and else to whatever occupies the place.
    pub(super) fn mark(&mut self, place: Place, mark: Mark, on: bool) {
        match self.loose.iter_mut().find(|placed| placed.place == place && mark.suits(placed.piece)) {
            Some(placed) => placed.marks.set(mark, on),
            None => self.mark_occupant(place, mark, on),
        }
    }

    fn mark_occupant(&mut self, place: Place, mark: Mark, on: bool) {
        match place {
            Place::Corner(corner) => {
                self.marked_corners.set(mark, corner, on);
                if mark == Mark::Conquered {
                    self.producers.set(corner, !on && self.occupant(corner).is_some_and(Piece::collects));
                }
            }
            Place::Edge(edge) => self.marked_edges.set(mark, edge, on),
            Place::Hex(_) => {}
        }
    }

    fn find_loose(&self, piece: Piece, place: Place, owner: Option<Seat>) -> Option<usize> {
        self.loose.iter().position(|placed| (placed.piece, placed.place, placed.owner) == (piece, place, owner))
    }

    fn set(&mut self, piece: Piece, place: Place, owner: Option<Seat>, present: bool) {
        match (place, owner) {
            _ if piece.footing() == Footing::Loose => match self.find_loose(piece, place, owner) {
                _ if present => self.loose.push(Placed::new(piece, place, owner)),
                Some(index) => drop(self.loose.remove(index)),
                None => return,
            },
            (Place::Hex(hex), _) => return self.markers[piece] = present.then_some((hex, owner)),
            (Place::Corner(corner), Some(_)) if piece.footing() == Footing::Addition => {
                self.corners_by_kind.set(piece, corner, present)
            }
            (Place::Corner(corner), Some(seat)) => {
                self.corners_by_kind.set(piece, corner, present);
                self.corners_by_owner[seat].set(corner, present);
                self.occupied_corners.set(corner, present);
                self.occupants[corner] = if present { Occupant::new(piece, seat) } else { Occupant::default() };
                self.buildings.set(corner, present && piece.footing() == Footing::Building);
                self.producers.set(corner, present && piece.collects());
            }
            (Place::Edge(edge), Some(seat)) => {
                self.edges_by_kind.set(piece, edge, present);
                self.edges_by_owner[seat].set(edge, present);
                self.occupied_edges.set(edge, present);
            }
            (Place::Corner(_) | Place::Edge(_), None) => {}
        }
        if let Some(seat) = owner {
            for count in [&mut self.counts[seat][piece], &mut self.used[seat][piece.material()]] {
                *count = count.saturating_add_signed(if present { 1 } else { -1 });
            }
        }
    }
}
