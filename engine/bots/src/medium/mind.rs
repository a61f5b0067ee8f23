//! What a player works out about one position, each part at most once.

use std::cell::OnceCell;

use arrayvec::ArrayVec;
use hexhall_rules::{Ask, Corner, Good, Goods, Hex, Piece, Seat, Seats, State, TurnKind, View};

use super::Style;
use super::course::Course;
use super::economy::Economy;
use super::goals::Plan;
use super::lore::{self, Lore};
use super::route::Route;
use super::standing::dot_worth;

/// One seat's thoughts on its view.
pub(crate) struct Mind<'a> {
    pub(super) view: View<'a>,
    pub(super) seat: Seat,
    pub(super) ask: Ask,
    pub(super) style: Style,
    pub(super) seed: u64,
    /// All that the seat can pay with.
    pub(super) hand: Goods,
    pub(super) economy: Economy,
    /// What one more card in 36 rolls is worth from now on, in points.
    pub(super) dot: f32,
    lore: ArrayVec<&'static dyn Lore, { lore::MOST }>,
    pub(super) plan: OnceCell<Plan>,
    pub(super) hand_worth: OnceCell<f32>,
    pub(super) road: OnceCell<Option<Route>>,
    pub(super) voyage: OnceCell<Option<Route>>,
    pub(super) courses: [OnceCell<Option<Course>>; 3],
    pub(super) guess: OnceCell<Box<State>>,
    pub(super) lead: OnceCell<f32>,
}

impl<'a> Mind<'a> {
    /// `None` for a viewer without a seat.
    pub(crate) fn new(view: View<'a>, seed: u64, style: Style) -> Option<Self> {
        let seat = view.seat()?;
        Some(Self {
            view,
            seat,
            ask: view.decision(seat).map_or(Ask::Bargain, |decision| decision.ask),
            style,
            seed,
            hand: purse(&view, seat),
            economy: Economy::of(&view, seat),
            dot: dot_worth(&view) * style.growth,
            lore: lore::of(view.rules()).collect(),
            plan: OnceCell::new(),
            hand_worth: OnceCell::new(),
            road: OnceCell::new(),
            voyage: OnceCell::new(),
            courses: Default::default(),
            guess: OnceCell::new(),
            lead: OnceCell::new(),
        })
    }

    pub(super) fn lore(&self) -> impl Iterator<Item = &'static dyn Lore> {
        self.lore.iter().copied()
    }

    /// Whether the seat is free to act, and pays for what it builds.
    pub(super) fn in_phase(&self) -> bool {
        self.ask.is_phase()
    }

    pub(super) fn in_setup(&self) -> bool {
        self.view.turn().kind == TurnKind::Setup
    }

    pub(super) fn cost(&self, piece: Piece) -> Goods {
        self.view.rules().cost(piece)
    }

    pub(super) fn has_spare(&self, piece: Piece) -> bool {
        self.view.supply(self.seat, piece) > 0
    }

    pub(super) fn opponents(&self) -> Seats {
        self.view.rules().seats().without(self.seat)
    }

    /// How much more of a kind is wanted, about 1.
    pub(super) fn appetite(&self, good: Good) -> f32 {
        self.economy.appetite(good, self.style.variety)
    }

    /// Whether a 7 would cost cards.
    pub(super) fn is_over_limit(&self) -> bool {
        self.view.card_count(self.seat) > self.view.hand_limit(self.seat)
    }

    /// How many of a card the opponents hold together, which the bank's stacks give away.
    pub(super) fn held_by_others(&self, good: Good) -> u16 {
        (self.view.rules().goods() - self.view.bank() - self.view.hand(self.seat).unwrap_or_default())[good]
    }

    /// How many points a seat is seen to lack.
    pub(super) fn points_to_go(&self, seat: Seat) -> i32 {
        self.view.target(seat) - self.view.points(seat)
    }

    /// How much it is worth to hold a seat back: from about 0.3 at the start to 1 just before it wins.
    pub(super) fn threat(&self, seat: Seat) -> f32 {
        let progress = self.view.points(seat) as f32 / self.view.target(seat) as f32;
        0.25 + progress * progress
    }

    /// What a building collects from a hex, in dots weighted by the seat's appetite.
    pub(super) fn hex_yield(&self, piece: Piece, hex: Hex) -> f32 {
        let board = self.view.board();
        let cards = match board.terrain(hex) {
            Some(terrain) if terrain.resource().is_some() => {
                let goods = self.view.rules().yield_of(piece, terrain);
                goods.iter().map(|(good, count)| f32::from(count) * self.appetite(good)).sum()
            }
            // A number on any other terrain pays something that can be turned into any resource.
            _ if matches!(piece, Piece::Settlement | Piece::HarborSettlement) => 1.3,
            _ => 2.6,
        };
        cards * f32::from(board.dots(hex))
    }

    /// What a building at a corner collects from now on, in points.
    pub(super) fn income_worth(&self, piece: Piece, corner: Corner) -> f32 {
        let hexes = corner.hexes() & self.view.board().land();
        self.dot * hexes.into_iter().map(|hex| self.hex_yield(piece, hex)).sum::<f32>()
    }

    /// What a new settlement at a corner is worth.
    pub(super) fn site_worth(&self, corner: Corner) -> f32 {
        let bonuses = self.lore().map(|lore| lore.site_bonus(self, corner));
        1.0 + self.income_worth(Piece::Settlement, corner) + bonuses.sum::<f32>()
    }

    /// What it is worth to replace a building by one that scores a point more.
    pub(super) fn upgrade_worth(&self, from: Piece, to: Piece, corner: Corner) -> f32 {
        // The piece that comes back is the only way to settle again.
        let freed = if self.has_spare(from) { 0.0 } else { 0.3 };
        1.0 + freed + self.income_worth(to, corner) - self.income_worth(from, corner)
    }
}

/// All that a seat is seen to have to pay with. A token counts as its card.
pub(super) fn purse(view: &View<'_>, seat: Seat) -> Goods {
    (view.hand(seat).unwrap_or_default() + view.tokens(seat)).as_cards()
}

/// The highest of some scores, or 0.
pub(super) fn best<T>(items: impl IntoIterator<Item = T>, score: impl FnMut(T) -> f32) -> f32 {
    items.into_iter().map(score).fold(0.0, f32::max)
}
