//! What a seat collects, and how long it must wait for what it wants.

use std::array::from_fn;

use hexhall_rules::{Good, Goods, Piece, Seat, View};

/// The resources and the commodities, which come first among the goods.
const KINDS: usize = 8;
/// Roughly how much more than the average card each kind is needed over a game.
const DEMAND: [f32; KINDS] = [1.0, 0.9, 0.8, 1.15, 1.2, 1.2, 1.0, 1.0];
/// Cards of each kind that come by theft, trade and luck, in dots.
const WINDFALL: f32 = 0.4;

/// An amount of each resource and commodity.
type Amounts = [f32; KINDS];

fn amounts(goods: Goods) -> Amounts {
    from_fn(|kind| goods[Good::ALL[kind]].into())
}

/// One seat's income and rates of exchange.
#[derive(Clone, Copy)]
pub(crate) struct Economy {
    /// The cards of each kind that 36 rolls bring.
    dots: Amounts,
    /// The share of a card that the bank gives for one of each kind.
    resale: Amounts,
    rates: Goods,
}

impl Economy {
    pub(crate) fn of(view: &View<'_>, seat: Seat) -> Self {
        let (board, pieces) = (view.board(), view.pieces());
        let (mut income, mut wild) = (Goods::NONE, 0.0);
        for &piece in Piece::ALL.iter().filter(|&&piece| pieces.count(seat, piece) > 0) {
            for corner in pieces.own(seat, piece) & pieces.buildings() {
                for hex in corner.hexes() & board.land() {
                    let Some(terrain) = board.terrain(hex) else { continue };
                    income += view.rules().yield_of(piece, terrain) * board.dots(hex).into();
                    wild += f32::from(if terrain.resource().is_none() { board.dots(hex) } else { 0 });
                }
            }
        }
        let (income, rates) = (amounts(income), view.bank_rates(seat));
        let extra = WINDFALL + wild / 4.0;
        let dots = from_fn(|kind| income[kind] + if kind < Good::RESOURCES.len() { extra } else { 0.0 });
        Self { dots, resale: amounts(rates).map(|rate| if rate > 0.0 { 1.0 / rate } else { 0.0 }), rates }
    }

    /// The cards of one kind that 36 rolls bring.
    pub(crate) fn dots(&self, good: Good) -> f32 {
        self.dots.get(good as usize).copied().unwrap_or_default()
    }

    /// The cards that one roll brings.
    pub(crate) fn per_roll(&self) -> f32 {
        self.dots.iter().sum::<f32>() / 36.0
    }

    /// How many of a kind buy one card from the bank, or 0 if it takes none.
    pub(crate) fn rate(&self, good: Good) -> u16 {
        self.rates[good]
    }

    /// How much more of a kind is wanted: about 1, and more for what the seat lacks or can sell well.
    pub(crate) fn appetite(&self, good: Good, variety: f32) -> f32 {
        let kind = good as usize;
        let Some(demand) = DEMAND.get(kind) else {
            return match good {
                Good::Spice => 3.0,
                Good::Favor => 0.15,
                _ => 0.5,
            };
        };
        demand * (0.75 + self.resale[kind] + variety * (1.0 / (1.0 + self.dots[kind] / 4.0) - 0.5))
    }

    /// The whole income in dots, discounted where it is lopsided.
    pub(crate) fn strength(&self) -> f32 {
        let useful = |kind: usize| {
            let dots = self.dots[kind];
            DEMAND[kind] * ((0.35 + self.resale[kind]) * dots + 0.8 * dots / (1.0 + dots / 10.0))
        };
        (0..KINDS).map(useful).sum()
    }

    /// How many cards the bank would give for `spare`.
    pub(crate) fn lots(&self, spare: Goods) -> u16 {
        spare.iter().map(|(good, count)| count.checked_div(self.rates[good]).unwrap_or(0)).sum()
    }

    /// The rolls that it takes to get from `hand` to `price`, trading the rest with the bank.
    pub(crate) fn wait(&self, hand: Goods, price: Goods) -> f32 {
        let missing = (price - hand).total();
        if missing == 0 {
            return 0.0;
        }
        let (hand, price) = (amounts(hand), amounts(price));
        let mut rolls = 0.0;
        // The shortfall is convex in time, so Newton's method closes in from below.
        for _ in 0..3 {
            let (mut shortfall, mut pace) = (0.0, 0.0);
            for kind in 0..KINDS {
                let lack = price[kind] - hand[kind] - self.dots[kind] / 36.0 * rolls;
                // Some of what is spare never makes up a whole lot.
                let weight = if lack > 0.0 { 1.0 } else { self.resale[kind] * 0.8 };
                shortfall += weight * lack;
                pace += weight * self.dots[kind] / 36.0;
            }
            rolls += f32::max(shortfall, 0.0) / f32::max(pace, 0.01);
        }
        rolls + 0.5 * f32::from(missing)
    }
}
