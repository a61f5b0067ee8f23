//! The state of a game, and the fold that builds it from events.

mod apply;
mod board;
mod decks;
mod dice;
mod occupant;
mod offers;
mod parts;
mod pieces;
mod supply;
#[cfg(test)]
mod tests;
mod turn;

use std::ops::BitOr;
use std::sync::Arc;

pub(crate) use board::Harbors;
pub use board::{Board, Harbor};
pub use offers::{Closing, Offer};
pub(crate) use parts::{Part, Parts};
pub use pieces::Pieces;
pub(crate) use supply::Supply;

use self::decks::Decks;
use self::dice::DiceDeck;
use self::offers::Offers;
use crate::agenda::Agenda;
use crate::catalog::Topic;
use crate::lists::cards::ByPurpose;
use crate::lists::records::{ByAward, ByMemo, ByTally};
use crate::seat::BySeat;
use crate::{
    Ask, Card, Corners, Edges, Ending, Good, Goods, Hex, Hexes, Piece, Rules, Seat, Seats, Tally, Turn, TurnKind,
};

/// One game, secrets included. Show it to players only through [`view`](Self::view).
///
/// ```
/// use hexhall_rules::action::{BuildSettlement, Roll};
/// use hexhall_rules::{Rules, Seat, State};
/// # struct Lowest;
/// # impl hexhall_rules::Chance for Lowest {
/// #     fn below(&mut self, _: hexhall_rules::Purpose, _: u32, _: u32) -> u32 { 0 }
/// # }
/// # let mut chance = Lowest;
///
/// let mut game = State::new(Rules::new("base".parse()?, 3, &[])?.into());
/// let mut log = Vec::new();
/// game.start(&mut chance, &mut log);
///
/// let refusal = game.check(Seat::FIRST, &Roll.into()).unwrap_err();
/// assert_eq!(refusal.reason(), "WRONG_PHASE");
///
/// let settle = BuildSettlement { corner: "0,0,N".parse()? }.into();
/// game.play(game.check(Seat::FIRST, &settle)?, &mut chance, &mut log);
/// assert_eq!(game.points(Seat::FIRST), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) rules: Arc<Rules>,
    /// Shared between clones, since few moves change it.
    pub(crate) board: Arc<Board>,
    pub(crate) pieces: Pieces,
    /// Follows from the board and the pieces. It is kept since every list of actions needs it.
    pub(crate) harbors: BySeat<Harbors>,
    pub(crate) bank: Goods,
    pub(crate) goods: BySeat<Goods>,
    /// A card that a seat has picked face down, and that stays in its hand until it is passed.
    pub(crate) pledges: BySeat<Option<Good>>,
    pub(crate) decks: Decks,
    pub(crate) dice: DiceDeck,
    pub(crate) turn: Turn,
    pub(crate) agenda: Agenda,
    pub(crate) offers: Offers,
    pub(crate) awards: ByAward<Option<Seat>>,
    /// What the awards score, kept since every turn begins with a count of points.
    award_points: BySeat<i32>,
    pub(crate) tallies: BySeat<ByTally<u16>>,
    pub(crate) game_tallies: ByTally<u16>,
    pub(crate) memos: BySeat<ByMemo<u16>>,
    /// The seats that have any memo to reset, which in most turns is none.
    with_memos: Seats,
    pub(crate) parts: Parts,
    pub(crate) draws: ByPurpose<u32>,
    pub(crate) ending: Option<Ending>,
}

impl State {
    /// A game before its first event. [`start`](Self::start) it, or fold its log into it.
    pub fn new(rules: Arc<Rules>) -> Self {
        Self {
            board: Arc::default(),
            pieces: Pieces::default(),
            harbors: BySeat::default(),
            bank: rules.pinned.bank,
            goods: BySeat::default(),
            pledges: BySeat::default(),
            decks: Decks::new(rules.pinned.decks),
            dice: DiceDeck::default(),
            turn: Turn::default(),
            agenda: Agenda::default(),
            offers: Offers::default(),
            awards: ByAward::default(),
            award_points: BySeat::default(),
            tallies: BySeat::default(),
            game_tallies: ByTally::default(),
            memos: BySeat::default(),
            with_memos: Seats::EMPTY,
            parts: rules.parts.clone(),
            draws: ByPurpose::default(),
            ending: None,
            rules,
        }
    }

    /// Goes back to an earlier state of this game. Its open decisions get new ids, since none is reused.
    #[doc(hidden)]
    pub fn return_to(&mut self, earlier: &Self) {
        let later = std::mem::replace(self, earlier.clone());
        self.agenda.renumber_after(&later.agenda);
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
        let bonuses = self.rules.hooks.point_bonuses.iter().map(|(_, bonus)| bonus(self, seat));
        let shown = i32::from(self.decks.face_up[seat][Card::VictoryPoint]);
        built.sum::<i32>() + self.award_points[seat] + bonuses.sum::<i32>() + shown
    }

    /// The parts of [`points`](Self::points) or of [`public_points`](Self::public_points), without zeros.
    pub(crate) fn point_sources(&self, seat: Seat, with_hidden: bool) -> Vec<(Topic, i32)> {
        let built = self.rules.buildings.iter().map(|building| {
            (building.piece.into(), building.points * i32::from(self.pieces.count(seat, building.piece)))
        });
        let held = self.awards.iter().filter(|&(_, &holder)| holder == Some(seat));
        let bonuses = self.rules.hooks.point_bonuses.iter().map(|&(source, bonus)| (source, bonus(self, seat)));
        let hidden = if with_hidden { self.decks.hands[seat][Card::VictoryPoint] } else { 0 };
        let cards = (Card::VictoryPoint.into(), i32::from(self.decks.face_up[seat][Card::VictoryPoint] + hidden));
        let sources = built.chain(held.map(|(award, _)| (award.into(), award.points()))).chain(bonuses).chain([cards]);
        sources.filter(|&(_, points)| points != 0).collect()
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

    #[inline]
    pub(crate) fn is_blocked(&self, hex: Hex) -> bool {
        self.rules.villains.iter().any(|&villain| self.pieces.marker(villain) == Some(hex))
            || self.rules.hooks.wastes.iter().any(|waste| waste(self).contains(hex))
    }

    /// The corners that the seat's roads off the grid lead to from these, and those of these that have one.
    #[inline]
    pub(crate) fn byways(&self, seat: Seat, from: Corners) -> Corners {
        self.rules.hooks.byways.iter().fold(Corners::EMPTY, |reached, byway| reached | byway(self, seat, from))
    }

    /// The corners at the ends of a seat's edges, on the grid or off it.
    #[inline(always)]
    pub(crate) fn ends_of(&self, seat: Seat, edges: Edges) -> Corners {
        let ends = edges.corners();
        if self.rules.hooks.byways.is_empty() { ends } else { ends | self.byways(seat, self.board.land_corners()) }
    }

    /// The hexes that produce nothing for now, such as the robber's.
    #[inline]
    pub(crate) fn blocked(&self) -> Hexes {
        let hexes = self.rules.villains.iter().filter_map(|&villain| self.pieces.marker(villain));
        hexes
            .map(Hexes::of)
            .chain(self.rules.hooks.wastes.iter().map(|waste| waste(self)))
            .fold(Hexes::EMPTY, BitOr::bitor)
    }
}
