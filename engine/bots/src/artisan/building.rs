//! What to build, and where (A40).

use hexhall_rules::action::{BuildCity, BuildSettlement};
use hexhall_rules::{Action, Corner, Piece};

use super::{Artisan, Sites, best};
use crate::Luck;

impl Artisan<'_> {
    /// Builds whenever it can, and passes otherwise.
    pub(super) fn build(&self, sites: Sites, actions: &[Action], luck: &mut Luck) -> Option<Action> {
        let scored = |piece| {
            actions.iter().filter_map(move |&action| match (piece, action) {
                (Piece::Settlement, Action::BuildSettlement(BuildSettlement { corner })) => {
                    Some((action, if sites == Sites::Best { self.site_worth(corner) } else { 0.0 }))
                }
                (Piece::City, Action::BuildCity(BuildCity { corner })) => Some((action, self.hex_sum(corner))),
                _ => None,
            })
        };
        let order = [self.strategy.builds_first, Piece::Settlement, Piece::City];
        order.into_iter().find_map(|piece| best(scored(piece), luck)).or_else(|| actions.first().copied())
    }

    fn site_worth(&self, corner: Corner) -> f32 {
        let next = corner.neighbors() & self.view.board().corners();
        let is_linked = (next | next.neighbors()).meets(self.view.pieces().buildings_of(self.seat));
        self.hex_sum(corner) + if is_linked { self.strategy.link_worth } else { 0.0 }
    }

    /// A hex counts in full once it is active, and until then the less the longer its row is.
    fn hex_sum(&self, corner: Corner) -> f32 {
        let board = self.view.board();
        let worth = |hex| {
            let share = if self.income.is_active(self.seat, hex) { 1.0 } else { 1.0 / f32::from(board.number(hex)) };
            share * f32::from(self.income.multiple(hex))
        };
        corner.hexes().into_iter().filter(|&hex| board.number(hex) > 0).map(worth).sum()
    }
}
