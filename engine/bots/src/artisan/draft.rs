//! Which tiles to take, and where to put them (A37 to A39).

use hexhall_rules::action::DraftTiles;
use hexhall_rules::{Action, Award, Good, Goods, Spot};

use super::income::{ROBBER_ROW, is, number};
use super::{Artisan, best};
use crate::Luck;

/// The worth of a tile in hand beyond the wish list. One on it is worth 1.
const SPARE_TILE: f32 = 0.1;
/// The worth of a new row number while Master Crafter is unclaimed.
const TOWARDS_CRAFTER: f32 = 2.0;
/// By how much tiles that fill a row count more.
const FILLING: f32 = 1.5;
/// A point, in tiles.
const POINT: f32 = 4.5;

/// A row that is worth filling in some colour.
struct Opening {
    row: u8,
    free: u16,
    /// *w* x *V* / row size.
    worth_per_tile: f32,
}

impl Artisan<'_> {
    /// A draft has hundreds of legal moves. Those into a row of no value lose to taking the same
    /// tiles in hand, so only the others are scored.
    pub(super) fn draft(&self, luck: &mut Luck) -> Option<Action> {
        let lacking = self.wish_list() - self.hand();
        let is_strict = is(&self.view, "overflowRule", "strict");
        let overflow_cost = POINT * number(&self.view, "overflowPenalty");
        let rows: Vec<_> = self.view.rules().rows().collect();
        let offers: Vec<_> = self.view.workshop().on_offer().collect();

        let mut moves = Vec::new();
        for color in offers.iter().map(|&(_, tiles)| tiles).sum::<Goods>().kinds() {
            let openings: Vec<_> = self.openings(&rows, color).collect();
            let in_hand = |kept: u16| {
                let wished = kept.min(lacking[color]);
                f32::from(wished) + SPARE_TILE * f32::from(kept - wished)
            };
            for &(source, tiles) in offers.iter().filter(|(_, tiles)| tiles[color] > 0) {
                let factory = if let Spot::Factory(index) = source { Some(index) } else { None };
                let taken = tiles[color];
                moves.push((DraftTiles { factory, color, row: None, count: 0 }, in_hand(taken)));
                for &Opening { row, free, worth_per_tile } in &openings {
                    let overflow = if is_strict { taken.saturating_sub(free) } else { 0 };
                    moves.extend((1..=taken.min(free)).map(|count| {
                        let in_row = worth_per_tile * f32::from(count) * if count == free { FILLING } else { 1.0 };
                        let score = in_hand(taken - count - overflow) + in_row - overflow_cost * f32::from(overflow);
                        (DraftTiles { factory, color, row: Some(row), count }, score)
                    }));
                }
            }
        }
        best(moves.into_iter(), luck).map(Action::from)
    }

    /// The rows of some value (A38) that take a colour without a pivot. A row that is closed to the
    /// colour (A25) adds no yield and is not new, so it has no value.
    fn openings(&self, rows: &[u8], color: Good) -> impl Iterator<Item = Opening> {
        let (workshop, weight) = (self.view.workshop(), (self.strategy.row_weight)(self.round()));
        let rounds_left = number(&self.view, "rounds") - f32::from(self.round());
        let is_crafter_open = self.view.holder(Award::MasterCrafter).is_none();
        rows.iter().filter(move |_| weight > 0.0).filter_map(move |&row| {
            let tiles = workshop.tiles(Spot::Row(self.seat, row));
            let free = u16::from(row).saturating_sub(tiles.total());
            let fits = free > 0 && (row == ROBBER_ROW || tiles.total() == tiles[color]);
            let counts_for_crafter = is_crafter_open && !workshop.is_completed(self.seat, row);
            let value = f32::from(self.income.gain(self.seat, row, color)) * rounds_left
                + if counts_for_crafter { TOWARDS_CRAFTER } else { 0.0 };
            (fits && value > 0.0).then(|| Opening { row, free, worth_per_tile: weight * value / f32::from(row) })
        })
    }
}
