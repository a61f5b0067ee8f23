//! The state of a game, and the fold that builds it from events.

mod apply;
mod board;
mod decks;
mod granary;
mod offers;
mod pieces;
mod turn;
mod voyage;
mod workshop;

use std::ops::BitOr;
use std::sync::Arc;

pub(crate) use board::Harbors;
pub use board::{Board, Fishery, Harbor};
pub use offers::Offer;
pub use pieces::Pieces;
pub use turn::{Turn, TurnKind};
pub use voyage::{Berth, Cargo, Hold, Village, Voyage};
pub use workshop::{Spot, Workshop};

use self::decks::Decks;
use self::granary::Granary;
use self::offers::Offers;
use crate::agenda::Agenda;
use crate::chance::ByPurpose;
use crate::seat::BySeat;
use crate::tally::{ByAward, ByMemo, ByTally};
use crate::{Ask, Card, Corners, Ending, EventCard, Good, Goods, Hexes, Piece, Rules, Seat, Seats, Tally};

/// One game, secrets included. Show it to players only through [`view`](Self::view).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) rules: Arc<Rules>,
    pub(crate) board: Board,
    pub(crate) pieces: Pieces,
    /// Follows from the board and the pieces. It is kept since every list of actions needs it.
    pub(crate) harbors: BySeat<Harbors>,
    pub(crate) bank: Goods,
    pub(crate) goods: BySeat<Goods>,
    /// A card that a seat has picked face down, and that stays in its hand until it is passed.
    pub(crate) pledges: BySeat<Option<Good>>,
    pub(crate) decks: Decks,
    pub(crate) turn: Turn,
    pub(crate) agenda: Agenda,
    pub(crate) offers: Offers,
    pub(crate) awards: ByAward<Option<Seat>>,
    /// What the awards score, kept since every turn begins with a count of points.
    award_points: BySeat<i32>,
    pub(crate) tallies: BySeat<ByTally<u16>>,
    pub(crate) game_tallies: ByTally<u16>,
    pub(crate) memos: BySeat<ByMemo<u16>>,
    /// The event cards turned up since the last shuffle.
    pub(crate) event_cards: Vec<(EventCard, [u8; 2])>,
    pub(crate) granary: Granary,
    pub(crate) workshop: Workshop,
    pub(crate) voyage: Voyage,
    pub(crate) draws: ByPurpose<u32>,
    pub(crate) ending: Option<Ending>,
}

impl State {
    /// A game before its first event. [`start`](Self::start) it, or fold its log into it.
    pub fn new(rules: Arc<Rules>) -> Self {
        Self {
            board: Board::default(),
            pieces: Pieces::default(),
            harbors: BySeat::default(),
            bank: rules.bank,
            goods: BySeat::default(),
            pledges: BySeat::default(),
            decks: Decks::new(rules.decks),
            turn: Turn::default(),
            agenda: Agenda::default(),
            offers: Offers::default(),
            awards: ByAward::default(),
            award_points: BySeat::default(),
            tallies: BySeat::default(),
            game_tallies: ByTally::default(),
            memos: BySeat::default(),
            event_cards: Vec::new(),
            granary: Granary::default(),
            workshop: Workshop::default(),
            voyage: Voyage::default(),
            draws: ByPurpose::default(),
            ending: None,
            rules,
        }
    }

    /// The rules that it is played under.
    #[inline]
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The seats that must decide something before the game can go on.
    #[inline]
    pub fn awaited(&self) -> Seats {
        self.agenda.awaited
    }

    /// The id of the seat's open decision.
    pub fn decision_id(&self, seat: Seat) -> Option<u32> {
        self.agenda.open[seat].map(|decision| decision.id)
    }

    /// Whether the first turn is still to begin.
    pub fn in_setup(&self) -> bool {
        self.turn.kind == TurnKind::Setup
    }

    /// How play ended, once it has.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// A seat's points, hidden ones included (B60).
    #[inline]
    pub fn points(&self, seat: Seat) -> i32 {
        self.public_points(seat) + i32::from(self.decks.hands[seat][Card::VictoryPoint])
    }

    #[inline]
    pub(crate) fn public_points(&self, seat: Seat) -> i32 {
        let buildings = self.rules.buildings.iter();
        let built = buildings.map(|building| building.points * i32::from(self.pieces.count(seat, building.piece)));
        let bonuses = self.rules.hooks.point_bonuses.iter().map(|bonus| bonus(self, seat));
        let shown = i32::from(self.decks.face_up[seat][Card::VictoryPoint]);
        built.sum::<i32>() + self.award_points[seat] + bonuses.sum::<i32>() + shown
    }

    #[inline]
    pub(crate) fn target(&self, seat: Seat) -> i32 {
        self.rules.target + self.rules.hooks.target_bonuses.iter().map(|bonus| bonus(self, seat)).sum::<i32>()
    }

    /// The seats that play.
    #[inline]
    pub(crate) fn seats(&self) -> Seats {
        self.rules.seats()
    }

    #[inline]
    pub(crate) fn opponents(&self, seat: Seat) -> Seats {
        self.seats().without(seat)
    }

    /// Every seat that plays, clockwise from `first`.
    #[inline]
    pub(crate) fn clockwise(&self, first: Seat) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        let players = self.rules.players();
        (0..players).map(move |steps| first.left(steps, players))
    }

    #[inline]
    pub(crate) fn asked(&self, seat: Seat) -> Option<Ask> {
        self.agenda.open[seat].map(|decision| decision.ask)
    }

    /// The size of a hand, which everyone knows.
    #[inline]
    pub(crate) fn card_count(&self, seat: Seat) -> u16 {
        self.goods[seat].only(Good::CARDS).total()
    }

    /// How many of a piece the seat has left to place.
    #[inline]
    pub(crate) fn supply(&self, seat: Seat, piece: Piece) -> u8 {
        self.rules.stock[piece.material()].saturating_sub(self.pieces.used(seat, piece.material()))
    }

    #[inline]
    pub(crate) fn tally(&self, seat: Option<Seat>, tally: Tally) -> u16 {
        seat.map_or(self.game_tallies[tally], |seat| self.tallies[seat][tally])
    }

    /// One share for each of the seat's settlements on these corners, and two for each city.
    pub(crate) fn shares(&self, seat: Seat, corners: Corners) -> u16 {
        let own = corners & self.pieces.producers(seat);
        let count = |piece| (self.pieces.all(piece) & own).len() as u16;
        self.rules.buildings.iter().map(|building| count(building.piece) * (1 + u16::from(building.is_city))).sum()
    }

    /// The hexes on which the robber, or a villain like it, stands.
    #[inline]
    pub(crate) fn blocked(&self) -> Hexes {
        let hexes = self.rules.villains.iter().filter_map(|&villain| self.pieces.marker(villain));
        hexes.map(Hexes::of).fold(Hexes::EMPTY, BitOr::bitor)
    }
}
